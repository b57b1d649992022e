//! What a world saves.

use alloc::vec::Vec;

use super::Random;
use super::words::to_word;

/// A world's seed and the state of each of its streams: the payload that tecs saves under
/// [`KEY`](Self::KEY). It is always valid, so loading it cannot fail halfway.
///
/// ```
/// use samedice_compat::tecs::{Random, Snapshot, World};
///
/// let snapshot = Snapshot::new(9.0, [("game.loot", Random::from_state([1, 2, 3, 4])?)]);
/// let mut world = World::from_snapshot(&snapshot);
/// assert_eq!(world.stream("game.loot")?.state(), [1, 2, 3, 4]);
/// assert_eq!(world.save(), Some(snapshot));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Its serde form is the payload: `seed`, and `streams` from each name to four words. A name that is
/// not UTF-8 can only be written to a binary format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Snapshot {
    pub(super) seed: u32,
    /// Sorted by name, each name once.
    pub(super) streams: Vec<(Vec<u8>, Random)>,
}

impl Snapshot {
    /// The payload's key in the `data` list of a tecs world's snapshot.
    pub const KEY: &str = "tecs.random";

    /// A payload from its parts, such as those of a Lua table. As in a table, the last of several
    /// streams with one name counts.
    #[must_use]
    pub fn new<N: AsRef<[u8]>>(seed: f64, streams: impl IntoIterator<Item = (N, Random)>) -> Self {
        let owned = |(name, random): (N, Random)| (name.as_ref().to_vec(), random);
        Self::sorted(to_word(seed), streams.into_iter().map(owned).collect())
    }

    pub(super) fn sorted(seed: u32, mut streams: Vec<(Vec<u8>, Random)>) -> Self {
        // `dedup_by` keeps the first of a run, and the sort is stable.
        streams.reverse();
        streams.sort_by(|a, b| a.0.cmp(&b.0));
        streams.dedup_by(|a, b| a.0 == b.0);
        Self { seed, streams }
    }

    /// The world's seed, as the signed word that tecs saves.
    #[must_use]
    pub fn seed(&self) -> i32 {
        self.seed.cast_signed()
    }

    /// Every stream and its name, sorted by the names' bytes.
    #[must_use]
    pub fn streams(&self) -> impl ExactSizeIterator<Item = (&[u8], &Random)> {
        self.streams.iter().map(|(name, random)| (name.as_slice(), random))
    }
}
