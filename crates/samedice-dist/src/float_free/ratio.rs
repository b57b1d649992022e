//! An exact chance.

use samedice_core::Generator;

use super::ANY_U32;
use crate::limits::Limits;
use crate::{Distribution, ParameterError, below};

const DENOMINATOR: Limits = Limits::new(1.0, u32::MAX as f64, "from 1 to 2^32 - 1");

/// `true` with a chance of exactly `numerator` in `denominator`, without floats.
///
/// Draws one `next_u32`, even if the outcome is certain. To stay exact it rejects some words and
/// draws again, with a chance below `denominator` / 2^32.
///
/// ```
/// use samedice_dist::{Draw, Ratio, Seed};
///
/// const CRITICAL: Ratio = Ratio::new_const(3, 10);
/// let damage = if Seed::new(1).rng().draw(&CRITICAL) { 20 } else { 10 };
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ratio {
    numerator: u32,
    denominator: u32,
}

row! {
    /// True or false, with an exact chance and without floats.
    Ratio "ratio" {
        /// How many of the outcomes are true. It is at most the denominator.
        numerator: u32 where ANY_U32,
        /// How many equally likely outcomes there are.
        denominator: u32 where DENOMINATOR,
    }
    new: Self::new(numerator, denominator),
    gives: |it, &hit| if hit { it.numerator > 0 } else { it.numerator < it.denominator },
    draws: [(3, 10), (0, 1), (7, 7), (1_000_000_000, 3_000_000_000)],
    refuses: [(0, 0), (4, 3)],
}

impl Ratio {
    /// A chance of `numerator` in `denominator`.
    ///
    /// # Errors
    /// If `denominator` is 0, or less than `numerator`.
    #[inline]
    pub const fn new(numerator: u32, denominator: u32) -> Result<Self, ParameterError> {
        if denominator == 0 {
            Err(const { DENOMINATOR.refusal("denominator") })
        } else if numerator > denominator {
            Err(ParameterError::new("numerator", "at most denominator"))
        } else {
            Ok(Self { numerator, denominator })
        }
    }

    /// [`new`](Self::new), for a `const` or a `static`.
    ///
    /// # Panics
    /// Where `new` gives an error. In a `const`, that stops the build. For outside data, use `new`.
    #[must_use]
    #[track_caller]
    pub const fn new_const(numerator: u32, denominator: u32) -> Self {
        match Self::new(numerator, denominator) {
            Ok(ratio) => ratio,
            Err(_) => panic!("denominator must be at least 1, and at least numerator"),
        }
    }

    /// How many of the outcomes are `true`.
    #[must_use]
    pub const fn numerator(&self) -> u32 {
        self.numerator
    }

    /// How many equally likely outcomes there are.
    #[must_use]
    pub const fn denominator(&self) -> u32 {
        self.denominator
    }
}

impl Distribution for Ratio {
    type Output = bool;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> bool {
        below::below_narrow(rng, self.denominator) < self.numerator
    }
}
