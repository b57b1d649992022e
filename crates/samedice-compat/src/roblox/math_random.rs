//! Luau's `math.random` and `math.randomseed`.

use samedice_core::generators::Pcg32;

use super::pcg::{Pcg, cast_to_i32};
use crate::ArgumentError;

/// The state behind one Luau VM's `math.random`, in Roblox or elsewhere.
///
/// ```
/// use samedice_compat::roblox::MathRandom;
///
/// let mut math = MathRandom::new(42.0); // math.randomseed(42)
/// assert_eq!(math.random_up_to(6)?, 4); // math.random(6)
/// # Ok::<(), samedice_compat::ArgumentError>(())
/// ```
///
/// Its serde form is its state, as 16 hex digits or 8 bytes.
#[doc(alias = "math.random")]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct MathRandom {
    pcg: Pcg,
}

impl MathRandom {
    /// The state after `math.randomseed(seed)`, which truncates the seed to an `i32`.
    ///
    /// **Warning:** every seed that does not fit, such as any millisecond timestamp, counts as
    /// -2^31. `samedice::Seed::new` uses all 64 bits.
    #[doc(alias = "randomseed")]
    #[must_use]
    pub fn new(seed: f64) -> Self {
        Self { pcg: Pcg::seeded(cast_to_i32(seed).into()) }
    }

    /// Starts again as [`new`](Self::new) does.
    #[doc(alias = "randomseed")]
    pub fn reseed(&mut self, seed: f64) {
        *self = Self::new(seed);
    }

    /// Resumes from a [`state`](Self::state). Every word is a valid one.
    #[must_use]
    pub fn from_state(state: u64) -> Self {
        Self { pcg: Pcg::from_state(state) }
    }

    /// The whole state. A Luau script can neither read nor set it.
    #[must_use]
    pub fn state(&self) -> u64 {
        self.pcg.state()
    }

    /// The generator inside. Samedice's own draws give other numbers from it than these methods.
    #[must_use]
    pub fn generator(&self) -> &Pcg32 {
        &self.pcg.0
    }

    /// `math.random()`: a float in [0, 1], from two words. It is 1 once in 2^54 draws.
    #[inline]
    pub fn random(&mut self) -> f64 {
        self.pcg.unit()
    }

    /// `math.random(max)`: an integer from 1 to `max` inclusive.
    ///
    /// # Errors
    /// If `max` is below 1.
    #[inline]
    pub fn random_up_to(&mut self, max: i32) -> Result<i32, ArgumentError> {
        self.random_between(1, max)
    }

    /// `math.random(min, max)`: an integer from `min` to `max` inclusive, from one word.
    ///
    /// **Warning:** it is biased by up to the number of values over 2^32. `samedice::Draw::int` is
    /// not.
    ///
    /// # Errors
    /// If `min` is above `max`, or the range is the whole of `i32`.
    #[inline]
    pub fn random_between(&mut self, min: i32, max: i32) -> Result<i32, ArgumentError> {
        if min > max {
            return Err(ArgumentError::EmptyRange);
        }
        let count = max.abs_diff(min).checked_add(1).ok_or(ArgumentError::RangeTooWide)?;
        Ok(min.wrapping_add_unsigned(self.pcg.below(count)))
    }

    /// [`random_between`](Self::random_between) for any Luau numbers. Each is truncated, and counts
    /// as -2^31 if it is NaN or does not fit an `i32`.
    ///
    /// # Errors
    /// As `random_between`, after that conversion.
    pub fn random_between_f64(&mut self, min: f64, max: f64) -> Result<i32, ArgumentError> {
        self.random_between(cast_to_i32(min), cast_to_i32(max))
    }
}
