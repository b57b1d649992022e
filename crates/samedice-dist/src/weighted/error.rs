//! What a table of weights refuses.

use core::fmt;

/// Why a table's entries were refused. An index counts from 0, in the order they were given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WeightError {
    /// There are no entries.
    Empty,
    /// Every weight is zero.
    AllZero,
    /// A weight is NaN, infinite or negative.
    BadWeight {
        /// The first such entry.
        index: usize,
    },
    /// Two entries have the same name.
    DuplicateName {
        /// The first entry that repeats an earlier name.
        index: usize,
    },
    /// A weight is above 1e250, which is the most that a [`WeightTree`](crate::WeightTree) takes.
    TooHeavy {
        /// The first such entry.
        index: usize,
    },
    /// There is no entry to change.
    NoSuchIndex {
        /// The index that was given.
        index: usize,
    },
    /// There is not enough memory for the table.
    TooLarge,
}

impl fmt::Display for WeightError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("a table must have at least one entry"),
            Self::AllZero => f.write_str("at least one weight must be above 0"),
            Self::BadWeight { index } => {
                write!(f, "the weight at index {index} must be finite and at least 0")
            }
            Self::DuplicateName { index } => {
                write!(f, "the name at index {index} repeats an earlier one")
            }
            Self::TooHeavy { index } => {
                write!(f, "the weight at index {index} must be at most 1e250")
            }
            Self::NoSuchIndex { index } => write!(f, "there is no weight at index {index}"),
            Self::TooLarge => f.write_str("there is not enough memory for so many weights"),
        }
    }
}

impl core::error::Error for WeightError {}

/// The heaviest weight, if the weights are fit for a table.
pub(super) fn check_weights(weights: impl Iterator<Item = f64>) -> Result<f64, WeightError> {
    let mut heaviest = None;
    for (index, weight) in weights.enumerate() {
        if !(0.0..=f64::MAX).contains(&weight) {
            return Err(WeightError::BadWeight { index });
        }
        let most = heaviest.unwrap_or(0.0);
        heaviest = Some(if weight > most { weight } else { most });
    }
    match heaviest {
        None => Err(WeightError::Empty),
        Some(0.0) => Err(WeightError::AllZero),
        Some(heaviest) => Ok(heaviest),
    }
}
