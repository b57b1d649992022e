//! What both registries save, and the forms that it takes.

pub(crate) mod binary;
mod checksum;
#[cfg(feature = "alloc")]
pub(crate) mod diff;
pub(crate) mod error;
#[cfg(feature = "alloc")]
pub(crate) mod owned;
#[cfg(all(feature = "alloc", feature = "serde"))]
mod text;

use samedice_core::{Algorithm, GeneratorKind};
use samedice_seed::Seed;

use crate::Stream;

/// The version of the binary and the text form.
const VERSION: u32 = 1;

/// One saved stream, with its state as the bytes of `Algorithm::to_bytes`.
#[derive(Clone, PartialEq)]
pub(crate) struct Record<'a, Bytes> {
    pub(crate) name: &'a str,
    state: Bytes,
    position: u64,
}

/// All that a snapshot holds. Its records are sorted by name, and none is of a fresh stream.
#[derive(Clone)]
pub(crate) struct Contents<Records> {
    kind: GeneratorKind,
    pub(crate) seed: Seed,
    pub(crate) records: Records,
}

/// The contents of a registry, from its streams in the order of their names.
pub(crate) fn contents<'a, G: Algorithm>(
    seed: Seed,
    streams: impl Iterator<Item = (&'a str, &'a Stream<G>)> + Clone,
) -> Contents<impl Iterator<Item = Record<'a, G::Bytes>> + Clone> {
    of_moved(seed, streams.filter(move |(name, stream)| !stream.is_fresh(seed, name)))
}

/// [`contents`], where the fresh streams have been left out already.
pub(crate) fn of_moved<'a, G: Algorithm>(
    seed: Seed,
    moved: impl Iterator<Item = (&'a str, &'a Stream<G>)> + Clone,
) -> Contents<impl Iterator<Item = Record<'a, G::Bytes>> + Clone> {
    let records = moved.map(|(name, stream)| Record {
        name,
        state: stream.generator.to_bytes(),
        position: stream.position,
    });
    Contents { kind: G::KIND, seed, records }
}

impl<Records: Iterator<Item: PartialEq>> Contents<Records> {
    pub(crate) fn equals(self, other: Self) -> bool {
        (self.kind, self.seed) == (other.kind, other.seed) && self.records.eq(other.records)
    }
}
