//! Uniform floats that avoid the ends of their range, and zero, so that logarithms and quotients
//! of them are finite. Each is as likely as its mirror image.

use samedice_core::__private::simd::{Floats, Vector};

use crate::float;

/// The word's top 52 bits as an odd multiple of 2^-53 in (0, 1).
#[inline]
pub(crate) fn open_unit(word: u64) -> f64 {
    float::unit(word | 1 << 11)
}

/// [`open_unit`] of each lane. The bits are written into a float from 1 to 2, and the difference is
/// exact.
#[inline(always)]
pub(crate) fn open_units<V: Vector>(words: V) -> Floats<V> {
    Floats(words.shr_64(12).or(V::splat_64(1f64.to_bits()))) - (1.0 - f64::EPSILON / 2.0)
}

/// The word's top 53 bits, in two's complement, as an odd multiple of 2^-53 in (-1, 1).
#[inline]
pub(crate) fn signed_open_unit(word: u64) -> f64 {
    (word.cast_signed() >> 10 | 1) as f64 * (1.0 / (1u64 << 53) as f64)
}

/// [`signed_open_unit`] of each lane. Turning the sign bit over adds 2^52 to the top 53 bits, and the
/// difference is exact.
#[inline(always)]
pub(crate) fn signed_open_units<V: Vector>(words: V) -> Floats<V> {
    const HALF: f64 = (1u64 << 52) as f64;
    (Floats::from_i64(words.xor(V::splat_64(1 << 63)).shr_64(11)) - (HALF - 0.5)) * (1.0 / HALF)
}
