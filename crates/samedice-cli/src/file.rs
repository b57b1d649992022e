//! Reading a snapshot or a trace.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use samedice::trace::Trace;
use samedice::{FileKind, Snapshot};

/// Room for the JSON of a million streams.
const MAX_MIB: u64 = 256;

pub(crate) enum Contents {
    Snapshot(Snapshot),
    Trace(Trace),
}

pub(crate) fn read(path: &Path) -> Result<Contents> {
    read_bytes(path).and_then(|bytes| parse(&bytes)).with_context(|| path.display().to_string())
}

fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let check = |length: u64| {
        ensure!(length <= MAX_MIB << 20, "the file is over the limit of {MAX_MIB} MiB");
        Ok(())
    };
    let file = File::open(path)?;
    check(file.metadata()?.len())?;
    // A pipe states no length.
    let mut bytes = Vec::new();
    file.take((MAX_MIB << 20) + 1).read_to_end(&mut bytes)?;
    check(bytes.len() as u64).map(|()| bytes)
}

fn parse(bytes: &[u8]) -> Result<Contents> {
    ensure!(!bytes.is_empty(), "the file is empty");
    if FileKind::of(bytes) == Some(FileKind::BinarySnapshot) {
        return Ok(Contents::Snapshot(Snapshot::from_bytes(bytes)?));
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let Some(kind) = FileKind::of(text.as_bytes()) else {
        bail!("not a samedice snapshot or trace");
    };
    ensure!(!is_malformed, "the text is neither UTF-8, nor UTF-16 with a byte-order mark");
    Ok(match kind {
        FileKind::Trace => Contents::Trace(Trace::from_json_lines(&text)?),
        _ => Contents::Snapshot(Snapshot::from_json(&text)?),
    })
}
