//! substrate-rng's `Xoshiro256` class: its seeding, and the draws that need no alloc.

use core::f64::consts::TAU;

use samedice_core::generators::{SplitMix64, Xoshiro256StarStar};
use samedice_dist::math::{cos, ln, sqrt};

use crate::ArgumentError;
use crate::number::{fix_nan, interpolate, scale_down, unit_from_53_bits};
use crate::shuffle::shuffle_from_end;

/// The original's main generator, which its `rng` function makes: xoshiro256\*\* with a seeding of
/// its own. It displays and parses as the text of `serialize`.
///
/// ```
/// use samedice_compat::substrate::Xoshiro256;
///
/// let mut rng = Xoshiro256::new(42);
/// assert_eq!(rng.next_u64(), 6667968346354703667);
///
/// let mut resumed = Xoshiro256::from_state(&rng.to_string())?;
/// assert_eq!(resumed.next_range(1, 20)?, rng.next_range(1, 20)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Its serde form is that text.
#[doc(alias = "rng")]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Xoshiro256 {
    generator: Xoshiro256StarStar,
}

impl Xoshiro256 {
    /// Starts from a seed. For the original's other kinds of seed, pass
    /// [`string_to_seed`](super::string_to_seed) or [`number_to_seed`](super::number_to_seed) of it.
    #[must_use]
    pub fn new(seed: u64) -> Self {
        // The usual seeding mixes a counter. Here each word is made from the one before.
        let mut word = seed;
        let state = core::array::from_fn(|_| {
            word = SplitMix64::mix(word.wrapping_add(SplitMix64::GAMMA));
            word
        });
        Xoshiro256StarStar::from_state(state).expect("zero is not followed by zero").into()
    }

    /// The generator inside. Samedice's own draws give other numbers from it than these methods.
    #[must_use]
    pub fn generator(&self) -> &Xoshiro256StarStar {
        &self.generator
    }

    /// One step.
    #[doc(alias = "nextU64")]
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.generator.next_u64()
    }

    /// A float in [0, 1), from one step.
    #[doc(alias = "next")]
    #[inline]
    pub fn next_float(&mut self) -> f64 {
        unit_from_53_bits(self.next_u64() >> 11)
    }

    /// A float from `min` towards `max`, from one step. Nothing is checked, and rounding can give
    /// `max` itself.
    #[doc(alias = "nextFloatRange")]
    #[inline]
    pub fn next_float_range(&mut self, min: f64, max: f64) -> f64 {
        interpolate(min, max, self.next_float())
    }

    /// An integer from 0 to `count - 1`, from one step.
    ///
    /// # Errors
    /// If `count` is below 1.
    #[doc(alias = "nextInt")]
    #[inline]
    pub fn next_int(&mut self, count: i64) -> Result<i64, ArgumentError> {
        Ok(self.next_int_f64(count as f64)? as i64)
    }

    /// [`next_int`](Self::next_int) for any JavaScript number.
    ///
    /// # Errors
    /// If `count` is zero or negative.
    #[doc(alias = "nextInt")]
    #[inline]
    pub fn next_int_f64(&mut self, count: f64) -> Result<f64, ArgumentError> {
        if count <= 0.0 {
            return Err(ArgumentError::EmptyRange);
        }
        Ok(scale_down(self.next_float(), count))
    }

    /// An integer from `min` to `max` inclusive, from one step.
    ///
    /// # Errors
    /// If `min` is above `max`.
    #[doc(alias = "nextRange")]
    #[inline]
    pub fn next_range(&mut self, min: i64, max: i64) -> Result<i64, ArgumentError> {
        Ok(self.next_range_f64(min as f64, max as f64)? as i64)
    }

    /// [`next_range`](Self::next_range) for any JavaScript numbers: `min` plus a whole number.
    ///
    /// # Errors
    /// If `min` is above `max` by 1 or more.
    #[doc(alias = "nextRange")]
    #[inline]
    pub fn next_range_f64(&mut self, min: f64, max: f64) -> Result<f64, ArgumentError> {
        Ok(fix_nan(min + self.next_int_f64(max - min + 1.0)?))
    }

    /// True with this probability, which is 0.5 by default in the original. It always takes a step.
    #[doc(alias = "nextBool")]
    #[inline]
    pub fn next_bool(&mut self, probability: f64) -> bool {
        self.next_float() < probability
    }

    /// A normal value, from two steps by Box-Muller. The original's defaults are 0 and 1.
    #[doc(alias = "nextGaussian")]
    pub fn next_gaussian(&mut self, mean: f64, std_dev: f64) -> f64 {
        let radius = sqrt(-2.0 * self.next_logarithm());
        fix_nan(mean + std_dev * (radius * cos(TAU * self.next_float())))
    }

    /// `nextBytes` without alloc: each byte is the lowest of a whole step.
    #[doc(alias = "nextBytes")]
    pub fn next_bytes_into(&mut self, out: &mut [u8]) {
        out.fill_with(|| self.next_u64() as u8);
    }

    /// One of the items, from one step.
    ///
    /// # Errors
    /// If there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Result<&'a T, ArgumentError> {
        if items.is_empty() {
            return Err(ArgumentError::EmptyList);
        }
        Ok(&items[self.index_below(items.len())])
    }

    /// Shuffles in place, with one step for each item after the first.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        shuffle_from_end(items, |count| self.index_below(count));
    }

    pub(super) fn index_below(&mut self, count: usize) -> usize {
        scale_down(self.next_float(), count as f64) as usize
    }

    /// The logarithm of a float that is first raised off zero.
    pub(super) fn next_logarithm(&mut self) -> f64 {
        ln(self.next_float().max(1e-15))
    }
}

impl From<Xoshiro256StarStar> for Xoshiro256 {
    fn from(generator: Xoshiro256StarStar) -> Self {
        Self { generator }
    }
}
