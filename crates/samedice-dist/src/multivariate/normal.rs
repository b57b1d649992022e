//! The multivariate normal distribution, as a fixed mix of standard normal values.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::{array, fmt};

use samedice_core::__private::simd::{self, Kernel, Vector};
use samedice_core::Generator;

use super::cholesky;
use crate::distribution::vector;
use crate::limits::{self, Limits};
use crate::ziggurat::{self, Bell};
use crate::{DrawError, ParameterError, VectorDistribution, memory};

const COVARIANCE: Limits = Limits::new(-1e200, 1e200, "from -1e200 to 1e200");

/// From this many coordinates on, a fill in lanes is the faster.
const MIN_IN_LANES: usize = 32;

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
                .all(|(k, column)| column[..k].iter().all(|&it| it == 0.0));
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

    /// `draw_vector`, with the columns taken four at a time.
    #[inline(never)]
    fn draw_in_lanes<G: Generator + ?Sized>(&self, rng: &mut G, sums: &mut [f64]) {
        sums.fill(0.0);
        let size = sums.len();
        let mut batches = self.factor.chunks_exact(4 * size);
        for (batch, columns) in batches.by_ref().enumerate() {
            let first = if self.is_triangular { 4 * batch } else { 0 };
            let normals = array::from_fn(|_| ziggurat::standard(Bell, rng));
            let columns = array::from_fn(|k| &columns[k * size..][first..size]);
            simd::run(AddColumns { sums: &mut sums[first..], normals, columns });
        }
        self.finish(batches.remainder(), rng, sums);
    }

    /// Draws for the columns that are left, and adds the mean.
    #[inline(always)]
    fn finish<G: Generator + ?Sized>(&self, columns: &[f64], rng: &mut G, sums: &mut [f64]) {
        for column in columns.chunks_exact(sums.len()) {
            let z = ziggurat::standard(Bell, rng);
            sums.iter_mut().zip(column).for_each(|(x, effect)| *x += z * effect);
        }
        sums.iter_mut().zip(&self.mean).for_each(|(x, mean)| *x += mean);
    }
}

/// Adds each column times its normal value, in order.
struct AddColumns<'a> {
    sums: &'a mut [f64],
    normals: [f64; 4],
    columns: [&'a [f64]; 4],
}

impl Kernel for AddColumns<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { sums, normals: z, columns: [a, b, c, d] } = self;
        for ((((sum, a), b), c), d) in sums.iter_mut().zip(a).zip(b).zip(c).zip(d) {
            *sum = *sum + z[0] * a + z[1] * b + z[2] * c + z[3] * d;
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
        self.finish(&self.factor, rng, out);
    }

    fn fill<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [f64]) -> Result<(), DrawError> {
        let vectors = vector::vectors(out, self.dimensions())?;
        if self.dimensions() >= MIN_IN_LANES && simd::has_instruction_set() {
            vectors.for_each(|vector| self.draw_in_lanes(rng, vector));
        } else {
            vectors.for_each(|vector| self.draw_vector(rng, vector));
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
        for (size, reach) in [32, 33, 35, 70].into_iter().flat_map(|it| [(it, 0.7), (it, 9.0)]) {
            let apart = |at: usize| (at / size).abs_diff(at % size) as f64 / reach;
            let covariance = Vec::from_iter((0..size * size).map(|at| exp(-apart(at) * apart(at))));
            let mean = Vec::from_iter((0..size).map(|it| it as f64 / 7.0));
            let normal = MultivariateNormal::new(&mean, &covariance).unwrap();
            assert_eq!(normal.is_triangular, reach < 1.0 && simd::may_run_native(&[]));
            let [mut bulk, mut looped] = [1; 2].map(|seed| Seed::new(seed).rng());
            let mut found = alloc::vec![1.0; 20 * size];
            normal.fill(&mut bulk, &mut found).unwrap();
            let expected = (0..20).flat_map(|_| looped.draw(&normal));
            assert!(expected.map(f64::to_bits).eq(found.into_iter().map(f64::to_bits)));
            assert_eq!(bulk, looped);
        }
    }
}
