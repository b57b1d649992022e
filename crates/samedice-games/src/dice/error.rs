//! What the notation refuses.

use core::fmt;

use super::Dice;

/// Why a text is not [`Dice`], and where.
///
/// ```
/// let error = "2d6 + d1!".parse::<samedice_games::Dice>().unwrap_err();
/// assert_eq!(error.offset(), 6);
/// assert_eq!(error.to_string(), "at character 7: every face explodes");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiceError {
    pub(super) offset: usize,
    pub(super) character: usize,
    pub(super) problem: Problem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Problem {
    Expected { what: &'static str, found: Option<char> },
    TooLong,
    TooDeep,
    TooManyDice,
    TooLarge,
    NoSides,
    NoSuchFace,
    AllRerolled,
    AllExplode,
    BadKeep,
    Repeated,
    KeptSuccesses,
    BadDivisor,
}

impl DiceError {
    /// Where in the text the trouble starts, in bytes.
    #[must_use]
    pub const fn offset(&self) -> usize {
        self.offset
    }
}

impl fmt::Display for DiceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "at character {}: ", self.character + 1)?;
        match self.problem {
            Problem::Expected { what, found: None } => {
                write!(f, "expected {what}, but the text ends")
            }
            Problem::Expected { what, found: Some(it) } => write!(f, "expected {what}, not {it:?}"),
            Problem::TooLong => write!(f, "the limit is {} bytes", Dice::MAX_LENGTH),
            Problem::TooDeep => write!(f, "the limit is {} nested brackets", Dice::MAX_NESTING),
            Problem::TooManyDice => write!(f, "the limit is {} dice", Dice::MAX_DICE),
            Problem::TooLarge => f.write_str("this can be too large for a signed 64-bit number"),
            Problem::NoSides => f.write_str("a die must have at least one side"),
            Problem::NoSuchFace => f.write_str("the die has no such face"),
            Problem::AllRerolled => f.write_str("every face is rerolled"),
            Problem::AllExplode => f.write_str("every face explodes"),
            Problem::BadKeep => f.write_str("this must leave from one die to all of them"),
            Problem::Repeated => f.write_str("these dice already have a rule of this kind"),
            Problem::KeptSuccesses => {
                f.write_str("successes cannot be counted on dice that are kept, dropped or have !!")
            }
            Problem::BadDivisor => f.write_str("a divisor must always be above 0"),
        }
    }
}

impl core::error::Error for DiceError {}
