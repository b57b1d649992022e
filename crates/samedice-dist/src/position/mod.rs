//! Values that follow from a seed and a position, with no generator to carry from one to the next.

mod indexed;
mod permutation;
#[cfg(feature = "alloc")]
mod sobol;

pub use indexed::Indexed;
pub use permutation::Permutation;
#[cfg(feature = "alloc")]
pub use sobol::Sobol;

use crate::ParameterError;

/// Turns the `try_` form of a look-up into its panicking form.
#[inline]
#[track_caller]
fn or_panic<T>(result: Result<T, ParameterError>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}
