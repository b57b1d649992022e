//! Reading a loot file.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use clap::ValueEnum;
use samedice::games::{Loot, LootFormat};
use serde::Deserialize;

use crate::file;

/// Room for some hundred thousand entries.
const MAX_RON_MIB: u64 = 16;

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Format {
    Toml,
    Ron,
    Json,
}

pub(super) fn read(path: &Path, fallback: Option<Format>) -> Result<Loot> {
    let named = path.extension().and_then(|it| Format::from_str(it.to_str()?, true).ok());
    read_as(path, named.or(fallback)).with_context(|| file::name(path))
}

fn read_as(path: &Path, format: Option<Format>) -> Result<Loot> {
    let mib = |format: LootFormat| format.max_bytes() as u64 >> 20;
    // The growth is the bytes of memory for each byte of an ordinary file, with some to spare.
    let (max_mib, growth, parse): (_, _, fn(&str) -> Result<Loot>) = match format {
        Some(Format::Toml) => (mib(LootFormat::Toml), 64, |text| Ok(Loot::from_toml(text)?)),
        Some(Format::Json) => (mib(LootFormat::Json), 24, |text| Ok(Loot::from_json(text)?)),
        Some(Format::Ron) => (MAX_RON_MIB, 24, from_ron),
        None => (MAX_RON_MIB, 0, |_| Err(anyhow!("give its --format: toml, ron or json"))),
    };
    let text = file::read_text(path, max_mib)?;
    ensure!(!text.trim().is_empty(), "the file is empty");
    file::ensure_memory(growth * text.len())?;
    parse(&text)
}

fn from_ron(text: &str) -> Result<Loot> {
    let mut file = ron::Deserializer::from_str(text)?;
    let loot = Loot::deserialize(&mut file).and_then(|loot| file.end().map(|()| loot));
    loot.map_err(|error| {
        let line = file.span_error(error.clone()).span.end.line;
        // What is wrong between tables shows only at the end, whose line would mislead.
        if matches!(error, ron::Error::Message(_)) && file.end().is_ok() {
            anyhow!("{error}")
        } else {
            anyhow!("{error} at line {line}")
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn damaged_ron_is_refused_or_reads_back() {
        let valid =
            r#"{"t": (a: [(weight: "@n", until: Some(2))], b: (chance: 1, table: {"c": 1}))}"#;
        assert!(from_ron(valid).is_ok());
        for input in crate::damage::inputs(valid.as_bytes()) {
            if let Ok(loot) = from_ron(&String::from_utf8_lossy(&input)) {
                assert_eq!(Loot::from_json(&loot.to_json()), Ok(loot), "{}", input.escape_ascii());
            }
        }
    }
}
