//! Cholesky's method on a covariance's correlations, in panels of columns.
//!
//! Taking the coordinates in order keeps the factor smooth as the matrix is tuned, but is unstable
//! when it is singular or nearly so. Taking the one with the most variance left is stable, but
//! jumps. So the next is the first that has a fair share of the most.

use alloc::vec::Vec;

use samedice_core::__private::simd::{self, Floats, Kernel, Mask, Vector};

use super::products::{HAS_LANES, TILE_ROWS, add_products};
use crate::limits::all_hold;
use crate::math::{Real, sqrt};
use crate::memory::{self, OutOfMemory};

const FAIR_SHARE: f64 = 1.0 / 16.0;

/// A coordinate with no more than this share of its variance left follows from the others.
const EXPLAINED: f64 = 1e-12;

/// How far a correlation may be from its mirror image, or from the one that the factor gives.
const TOLERANCE: f64 = 1e-8;

/// The most columns that wait to be subtracted.
const PANEL: usize = 24;

/// The factor, column after column, if the correlations are symmetric and positive semidefinite.
pub(super) fn factor(covariance: &[f64], size: usize) -> Result<Option<Vec<f64>>, OutOfMemory> {
    factor_by(covariance, size, |kernel| simd::run(kernel))
}

#[inline]
fn factor_by(
    covariance: &[f64],
    size: usize,
    run: impl FnOnce(Factor<'_>) -> bool,
) -> Result<Option<Vec<f64>>, OutOfMemory> {
    let mut matrix = memory::filled(0.0, size * size)?;
    let room = &mut memory::filled(0.0, (2 + PANEL.min(size)) * size)?;
    room.iter_mut().zip(diagonal(covariance, size)).for_each(|(root, it)| *root = sqrt(it));
    Ok(run(Factor { covariance, size, matrix: &mut matrix, room }).then_some(matrix))
}

/// Writes the factor to a matrix of zeros, and says whether the covariance is sound.
///
/// Until a coordinate is taken, its row holds the correlations that are left, from the diagonal on.
/// The latest columns wait in a panel, to be subtracted from those rows together. Only the
/// variances, which choose the pivots, are always up to date.
struct Factor<'a> {
    covariance: &'a [f64],
    size: usize,
    matrix: &'a mut [f64],
    /// The standard deviations, and then zeros for the variances and the panel.
    room: &'a mut [f64],
}

impl Kernel for Factor<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<V: Vector>(self) -> bool {
        let Self { covariance, size, matrix, room } = self;
        // A coordinate that has been taken has zeros in all three, as one that never varies does.
        let (std_devs, room) = room.split_at_mut(size);
        let (variances, panel) = room.split_at_mut(size);
        if !correlate::<V>(covariance, std_devs, matrix) {
            return false;
        }
        variances.iter_mut().zip(diagonal(matrix, size)).for_each(|(left, it)| *left = it);

        let (mut first, mut waiting) = (0, 0);
        loop {
            first += std_devs[first..].iter().take_while(|&&it| it == 0.0).count();
            let pivot = next_pivot(&variances[first..]).map(|it| first + it);
            if waiting == PANEL || pivot.is_none() {
                subtract_square::<V>(matrix, &panel[..waiting * size], (first, size));
                waiting = 0;
            }
            let Some(pivot) = pivot else { break };

            let (earlier, column) = panel[..(waiting + 1) * size].split_at_mut(waiting * size);
            (first..pivot).for_each(|other| column[other] = matrix[other * size + pivot]);
            let row = &mut matrix[pivot * size..][..size];
            column[pivot..].copy_from_slice(&row[pivot..]);
            subtract::<V, 1>(column, earlier, pivot, (first, size));
            // The scalar root is an SSE instruction, which stalls for long among AVX ones.
            let root = f64::from_bits(Floats::<V>::splat(variances[pivot]).sqrt().0.lanes_64()[0]);
            row[..first].fill(0.0);
            let (column, std_devs_left) = (&mut column[first..], &std_devs[first..]);
            for (entry, &std_dev) in column.iter_mut().zip(std_devs_left) {
                // The compiler would make a branch of an `if`, and then use no lanes.
                let mask = u64::from(std_dev != 0.0).wrapping_neg();
                *entry = f64::from_bits((*entry / root).to_bits() & mask);
            }
            for ((effect, entry), std_dev) in
                row[first..].iter_mut().zip(&*column).zip(std_devs_left)
            {
                *effect = entry * std_dev;
            }
            variances[first..].iter_mut().zip(&*column).for_each(|(left, it)| *left -= it * it);
            (std_devs[pivot], variances[pivot]) = (0.0, 0.0);
            panel[pivot..].iter_mut().step_by(size).for_each(|it| *it = 0.0);
            waiting += 1;
        }

        (first..size).filter(|&row| std_devs[row] != 0.0).all(|row| {
            let entries = &mut matrix[row * size..][..size];
            let is_spent =
                (row..size).all(|at| std_devs[at] == 0.0 || entries[at].abs() <= TOLERANCE);
            entries.fill(0.0);
            is_spent
        })
    }
}

/// Takes each column times its transpose from the upper triangle, from the row `first` on.
#[inline(always)]
fn subtract_square<V: Vector>(upper: &mut [f64], columns: &[f64], (first, size): (usize, usize)) {
    let mut row = first;
    while row < size {
        let rows = &mut upper[row * size..];
        if HAS_LANES && size - row >= TILE_ROWS {
            subtract::<V, TILE_ROWS>(rows, columns, row, (row, size));
            row += TILE_ROWS;
        } else {
            subtract::<V, 1>(rows, columns, row, (row, size));
            row += 1;
        }
    }
}

/// The same for some rows, of which the first is that of the coordinate `own`.
#[inline(always)]
fn subtract<V: Vector, const ROWS: usize>(
    rows: &mut [f64],
    columns: &[f64],
    own: usize,
    (first, size): (usize, usize),
) {
    let mut weights = [[0.0; ROWS]; PANEL];
    for (weights, column) in weights.iter_mut().zip(columns.chunks_exact(size)) {
        weights.iter_mut().zip(&column[own..][..ROWS]).for_each(|(weight, it)| *weight = -it);
    }
    add_products::<V, ROWS>(rows, (&weights, columns), (first, size));
}

/// Writes the lower triangle's correlations to the upper one, and says whether they are at most 1
/// and match their mirror images. A coordinate with no variance has zeros.
#[inline(always)]
fn correlate<V: Vector>(covariance: &[f64], std_devs: &[f64], upper: &mut [f64]) -> bool {
    let (size, mut is_sound) = (std_devs.len(), true);
    for (own, &std_dev) in std_devs.iter().enumerate() {
        let (start, others) = (own * (size + 1), &std_devs[own..]);
        let row = &mut upper[start..][..others.len()];
        let mirrored = &covariance[start..][..others.len()];
        let below = |at: usize| covariance[start + at * size];
        // In one loop, the divisions hide the wait for the column.
        let in_lanes = if HAS_LANES { row.len() - row.len() % V::LANES_64 } else { 0 };
        let mut differences = V::splat_64(0);
        for at in (0..in_lanes).step_by(V::LANES_64) {
            let entries = V::from_fn_64(|lane| below(at + lane).to_bits());
            differences = differences.or(entries.xor(V::load(&mirrored[at..])));
            correlation(Floats(entries), Floats::load(&others[at..]), std_dev)
                .store(&mut row[at..]);
        }
        let mut is_exact = differences.eq_64(V::splat_64(0)).all();
        for at in in_lanes..row.len() {
            is_exact &= below(at) == mirrored[at];
            row[at] = correlation(below(at), others[at], std_dev);
        }
        let images =
            mirrored.iter().zip(others).map(|(&it, &other)| correlation(it, other, std_dev));
        is_sound &= all_hold(row.iter().map(|it| it.abs() <= 1.0 + TOLERANCE))
            && (is_exact
                || all_hold(row.iter().zip(images).map(|(a, b)| (a - b).abs() <= TOLERANCE)));
    }
    is_sound
}

#[inline(always)]
fn correlation<R: Real>(covariance: R, later_std_dev: R, std_dev: f64) -> R {
    R::select(R::from(0.0).is_below(covariance.abs()), covariance / later_std_dev / std_dev, 0.0)
}

#[inline(always)]
fn next_pivot(variances: &[f64]) -> Option<usize> {
    // Positive floats are in the order of their bits, whose greatest the compiler finds in lanes.
    let most = variances.iter().fold(0, |most, it| it.to_bits().cast_signed().max(most));
    let enough = FAIR_SHARE * f64::from_bits(most.cast_unsigned());
    variances.iter().position(|&variance| variance > EXPLAINED && variance >= enough)
}

pub(super) fn diagonal(matrix: &[f64], size: usize) -> impl Iterator<Item = f64> {
    matrix.iter().copied().step_by(size + 1)
}

#[cfg(test)]
mod tests {
    use samedice_core::__private::simd::Backend;

    use super::*;
    use crate::math::exp;
    use crate::{Draw, Seed};

    /// The method as it is described for porters, on the whole matrix.
    fn plain_factor(covariance: &[f64], size: usize) -> Option<Vec<f64>> {
        let std_devs = Vec::from_iter(diagonal(covariance, size).map(sqrt));
        let correlations = |is_mirrored: bool| {
            Vec::from_iter((0..size * size).map(|at| {
                let (i, j) = ((at / size).max(at % size), (at / size).min(at % size));
                let entry = covariance[if is_mirrored { j * size + i } else { i * size + j }];
                if entry == 0.0 { 0.0 } else { entry / std_devs[i] / std_devs[j] }
            }))
        };
        let is_sound =
            |(a, b): (&f64, f64)| a.abs() <= 1.0 + TOLERANCE && (a - b).abs() <= TOLERANCE;
        let mut left = correlations(false);
        left.iter().zip(correlations(true)).all(is_sound).then_some(())?;
        let pivot_of = |left: &[f64]| {
            let most = diagonal(left, size).fold(0.0, f64::max);
            diagonal(left, size).position(|it| it > EXPLAINED && it >= FAIR_SHARE * most)
        };
        let mut factor = alloc::vec![0.0; size * size];
        while let Some(pivot) = pivot_of(&left) {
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
    fn checked_factor(matrix: &[f64], size: usize) -> Option<Vec<f64>> {
        let expected = plain_factor(matrix, size);
        for backend in Backend::all() {
            let found = factor_by(matrix, size, |kernel| backend.run(kernel)).unwrap();
            assert!(found == expected, "{size} coordinates on {backend}");
        }
        expected
    }

    #[track_caller]
    fn assert_is_factored(size: usize, entry: impl Fn(usize, usize) -> f64) {
        let matrix = Vec::from_iter((0..size * size).map(|at| entry(at / size, at % size)));
        let factor = checked_factor(&matrix, size).unwrap();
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
        let small = (1..30).flat_map(|size| (0..=size).map(move |rank| (size, rank)));
        for (size, rank) in small.chain([(48, 48), (53, 200), (77, 50), (101, 100)]) {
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

    /// The changes are on both sides of the tolerance, and some coordinates never vary.
    #[test]
    fn a_changed_entry_is_refused_where_the_plain_method_refuses_it() {
        let (mut rng, mut refused) = (Seed::new(1).rng(), 0);
        for case in 0..300 {
            let (size, rank) = (rng.int(2..60), rng.int(1..60));
            let rows = Vec::from_iter((0..size).map(|_| {
                let scale = f64::from(rng.int(0..9));
                Vec::from_iter((0..rank).map(|_| scale * rng.float(-1.0..1.0)))
            }));
            let entry =
                |at: usize| rows[at / size].iter().zip(&rows[at % size]).map(|(a, b)| a * b).sum();
            let mut matrix: Vec<f64> = (0..size * size).map(entry).collect();
            let (i, j) = (rng.int(0..size), rng.int(0..size));
            matrix[i * size + j] -= exp(rng.float(-25.0..5.0));
            if case % 2 == 0 {
                matrix[j * size + i] = matrix[i * size + j];
            }
            refused += u32::from(checked_factor(&matrix, size).is_none());
        }
        assert!((100..250).contains(&refused), "{refused}");
    }

    #[test]
    fn an_ordinary_matrix_gets_the_textbook_factor() {
        let factor = checked_factor;
        assert_eq!(*factor(&[1.0, 0.0, 0.0, 4.0], 2).unwrap(), [1.0, 0.0, 0.0, 2.0]);
        let found = factor(&[4.0, 2.0, -2.0, 2.0, 10.0, 2.0, -2.0, 2.0, 6.0], 3).unwrap();
        let expected = [2.0, 1.0, -1.0, 0.0, 3.0, 1.0, 0.0, 0.0, 2.0];
        assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-14), "{found:?}");
    }
}
