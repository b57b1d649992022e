//! The beta distribution, as x / (x + y) for two gamma values.

use samedice_core::__private::simd::{Floats, Vector};
use samedice_core::Generator;

use super::standard_gamma::StandardGamma;
use crate::bulk::{self, Formula, FormulaOf, Outcomes, Source, Varies, Words};
use crate::math::Real;
use crate::{Distribution, ParameterError, limits};

/// The beta distribution on [0, 1]: an uncertain probability or share.
///
/// Draws what two [`Gamma`](crate::Gamma) values draw. Very small parameters often give exactly 0
/// or 1, as most of their values are nearer to those than to any other float.
///
/// ```
/// use samedice_dist::{Beta, Draw, Seed};
///
/// let (clicks, misses) = (12.0, 88.0);
/// let click_rate = Beta::new(1.0 + clicks, 1.0 + misses)?;
/// let guess = Seed::new(1).rng().draw(&click_rate);
/// assert!((0.0..=1.0).contains(&guess));
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beta {
    alpha: StandardGamma,
    beta: StandardGamma,
}

row! {
    /// An uncertain probability or share, in [0, 1].
    Beta "beta" {
        /// The shape that pulls values towards 1.
        alpha: f64 where limits::SHAPE,
        /// The shape that pulls values towards 0.
        beta: f64 where limits::SHAPE,
    }
    new: Self::new(alpha, beta),
    gives: |_, x| (0.0..=1.0).contains(x),
    quantiles: always,
    each: in_uneven_lanes::<Self, _, 4, 6>,
    draws: [(2.0, 5.0), (0.5, 0.5)],
    refuses: [(0.0, 1.0)],
}

impl Beta {
    /// The distribution with a mean of `alpha / (alpha + beta)`.
    ///
    /// # Errors
    /// Unless both are from 1e-100 to 1e15.
    #[inline]
    pub fn new(alpha: f64, beta: f64) -> Result<Self, ParameterError> {
        Self::check_limits(alpha, beta)?;
        Ok(Self { alpha: StandardGamma::new(alpha), beta: StandardGamma::new(beta) })
    }

    /// The shape that pulls values towards 1.
    #[must_use]
    pub const fn alpha(&self) -> f64 {
        self.alpha.shape
    }

    /// The shape that pulls values towards 0.
    #[must_use]
    pub const fn beta(&self) -> f64 {
        self.beta.shape
    }
}

impl Formula for Beta {
    #[inline(always)]
    fn value<R: Real>(&self, source: &mut impl Source<R>) -> R {
        let (x, y) = (source.gamma_body(&self.alpha), source.gamma_body(&self.beta));
        if self.alpha.has_exponent() || self.beta.has_exponent() {
            let lead = self.alpha.exponent(source) - self.beta.exponent(source);
            shrunk_share(x, y, lead, (-lead.abs()).exp())
        } else {
            share(x, y)
        }
    }
}

/// `lead` is how far x's exponent is above y's. Only the side with the lesser one shrinks, so the sum
/// is never zero.
#[inline(always)]
fn shrunk_share<R: Real>(x: R, y: R, lead: R, shrink: R) -> R {
    share(
        x * R::select(lead.is_below(0.0), shrink, 1.0),
        y * R::select(lead.is_below(0.0), 1.0, shrink),
    )
}

#[inline(always)]
fn share<R: Real>(x: R, y: R) -> R {
    x / (x + y)
}

impl FormulaOf<2, 4> for Beta {
    const LEAST: [f64; 2] = [1.0; 2];

    #[inline(always)]
    fn value_at<R: Real>([alpha, beta]: [R; 2], source: &mut impl Source<R>) -> R {
        share(source.gamma_body_at(alpha), source.gamma_body_at(beta))
    }
}

impl Varies<2, 6> for Beta {
    const SPARES_FROM: [f64; 2] = [1.0; 2];

    #[inline(always)]
    fn attempt_at<V: Vector>(
        [alpha, beta]: [Floats<V>; 2],
        words: &mut Words<'_, V, 6>,
    ) -> Outcomes<V> {
        let (x, y) = (words.gamma_body_at(alpha), words.gamma_body_at(beta));
        let (first, second) = (words.wait(), words.wait());
        let (has_first, has_second) = (alpha.lt(1.0), beta.lt(1.0));
        let lead = Floats::select(has_first, -first / alpha, 0.0)
            - Floats::select(has_second, -Floats::select(has_first, second, first) / beta, 0.0);
        let shrink = Floats::select(has_first | has_second, (-lead.abs()).exp(), 1.0);
        Outcomes::unless_nan(shrunk_share(x, y, lead, shrink))
    }
}

impl Distribution for Beta {
    type Output = f64;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> f64 {
        self.draw_one(rng)
    }

    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [f64]) {
        match self.alpha.words() + self.beta.words() {
            4 => bulk::fill::<4, _, _>(self, rng, out),
            5 => bulk::fill::<5, _, _>(self, rng, out),
            _ => bulk::fill::<6, _, _>(self, rng, out),
        }
    }
}
