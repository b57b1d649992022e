//! Building a package for a target, and running it there.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use super::machine::Machine;
use super::sysroot;
use super::targets::{Job, Target};
use crate::{tool, workspace};

pub(super) const RUNNER: &str = "samedice-runner";
pub(super) const EXAMPLE: &str = "samedice-firmware";
pub(crate) const PROBES: &str = "samedice-footprint";

impl Target {
    /// Builds the package with these environment variables, runs it, and gives what it printed.
    pub(crate) fn run(&self, package: &str, variables: &[(&str, &str)]) -> Result<String> {
        // First, so that a missing emulator is reported before a long build.
        let mut emulator = self.machine.command(&self.program(package)?)?;
        let mut cargo = self.cargo("build")?;
        tool::run(cargo.args(["--package", package]).envs(variables.iter().copied()))?;
        tool::output(&mut emulator)
    }

    /// Runs clippy on the code that only this target compiles, the libraries' included.
    pub(super) fn lint(&self) -> Result<()> {
        let packages: &[_] = match self.job {
            Job::Vectors | Job::Control => &[RUNNER],
            Job::Firmware => &[EXAMPLE, PROBES],
        };
        // One at a time, or cargo would give the probes the example's panic handler as well.
        packages.iter().try_for_each(|package| {
            tool::run(self.cargo("clippy")?.args([
                "--package",
                package,
                "--",
                "--deny",
                "warnings",
            ]))
        })
    }

    /// Where the package's program is once it is built.
    pub(crate) fn program(&self, package: &str) -> Result<PathBuf> {
        let extension = match self.machine {
            Machine::Host => std::env::consts::EXE_EXTENSION,
            Machine::Node => "wasm",
            Machine::X86Model(_) | Machine::Linux(_) | Machine::Board(_) => "",
        };
        let folder = build_folder().join(self.triple()?).join(self.profile);
        Ok(folder.join(package).with_extension(extension))
    }

    fn triple(&self) -> Result<String> {
        self.triple.map_or_else(|| sysroot::rustc_fact("host"), |triple| Ok(triple.to_owned()))
    }

    fn cargo(&self, subcommand: &str) -> Result<Command> {
        let triple = self.triple()?;
        let mut cargo = workspace::cargo();
        let mut flags = match self.job {
            Job::Vectors | Job::Control => self.machine.link_flags()?,
            Job::Firmware => {
                // A workspace of its own, which links itself as a user's project would.
                cargo.current_dir(workspace::root().join("crates/samedice-firmware"));
                Vec::new()
            }
        };
        flags.extend(sysroot::flags(&triple)?);
        flags.extend(self.rustflags.iter().map(|&flag| flag.to_owned()));

        cargo.args([subcommand, "--quiet", "--target", &triple, "--profile", self.profile]);
        cargo.arg("--target-dir").arg(build_folder());
        // A JSON list of strings is TOML too. Either variable would replace these flags.
        cargo.arg(format!("--config=target.{triple}.rustflags={}", serde_json::json!(flags)));
        cargo.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
        Ok(cargo)
    }
}

fn build_folder() -> PathBuf {
    workspace::root().join("target/cross")
}
