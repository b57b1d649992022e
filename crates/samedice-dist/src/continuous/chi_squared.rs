//! The chi-squared distribution, which is a gamma distribution with a scale of 2. The method is in
//! `standard_gamma.rs`.

use core::f64::consts::LN_2;

use samedice_core::__private::simd::{Floats, Vector};
use samedice_core::Generator;

use super::standard_gamma::StandardGamma;
use crate::bulk::{Formula, FormulaOf, Outcomes, Source, Varies, Words};
use crate::limits::{self, Limits};
use crate::math::Real;
use crate::{Distribution, ParameterError};

/// With these degrees every value is above e^-520, so a quotient by it is finite.
pub(super) const DIVISOR_DEGREES: Limits = Limits::new(0.2, 1e15, "from 0.2 to 1e15");

/// The chi-squared distribution: the sum of the squares of some standard normal values.
///
/// Gives the values of a [`Gamma`](crate::Gamma) with a shape of `degrees / 2` and a scale of 2.
///
/// ```
/// use samedice_dist::{ChiSquared, Draw, Seed};
///
/// let fair_die = ChiSquared::new(5.0)?;
/// let statistic = Seed::new(1).rng().draw(&fair_die);
/// assert!(statistic > 0.0);
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChiSquared {
    half: StandardGamma,
}

row! {
    /// The sum of the squares of some standard normal values.
    ChiSquared "chi-squared" {
        /// The degrees of freedom, which need not be whole.
        degrees: f64 where limits::SHAPE,
    }
    new: Self::new(degrees),
    gives: |_, x| *x >= 0.0,
    quantiles: always,
    each: in_uneven_lanes::<Self, _, 2, 3>,
    draws: [(5.0), (1.0), (2.0), (1e15)],
    refuses: [(0.0), (f64::INFINITY)],
}

impl ChiSquared {
    /// The distribution with a mean of `degrees`.
    ///
    /// # Errors
    /// Unless `degrees` is from 1e-100 to 1e15.
    #[inline]
    pub fn new(degrees: f64) -> Result<Self, ParameterError> {
        Self::check_limits(degrees)?;
        Ok(Self::unchecked(degrees))
    }

    /// The degrees of freedom, which need not be whole.
    #[must_use]
    pub const fn degrees(&self) -> f64 {
        2.0 * self.half.shape
    }

    /// `degrees` must be above zero.
    #[inline]
    pub(super) fn unchecked(degrees: f64) -> Self {
        Self { half: StandardGamma::new(0.5 * degrees) }
    }

    /// See [`StandardGamma::words`].
    #[inline]
    pub(super) fn words(&self) -> usize {
        self.half.words()
    }
}

impl Formula for ChiSquared {
    #[inline(always)]
    fn value<R: Real>(&self, source: &mut impl Source<R>) -> R {
        let body = source.gamma_body(&self.half);
        if self.half.has_exponent() {
            body * (self.half.exponent(source) + LN_2).exp()
        } else {
            body * 2.0
        }
    }
}

impl FormulaOf<1, 2> for ChiSquared {
    const LEAST: [f64; 1] = [2.0];

    #[inline(always)]
    fn value_at<R: Real>([degrees]: [R; 1], source: &mut impl Source<R>) -> R {
        source.gamma_body_at(degrees * 0.5) * 2.0
    }
}

impl Varies<1, 3> for ChiSquared {
    const SPARES_FROM: [f64; 1] = [2.0];

    #[inline(always)]
    fn attempt_at<V: Vector>(
        [degrees]: [Floats<V>; 1],
        words: &mut Words<'_, V, 3>,
    ) -> Outcomes<V> {
        let shape = degrees * 0.5;
        let body = words.gamma_body_at(shape);
        let power = (-words.wait() / shape + LN_2).exp();
        Outcomes::unless_nan(body * Floats::select(shape.lt(1.0), power, 2.0))
    }
}

impl Distribution for ChiSquared {
    type Output = f64;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> f64 {
        self.draw_one(rng)
    }

    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [f64]) {
        self.half.fill_scaled(2.0, self.half.has_exponent().then_some(LN_2), self, rng, out);
    }
}
