//! A square root of a covariance matrix, by Cholesky's method on the correlations.
//!
//! Taking the coordinates in order keeps the factor smooth as the matrix is tuned, but is unstable
//! when it is singular or nearly so. Taking the one with the most variance left is stable, but
//! jumps. So the next is the first that has a fair share of the most.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use crate::math::sqrt;
use crate::{ParameterError, limits};

const FAIR_SHARE: f64 = 1.0 / 16.0;

/// A coordinate with no more than this share of its variance left follows from the others.
const EXPLAINED: f64 = 1e-12;

/// How far a correlation may be from its mirror image, or from the one that the factor gives.
const TOLERANCE: f64 = 1e-8;

/// Column after column, a matrix F for which F Fᵀ is the covariance. Column k is the effect of
/// coordinate k's own randomness.
pub(super) fn factor(covariance: &[f64], size: usize) -> Result<Box<[f64]>, ParameterError> {
    let std_devs = Vec::from_iter(covariance.iter().step_by(size + 1).map(|&it| sqrt(it)));
    let mut left = correlations(covariance, &std_devs)?;
    let mut factor = vec![0.0; size * size];
    while let Some(pivot) = next_pivot(&left, size) {
        let (root, column) = (sqrt(left[pivot * (size + 1)]), &mut factor[pivot * size..][..size]);
        column.iter_mut().zip(&left[pivot * size..]).for_each(|(entry, it)| *entry = it / root);
        for (row, entries) in left.chunks_exact_mut(size).enumerate() {
            entries.iter_mut().zip(&*column).for_each(|(entry, it)| *entry -= column[row] * it);
            entries[pivot] = 0.0;
        }
        left[pivot * size..][..size].fill(0.0);
        column.iter_mut().zip(&std_devs).for_each(|(entry, std_dev)| *entry *= std_dev);
    }
    require_semidefinite(left.iter().all(|entry| entry.abs() <= TOLERANCE))?;
    Ok(factor.into())
}

/// Exactly symmetric, from the lower triangle. A coordinate with no variance has a row of zeros.
fn correlations(covariance: &[f64], std_devs: &[f64]) -> Result<Vec<f64>, ParameterError> {
    let size = std_devs.len();
    let mut correlations = vec![0.0; size * size];
    for (row, column) in (0..size).flat_map(|row| (0..=row).map(move |column| (row, column))) {
        let places = [row * size + column, column * size + row];
        let [lower, upper] = places.map(|place| match covariance[place] {
            0.0 => 0.0,
            entry => entry / std_devs[row] / std_devs[column],
        });
        require_semidefinite(lower.abs() <= 1.0 + TOLERANCE)?;
        limits::require((lower - upper).abs() <= TOLERANCE, "covariance", "symmetric")?;
        places.into_iter().for_each(|place| correlations[place] = lower);
    }
    Ok(correlations)
}

fn next_pivot(left: &[f64], size: usize) -> Option<usize> {
    let mut variances = left.iter().copied().step_by(size + 1);
    let most = variances.clone().fold(0.0, f64::max);
    variances.position(|variance| variance > EXPLAINED && variance >= FAIR_SHARE * most)
}

fn require_semidefinite(holds: bool) -> Result<(), ParameterError> {
    limits::require(holds, "covariance", "positive semidefinite")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::exp;
    use crate::{Draw, Seed};

    #[track_caller]
    fn assert_is_factored(size: usize, entry: impl Fn(usize, usize) -> f64) {
        let matrix = Vec::from_iter((0..size * size).map(|at| entry(at / size, at % size)));
        let factor = factor(&matrix, size).unwrap();
        for (at, expected) in matrix.iter().enumerate() {
            let (row, column) = (at / size, at % size);
            let found: f64 = factor.chunks(size).map(|it| it[row] * it[column]).sum();
            let scale = sqrt(entry(row, row)) * sqrt(entry(column, column));
            assert!((found - expected).abs() <= 1e-11 * scale, "{found} is not {expected}");
        }
    }

    #[test]
    fn a_matrix_of_any_rank_and_scale_is_factored() {
        let mut rng = Seed::new(1).rng();
        for (size, rank) in (1..30).flat_map(|size| (0..=size).map(move |rank| (size, rank))) {
            let rows = Vec::from_iter((0..size).map(|_| {
                let scale = exp(rng.float(-100.0..100.0));
                Vec::from_iter((0..rank).map(|_| scale * rng.float(-1.0..1.0)))
            }));
            assert_is_factored(size, |i, j| rows[i].iter().zip(&rows[j]).map(|(a, b)| a * b).sum());
        }
    }

    /// Cholesky's method in plain order fails on these within a few steps.
    #[test]
    fn a_smooth_gaussian_process_is_factored() {
        for reach in [2.0, 5.0, 20.0, 1000.0] {
            let apart = |i: usize, j: usize| i.abs_diff(j) as f64 / reach;
            assert_is_factored(150, |i, j| exp(-apart(i, j) * apart(i, j)));
        }
    }

    #[test]
    fn an_ordinary_matrix_gets_the_textbook_factor() {
        assert_eq!(*factor(&[1.0, 0.0, 0.0, 4.0], 2).unwrap(), [1.0, 0.0, 0.0, 2.0]);
        let found = factor(&[4.0, 2.0, -2.0, 2.0, 10.0, 2.0, -2.0, 2.0, 6.0], 3).unwrap();
        let expected = [2.0, 1.0, -1.0, 0.0, 3.0, 1.0, 0.0, 0.0, 2.0];
        assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-14), "{found:?}");
    }
}
