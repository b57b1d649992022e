//! The exponential distribution in integers, by the inverse of its cumulative distribution.

use samedice_core::Generator;

use super::curve::{Cubic, Place, rounded_product};
use super::knots;
use crate::limits::Limits;
use crate::{Distribution, ParameterError, bulk};

/// The knots count means in units of 2^-27.
const FRACTION_BITS: u32 = 27;

/// 22.88 of these fit an `i32`.
const MAX_MEAN: u32 = 90_000_000;
const MEAN: Limits = Limits::new(0.0, MAX_MEAN as f64, "from 0 to 9e7");

/// An exponential value, rounded to the nearest integer, without floats. Draws one `next_u32`.
///
/// It is the wait for an event that comes at random, and can be 0. It takes the mean wait, where
/// [`Exponential`](crate::Exponential) takes a rate.
///
/// A greater word never gives a smaller value. Before it is rounded, the value is within 8e-6 means
/// of the true quantile. The tail ends at 22.88 means.
///
/// ```
/// use samedice_dist::{Draw, IntExponential, Seed};
///
/// const PAUSE_MS: IntExponential = IntExponential::new_const(250);
/// let pause_ms: i32 = Seed::new(1).rng().draw(&PAUSE_MS);
/// assert!((0..=5718).contains(&pause_ms));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IntExponential {
    mean: u32,
}

row! {
    /// The exponential distribution, rounded to an integer and drawn without floats.
    IntExponential "int-exponential" {
        /// The mean.
        mean: u32 where MEAN,
    }
    new: Self::new(mean),
    gives: |it, &k| u64::try_from(k).is_ok_and(|k| k <= (u64::from(it.mean) * 2288).div_ceil(100)),
    draws: [(250), (90_000_000), (1), (0)],
    refuses: [(90_000_001)],
}

impl IntExponential {
    /// The distribution with this mean.
    ///
    /// # Errors
    /// If `mean` is above 90 million, near which the tail would leave the range of an `i32`.
    #[inline]
    pub const fn new(mean: u32) -> Result<Self, ParameterError> {
        if mean > MAX_MEAN { Err(const { MEAN.refusal("mean") }) } else { Ok(Self { mean }) }
    }

    /// [`new`](Self::new), for a `const` or a `static`.
    ///
    /// # Panics
    /// Where `new` gives an error. In a `const`, that stops the build. For outside data, use `new`.
    #[must_use]
    #[track_caller]
    pub const fn new_const(mean: u32) -> Self {
        match Self::new(mean) {
            Ok(exponential) => exponential,
            Err(_) => panic!("mean must be at most 9e7"),
        }
    }

    /// The mean, before the values are rounded.
    #[must_use]
    pub const fn mean(&self) -> u32 {
        self.mean
    }

    #[inline]
    pub(super) const fn scale(self) -> u32 {
        self.mean << (32 - FRACTION_BITS)
    }

    #[inline]
    pub(super) fn at(self, word: u32) -> i32 {
        rounded_product(means(!word), self.scale()).cast_signed()
    }
}

/// The wait that has `tail` words beyond it.
#[inline]
pub(super) fn means(tail: u32) -> u32 {
    let Place { octave, quarter, x } = Place::of(tail);
    cubic(octave, quarter).at(x)
}

/// Every octave has the same curve, ln 2 above that of the one before.
#[inline]
pub(super) const fn cubic(octave: u32, quarter: usize) -> Cubic {
    let [.., (ln_2, ..)] = knots::EXPONENTIAL;
    let mut cubic = Cubic::between(knots::EXPONENTIAL[quarter], knots::EXPONENTIAL[quarter + 1]);
    cubic.0[0] += octave * ln_2;
    cubic
}

impl Distribution for IntExponential {
    type Output = i32;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> i32 {
        self.at(rng.next_u32())
    }

    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [i32]) {
        bulk::fill_32(self, rng, out);
    }
}
