//! The normal distribution.

use samedice_core::Generator;

use crate::bulk::{self, Formula, FormulaOf, Source};
use crate::math::Real;
use crate::{Distribution, ParameterError, limits};

/// The normal, or Gaussian, distribution.
///
/// Draws one `next_u64`, and more about once in 340 draws. The parameters never change how many.
///
/// ```
/// use samedice_dist::{Draw, Normal, Seed};
///
/// let height = Normal::new(170.0, 8.0)?;
/// let mut rng = Seed::new(1).rng();
/// let hero = rng.draw(&height);
/// let mut crowd = [0.0; 100];
/// rng.draw_into(&height, &mut crowd);
/// # assert!((130.0..210.0).contains(&hero));
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Normal {
    mean: f64,
    std_dev: f64,
}

row! {
    /// The normal, or Gaussian, bell curve.
    Normal "normal" {
        /// The mean.
        mean: f64 where limits::LOCATION,
        /// The standard deviation.
        std_dev: f64 where limits::SPREAD,
    }
    new: Self::new(mean, std_dev),
    gives: |it, x| it.std_dev > 0.0 || *x == it.mean,
    quantiles: always,
    each: in_lanes::<Self, _, _>,
    draws: [(170.0, 8.0), (5.0, 0.0)],
    refuses: [(0.0, -1.0)],
}

impl Normal {
    /// The distribution with this mean and standard deviation.
    ///
    /// # Errors
    /// Unless `mean` is from -1e100 to 1e100, and `std_dev` from 0 to 1e100.
    #[inline]
    pub fn new(mean: f64, std_dev: f64) -> Result<Self, ParameterError> {
        Self::check_limits(mean, std_dev)?;
        Ok(Self { mean, std_dev })
    }

    /// The mean.
    #[must_use]
    pub const fn mean(&self) -> f64 {
        self.mean
    }

    /// The standard deviation.
    #[must_use]
    pub const fn std_dev(&self) -> f64 {
        self.std_dev
    }
}

impl Formula for Normal {
    #[inline(always)]
    fn value<R: Real>(&self, source: &mut impl Source<R>) -> R {
        Self::value_at([self.mean.into(), self.std_dev.into()], source)
    }
}

impl FormulaOf<2> for Normal {
    #[inline(always)]
    fn value_at<R: Real>([mean, std_dev]: [R; 2], source: &mut impl Source<R>) -> R {
        source.normal() * std_dev + mean
    }
}

impl Distribution for Normal {
    type Output = f64;

    #[inline(always)]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> f64 {
        self.draw_one(rng)
    }

    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [f64]) {
        bulk::fill_quick(self, rng, out);
    }
}
