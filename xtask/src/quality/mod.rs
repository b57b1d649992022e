//! `cargo xtask quality`: puts the generators and the seed tree through TestU01.

mod battery;
mod subjects;

use anyhow::{Result, ensure};

use battery::Outlier;

/// Feed the generators and the seed tree to TestU01, and fail on a verdict that we do not expect.
#[derive(clap::Args)]
pub(crate) struct Quality {
    /// Only the rows whose names contain this
    filter: Option<String>,
    /// The number that seeds each stream. A repeat takes the next one
    #[arg(long, default_value_t = 1)]
    root: u32,
}

impl Quality {
    pub(crate) fn run(self) -> Result<()> {
        let mut chosen = subjects::all();
        chosen.retain(|subject| subject.name.contains(self.filter.as_deref().unwrap_or_default()));
        ensure!(!chosen.is_empty(), "no row matches");

        let mut table = String::from("| stream | test | result |\n| --- | --- | --- |\n");
        let mut surprises = Vec::new();
        for (done, subject) in chosen.iter().enumerate() {
            eprintln!("[{}/{}] {}", done + 1, chosen.len(), subject.name);
            let run = |root| subject.battery.run((subject.start)(root));
            let Verdict { passes, evidence } = judge(self.root.into(), run)?;
            let outcome = match (passes, subject.must_fail) {
                (true, false) => "passes",
                (false, true) => "fails, as expected",
                (true, true) => "PASSES, BUT MUST FAIL",
                (false, false) => "FAILS",
            };
            if passes == subject.must_fail {
                surprises.push(subject.name.as_str());
            }
            let test = subject.battery.name();
            table += &format!("| {} | {test} | {outcome}{evidence} |\n", subject.name);
        }
        print!("{table}");
        ensure!(surprises.is_empty(), "unexpected verdicts on: {}", surprises.join("; "));
        Ok(())
    }
}

struct Verdict {
    passes: bool,
    /// The outliers, to follow the outcome in the table.
    evidence: String,
}

/// A perfect generator shows an outlier in about one SmallCrush in thirty. So one that chance can
/// explain earns a single repeat from another root, in which that test must not show again.
fn judge(root: u64, run: impl Fn(u64) -> Result<Vec<Outlier>>) -> Result<Verdict> {
    let first = run(root)?;
    if first.is_empty() {
        return Ok(Verdict { passes: true, evidence: String::new() });
    }
    if first.iter().any(|outlier| outlier.is_decisive) {
        return Ok(Verdict { passes: false, evidence: format!(": {}", list(&first)) });
    }
    let second = run(root + 1)?;
    let recurs = |outlier: &Outlier| first.iter().any(|earlier| earlier.test == outlier.test);
    Ok(Verdict {
        passes: !second.iter().any(|outlier| outlier.is_decisive || recurs(outlier)),
        evidence: format!(": {}; in the repeat, {}", list(&first), list(&second)),
    })
}

fn list(outliers: &[Outlier]) -> String {
    match outliers {
        [] => "no outlier".to_owned(),
        [_] | [_, _] => outliers.iter().map(Outlier::to_string).collect::<Vec<_>>().join(", "),
        [first, rest @ ..] => format!("{first} and {} more", rest.len()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The verdict when the runs from roots 0 and 1 show these tests and p-values.
    fn passes(runs: [&[(&str, &str)]; 2]) -> bool {
        let run = |root| runs[root as usize].iter().map(|it| Outlier::new(it.0, it.1)).collect();
        judge(0, run).unwrap().passes
    }

    #[test]
    fn chance_outliers_pass() {
        assert!(passes([&[], &[("Gap", "eps")]]));
        assert!(passes([&[("Gap", "4e-4")], &[]]));
        assert!(passes([&[("Gap", "4e-4")], &[("MaxOft", "0.9995")]]));
    }

    #[test]
    fn decisive_and_recurring_outliers_fail() {
        assert!(!passes([&[("Gap", "4e-11")], &[]]));
        assert!(!passes([&[("Gap", "4e-4")], &[("Gap", "9e-4")]]));
        assert!(!passes([&[("Gap", "4e-4")], &[("MaxOft", "1 - eps1")]]));
    }
}
