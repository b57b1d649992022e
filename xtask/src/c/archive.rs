//! The libraries, laid out as they are installed, and packed.

use std::collections::BTreeSet;
use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::{HEADER, cargo, source, target};
use crate::{tool, workspace};

/// Its number changes only if a compiled program would break.
const SONAME: &str = "libsamedice.so.0";

fn prefix() -> PathBuf {
    target().join("samedice")
}

/// Builds the libraries, and gives the archive's path.
pub(super) fn pack() -> Result<PathBuf> {
    let soname = format!("-Clink-arg=-Wl,-soname,{SONAME}");
    tool::run(&mut cargo(&["rustc", "--locked", "--release", "--lib", "--", &soname]))?;
    let header = workspace::read_generated(&workspace::root().join(HEADER))?;
    let version = header.split("#define SAMEDICE_VERSION ").nth(1);
    let version = version.and_then(|rest| rest.split('"').nth(1)).context("no version")?;
    lay_out(&header, version)?;

    let packages = workspace::root().join("target/packages");
    fs::create_dir_all(&packages)?;
    let archive = packages.join(format!("samedice-c-{version}-{ARCH}-{OS}.tar.gz"));
    let mut tar = Command::new("tar");
    tar.args(["--create", "--gzip", "--owner=0", "--group=0", "--sort=name", "--file"]);
    tool::run(tar.arg(&archive).arg("--directory").arg(target()).arg("samedice"))?;
    Ok(archive)
}

fn lay_out(header: &str, version: &str) -> Result<()> {
    let (prefix, built) = (prefix(), target().join("release"));
    if prefix.exists() {
        fs::remove_dir_all(&prefix)?;
    }
    let [include, lib, pkgconfig, share, doc] =
        ["include", "lib", "lib/pkgconfig", "share/samedice", "share/doc/samedice"]
            .map(|folder| prefix.join(folder));
    [&include, &pkgconfig, &share, &doc].into_iter().try_for_each(fs::create_dir_all)?;

    workspace::write(&include.join("samedice.h"), header)?;
    let declarations = declarations(header)?;
    workspace::write(&share.join("samedice.cdef"), &declarations)?;
    fs::copy(built.join("libsamedice.so"), lib.join(SONAME))?;
    tool::run(Command::new("ln").args(["--symbolic", SONAME]).arg(lib.join("libsamedice.so")))?;
    seal(&built.join("libsamedice.a"), &lib.join("libsamedice.a"))?;
    ensure_exports(&declarations, &lib.join("libsamedice.a"), "--extern-only")?;
    ensure_exports(&declarations, &lib.join(SONAME), "--dynamic")?;
    for name in ["samedice.pc", "samedice-static.pc"] {
        let template = fs::read_to_string(source().join(format!("pkgconfig/{name}.in")))?;
        workspace::write(&pkgconfig.join(name), &template.replace("@VERSION@", version))?;
    }
    for name in ["README.md", "LICENSE-APACHE", "LICENSE-MIT"] {
        fs::copy(source().join(name), doc.join(name))?;
    }
    // The manual, and the pages that it leaves the details to.
    for name in ["c.md", "distributions.md", "games.md", "guide.md", "noise.md"] {
        fs::copy(workspace::root().join("docs").join(name), doc.join(name))?;
    }
    Ok(())
}

/// Hides all but our own symbols. Rust's would clash with another Rust library's, and its copies of
/// functions such as `fmod` would take the place of the program's own.
fn seal(built: &Path, sealed: &Path) -> Result<()> {
    let object = target().join("samedice.o");
    let mut link = Command::new("ld");
    link.args(["--relocatable", "--force-group-allocation", "--undefined=samedice_version"]);
    tool::run(link.arg(built).arg("-o").arg(&object))?;
    let mut hide = Command::new("objcopy");
    hide.args(["--wildcard", "--keep-global-symbol=samedice_*", "--strip-debug"]);
    tool::run(hide.arg("--remove-section=.llvm*").arg(&object))?;
    tool::run(Command::new("ar").arg("rcsD").arg(sealed).arg(&object))
}

/// A library defines just the functions that the header declares.
fn ensure_exports(declarations: &str, library: &Path, which: &str) -> Result<()> {
    let mut nm = Command::new("nm");
    nm.args([which, "--defined-only", "--format=just-symbols"]).arg(library);
    let defined = tool::output(&mut nm)?;
    let defined: BTreeSet<_> = defined.lines().collect();

    let names =
        declarations.split(';').filter_map(|it| it.split_once('(')?.0.rsplit([' ', '*']).next());
    let declared: BTreeSet<_> = names.collect();
    let odd: Vec<_> = defined.symmetric_difference(&declared).collect();
    ensure!(odd.is_empty(), "{} and the header differ in {odd:?}", library.display());
    Ok(())
}

/// The header as LuaJIT can read it, which has the standard types but no preprocessor.
fn declarations(header: &str) -> Result<String> {
    let lines: Vec<_> = header.lines().filter(|line| !line.starts_with("#include")).collect();
    let draft = target().join("declarations.h");
    workspace::write(&draft, &lines.join("\n"))?;
    tool::output(
        Command::new("cc").args(["-E", "-P", "-std=c99", "-DSAMEDICE_NO_INLINE"]).arg(draft),
    )
}

fn libraries(package: &str) -> Result<Vec<String>> {
    let mut pkg_config = Command::new("pkg-config");
    pkg_config.env("PKG_CONFIG_PATH", prefix().join("lib/pkgconfig")).args(["--libs", package]);
    Ok(tool::output(&mut pkg_config)?.split_whitespace().map(str::to_owned).collect())
}

pub(super) fn link_static() -> Result<Vec<String>> {
    libraries("samedice-static")
}

pub(super) fn link_shared() -> Result<Vec<String>> {
    let mut arguments = libraries("samedice")?;
    arguments.extend(["-lm".to_owned(), format!("-Wl,-rpath,{}", prefix().join("lib").display())]);
    Ok(arguments)
}
