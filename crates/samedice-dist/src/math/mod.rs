//! Elementary functions that give the same bits on every platform and in every release.
//!
//! `f64::ln` and its relatives call the platform's maths library, whose last bit varies from one
//! system to the next. These use only operations that IEEE 754 fixes, so a value computed from a
//! draw is as reproducible as the draw.
//!
//! [`sqrt`], [`floor`] and [`sum()`] are exact. The others are less than one unit in the last place
//! (ulp) from the true value, but for [`ln_gamma`] below zero. Zeros, infinities and NaN are as
//! in C99. None panics, and every NaN that comes out has the bits `0x7ff8_0000_0000_0000`.
//!
//! ```
//! use samedice_dist::math;
//!
//! let compounded = math::pow(1.05, 12.0);
//! assert!((compounded - 1.795_856_326).abs() < 1e-9);
//! assert_eq!(math::ln(10.0).to_bits(), 0x4002_6bb1_bbb5_5516);
//! ```

// The methods and coefficients of `ln`, `exp`, `sin` and `cos` are those of fdlibm 5.3, whose
// notice follows.
//
// Copyright (C) 1993 by Sun Microsystems, Inc. All rights reserved.
// Copyright (C) 2004 by Sun Microsystems, Inc. All rights reserved.
//
// Developed at SunSoft, a Sun Microsystems, Inc. business.
// Permission to use, copy, modify, and distribute this
// software is freely granted, provided that this notice
// is preserved.

pub(crate) mod arrays;
#[rustfmt::skip]
pub(crate) mod coefficients;
mod erf;
mod exp;
mod gamma;
mod inverse_trig;
pub(crate) mod list;
mod log;
mod parts;
mod power;
mod real;
mod sum;
mod trig;
mod wide;
mod wide_exp_ln;

pub use erf::{erf, erfc};
pub use exp::{exp, exp_m1, tanh};
pub use gamma::ln_gamma;
pub use inverse_trig::{acos, asin, atan, atan2};
pub use log::{ln, ln_1p, log2, log10};
pub use power::{cbrt, hypot, pow, powi};
pub use sum::{Sum, sum};
pub use trig::{cos, sin, tan};

pub(crate) use erf::scaled_erfc;
pub(crate) use gamma::{ln_gamma_1p, ln_gamma_rise, stirling_ratio};
pub(crate) use parts::{NAN, paired_polynomial, polynomial, power_of_two};
pub(crate) use real::Real;
pub(crate) use wide::Wide;
pub(crate) use wide_exp_ln::wide_ln;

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
