//! Angles from their sines, cosines and tangents. Each is some eighths of a turn, plus or minus a
//! polynomial of a small argument.

use core::f64::consts::FRAC_PI_4;

use super::coefficients::{ASIN_TERMS, ATAN_TERMS};
use super::parts::{NAN, moderating_factor, paired_polynomial, power_of_two, select};
use super::trig::QUARTER_TURN;
use super::wide::Wide;

/// The angle in [-π/2, π/2] whose sine is `x`, within 1 ulp. NaN outside [-1, 1].
///
/// ```
/// assert_eq!(samedice_dist::math::asin(1.0), core::f64::consts::FRAC_PI_2);
/// ```
#[inline]
#[must_use]
pub fn asin(x: f64) -> f64 {
    if !(-1.0..=1.0).contains(&x) {
        return NAN;
    }
    let (eighths, rest) = arcsine(x.abs());
    plus_eighths(eighths, rest).copysign(x)
}

/// The angle in [0, π] whose cosine is `x`, within 1 ulp. NaN outside [-1, 1].
///
/// ```
/// assert_eq!(samedice_dist::math::acos(-1.0), core::f64::consts::PI);
/// ```
#[inline]
#[must_use]
pub fn acos(x: f64) -> f64 {
    if !(-1.0..=1.0).contains(&x) {
        return NAN;
    }
    let (eighths, rest) = arcsine(x.abs());
    let sign = 1f64.copysign(x);
    plus_eighths(2.0 - sign * eighths, rest.scaled(-sign))
}

/// The angle in [-π/2, π/2] whose tangent is `x`, within 1 ulp.
///
/// ```
/// assert_eq!(samedice_dist::math::atan(1.0), core::f64::consts::FRAC_PI_4);
/// ```
#[inline]
#[must_use]
pub fn atan(x: f64) -> f64 {
    atan2(x, 1.0)
}

/// The angle in [-π, π] from the x axis to the point (`x`, `y`), within 1 ulp. Note that `y` comes
/// first. Zeros and infinities count with their signs, as in C.
///
/// ```
/// assert_eq!(samedice_dist::math::atan2(0.0, -2.0), core::f64::consts::PI);
/// ```
#[inline]
#[must_use]
pub fn atan2(y: f64, x: f64) -> f64 {
    if x.is_nan() || y.is_nan() {
        return NAN;
    }
    let is_steep = y.abs() > x.abs();
    let (rise, run) = (select(is_steep, x, y).abs(), select(is_steep, y, x).abs());
    let (eighths, rest) = arctangent(rise, run);
    // Mirror in the diagonal, and then in the y axis.
    let (eighths, sign) = (select(is_steep, 2.0 - eighths, eighths), select(is_steep, -1.0, 1.0));
    let side = 1f64.copysign(x);
    plus_eighths(2.0 - side * (2.0 - eighths), rest.scaled(sign * side)).copysign(y)
}

/// The arcsine of an x from 0 to 1, as eighths of a turn and the rest.
#[inline]
fn arcsine(x: f64) -> (f64, Wide) {
    // Above ½, asin x is π/2 - 2 asin √((1 - x) / 2).
    let is_high = x > 0.5;
    let square = select(is_high, 0.5 - 0.5 * x, x * x);
    let root = Wide::from(0.5 - 0.5 * x).sqrt();
    let sine = Wide::new(select(is_high, root.head, x), select(is_high && x < 1.0, root.tail, 0.0));
    let higher = sine.value() * square * paired_polynomial(square, &ASIN_TERMS);
    let angle = Wide::new(sine.head, sine.tail + higher);
    (select(is_high, 2.0, 0.0), angle.scaled(select(is_high, -2.0, 1.0)))
}

/// The arctangent of `rise / run`, which is from 0 to 1, as eighths of a turn and the rest.
#[inline]
fn arctangent(rise: f64, run: f64) -> (f64, Wide) {
    const TAN_SIXTEENTH_TURN: f64 = 0.4142;
    if rise == 0.0 || rise == run {
        return (if rise == 0.0 { 0.0 } else { 1.0 }, Wide::from(0.0));
    }
    if rise * power_of_two(60) < run || run.is_infinite() {
        return (0.0, Wide::from(rise / run));
    }
    let factor = moderating_factor(run);
    let (rise, run) = (rise * factor, run * factor);
    // Turn a point that is nearer to the diagonal than to the axis back by an eighth.
    let eighths = select(rise > TAN_SIXTEENTH_TURN * run, 1.0, 0.0);
    let slope = Wide::sum(rise, -eighths * run) / Wide::sum(run, eighths * rise);
    let t = slope.value();
    let higher = t * (t * t) * paired_polynomial(t * t, &ATAN_TERMS);
    (eighths, Wide::new(slope.head, slope.tail + higher))
}

/// `rest` plus up to four eighths of a turn. The float π/4 ends in zeros, so its multiple is exact.
#[inline]
fn plus_eighths(eighths: f64, rest: Wide) -> f64 {
    (Wide::new(FRAC_PI_4, 0.5 * QUARTER_TURN.tail).scaled(eighths) + rest).value()
}
