//! The quantiles of a distribution that is chosen at run time.

use super::Quantile;
use crate::AnyDistribution;
use crate::catalogue::any::Member::{Continuous, Discrete};
use crate::continuous::Continuous::*;
use crate::discrete::Discrete::*;

impl AnyDistribution {
    /// Its tails and quantiles, if its own type has them. `uniform-int` has none here, as a float
    /// cannot hold its every value.
    ///
    /// ```
    /// use samedice_dist::{AnyDistribution, ByQuantile, Draw, Seed};
    ///
    /// let arrivals = AnyDistribution::new("poisson", &[30.0.into()])?;
    /// let quantiles = arrivals.as_quantile().expect("Poisson has them");
    /// assert_eq!(quantiles.quantile(0.5), 30.0);
    /// let count: f64 = Seed::new(1).rng().draw(&ByQuantile::new(quantiles));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn as_quantile(&self) -> Option<&dyn Quantile> {
        Some(match &self.0 {
            Continuous(Beta(it)) => it,
            Continuous(Cauchy(it)) => it,
            Continuous(ChiSquared(it)) => it,
            Continuous(Exponential(it)) => it,
            Continuous(FisherF(it)) => it,
            Continuous(Frechet(it)) => it,
            Continuous(Gamma(it)) => it,
            Continuous(Gumbel(it)) => it,
            Continuous(Laplace(it)) => it,
            Continuous(Logistic(it)) => it,
            Continuous(LogNormal(it)) => it,
            Continuous(LogUniform(it)) => it,
            Continuous(Normal(it)) => it,
            Continuous(Pareto(it)) => it,
            Continuous(Pert(it)) => it,
            Continuous(Rayleigh(it)) => it,
            Continuous(StudentT(it)) => it,
            Continuous(Triangular(it)) => it,
            Continuous(TruncatedNormal(it)) => it,
            Continuous(Uniform(it)) => it,
            Continuous(Unit(it)) => it,
            Continuous(Weibull(it)) => it,
            Discrete(Bernoulli(it)) => it,
            Discrete(Binomial(it)) => it,
            Discrete(Geometric(it)) => it,
            Discrete(NegativeBinomial(it)) => it,
            Discrete(Poisson(it)) => it,
            _ => return None,
        })
    }
}
