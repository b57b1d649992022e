//! The `Random` global that one Luau-scripted engine builds on xoshiro128\*\*.
//!
//! Roblox's `Random` and Luau's own `math.random` are other generators; see [`roblox`](crate::roblox).
//!
//! The only outputs of the original that we know are the state and the first float of seed 42, and
//! both match. **The ranged draws are our reading of its documentation, and are not confirmed.**

use core::fmt;
use core::str::FromStr;

use samedice_core::__private::parse_hex;
use samedice_core::generators::Xoshiro128StarStar;
use samedice_seed::classic::fmix32_expand;

use crate::number::{interpolate, unit_from_53_bits};
use crate::{ArgumentError, RestoreError};

/// A double holds every integer up to this.
const LARGEST_EXACT: u64 = 1 << 53;

/// An object made by `Random.new`. It displays and parses as the original's 32-digit state.
///
/// ```
/// use samedice_compat::luau::Random;
///
/// let mut random = Random::new(42.0)?;
/// assert_eq!(random.to_string(), "92ca2f0eaa64209e59489e0d87b32caf");
/// assert_eq!(random.next_number(), 0.8002608102920379);
///
/// let mut resumed = Random::from_state(&random.to_string())?;
/// assert_eq!(resumed.next_integer(1, 6)?, random.next_integer(1, 6)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Its serde form is that text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Random {
    generator: Xoshiro128StarStar,
}

impl Random {
    /// Seeds from every bit of the number, so 1.5 is not 1. -0 counts as 0.
    ///
    /// **Warning:** large seeds that are close together share their first word. About a million
    /// consecutive millisecond timestamps roll the same first die. `samedice::Seed::new` has no
    /// such pattern.
    ///
    /// # Errors
    /// If the seed is NaN or infinite.
    pub fn new(seed: f64) -> Result<Self, ArgumentError> {
        let state = fmix32_expand(seed).ok_or(ArgumentError::NotFinite)?;
        Ok(Xoshiro128StarStar::from_state(state).expect("no seed expands to zeros").into())
    }

    /// `Random.new()`: seeds from the clock, so no two runs agree. Save the state to repeat one.
    ///
    /// # Panics
    /// Where std has no clock, as on `wasm32-unknown-unknown`.
    #[cfg(feature = "std")]
    #[must_use]
    pub fn from_clock() -> Self {
        Self::new(crate::clock::number()).expect("the clock's number is finite")
    }

    /// Resumes from the text that the original's `state()` gives.
    ///
    /// # Errors
    /// Unless the text is 32 hex digits, in either case, that are not all zero.
    #[doc(alias = "fromState")]
    pub fn from_state(state: &str) -> Result<Self, RestoreError> {
        let mut bytes = [0; 16];
        parse_hex(state, &mut bytes).ok_or(RestoreError::BadDigits)?;
        let words = core::array::from_fn(|index| u32::from_be_bytes(bytes.as_chunks().0[index]));
        Xoshiro128StarStar::from_state(words).map(Self::from).or(Err(RestoreError::Stuck))
    }

    /// The 32 hex digits that the original's `fromState` takes. Without alloc, use `Display`.
    #[cfg(feature = "alloc")]
    #[must_use]
    pub fn state(&self) -> alloc::string::String {
        alloc::string::ToString::to_string(self)
    }

    /// The generator inside. Samedice's own draws give other numbers from it than these methods.
    #[must_use]
    pub fn generator(&self) -> &Xoshiro128StarStar {
        &self.generator
    }

    /// A float in [0, 1), from two words.
    #[doc(alias = "nextNumber")]
    #[inline]
    pub fn next_number(&mut self) -> f64 {
        unit_from_53_bits(self.next_53_bits())
    }

    /// A float in [`min`, `max`), or `min` if the two are equal. It takes two words.
    ///
    /// The formula is our reading, and is not confirmed.
    ///
    /// # Errors
    /// If a bound is not finite, `min` is above `max`, or their difference overflows.
    #[doc(alias = "nextNumber")]
    pub fn next_number_between(&mut self, min: f64, max: f64) -> Result<f64, ArgumentError> {
        if !min.is_finite() || !max.is_finite() {
            return Err(ArgumentError::NotFinite);
        }
        if min > max {
            return Err(ArgumentError::EmptyRange);
        }
        if !(max - min).is_finite() {
            return Err(ArgumentError::RangeTooWide);
        }
        let number = interpolate(min, max, self.next_number());
        Ok(match number {
            _ if min == max => min,
            _ if number >= max => max.next_down(),
            _ => number,
        })
    }

    /// An integer from `min` to `max` inclusive, without bias. Each attempt takes one word, or two
    /// where there are more than 2^32 values.
    ///
    /// How an attempt becomes a value is our reading, and is not confirmed.
    ///
    /// # Errors
    /// If a bound is beyond 2^53 in magnitude, `min` is above `max`, or there are more than 2^53
    /// values.
    #[doc(alias = "nextInteger")]
    pub fn next_integer(&mut self, min: i64, max: i64) -> Result<i64, ArgumentError> {
        if min.unsigned_abs().max(max.unsigned_abs()) > LARGEST_EXACT {
            return Err(ArgumentError::BoundTooLarge);
        }
        if min > max {
            return Err(ArgumentError::EmptyRange);
        }
        let count = max.abs_diff(min) + 1;
        if count > LARGEST_EXACT {
            return Err(ArgumentError::RangeTooWide);
        }
        let is_wide = count > 1 << 32;
        let outcomes = if is_wide { LARGEST_EXACT } else { 1 << 32 };
        let accepted = outcomes - outcomes % count;
        loop {
            let draw = if is_wide { self.next_53_bits() } else { self.generator.next_u32().into() };
            if draw < accepted {
                return Ok(min + (draw % count) as i64);
            }
        }
    }

    #[inline]
    fn next_53_bits(&mut self) -> u64 {
        let high = u64::from(self.generator.next_u32() >> 5);
        high << 26 | u64::from(self.generator.next_u32() >> 6)
    }
}

impl From<Xoshiro128StarStar> for Random {
    fn from(generator: Xoshiro128StarStar) -> Self {
        Self { generator }
    }
}

impl fmt::Display for Random {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.generator.state().iter().try_for_each(|word| write!(f, "{word:08x}"))
    }
}

impl FromStr for Random {
    type Err = RestoreError;

    fn from_str(state: &str) -> Result<Self, Self::Err> {
        Self::from_state(state)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Random {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Random {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::encoding::deserialize_text(deserializer, "a state of 32 hex digits")
    }
}
