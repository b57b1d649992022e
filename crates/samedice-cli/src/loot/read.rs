//! Reading a loot file.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use clap::ValueEnum;
use samedice::games::Loot;
use serde::Deserialize;

use crate::file;

/// Room for some hundred thousand entries.
const MAX_MIB: u64 = 16;

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Format {
    Toml,
    Ron,
    Json,
}

impl Format {
    /// Bytes of memory for each byte of an ordinary file, with some to spare.
    const fn growth(self) -> usize {
        match self {
            Self::Toml => 64,
            Self::Ron | Self::Json => 16,
        }
    }
}

pub(super) fn read(path: &Path, fallback: Option<Format>) -> Result<Loot> {
    let named = path.extension().and_then(|it| Format::from_str(it.to_str()?, true).ok());
    let loot = file::read_text(path, MAX_MIB).and_then(|text| parse(&text, named.or(fallback)));
    loot.with_context(|| file::name(path))
}

fn parse(text: &str, format: Option<Format>) -> Result<Loot> {
    ensure!(!text.trim().is_empty(), "the file is empty");
    let format = format.context("give its --format: toml, ron or json")?;
    file::ensure_memory(format.growth() * text.len())?;
    match format {
        Format::Json => Ok(serde_json::from_str(text)?),
        // Its own message draws the line over several, with the user's bytes in it.
        Format::Toml => toml::from_str(text).map_err(|error| match error.span() {
            Some(span) => {
                let line = text.bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1;
                let found = text.get(span).filter(|it| (1..60).contains(&it.len()));
                let found = found.map(|found| format!(": {found}")).unwrap_or_default();
                anyhow!("{} at line {line}{found}", error.message())
            }
            None => anyhow!("{}", error.message()),
        }),
        Format::Ron => {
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
    }
}
