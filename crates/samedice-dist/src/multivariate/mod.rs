//! Distributions of vectors whose length is set at run time.

mod chain;
mod cholesky;
mod correlations;
mod dirichlet;
mod hypergeometric;
mod hypergeometric_lanes;
mod multinomial;
mod normal;
mod products;

family! {
    Multivariate:
    dirichlet::Dirichlet,
    multinomial::Multinomial,
    hypergeometric::MultivariateHypergeometric,
    normal::MultivariateNormal,
}
