//! A generator that is chosen at run time.

use core::fmt;
use core::str::FromStr;

use crate::__private::{generator_table, with_generator_type};
use crate::{Algorithm, Generator, GeneratorKind, SeedWords, StateError, encoding, generators};

macro_rules! define_any {
    ($([$type:ident $($_:tt)*])*) => {
        /// Any one of the [`generators`], for tools and settings that choose by name.
        ///
        /// It draws what the generator inside it draws, and has the same text form. Serde stores that
        /// text in every format, as the bytes alone do not name the generator.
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
            $($type(generators::$type),)*
        }

        /// Evaluates `$body` with `$rng` bound to the generator inside.
        macro_rules! with_inner {
            ($any:expr, $rng:ident => $body:expr) => {
                match $any {
                    $(AnyGenerator::$type($rng) => $body,)*
                }
            };
        }
    };
}

generator_table!(define_any! {});

impl AnyGenerator {
    /// Starts a generator of this kind. `Seed::any_generator` calls this for you.
    #[must_use]
    pub fn from_seed_words(kind: GeneratorKind, words: SeedWords) -> Self {
        with_generator_type!(kind, G => G::from_seed_words(words).into())
    }

    /// Reads what [`Algorithm::to_bytes`] wrote for a generator of this kind.
    ///
    /// # Errors
    /// If the length is wrong, or no working generator has this state.
    pub fn from_bytes(kind: GeneratorKind, bytes: &[u8]) -> Result<Self, StateError> {
        with_generator_type!(kind, G => G::from_bytes(bytes).map(Self::from))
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
    #[inline]
    pub fn fill_bytes(&mut self, out: &mut [u8]) {
        with_inner!(self, rng => rng.fill_bytes(out));
    }

    /// See [`Advance::advance`](crate::Advance::advance).
    pub fn advance(&mut self, steps: u128) {
        with_inner!(self, rng => rng.advance(steps));
    }
}

// The fills are inline so that only a program that calls them compiles every generator's kernels.
impl Generator for AnyGenerator {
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
        with_inner!(self, rng => rng.fill_u32(out));
    }

    #[inline]
    fn fill_u64(&mut self, out: &mut [u64]) {
        with_inner!(self, rng => rng.fill_u64(out));
    }

    #[cfg(target_pointer_width = "64")]
    #[inline]
    fn __skip_u64(&mut self, words: usize) {
        with_inner!(self, rng => rng.__skip_u64(words));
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
        with_generator_type!(kind, G => text.parse::<G>().map(Self::from))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for AnyGenerator {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for AnyGenerator {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        encoding::deserialize_text(deserializer, "a generator's name and state")
    }
}

crate::__forward_rand_core!(impl<> for AnyGenerator);
