//! `cargo xtask node`: samedice-compat against a live Node.js.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use samedice::compat::v8::{MathRandom, Variant};

use crate::tool::{self, Tool};

const NODE: Tool = Tool { program: "node", install: "apt-get install nodejs" };

const VALUES: usize = 10_000;

/// Both signs, both extremes, and one that meets the defect of `sum52` after its first batch.
const SEEDS: [i32; 5] = [42, 139, -1, i32::MAX, i32::MIN];

/// Compares `Math.random` with that of `node --random-seed`, over 10,000 values for each of 5 seeds.
#[derive(clap::Args)]
pub(crate) struct Node {
    /// A Node.js other than the one on the PATH.
    #[arg(long, value_name = "PATH")]
    program: Option<PathBuf>,
}

impl Node {
    pub(crate) fn run(self) -> Result<()> {
        let version = tool::output(self.command()?.arg("--version"))?;
        let version = version.trim();
        let variant = variant_of(version)?;

        // From Node.js 8 on, nothing draws before a script file starts.
        let folder = tempfile::tempdir()?;
        let script = folder.path().join("draw.js");
        let source = format!("for (var i = 0; i < {VALUES}; i++) values.push(Math.random());");
        std::fs::write(&script, format!("var values = []; {source} console.log(values.join());"))?;

        for seed in SEEDS {
            let ours = MathRandom::new(variant, seed).with_context(|| format!("node {version}"))?;
            let mut node = self.command()?;
            let printed = tool::output(node.arg(format!("--random-seed={seed}")).arg(&script))?;
            compare(ours, &printed)
                .with_context(|| format!("node {version} is not {variant} under seed {seed}"))?;
        }
        println!("node {version} is {variant}: {VALUES} values match under each seed of {SEEDS:?}");
        Ok(())
    }

    fn command(&self) -> Result<Command> {
        self.program.as_ref().map_or_else(|| NODE.command(), |path| Ok(Command::new(path)))
    }
}

fn variant_of(version: &str) -> Result<Variant> {
    let major = version.trim_start_matches('v').split('.').next().and_then(|n| n.parse().ok());
    major.and_then(Variant::for_node).with_context(|| {
        format!("no variant is known for node {version}; name another node with --program")
    })
}

/// JavaScript prints enough digits for each double to be read back exactly.
fn compare(mut ours: MathRandom, printed: &str) -> Result<()> {
    let theirs: Vec<&str> = printed.trim().split(',').collect();
    ensure!(theirs.len() == VALUES, "it printed {} values, not {VALUES}", theirs.len());
    for (index, theirs) in theirs.into_iter().enumerate() {
        let ours = ours.random();
        ensure!(theirs.parse() == Ok(ours), "its value {index} is {theirs}, and ours is {ours}");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_variant_follows_the_major_version() {
        assert_eq!(variant_of("v20.20.2").unwrap(), Variant::Top52);
        assert!(variant_of("v4.5.0").is_err() && variant_of("").is_err());
    }

    #[test]
    fn a_last_bit_or_a_short_run_is_noticed() {
        let start = |variant| MathRandom::new(variant, 42).unwrap();
        let mut math = start(Variant::Top52);
        let values = Vec::from_iter((0..VALUES).map(|_| math.random().to_string()));
        assert!(compare(start(Variant::Top52), &values.join(",")).is_ok());
        assert!(compare(start(Variant::Top53), &values.join(",")).is_err());
        assert!(compare(start(Variant::Top52), &values[..VALUES - 1].join(",")).is_err());
    }
}
