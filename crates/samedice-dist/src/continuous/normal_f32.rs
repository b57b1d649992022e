//! The normal distribution, in single precision.

use samedice_core::Generator;

use crate::limits::Limits;
use crate::{Distribution, Normal, ParameterError, bulk};

/// A standard normal draw is within 13 of zero, and 14e37 is a finite `f32`.
const MEAN: Limits = Limits::new(-1e37, 1e37, "from -1e37 to 1e37");
const STD_DEV: Limits = Limits::new(0.0, 1e37, "from 0 to 1e37");

/// The values of [`Normal`], each rounded to the nearest `f32`. Draws what `Normal` draws.
///
/// So the tails are whole, and a model can change its precision and keep its run.
///
/// ```
/// use samedice_dist::{Draw, Normal, NormalF32, Seed};
///
/// let mut weights = [0.0f32; 256];
/// Seed::new(1).rng().draw_into(&NormalF32::new(0.0, 0.02)?, &mut weights);
/// assert_eq!(weights[0], Seed::new(1).rng().draw(&Normal::new(0.0, 0.02)?) as f32);
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NormalF32(Normal);

row! {
    /// The normal distribution, rounded to single precision.
    NormalF32 "normal-f32" {
        /// The mean.
        mean: f64 where MEAN,
        /// The standard deviation.
        std_dev: f64 where STD_DEV,
    }
    new: Self::new(mean, std_dev),
    gives: |it, x| it.std_dev() > 0.0 || *x == it.mean() as f32,
    draws: [(0.0, 1.0), (1e37, 1e37), (0.0, 1e-42)],
    refuses: [(0.0, -1.0), (1e38, 1.0)],
}

impl NormalF32 {
    /// The distribution with this mean and standard deviation.
    ///
    /// # Errors
    /// Unless `mean` is from -1e37 to 1e37, and `std_dev` from 0 to 1e37.
    #[inline]
    pub fn new(mean: f64, std_dev: f64) -> Result<Self, ParameterError> {
        Self::check_limits(mean, std_dev)?;
        Normal::new(mean, std_dev).map(Self)
    }

    /// The mean.
    #[must_use]
    pub const fn mean(&self) -> f64 {
        self.0.mean()
    }

    /// The standard deviation.
    #[must_use]
    pub const fn std_dev(&self) -> f64 {
        self.0.std_dev()
    }
}

impl Distribution for NormalF32 {
    type Output = f32;

    #[inline(always)]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> f32 {
        self.0.draw(rng) as f32
    }

    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [f32]) {
        if bulk::is_worth_narrowing(out.len()) {
            bulk::narrowed(out, |room| self.0.draw_into(rng, room), |x| x as f32);
        } else {
            out.fill_with(|| self.draw(rng));
        }
    }
}
