//! The normal-inverse Gaussian distribution, by its definition: Barndorff-Nielsen, "Normal inverse
//! Gaussian distributions and stochastic volatility modelling" (1997).

use samedice_core::Generator;

use crate::bulk::{self, Formula, Source};
use crate::math::{Real, sqrt};
use crate::{Distribution, InverseGaussian, ParameterError, limits};

/// A normal value whose variance is itself random: a bell that can lean, with heavier tails. Its
/// location is 0 and its scale 1.
///
/// Draws an [`InverseGaussian`] value, and then a [`Normal`](crate::Normal) one.
///
/// ```
/// use samedice_dist::{Draw, NormalInverseGaussian, Seed};
///
/// let shocks = NormalInverseGaussian::new(1.5, -0.3)?;
/// let daily_return = 0.01 * Seed::new(1).rng().draw(&shocks);
/// assert!(daily_return.is_finite());
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NormalInverseGaussian {
    alpha: f64,
    beta: f64,
    variance: InverseGaussian,
}

row! {
    /// A normal value whose variance is itself random.
    NormalInverseGaussian "normal-inverse-gaussian" {
        /// How fast the tails fall.
        alpha: f64 where limits::SCALE,
        /// How far it leans to the right. It is nearer to 0 than alpha is.
        beta: f64 where limits::LOCATION,
    }
    new: Self::new(alpha, beta),
    gives: |_, _| true,
    draws: [(2.0, 1.0), (1e-100, -9.99e-101)],
    refuses: [(0.0, 0.0), (1.0, 1.0), (1.0, -1.0)],
}

impl NormalInverseGaussian {
    /// The distribution whose upper tail falls at the rate `alpha - beta`, and whose lower one at
    /// `alpha + beta`.
    ///
    /// # Errors
    /// Unless `alpha` is from 1e-100 to 1e100, and `beta` is strictly between `-alpha` and `alpha`.
    #[inline]
    pub fn new(alpha: f64, beta: f64) -> Result<Self, ParameterError> {
        Self::check_limits(alpha, beta)?;
        limits::require(beta.abs() < alpha, "beta", "above -alpha and below alpha")?;
        let mean_variance = 1.0 / sqrt((alpha - beta) * (alpha + beta));
        Ok(Self { alpha, beta, variance: InverseGaussian::unchecked(mean_variance, 1.0) })
    }

    /// How fast the tails fall.
    #[must_use]
    pub const fn alpha(&self) -> f64 {
        self.alpha
    }

    /// How far it leans to the right. It is nearer to 0 than alpha is.
    #[must_use]
    pub const fn beta(&self) -> f64 {
        self.beta
    }
}

impl Formula for NormalInverseGaussian {
    #[inline(always)]
    fn value<R: Real>(&self, source: &mut impl Source<R>) -> R {
        let variance = source.value_of(&self.variance);
        variance * self.beta + variance.sqrt() * source.normal()
    }
}

impl Distribution for NormalInverseGaussian {
    type Output = f64;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> f64 {
        self.draw_one(rng)
    }

    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [f64]) {
        bulk::fill::<3, _, _>(self, rng, out);
    }
}
