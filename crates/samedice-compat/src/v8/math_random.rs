//! V8's cache: it makes a batch of values, and hands them out last first.

use samedice_core::generators::Xorshift128Plus;

use super::Variant;
use crate::{ArgumentError, RestoreError};

/// The state behind one JavaScript context's `Math.random`.
///
/// ```
/// use samedice_compat::v8::{MathRandom, Variant};
///
/// let mut math = MathRandom::new(Variant::Sum53, 42)?;
/// assert_eq!(math.random(), 0.6159659788862542);
///
/// let mut resumed = MathRandom::from_state(math.variant(), math.state(), math.unread())?;
/// assert_eq!(resumed.random(), math.random());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Its serde form has the fields `variant`, `state` (two words of 16 hex digits or 8 bytes) and
/// `unread`.
#[doc(alias = "Math.random")]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MathRandom {
    variant: Variant,
    /// At the end of the current batch.
    generator: Xorshift128Plus,
    /// The state that gives the next unread value. Walking it backwards takes the place of a cache.
    cursor: [u64; 2],
    unread: u8,
}

impl MathRandom {
    /// The start of a script under `--random-seed=seed`. Each context and worker starts there anew.
    ///
    /// # Errors
    /// If the seed is 0, under which every run of V8 differs, or the variant is
    /// [`Sum52Intact`](Variant::Sum52Intact).
    #[doc(alias = "random-seed")]
    pub fn new(variant: Variant, seed: i32) -> Result<Self, ArgumentError> {
        Ok(Self::between_batches(variant, variant.first_state(seed)?))
    }

    /// Resumes from a [`state`](Self::state) and a count of [`unread`](Self::unread) values.
    ///
    /// # Errors
    /// If both words are zero, or `unread` is more than a batch.
    pub fn from_state(variant: Variant, state: [u64; 2], unread: u8) -> Result<Self, RestoreError> {
        let generator = Xorshift128Plus::from_state(state).or(Err(RestoreError::Stuck))?;
        let read = variant.batch_len().checked_sub(unread).ok_or(RestoreError::TooManyUnread)?;
        if unread == 0 {
            return Ok(Self::between_batches(variant, state));
        }
        let cursor = (0..read).fold(state, |state, _| step_back(state));
        Ok(Self { variant, generator, cursor, unread })
    }

    fn between_batches(variant: Variant, state: [u64; 2]) -> Self {
        let generator = Xorshift128Plus::from_state(state).expect("the state is not all zero");
        Self { variant, generator, cursor: state, unread: 0 }
    }

    /// The variant that it was made with.
    #[must_use]
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The generator's two words after the steps of the latest batch.
    ///
    /// Where [`Sum52`](Variant::Sum52) loses a word, that shows here only once the batch is used up,
    /// as the unread values are worked out from it.
    #[must_use]
    pub fn state(&self) -> [u64; 2] {
        self.generator.state()
    }

    /// How many values of the latest batch are still to come.
    #[must_use]
    pub fn unread(&self) -> u8 {
        self.unread
    }

    /// The generator inside, at [`state`](Self::state). It knows nothing of the unread values.
    #[must_use]
    pub fn generator(&self) -> &Xorshift128Plus {
        &self.generator
    }

    /// `Math.random()`: a float in [0, 1).
    #[inline]
    pub fn random(&mut self) -> f64 {
        if self.unread == 0 {
            self.start_batch();
        }
        let value = self.variant.value(self.cursor);
        self.cursor = step_back(self.cursor);
        self.unread -= 1;
        if self.unread == 0 {
            self.end_batch();
        }
        value
    }

    fn start_batch(&mut self) {
        self.unread = self.variant.batch_len();
        for _ in 0..self.unread {
            self.generator.next_u64();
        }
        self.cursor = self.state();
    }

    fn end_batch(&mut self) {
        let state = self.state().map(|word| self.variant.carried_over(word));
        *self = Self::between_batches(self.variant, state);
    }
}

/// The inverse of xorshift128+'s step. A shift and xor is undone by repeating it at doubling widths.
#[inline]
fn step_back([a, b]: [u64; 2]) -> [u64; 2] {
    let mut word = b ^ a ^ a >> 26;
    word ^= word >> 17;
    word ^= word >> 34;
    word ^= word << 23;
    word ^= word << 46;
    [word, a]
}

#[cfg(feature = "serde")]
mod form {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    use super::{MathRandom, Variant};
    use crate::encoding::Word;

    #[derive(Serialize, Deserialize)]
    #[serde(rename = "MathRandom", deny_unknown_fields)]
    struct Saved {
        variant: Variant,
        state: [Word; 2],
        unread: u8,
    }

    impl Serialize for MathRandom {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            Saved { variant: self.variant, state: self.state().map(Word), unread: self.unread }
                .serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for MathRandom {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let Saved { variant, state, unread } = Saved::deserialize(deserializer)?;
            Self::from_state(variant, state.map(|word| word.0), unread).map_err(de::Error::custom)
        }
    }
}
