//! Seeds from strings, numbers and the clock.

use samedice_dist::math::floor;
use samedice_seed::classic::{fnv1a_64, fnv1a_64_continue};

use crate::ArgumentError;

/// The seed that a string stands for: FNV-1a over its UTF-16. Digits are hashed like any other text.
///
/// ```
/// assert_eq!(samedice_compat::substrate::string_to_seed("42"), 14768343148125390659);
/// ```
#[doc(alias = "stringToSeed")]
#[must_use]
pub fn string_to_seed(text: &str) -> u64 {
    utf16_to_seed(text.encode_utf16())
}

/// [`string_to_seed`] for any JavaScript string, even one with lone surrogates.
#[must_use]
pub fn utf16_to_seed(code_units: impl IntoIterator<Item = u16>) -> u64 {
    let add = |hash, unit: u16| fnv1a_64_continue(hash, &unit.to_le_bytes());
    code_units.into_iter().fold(fnv1a_64(&[]), add)
}

/// The seed that the original's `rng` makes of a JavaScript number: its exact value modulo 2^64.
///
/// ```
/// assert_eq!(samedice_compat::substrate::number_to_seed(-1.0), Ok(u64::MAX));
/// ```
///
/// # Errors
/// If the number is not finite, or has a fraction.
pub fn number_to_seed(number: f64) -> Result<u64, ArgumentError> {
    if !number.is_finite() {
        return Err(ArgumentError::NotFinite);
    }
    if floor(number) != number {
        return Err(ArgumentError::NotWhole);
    }
    // A double too large for an `i128` is a multiple of 2^64.
    Ok(if number.abs() < i128::MAX as f64 { number as i128 as u64 } else { 0 })
}

/// A seed from the clock and a random key, so no two calls agree. Keep it to repeat a run.
///
/// # Panics
/// Where std has no clock, as on `wasm32-unknown-unknown`.
#[cfg(feature = "std")]
#[doc(alias = "timeSeed")]
#[must_use]
pub fn time_seed() -> u64 {
    crate::clock::word()
}
