//! The gamma distribution.

use samedice_core::Generator;

use super::standard_gamma::StandardGamma;
use crate::math::{exp, ln};
use crate::{Distribution, ParameterError, limits};

/// The gamma distribution. For a whole shape, it is the sum of that many exponential waits.
///
/// Draws two `next_u64` (three for a shape below 1), and now and then more. A very small shape
/// often gives 0, as most of its values are below the least float.
///
/// ```
/// use samedice_dist::{Draw, Gamma, Seed};
///
/// let rainfall = Gamma::new(2.5, 4.0)?;
/// let millimetres = Seed::new(1).rng().draw(&rainfall);
/// assert!(millimetres > 0.0);
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gamma {
    standard: StandardGamma,
    scale: f64,
    /// Present if the standard value has an exponent. Scaling that, and not the product, keeps the
    /// values that a large scale lifts back into the range of floats.
    ln_scale: Option<f64>,
}

impl Gamma {
    /// The distribution with a mean of `shape * scale`.
    ///
    /// # Errors
    /// Unless `shape` is from 1e-100 to 1e15, and `scale` from 1e-100 to 1e100.
    #[inline]
    pub fn new(shape: f64, scale: f64) -> Result<Self, ParameterError> {
        limits::SHAPE.check("shape", shape)?;
        limits::SCALE.check("scale", scale)?;
        let standard = StandardGamma::new(shape);
        Ok(Self { standard, scale, ln_scale: standard.has_exponent().then(|| ln(scale)) })
    }

    /// The shape, often written k.
    #[must_use]
    pub const fn shape(&self) -> f64 {
        self.standard.shape
    }

    /// The scale, which is 1 over the rate.
    #[must_use]
    pub const fn scale(&self) -> f64 {
        self.scale
    }
}

impl Distribution for Gamma {
    type Output = f64;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> f64 {
        let body = self.standard.body(rng);
        match self.ln_scale {
            None => body * self.scale,
            Some(ln_scale) => body * exp(self.standard.exponent(rng) + ln_scale),
        }
    }
}
