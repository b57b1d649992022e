//! `cargo xtask c`: the C library, its header, its tests and its archive.

mod archive;
mod compiler;
mod linux;
mod manual;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

pub(crate) use self::archive::pack;
use self::compiler::{c_compiler, cpp_compiler, valgrind};
use crate::cross::wine;
use crate::tool::{self, Tool};
use crate::workspace;

pub(crate) const HEADER: &str = "crates/samedice-c/include/samedice.h";

const CLANG_FORMAT: Tool =
    Tool { program: "clang-format", install: "apt-get install clang-format" };

/// What the checks need, beyond what `pack` and the header do.
const TOOLS: [Tool; 6] = [
    Tool { program: "c++", install: "apt-get install g++" },
    Tool { program: "cmake", install: "apt-get install cmake make" },
    Tool { program: "luajit", install: "apt-get install luajit" },
    Tool { program: "mcs", install: "apt-get install mono-mcs" },
    Tool { program: "pkg-config", install: "apt-get install pkg-config" },
    Tool { program: "valgrind", install: "apt-get install valgrind" },
];

/// Lints, builds and tests the C library, and packs it into target/packages.
#[derive(clap::Args)]
pub(crate) struct C {
    /// Only bring include/samedice.h up to date.
    #[arg(long)]
    write_header: bool,
    /// Only time it beside its peers. On Debian they are libgsl-dev, libpcg-cpp-dev and libstb-dev.
    #[arg(long)]
    bench: bool,
}

impl C {
    pub(crate) fn run(self) -> Result<()> {
        let tools = if self.write_header { &[] } else { &TOOLS[..] };
        tools.iter().chain([&CLANG_FORMAT]).try_for_each(|tool| tool.command().map(drop))?;
        fs::create_dir_all(target())?;
        workspace::refresh(HEADER, &header()?, !self.write_header, "c --write-header")?;
        if self.write_header {
            return Ok(());
        }
        if self.bench {
            return bench();
        }
        check_rust()?;
        for folder in ["tests", "bench"] {
            tool::run(clang_format_check().args(files(&source().join(folder))?))?;
        }
        tool::run(clang_format_check().arg(workspace::root().join(wine::STAND_IN)))?;
        check_header()?;
        let archive = pack()?;
        for suite in ["api", "vectors"] {
            run_suite(suite)?;
        }
        // It limits its own memory, which neither the sanitisers nor valgrind could run under.
        tool::run(&mut Command::new(compile("out_of_memory")?))?;
        compile("relay")?;
        manual::run(&archive)?;
        println!("packed {}", archive.display());
        Ok(())
    }
}

/// C's leg of the relay, which takes four paths.
pub(crate) fn relay() -> Result<Command> {
    let program = target().join("relay");
    ensure!(program.exists(), "{} is missing; run `cargo xtask c`", program.display());
    Ok(Command::new(program))
}

pub(crate) fn source() -> PathBuf {
    workspace::root().join("crates/samedice-c")
}

fn target() -> PathBuf {
    workspace::root().join("target/c")
}

fn cargo(arguments: &[&str]) -> Command {
    let mut cargo = workspace::cargo();
    cargo.current_dir(source()).env("CARGO_TARGET_DIR", target()).args(arguments);
    cargo
}

fn clang_format() -> Command {
    let mut command = Command::new(CLANG_FORMAT.program);
    command.arg(format!("--style=file:{}", source().join(".clang-format").display()));
    command
}

fn clang_format_check() -> Command {
    let mut command = clang_format();
    command.args(["--dry-run", "--Werror"]);
    command
}

/// Every file below a folder, in order.
fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        found.extend(if path.is_dir() { files(&path)? } else { vec![path] });
    }
    found.sort();
    Ok(found)
}

/// What the header should be.
fn header() -> Result<String> {
    tool::run(&mut cargo(&["build", "--locked", "--workspace", "--bins"]))?;
    let draft = target().join("draft.h");
    let mut generator = Command::new(target().join("debug/samedice-c-header"));
    workspace::write(&draft, &tool::output(&mut generator)?)?;
    tool::output(clang_format().arg(draft))
}

fn check_rust() -> Result<()> {
    // `--all` would also take in the crates that these depend on.
    tool::run(&mut cargo(&["fmt", "--check", "-p", "samedice-c", "-p", "samedice-c-header"]))?;
    let clippy = ["clippy", "--locked", "--workspace", "--all-targets", "--", "--deny", "warnings"];
    tool::run(&mut cargo(&clippy))?;
    tool::run(&mut cargo(&["test", "--locked", "--workspace"]))
}

/// The header stands alone, in the oldest dialects that the manual names and in new ones.
fn check_header() -> Result<()> {
    let program = target().join("include.c");
    workspace::write(&program, "#include <samedice.h>\n")?;
    for (mut compiler, dialect) in [
        (c_compiler(), ["-xc", "-std=c99"]),
        (c_compiler(), ["-xc", "-std=c2x"]),
        (cpp_compiler(), ["-xc++", "-std=c++11"]),
        (cpp_compiler(), ["-xc++", "-std=c++20"]),
    ] {
        tool::run(compiler.args(dialect).arg("-fsyntax-only").arg(&program))?;
    }
    Ok(())
}

/// The source files of a folder of tests.
pub(crate) fn suite(name: &str) -> Result<Vec<PathBuf>> {
    let mut sources = files(&source().join("tests").join(name))?;
    sources.retain(|file| file.extension().is_some_and(|it| it == "c"));
    Ok(sources)
}

/// Runs a folder of tests twice: on the static library with the sanitisers, which see the C side,
/// and on the shared one under valgrind, which sees the Rust side too.
fn run_suite(name: &str) -> Result<()> {
    let sources = suite(name)?;
    let (program, vectors) = (target().join(name), workspace::root().join("vectors"));

    let mut sanitised = c_compiler();
    sanitised.args(["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]).args(&sources);
    tool::run(sanitised.args(linux::link_static()?).arg("-o").arg(&program))?;
    tool::run(Command::new(&program).arg(&vectors))?;

    let mut plain = c_compiler();
    tool::run(plain.args(&sources).args(linux::link_shared()?).arg("-o").arg(&program))?;
    tool::output(valgrind().arg(&program).arg(&vectors))?;
    println!("the {name} tests are clean under valgrind");
    Ok(())
}

fn bench() -> Result<()> {
    pack()?;
    let (mut compiler, program) = (Command::new("c++"), target().join("peers"));
    compiler.args(["-std=c++17", "-O2", "-DHAVE_INLINE", "-I"]).arg(source().join("include"));
    compiler.arg(source().join("bench/peers.cpp")).args(linux::link_shared()?);
    tool::run(compiler.args(["-lgsl", "-lgslcblas", "-lstb", "-o"]).arg(&program))?;
    tool::run(&mut Command::new(program))
}

/// Builds a program of one file in `tests/` on the static library, and gives its path.
fn compile(name: &str) -> Result<PathBuf> {
    let (mut compiler, program) = (c_compiler(), target().join(name));
    compiler.arg(source().join(format!("tests/{name}.c")));
    tool::run(compiler.args(linux::link_static()?).arg("-o").arg(&program))?;
    Ok(program)
}
