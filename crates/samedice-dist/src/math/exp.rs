//! Exponentials. With x = k ln 2 + r and |r| at most about ½ ln 2, e^x is 2^k e^r.

use core::f64::consts::LOG2_E;
use core::hint::select_unpredictable;

use samedice_core::__private::simd::{Floats, Vector};

use super::Real;
use super::coefficients::TANH_TERMS;
use super::parts::{LN_2_HEAD, LN_2_TAIL, NAN, floats, high_word, paired_polynomial};
use super::parts::{nearest_whole, polynomial, power_of_two, times_power_of_two, two_sum};
use super::wide::Wide;

/// The coefficients of r^2, r^4, .. in r coth(r / 2), from Sun's fdlibm 5.3.
const COTH_TERMS: [f64; 5] = floats([
    0x3fc5_5555_5555_553e,
    0xbf66_c16c_16be_bd93,
    0x3f11_566a_af25_de2c,
    0xbebb_bd41_c5d2_6bf1,
    0x3e66_3769_72be_a4d0,
]);

/// 1 / n! for n = 3, 5, .. 13.
const ODD_TAYLOR_TERMS: [f64; 6] = inverse_factorials(3);

/// 1 / n! for n = 4, 6, .. 14.
const EVEN_TAYLOR_TERMS: [f64; 6] = inverse_factorials(4);

/// The sizes of x for which a series is needed, and 2^k e^r is a normal float.
const USUAL_SIZES: [f64; 2] = [power_of_two(-27), 704.0];

/// If x / ln 2 is this near to a whole number, [`reduce`] takes that number for k.
const CLEARLY_NEAREST: f64 = 0.499_999;

/// e to the power `x`, within 1 ulp: ∞ above about 709.78, and 0 below about -745.13.
///
/// ```
/// use samedice_dist::math::exp;
///
/// assert_eq!(exp(0.0), 1.0);
/// assert_eq!(exp(-745.0), 5e-324);
/// ```
#[inline]
#[must_use]
pub fn exp(x: f64) -> f64 {
    if crate::SPARES_FLASH {
        return exp_anywhere(x);
    }
    // A short cut, which spares two conversions between floats and integers.
    let (k, exponent) = nearest_whole(LOG2_E * x);
    let [least, most] = USUAL_SIZES.map(high_word);
    if (least..most).contains(&high_word(x)) && (LOG2_E * x - k).abs() < CLEARLY_NEAREST {
        exp_reduced(x - k * LN_2_HEAD, k * LN_2_TAIL) * power_of_two(exponent)
    } else {
        exp_seldom(x)
    }
}

/// The short cut of [`exp`] for each lane, or NaN where it does not serve.
#[inline(always)]
pub(super) fn in_lanes<V: Vector>(x: Floats<V>) -> Floats<V> {
    let exponent = (LOG2_E * x).to_small_i64();
    let (k, [least, most]) = (Floats::from_small_i64(exponent), USUAL_SIZES);
    let is_usual =
        x.abs().ge(least) & x.abs().lt(most) & (LOG2_E * x - k).abs().lt(CLEARLY_NEAREST);
    let exp_r = exp_reduced(x - k * LN_2_HEAD, k * LN_2_TAIL);
    Floats::select(is_usual, Floats(exp_r.0.add_64(exponent.shl_64(52))), NAN)
}

#[cold]
#[inline(never)]
fn exp_seldom(x: f64) -> f64 {
    exp_anywhere(x)
}

#[inline(always)]
pub(super) fn exp_anywhere(x: f64) -> f64 {
    const TINY: u32 = 0x3e30_0000; // 2^-28
    const HUGE: u32 = 0x4087_5000; // 746
    if !(TINY + 1..HUGE).contains(&high_word(x)) {
        return exp_unusual(x);
    }
    let (k, head, tail) = reduce(x);
    times_power_of_two(exp_reduced(head, tail), k)
}

/// e^r, where r is `head - tail`.
#[inline(always)]
fn exp_reduced<R: Real>(head: R, tail: R) -> R {
    let r = head - tail;
    let r2 = r * r;
    let c = r - r2 * r2.polynomial(COTH_TERMS);
    ((r * c / (R::from(2.0) - c) - tail) + head) + 1.0
}

/// e^x - 1, within 1 ulp even where `exp(x) - 1.0` would cancel.
///
/// ```
/// assert_eq!(samedice_dist::math::exp_m1(1e-20), 1e-20);
/// ```
#[inline]
#[must_use]
pub fn exp_m1(x: f64) -> f64 {
    if !(power_of_two(-54)..64.0).contains(&x.abs()) {
        return if x.abs() < 1.0 { x } else { exp_m1_far(x) };
    }
    let (k, head, tail) = reduce(x);
    let r = head - tail;
    let r_lost = (head - r) - tail;
    let r2 = r * r;
    let cubic = polynomial(r2, ODD_TAYLOR_TERMS) + r * polynomial(r2, EVEN_TAYLOR_TERMS);
    let curve = 0.5 * r2 + (r2 * r * cubic + r_lost * (1.0 + r));

    // The result is 2^k (1 - 2^-k + r + curve), whose first terms may cancel: sum those exactly.
    let (offset, offset_lost) = two_sum(1.0, -power_of_two(-k));
    let (line, line_lost) = two_sum(offset, r);
    (line + (curve + (line_lost + offset_lost))) * power_of_two(k)
}

/// The hyperbolic tangent, within 1 ulp.
///
/// ```
/// assert_eq!(samedice_dist::math::tanh(core::f64::consts::LN_2), 0.6);
/// ```
#[inline]
#[must_use]
pub fn tanh(x: f64) -> f64 {
    let size = x.abs();
    let value = if size < 0.25 {
        size + size * (x * x) * paired_polynomial(x * x, &TANH_TERMS)
    } else if size < 20.0 {
        let (fraction, exponent) = Wide::from(2.0 * size).exp_parts();
        let growth = fraction.scaled(power_of_two(exponent));
        ((growth - 1.0) / (growth + 1.0)).value()
    } else {
        1.0
    };
    if x.is_nan() { NAN } else { value.copysign(x) }
}

/// The exponential of a NaN, or of an x so small or so large that no series is needed.
#[cold]
fn exp_unusual(x: f64) -> f64 {
    if x.is_nan() {
        NAN
    } else if x > 1.0 {
        f64::INFINITY
    } else if x < -1.0 {
        0.0
    } else {
        1.0 + x
    }
}

/// From |x| = 64 on, one of e^x and 1 is far below the other's last bit.
#[cold]
fn exp_m1_far(x: f64) -> f64 {
    if x < 0.0 { -1.0 } else { exp(x) }
}

/// k, and r as an exact head less a small tail.
#[inline]
fn reduce(x: f64) -> (i32, f64, f64) {
    const HALF_LN_2: u32 = 0x3fd6_2e42;
    let nearest = (LOG2_E * x + 0.5f64.copysign(x)) as i32;
    let k = select_unpredictable(high_word(x) > HALF_LN_2, nearest, 0);
    (k, x - f64::from(k) * LN_2_HEAD, f64::from(k) * LN_2_TAIL)
}

/// 1 / n! for every second n from `first` on.
const fn inverse_factorials<const N: usize>(first: usize) -> [f64; N] {
    let mut terms = [0.0; N];
    let mut factorial = 1.0;
    let mut n = 1;
    while n < first + 2 * N - 1 {
        factorial *= n as f64;
        if n >= first && (n - first).is_multiple_of(2) {
            terms[(n - first) / 2] = 1.0 / factorial;
        }
        n += 1;
    }
    terms
}
