//! Distributions of floats and points.

mod beta;
mod exponential;
mod gamma;
mod log_normal;
mod normal;
mod points;
mod standard_gamma;
mod triangular;
mod uniform;
mod weibull;

family! {
    Continuous:
    beta::Beta,
    exponential::Exponential,
    gamma::Gamma,
    log_normal::LogNormal,
    normal::Normal,
    points::UnitBall,
    points::UnitCircle,
    points::UnitDisc,
    points::UnitSphere,
    triangular::Triangular,
    uniform::Uniform,
    uniform::Unit,
    weibull::Weibull,
}
