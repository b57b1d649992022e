//! Uniform floats that avoid the ends of their range, and zero, so that logarithms and quotients
//! of them are finite. Each is as likely as its mirror image.

use crate::float;

/// The word's top 52 bits as an odd multiple of 2^-53 in (0, 1).
#[inline]
pub(crate) fn open_unit(word: u64) -> f64 {
    float::unit(word | 1 << 11)
}

/// The word's top 53 bits, in two's complement, as an odd multiple of 2^-53 in (-1, 1).
#[inline]
pub(crate) fn signed_open_unit(word: u64) -> f64 {
    (word.cast_signed() >> 10 | 1) as f64 * (1.0 / (1u64 << 53) as f64)
}
