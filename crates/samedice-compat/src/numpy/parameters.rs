//! NumPy's checks of a distribution's parameters.

use crate::ArgumentError;

/// NumPy goes by the sign bit, so it refuses -0.0. It lets NaN through.
pub(super) fn not_negative(scale: f64) -> Result<f64, ArgumentError> {
    if scale.is_sign_negative() && !scale.is_nan() {
        Err(ArgumentError::NegativeScale)
    } else {
        Ok(scale)
    }
}

pub(super) fn finite_width(low: f64, high: f64) -> Result<f64, ArgumentError> {
    if !low.is_finite() || !high.is_finite() {
        return Err(ArgumentError::NotFinite);
    }
    Some(high - low).filter(|width| width.is_finite()).ok_or(ArgumentError::RangeTooWide)
}
