//! The `samedice` program. Each command has a file.

#![forbid(unsafe_code)]

mod arguments;
mod bytes;
#[cfg(test)]
mod damage;
mod diff;
mod draw;
mod figures;
mod file;
mod given;
mod inspect;
mod loot;
mod numbers;
mod output;
mod progress;
mod roll;
mod seed_path;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::output::{print, tell};
use crate::seed_path::SeedPath;

/// The status for a bad argument or file, as with diff(1) and clap.
const TROUBLE: u8 = 2;

/// Reproducible randomness: derive seeds, draw samples, and find where two runs parted
#[derive(Parser)]
#[command(name = "samedice", version)]
#[command(after_help = "Examples:
  samedice seed 'misty isles' --fork ore --at -3,12
  samedice draw 42 int 1 20 --count 5
  samedice diff host.json guest.json")]
enum Command {
    /// Print the seed at the end of a path
    #[command(after_help = "Examples:
  samedice seed 42 --fork loot
  samedice seed -7 --fork npcs --index 17
  samedice seed 'misty isles' --fork ore --at -3,12")]
    Seed(SeedPath),
    Draw(draw::Samples),
    Roll(roll::Roll),
    Loot(loot::Loot),
    Bytes(bytes::Bytes),
    Inspect(inspect::Inspect),
    Diff(diff::Diff),
    /// Print the WGSL module, which gives a shader the same integer draws and noise
    Wgsl,
    /// Check that this machine computes the frozen outputs
    SelfTest,
}

fn main() -> ExitCode {
    arguments::parse().and_then(run).unwrap_or_else(|error| {
        tell(&format!("{error:#}"));
        TROUBLE.into()
    })
}

fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Seed(path) => print(|out| writeln!(out, "{}", path.seed()))?,
        Command::Draw(command) => command.run()?,
        Command::Roll(command) => command.run()?,
        Command::Loot(command) => return command.run(),
        Command::Bytes(command) => command.run()?,
        Command::Inspect(command) => command.run()?,
        Command::Diff(command) => return command.run(),
        Command::Wgsl => print(|out| out.write_all(samedice::WGSL.as_bytes()))?,
        Command::SelfTest => return self_test(),
    }
    Ok(ExitCode::SUCCESS)
}

fn self_test() -> Result<ExitCode> {
    let (verdict, status) = match samedice::self_test() {
        Ok(()) => ("ok: this machine computes the frozen outputs".to_owned(), ExitCode::SUCCESS),
        Err(error) => (error.to_string(), ExitCode::FAILURE),
    };
    print(|out| writeln!(out, "{verdict}")).map(|()| status)
}
