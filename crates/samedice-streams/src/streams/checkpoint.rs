//! Saving and restoring a registry every frame.

use alloc::borrow::ToOwned;
use alloc::vec::Vec;

use samedice_core::{Algorithm, DefaultRng};
use samedice_seed::Seed;

use crate::error::or_panic;
use crate::id::Fingerprint;
use crate::{Stream, StreamError, Streams};

/// A copy of a registry's states in memory, for rollback.
///
/// It holds no names, which makes it quick, and ties it to the registry that made it (or a later
/// clone). To store or send the states, take a [`Snapshot`](crate::Snapshot).
///
/// ```
/// use samedice_seed::Seed;
/// use samedice_streams::Streams;
///
/// let mut streams = Streams::new(Seed::new(42));
/// let mut history = vec![streams.checkpoint(); 8];
/// let mut rolls = Vec::new();
/// for frame in 0..20 {
///     streams.checkpoint_into(&mut history[frame % 8]);
///     rolls.push(streams.stream("loot").next_u64());
/// }
/// streams.restore(&history[15 % 8]);
/// assert_eq!(streams.stream("loot").next_u64(), rolls[15]);
/// ```
#[derive(Debug)]
pub struct Checkpoint<G = DefaultRng> {
    seed: Seed,
    fingerprints: Vec<Fingerprint>,
    streams: Vec<Stream<G>>,
}

impl<G: Clone> Checkpoint<G> {
    fn new(seed: Seed, fingerprints: &[Fingerprint], streams: &[Stream<G>]) -> Self {
        Self { seed, fingerprints: fingerprints.to_vec(), streams: streams.to_vec() }
    }

    fn overwrite(&mut self, seed: Seed, fingerprints: &[Fingerprint], streams: &[Stream<G>]) {
        self.seed = seed;
        fingerprints.clone_into(&mut self.fingerprints);
        streams.clone_into(&mut self.streams);
    }
}

/// `clone_from` reuses the memory.
impl<G: Clone> Clone for Checkpoint<G> {
    fn clone(&self) -> Self {
        Self::new(self.seed, &self.fingerprints, &self.streams)
    }

    fn clone_from(&mut self, source: &Self) {
        self.overwrite(source.seed, &source.fingerprints, &source.streams);
    }
}

impl<G: Algorithm> Streams<G> {
    /// A new checkpoint of the seed and every stream.
    #[must_use]
    pub fn checkpoint(&self) -> Checkpoint<G> {
        Checkpoint::new(self.seed, &self.fingerprints, &self.streams)
    }

    /// Overwrites any checkpoint. It allocates only if that has never held this many streams.
    pub fn checkpoint_into(&self, checkpoint: &mut Checkpoint<G>) {
        checkpoint.overwrite(self.seed, &self.fingerprints, &self.streams);
    }

    /// Goes back to a checkpoint, its seed included, without allocating. Streams that were made
    /// after it restart. Handles stay valid.
    ///
    /// # Panics
    /// If the checkpoint is another registry's.
    #[track_caller]
    pub fn restore(&mut self, checkpoint: &Checkpoint<G>) {
        or_panic(self.try_restore(checkpoint));
    }

    /// [`restore`](Self::restore), for a checkpoint that may be foreign.
    ///
    /// # Errors
    /// Unless this registry made the checkpoint's streams first, and in the same order.
    pub fn try_restore(&mut self, checkpoint: &Checkpoint<G>) -> Result<(), StreamError> {
        if !self.fingerprints.starts_with(&checkpoint.fingerprints) {
            return Err(StreamError::ForeignCheckpoint);
        }
        let saved = checkpoint.streams.len();
        self.reseed_from(saved, checkpoint.seed);
        self.streams[..saved].clone_from_slice(&checkpoint.streams);
        Ok(())
    }
}
