//! A generator that counts its steps.

use samedice_core::{Advance, Algorithm, DefaultRng, Generator, StateError};
use samedice_seed::Seed;

use crate::hash::child;

/// A generator that counts its steps. It draws exactly what the generator inside it draws.
///
/// ```
/// use samedice_streams::{FixedStreams, Seed};
///
/// let mut streams = FixedStreams::new(Seed::new(42), ["loot"]);
/// let loot = streams.stream("loot");
/// assert_eq!(loot.next_u64(), Seed::new(42).fork("loot").rng().next_u64());
/// loot.advance(40);
/// assert_eq!(loot.position(), 41);
/// ```
///
/// A stream is a state and a position, and nothing more: its name and its handle stay with the
/// registry. So assigning to a stream, or swapping two, moves only those two things.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stream<G = DefaultRng> {
    pub(crate) generator: G,
    pub(crate) position: u64,
}

impl<G: Algorithm> Stream<G> {
    const STEPS_PER_U64: u64 = (size_of::<u64>() / G::STEP_BYTES) as u64;

    /// Where the stream of this name starts.
    pub(crate) fn fresh(seed: Seed, name: &str) -> Self {
        Self { generator: child(seed, name).generator(), position: 0 }
    }

    pub(crate) fn is_fresh(&self, seed: Seed, name: &str) -> bool {
        self.position == 0 && *self == Self::fresh(seed, name)
    }

    /// The stream with exactly this state, at position 0. This resumes; it does not seed.
    ///
    /// # Errors
    /// If no working generator has this state.
    pub fn from_state(state: G::State) -> Result<Self, StateError> {
        Ok(Self { generator: G::from_state(state)?, position: 0 })
    }

    /// This stream with another count of steps, to resume one whose parts you stored yourself.
    #[inline]
    #[must_use]
    pub fn with_position(self, position: u64) -> Self {
        Self { position, ..self }
    }

    /// The current state. It draws nothing.
    #[inline]
    #[must_use]
    pub fn state(&self) -> G::State {
        self.generator.state()
    }

    /// Replaces the state, and keeps the position.
    ///
    /// # Errors
    /// If no working generator has this state. The stream is then left as it was.
    pub fn set_state(&mut self, state: G::State) -> Result<(), StateError> {
        self.generator = G::from_state(state)?;
        Ok(())
    }

    /// How many steps the stream has taken, modulo 2^64. It is for diagnosis, and affects no draw.
    #[inline]
    #[must_use]
    pub fn position(&self) -> u64 {
        self.position
    }

    /// The generator inside. It is never lent mutably, as that would bypass the count.
    #[inline]
    #[must_use]
    pub fn generator(&self) -> &G {
        &self.generator
    }

    /// See [`Generator::next_u32`].
    #[inline]
    pub fn next_u32(&mut self) -> u32 {
        self.count(1).next_u32()
    }

    /// See [`Generator::next_u64`].
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.count(Self::STEPS_PER_U64).next_u64()
    }

    /// See [`Generator::fill_bytes`].
    #[inline]
    pub fn fill_bytes(&mut self, out: &mut [u8]) {
        self.count(out.len().div_ceil(G::STEP_BYTES) as u64).fill_bytes(out);
    }

    /// See [`Advance::advance`].
    pub fn advance(&mut self, steps: u128)
    where
        G: Advance,
    {
        self.count(steps as u64).advance(steps);
    }

    /// A copy of the generator, whose type is known only at run time.
    #[cfg(feature = "alloc")]
    pub(crate) fn any_generator(&self) -> samedice_core::AnyGenerator {
        let state = self.generator.to_bytes();
        samedice_core::AnyGenerator::from_bytes(G::KIND, state.as_ref()).expect("it is in use")
    }

    /// Counts the steps that the caller is about to take.
    #[inline]
    fn count(&mut self, steps: u64) -> &mut G {
        self.position = self.position.wrapping_add(steps);
        &mut self.generator
    }
}

impl<G: Algorithm> Generator for Stream<G> {
    #[inline]
    fn next_u32(&mut self) -> u32 {
        self.next_u32()
    }

    #[inline]
    fn next_u64(&mut self) -> u64 {
        self.next_u64()
    }

    #[inline]
    fn fill_bytes(&mut self, out: &mut [u8]) {
        self.fill_bytes(out);
    }

    #[inline]
    fn fill_u32(&mut self, out: &mut [u32]) {
        self.count(out.len() as u64).fill_u32(out);
    }

    #[inline]
    fn fill_u64(&mut self, out: &mut [u64]) {
        self.count(out.len() as u64 * Self::STEPS_PER_U64).fill_u64(out);
    }

    #[cfg(target_pointer_width = "64")]
    #[inline]
    fn __skip_u64(&mut self, words: usize) {
        self.count(words as u64 * Self::STEPS_PER_U64).__skip_u64(words);
    }
}

samedice_core::__private::forward_rand_core!(impl<G: Algorithm> for Stream<G>);
