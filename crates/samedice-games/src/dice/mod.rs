//! Dice, from the notation that players type.

mod chances;
mod error;
mod expression;
mod faces;
mod keep;
mod keep_odds;
mod parse;
mod pool;
mod roll;
mod rules;
mod span;
mod syntax;
mod template;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::str::FromStr;

pub use error::DiceError;
use expression::Expression;
pub use roll::{Die, Roll, RollPart};
use span::Span;
use syntax::{Effort, Lookup, Syntax};
pub use template::{DiceTemplate, DiceValueError};

use crate::budget::Budget;
use crate::{Distribution, Generator, OddsError};

/// A roll in the notation that players type, in any case and spacing. Drawing gives its total.
///
/// ```
/// use samedice_games::{Dice, Draw, Seed};
///
/// let mut rng = Seed::new(42).rng();
/// let strength: Dice = "4d6dl1".parse()?;
/// assert!((strength.min()..=strength.max()).contains(&rng.draw(&strength)));
/// assert_eq!((strength.min(), strength.max()), (3, 18));
/// # Ok::<(), samedice_games::DiceError>(())
/// ```
///
/// | write | for |
/// | --- | --- |
/// | `3d6`, `d20`, `d%`, `4dF` | dice with faces from 1; `%` is 100; Fudge dice show -1, 0 or 1 |
/// | `2d20kh1` or `2d20k1`, `2d20kl1` | keep the highest or the lowest; the number is 1 if left out |
/// | `4d6dl1`, `4d6dh1`, `8d6dh2dl2` | drop the lowest, the highest, or some of both |
/// | `3d6!` or `3d6!!`, `d10!>=9` | explode: throw again and add to that die, on the top face or on these |
/// | `2d6r1` or `2d6rr1`, `2d6r<3` | reroll until the die shows another face; `r` alone is the lowest |
/// | `2d6ro<3` | reroll once |
/// | `2d6min3`, `2d6max5` | a floor or a ceiling for each throw |
/// | `5d10>=8`, `5d10!10>=8` | count the throws that show these faces |
/// | `5d10>=8f1`, `5d10>=8f<3` | and subtract one for each failure |
/// | `(1d4)d6` | a rolled number of dice; below 1 there are none |
/// | `max(d8,d6)`, `min(2d6,10)`, `{d8!,d6!}kh` | the highest or the lowest of several totals; braces take any keep or drop |
/// | `2d6[fire]`, `(d8+3)[cold]` | a label, which [`roll`](Self::roll) keeps |
/// | `(2d6+6)*5`, `3d6x10`, `8d6/2`, `-d4` | arithmetic; division rounds down |
///
/// Faces are named by `N`, `=N`, `<N`, `<=N`, `>N` or `>=N`, and `<3` does not include 3. For
/// values from the game, as in `1d8 + @str`, see [`DiceTemplate`].
///
/// Dice are thrown from left to right, each with one [`int`](crate::Draw::int), so `d20` gives what
/// `int(1..=20)` gives. Two `Dice` are equal if they print the same.
#[derive(Clone)]
pub struct Dice {
    text: Box<str>,
    expression: Expression,
    totals: Span,
    most_throws: u32,
}

impl Dice {
    /// The longest expression, in bytes.
    pub const MAX_LENGTH: usize = 1000;
    /// How deep brackets may nest.
    pub const MAX_NESTING: u32 = 32;
    /// The most dice in an expression, before any explode.
    pub const MAX_DICE: u32 = 100_000;
    /// How often one die may explode. The throw after that stands, whatever it shows.
    pub const MAX_EXPLOSIONS: u32 = 20;
    /// The most totals in one `max`, `min` or pair of braces.
    pub const MAX_MEMBERS: usize = 32;
    /// The longest label, in bytes.
    pub const MAX_LABEL: usize = 100;

    fn bind(syntax: &Syntax, text: Box<str>, value: Lookup<'_>) -> Result<Self, DiceError> {
        let mut effort = Effort::default();
        let totals = syntax.check(value, &mut effort)?;
        Ok(Self { text, expression: syntax.bind(value), totals, most_throws: effort.throws })
    }

    /// The total with each die that led to it. Draws just what [`Draw::draw`](crate::Draw::draw) does.
    ///
    /// ```
    /// # use samedice_games::{Dice, Seed};
    /// let roll = "2d20kh1 + 5".parse::<Dice>()?.roll(&mut Seed::new(42).rng());
    /// let kept = roll.dice.iter().find(|die| die.kept).unwrap();
    /// assert_eq!((roll.dice.len(), roll.total), (2, kept.value + 5));
    /// # Ok::<(), samedice_games::DiceError>(())
    /// ```
    pub fn roll<G: Generator + ?Sized>(&self, rng: &mut G) -> Roll {
        roll::roll(&self.expression, rng)
    }

    /// The least total that can come up.
    #[must_use]
    pub const fn min(&self) -> i64 {
        self.totals.first
    }

    /// The greatest total that can come up.
    #[must_use]
    pub const fn max(&self) -> i64 {
        self.totals.last
    }

    /// The mean total.
    ///
    /// # Errors
    /// If a part that keeps, drops, divides or counts dice has too many outcomes for [`odds`](Self::odds).
    pub fn mean(&self) -> Result<f64, OddsError> {
        self.mean_within(&mut Budget::new())
    }

    /// Each total and its chance, from the least up. They are calculated, not sampled, and exact
    /// but for rounding. A total whose chance is too small for a double is left out.
    ///
    /// ```
    /// let odds = "2d20kh1".parse::<samedice_games::Dice>()?.odds()?;
    /// let hits: f64 = odds.iter().filter(|(total, _)| *total >= 11).map(|(_, chance)| chance).sum();
    /// assert!((hits - 0.75).abs() < 1e-12);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are over 2^20 totals, or the work would take more than a second or two.
    pub fn odds(&self) -> Result<Vec<(i64, f64)>, OddsError> {
        self.odds_within(&mut Budget::new())
    }

    /// Whether both give the same total from any generator, as `1d3` and `d3+0` do. Some that do,
    /// such as `2*d3` and `d3*2`, are missed.
    pub(crate) fn rolls_as(&self, other: &Self) -> bool {
        self.totals == other.totals
            && (self.min() == self.max()
                || self.expression.terms(false) == other.expression.terms(false))
    }

    pub(crate) const fn as_str(&self) -> &str {
        &self.text
    }

    pub(crate) fn mean_within(&self, budget: &mut Budget) -> Result<f64, OddsError> {
        self.expression.mean(budget)
    }

    pub(crate) fn odds_within(&self, budget: &mut Budget) -> Result<Vec<(i64, f64)>, OddsError> {
        self.expression.chances(budget).map(|chances| chances.0)
    }

    pub(crate) const fn most_throws(&self) -> u32 {
        self.most_throws
    }
}

/// What to tell the writer of dice that are valid but probably not meant, such as `2d6>=7`.
#[must_use]
pub fn dice_warning(dice: &Dice) -> Option<&'static str> {
    dice.expression.any_pool(|pool| pool.faces.has_foregone_successes()).then_some(
        "each die is compared, not the total, and here every face passes or none does; \
         for the chance of a total, read the odds without the comparison",
    )
}

/// Each total, its chance, and the chance of at least that total.
///
/// # Errors
/// As [`Dice::odds`].
pub fn odds_with_tails(dice: &Dice) -> Result<Vec<(i64, f64, f64)>, OddsError> {
    // Summed from the top, so that the small chances there keep their digits.
    let from_the_top = dice.odds()?.into_iter().rev().scan(0.0, |at_least, (total, chance)| {
        *at_least += chance;
        Some((total, chance, *at_least))
    });
    let mut odds = Vec::from_iter(from_the_top);
    odds.reverse();
    Ok(odds)
}

impl Distribution for Dice {
    type Output = i64;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> i64 {
        self.expression.total(rng)
    }

    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [i64]) {
        // The short cut needs vector lanes, which these targets lack.
        let may_repay =
            cfg!(not(any(target_os = "none", target_family = "wasm"))) && out.len() >= 64;
        let group = if may_repay { self.expression.only_group() } else { None };
        if !group.is_some_and(|(count, pool)| pool.fill((count, self.min()), rng, out)) {
            out.fill_with(|| self.draw(rng));
        }
    }
}

impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        let parsed = parse::parse(text)?;
        Self::bind(&parsed.syntax, parsed.printed, &|_| None)
    }
}

/// A fixed number, which draws nothing.
impl From<u32> for Dice {
    fn from(number: u32) -> Self {
        let (text, number) = (alloc::format!("{number}").into(), number.into());
        Self {
            text,
            expression: Expression::Number(number),
            totals: Span::of(number),
            most_throws: 0,
        }
    }
}

/// The expression without spaces, in ASCII, and in lower case but for `F` and labels. It parses back.
impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Dice({self})")
    }
}

impl PartialEq for Dice {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Dice {}

impl Hash for Dice {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}
