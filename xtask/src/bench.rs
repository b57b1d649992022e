//! `cargo xtask bench`: runs the criterion benchmarks and shows ours beside the peers.

use std::fmt::Write;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use anyhow::{Context, Result, ensure};

use crate::workspace;

/// Time our work beside the peers', and print a table of ratios from this one run.
#[derive(clap::Args)]
pub(crate) struct Bench {
    /// Only the rows that match this regular expression
    filter: Option<String>,
    /// Only this file of crates/samedice-bench/benches, without its extension
    #[arg(long)]
    suite: Option<String>,
}

/// One piece of work, and each side's best round in nanoseconds a call.
struct Row {
    work: String,
    peer: String,
    amount: f64,
    counts_bytes: bool,
    our_time: f64,
    peer_time: f64,
}

impl Bench {
    pub(crate) fn run(self) -> Result<()> {
        print!("{}", table(&self.measure()?));
        Ok(())
    }

    fn measure(&self) -> Result<Vec<Row>> {
        let mut cargo = workspace::cargo();
        cargo.args(["bench", "--quiet", "--package", "samedice-bench"]);
        cargo.args(self.suite.iter().flat_map(|suite| ["--bench", suite]));
        cargo.args(["--", "--output-format", "bencher", "--discard-baseline"]).args(&self.filter);
        let mut child = cargo.stdout(Stdio::piped()).spawn()?;

        let mut rows = Vec::new();
        for line in BufReader::new(child.stdout.take().expect("it is piped")).lines() {
            let line = line?;
            if line.contains("bench:") {
                record(&mut rows, &line).with_context(|| format!("cannot read {line:?}"))?;
            }
        }
        ensure!(child.wait()?.success(), "the benchmarks failed");
        ensure!(!rows.is_empty(), "no benchmark matches");
        Ok(rows)
    }
}

/// Takes in a line such as `test WORK/PEER/8 bytes/ours/0 ... bench: 1,234 ns/iter (+/- 5)`.
fn record(rows: &mut Vec<Row>, line: &str) -> Option<()> {
    let (id, result) = line.strip_prefix("test ")?.split_once(" ... bench:")?;
    let [work, peer, amount, side, _round] = id.split('/').collect::<Vec<_>>()[..] else {
        return None;
    };
    let time: f64 = result.split_whitespace().next()?.replace(',', "").parse().ok()?;
    if rows.last().is_none_or(|row| row.work != work || row.peer != peer) {
        eprintln!("timing {work}");
        let (amount, unit) = amount.split_once(' ')?;
        rows.push(Row {
            work: work.to_owned(),
            peer: peer.to_owned(),
            amount: amount.parse().ok()?,
            counts_bytes: unit == "bytes",
            our_time: f64::INFINITY,
            peer_time: f64::INFINITY,
        });
    }
    let row = rows.last_mut()?;
    let best = if side == "ours" { &mut row.our_time } else { &mut row.peer_time };
    *best = best.min(time);
    Some(())
}

impl Row {
    fn ratio(&self) -> f64 {
        self.peer_time / self.our_time
    }

    fn speed(&self, time: f64) -> String {
        if self.counts_bytes {
            format!("{:.1} GB/s", self.amount / time)
        } else {
            format!("{:.2} ns", time / self.amount)
        }
    }
}

fn table(rows: &[Row]) -> String {
    let mut table = String::from("| work | peer | ours | the peer's | ratio |\n");
    table += "| --- | --- | ---: | ---: | ---: |\n";
    for row in rows {
        let (ours, theirs) = (row.speed(row.our_time), row.speed(row.peer_time));
        let Row { work, peer, .. } = row;
        _ = writeln!(table, "| {work} | {peer} | {ours} | {theirs} | {:.2} |", row.ratio());
    }
    table
}
