//! Distributions of integers and booleans.

mod bernoulli;
mod binomial;
mod counts;
mod geometric;
mod poisson;
mod saddle_point;
mod uniform_int;

pub use bernoulli::Bernoulli;
pub use binomial::Binomial;
pub use geometric::Geometric;
pub use poisson::Poisson;
pub use uniform_int::UniformInt;
