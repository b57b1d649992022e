//! Handles to streams.

/// A handle to one stream of a registry: a draw through it skips the look-up by name.
///
/// It stays valid across loads, reseeds and restores, and in clones made after it. It carries a
/// 64-bit fingerprint of the stream's name, so it never reaches a stream of another name: a
/// registry that keeps something else in its place refuses it as "another registry's". One that
/// has the same name in the same place accepts it, so give two registries' streams distinct names.
///
/// ```
/// use samedice_streams::{FixedStreams, Seed};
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
    pub(crate) index: usize,
    pub(crate) fingerprint: u64,
}

impl StreamId {
    /// How many streams its registry made before this one. C's binding sorts its loans by it.
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub fn index(self) -> usize {
        self.index
    }
}
