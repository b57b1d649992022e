//! What `default_rng` gives.

use core::ops::RangeBounds;

use samedice_core::generators::Pcg64;

use super::bounded::{Method, Words};
use super::parameters::{finite_width, not_negative};
use super::{SeedSequence, ziggurat};
use crate::number::{fix_nan, interpolate};
use crate::shuffle::shuffle_from_end;
use crate::{ArgumentError, Integer, RestoreError};

/// `numpy.random.default_rng(seed)`. For a list of seeds, see [`SeedSequence::from_list`].
#[must_use]
pub fn default_rng(seed: u128) -> Generator {
    Generator::new(&SeedSequence::new(seed))
}

/// `numpy.random.Generator`, on its default bit generator, `PCG64`.
///
/// ```
/// use samedice_compat::numpy::{Generator, default_rng};
///
/// let mut rng = default_rng(42);
/// assert_eq!(rng.normal(0.0, 1.0)?, 0.30471707975443135);
///
/// let mut resumed = Generator::from_state(rng.state())?;
/// assert_eq!(resumed.random(), rng.random());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Its serde form has the fields `generator` (a [`Pcg64`]), `has_uint32` and `uinteger`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Generator {
    generator: Pcg64,
    has_uint32: bool,
    uinteger: u32,
}

/// The fields of `rng.bit_generator.state`, in which the first two are under `"state"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pcg64State {
    /// The generator's state.
    pub state: u128,
    /// Its increment, which is odd.
    pub inc: u128,
    /// Whether `uinteger` is still to be used.
    pub has_uint32: bool,
    /// The high half of the last word that was split for 32-bit draws.
    pub uinteger: u32,
}

impl Generator {
    /// `default_rng(seeds)`, or `Generator(PCG64(seeds))`.
    #[must_use]
    pub fn new(seeds: &SeedSequence) -> Self {
        let mut words = [0; 8];
        seeds.generate_state(&mut words);
        // Two 64-bit halves, the high one first, of which each has its low word first.
        let join = |first: usize| {
            [1, 0, 3, 2].into_iter().fold(0, |high, at| high << 32 | u128::from(words[first + at]))
        };
        let increment = join(4) << 1 | 1;
        let state = [join(0).wrapping_add(increment), increment];
        let mut generator = Pcg64::from_state(state).expect("the increment is odd");
        generator.next_u64();
        Self { generator, has_uint32: false, uinteger: 0 }
    }

    /// Resumes from the original's `bit_generator.state`.
    ///
    /// # Errors
    /// If the increment is even, which no seed gives.
    pub fn from_state(state: Pcg64State) -> Result<Self, RestoreError> {
        let Pcg64State { state, inc, has_uint32, uinteger } = state;
        let generator = Pcg64::from_state([state, inc]).or(Err(RestoreError::EvenIncrement))?;
        Ok(Self { generator, has_uint32, uinteger })
    }

    /// What to assign to the original's `bit_generator.state`, to go on from here.
    #[must_use]
    pub fn state(&self) -> Pcg64State {
        let [state, inc] = self.generator.state();
        Pcg64State { state, inc, has_uint32: self.has_uint32, uinteger: self.uinteger }
    }

    /// The generator inside. It knows nothing of an unused half of a word.
    #[must_use]
    pub fn generator(&self) -> &Pcg64 {
        &self.generator
    }

    /// A float in [0, 1).
    #[inline]
    pub fn random(&mut self) -> f64 {
        ziggurat::unit(&mut self.generator)
    }

    /// `random(dtype=float32)`.
    #[inline]
    pub fn random_f32(&mut self) -> f32 {
        (self.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// `integers(low, high)` for `low..high`, and with `endpoint=True` for `low..=high`.
    ///
    /// `T` is the `dtype`. All types of 32 bits and more give the same numbers.
    ///
    /// # Errors
    /// If the range is empty.
    #[inline]
    pub fn integers<T: Integer>(&mut self, range: impl RangeBounds<T>) -> Result<T, ArgumentError> {
        Method::Multiply.one(self, &range)
    }

    /// [`integers`](Self::integers) with `size=`. Types narrower than 32 bits share words within
    /// one call, so for them this is not the same as single calls.
    ///
    /// # Errors
    /// If the range is empty and `out` is not.
    pub fn integers_into<T: Integer>(
        &mut self,
        range: impl RangeBounds<T>,
        out: &mut [T],
    ) -> Result<(), ArgumentError> {
        Method::Multiply.fill(self, &range, out)
    }

    /// A float from `low` towards `high`, which rounding can reach.
    ///
    /// # Errors
    /// If `high - low` is negative or not finite.
    #[inline]
    pub fn uniform(&mut self, low: f64, high: f64) -> Result<f64, ArgumentError> {
        not_negative(finite_width(low, high)?).or(Err(ArgumentError::EmptyRange))?;
        Ok(interpolate(low, high, self.random()))
    }

    /// A normal value with mean 0 and standard deviation 1. Only one beyond ±3.65 takes its bits
    /// from the platform's maths in the original.
    #[inline]
    pub fn standard_normal(&mut self) -> f64 {
        ziggurat::normal(&mut self.generator)
    }

    /// `loc + scale *` [`standard_normal`](Self::standard_normal).
    ///
    /// # Errors
    /// If `scale` is negative.
    #[inline]
    pub fn normal(&mut self, loc: f64, scale: f64) -> Result<f64, ArgumentError> {
        Ok(fix_nan(loc + not_negative(scale)? * self.standard_normal()))
    }

    /// An exponential value with mean 1. Only one above 7.69 takes its bits from the platform's
    /// maths in the original.
    #[inline]
    pub fn standard_exponential(&mut self) -> f64 {
        ziggurat::exponential(&mut self.generator)
    }

    /// `scale *` [`standard_exponential`](Self::standard_exponential).
    ///
    /// # Errors
    /// If `scale` is negative.
    #[inline]
    pub fn exponential(&mut self, scale: f64) -> Result<f64, ArgumentError> {
        Ok(fix_nan(not_negative(scale)? * self.standard_exponential()))
    }

    /// One of the items.
    ///
    /// # Errors
    /// If there are none.
    pub fn choice<'a, T>(&mut self, items: &'a [T]) -> Result<&'a T, ArgumentError> {
        Method::Multiply.pick(self, items)
    }

    /// Shuffles in place. `permutation(items)` does this to a copy.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        shuffle_from_end(items, |count| Method::Mask.index(self, count));
    }
}

impl Words for Generator {
    /// The low half of a word, and then its high half.
    #[inline]
    fn next_u32(&mut self) -> u32 {
        self.has_uint32 = !self.has_uint32;
        if !self.has_uint32 {
            return self.uinteger;
        }
        let word = self.generator.next_u64();
        self.uinteger = (word >> 32) as u32;
        word as u32
    }

    #[inline]
    fn next_u64(&mut self) -> u64 {
        self.generator.next_u64()
    }
}
