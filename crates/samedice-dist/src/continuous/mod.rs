//! Distributions of floats and points.

mod beta;
mod cauchy;
mod chi_squared;
mod exponential;
mod fisher_f;
mod frechet;
mod gamma;
mod gumbel;
mod inverse_gaussian;
mod laplace;
mod log_normal;
mod log_uniform;
mod logistic;
mod noncentral_chi_squared;
mod noncentral_f;
mod normal;
mod normal_f32;
mod normal_inverse_gaussian;
mod pareto;
mod pert;
mod points;
mod rayleigh;
mod skew_normal;
mod small_gamma;
pub(crate) mod standard_gamma;
mod student_t;
mod triangular;
mod truncated_normal;
mod uniform;
mod von_mises;
mod weibull;

family! {
    Continuous:
    beta::Beta,
    cauchy::Cauchy,
    chi_squared::ChiSquared,
    exponential::Exponential,
    fisher_f::FisherF,
    frechet::Frechet,
    gamma::Gamma,
    gumbel::Gumbel,
    inverse_gaussian::InverseGaussian,
    laplace::Laplace,
    log_normal::LogNormal,
    log_uniform::LogUniform,
    logistic::Logistic,
    noncentral_chi_squared::NoncentralChiSquared,
    noncentral_f::NoncentralF,
    normal::Normal,
    normal_f32::NormalF32,
    normal_inverse_gaussian::NormalInverseGaussian,
    pareto::Pareto,
    pert::Pert,
    points::UnitBall,
    points::UnitCircle,
    points::UnitDisc,
    points::UnitSphere,
    rayleigh::Rayleigh,
    skew_normal::SkewNormal,
    student_t::StudentT,
    triangular::Triangular,
    truncated_normal::TruncatedNormal,
    uniform::Uniform,
    uniform::Unit,
    von_mises::VonMises,
    weibull::Weibull,
}
