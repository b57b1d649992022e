//! `cargo xtask conform`: other systems' recorded outputs, against samedice-compat.

mod case;
mod input;
mod luau;
mod roblox;
mod skip;
mod substrate;
mod tecs;
#[cfg(test)]
mod tests;
mod v8;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;

use case::Case;
use skip::Skip;

/// Runs files of other systems' outputs, such as those in vectors/reference, through the public API.
#[derive(clap::Args)]
pub(crate) struct Conform {
    /// JSON files, each of which names its system.
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

type Runner = fn(&Case) -> Result<()>;

/// Each value of a file's `system` field, and what runs its cases.
const SYSTEMS: [(&str, Runner); 5] = [
    ("ChloeKernel Rng, Roblox Random, Luau math.random", roblox::run),
    ("Luau Random global (xoshiro128**)", luau::run),
    ("substrate-rng", substrate::run),
    ("tecs.ecs.random", tecs::run),
    ("V8 Math.random", v8::run),
];

#[derive(Debug, Default, PartialEq)]
struct Tally {
    passed: usize,
    /// A file that cannot be run counts as one.
    failed: usize,
    skipped: usize,
}

impl Conform {
    pub(crate) fn run(self) -> Result<()> {
        let tally = run_files(&self.files, &mut io::stdout())?;
        if tally.failed > 0 {
            // Returning an error would print one more line, and the tally must be the last.
            std::process::exit(1);
        }
        Ok(())
    }
}

/// Writes a line for each failure and each skipped case, and then the tally.
fn run_files(paths: &[PathBuf], out: &mut impl Write) -> Result<Tally> {
    let mut tally = Tally::default();
    for path in paths {
        match read(path) {
            Ok((runner, cases)) => run_cases(path, runner, &cases, &mut tally, out)?,
            Err(error) => {
                tally.failed += 1;
                writeln!(out, "failed: {}: {error:#}", path.display())?;
            }
        }
    }
    let Tally { passed, failed, skipped } = tally;
    writeln!(out, "{passed} passed, {failed} failed, {skipped} skipped")?;
    Ok(tally)
}

fn read(path: &Path) -> Result<(Runner, Vec<Value>)> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a system and cases")]
    struct File {
        system: String,
        cases: Vec<Value>,
    }

    let bytes = fs::read(path).context("cannot read it")?;
    let (text, encoding, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!is_damaged, "it is not valid {}", encoding.name());
    let File { system, cases } = serde_json::from_str(&text).context("not a file of cases")?;
    let names = SYSTEMS.map(|(name, _)| name);
    let (_, runner) = SYSTEMS
        .into_iter()
        .find(|(name, _)| *name == system)
        .with_context(|| format!("unknown system {system:?}; the known ones are {names:?}"))?;
    ensure!(!cases.is_empty(), "it has no cases");
    Ok((runner, cases))
}

fn run_cases(
    path: &Path,
    runner: Runner,
    cases: &[Value],
    tally: &mut Tally,
    out: &mut impl Write,
) -> Result<()> {
    for (number, case) in (1..).zip(cases) {
        let Err(error) = Case::read(case).and_then(|case| runner(&case)) else {
            tally.passed += 1;
            continue;
        };
        let name = case["name"].as_str().unwrap_or_default();
        let (verdict, count) = match error.downcast_ref::<Skip>() {
            Some(skip) if skip.excuses(name) => ("skipped", &mut tally.skipped),
            _ => ("failed", &mut tally.failed),
        };
        *count += 1;
        writeln!(out, "{verdict}: {}: case {number} {name:?}: {error:#}", path.display())?;
    }
    Ok(())
}
