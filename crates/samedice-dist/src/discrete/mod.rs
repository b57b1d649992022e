//! Distributions of integers and booleans.

mod bernoulli;
mod binomial;
mod counts;
mod geometric;
mod poisson;
mod saddle_point;
mod uniform_int;

family! {
    Discrete:
    bernoulli::Bernoulli,
    binomial::Binomial,
    geometric::Geometric,
    poisson::Poisson,
    uniform_int::UniformInt<i64>,
}
