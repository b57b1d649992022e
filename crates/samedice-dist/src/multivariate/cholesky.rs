//! A square root of a covariance matrix, by Cholesky's method on the [`correlations`].
//!
//! A computed matrix, such as the posterior of a Gaussian process, can have variances that are
//! nothing but rounding errors, whose correlations mean nothing. So a matrix that is refused gets a
//! second try, on the covariances themselves.

use alloc::vec::Vec;

use super::correlations::{self, diagonal};
use crate::math::sqrt;
use crate::{ParameterError, limits, memory};

pub(super) struct Root {
    /// Column after column, a matrix F for which F Fᵀ is the covariance. Column k is the effect of
    /// coordinate k's own randomness.
    pub(super) factor: Vec<f64>,
    /// The least tolerance that admits the covariance.
    pub(super) error: f64,
}

/// `tolerance` is a share of the greatest entry. It decides what is refused, and changes no factor.
pub(super) fn root(
    covariance: &[f64],
    size: usize,
    tolerance: f64,
) -> Result<Root, ParameterError> {
    match correlations::factor(covariance, size).map_err(|it| it.of("covariance"))? {
        Some(factor) => Ok(Root { factor, error: 0.0 }),
        None => factor_covariances(covariance, size, tolerance),
    }
}

/// F Fᵀ, row after row.
pub(super) fn square(factor: &[f64], size: usize) -> Result<Vec<f64>, ParameterError> {
    let mut product = zeros(factor.len())?;
    for column in factor.chunks_exact(size) {
        for (entries, in_row) in product.chunks_exact_mut(size).zip(column) {
            entries.iter_mut().zip(column).for_each(|(entry, it)| *entry += in_row * it);
        }
    }
    Ok(product)
}

/// Takes the greatest variance that is left, until the errors are as great as that. A coordinate
/// whose variance is not above 0 takes no part, so its covariances count as errors.
fn factor_covariances(
    covariance: &[f64],
    size: usize,
    tolerance: f64,
) -> Result<Root, ParameterError> {
    let scale = greatest(covariance.iter().map(|entry| entry.abs()));
    let (mut left, mut factor) = (zeros(size * size)?, zeros(size * size)?);
    let mut asymmetry = 0.0_f64;
    for places @ [lower, upper] in mirrored_places(size) {
        asymmetry = asymmetry.max((covariance[lower] - covariance[upper]).abs() / scale);
        places.into_iter().for_each(|place| left[place] = covariance[lower]);
    }
    limits::require(asymmetry <= tolerance, "covariance", "symmetric")?;

    let varies = |coordinate: &usize| covariance[coordinate * (size + 1)] > 0.0;
    loop {
        let most = greatest(diagonal(&left, size));
        let Some(pivot) = diagonal(&left, size).position(|it| it == most) else { break };
        let row = &left[pivot * size..][..size];
        if most <= greatest(diagonal(&left, size).map(|it| -it))
            || (0..size).filter(varies).any(|other| row[other].abs() > 2.0 * most)
        {
            break;
        }
        let (root, column) = (sqrt(most), &mut factor[pivot * size..][..size]);
        (0..size).filter(varies).for_each(|other| column[other] = row[other] / root);
        for (entries, in_row) in left.chunks_exact_mut(size).zip(&*column) {
            entries.iter_mut().zip(&*column).for_each(|(entry, it)| *entry -= in_row * it);
        }
        for other in (0..size).filter(varies) {
            (left[pivot * size + other], left[other * size + pivot]) = (0.0, 0.0);
        }
    }
    let error = greatest(left.iter().map(|entry| entry.abs())) / scale;
    limits::require(error <= tolerance, "covariance", "positive semidefinite")?;
    Ok(Root { factor, error: error.max(asymmetry) })
}

/// Each place of the lower triangle, with its mirror image.
fn mirrored_places(size: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..size).flat_map(move |i| (0..=i).map(move |j| [i * size + j, j * size + i]))
}

/// At least 0.
fn greatest(numbers: impl Iterator<Item = f64>) -> f64 {
    numbers.fold(0.0, f64::max)
}

fn zeros(length: usize) -> Result<Vec<f64>, ParameterError> {
    memory::filled(0.0, length).map_err(|it| it.of("covariance"))
}
