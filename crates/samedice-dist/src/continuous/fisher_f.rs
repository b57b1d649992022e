//! The F distribution, by its definition: Fisher, "On a distribution yielding the error functions
//! of several well known statistics" (1924).

use samedice_core::Generator;

use super::chi_squared::{ChiSquared, DIVISOR_DEGREES};
use crate::bulk::{self, Formula, FormulaOf, Source};
use crate::math::Real;
use crate::{Distribution, ParameterError};

/// With fewer degrees, a chi-squared value often has an attempt rejected.
const FEW_DEGREES: f64 = 4.0;

/// The F distribution of Fisher and Snedecor: the ratio of two estimates of one variance.
///
/// Draws two [`ChiSquared`] values, the numerator first.
///
/// ```
/// use samedice_dist::{Draw, FisherF, Seed};
///
/// let no_effect = FisherF::new(3.0, 36.0)?;
/// let statistic = Seed::new(1).rng().draw(&no_effect);
/// assert!(statistic > 0.0);
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FisherF {
    numerator: ChiSquared,
    denominator: ChiSquared,
    factor: f64,
}

row! {
    /// The ratio of two estimates of one variance.
    FisherF "fisher-f" {
        /// The numerator's degrees of freedom.
        numerator_degrees: f64 where DIVISOR_DEGREES,
        /// The denominator's degrees of freedom.
        denominator_degrees: f64 where DIVISOR_DEGREES,
    }
    new: Self::new(numerator_degrees, denominator_degrees),
    gives: |_, x| *x >= 0.0,
    quantiles: always,
    each: in_lanes::<Self, _, _>,
    draws: [(8.0, 30.0), (1.0, 10.0), (1e15, 0.2)],
    refuses: [(0.19, 1.0), (1.0, f64::INFINITY)],
}

impl FisherF {
    /// The ratio of two chi-squared values, each divided by its degrees.
    ///
    /// # Errors
    /// Unless both are from 0.2 to 1e15. With far fewer the tail would pass the greatest float.
    #[inline]
    pub fn new(numerator_degrees: f64, denominator_degrees: f64) -> Result<Self, ParameterError> {
        Self::check_limits(numerator_degrees, denominator_degrees)?;
        Ok(Self {
            numerator: ChiSquared::unchecked(numerator_degrees),
            denominator: ChiSquared::unchecked(denominator_degrees),
            factor: denominator_degrees / numerator_degrees,
        })
    }

    /// The numerator's degrees of freedom.
    #[must_use]
    pub const fn numerator_degrees(&self) -> f64 {
        self.numerator.degrees()
    }

    /// The denominator's degrees of freedom.
    #[must_use]
    pub const fn denominator_degrees(&self) -> f64 {
        self.denominator.degrees()
    }

    #[inline(always)]
    fn ratio<R: Real>(&self, numerator: R, denominator: R) -> R {
        numerator * self.factor / denominator
    }

    /// For equal degrees. Both values come from one chi-squared, whose own fill loses less at a rejection.
    #[inline(never)]
    fn fill_from_pairs<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [f64]) {
        let mut room = [[0.0; 2]; 256];
        for chunk in out.chunks_mut(room.len()) {
            let pairs = &mut room[..chunk.len()];
            self.numerator.draw_into(rng, pairs.as_flattened_mut());
            chunk
                .iter_mut()
                .zip(pairs)
                .for_each(|(slot, [above, below])| *slot = self.ratio(*above, *below));
        }
    }
}

impl Formula for FisherF {
    #[inline(always)]
    fn value<R: Real>(&self, source: &mut impl Source<R>) -> R {
        let numerator = source.value_of(&self.numerator);
        self.ratio(numerator, source.value_of(&self.denominator))
    }
}

impl FormulaOf<2, 4> for FisherF {
    const LEAST: [f64; 2] = [2.0; 2];

    #[inline(always)]
    fn value_at<R: Real>([above, below]: [R; 2], source: &mut impl Source<R>) -> R {
        ChiSquared::value_at([above], source) * (below / above)
            / ChiSquared::value_at([below], source)
    }
}

impl Distribution for FisherF {
    type Output = f64;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> f64 {
        self.draw_one(rng)
    }

    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [f64]) {
        let degrees = self.numerator_degrees();
        if degrees == self.denominator_degrees()
            && degrees < FEW_DEGREES
            && bulk::is_worthwhile(out.len())
        {
            return self.fill_from_pairs(rng, out);
        }
        match self.numerator.words() + self.denominator.words() {
            4 => bulk::fill::<4, _, _>(self, rng, out),
            5 => bulk::fill::<5, _, _>(self, rng, out),
            _ => bulk::fill::<6, _, _>(self, rng, out),
        }
    }
}
