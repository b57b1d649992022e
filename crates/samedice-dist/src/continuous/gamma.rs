//! The gamma distribution.

use samedice_core::__private::simd::{Floats, Vector};
use samedice_core::Generator;

use super::standard_gamma::StandardGamma;
use crate::bulk::{Formula, FormulaOf, Outcomes, Source, Varies, Words};
use crate::math::{NAN, Real, ln};
use crate::{Distribution, ParameterError, limits};

/// The gamma distribution. For a whole shape, it is the sum of that many exponential waits.
///
/// Draws two `next_u64` (three for a shape below 1), and now and then more. A very small shape
/// often gives 0, as most of its values are below the least float. A shape or scale of 0 always does.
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
    shape: f64,
    scale: f64,
    /// Present if the standard value has an exponent. Scaling that, and not the product, keeps the
    /// values that a large scale lifts back into the range of floats.
    ln_scale: Option<f64>,
}

row! {
    /// A sum of exponential waits, or a size with a long right tail.
    Gamma "gamma" {
        /// The number of waits, which may be fractional.
        shape: f64 where limits::COUNT,
        /// The mean of each wait: 1 over the rate.
        scale: f64 where limits::SPREAD,
    }
    new: Self::new(shape, scale),
    gives: |it, x| x.is_sign_positive() && (*x == 0.0 || (it.shape > 0.0 && it.scale > 0.0)),
    quantiles: always,
    each: in_uneven_lanes::<Self, _, 2, 3>,
    draws: [(2.5, 4.0), (0.7, 1.0), (0.0, 2.0), (0.5, 0.0), (3.0, -0.0), (1e-200, 1.0)],
    refuses: [(-1.0, 1.0), (1.0, -1.0)],
}

impl Gamma {
    /// The distribution with a mean of `shape * scale`.
    ///
    /// # Errors
    /// Unless `shape` is from 0 to 1e15, and `scale` from 0 to 1e100.
    #[cfg_attr(target_os = "none", inline)]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn new(shape: f64, scale: f64) -> Result<Self, ParameterError> {
        Self::check_limits(shape, scale)?;
        // A shape of 0 draws what any shape below 1 draws, and scales it to nothing.
        let (drawn_shape, drawn_scale) = if shape == 0.0 { (0.5, 0.0) } else { (shape, scale) };
        let standard = StandardGamma::new(drawn_shape);
        let ln_scale = standard.has_exponent().then(|| ln(drawn_scale));
        Ok(Self { standard, shape, scale: scale.abs(), ln_scale })
    }

    /// The shape, often written k.
    #[must_use]
    pub const fn shape(&self) -> f64 {
        self.shape
    }

    /// The scale, which is 1 over the rate.
    #[must_use]
    pub const fn scale(&self) -> f64 {
        self.scale
    }
}

impl Formula for Gamma {
    #[inline(always)]
    fn value<R: Real>(&self, source: &mut impl Source<R>) -> R {
        let body = source.gamma_body(&self.standard);
        match self.ln_scale {
            None => body * self.scale,
            Some(ln_scale) => body * (self.standard.exponent(source) + ln_scale).exp(),
        }
    }
}

impl FormulaOf<2, 2> for Gamma {
    const LEAST: [f64; 2] = [1.0, f64::NEG_INFINITY];

    #[inline(always)]
    fn value_at<R: Real>([shape, scale]: [R; 2], source: &mut impl Source<R>) -> R {
        source.gamma_body_at(shape) * scale.abs()
    }
}

impl Varies<2, 3> for Gamma {
    const SPARES_FROM: [f64; 2] = [1.0, f64::INFINITY];

    #[inline(always)]
    fn attempt_at<V: Vector>(
        [shape, scale]: [Floats<V>; 2],
        words: &mut Words<'_, V, 3>,
    ) -> Outcomes<V> {
        // A shape of 0 draws as one of 0.5 does, so even its rejections are left to `draw`.
        let body = words.gamma_body_at(Floats::select(shape.gt(0.0), shape, NAN));
        let power = (-words.wait() / shape + scale.ln()).exp();
        Outcomes::unless_nan(body * Floats::select(shape.lt(1.0), power, scale.abs()))
    }
}

impl Distribution for Gamma {
    type Output = f64;

    #[cfg_attr(not(target_arch = "wasm32"), inline)]
    #[cfg_attr(target_arch = "wasm32", inline(always))]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> f64 {
        self.draw_one(rng)
    }

    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [f64]) {
        self.standard.fill_scaled(self.scale, self.ln_scale, self, rng, out);
    }
}
