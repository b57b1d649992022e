//! What every generator can do.

use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::str::FromStr;

use crate::{GeneratorKind, SeedWords, StateError};

/// A source of random words. Every sampler is defined over this trait alone.
///
/// A generator moves in *steps*, each of which makes one native word of 32 or 64 bits.
/// You can implement the trait yourself, to script a test for instance:
///
/// ```
/// use samedice_core::Generator;
///
/// struct Counter(u64);
///
/// impl Generator for Counter {
///     fn next_u32(&mut self) -> u32 {
///         (self.next_u64() >> 32) as u32
///     }
///     fn next_u64(&mut self) -> u64 {
///         self.0 += 1;
///         self.0
///     }
///     fn fill_bytes(&mut self, out: &mut [u8]) {
///         for chunk in out.chunks_mut(8) {
///             chunk.copy_from_slice(&self.next_u64().to_le_bytes()[..chunk.len()]);
///         }
///     }
/// }
///
/// let mut words = [0; 3];
/// Counter(0).fill_u64(&mut words);
/// assert_eq!(words, [1, 2, 3]);
/// ```
pub trait Generator {
    /// One step: a 32-bit word, or the high half of a 64-bit one.
    fn next_u32(&mut self) -> u32;

    /// One 64-bit step, or two 32-bit steps with the low half first.
    fn next_u64(&mut self) -> u64;

    /// Writes native words, little-endian. A tail shorter than a word costs a whole step.
    fn fill_bytes(&mut self, out: &mut [u8]);

    /// Gives the same values and final state as a loop of [`next_u32`](Self::next_u32).
    #[inline]
    fn fill_u32(&mut self, out: &mut [u32]) {
        out.fill_with(|| self.next_u32());
    }

    /// Gives the same values and final state as a loop of [`next_u64`](Self::next_u64).
    #[inline]
    fn fill_u64(&mut self, out: &mut [u64]) {
        out.fill_with(|| self.next_u64());
    }

    /// For our samplers: leaves the state that this many calls of `next_u64` would. Small
    /// processors lack it, as every `dyn Generator` would link its generator's jump.
    #[doc(hidden)]
    #[cfg(target_pointer_width = "64")]
    #[inline]
    fn __skip_u64(&mut self, words: usize) {
        let mut room = [0; 64];
        for done in (0..words).step_by(room.len()) {
            let length = room.len().min(words - done);
            self.fill_u64(&mut room[..length]);
        }
    }
}

impl<G: Generator + ?Sized> Generator for &mut G {
    #[inline]
    fn next_u32(&mut self) -> u32 {
        G::next_u32(self)
    }

    #[inline]
    fn next_u64(&mut self) -> u64 {
        G::next_u64(self)
    }

    #[inline]
    fn fill_bytes(&mut self, out: &mut [u8]) {
        G::fill_bytes(self, out);
    }

    #[inline]
    fn fill_u32(&mut self, out: &mut [u32]) {
        G::fill_u32(self, out);
    }

    #[inline]
    fn fill_u64(&mut self, out: &mut [u64]) {
        G::fill_u64(self, out);
    }

    #[cfg(target_pointer_width = "64")]
    #[inline]
    fn __skip_u64(&mut self, words: usize) {
        G::__skip_u64(self, words);
    }
}

/// One of our [`generators`](crate::generators): it has a name, and a state to save and restore.
///
/// Its text form is the name, `:`, and each state word in hex with the most significant digit first.
///
/// ```
/// use samedice_core::{Algorithm, StateError, generators::Pcg32};
///
/// fn copy_by_hand<G: Algorithm>(rng: &G) -> Result<G, StateError> {
///     G::from_bytes(rng.to_bytes().as_ref())
/// }
///
/// let rng = Pcg32::from_state([0xAB, 1])?;
/// assert_eq!(rng.to_string(), "pcg32:00000000000000ab0000000000000001");
/// assert_eq!(copy_by_hand(&rng)?, rng);
/// # Ok::<(), StateError>(())
/// ```
pub trait Algorithm:
    Generator
    + Clone
    + Eq
    + Hash
    + Debug
    + Display
    + FromStr<Err = StateError>
    + Send
    + Sync
    + 'static
    + Sealed
{
    /// Which generator this is, as a value.
    const KIND: GeneratorKind;

    /// The name in text forms and snapshots, such as `pcg32`.
    const NAME: &'static str = Self::KIND.name();

    /// The size of the word that one step makes: 4 or 8.
    const STEP_BYTES: usize = Self::KIND.step_bytes();

    /// The whole state, as an array of words.
    type State: Copy + Eq + Hash + Debug + Send + Sync;

    /// The whole state, as an array of bytes.
    type Bytes: Copy + Eq + Debug + Default + AsRef<[u8]> + AsMut<[u8]>;

    /// The current state. It draws nothing.
    fn state(&self) -> Self::State;

    /// The generator with exactly this state. This resumes; it does not seed.
    ///
    /// # Errors
    /// If no working generator has this state.
    fn from_state(state: Self::State) -> Result<Self, StateError>;

    /// The state's words in order, each little-endian.
    fn to_bytes(&self) -> Self::Bytes;

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    ///
    /// # Errors
    /// If the length is wrong, or no working generator has this state.
    fn from_bytes(bytes: &[u8]) -> Result<Self, StateError>;

    /// Starts a generator. `Seed::generator` calls this for you.
    fn from_seed_words(words: SeedWords) -> Self;
}

/// A generator that can skip ahead.
///
/// ```
/// use samedice_core::DefaultRng;
///
/// let mut stepped = DefaultRng::from_state([1, 2, 3, 4])?;
/// let mut skipped = stepped.clone();
/// for _ in 0..1000 {
///     stepped.next_u64();
/// }
/// skipped.advance(1000);
/// assert_eq!(skipped, stepped);
/// # Ok::<(), samedice_core::StateError>(())
/// ```
pub trait Advance: Algorithm {
    /// Skips this many steps (not samples), in logarithmic time.
    fn advance(&mut self, steps: u128);
}

/// Keeps [`Algorithm`] to this crate, so that a name in a snapshot always means one algorithm.
#[expect(unnameable_types, reason = "that is what seals it")]
pub trait Sealed {}
