//! Elementary functions that give the same bits on every platform and in every release.
//!
//! `f64::ln` and its relatives call the platform's maths library, whose last bit varies from one
//! system to the next. These use only operations that IEEE 754 fixes, so a value computed from a
//! draw is as reproducible as the draw.
//!
//! [`sqrt`] and [`floor`] are exact. The others are less than one unit in the last place (ulp)
//! from the true value. None panics, and every NaN that comes out has the bits
//! `0x7ff8_0000_0000_0000`.
//!
//! ```
//! use samedice_dist::math;
//!
//! let compounded = math::exp(12.0 * math::ln_1p(0.05));
//! assert!((compounded - 1.795_856_326).abs() < 1e-9);
//! assert_eq!(math::ln(10.0).to_bits(), 0x4002_6bb1_bbb5_5516);
//! ```

mod exp;
mod log;
mod parts;
mod trig;

pub use exp::{exp, exp_m1};
pub use log::{ln, ln_1p};
pub use trig::{cos, sin};

use parts::NAN;
pub(crate) use parts::polynomial;

/// The square root, correctly rounded. NaN below zero.
///
/// ```
/// assert_eq!(samedice_dist::math::sqrt(6.25), 2.5);
/// ```
#[inline]
#[must_use]
pub fn sqrt(x: f64) -> f64 {
    if x >= 0.0 { libm::sqrt(x) } else { NAN }
}

/// The largest whole number that is not above `x`.
///
/// ```
/// assert_eq!(samedice_dist::math::floor(-2.5), -3.0);
/// ```
#[inline]
#[must_use]
pub fn floor(x: f64) -> f64 {
    if x.is_nan() { NAN } else { libm::floor(x) }
}
