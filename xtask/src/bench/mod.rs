//! `cargo xtask bench`: runs the criterion benchmarks and shows ours beside the peers.

mod chart;
mod measure;
mod row;

use anyhow::{Context, Result};

use crate::workspace;

/// Time our work beside the peers', and print a table of ratios from this one run.
#[derive(clap::Args)]
pub(crate) struct Bench {
    /// Only the rows that match this regular expression
    filter: Option<String>,
    /// Only this file of crates/samedice-bench/benches, without its extension
    #[arg(long)]
    suite: Option<String>,
    /// Also replace the table and the chart of docs/performance.md
    #[arg(long, conflicts_with_all = ["filter", "suite"])]
    write_docs: bool,
}

impl Bench {
    pub(crate) fn run(self) -> Result<()> {
        let rows = measure::run(self.suite.as_deref(), self.filter.as_deref())?;
        let table = row::table(&rows);
        print!("{table}");
        if self.write_docs {
            let docs = workspace::root().join("docs");
            workspace::write(&docs.join("performance.svg"), &chart::draw(&rows))?;
            let page = docs.join("performance.md");
            let text = workspace::read_generated(&page)?;
            let (prose, _) = text.split_once(row::HEADER).context("the page has no table")?;
            workspace::write(&page, &format!("{prose}{table}"))?;
        }
        Ok(())
    }
}
