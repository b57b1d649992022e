//! The multivariate normal distribution, as a fixed mix of standard normal values.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use samedice_core::Generator;

use super::cholesky;
use crate::distribution::vector;
use crate::limits::{self, Limits};
use crate::ziggurat::{self, Bell};
use crate::{ParameterError, VectorDistribution};

const COVARIANCE: Limits = Limits::new(-1e200, 1e200, "from -1e200 to 1e200");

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
}

row! {
    /// Normal values that are correlated.
    MultivariateNormal "multivariate-normal" {
        /// The mean of each coordinate.
        mean: Vec<f64> where limits::LOCATION,
        /// The matrix, row after row. It is symmetric and positive semidefinite.
        covariance: Vec<f64> where COVARIANCE,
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
    /// The distribution with this mean, and this covariance matrix, given row after row. The matrix
    /// may be singular.
    ///
    /// # Errors
    /// If there is no mean, or one is beyond ±1e100. If the matrix is of another size, has an entry
    /// beyond ±1e200, or is not symmetric and positive semidefinite to within 1e-8 of a correlation.
    pub fn new(mean: &[f64], covariance: &[f64]) -> Result<Self, ParameterError> {
        Self::check_limits(mean, covariance)?;
        vector::require_some(mean, "mean")?;
        let is_square = mean.len().checked_pow(2) == Some(covariance.len());
        limits::require(is_square, "covariance", "square, with a row for each mean")?;
        let factor = cholesky::factor(covariance, mean.len())?;
        Ok(Self { mean: mean.into(), covariance: covariance.into(), factor })
    }

    /// The mean of each coordinate.
    #[must_use]
    pub fn mean(&self) -> &[f64] {
        &self.mean
    }

    /// The covariance matrix, as it was given.
    #[must_use]
    pub fn covariance(&self) -> &[f64] {
        &self.covariance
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
