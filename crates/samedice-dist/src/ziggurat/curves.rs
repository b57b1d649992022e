//! The two densities that have a ziggurat.

use super::{Curve, exponential_table, normal_table};
use crate::math::{exp, ln};

/// e^(-x^2 / 2), for the normal distribution.
pub(crate) struct Bell;

impl Curve for Bell {
    const MIRRORED: bool = true;
    const WIDTHS: &[f64] = &normal_table::WIDTHS;
    const HEIGHTS: &[f64] = &normal_table::HEIGHTS;
    const EDGES: &[u64] = &normal_table::EDGES;

    #[inline]
    fn density(x: f64) -> f64 {
        exp(-0.5 * x * x)
    }

    /// The second derivative is (x^2 - 1) times the density.
    #[inline]
    fn curvature(left: f64, right: f64) -> (f64, f64) {
        ((1.0 - left * left).max(0.0), (right * right - 1.0).max(0.0))
    }

    /// Marsaglia, "Generating a variable from the tail of the normal distribution" (1964).
    #[inline]
    fn try_tail(start: f64, u: f64, v: f64) -> Option<f64> {
        let excess = -ln(u) / start;
        (excess * excess < -2.0 * ln(v)).then_some(start + excess)
    }
}

/// e^-x, for the exponential distribution.
pub(crate) struct Decay;

impl Curve for Decay {
    const MIRRORED: bool = false;
    const WIDTHS: &[f64] = &exponential_table::WIDTHS;
    const HEIGHTS: &[f64] = &exponential_table::HEIGHTS;
    const EDGES: &[u64] = &exponential_table::EDGES;

    #[inline]
    fn density(x: f64) -> f64 {
        exp(-x)
    }

    #[inline]
    fn curvature(_left: f64, _right: f64) -> (f64, f64) {
        (0.0, 1.0)
    }

    /// The tail has the shape of the whole.
    #[inline]
    fn try_tail(start: f64, u: f64, _v: f64) -> Option<f64> {
        Some(start - ln(u))
    }
}
