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
    place: Place,
    pub(super) problem: Problem,
}

pub(super) type Result<T> = core::result::Result<T, DiceError>;

/// A place in an expression, in bytes and in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    offset: u16,
    character: u16,
}

impl Place {
    /// `offset` is at most [`Dice::MAX_LENGTH`].
    pub(super) fn of(text: &str, offset: usize) -> Self {
        Self { offset: offset as u16, character: text[..offset].chars().count() as u16 }
    }

    pub(super) const fn offset(self) -> usize {
        self.offset as usize
    }

    pub(super) const fn error(self, problem: Problem) -> DiceError {
        DiceError { place: self, problem }
    }

    #[inline]
    pub(super) const fn ensure(self, holds: bool, problem: Problem) -> Result<()> {
        if holds { Ok(()) } else { Err(self.error(problem)) }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "at character {}", self.character + 1)
    }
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
    BadLabel,
    TooManyMembers,
    OneMember,
    FloorAboveCeiling,
    LoneFailures,
    Rolled,
    NeedsValue,
    BareValue,
    TooManyValues,
}

impl DiceError {
    /// Where in the text the trouble starts, in bytes.
    #[must_use]
    pub const fn offset(&self) -> usize {
        self.place.offset()
    }
}

impl fmt::Display for DiceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.place)?;
        match self.problem {
            Problem::Expected { what, found: None } => {
                write!(f, "expected {what}, but the text ends")
            }
            Problem::Expected { found: Some('.'), .. } => {
                f.write_str("dice take whole numbers only, so write *3/2 for *1.5")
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
            Problem::BadKeep => {
                f.write_str("this must keep at least one die, and no more than are rolled")
            }
            Problem::Repeated => f.write_str("these dice already have a rule of this kind"),
            Problem::KeptSuccesses => {
                f.write_str("successes cannot be counted on dice that are kept, dropped or have !!")
            }
            Problem::BadDivisor => f.write_str("a divisor must always be above 0"),
            Problem::BadLabel => write!(f, "a label must have from 1 to {} bytes", Dice::MAX_LABEL),
            Problem::TooManyMembers => write!(f, "the limit is {} in one list", Dice::MAX_MEMBERS),
            Problem::OneMember => {
                f.write_str("put commas between the totals to choose from, as in {d8, d6}kh")
            }
            Problem::FloorAboveCeiling => f.write_str("a die's min must not be above its max"),
            Problem::LoneFailures => {
                f.write_str("failures must follow successes, as in 5d10>=8f1 or 5d10!10>=8f1")
            }
            Problem::Rolled => f.write_str("only the number of dice may be rolled"),
            Problem::NeedsValue => {
                f.write_str("this needs a value, so parse it as a DiceTemplate and call given")
            }
            Problem::BareValue => {
                f.write_str("a value needs brackets when a letter follows it, as in (@n)d6")
            }
            Problem::TooManyValues => {
                write!(
                    f,
                    "the limit is {} bytes, and a value counts as at least 19",
                    Dice::MAX_LENGTH
                )
            }
        }
    }
}

impl core::error::Error for DiceError {}
