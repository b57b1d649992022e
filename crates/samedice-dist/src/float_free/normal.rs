//! The normal distribution in integers, by the inverse of its cumulative distribution.

use samedice_core::Generator;

use super::curve::{Cubic, Place, rounded_product};
use super::knots;
use crate::limits::Limits;
use crate::{Distribution, ParameterError, bulk};

/// The knots count standard deviations in units of 2^-29.
const FRACTION_BITS: u32 = 29;

const MAX_STD_DEV: u32 = 300_000_000;
const STD_DEV: Limits = Limits::new(0.0, MAX_STD_DEV as f64, "from 0 to 3e8");
const MEAN: Limits = Limits::new(i32::MIN as f64, i32::MAX as f64, "from -2^31 to 2^31 - 1");

/// A normal value, rounded to the nearest integer, without floats. Draws one `next_u32`.
///
/// A greater word never gives a smaller value, so a small change of a parameter changes each draw
/// only a little. Before it is rounded, the value is within 4e-6 standard deviations of the true
/// quantile. The tails end 6.34 standard deviations from the mean.
///
/// Rounding adds about 1/12 to the variance, so count in a unit that is small beside `std_dev`.
///
/// ```
/// use samedice_dist::{Draw, IntNormal, Seed};
///
/// const HEIGHT_MM: IntNormal = IntNormal::new_const(1700, 80);
/// let height_mm: i32 = Seed::new(1).rng().draw(&HEIGHT_MM);
/// assert!((1193..=2207).contains(&height_mm));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IntNormal {
    mean: i32,
    std_dev: u32,
}

row! {
    /// The normal distribution, rounded to an integer and drawn without floats.
    IntNormal "int-normal" {
        /// The mean.
        mean: i32 where MEAN,
        /// The standard deviation. The mean, plus or minus 6.34 of these, must fit 32 signed bits.
        std_dev: u32 where STD_DEV,
    }
    new: Self::new(mean, std_dev),
    gives: |it, k| u64::from(k.abs_diff(it.mean)) <= (u64::from(it.std_dev) * 634).div_ceil(100),
    draws: [(1700, 80), (0, 300_000_000), (-5, 0), (2_147_483_641, 1), (-2_147_483_642, 1)],
    refuses: [(0, 300_000_001), (2_147_483_642, 1), (-2_147_483_643, 1)],
}

impl IntNormal {
    /// The distribution with this mean and standard deviation.
    ///
    /// # Errors
    /// If `std_dev` is above 300 million, or a tail would leave the range of an `i32`.
    #[inline]
    pub const fn new(mean: i32, std_dev: u32) -> Result<Self, ParameterError> {
        if std_dev > MAX_STD_DEV {
            return Err(const { STD_DEV.refusal("std_dev") });
        }
        let normal = Self { mean, std_dev };
        let reach = rounded_product(const { deviations(0) }, normal.scale()).cast_signed();
        if mean.checked_add(reach).is_none() || mean.checked_sub(reach).is_none() {
            let allowed = "small enough that mean +/- 6.34 std_dev fits 32 signed bits";
            return Err(ParameterError::new("std_dev", allowed));
        }
        Ok(normal)
    }

    /// [`new`](Self::new), for a `const` or a `static`.
    ///
    /// # Panics
    /// Where `new` gives an error. In a `const`, that stops the build. For outside data, use `new`.
    #[must_use]
    #[track_caller]
    pub const fn new_const(mean: i32, std_dev: u32) -> Self {
        match Self::new(mean, std_dev) {
            Ok(normal) => normal,
            Err(_) => panic!("std_dev must be at most 3e8, and mean +/- 6.34 std_dev fit an i32"),
        }
    }

    /// The mean.
    #[must_use]
    pub const fn mean(&self) -> i32 {
        self.mean
    }

    /// The standard deviation, before the values are rounded.
    #[must_use]
    pub const fn std_dev(&self) -> u32 {
        self.std_dev
    }

    #[inline]
    pub(super) const fn scale(self) -> u32 {
        self.std_dev << (32 - FRACTION_BITS)
    }

    #[inline]
    pub(super) fn at(self, word: u32) -> i32 {
        // All ones in the upper half. A branch here would be mispredicted every other time.
        let side = word.cast_signed() >> 31;
        let distance = rounded_product(deviations(word ^ side.cast_unsigned()), self.scale());
        self.mean - ((distance.cast_signed() ^ side) - side)
    }
}

/// The distance from the mean that has `tail` words beyond it. `tail` is below 2^31.
#[inline]
pub(super) const fn deviations(tail: u32) -> u32 {
    let Place { octave, quarter, x } = Place::of(tail);
    cubic(octave, quarter).at(x)
}

/// The median starts octave 1.
#[inline]
pub(super) const fn cubic(octave: u32, quarter: usize) -> Cubic {
    let piece = 4 * (octave as usize - 1) + quarter;
    Cubic::between(knots::NORMAL[piece], knots::NORMAL[piece + 1])
}

impl Distribution for IntNormal {
    type Output = i32;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> i32 {
        self.at(rng.next_u32())
    }

    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [i32]) {
        bulk::fill_32(self, rng, out);
    }
}
