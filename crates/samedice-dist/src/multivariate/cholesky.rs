//! A square root of a covariance matrix, by Cholesky's method on the correlations.
//!
//! Taking the coordinates in order keeps the factor smooth as the matrix is tuned, but is unstable
//! when it is singular or nearly so. Taking the one with the most variance left is stable, but
//! jumps. So the next is the first that has a fair share of the most.
//!
//! A computed matrix, such as the posterior of a Gaussian process, can have variances that are
//! nothing but rounding errors, whose correlations mean nothing. So a matrix that is refused gets a
//! second try, on the covariances themselves.

use alloc::vec::Vec;
use core::mem;

use samedice_core::__private::simd::{self, Kernel, Vector};

use crate::math::sqrt;
use crate::{ParameterError, limits, memory};

const FAIR_SHARE: f64 = 1.0 / 16.0;

/// A coordinate with no more than this share of its variance left follows from the others.
const EXPLAINED: f64 = 1e-12;

/// How far a correlation may be from its mirror image, or from the one that the factor gives.
const TOLERANCE: f64 = 1e-8;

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
    match factor_correlations(covariance, size) {
        Err(error) if !error.is_out_of_memory() => factor_covariances(covariance, size, tolerance),
        factor => Ok(Root { factor: factor?, error: 0.0 }),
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

fn factor_correlations(covariance: &[f64], size: usize) -> Result<Vec<f64>, ParameterError> {
    let mut std_devs = zeros(size)?;
    std_devs.iter_mut().zip(diagonal(covariance, size)).for_each(|(root, it)| *root = sqrt(it));
    let mut left = correlations(covariance, &std_devs)?;
    let mut factor = zeros(size * size)?;
    while let Some(pivot) = next_pivot(&left, size) {
        let (root, column) = (sqrt(left[pivot * (size + 1)]), &mut factor[pivot * size..][..size]);
        for (other, entry) in column.iter_mut().enumerate() {
            *entry = mem::take(&mut left[other.min(pivot) * size + other.max(pivot)]) / root;
        }
        // The pivot's row and column are now 0, and must stay so.
        let own = mem::take(&mut column[pivot]);
        simd::run(SubtractSquare { upper: &mut left, column });
        column[pivot] = own;
        column.iter_mut().zip(&std_devs).for_each(|(entry, std_dev)| *entry *= std_dev);
    }
    require_semidefinite(left.iter().all(|entry| entry.abs() <= TOLERANCE))?;
    Ok(factor)
}

/// Takes a column times its transpose from an upper triangle.
struct SubtractSquare<'a> {
    upper: &'a mut [f64],
    column: &'a [f64],
}

impl Kernel for SubtractSquare<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { upper, column } = self;
        for (row, (entries, &in_row)) in
            upper.chunks_exact_mut(column.len()).zip(column).enumerate()
        {
            // A row that is done has a 0. It could change only the sign of a zero, which no draw shows.
            if in_row != 0.0 {
                for (entry, it) in entries[row..].iter_mut().zip(&column[row..]) {
                    *entry -= in_row * it;
                }
            }
        }
    }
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
    require_semidefinite(error <= tolerance)?;
    Ok(Root { factor, error: error.max(asymmetry) })
}

/// The lower triangle's correlations, in the upper triangle. A coordinate with no variance has zeros.
fn correlations(covariance: &[f64], std_devs: &[f64]) -> Result<Vec<f64>, ParameterError> {
    let size = std_devs.len();
    let mut correlations = zeros(size * size)?;
    for row in 0..size {
        for column in 0..=row {
            let correlation = |entry| match entry {
                0.0 => 0.0,
                entry => entry / std_devs[row] / std_devs[column],
            };
            let (entry, mirrored) =
                (covariance[row * size + column], covariance[column * size + row]);
            let lower = correlation(entry);
            require_semidefinite(lower.abs() <= 1.0 + TOLERANCE)?;
            let is_symmetric =
                entry == mirrored || (lower - correlation(mirrored)).abs() <= TOLERANCE;
            limits::require(is_symmetric, "covariance", "symmetric")?;
            correlations[column * size + row] = lower;
        }
    }
    Ok(correlations)
}

fn next_pivot(left: &[f64], size: usize) -> Option<usize> {
    let most = greatest(diagonal(left, size));
    diagonal(left, size).position(|variance| variance > EXPLAINED && variance >= FAIR_SHARE * most)
}

/// Each place of the lower triangle, with its mirror image.
fn mirrored_places(size: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..size).flat_map(move |i| (0..=i).map(move |j| [i * size + j, j * size + i]))
}

fn diagonal(matrix: &[f64], size: usize) -> impl Iterator<Item = f64> {
    matrix.iter().copied().step_by(size + 1)
}

/// At least 0.
fn greatest(numbers: impl Iterator<Item = f64>) -> f64 {
    numbers.fold(0.0, f64::max)
}

fn zeros(length: usize) -> Result<Vec<f64>, ParameterError> {
    memory::filled(0.0, length).map_err(|it| it.of("covariance"))
}

fn require_semidefinite(holds: bool) -> Result<(), ParameterError> {
    limits::require(holds, "covariance", "positive semidefinite")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::exp;
    use crate::{Draw, Seed};

    /// The method as it is described for porters, on the whole matrix.
    fn plain_factor(covariance: &[f64], size: usize) -> Option<Vec<f64>> {
        let std_devs = Vec::from_iter(diagonal(covariance, size).map(sqrt));
        let mut left = Vec::from_iter((0..size * size).map(|at| {
            let (row, column) = ((at / size).max(at % size), (at / size).min(at % size));
            let entry = covariance[row * size + column];
            if entry == 0.0 { 0.0 } else { entry / std_devs[row] / std_devs[column] }
        }));
        let mut factor = alloc::vec![0.0; size * size];
        while let Some(pivot) = next_pivot(&left, size) {
            let root = sqrt(left[pivot * (size + 1)]);
            let v = Vec::from_iter(left[pivot * size..][..size].iter().map(|it| it / root));
            for (at, entry) in left.iter_mut().enumerate() {
                let (i, j) = (at / size, at % size);
                *entry = if i == pivot || j == pivot { 0.0 } else { *entry - v[i] * v[j] };
            }
            (0..size).for_each(|i| factor[pivot * size + i] = v[i] * std_devs[i]);
        }
        left.iter().all(|entry| entry.abs() <= TOLERANCE).then_some(factor)
    }

    #[track_caller]
    fn assert_is_factored(size: usize, entry: impl Fn(usize, usize) -> f64) {
        let matrix = Vec::from_iter((0..size * size).map(|at| entry(at / size, at % size)));
        let factor = factor_correlations(&matrix, size).unwrap();
        assert!(plain_factor(&matrix, size).is_some_and(|plain| plain == factor));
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
        let factor = factor_correlations;
        assert_eq!(*factor(&[1.0, 0.0, 0.0, 4.0], 2).unwrap(), [1.0, 0.0, 0.0, 2.0]);
        let found = factor(&[4.0, 2.0, -2.0, 2.0, 10.0, 2.0, -2.0, 2.0, 6.0], 3).unwrap();
        let expected = [2.0, 1.0, -1.0, 0.0, 3.0, 1.0, 0.0, 0.0, 2.0];
        assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-14), "{found:?}");
    }
}
