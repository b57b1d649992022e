//! The logarithm of the gamma function: a polynomial around 2, Stirling's series from 10 on, and
//! Γ(x + 1) = x Γ(x) between them.

use core::f64::consts::TAU;

use super::coefficients::LN_GAMMA_TERMS;
use super::parts::{NAN, nearest_whole, paired_polynomial, power_of_two};
use super::trig::sin_pi;
use super::wide::Wide;
use super::wide_exp_ln::wide_ln;
use super::{floor, ln_1p, sqrt};

/// From here on, [`STIRLING_TERMS`] are enough.
const STIRLING_START: f64 = 10.0;

/// The coefficients of 1/x, 1/x^3, .. in Stirling's series.
const STIRLING_TERMS: [f64; 8] = [
    1.0 / 12.0,
    -1.0 / 360.0,
    1.0 / 1260.0,
    -1.0 / 1680.0,
    1.0 / 1188.0,
    -691.0 / 360_360.0,
    1.0 / 156.0,
    -3617.0 / 122_400.0,
];

/// ln |Γ(x)|, so that `ln_gamma(n + 1.0)` is ln n!: ∞ at zero and at the negative integers.
///
/// It is within 1 ulp above zero. Below zero, it is within 1 ulp or 2^-53, whichever is more.
///
/// ```
/// use samedice_dist::math::{ln, ln_gamma};
///
/// assert_eq!(ln_gamma(1.0), 0.0);
/// assert_eq!(ln_gamma(6.0), ln(120.0));
/// ```
#[must_use]
pub fn ln_gamma(x: f64) -> f64 {
    const LN_PI: Wide = Wide::new(1.144_729_885_849_400_2, 1.026_595_116_270_782_6e-17);
    if x.is_nan() {
        NAN
    } else if x.is_infinite() || (x <= 0.0 && floor(x) == x) {
        f64::INFINITY
    } else if x > power_of_two(64) {
        // Only x (ln x - 1) is left. Scaled down, so that only the last step can overflow.
        ((wide_ln(x) - 1.0) * (x / 1024.0)).value() * 1024.0
    } else if x >= 0.5 {
        ln_gamma_from_half(x).value()
    } else if x > -0.5 {
        (ln_gamma_1p(x) - wide_ln(x.abs())).value()
    } else {
        // Euler's reflection: Γ(x) Γ(-x) = -π / (x sin πx).
        let fraction = x - floor(x);
        let sine = sin_pi(if fraction > 0.5 { 1.0 - fraction } else { fraction });
        (LN_PI - (sine * -x).ln() - ln_gamma_from_half(-x)).value()
    }
}

/// ln Γ(1 + x), for an x from -½ to 10, even where `1.0 + x` would round x away.
pub(crate) fn ln_gamma_1p(x: f64) -> Wide {
    if x < 0.5 { near_two(x) - Wide::sum(1.0, x).ln() } else { ln_gamma_from_half(x) + wide_ln(x) }
}

/// (x / e)^x / Γ(x), for a finite x above zero. It tends to √(x / 2π).
pub(crate) fn stirling_ratio(x: f64) -> f64 {
    if x >= STIRLING_START {
        sqrt(x / TAU) * Wide::from(-stirling_series(x)).exp()
    } else {
        x * ((wide_ln(x) - 1.0) * x - ln_gamma_1p(x)).normalised().exp()
    }
}

/// ln Γ(x + step) - ln Γ(x), for an x of 1 or more and a step of 1 or less. Its error is in
/// proportion to the step, however small that is.
pub(crate) fn ln_gamma_rise(mut x: f64, step: f64) -> Wide {
    // The product of 1 + step / x on the way up, less 1.
    let mut growth = 0.0;
    while x < STIRLING_START {
        growth += step / x * (1.0 + growth);
        x += 1.0;
    }
    // Each term of Stirling's series changes by its coefficient times after^n - before^n.
    let (before, after) = (1.0 / x, 1.0 / (x + step));
    let first_change = -step * before * after;
    let (mut series, mut change, mut power) = (0.0, first_change, before);
    for term in STIRLING_TERMS {
        series += term * change;
        change = after * after * change + power * (first_change * (after + before));
        power *= before * before;
    }
    let rest = ((x - 0.5) * ln_1p(step / x) - step) + (series - ln_1p(growth));
    wide_ln(x + step) * step + rest
}

/// ln Γ(x) - ln(√(2π / x) (x / e)^x), from [`STIRLING_START`] on.
fn stirling_series(x: f64) -> f64 {
    let inverse = 1.0 / x;
    inverse * paired_polynomial(inverse * inverse, &STIRLING_TERMS)
}

/// ln Γ(x), for an x from ½ to 2^64.
fn ln_gamma_from_half(x: f64) -> Wide {
    /// ln √(2π) - ½.
    const OFFSET: Wide = Wide::new(0.418_938_533_204_672_7, 1.672_820_965_058_541_3e-17);
    if x >= STIRLING_START {
        return (wide_ln(x) - 1.0) * Wide::sum(x, -0.5) + OFFSET + stirling_series(x);
    }
    if x < 1.5 {
        return near_two(x - 1.0) - wide_ln(x);
    }
    let (whole, count) = nearest_whole(x);
    let factors = (1..count - 1).map(|n| Wide::from(x - f64::from(n)));
    let base = near_two(x - whole);
    factors.reduce(|product, factor| product * factor).map_or(base, |product| base + product.ln())
}

/// ln Γ(2 + t), for a t from -½ to ½.
fn near_two(t: f64) -> Wide {
    let [first, first_tail, second, second_tail, higher @ ..] = &LN_GAMMA_TERMS;
    let curve = Wide::ordered_sum(*second, second_tail + t * paired_polynomial(t, higher));
    (curve * t + Wide::new(*first, *first_tail)) * t
}
