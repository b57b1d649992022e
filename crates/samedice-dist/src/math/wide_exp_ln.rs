//! A logarithm and an exponential with bits to spare, on which the other functions are built.
//!
//! Each looks up a nearby value and sums a short Taylor series from there, as in Tang,
//! "Table-driven implementation of the logarithm function" (1990) and its twin on the exponential.

use core::f64::consts::LOG2_E;

use super::coefficients::{LOGARITHMS, POWERS_OF_TWO};
use super::parts::{LN_2_HEAD, LN_2_TAIL, nearest_whole, paired_polynomial};
use super::parts::{power_of_two, times_power_of_two};
use super::wide::{Wide, upper_half};

/// ln x to about 67 bits, for a finite x above zero.
#[inline]
pub(crate) fn wide_ln(x: f64) -> Wide {
    /// Where the first slice starts. This puts 1 inside a slice, where nothing then cancels.
    const START: i64 = 0x3fe6_9000 << 32;
    const SERIES: [f64; 8] =
        [1.0 / 3.0, -0.25, 0.2, -1.0 / 6.0, 1.0 / 7.0, -0.125, 1.0 / 9.0, -0.1];

    let (x, scale) = if x < f64::MIN_POSITIVE { (x * power_of_two(54), -54) } else { (x, 0) };
    let bits = x.to_bits() as i64;
    let k = (bits - START) >> 52;
    let reduced = f64::from_bits((bits - (k << 52)) as u64);
    let [inverse, ln_head, ln_tail] = LOGARITHMS[((bits - START) >> 45) as usize % 128];
    let k = f64::from(k as i32 + scale);

    // The inverse has so few bits that r is exact. It is below 2^-7.
    let upper = upper_half(reduced);
    let r = (upper * inverse - 1.0) + (reduced - upper) * inverse;
    let r_upper = upper_half(r);
    let line = Wide::ordered_sum(k * LN_2_HEAD + ln_head, r);
    let curve = Wide::ordered_sum(line.head, -0.5 * r_upper * r_upper);
    let lost = (line.tail + curve.tail) - 0.5 * (r - r_upper) * (r + r_upper);
    let higher = r * r * r * paired_polynomial(r, &SERIES);
    Wide::ordered_sum(curve.head, ((k * LN_2_TAIL + ln_tail) + lost) + higher)
}

impl Wide {
    /// The logarithm of a finite number above zero.
    #[inline]
    pub(crate) fn ln(self) -> Self {
        let Self { head, tail } = self.normalised();
        wide_ln(head) + tail / head
    }

    /// The exponential, within 0.52 ulp unless it is subnormal. The tail must be small.
    #[inline]
    pub(crate) fn exp(self) -> f64 {
        if self.head.abs() > 750.0 {
            return if self.head > 0.0 { f64::INFINITY } else { 0.0 };
        }
        let (fraction, exponent) = self.exp_parts();
        times_power_of_two(fraction.value(), exponent)
    }

    /// The exponential of at most 1,400 either way, to about 59 bits, as a number from about 1 to 2
    /// and a power of two.
    #[inline]
    pub(super) fn exp_parts(self) -> (Self, i32) {
        const SERIES: [f64; 4] = [1.0 / 6.0, 1.0 / 24.0, 1.0 / 120.0, 1.0 / 720.0];
        let (steps, count) = nearest_whole(self.head * (64.0 * LOG2_E));
        let r = (self.head - steps * (LN_2_HEAD / 64.0)) + (self.tail - steps * (LN_2_TAIL / 64.0));
        let [head, tail] = POWERS_OF_TWO[(count & 63) as usize];
        let growth = r + r * r * (0.5 + r * paired_polynomial(r, &SERIES));
        (Self { head, tail: tail + head * growth }, count >> 6)
    }
}
