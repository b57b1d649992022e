//! Distributions of integers and booleans.

mod bernoulli;
mod binomial;
mod counts;
mod geometric;
mod hypergeometric;
mod log_series;
mod negative_binomial;
mod octave;
mod poisson;
mod saddle_point;
mod uniform_int;
mod urn;
mod zeta;
mod zipf;

#[cfg(feature = "alloc")]
pub(crate) use self::counts::{MIN_HAT_MEAN, SLACK};

family! {
    Discrete:
    bernoulli::Bernoulli,
    binomial::Binomial,
    geometric::Geometric,
    hypergeometric::Hypergeometric,
    log_series::LogSeries,
    negative_binomial::NegativeBinomial,
    poisson::Poisson,
    uniform_int::UniformInt<i64>,
    zeta::Zeta,
    zipf::Zipf,
}
