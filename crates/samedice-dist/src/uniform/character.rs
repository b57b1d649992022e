//! A uniform character.

use core::ops::RangeInclusive;

use samedice_core::Generator;

use crate::limits::{self, Limits};
use crate::{Distribution, ParameterError, below};

pub(super) const ANY_CHARACTER: Limits =
    Limits::new(0.0, char::MAX as u32 as f64, "from U+0000 to U+10FFFF");

/// The surrogates, which are code points but not characters.
const GAP_START: u32 = 0xD800;
const GAP_LENGTH: u32 = 0x800;

/// A character from a range. Draws one `next_u32`, and rarely more.
///
/// ```
/// use samedice_dist::{Draw, Seed, UniformChar};
///
/// let initial = Seed::new(1).rng().draw(&UniformChar::new('A'..='Z')?);
/// assert!(initial.is_ascii_uppercase());
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UniformChar {
    min: char,
    max: char,
}

row! {
    /// A character from a range, with both ends included.
    UniformChar "uniform-char" {
        /// The first character.
        min: char where ANY_CHARACTER,
        /// The last character. It is at least min.
        max: char where ANY_CHARACTER,
    }
    new: Self::new(min..=max),
    gives: |it, character| (it.min..=it.max).contains(character),
    // The second range crosses the surrogates.
    draws: [("a", "f"), ("힣", "\u{F900}")],
    refuses: [("z", "a"), ("ab", "z")],
}

impl UniformChar {
    /// Characters from `min..=max`.
    ///
    /// # Errors
    /// If the range is empty.
    #[inline]
    pub fn new(range: RangeInclusive<char>) -> Result<Self, ParameterError> {
        limits::require(!range.is_empty(), "max", "at least min")?;
        Ok(Self { min: *range.start(), max: *range.end() })
    }

    /// The first character.
    #[must_use]
    pub const fn min(&self) -> char {
        self.min
    }

    /// The last character.
    #[must_use]
    pub const fn max(&self) -> char {
        self.max
    }
}

impl Distribution for UniformChar {
    type Output = char;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> char {
        let gap_before = |code: u32| if code < GAP_START { 0 } else { GAP_LENGTH };
        let [first, last] = [self.min, self.max].map(|end| end as u32 - gap_before(end as u32));
        let rank = first + below::up_to(rng, (last - first).into()) as u32;
        char::from_u32(rank + gap_before(rank)).expect("it is between two characters, past the gap")
    }
}
