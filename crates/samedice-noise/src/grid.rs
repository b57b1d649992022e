//! Evenly spaced samples.

use crate::error::{NoiseError, require};

/// A box of evenly spaced samples in `N` dimensions.
///
/// Along each axis, sample `i` is at `(start + i) as f64 * step`. So a sample's coordinates do not
/// depend on which chunk it is in, and chunks meet without a seam. The first axis varies fastest:
/// in 3D, sample `[x, y, z]` is number `x + size[0] * (y + size[1] * z)`.
///
/// ```
/// use samedice_noise::Grid;
///
/// let points: Vec<_> = Grid::new([-1, 10], [2, 2], 0.5).points()?.collect();
/// assert_eq!(points, [[-0.5, 5.0], [0.0, 5.0], [-0.5, 5.5], [0.0, 5.5]]);
/// # Ok::<(), samedice_noise::NoiseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grid<const N: usize> {
    /// The first sample's number along each axis.
    pub start: [i64; N],
    /// How many samples there are along each axis.
    pub size: [usize; N],
    /// The distance between neighbouring samples.
    pub step: f64,
}

impl<const N: usize> Grid<N> {
    /// The grid with these fields.
    #[must_use]
    pub const fn new(start: [i64; N], size: [usize; N], step: f64) -> Self {
        Self { start, size, step }
    }

    /// Each sample's coordinates, in the order of a fill.
    ///
    /// # Errors
    /// If `step` is not finite, the number of samples overflows `usize`, or a sample's number
    /// overflows `i64`.
    pub fn points(self) -> Result<impl ExactSizeIterator<Item = [f64; N]>, NoiseError> {
        Ok((0..self.count()?).map(move |mut rest| {
            core::array::from_fn(|axis| {
                let sample = rest % self.size[axis];
                rest /= self.size[axis];
                self.coordinate(axis, sample)
            })
        }))
    }

    /// The number of samples, if the grid is sound.
    pub(crate) fn count(&self) -> Result<usize, NoiseError> {
        require(self.step.is_finite(), "step", "finite")?;
        if self.size.contains(&0) {
            return Ok(0);
        }
        let count = self.size.iter().try_fold(1usize, |count, &size| count.checked_mul(size));
        require(count.is_some(), "size", "small enough that its product fits a usize")?;
        let mut axes = self.start.iter().zip(self.size);
        let fits = axes.all(|(start, size)| start.checked_add_unsigned(size as u64 - 1).is_some());
        require(fits, "start", "low enough that the last sample's number fits an i64")?;
        Ok(count.unwrap_or_default())
    }

    #[inline]
    pub(crate) fn coordinate(&self, axis: usize, sample: usize) -> f64 {
        self.start[axis].wrapping_add_unsigned(sample as u64) as f64 * self.step
    }
}
