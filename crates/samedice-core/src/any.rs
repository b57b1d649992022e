//! A generator that is chosen at run time.

use core::fmt;
use core::str::FromStr;

use crate::forward::forward_rand_core;
use crate::generators::{
    Pcg32, Pcg64, SplitMix64, Xorshift128Plus, Xoshiro128StarStar, Xoshiro256StarStar,
};
use crate::{Algorithm, Generator, GeneratorKind, SeedWords, StateError, encoding};

/// Any one of the [`generators`](crate::generators), for tools and settings that choose by name.
///
/// It draws what the generator inside it draws, and has the same text form.
///
/// ```
/// use samedice_core::{AnyGenerator, GeneratorKind};
///
/// let mut rng: AnyGenerator = "splitmix64:0000000000000000".parse()?;
/// assert_eq!(rng.kind(), GeneratorKind::SplitMix64);
/// assert_eq!(rng.next_u64(), 0xE220_A839_7B1D_CDAF);
/// # Ok::<(), samedice_core::StateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant is the generator of the same name")]
pub enum AnyGenerator {
    Xoshiro256StarStar(Xoshiro256StarStar),
    Xoshiro128StarStar(Xoshiro128StarStar),
    Xorshift128Plus(Xorshift128Plus),
    SplitMix64(SplitMix64),
    Pcg32(Pcg32),
    Pcg64(Pcg64),
}

/// Evaluates `$body` with `$rng` bound to the generator inside.
macro_rules! with_inner {
    ($any:expr, $rng:ident => $body:expr) => {
        match $any {
            AnyGenerator::Xoshiro256StarStar($rng) => $body,
            AnyGenerator::Xoshiro128StarStar($rng) => $body,
            AnyGenerator::Xorshift128Plus($rng) => $body,
            AnyGenerator::SplitMix64($rng) => $body,
            AnyGenerator::Pcg32($rng) => $body,
            AnyGenerator::Pcg64($rng) => $body,
        }
    };
}

/// Wraps the generator that `$body` makes, with the variant that `$kind` names.
macro_rules! of_kind {
    ($kind:expr, $body:expr) => {
        match $kind {
            GeneratorKind::Xoshiro256StarStar => AnyGenerator::Xoshiro256StarStar($body),
            GeneratorKind::Xoshiro128StarStar => AnyGenerator::Xoshiro128StarStar($body),
            GeneratorKind::Xorshift128Plus => AnyGenerator::Xorshift128Plus($body),
            GeneratorKind::SplitMix64 => AnyGenerator::SplitMix64($body),
            GeneratorKind::Pcg32 => AnyGenerator::Pcg32($body),
            GeneratorKind::Pcg64 => AnyGenerator::Pcg64($body),
        }
    };
}

impl AnyGenerator {
    /// Starts a generator of this kind. `Seed::any_generator` calls this for you.
    #[must_use]
    pub fn from_seed_words(kind: GeneratorKind, words: SeedWords) -> Self {
        of_kind!(kind, Algorithm::from_seed_words(words))
    }

    /// Reads what [`Algorithm::to_bytes`] wrote for a generator of this kind.
    ///
    /// # Errors
    /// If the length is wrong, or no working generator has this state.
    pub fn from_bytes(kind: GeneratorKind, bytes: &[u8]) -> Result<Self, StateError> {
        Ok(of_kind!(kind, Algorithm::from_bytes(bytes)?))
    }

    /// Hands `read` the bytes that [`Algorithm::to_bytes`] gives for the generator inside.
    pub fn with_bytes<T>(&self, read: impl FnOnce(&[u8]) -> T) -> T {
        with_inner!(self, rng => read(&rng.to_bytes()))
    }

    /// Which generator is inside.
    #[must_use]
    pub fn kind(&self) -> GeneratorKind {
        fn kind_of<G: Algorithm>(_: &G) -> GeneratorKind {
            G::KIND
        }
        with_inner!(self, rng => kind_of(rng))
    }

    /// See [`Generator::next_u32`].
    #[inline]
    pub fn next_u32(&mut self) -> u32 {
        with_inner!(self, rng => rng.next_u32())
    }

    /// See [`Generator::next_u64`].
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        with_inner!(self, rng => rng.next_u64())
    }

    /// See [`Generator::fill_bytes`].
    pub fn fill_bytes(&mut self, out: &mut [u8]) {
        with_inner!(self, rng => rng.fill_bytes(out));
    }

    /// See [`Advance::advance`](crate::Advance::advance).
    pub fn advance(&mut self, steps: u128) {
        with_inner!(self, rng => rng.advance(steps));
    }
}

impl Generator for AnyGenerator {
    #[inline]
    fn next_u32(&mut self) -> u32 {
        self.next_u32()
    }

    #[inline]
    fn next_u64(&mut self) -> u64 {
        self.next_u64()
    }

    fn fill_bytes(&mut self, out: &mut [u8]) {
        self.fill_bytes(out);
    }

    fn fill_u32(&mut self, out: &mut [u32]) {
        with_inner!(self, rng => rng.fill_u32(out));
    }

    fn fill_u64(&mut self, out: &mut [u64]) {
        with_inner!(self, rng => rng.fill_u64(out));
    }
}

impl fmt::Display for AnyGenerator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        with_inner!(self, rng => rng.fmt(f))
    }
}

impl FromStr for AnyGenerator {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self, StateError> {
        let (kind, _) = encoding::split_text(text)?;
        Ok(of_kind!(kind, text.parse()?))
    }
}

forward_rand_core!(AnyGenerator);
