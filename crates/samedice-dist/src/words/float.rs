//! From a word to a uniform float.

use core::ops::Range;

use crate::DrawError;

/// The word's top 53 bits as a fraction in [0, 1).
#[inline]
pub(crate) fn unit(word: u64) -> f64 {
    (word >> 11) as f64 * (1.0 / (1u64 << 53) as f64)
}

/// The word's top 24 bits as a fraction in [0, 1).
#[inline]
pub(crate) fn unit_f32(word: u32) -> f32 {
    (word >> 8) as f32 * (1.0 / (1u32 << 24) as f32)
}

/// `value`, unless it is below `min` or above `max`. Unlike [`f64::clamp`], this fixes which zero
/// comes out where zeros of both signs meet.
#[inline]
pub(crate) fn clamp(value: f64, min: f64, max: f64) -> f64 {
    let at_least_min = if value < min { min } else { value };
    if at_least_min > max { max } else { at_least_min }
}

/// Refuses a range that [`between`] or [`between_f32`] cannot serve.
#[inline]
pub(crate) fn check_range<F: Copy + PartialOrd>(
    range: &Range<F>,
    is_finite: fn(F) -> bool,
) -> Result<(), DrawError> {
    if !(is_finite(range.start) && is_finite(range.end)) {
        Err(DrawError::NonFiniteBound)
    } else if range.start > range.end {
        Err(DrawError::EmptyRange)
    } else {
        Ok(())
    }
}

/// The point `unit` of the way along the range, kept short of its end.
#[inline]
pub(crate) fn between(Range { start, end }: Range<f64>, unit: f64) -> f64 {
    let value = start + (end - start) * unit;
    if value < end {
        value
    } else if start == end {
        start
    } else if (end - start).is_finite() {
        end.next_down()
    } else {
        between_halved(start, end, unit)
    }
}

/// For a range whose width overflows. Its bounds are so large that halving them is exact.
#[cold]
fn between_halved(start: f64, end: f64, unit: f64) -> f64 {
    2.0 * between(start / 2.0..end / 2.0, unit)
}

/// [`between`] in single precision, which is all that many small chips have in hardware.
#[inline]
pub(crate) fn between_f32(Range { start, end }: Range<f32>, unit: f32) -> f32 {
    let value = start + (end - start) * unit;
    if value < end {
        value
    } else if start == end {
        start
    } else if (end - start).is_finite() {
        end.next_down()
    } else {
        between_halved_f32(start, end, unit)
    }
}

#[cold]
fn between_halved_f32(start: f32, end: f32, unit: f32) -> f32 {
    2.0 * between_f32(start / 2.0..end / 2.0, unit)
}
