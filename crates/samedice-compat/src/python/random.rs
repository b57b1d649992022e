//! The generator, and the calls that need no allocator.

use core::f64::consts::TAU;

use samedice_dist::math::sqrt;

use crate::integer::words_of;
use crate::nearest::{ln, sin_cos};
use crate::number::{fix_nan, interpolate};
use crate::shuffle::shuffle_from_end;
use crate::{ArgumentError, Integer, MersenneState, RestoreError};

/// `random.Random`, and so the module's own functions after `random.seed`.
///
/// ```
/// use samedice_compat::python::Random;
///
/// let mut random = Random::new(42);
/// assert_eq!(random.random(), 0.6394267984578837);
/// assert_eq!(random.randint(1, 100)?, 4);
/// # Ok::<(), samedice_compat::ArgumentError>(())
/// ```
///
/// Its serde form has the fields of a [`MersenneState`], with `gauss` as the hex digits of its bits.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Random {
    #[cfg_attr(feature = "serde", serde(with = "crate::mersenne::stored"))]
    state: MersenneState,
}

impl Random {
    /// `Random(seed)` for an integer. Python ignores its sign, so pass its `unsigned_abs`. For a
    /// seed of any other kind, bring the [state](Self::from_state) over.
    #[doc(alias = "seed")]
    #[must_use]
    pub fn new(seed: u128) -> Self {
        let mut random = Self { state: MersenneState::UNSEEDED };
        random.state.seed_with_words(words_of(seed));
        random
    }

    /// Resumes from what the original's `getstate` gives.
    ///
    /// # Errors
    /// If `pos` is above 624, or the key would give only zeros.
    #[doc(alias = "setstate")]
    pub fn from_state(state: MersenneState) -> Result<Self, RestoreError> {
        state.check()?;
        Ok(Self { state })
    }

    /// The original goes on from here after `setstate((3, (*key, pos), gauss))`.
    #[doc(alias = "getstate")]
    #[must_use]
    pub fn state(&self) -> &MersenneState {
        &self.state
    }

    /// A float in [0, 1).
    #[inline]
    pub fn random(&mut self) -> f64 {
        self.state.next_unit()
    }

    /// An integer of this many bits. A longer one is made from its low end: 128 bits at a time,
    /// and then the rest.
    ///
    /// # Errors
    /// If `bits` is above 128.
    pub fn getrandbits(&mut self, bits: u32) -> Result<u128, ArgumentError> {
        if bits > u128::BITS { Err(ArgumentError::TooManyBits) } else { Ok(self.bits(bits)) }
    }

    /// An integer from `start` up to, but not including, `stop`.
    ///
    /// # Errors
    /// If there is none.
    #[inline]
    pub fn randrange<T: Integer>(&mut self, start: T, stop: T) -> Result<T, ArgumentError> {
        self.one_of_steps(start, stop.widen() - start.widen(), 1)
    }

    /// `randrange(start, stop, step)`.
    ///
    /// # Errors
    /// If `step` is 0, or leads away from `stop`, or `start` is `stop`.
    pub fn randrange_step<T: Integer>(
        &mut self,
        start: T,
        stop: T,
        step: i64,
    ) -> Result<T, ArgumentError> {
        let step = i128::from(step);
        let reach = stop.widen() - start.widen() + step - step.signum();
        self.one_of_steps(start, reach.checked_div(step).ok_or(ArgumentError::ZeroStep)?, step)
    }

    /// An integer from `min` to `max` inclusive.
    ///
    /// # Errors
    /// If `min` is above `max`.
    #[inline]
    pub fn randint<T: Integer>(&mut self, min: T, max: T) -> Result<T, ArgumentError> {
        self.one_of_steps(min, max.widen() - min.widen() + 1, 1)
    }

    /// A float from `a` towards `b`. Nothing is checked, and rounding can give `b` itself.
    #[inline]
    pub fn uniform(&mut self, a: f64, b: f64) -> f64 {
        interpolate(a, b, self.random())
    }

    /// A normal value, by Box and Muller's method. In the original it takes its bits from the
    /// platform's logarithm, sine and cosine, so now and then the last ones differ from ours.
    pub fn gauss(&mut self, mu: f64, sigma: f64) -> f64 {
        let standard = self.state.gauss.take().unwrap_or_else(|| {
            let (sin, cos) = sin_cos(self.random() * TAU);
            let radius = sqrt(-2.0 * ln(1.0 - self.random()));
            self.state.gauss = Some(sin * radius);
            cos * radius
        });
        fix_nan(mu + standard * sigma)
    }

    /// One of the items.
    ///
    /// # Errors
    /// If there are none.
    pub fn choice<'a, T>(&mut self, items: &'a [T]) -> Result<&'a T, ArgumentError> {
        if items.is_empty() {
            Err(ArgumentError::EmptyList)
        } else {
            Ok(&items[self.index(items.len())])
        }
    }

    /// Shuffles in place.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        shuffle_from_end(items, |count| self.index(count));
    }

    #[inline]
    fn one_of_steps<T: Integer>(
        &mut self,
        start: T,
        count: i128,
        step: i128,
    ) -> Result<T, ArgumentError> {
        if count <= 0 {
            return Err(ArgumentError::EmptyRange);
        }
        Ok(T::narrow(start.widen() + step * self.below(count.cast_unsigned()).cast_signed()))
    }

    #[inline]
    pub(super) fn index(&mut self, count: usize) -> usize {
        self.below(count as u128) as usize
    }

    /// It takes as many bits as `count` has, so a power of two rejects half of its draws.
    #[inline]
    fn below(&mut self, count: u128) -> u128 {
        loop {
            let value = self.bits(count.ilog2() + 1);
            if value < count {
                return value;
            }
        }
    }

    /// Whole words from the low end up, and the top bits of one more.
    #[inline]
    fn bits(&mut self, count: u32) -> u128 {
        (0..count).step_by(32).fold(0, |low, place| {
            let word = self.state.next_u32() >> (place + 32).saturating_sub(count);
            low | u128::from(word) << place
        })
    }
}
