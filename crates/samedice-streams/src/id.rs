//! Handles, and how both registries check them.

use samedice_seed::Seed;

use crate::StreamError;

/// A handle to one stream of a registry: a draw through it skips the look-up by name.
///
/// It stays valid across loads, reseeds and restores, and in clones made after it. It carries a
/// 64-bit fingerprint of the stream's name, so it never reaches a stream of another name: a
/// registry that keeps something else in its place refuses it.
///
/// ```
/// use samedice_seed::Seed;
/// use samedice_streams::FixedStreams;
///
/// let game = FixedStreams::new(Seed::new(1), ["loot"]);
/// let effects = FixedStreams::new(Seed::new(1), ["sparks"]);
/// let loot = game.id("loot");
/// assert!(game.get(loot).is_some());
/// assert!(effects.get(loot).is_none());
/// ```
///
/// Handles depend on the order in which streams were made, so they can be neither saved nor
/// sorted. Use names for that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StreamId {
    index: usize,
    fingerprint: Fingerprint,
}

impl StreamId {
    /// The handle to the stream at `index`, in the registry that has these fingerprints.
    #[inline]
    pub(crate) fn at(index: usize, fingerprints: &[Fingerprint]) -> Self {
        Self { index, fingerprint: fingerprints[index] }
    }

    /// Where the stream is, in the registry that has these fingerprints.
    #[inline]
    pub(crate) fn index_in(self, fingerprints: &[Fingerprint]) -> Result<usize, StreamError> {
        let is_ours = fingerprints.get(self.index) == Some(&self.fingerprint);
        if is_ours { Ok(self.index) } else { Err(StreamError::ForeignId) }
    }
}

/// [`StreamId::index_in`] for several handles.
pub(crate) fn indices_in<const K: usize>(
    ids: [StreamId; K],
    fingerprints: &[Fingerprint],
) -> Result<[usize; K], StreamError> {
    ids.iter().try_for_each(|id| id.index_in(fingerprints).map(drop))?;
    Ok(ids.map(|id| id.index))
}

/// A hash of a name. It is a bare integer so that slices of them compare as plain memory.
pub(crate) type Fingerprint = u64;

pub(crate) fn fingerprint(name: &str) -> Fingerprint {
    first_word(child(Seed::from_bytes([0; 16]), name))
}

/// `Seed::fork`, kept out of line so that firmware holds one copy of the hash.
#[inline(never)]
pub(crate) fn child(seed: Seed, name: &str) -> Seed {
    seed.fork(name)
}

pub(crate) fn first_word(seed: Seed) -> u64 {
    u128::from_le_bytes(seed.to_bytes()) as u64
}
