//! One tecs generator.

use samedice_core::generators::Xoshiro128StarStar;

use super::DEFAULT_SEED;
use super::words::{mix, to_word};
use crate::number::{fix_nan, interpolate, scale_down};
use crate::shuffle::shuffle_from_end;
use crate::{ArgumentError, RestoreError};

/// What `newRandom` makes, and what a world's streams are. `Default` is `newRandom()`.
///
/// ```
/// use samedice_compat::tecs::Random;
///
/// let mut random = Random::new(12345.0);
/// assert_eq!(random.integer(1, 100)?, 26);
///
/// let mut resumed = Random::from_state(random.state())?;
/// assert_eq!(resumed.next_float(), random.next_float());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Its serde form is the four words of its [`state`](Self::state).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Random {
    generator: Xoshiro128StarStar,
}

impl Random {
    /// Starts from a seed, of which 32 bits count.
    #[doc(alias = "newRandom")]
    #[must_use]
    pub fn new(seed: f64) -> Self {
        Self::from_seed_word(to_word(seed))
    }

    pub(super) fn from_seed_word(seed: u32) -> Self {
        let state = [1, 2, 3, 4].map(|i: u32| mix(seed.wrapping_add(i.wrapping_mul(0x9E37_79B9))));
        Xoshiro128StarStar::from_state(state).expect("at most one word mixes to zero").into()
    }

    /// Starts again as [`new`](Self::new) does.
    pub fn reseed(&mut self, seed: f64) {
        *self = Self::new(seed);
    }

    /// Resumes from the words that the original's `state` gives.
    ///
    /// # Errors
    /// If all four are zero.
    pub fn from_state(state: [i32; 4]) -> Result<Self, RestoreError> {
        let generator = Xoshiro128StarStar::from_state(state.map(i32::cast_unsigned));
        generator.map(Self::from).or(Err(RestoreError::Stuck))
    }

    /// [`from_state`](Self::from_state) for any list of Lua numbers, signed or unsigned.
    ///
    /// # Errors
    /// Unless there are four, and one of them is not zero as a word.
    pub fn from_state_f64(state: &[f64]) -> Result<Self, RestoreError> {
        let found = state.len();
        let state: [f64; 4] = state.try_into().or(Err(RestoreError::WrongWordCount { found }))?;
        Self::from_state(state.map(|number| to_word(number).cast_signed()))
    }

    /// Replaces the state.
    ///
    /// # Errors
    /// If all four words are zero.
    #[doc(alias = "setState")]
    pub fn set_state(&mut self, state: [i32; 4]) -> Result<(), RestoreError> {
        *self = Self::from_state(state)?;
        Ok(())
    }

    /// The whole state, signed as the original shows it. It draws nothing.
    #[must_use]
    pub fn state(&self) -> [i32; 4] {
        self.generator.state().map(u32::cast_signed)
    }

    /// The generator inside. Samedice's own draws give other numbers from it than these methods.
    #[must_use]
    pub fn generator(&self) -> &Xoshiro128StarStar {
        &self.generator
    }

    /// A float in [0, 1) with 32 bits, from one word.
    #[doc(alias = "next")]
    #[inline]
    pub fn next_float(&mut self) -> f64 {
        f64::from(self.generator.next_u32()) / (1u64 << 32) as f64
    }

    /// A float from `min` towards `max`, from one word. Nothing is checked, and rounding can give
    /// `max` itself.
    #[inline]
    pub fn range(&mut self, min: f64, max: f64) -> f64 {
        interpolate(min, max, self.next_float())
    }

    /// An integer from `min` to `max` inclusive, from one word.
    ///
    /// **Warning:** it is biased by about the number of values over 2^32, and never reaches more
    /// than 2^32 of them. `samedice::Draw::int` is even over any range.
    ///
    /// # Errors
    /// If `min` is above `max`.
    #[inline]
    pub fn integer(&mut self, min: i64, max: i64) -> Result<i64, ArgumentError> {
        Ok(self.integer_f64(min as f64, max as f64)? as i64)
    }

    /// `integer(max)`: an [`integer`](Self::integer) from 1 to `max` inclusive.
    ///
    /// # Errors
    /// If `max` is below 1.
    #[inline]
    pub fn integer_up_to(&mut self, max: i64) -> Result<i64, ArgumentError> {
        self.integer(1, max)
    }

    /// [`integer`](Self::integer) for any Lua numbers: `min` plus a whole number.
    ///
    /// # Errors
    /// If `min` is above `max`.
    #[inline]
    pub fn integer_f64(&mut self, min: f64, max: f64) -> Result<f64, ArgumentError> {
        if min > max {
            return Err(ArgumentError::EmptyRange);
        }
        Ok(fix_nan(min + scale_down(self.next_float(), max - min + 1.0)))
    }

    /// Shuffles in place, with one word for each item after the first.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        shuffle_from_end(items, |count| scale_down(self.next_float(), count as f64) as usize);
    }
}

impl Default for Random {
    fn default() -> Self {
        Self::new(DEFAULT_SEED)
    }
}

impl From<Xoshiro128StarStar> for Random {
    fn from(generator: Xoshiro128StarStar) -> Self {
        Self { generator }
    }
}

#[cfg(feature = "serde")]
mod form {
    use core::fmt;

    use serde::de::{Error, IgnoredAny, SeqAccess, Visitor};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Random, RestoreError};

    impl Serialize for Random {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            self.state().serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Random {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            if deserializer.is_human_readable() {
                // We write a tuple, which RON does not take for a list.
                deserializer.deserialize_any(LuaNumbers)
            } else {
                Self::from_state(<[i32; 4]>::deserialize(deserializer)?).map_err(Error::custom)
            }
        }
    }

    /// Text may come from Lua, and spell its words in any way that `setState` takes.
    struct LuaNumbers;

    impl<'de> Visitor<'de> for LuaNumbers {
        type Value = Random;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list of 4 state words")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Random, A::Error> {
            let wrong_count = |found| Error::custom(RestoreError::WrongWordCount { found });
            let mut state = [0.0; 4];
            for (found, number) in state.iter_mut().enumerate() {
                *number = list.next_element()?.ok_or_else(|| wrong_count(found))?;
            }
            let mut found = state.len();
            while list.next_element::<IgnoredAny>()?.is_some() {
                found += 1;
            }
            if found > state.len() {
                return Err(wrong_count(found));
            }
            Random::from_state_f64(&state).map_err(Error::custom)
        }
    }
}
