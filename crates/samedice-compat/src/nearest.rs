//! The logarithm, sine and cosine, worked out to about 70 bits and then rounded.
//!
//! NumPy and CPython call the platform's, which nearly always give the nearest float too.
//! `samedice_dist::math` is faster, but is a neighbour of that several times in a hundred.

use core::f64::consts::{FRAC_2_PI, FRAC_PI_2, LN_2, SQRT_2};
use core::ops::{Add, Div, Mul};

/// For a positive `x` that is not subnormal.
pub(crate) fn ln(x: f64) -> f64 {
    const FRACTION: u64 = (1 << 52) - 1;
    let mut exponent = f64::from((x.to_bits() >> 52) as i32 - 1023);
    let mut mantissa = f64::from_bits(x.to_bits() & FRACTION | 1f64.to_bits());
    if mantissa > SQRT_2 {
        (mantissa, exponent) = (mantissa / 2.0, exponent + 1.0);
    }

    // ln(mantissa) = 2 (s + s^3 / 3 + s^5 / 5 + ...), whose later terms need few bits.
    let s = Pair::from(mantissa - 1.0) / Pair::sum(mantissa, 1.0);
    let square = s * s;
    let later = (3..15).rfold(0.0, |rest, n| 1.0 / f64::from(2 * n + 1) + square.0 * rest);
    let series = [5.0, 3.0, 1.0]
        .into_iter()
        .fold(Pair::from(later), |rest, odd| Pair::from(1.0) / Pair::from(odd) + square * rest);
    (Pair::from(exponent) * Pair(LN_2, 2.319_046_813_846_299_6e-17) + (s + s) * series).0
}

/// For `x` from 0 to 2π.
pub(crate) fn sin_cos(x: f64) -> (f64, f64) {
    const QUARTER_TURN: [f64; 3] =
        [FRAC_PI_2, 6.123_233_995_736_766e-17, -1.497_384_904_859_169_8e-33];
    let quarters = (x * FRAC_2_PI + 0.5) as u8;
    let turn_back = |angle, part| angle + Pair::product(-f64::from(quarters), part);
    let angle = QUARTER_TURN.into_iter().fold(Pair::from(x), turn_back);

    // Taylor's series, in which each term is the one before times -angle^2 / (n (n + 1)).
    let square = angle * angle;
    let series = |first: i32| {
        (first..22).step_by(2).rfold(Pair::from(1.0), |rest, n| {
            Pair::from(1.0) + square * rest / Pair::from(f64::from(-n * (n + 1)))
        })
    };
    let (sin, cos) = ((angle * series(2)).0, series(1).0);
    match quarters % 4 {
        0 => (sin, cos),
        1 => (cos, -sin),
        2 => (-sin, -cos),
        _ => (-cos, sin),
    }
}

/// A number as the nearest float and the rest, after Dekker (1971).
#[derive(Clone, Copy)]
struct Pair(f64, f64);

impl Pair {
    /// Exactly `a + b`.
    fn sum(a: f64, b: f64) -> Self {
        let sum = a + b;
        let from_b = sum - a;
        Self(sum, (a - (sum - from_b)) + (b - from_b))
    }

    /// Exactly `a * b`, from halves of 26 bits.
    fn product(a: f64, b: f64) -> Self {
        let [(a1, a2), (b1, b2)] = [a, b].map(|x| {
            let scaled = x * f64::from((1 << 27) + 1);
            let high = scaled - (scaled - x);
            (high, x - high)
        });
        let product = a * b;
        Self(product, a1 * b1 - product + a1 * b2 + a2 * b1 + a2 * b2)
    }
}

impl From<f64> for Pair {
    fn from(x: f64) -> Self {
        Self(x, 0.0)
    }
}

impl Add for Pair {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let Self(high, low) = Self::sum(self.0, other.0);
        Self::sum(high, low + self.1 + other.1)
    }
}

impl Mul for Pair {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let Self(high, low) = Self::product(self.0, other.0);
        Self::sum(high, low + self.0 * other.1 + self.1 * other.0)
    }
}

impl Div for Pair {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        let quotient = self.0 / other.0;
        let remainder = self + other * Self::from(-quotient);
        Self::sum(quotient, remainder.0 / other.0)
    }
}

#[cfg(test)]
mod tests {
    use core::f64::consts::TAU;

    use astro_float_num::{BigFloat, Consts, RoundingMode::ToEven};

    use super::*;
    use crate::python::Random;

    const BITS: usize = 192;

    fn assert_nearest(found: f64, truth: &BigFloat, x: f64) {
        let error = |y: f64| BigFloat::from_f64(y, BITS).sub(truth, BITS, ToEven).abs();
        assert!(
            error(found) < error(found.next_up()) && error(found) < error(found.next_down()),
            "at {x:e}"
        );
    }

    #[test]
    fn each_function_gives_the_nearest_float() {
        let mut constants = Consts::new().unwrap();
        let mut random = Random::new(1);
        let edges = [0.25, 0.5, 0.75, 1f64.next_down(), 0.125, SQRT_2 / 2.0, 1e-16, 1e-31];
        for unit in edges.into_iter().chain((0..1000).map(|_| random.random())) {
            let exact = BigFloat::from_f64(unit, BITS);
            assert_nearest(ln(unit), &exact.ln(BITS, ToEven, &mut constants), unit);

            let angle = unit * TAU;
            let ((sin, cos), exact) = (sin_cos(angle), BigFloat::from_f64(angle, BITS));
            assert_nearest(sin, &exact.sin(BITS, ToEven, &mut constants), angle);
            assert_nearest(cos, &exact.cos(BITS, ToEven, &mut constants), angle);
        }
    }

    #[test]
    fn a_zero_result_is_positive() {
        assert_eq!([ln(1.0), sin_cos(0.0).0].map(f64::to_bits), [0, 0]);
    }
}
