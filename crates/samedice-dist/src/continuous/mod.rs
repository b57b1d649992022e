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

pub use beta::Beta;
pub use exponential::Exponential;
pub use gamma::Gamma;
pub use log_normal::LogNormal;
pub use normal::Normal;
pub use points::{UnitBall, UnitCircle, UnitDisc, UnitSphere};
pub use triangular::Triangular;
pub use uniform::{Uniform, Unit};
