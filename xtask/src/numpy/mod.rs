//! `cargo xtask numpy`: samedice-compat against a live NumPy and CPython.

mod call;
mod replay;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use self::call::{Call, Number};
use self::replay::Player;
use crate::python::Environment;
use crate::{tool, workspace};

/// The calls whose floats may come from the platform's maths. A state may hold such a float.
const INEXACT_CALLS: [&str; 6] =
    ["standard_normal", "normal", "standard_exponential", "exponential", "gauss", "state"];

/// Replay random calls to NumPy's and Python's generators, and compare every result.
#[derive(clap::Args)]
pub(crate) struct Numpy {
    /// A Python that has NumPy. Without this, one is set up in target/python
    #[arg(long, value_name = "PATH")]
    python: Option<PathBuf>,
    /// How many seeds to try for each generator
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    seeds: u32,
}

impl Numpy {
    pub(crate) fn run(self) -> Result<()> {
        let mut python = match self.python {
            Some(path) => Command::new(path),
            None => Environment::set_up()?.python(),
        };
        python.arg(workspace::root().join("xtask/src/numpy/record.py")).arg(self.seeds.to_string());
        let printed = tool::output(&mut python)?;
        let (versions, record) = printed.split_once('\n').context("Python printed nothing")?;

        let tallies = compare(record).with_context(|| versions.to_owned())?;
        for (name, Tally { values, inexact }) in &tallies {
            if *inexact > 0 {
                println!("{name}: {inexact} of {values} values differ in their last bits");
            }
        }
        let values: usize = tallies.values().map(|tally| tally.values).sum();
        println!(
            "{} match: {values} values from {} calls",
            versions.trim(),
            record.lines().count()
        );
        Ok(())
    }
}

#[derive(Default)]
struct Tally {
    values: usize,
    inexact: usize,
}

/// A tally for each system's each call, provided that all results match.
fn compare(record: &str) -> Result<BTreeMap<String, Tally>> {
    let mut player = Player::new();
    let mut tallies = BTreeMap::<_, Tally>::new();
    for (number, line) in (1..).zip(record.lines()) {
        let mut compare_line = || {
            let (call, theirs) = line.split_once(" =>").context("it has no result")?;
            let call = Call::new(call);
            let ours = player.play(&call);
            let tally = tallies.entry(format!("{} {}", player.system(), call.name)).or_default();
            compare_results(ours, theirs.trim(), INEXACT_CALLS.contains(&call.name), tally)
        };
        compare_line().with_context(|| format!("call {number}, {line:.100}"))?;
    }
    for (name, Tally { values, inexact }) in &tallies {
        ensure!(*inexact <= 3 + values / 100, "{name}: {inexact} of {values} values are inexact");
    }
    Ok(tallies)
}

fn compare_results(
    ours: Result<Vec<Number>>,
    theirs: &str,
    may_be_inexact: bool,
    tally: &mut Tally,
) -> Result<()> {
    let ours = match ours {
        Err(error) if theirs == "error" && error.is::<samedice::compat::ArgumentError>() => {
            return Ok(());
        }
        ours => ours?,
    };
    let theirs: Vec<_> = theirs.split_whitespace().collect();
    ensure!(ours.len() == theirs.len(), "we give {} values", ours.len());
    for (index, (ours, theirs)) in ours.into_iter().zip(theirs).enumerate() {
        tally.values += 1;
        if !ours.is(theirs) {
            ensure!(
                may_be_inexact && ours.is_near(theirs),
                "value {index} is {theirs}, and ours is {ours:?}"
            );
            tally.inexact += 1;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_last_bit_of_the_platforms_maths_may_differ() {
        let matches = |line: &str| compare(&format!("RandomState new 42 =>\n{line}")).is_ok();
        assert!(matches("random 1 => 0.3745401188473625"));
        assert!(!matches("random 1 => 0.3745401188473626"));
        assert!(!matches("random 2 => 0.3745401188473625"));
        assert!(!matches("random 1 => error"));
        assert!(!matches("no_such_call 1 => error"));
        assert!(matches("choice 1 0 => error"));
        assert!(matches("standard_normal 1 => 0.4967141530112328"));
        assert!(!matches("standard_normal 1 => 0.496714153011"));
    }
}
