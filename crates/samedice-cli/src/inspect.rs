//! `samedice inspect`.

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use samedice::Snapshot;
use samedice::trace::Trace;

use crate::file::{self, Contents, Dump, Found};
use crate::output::{print, print_as_json, print_json, tell};

/// Show a snapshot, of either form, a dump of flash, or a trace
#[derive(clap::Args)]
#[command(after_help = "Examples:
  samedice inspect save.dice
  samedice inspect save.dice --json > save.json
  samedice inspect host.trace --tick 4810-4812 --stream combat --stream 'goblin *'")]
pub(crate) struct Inspect {
    /// A file of up to 256 MiB, or - for standard input
    file: PathBuf,
    /// Print its JSON form, which can be loaded again
    #[arg(long)]
    json: bool,
    /// Only this tick of a trace, or FIRST-LAST with both ends, or FIRST- to the end
    #[arg(long, value_name = "TICKS", value_parser = ticks)]
    tick: Option<RangeInclusive<u64>>,
    /// Only the streams and notes of this name; a * at its end stands for any ending
    #[arg(long = "stream", value_name = "NAME")]
    streams: Vec<String>,
    #[command(flatten)]
    reader: file::Reader,
}

impl Inspect {
    pub(crate) fn run(self) -> Result<()> {
        let contents = match self.reader.read_all(&self.file)? {
            Found::One(contents) => contents,
            Found::Several(dump) => return self.dump(dump),
        };
        match contents {
            Contents::Snapshot(snapshot) => self.snapshot(&snapshot),
            Contents::Trace(trace) if self.tick.is_none() && self.streams.is_empty() => {
                self.trace(&trace)
            }
            Contents::Trace(trace) => {
                if !self.streams.is_empty()
                    && !trace.entries().any(|it| self.is_wanted(it.stream()))
                {
                    tell("the trace has no stream or note of that name");
                }
                self.trace(&trace.select(self.tick.clone(), |name| self.is_wanted(name)))
            }
        }
    }

    fn is_wanted(&self, name: &str) -> bool {
        let matches = |pattern: &String| match pattern.strip_suffix('*') {
            Some(start) => name.starts_with(start),
            None => name == pattern,
        };
        self.streams.is_empty() || self.streams.iter().any(matches)
    }

    fn dump(&self, dump: Dump) -> Result<()> {
        if self.json || self.tick.is_some() || !self.streams.is_empty() {
            self.snapshot(&dump.only().with_context(|| file::name(&self.file))?)
        } else {
            print(|out| write!(out, "{dump}"))
        }
    }

    fn snapshot(&self, snapshot: &Snapshot) -> Result<()> {
        let file = file::name(&self.file);
        ensure!(self.tick.is_none(), "{file}: a snapshot has no ticks; --tick is for traces");
        match (self.streams.is_empty(), self.json) {
            (true, false) => print(|out| writeln!(out, "{snapshot}")),
            (true, true) => print_as_json(snapshot),
            (false, _) => {
                // Loading a part would silently restart the other streams.
                ensure!(!self.json, "{file}: --json prints a snapshot whole; leave out --stream");
                let mut wanted = snapshot.streams().filter(|stream| self.is_wanted(stream.name));
                let first = wanted.next();
                let first = first.with_context(|| format!("{file}: no such stream has moved"))?;
                print(|out| {
                    [first].into_iter().chain(wanted).try_for_each(|it| writeln!(out, "{it}"))
                })
            }
        }
    }

    fn trace(&self, trace: &Trace) -> Result<()> {
        if self.json {
            print_json(&trace.to_json_lines())
        } else {
            print(|out| writeln!(out, "{trace}"))
        }
    }
}

fn ticks(text: &str) -> Result<RangeInclusive<u64>> {
    let (first, last) = text.split_once('-').or(text.split_once("..")).unwrap_or((text, text));
    let tick = |digits: &str| digits.parse().ok().context("write a tick, or FIRST-LAST");
    let ticks = tick(first)?..=if last.is_empty() { u64::MAX } else { tick(last)? };
    ensure!(!ticks.is_empty(), "the first tick comes after the last");
    Ok(ticks)
}
