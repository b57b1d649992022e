//! The multivariate normal distribution, as a fixed mix of standard normal values.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use samedice_core::__private::simd::{self, Kernel, Vector};
use samedice_core::Generator;

use super::cholesky;
use super::products::{TILE_ROWS, add_products};
use crate::distribution::vector;
use crate::limits::{self, Limits};
use crate::ziggurat::{self, Bell};
use crate::{DrawError, ParameterError, VectorDistribution, memory};

const COVARIANCE: Limits = Limits::new(-1e200, 1e200, "from -1e200 to 1e200");

/// From this many coordinates on, a fill in lanes is the faster.
const MIN_IN_LANES: usize = 20;

/// Normal values that are correlated.
///
/// Draws a [`Normal`](crate::Normal) value for each coordinate, whatever the covariance. For d
/// coordinates, the constructor's time grows as d³ and a draw's as d².
///
/// ```
/// use samedice_dist::{Draw, MultivariateNormal, Seed};
///
/// let covariance = [[64.0, 60.0], [60.0, 144.0]];
/// let body = MultivariateNormal::new(&[170.0, 70.0], covariance.as_flattened())?;
/// let [height, weight] = Seed::new(1).rng().draw(&body)[..] else { unreachable!() };
/// # assert!(height > weight);
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct MultivariateNormal {
    mean: Box<[f64]>,
    covariance: Box<[f64]>,
    factor: Box<[f64]>,
    /// Whether the lanes may skip the first k entries of each column k, as they are 0.
    is_triangular: bool,
}

row! {
    /// Normal values that are correlated.
    MultivariateNormal "multivariate-normal" {
        /// The mean of each coordinate.
        mean: Vec<f64> where limits::LOCATION,
        /// The matrix, row after row. It is symmetric and positive semidefinite.
        covariance: Vec<f64> as matrix where COVARIANCE,
    }
    new: Self::new(&mean, &covariance),
    gives: |it, point| {
        let variances = it.covariance.iter().step_by(it.mean.len() + 1);
        point.iter().zip(&it.mean).zip(variances).all(|((x, mean), &it)| it > 0.0 || x == mean)
    },
    draws: [
        (&[-1.0, 2.0], &[4.0, 3.0, 3.0, 9.0]),
        (&[0.0, 5.0, 1.0], &[1.0, 0.0, 2.0, 0.0, 0.0, 0.0, 2.0, 0.0, 4.0]),
        (&[0.0; 3], &[1.0, 0.99, 0.1, 0.99, 1.0, 0.2, 0.1, 0.2, 1.0]),
        (&[1e100], &[1e200]),
        (&[0.0; 2], &[1.0, 0.0, 0.0, -1e-16]),
        (&[0.0; 3], &[1.0, 1e-17, 3.0, 1e-17, -1e-16, 0.0, 3.0, 0.0, 25.0]),
    ],
    refuses: [
        (&[], &[]),
        (&[0.0; 2], &[1.0; 3]),
        (&[0.0; 2], &[1.0, 0.5, 0.0, 1.0]),
        (&[0.0; 2], &[0.0, 1e-9, 1e-9, 1.0]),
        (&[0.0], &[-1.0]),
        (&[0.0; 3], &[1.0, 0.9, -0.9, 0.9, 1.0, 0.9, -0.9, 0.9, 1.0]),
    ],
}

impl MultivariateNormal {
    /// The tolerance of [`new`](Self::new).
    pub const DEFAULT_TOLERANCE: f64 = 1e-10;

    /// The distribution with this mean, and this covariance matrix, given row after row. The matrix
    /// may be singular, and may have rounding errors.
    ///
    /// # Errors
    /// If there is no mean, or one is beyond ±1e100. If the matrix is of another size, or has an
    /// entry beyond ±1e200. If it is not symmetric and positive semidefinite, either to within 1e-8
    /// of each correlation or to within 1e-10 of its greatest entry. If memory runs out.
    pub fn new(mean: &[f64], covariance: &[f64]) -> Result<Self, ParameterError> {
        Self::with_tolerance(mean, covariance, Self::DEFAULT_TOLERANCE)
    }

    /// [`new`](Self::new), with another share of the greatest entry in place of 1e-10. A matrix
    /// that `new` takes draws the same values with every tolerance that admits it.
    ///
    /// ```
    /// use samedice_dist::MultivariateNormal;
    ///
    /// let from_f32 = [1.0, 0.0, 0.0, -1e-7];
    /// assert!(MultivariateNormal::new(&[0.0; 2], &from_f32).is_err());
    /// let normal = MultivariateNormal::with_tolerance(&[0.0; 2], &from_f32, 1e-6)?;
    /// assert_eq!(normal.covariance(), [1.0, 0.0, 0.0, 0.0]);
    /// # Ok::<(), samedice_dist::ParameterError>(())
    /// ```
    ///
    /// # Errors
    /// As for `new`, or if `tolerance` is negative or NaN.
    pub fn with_tolerance(
        mean: &[f64],
        covariance: &[f64],
        tolerance: f64,
    ) -> Result<Self, ParameterError> {
        Self::check_limits(mean, covariance)?;
        limits::require(tolerance >= 0.0, "tolerance", "at least 0")?;
        vector::require_some(mean, "mean")?;
        let is_square = mean.len().checked_pow(2) == Some(covariance.len());
        limits::require(is_square, "covariance", "square, with a row for each mean")?;
        let cholesky::Root { factor, error } = cholesky::root(covariance, mean.len(), tolerance)?;
        if error > Self::DEFAULT_TOLERANCE {
            // A stored form has no tolerance, so it must hold a matrix that `new` takes.
            let mended = cholesky::square(&factor, mean.len())?;
            drop(factor);
            return Self::new(mean, &mended);
        }
        let is_triangular = const { simd::may_run_native(&[]) }
            && (factor.chunks_exact(mean.len()).enumerate())
                .all(|(k, column)| limits::all_hold(column[..k].iter().map(|&it| it == 0.0)));
        Ok(Self {
            is_triangular,
            mean: memory::copy(mean).map_err(|it| it.of("mean"))?.into(),
            covariance: memory::copy(covariance).map_err(|it| it.of("covariance"))?.into(),
            factor: factor.into(),
        })
    }

    /// Moves the distribution, without factoring the covariance again.
    ///
    /// # Errors
    /// If the mean is of another length, or is beyond ±1e100. Nothing changes.
    pub fn set_mean(&mut self, mean: &[f64]) -> Result<(), ParameterError> {
        limits::Limited::check(mean, limits::LOCATION, "mean")?;
        limits::require(mean.len() == self.mean.len(), "mean", "as long as the covariance's rows")?;
        self.mean.copy_from_slice(mean);
        Ok(())
    }

    /// The mean of each coordinate.
    #[must_use]
    pub fn mean(&self) -> &[f64] {
        &self.mean
    }

    /// The covariance matrix, as it was given. If only a wider tolerance than the default admitted
    /// it, this is the valid matrix that stands in for it.
    #[must_use]
    pub fn covariance(&self) -> &[f64] {
        &self.covariance
    }
}

/// The normal values of `ROWS` vectors, side by side.
#[inline]
fn draw_normals<'a, const ROWS: usize, G: Generator + ?Sized>(
    rng: &mut G,
    room: &'a mut [f64],
) -> &'a [[f64; ROWS]] {
    let normals = room.as_chunks_mut::<ROWS>().0;
    for row in 0..ROWS {
        normals.iter_mut().for_each(|it| it[row] = ziggurat::standard(Bell, rng));
    }
    normals
}

/// Makes `ROWS` vectors from their normal values.
struct Mix<'a, const ROWS: usize> {
    distribution: &'a MultivariateNormal,
    normals: &'a [[f64; ROWS]],
    sums: &'a mut [f64],
}

impl<const ROWS: usize> Kernel for Mix<'_, ROWS> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self {
            distribution: MultivariateNormal { mean, factor, is_triangular, .. },
            normals,
            sums,
        } = self;
        let size = mean.len();
        sums.fill(0.0);
        // The columns of a panel. One vector waits for memory, which serves fewer of them better.
        let depth = if ROWS == 1 { 8 } else { 16 };
        for (index, panel) in normals.chunks(depth).zip(factor.chunks(depth * size)).enumerate() {
            let first = if *is_triangular { depth * index } else { 0 };
            add_products::<V, ROWS>(sums, panel, (first, size));
        }
        for vector in sums.chunks_exact_mut(size) {
            vector.iter_mut().zip(mean).for_each(|(x, mean)| *x += mean);
        }
    }
}

impl VectorDistribution for MultivariateNormal {
    type Element = f64;

    fn dimensions(&self) -> usize {
        self.mean.len()
    }

    #[inline]
    #[track_caller]
    fn draw_vector<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [f64]) {
        vector::assert_fits(self, out);
        out.fill(0.0);
        for column in self.factor.chunks_exact(out.len()) {
            let z = ziggurat::standard(Bell, rng);
            out.iter_mut().zip(column).for_each(|(x, effect)| *x += z * effect);
        }
        out.iter_mut().zip(&self.mean).for_each(|(x, mean)| *x += mean);
    }

    fn fill<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [f64]) -> Result<(), DrawError> {
        let size = self.dimensions();
        let vectors = vector::vectors(out, size)?;
        let has_lanes = size >= MIN_IN_LANES && simd::has_instruction_set();
        let Some(Ok(room)) = &mut has_lanes.then(|| memory::filled(0.0, TILE_ROWS * size)) else {
            vectors.for_each(|vector| self.draw_vector(rng, vector));
            return Ok(());
        };
        let mut tiles = out.chunks_exact_mut(TILE_ROWS * size);
        for sums in &mut tiles {
            let normals = draw_normals::<TILE_ROWS, G>(rng, room);
            simd::run(Mix { distribution: self, normals, sums });
        }
        for sums in tiles.into_remainder().chunks_exact_mut(size) {
            let normals = draw_normals::<1, G>(rng, &mut room[..size]);
            simd::run(Mix { distribution: self, normals, sums });
        }
        Ok(())
    }
}

draws_a_vec!(MultivariateNormal);

impl fmt::Debug for MultivariateNormal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MultivariateNormal")
            .field("mean", &self.mean)
            .field("covariance", &self.covariance)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::exp;
    use crate::{Draw, Seed};

    /// A long reach makes the matrix nearly singular, so that its coordinates are taken out of order.
    #[test]
    fn a_fill_in_lanes_gives_the_vectors_of_a_loop() {
        for (size, reach) in [20, 32, 35, 70].into_iter().flat_map(|it| [(it, 0.7), (it, 9.0)]) {
            let apart = |at: usize| (at / size).abs_diff(at % size) as f64 / reach;
            let covariance = Vec::from_iter((0..size * size).map(|at| exp(-apart(at) * apart(at))));
            let mean = Vec::from_iter((0..size).map(|it| it as f64 / 7.0));
            let normal = MultivariateNormal::new(&mean, &covariance).unwrap();
            assert_eq!(normal.is_triangular, reach < 1.0 && simd::may_run_native(&[]));
            let [mut bulk, mut looped] = [1; 2].map(|seed| Seed::new(seed).rng());
            let mut found = alloc::vec![1.0; 23 * size];
            normal.fill(&mut bulk, &mut found).unwrap();
            let expected = (0..23).flat_map(|_| looped.draw(&normal));
            assert!(expected.map(f64::to_bits).eq(found.iter().map(|it| it.to_bits())));
            assert_eq!(bulk, looped);
            assert_mixes::<1>(&normal, &found);
            assert_mixes::<TILE_ROWS>(&normal, &found);
        }
    }

    fn assert_mixes<const ROWS: usize>(distribution: &MultivariateNormal, expected: &[f64]) {
        let (size, rng) = (distribution.dimensions(), &mut Seed::new(1).rng());
        let (mut room, mut sums) = (alloc::vec![0.0; ROWS * size], alloc::vec![1.0; ROWS * size]);
        let normals = draw_normals::<ROWS, _>(rng, &mut room);
        for backend in simd::Backend::all() {
            backend.run(Mix { distribution, normals, sums: &mut sums });
            assert!(sums == expected[..ROWS * size], "{size} coordinates on {backend}");
        }
    }
}
