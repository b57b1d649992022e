//! The WebAssembly modules, each as a JavaScript file.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::{build_folder, package_folder, stack};
use crate::cross::sysroot;
use crate::{tool, workspace};

const TRIPLE: &str = "wasm32-unknown-unknown";

/// Each module's name, features, profile and flags. The small one is as small as can be, but for
/// inlining the generator's step: with a threshold of 30, `unit` takes three times as long. LLVM's
/// strength reduction only makes its loops longer.
const MODULES: [(&str, &str, &str, &[&str]); 5] = [
    ("small", "", "small", &["-Cllvm-args=-inline-threshold=40 -disable-lsr"]),
    ("math", "math", "small", &[]),
    ("sum", "sum", "small", &[]),
    ("full", "full", "full", &[]),
    ("tools", "tools", "release", &[]),
];

pub(super) fn build(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    for (name, features, profile, flags) in MODULES {
        // Otherwise the linker pads every address to five bytes.
        let linking = "-Clink-arg=--compress-relocations";
        tool::run(cargo("rustc", features, profile)?.args(["--", linking]).args(flags))?;
        let module =
            build_folder().join("cargo").join(TRIPLE).join(profile).join("samedice_js.wasm");
        let text = as_text(&stack::reset_in_exports(&fs::read(module)?)?);
        let source = format!("export default {text:?};\n");
        workspace::write(&folder.join(name).with_extension("js"), &source)?;
    }
    Ok(())
}

/// A printable character for each byte's remainder by 88, after `{` for 88 more or `|` for 176 more.
/// Gzipped, that is 6% smaller than hex, and a fifth smaller than base 64. `ts/instantiate.ts` reads it.
fn as_text(module: &[u8]) -> String {
    let characters = module.iter().flat_map(|byte| {
        let prefix = [None, Some('{'), Some('|')][usize::from(byte / 88)];
        prefix.into_iter().chain([char::from(b'#' + byte % 88)])
    });
    characters.collect()
}

pub(super) fn lint() -> Result<()> {
    tool::run(workspace::cargo().current_dir(package_folder()).args(["fmt", "--check"]))?;
    MODULES.into_iter().try_for_each(|(_, features, profile, _)| {
        tool::run(cargo("clippy", features, profile)?.args(["--", "--deny", "warnings"]))
    })
}

fn cargo(subcommand: &str, features: &str, profile: &str) -> Result<Command> {
    let mut cargo = workspace::cargo();
    cargo.current_dir(package_folder());
    cargo.args([subcommand, "--quiet", "--locked", "--profile", profile, "--target", TRIPLE]);
    cargo.args(["--features", features]).arg("--target-dir").arg(build_folder().join("cargo"));
    cargo.env("CARGO_ENCODED_RUSTFLAGS", sysroot::flags(TRIPLE)?.join("\x1f"));
    cargo.env("CARGO_INCREMENTAL", "0");
    Ok(cargo)
}
