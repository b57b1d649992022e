//! Arithmetic on doubles that several of the originals have in common.

use samedice_dist::math::floor;

/// The double in [0, 1) that these 53 bits are the numerator of.
#[inline]
pub(crate) fn unit_from_53_bits(bits: u64) -> f64 {
    bits as f64 / (1u64 << 53) as f64
}

/// Processors disagree on the bits of a computed NaN, which Lua and JavaScript do not look at.
#[inline]
pub(crate) fn fix_nan(number: f64) -> f64 {
    if number.is_nan() { f64::NAN } else { number }
}

/// The point that is `unit` of the way from `min` to `max`.
#[inline]
pub(crate) fn interpolate(min: f64, max: f64, unit: f64) -> f64 {
    fix_nan(min + unit * (max - min))
}

/// A whole number below `count`. Exact integer arithmetic would differ where the product rounds up.
#[inline]
pub(crate) fn scale_down(unit: f64, count: f64) -> f64 {
    floor(unit * count)
}
