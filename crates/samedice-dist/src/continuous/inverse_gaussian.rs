//! The inverse Gaussian distribution: Michael, Schucany and Haas, "Generating random variates using
//! transformations with multiple roots" (1976).

use samedice_core::Generator;

use crate::bulk::{self, Formula, Source};
use crate::math::{Real, sqrt};
use crate::{Distribution, ParameterError, limits};

/// The inverse Gaussian, or Wald, distribution: the time that a drifting random walk takes to reach
/// a level. It is always above zero.
///
/// Draws a [`Normal`](crate::Normal) value and a `next_u64`.
///
/// ```
/// use samedice_dist::{Draw, InverseGaussian, Seed};
///
/// let reaction_time = InverseGaussian::new(0.4, 2.0)?;
/// let seconds = Seed::new(1).rng().draw(&reaction_time);
/// assert!(seconds > 0.0);
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InverseGaussian {
    mean: f64,
    shape: f64,
    spread: f64,
}

row! {
    /// The time that a drifting random walk takes to reach a level.
    InverseGaussian "inverse-gaussian" {
        /// The mean.
        mean: f64 where limits::SCALE,
        /// The shape, often written λ. A greater one gives a narrower distribution.
        shape: f64 where limits::SCALE,
    }
    new: Self::new(mean, shape),
    gives: |_, x| *x > 0.0,
    draws: [(1.0, 3.0), (1e8, 2.25), (1e100, 1e-100)],
    refuses: [(0.0, 1.0), (1.0, 0.0)],
}

impl InverseGaussian {
    /// The distribution with this mean, and a variance of `mean^3 / shape`.
    ///
    /// # Errors
    /// Unless both are from 1e-100 to 1e100.
    #[inline]
    pub fn new(mean: f64, shape: f64) -> Result<Self, ParameterError> {
        Self::check_limits(mean, shape)?;
        Ok(Self::unchecked(mean, shape))
    }

    /// The mean.
    #[must_use]
    pub const fn mean(&self) -> f64 {
        self.mean
    }

    /// The shape, often written λ. A greater one gives a narrower distribution.
    #[must_use]
    pub const fn shape(&self) -> f64 {
        self.shape
    }

    /// Both must be above zero, and `200 * mean * mean / shape` finite.
    #[inline]
    pub(super) fn unchecked(mean: f64, shape: f64) -> Self {
        Self { mean, shape, spread: sqrt(0.5 * mean / shape) }
    }
}

impl Formula for InverseGaussian {
    #[inline(always)]
    fn value<R: Real>(&self, source: &mut impl Source<R>) -> R {
        let t = source.normal().abs() * self.spread;
        // The roots are the mean over and times this. The paper's form of the lesser one cancels.
        let ratio = t * (t + (t * t + 2.0).sqrt()) + 1.0;
        let is_greater = (source.open_unit() * (ratio + 1.0)).is_below(1.0);
        R::select(is_greater, ratio, R::from(1.0) / ratio) * self.mean
    }
}

impl Distribution for InverseGaussian {
    type Output = f64;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> f64 {
        self.draw_one(rng)
    }

    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [f64]) {
        bulk::fill::<2, _, _>(self, rng, out);
    }
}
