//! The project's own commands, run as `cargo xtask COMMAND`. Each has a file.

#![forbid(unsafe_code)]

mod bench;
mod vectors;
mod workspace;

use std::process::ExitCode;

use clap::Parser;

/// The project's own commands.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    Bench(bench::Bench),
    Vectors(vectors::Vectors),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Bench(command) => command.run(),
        Command::Vectors(command) => command.run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
