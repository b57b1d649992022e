//! Roblox's `Random` data type.

use core::f32::consts::TAU;

use samedice_core::generators::Pcg32;
use samedice_dist::math::{cos, sin, sqrt};

use super::pcg::{Pcg, cast_to_i64};
use crate::number::fix_nan;
use crate::shuffle::shuffle_from_end;

/// An object made by Roblox's `Random.new`. `Clone` is its `Clone`.
///
/// ```
/// use samedice_compat::roblox::Random;
///
/// let mut random = Random::new(42.0);
/// assert_eq!(random.next_integer(1, 6), 4);
///
/// let mut deck = ["ace", "king", "queen"];
/// random.shuffle(&mut deck);
/// ```
///
/// Its serde form is its state, as 16 hex digits or 8 bytes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Random {
    pcg: Pcg,
}

impl Random {
    /// Truncates the seed. From 2^53 up in magnitude it counts as 0, and NaN counts as -2^63.
    #[must_use]
    pub fn new(seed: f64) -> Self {
        let is_too_large = seed.abs() >= (1u64 << 53) as f64;
        Self { pcg: Pcg::seeded(if is_too_large { 0 } else { cast_to_i64(seed) }) }
    }

    /// `Random.new()`: seeds from the clock, so no two runs agree. Save the state to repeat one.
    ///
    /// # Panics
    /// Where std has no clock, as on `wasm32-unknown-unknown`.
    #[cfg(feature = "std")]
    #[must_use]
    pub fn from_clock() -> Self {
        Self::new(crate::clock::number())
    }

    /// Resumes from a [`state`](Self::state). Every word is a valid one.
    #[must_use]
    pub fn from_state(state: u64) -> Self {
        Self { pcg: Pcg::from_state(state) }
    }

    /// The whole state. A Roblox script can neither read nor set it.
    #[must_use]
    pub fn state(&self) -> u64 {
        self.pcg.state()
    }

    /// The generator inside. Samedice's own draws give other numbers from it than these methods.
    #[must_use]
    pub fn generator(&self) -> &Pcg32 {
        &self.pcg.0
    }

    /// A float in [0, 1], from two words. It is 1 once in 2^54 draws.
    #[doc(alias = "NextNumber")]
    #[inline]
    pub fn next_number(&mut self) -> f64 {
        self.pcg.unit()
    }

    /// A float between two bounds, given in either order. It takes two words.
    #[doc(alias = "NextNumber")]
    #[inline]
    pub fn next_number_between(&mut self, min: f64, max: f64) -> f64 {
        let (min, max) = if min > max { (max, min) } else { (min, max) };
        let unit = self.pcg.unit();
        fix_nan(min * (1.0 - unit) + max * unit)
    }

    /// An integer between two inclusive bounds, given in either order. It takes one word, or two
    /// from 2^32 - 1 values up. Beyond 2^53, the bounds and the result are rounded to doubles, as
    /// they are in Luau.
    ///
    /// **Warning:** nothing is rejected, so a range of billions is noticeably biased.
    /// `samedice::Draw::int` is not.
    #[doc(alias = "NextInteger")]
    #[inline]
    pub fn next_integer(&mut self, min: i64, max: i64) -> i64 {
        let (a, b) = (round_to_double(min), round_to_double(max));
        round_to_double(a.min(b).wrapping_add_unsigned(self.offset_up_to(a.abs_diff(b))))
    }

    /// [`next_integer`](Self::next_integer) for any Luau numbers. Each is truncated, and counts as
    /// -2^63 if it is NaN or does not fit an `i64`.
    #[doc(alias = "NextInteger")]
    pub fn next_integer_f64(&mut self, min: f64, max: f64) -> i64 {
        self.next_integer(cast_to_i64(min), cast_to_i64(max))
    }

    /// Shuffles in place, with one draw for each item after the first.
    #[doc(alias = "Shuffle")]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        shuffle_from_end(items, |count| self.index_below(count));
    }

    /// A point on the unit sphere, as x, y and z. It takes two words.
    ///
    /// Roblox may get another last bit of x and y from its platform's sine and cosine.
    #[doc(alias = "NextUnitVector")]
    pub fn next_unit_vector(&mut self) -> [f32; 3] {
        let mut unit = || self.pcg.0.next_u32() as f32 / (1u64 << 32) as f32;
        let angle = f64::from(TAU * unit());
        let z = 2.0 * unit() - 1.0;
        let radius = sqrt((1.0 - z * z).into()) as f32;
        [radius * cos(angle) as f32, radius * sin(angle) as f32, z]
    }

    /// `NextInteger(1, count) - 1`, for a `count` of at least 1.
    pub(crate) fn index_below(&mut self, count: usize) -> usize {
        self.offset_up_to(count as u64 - 1) as usize
    }

    #[inline]
    fn offset_up_to(&mut self, last: u64) -> u64 {
        if last < u64::from(u32::MAX - 1) {
            return self.pcg.below(last as u32 + 1).into();
        }
        let count = u128::from(last) + 1;
        let (count_high, count_low) = ((count >> 32) as u64, u64::from(count as u32));
        let low = u64::from(self.pcg.0.next_u32());
        let high = u64::from(self.pcg.0.next_u32());
        // The carries of a full 128-bit product are dropped, as Roblox drops them.
        count_high * high + ((count_high * low) >> 32) + ((count_low * high) >> 32)
    }
}

#[inline]
fn round_to_double(integer: i64) -> i64 {
    integer as f64 as i64
}
