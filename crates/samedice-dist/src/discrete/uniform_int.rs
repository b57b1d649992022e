//! [`Draw::int`](crate::Draw::int) as a distribution.

use samedice_core::Generator;

use crate::{Distribution, Int, IntRange, ParameterError};

/// The values of [`Draw::int`](crate::Draw::int), for a range that is checked once. Draws what
/// `int` draws.
///
/// ```
/// use samedice_dist::{Draw, Seed, UniformInt};
///
/// let die = UniformInt::new(1..=6)?;
/// let total: u32 = Seed::new(1).rng().draw_iter(&die).take(3).sum();
/// assert!((3..=18).contains(&total));
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UniformInt<T> {
    min: T,
    max: T,
}

impl<T: Int> UniformInt<T> {
    /// Integers from `a..b` or `a..=b`.
    ///
    /// # Errors
    /// If the range is empty.
    #[inline]
    pub fn new(range: impl IntRange<T>) -> Result<Self, ParameterError> {
        let (min, max) = range.ends().ok_or(ParameterError::new("max", "at least min"))?;
        Ok(Self { min, max })
    }

    /// The least value that can be drawn.
    #[must_use]
    pub const fn min(&self) -> T {
        self.min
    }

    /// The greatest value that can be drawn.
    #[must_use]
    pub const fn max(&self) -> T {
        self.max
    }
}

impl<T: Int> Distribution for UniformInt<T> {
    type Output = T;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> T {
        self.min.draw_up_to(self.max, rng)
    }
}
