//! `cargo xtask footprint`: the flash and stack that each part takes on a Cortex-M0.

use std::fs;

use anyhow::{Context, Result, ensure};
use elf::{ElfBytes, abi::PT_LOAD, endian::AnyEndian};

use crate::cross::{FIRMWARE, PROBES};

/// Measure flash and stack on an emulated Cortex-M0, and fail if a part outgrows its limit.
#[derive(clap::Args)]
pub(crate) struct Footprint {
    /// Only the probes whose names contain this
    filter: Option<String>,
}

/// A probe's name in the package, what it does, and what it must stay under.
const ROWS: &[(&str, &str, Limit)] = &[
    ("int-xoshiro128", "`Xoshiro128StarStar` and `int`", Limit::Flash(1024)),
    ("int", "`DefaultRng` and `int`", Limit::Flash(1024)),
    ("seed-tree", "`from_data`, `fork`, `index`, `at` and `rng`", Limit::None),
    ("registry", "`FixedStreams` of two `Xoshiro128StarStar`, and `int`", Limit::None),
    ("registry-saved", "the same, with `write_snapshot` and `load_prefix`", Limit::None),
    ("normal", "`DefaultRng` and `Normal`", Limit::None),
    ("advance", "`advance` on `DefaultRng`", Limit::Stack(512)),
    ("advance-all", "`advance` on every generator but `Philox4x32`", Limit::Stack(512)),
    ("fill", "the three fills on `DefaultRng`", Limit::Stack(512)),
    ("fill-all", "the three fills on every generator but `Philox4x32`", Limit::Stack(512)),
    ("self-test", "`self_test`", Limit::Flash(128 << 10)),
    ("self-test-extras", "`self_test_extras`", Limit::None),
];

#[derive(Clone, Copy)]
enum Limit {
    None,
    Flash(u64),
    Stack(u64),
}

/// In bytes.
struct Usage {
    flash: u64,
    stack: u64,
}

impl Footprint {
    pub(crate) fn run(self) -> Result<()> {
        let filter = self.filter.unwrap_or_default();
        let chosen: Vec<_> = ROWS.iter().filter(|(name, ..)| name.contains(&filter)).collect();
        ensure!(!chosen.is_empty(), "no probe matches");

        let frame = measure("nothing")?;
        let mut outgrown = Vec::new();
        println!("| a program that calls | flash | stack | limit |\n| --- | ---: | ---: | --- |");
        for &(name, description, limit) in chosen {
            let Usage { flash, stack } = measure(name)?;
            let flash = flash - frame.flash;
            let (fits, limit) = match limit {
                Limit::None => (true, String::new()),
                Limit::Flash(limit) => (flash < limit, format!("flash under {limit}")),
                Limit::Stack(limit) => (stack < limit, format!("stack under {limit}")),
            };
            println!("| {description} | {flash} | {stack} | {limit} |");
            if !fits {
                outgrown.push(name);
            }
        }
        ensure!(outgrown.is_empty(), "over the limit: {}", outgrown.join(", "));
        Ok(())
    }
}

fn measure(probe: &str) -> Result<Usage> {
    let printed = FIRMWARE.run(PROBES, &[("PROBE", probe)])?;
    let stack = u64::from_str_radix(&printed, 16)
        .with_context(|| format!("the probe {probe} printed {printed:?}"))?;

    let program = fs::read(FIRMWARE.program(PROBES)?)?;
    let program = ElfBytes::<AnyEndian>::minimal_parse(&program)?;
    let segments = program.segments().context("the program has no segments")?;
    let flash = segments.iter().filter(|it| it.p_type == PT_LOAD).map(|it| it.p_filesz).sum();
    Ok(Usage { flash, stack })
}
