//! Powers and roots. Each has some bits to spare until its one last rounding, so a result that is a
//! float comes out exactly.

use super::floor;
use super::parts::{NAN, moderating_factor, power_of_two};
use super::wide::Wide;
use super::wide_exp_ln::wide_ln;

/// From this exponent on, every base but 1 and -1 overflows or underflows.
const HUGE_EXPONENT: f64 = power_of_two(64);

/// `x` to the power `y`, within 1 ulp, and exact where the result is a float.
///
/// The special cases are C's: `pow(x, 0.0)` and `pow(1.0, y)` are 1 even for NaN, and a finite
/// negative `x` gives NaN unless `y` is whole.
///
/// ```
/// use samedice_dist::math::pow;
///
/// assert_eq!(pow(2.0, 3.0), 8.0);
/// assert_eq!(pow(6.25, -0.5), 0.4);
/// ```
#[inline]
#[must_use]
pub fn pow(x: f64, y: f64) -> f64 {
    if x > 0.0 && x < f64::INFINITY && y.abs() < HUGE_EXPONENT {
        (wide_ln(x) * y).exp()
    } else {
        pow_unusual(x, y)
    }
}

/// `x` to the whole power `n`: the same as [`pow`], so its error does not grow with `n`.
///
/// ```
/// assert_eq!(samedice_dist::math::powi(-10.0, 21), -1e21);
/// ```
#[inline]
#[must_use]
pub fn powi(x: f64, n: i32) -> f64 {
    pow(x, f64::from(n))
}

/// The cube root, within 1 ulp, and exact for a cube.
///
/// ```
/// assert_eq!(samedice_dist::math::cbrt(-27.0), -3.0);
/// ```
#[inline]
#[must_use]
pub fn cbrt(x: f64) -> f64 {
    const THIRD: Wide = Wide::new(1.0 / 3.0, power_of_two(-54) / 3.0);
    if x.is_nan() {
        NAN
    } else if x == 0.0 || x.is_infinite() {
        x
    } else {
        (wide_ln(x.abs()) * THIRD).exp().copysign(x)
    }
}

/// √(x² + y²), within 1 ulp, with no overflow or underflow on the way. It is ∞ if either argument
/// is infinite, even if the other is NaN.
///
/// ```
/// assert_eq!(samedice_dist::math::hypot(3.0, -4.0), 5.0);
/// ```
#[inline]
#[must_use]
pub fn hypot(x: f64, y: f64) -> f64 {
    if !(x.is_finite() && y.is_finite()) {
        return if x.is_infinite() || y.is_infinite() { f64::INFINITY } else { NAN };
    }
    let size = x.abs() + y.abs();
    if size == 0.0 {
        return 0.0;
    }
    let factor = moderating_factor(size);
    let (x, y) = (x * factor, y * factor);
    (Wide::from(x) * x + Wide::from(y) * y).sqrt().value() / factor
}

/// A power whose base is not a finite number above zero, or whose exponent is huge or NaN.
fn pow_unusual(x: f64, y: f64) -> f64 {
    if y == 0.0 || x == 1.0 {
        return 1.0;
    }
    let is_whole = floor(y) == y;
    if x.is_nan() || y.is_nan() || (x < 0.0 && x.is_finite() && !is_whole) {
        return NAN;
    }
    let base = x.abs();
    let size = if base == 1.0 {
        1.0
    } else if base == 0.0 || base.is_infinite() || y.abs() >= HUGE_EXPONENT {
        if (base > 1.0) == (y > 0.0) { f64::INFINITY } else { 0.0 }
    } else {
        pow(base, y)
    };
    let is_odd = is_whole && floor(0.5 * y) != 0.5 * y;
    if is_odd { size.copysign(x) } else { size }
}
