//! The exponential distribution.

use samedice_core::Generator;

use crate::bulk::{self, Formula, FormulaOf, Source};
use crate::math::Real;
use crate::{Distribution, ParameterError, limits};

/// The wait for an event that comes at a steady rate.
///
/// Draws one `next_u64`, and more about once in 256 draws. The rate never changes how many.
///
/// ```
/// use samedice_dist::{Draw, Exponential, Seed};
///
/// let four_a_minute = Exponential::new(4.0)?;
/// let minutes = Seed::new(1).rng().draw(&four_a_minute);
/// assert!(minutes >= 0.0);
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exponential {
    rate: f64,
    mean: f64,
}

row! {
    /// The wait for an event that comes at a steady rate.
    Exponential "exponential" {
        /// The mean number of events in a unit of time: 1 over the mean wait.
        rate: f64 where limits::SCALE,
    }
    new: Self::new(rate),
    gives: |_, x| *x >= 0.0,
    quantiles: always,
    each: in_lanes::<Self, _, _>,
    draws: [(1.0)],
    refuses: [(-1.0)],
}

impl Exponential {
    /// The distribution with a mean of `1 / rate`.
    ///
    /// # Errors
    /// Unless `rate` is from 1e-100 to 1e100.
    #[inline]
    pub fn new(rate: f64) -> Result<Self, ParameterError> {
        Self::check_limits(rate)?;
        Ok(Self { rate, mean: 1.0 / rate })
    }

    /// The mean number of events in a unit of time.
    #[must_use]
    pub const fn rate(&self) -> f64 {
        self.rate
    }
}

impl Formula for Exponential {
    #[inline(always)]
    fn value<R: Real>(&self, source: &mut impl Source<R>) -> R {
        source.wait() * self.mean
    }
}

impl FormulaOf<1> for Exponential {
    #[inline(always)]
    fn value_at<R: Real>([rate]: [R; 1], source: &mut impl Source<R>) -> R {
        source.wait() * (R::from(1.0) / rate)
    }
}

impl Distribution for Exponential {
    type Output = f64;

    #[inline(always)]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> f64 {
        self.draw_one(rng)
    }

    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [f64]) {
        bulk::fill_quick(self, rng, out);
    }
}
