//! Why a call or a saved state was refused.

use core::fmt;

/// Why a call was refused. It drew nothing and changed nothing.
///
/// ```
/// use samedice_compat::{ArgumentError, tecs};
///
/// assert_eq!(tecs::Random::default().integer(5, 3), Err(ArgumentError::EmptyRange));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ArgumentError {
    /// A seed or a bound is NaN or infinite.
    NotFinite,
    /// A seed has a fraction.
    NotWhole,
    /// A bound is beyond 2^53 in magnitude.
    BoundTooLarge,
    /// There is no value between the bounds, or a count is below 1.
    EmptyRange,
    /// The bounds are further apart than the original allows.
    RangeTooWide,
    /// There is no item to pick, or no seed in a list.
    EmptyList,
    /// A sample is larger than what it is taken from.
    SampleTooLarge,
    /// A stream's name is empty.
    EmptyName,
    /// The seed is 0, which V8 takes to mean that there is none.
    ZeroSeed,
    /// It is not known how this variant of `Math.random` turns a seed into a state.
    UnknownSeeding,
    /// The name is not that of a variant of `Math.random`.
    UnknownVariant,
    /// A scale is negative, or -0.0.
    NegativeScale,
    /// A probability is negative or NaN, or their sum is not 1.
    BadProbabilities,
    /// The weights' sum is not positive and finite.
    BadTotalWeight,
    /// A range's step is 0.
    ZeroStep,
    /// More than 128 bits were asked for at once.
    TooManyBits,
    /// A list does not fit in memory.
    OutOfMemory,
}

impl fmt::Display for ArgumentError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotFinite => "the number must be finite",
            Self::NotWhole => "the seed must be a whole number",
            Self::BoundTooLarge => "the bounds must lie between -2^53 and 2^53",
            Self::EmptyRange => "the range is empty",
            Self::RangeTooWide => "the range is wider than the original allows",
            Self::EmptyList => "the list is empty",
            Self::SampleTooLarge => "the sample is larger than what it is taken from",
            Self::EmptyName => "a stream's name must not be empty",
            Self::ZeroSeed => "V8 takes seed 0 to mean no seed, so it has no sequence",
            Self::UnknownSeeding => "this variant's seeding is not known; start it from a state",
            Self::UnknownVariant => {
                "unknown variant; the known ones are sum52-intact, sum52, top52, top53, sum53, \
                 sum53-forward"
            }
            Self::NegativeScale => "the scale must not be negative",
            Self::BadProbabilities => "the probabilities must not be negative, and must sum to 1",
            Self::BadTotalWeight => "the sum of the weights must be positive and finite",
            Self::ZeroStep => "the step must not be 0",
            Self::TooManyBits => "at most 128 bits can be drawn at once",
            Self::OutOfMemory => "the list does not fit in memory",
        })
    }
}

impl core::error::Error for ArgumentError {}

/// Why a saved state was refused. Nothing was changed.
///
/// ```
/// use samedice_compat::{RestoreError, tecs};
///
/// assert_eq!(tecs::Random::from_state([0; 4]), Err(RestoreError::Stuck));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RestoreError {
    /// The generator would never leave this state, as when every word is zero.
    Stuck,
    /// The text is not hex digits in the original's layout.
    BadDigits,
    /// The state does not have four words.
    WrongWordCount {
        /// How many it has.
        found: usize,
    },
    /// A word needs more than 64 bits.
    WordTooLarge,
    /// More values are unread than a batch of `Math.random` holds.
    TooManyUnread,
    /// A PCG's increment is even.
    EvenIncrement,
    /// A Mersenne Twister's position is above 624.
    PositionTooLarge,
}

impl fmt::Display for RestoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stuck => f.write_str("the generator would be stuck in this state for ever"),
            Self::BadDigits => f.write_str("the state is not hex digits in the original's layout"),
            Self::WrongWordCount { found } => {
                write!(f, "the state must have 4 words, but has {found}")
            }
            Self::WordTooLarge => f.write_str("a word of the state needs more than 64 bits"),
            Self::TooManyUnread => f.write_str("more values are unread than a batch holds"),
            Self::EvenIncrement => f.write_str("the increment must be odd"),
            Self::PositionTooLarge => f.write_str("the position in the key must be at most 624"),
        }
    }
}

impl core::error::Error for RestoreError {}
