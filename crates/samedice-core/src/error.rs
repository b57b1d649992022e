//! Why a state was refused.

use core::fmt;

use crate::GeneratorKind;

/// Why a generator's state, or its text or bytes, was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StateError {
    /// Every word is zero, so the generator would give zeros for ever.
    AllZero,
    /// A PCG increment is even, which would shorten the period.
    EvenIncrement,
    /// The name is not one of our generators' names.
    UnknownGenerator,
    /// The text belongs to another generator.
    WrongGenerator {
        /// The generator that was asked for.
        expected: GeneratorKind,
        /// The generator that the text names.
        found: GeneratorKind,
    },
    /// The name is not followed by `:` and the right number of hex digits.
    BadDigits {
        /// How many digits the state has.
        expected: usize,
    },
    /// There are too few or too many bytes.
    WrongLength {
        /// How many bytes the state has.
        expected: usize,
        /// How many were given.
        found: usize,
    },
    /// A Philox state's place in its block is above 3.
    PlaceOutsideBlock,
}

impl fmt::Display for StateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AllZero => f.write_str("the state is all zero, which would give zeros for ever"),
            Self::EvenIncrement => f.write_str("the increment of a PCG state must be odd"),
            Self::PlaceOutsideBlock => {
                f.write_str("the last word of a Philox state must be from 0 to 3")
            }
            Self::UnknownGenerator => {
                f.write_str("unknown generator; the known ones are")?;
                let mut separator = " ";
                GeneratorKind::ALL.iter().try_for_each(|kind| {
                    write!(f, "{}{kind}", core::mem::replace(&mut separator, ", "))
                })
            }
            Self::WrongGenerator { expected, found } => {
                write!(f, "the state belongs to {found}, not to {expected}")
            }
            Self::BadDigits { expected } => {
                write!(f, "the generator's name must be followed by ':' and {expected} hex digits")
            }
            Self::WrongLength { expected, found } => {
                write!(f, "the state must have {expected} bytes, but has {found}")
            }
        }
    }
}

impl core::error::Error for StateError {}
