//! Reading a snapshot, a trace or a text.

mod dump;
mod nested;

use std::borrow::Cow;
use std::fs::File;
use std::hint::black_box;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use samedice::trace::{Trace, TraceError};
use samedice::{FileKind, Snapshot, SnapshotError};

pub(crate) use dump::Dump;

/// Room for the JSON of a million streams.
const MAX_MIB: u64 = 256;

/// A trace in memory, or a decoded text, is at most this many times as large as its file.
const MAX_GROWTH: usize = 3;

const BAD_ENCODING: &str = "the text is neither UTF-8, nor UTF-16 with a byte-order mark";

pub(crate) enum Contents {
    Snapshot(Snapshot),
    Trace(Trace),
}

/// What a file holds.
pub(crate) enum Found {
    One(Contents),
    Several(Dump),
}

/// The option of every command that reads snapshots.
#[derive(clap::Args)]
pub(crate) struct Reader {
    /// Which snapshot to read, of several: /slots/0/dice in your own JSON, or 0x9d in a flash dump
    #[arg(long, value_name = "PLACE")]
    inside: Option<String>,
}

impl Reader {
    pub(crate) fn read(&self, path: &Path) -> Result<Contents> {
        match self.read_all(path)? {
            Found::One(contents) => Ok(contents),
            Found::Several(dump) => dump.only().map(Contents::Snapshot).with_context(|| name(path)),
        }
    }

    /// [`read`](Self::read), which does not insist on a choice among the snapshots of a dump.
    pub(crate) fn read_all(&self, path: &Path) -> Result<Found> {
        read_bytes(path, MAX_MIB).and_then(|bytes| self.search(&bytes)).with_context(|| name(path))
    }

    fn search(&self, bytes: &[u8]) -> Result<Found> {
        let one = |snapshot| Found::One(Contents::Snapshot(snapshot));
        let is_binary = FileKind::of(bytes) == Some(FileKind::BinarySnapshot);
        let whole_file = is_binary.then(|| Snapshot::from_bytes(bytes));
        if !matches!(whole_file, Some(Ok(_)))
            && let Some(dump) = Dump::of(bytes)?
        {
            return match &self.inside {
                Some(offset) => dump.at(offset).map(one),
                None if dump.needs_a_list() => Ok(Found::Several(dump)),
                None => dump.only().map(one),
            };
        }
        match whole_file {
            Some(snapshot) => Ok(one(snapshot?)),
            None => self.parse(bytes).map(Found::One),
        }
    }

    fn parse(&self, bytes: &[u8]) -> Result<Contents> {
        ensure!(!bytes.is_empty(), "the file is empty");
        let (text, is_malformed) = decode(bytes)?;
        dump::refuse_hex(&text)?;
        let is_json = text.trim_start().starts_with(['{', '[', '"']);
        ensure!(is_json || nested::mentions_ours(&text), nested::NOT_OURS);
        if !is_malformed {
            return self.parse_text(&text);
        }
        // A cut inside a character leaves one bad character, at the very end.
        match text.strip_suffix(char::REPLACEMENT_CHARACTER).map(|whole| self.parse_text(whole)) {
            Some(Err(error)) if error.is::<Cut>() => Err(error),
            _ => bail!(BAD_ENCODING),
        }
    }

    fn parse_text(&self, text: &str) -> Result<Contents> {
        // What `to_json` gave has been encoded once more, as by `json.dump`.
        if text.trim_start().starts_with('"') {
            ensure_memory(MAX_GROWTH * text.len())?;
            return match serde_json::from_str::<String>(text) {
                Ok(inner) => self.parse(inner.as_bytes()),
                Err(error) => Err(nested::refuse(text, error)),
            };
        }
        if FileKind::of(text.as_bytes()) == Some(FileKind::Trace) {
            ensure_memory(MAX_GROWTH * text.len())?;
            return match Trace::from_json_lines(text) {
                Ok(trace) => Ok(Contents::Trace(trace)),
                Err(TraceError::Truncated) => bail!(Cut("trace")),
                Err(error) => bail!(error.explain(text)),
            };
        }
        let snapshot = match Snapshot::from_json(text) {
            Ok(snapshot) => snapshot,
            Err(SnapshotError::NotASnapshot | SnapshotError::NotJson { .. }) => {
                nested::find(text, self.inside.as_deref())?
            }
            Err(SnapshotError::Truncated) if text.contains(nested::FORMAT) => {
                bail!(Cut("snapshot"))
            }
            Err(SnapshotError::Truncated) => bail!(Cut("file")),
            Err(error) => bail!(error.explain(text)),
        };
        Ok(Contents::Snapshot(snapshot))
    }
}

/// The end of this thing is missing.
#[derive(Debug)]
struct Cut(&'static str);

impl std::fmt::Display for Cut {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "the {} is cut short", self.0)
    }
}

pub(crate) fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What messages call a file.
pub(crate) fn name(path: &Path) -> String {
    if is_standard_input(path) { "standard input".into() } else { path.display().to_string() }
}

/// A text in UTF-8, or in UTF-16 with its mark. The error does not name the file.
pub(crate) fn read_text(path: &Path, max_mib: u64) -> Result<String> {
    let bytes = read_bytes(path, max_mib)?;
    let (text, is_malformed) = decode(&bytes)?;
    ensure!(!is_malformed, BAD_ENCODING);
    Ok(text.into_owned())
}

fn read_bytes(path: &Path, max_mib: u64) -> Result<Vec<u8>> {
    let check = |length: u64| {
        ensure!(length <= max_mib << 20, "the file is over the limit of {max_mib} MiB");
        Ok(())
    };
    let mut bytes = Vec::new();
    let source: Box<dyn Read> = if is_standard_input(path) {
        Box::new(io::stdin())
    } else {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        check(length)?;
        bytes.try_reserve_exact(length as usize).map_err(|_| no_memory())?;
        Box::new(file)
    };
    // A pipe states no length.
    source.take((max_mib << 20) + 1).read_to_end(&mut bytes)?;
    bytes.shrink_to_fit();
    check(bytes.len() as u64).map(|()| bytes)
}

/// The text, and whether some of it had to be replaced.
fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, bool)> {
    if str::from_utf8(bytes).is_err() {
        ensure_memory(MAX_GROWTH * bytes.len())?;
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    Ok((text, is_malformed))
}

/// Refuses work that may take more memory than there is, since running out would abort.
pub(crate) fn ensure_memory(bytes: usize) -> Result<()> {
    let mut room = Vec::<u8>::new();
    room.try_reserve_exact(bytes).map_err(|_| no_memory())?;
    black_box(room);
    Ok(())
}

fn no_memory() -> anyhow::Error {
    anyhow!("there is not enough memory")
}

#[cfg(test)]
mod tests {
    use samedice::{Seed, Streams};

    use super::*;
    use crate::damage;

    #[test]
    fn a_damaged_file_is_read_or_refused() {
        let mut streams = Streams::new(Seed::new(42));
        streams.tracer().start(9);
        streams.stream("é").next_u64();
        let (json, save) = (streams.snapshot().to_json(), streams.snapshot().to_bytes());
        let quoted = |text: &str| serde_json::to_string(text).unwrap().replace('é', "\\u00e9");
        let game = format!(r#"{{"hp": NaN, "a/b": ["\"NaN", -Infinity, {json}]}}"#);
        let utf16 = "\u{FEFF}".encode_utf16().chain(json.encode_utf16()).flat_map(u16::to_le_bytes);
        for (valid, inside) in [
            (game.clone().into(), None),
            (game.into(), Some("/a~1b/2")),
            (quoted(&json).into(), None),
            (format!("[{}]", quoted(&json)).into(), None),
            (quoted(&streams.tracer().trace().to_json_lines()).into(), None),
            (utf16.collect(), None),
            ([&[0; 3], &save[..], &save, &[0xFF; 9]].concat(), None),
            ([&[0; 3], &save[..], &save, &[0xFF; 9]].concat(), Some("0x3")),
        ] {
            let reader = Reader { inside: inside.map(String::from) };
            assert!(reader.search(&valid).is_ok(), "{}", valid.escape_ascii());
            for input in damage::inputs(&valid) {
                let shown = match reader.search(&input) {
                    Ok(Found::One(Contents::Snapshot(snapshot))) => snapshot.to_string(),
                    Ok(Found::One(Contents::Trace(trace))) => trace.to_string(),
                    Ok(Found::Several(dump)) => dump.to_string(),
                    Err(error) => format!("{error:#}"),
                };
                assert_ne!(shown, "", "{}", input.escape_ascii());
            }
        }
    }
}
