//! The log-normal distribution.

use samedice_core::Generator;

use crate::math::exp;
use crate::{Distribution, Normal, ParameterError, limits};

/// e to the power of a [`Normal`] value: always positive and finite. Draws what `Normal` draws.
///
/// ```
/// use samedice_dist::{Draw, LogNormal, Seed, math};
///
/// let median_of_40 = LogNormal::new(math::ln(40.0), 0.5)?;
/// let latency = Seed::new(1).rng().draw(&median_of_40);
/// assert!(latency > 0.0);
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LogNormal {
    logarithm: Normal,
}

row! {
    /// A size whose logarithm is normal.
    LogNormal "log-normal" {
        /// The mean of the logarithm.
        mu: f64 where limits::LOG_LOCATION,
        /// The standard deviation of the logarithm.
        sigma: f64 where limits::LOG_SPREAD,
    }
    new: Self::new(mu, sigma),
    gives: |_, x| *x > 0.0,
    draws: [(0.0, 0.5)],
    refuses: [(0.0, -1.0)],
}

impl LogNormal {
    /// The distribution whose logarithm has the mean `mu` and the standard deviation `sigma`.
    ///
    /// # Errors
    /// Unless `mu` is from -300 to 300, and `sigma` from 0 to 30.
    #[inline]
    pub fn new(mu: f64, sigma: f64) -> Result<Self, ParameterError> {
        Self::check_limits(mu, sigma)?;
        Ok(Self { logarithm: Normal::new(mu, sigma)? })
    }

    /// The mean of the logarithm.
    #[must_use]
    pub const fn mu(&self) -> f64 {
        self.logarithm.mean()
    }

    /// The standard deviation of the logarithm.
    #[must_use]
    pub const fn sigma(&self) -> f64 {
        self.logarithm.std_dev()
    }
}

impl Distribution for LogNormal {
    type Output = f64;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> f64 {
        exp(self.logarithm.draw(rng))
    }

    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [f64]) {
        self.logarithm.draw_into(rng, out);
        for value in out {
            *value = exp(*value);
        }
    }
}
