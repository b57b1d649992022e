//! NumPy's legacy generator, whose numbers it has frozen.

use core::ops::RangeBounds;

use samedice_dist::math::sqrt;

use super::bounded::{Method, Words};
use super::parameters::{finite_width, not_negative};
use crate::nearest::ln;
use crate::number::{fix_nan, interpolate};
use crate::shuffle::shuffle_from_end;
use crate::{ArgumentError, Integer, MersenneState, RestoreError};

/// `numpy.random.RandomState`, and so the functions of `numpy.random` after `numpy.random.seed`.
///
/// ```
/// use samedice_compat::numpy::RandomState;
///
/// let mut legacy = RandomState::new(42);
/// assert_eq!(legacy.random(), 0.3745401188473625);
/// assert_eq!(legacy.randint(0..100)?, 92);
/// # Ok::<(), samedice_compat::ArgumentError>(())
/// ```
///
/// Its serde form has the fields of a [`MersenneState`], with `gauss` as the hex digits of its bits.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct RandomState {
    #[cfg_attr(feature = "serde", serde(with = "crate::mersenne::stored"))]
    state: MersenneState,
}

impl RandomState {
    /// `RandomState(seed)`.
    #[doc(alias = "seed")]
    #[must_use]
    pub fn new(seed: u32) -> Self {
        let mut random = Self { state: MersenneState::UNSEEDED };
        random.state.seed_with_word(seed);
        random
    }

    /// `RandomState([a, b, ...])`. A list of one seed gives other numbers than that seed.
    ///
    /// # Errors
    /// If the list is empty.
    pub fn from_list(seed: &[u32]) -> Result<Self, ArgumentError> {
        if seed.is_empty() {
            return Err(ArgumentError::EmptyList);
        }
        let mut random = Self { state: MersenneState::UNSEEDED };
        random.state.seed_with_words(seed.iter().copied());
        Ok(random)
    }

    /// Resumes from what the original's `get_state` gives.
    ///
    /// # Errors
    /// If `pos` is above 624, or the key would give only zeros.
    #[doc(alias = "set_state")]
    pub fn from_state(state: MersenneState) -> Result<Self, RestoreError> {
        state.check()?;
        Ok(Self { state })
    }

    /// What to give to the original's `set_state`, to go on from here.
    #[doc(alias = "get_state")]
    #[must_use]
    pub fn state(&self) -> &MersenneState {
        &self.state
    }

    /// A float in [0, 1).
    #[doc(alias("rand", "random_sample"))]
    #[inline]
    pub fn random(&mut self) -> f64 {
        self.state.next_unit()
    }

    /// `randint(low, high)` for `low..high`, and `random_integers` for `low..=high`.
    ///
    /// `T` is the `dtype`. All types of 32 bits and more give the same numbers.
    ///
    /// # Errors
    /// If the range is empty.
    #[inline]
    pub fn randint<T: Integer>(&mut self, range: impl RangeBounds<T>) -> Result<T, ArgumentError> {
        Method::Mask.one(self, &range)
    }

    /// [`randint`](Self::randint) with `size=`. Types narrower than 32 bits share words within one
    /// call, so for them this is not the same as single calls.
    ///
    /// # Errors
    /// If the range is empty and `out` is not.
    pub fn randint_into<T: Integer>(
        &mut self,
        range: impl RangeBounds<T>,
        out: &mut [T],
    ) -> Result<(), ArgumentError> {
        Method::Mask.fill(self, &range, out)
    }

    /// A float from `low` towards `high`, which rounding can reach. The bounds may be reversed.
    ///
    /// # Errors
    /// If `high - low` is not finite.
    #[inline]
    pub fn uniform(&mut self, low: f64, high: f64) -> Result<f64, ArgumentError> {
        finite_width(low, high)?;
        Ok(interpolate(low, high, self.random()))
    }

    /// A normal value with mean 0 and standard deviation 1, by Marsaglia's polar method. Each takes
    /// its bits from the platform's logarithm in the original.
    #[doc(alias = "randn")]
    pub fn standard_normal(&mut self) -> f64 {
        if let Some(kept) = self.state.gauss.take() {
            return fix_nan(kept);
        }
        loop {
            let [x, y] = [(); 2].map(|()| 2.0 * self.random() - 1.0);
            let square = x * x + y * y;
            if 0.0 < square && square < 1.0 {
                let factor = sqrt(-2.0 * ln(square) / square);
                self.state.gauss = Some(factor * x);
                return factor * y;
            }
        }
    }

    /// `loc + scale *` [`standard_normal`](Self::standard_normal).
    ///
    /// # Errors
    /// If `scale` is negative.
    pub fn normal(&mut self, loc: f64, scale: f64) -> Result<f64, ArgumentError> {
        Ok(fix_nan(loc + not_negative(scale)? * self.standard_normal()))
    }

    /// An exponential value with mean 1. Each takes its bits from the platform's logarithm in the
    /// original.
    pub fn standard_exponential(&mut self) -> f64 {
        -ln(1.0 - self.random())
    }

    /// `scale *` [`standard_exponential`](Self::standard_exponential).
    ///
    /// # Errors
    /// If `scale` is negative.
    pub fn exponential(&mut self, scale: f64) -> Result<f64, ArgumentError> {
        Ok(fix_nan(not_negative(scale)? * self.standard_exponential()))
    }

    /// One of the items.
    ///
    /// # Errors
    /// If there are none.
    pub fn choice<'a, T>(&mut self, items: &'a [T]) -> Result<&'a T, ArgumentError> {
        Method::Mask.pick(self, items)
    }

    /// Shuffles in place. `permutation(items)` does this to a copy.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        shuffle_from_end(items, |count| Method::Mask.index(self, count));
    }
}

impl Words for RandomState {
    #[inline]
    fn next_u32(&mut self) -> u32 {
        self.state.next_u32()
    }

    /// The high half comes first.
    #[inline]
    fn next_u64(&mut self) -> u64 {
        u64::from(self.next_u32()) << 32 | u64::from(self.next_u32())
    }
}
