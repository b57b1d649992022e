//! `samedice loot`.

mod compare;
mod read;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use samedice::Draw;
use samedice::games::{self, LootDrop, LootTable};

use crate::figures::{percent, rounded};
use crate::output::{one_line, print};
use crate::seed_path::Source;
use crate::{file, numbers};

/// How many of a file's tables an error lists.
const TABLES_LISTED: usize = 20;

/// Roll a loot table, print its exact odds, or see what a patch changes
#[derive(clap::Args)]
#[command(mut_arg("seed", |seed| seed.required(false).default_value("0")))]
#[command(group(clap::ArgGroup::new("patch").args(["compare", "compare_version"]).multiple(true)))]
#[command(after_help = "Examples:
  samedice loot loot.toml chest 'misty isles' --fork chests --at 3,-7
  samedice loot loot.toml chest --odds
  samedice loot loot.toml chest --compare patched.toml
  samedice loot loot.toml chest --at-version 1 --compare-version 2 --odds")]
pub(crate) struct Loot {
    /// Loot tables in TOML, RON or JSON, or - for standard input
    file: PathBuf,
    /// The table to roll
    table: String,
    #[command(flatten)]
    source: Source,
    /// How many rolls [default: 1, or up to 100000 in a comparison]
    #[arg(short = 'n', long, value_parser = numbers::count)]
    count: Option<u64>,
    /// Print each item's chance in a roll, and its mean number
    #[arg(long)]
    odds: bool,
    /// Use only the entries that hold in this version [default: the latest]
    #[arg(long, value_name = "N")]
    at_version: Option<u32>,
    /// Roll this file with the same words, and say what share of the drops changes
    #[arg(long, value_name = "PATCHED")]
    compare: Option<PathBuf>,
    /// Compare with this version, of PATCHED or else of FILE [default: that of --at-version]
    #[arg(long, value_name = "N")]
    compare_version: Option<u32>,
    /// In a comparison, exit with 1 if a roll or any item's odds change. It implies --odds
    #[arg(long, requires = "patch")]
    check: bool,
    /// The format of a file whose name does not end in .toml, .ron or .json
    #[arg(long, ignore_case = true)]
    format: Option<read::Format>,
}

impl Loot {
    pub(crate) fn run(self) -> Result<ExitCode> {
        let loot = read::read(&self.file, self.format)?;
        let table = self.table_of(&loot, &self.file, self.at_version)?;
        let mut rng = self.source.generator();
        if self.compare.is_some() || self.compare_version.is_some() {
            let other = self.compare.as_ref().map(|it| read::read(it, self.format)).transpose()?;
            let path = self.compare.as_ref().unwrap_or(&self.file);
            let version = self.compare_version.or(self.at_version);
            let patched = self.table_of(other.as_ref().unwrap_or(&loot), path, version)?;
            let differ =
                compare::compare([table, patched], rng, self.count, self.odds || self.check)?;
            if self.check && differ {
                return Ok(ExitCode::FAILURE);
            }
        } else if self.odds {
            print_odds(table)?;
        } else {
            let mut rolls = 0..self.count.unwrap_or(1);
            print(|out| rolls.try_for_each(|_| writeln!(out, "{}", shown(&rng.draw(&table)))))?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn table_of<'a>(
        &self,
        loot: &'a games::Loot,
        path: &Path,
        version: Option<u32>,
    ) -> Result<LootTable<'a>> {
        let table = loot.table(&self.table).map_err(|error| {
            let names = Vec::from_iter(loot.table_names().take(TABLES_LISTED));
            let more = if loot.table_names().len() > TABLES_LISTED { " and more" } else { "" };
            anyhow!("{}: {error}; the file has {names:?}{more}", file::name(path))
        })?;
        Ok(version.map_or(table, |version| table.at_version(version)))
    }
}

fn shown(drops: &[LootDrop<'_>]) -> String {
    let stack = |drop: &LootDrop<'_>| match drop.count {
        1 => one_line(drop.item),
        count => format!("{} x{count}", one_line(drop.item)),
    };
    if drops.is_empty() {
        "nothing".into()
    } else {
        Vec::from_iter(drops.iter().map(stack)).join(", ")
    }
}

fn print_odds(table: LootTable<'_>) -> Result<()> {
    let odds = table.odds()?;
    print(|out| {
        writeln!(out, "{:>13}  {:>12}  item", "chance", "mean")?;
        odds.iter().try_for_each(|odds| {
            let (chance, mean) = (percent(odds.chance), rounded(odds.mean));
            writeln!(out, "{chance:>13}  {mean:>12}  {}", one_line(odds.item))
        })
    })
}
