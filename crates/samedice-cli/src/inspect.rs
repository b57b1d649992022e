//! `samedice inspect`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use crate::file::{self, Contents};
use crate::output::{print, print_json};

/// Show a snapshot, of either form, or a trace
#[derive(clap::Args)]
#[command(after_help = "Examples:
  samedice inspect save.dice
  samedice inspect save.dice --json > save.json")]
pub(crate) struct Inspect {
    /// A file of up to 256 MiB
    file: PathBuf,
    /// Print its JSON form, which can be loaded again
    #[arg(long)]
    json: bool,
}

impl Inspect {
    pub(crate) fn run(self) -> Result<()> {
        match (file::read(&self.file)?, self.json) {
            (Contents::Snapshot(snapshot), false) => print(|out| writeln!(out, "{snapshot}")),
            (Contents::Snapshot(snapshot), true) => print_json(&snapshot.to_json()),
            (Contents::Trace(trace), false) => print(|out| writeln!(out, "{trace}")),
            (Contents::Trace(trace), true) => print_json(&trace.to_json_lines()),
        }
    }
}
