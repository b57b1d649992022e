//! The error function and its complement.

use core::f64::consts::FRAC_2_SQRT_PI;

use super::coefficients::{ERF_TERMS, SCALED_ERFC};
use super::parts::{NAN, paired_polynomial, power_of_two, times_power_of_two};
use super::wide::Wide;

/// The error function, within 1 ulp.
///
/// ```
/// assert_eq!(samedice_dist::math::erf(1.0), 0.842_700_792_949_714_9);
/// ```
#[must_use]
pub fn erf(x: f64) -> f64 {
    const SLOPE: Wide = Wide::new(FRAC_2_SQRT_PI, 1.533_545_961_316_588e-17);
    if x.is_nan() {
        return NAN;
    }
    let size = x.abs();
    if size >= 0.5 {
        return less_erfc(1.0, size).copysign(x);
    }
    // Scaled up, so that the tail of a tiny result does not underflow.
    let scaled = size * power_of_two(100);
    let line = SLOPE * scaled;
    let higher = scaled * (x * x) * paired_polynomial(x * x, &ERF_TERMS);
    ((line.head + (line.tail + higher)) * power_of_two(-100)).copysign(x)
}

/// 1 - erf x, within 1 ulp even where that difference would cancel: 0 above about 27.2.
///
/// ```
/// use samedice_dist::math::erfc;
///
/// let beyond_six_sigma = 0.5 * erfc(6.0 / core::f64::consts::SQRT_2);
/// assert!((beyond_six_sigma - 9.865_876_45e-10).abs() < 1e-18);
/// ```
#[must_use]
pub fn erfc(x: f64) -> f64 {
    if x.is_nan() {
        NAN
    } else if x < 0.0 {
        less_erfc(2.0, -x)
    } else if x < 28.0 {
        let (fraction, exponent) = erfc_parts(x);
        times_power_of_two(fraction.value(), exponent)
    } else {
        0.0
    }
}

/// `whole - erfc(x)`, for an x of 0 or more.
fn less_erfc(whole: f64, x: f64) -> f64 {
    if x >= 6.0 {
        return whole;
    }
    let (fraction, exponent) = erfc_parts(x);
    (Wide::from(whole) - fraction.scaled(power_of_two(exponent))).value()
}

/// erfc x as a number and a power of two, for an x from 0 to 28.
fn erfc_parts(x: f64) -> (Wide, i32) {
    let (fraction, exponent) = (Wide::from(-x) * x).exp_parts();
    (fraction * scaled_erfc(x), exponent)
}

/// e^(x²) erfc x, for an x from 0 to 30.
pub(crate) fn scaled_erfc(x: f64) -> Wide {
    // Each doubling of 1 + x has four slices.
    let slice = (1.0 + x).to_bits() >> 50;
    let centre = f64::from_bits(slice << 50 | 1 << 49) - 1.0;
    let [head, tail, slope, higher @ ..] = &SCALED_ERFC[(slice - (1f64.to_bits() >> 50)) as usize];
    let offset = x - centre;
    let change = offset * (slope + offset * paired_polynomial(offset, higher));
    Wide::ordered_sum(*head, tail + change)
}
