//! `samedice diff`.

mod json;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use samedice::Snapshot;
use samedice::trace::{Comparison, Trace};

use crate::file::{self, Contents};
use crate::output::{one_line, print, print_json};

/// Compare two snapshots, of either form, or two traces
#[derive(clap::Args)]
#[command(after_help = "The exit status is 0 if they agree, 1 if they differ, and 2 for trouble.

Examples:
  samedice diff host.json guest.dice
  samedice diff host.trace guest.trace --json")]
pub(crate) struct Diff {
    /// A file of up to 256 MiB
    left: PathBuf,
    /// Another of the same kind
    right: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Compare traces by their draws alone, for two builds whose lines have shifted
    #[arg(long)]
    ignore_sites: bool,
}

impl Diff {
    pub(crate) fn run(self) -> Result<ExitCode> {
        let agree = match (file::read(&self.left)?, file::read(&self.right)?) {
            (Contents::Snapshot(left), Contents::Snapshot(right)) => self.snapshots(&left, &right),
            (Contents::Trace(left), Contents::Trace(right)) => self.traces(&left, &right),
            _ => bail!("{}: one is a snapshot, and the other a trace", self.both_names()),
        }?;
        Ok(if agree { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn both_names(&self) -> String {
        format!("{} and {}", self.left.display(), self.right.display())
    }

    fn snapshots(&self, left: &Snapshot, right: &Snapshot) -> Result<bool> {
        let differences = left.diff(right);
        if self.json {
            print_json(&json::snapshots(&differences))?;
        } else {
            print(|out| {
                differences.iter().try_for_each(|difference| writeln!(out, "{difference}"))
            })?;
        }
        Ok(differences.is_empty())
    }

    fn traces(&self, left: &Trace, right: &Trace) -> Result<bool> {
        let comparison = if self.ignore_sites {
            left.compare_ignoring_sites(right)
        } else {
            left.compare(right)
        };
        let parting = match &comparison {
            Comparison::Agreed { .. } => None,
            Comparison::Parted(parting) => Some(parting),
            Comparison::NothingInCommon => bail!("{}: {comparison}", self.both_names()),
        };
        if self.json {
            print_json(&json::traces(parting, [left, right]))?;
        } else {
            let mut report = format!("{comparison}\n");
            for (path, trace) in [(&self.left, left), (&self.right, right)] {
                if let dropped @ 1.. = trace.dropped() {
                    let name = one_line(&path.to_string_lossy());
                    report += &format!("{name} has dropped its oldest entries ({dropped})\n");
                }
            }
            print(|out| out.write_all(report.as_bytes()))?;
        }
        Ok(parting.is_none())
    }
}
