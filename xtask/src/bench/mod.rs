//! `cargo xtask bench`: runs the criterion benchmarks and shows ours beside the peers.

mod chart;
mod measure;
mod page;
mod row;

use anyhow::Result;

use crate::workspace;

/// Time our work beside the peers', and print a table of ratios from this one run.
#[derive(clap::Args)]
pub(crate) struct Bench {
    /// Only the rows that match this regular expression
    filter: Option<String>,
    /// Only this file of crates/samedice-bench/benches, without its extension
    #[arg(long)]
    suite: Option<String>,
    /// Hold us and MKL to AVX2, on a processor that has more
    #[arg(long)]
    avx2: bool,
    /// Time the rows of docs/performance.md, and replace its figures and its chart. It needs MKL
    #[arg(long, conflicts_with_all = ["filter", "suite", "avx2"])]
    write_docs: bool,
}

impl Bench {
    pub(crate) fn run(self) -> Result<()> {
        if self.write_docs {
            return write_docs();
        }
        let rows = measure::run(self.suite.as_deref(), self.filter.as_deref(), self.avx2)?;
        print!("{}", row::table(&rows));
        Ok(())
    }
}

fn write_docs() -> Result<()> {
    let path = workspace::root().join("docs/performance.md");
    let text = workspace::read_generated(&path)?;
    let measure = |avx2| measure::run(None, Some(&page::filter(&text, avx2)), avx2);
    let (rows, avx2_rows) = (measure(false)?, measure(true)?);
    print!("{}\nWith AVX2:\n\n{}", row::table(&rows), row::table(&avx2_rows));
    let (text, shown) = page::refreshed(&text, &rows, &avx2_rows)?;
    workspace::write(&path.with_extension("svg"), &chart::draw(&shown))?;
    workspace::write(&path, &text)
}
