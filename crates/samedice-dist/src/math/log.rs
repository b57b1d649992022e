//! Logarithms. The natural ones follow the method and coefficients of Sun's fdlibm 5.3.
//!
//! With x = 2^k (1 + f) and s = f / (2 + f), ln x is k ln 2 + 2 atanh s. The sums are ordered so
//! that the exact terms, f and the head of k ln 2, are added last.

use core::f64::consts::{LOG2_E, LOG10_E};
use core::ops::Range;

use samedice_core::__private::simd::{Floats, Vector};

use super::Real;
use super::parts::{LN_2_HEAD, LN_2_TAIL, NAN, floats, high_word};
use super::parts::{power_of_two, select, two_sum};
use super::wide::Wide;
use super::wide_exp_ln::wide_ln;

/// The coefficients of s^2, s^6, s^10 and s^14 in 2 atanh(s) / s.
const ODD_TERMS: [f64; 4] = floats([
    0x3fe5_5555_5555_5593,
    0x3fd2_4924_9422_9359,
    0x3fc7_4664_96cb_03de,
    0x3fc2_f112_df3e_5244,
]);

/// Those of s^4, s^8 and s^12.
const EVEN_TERMS: [f64; 3] =
    floats([0x3fd9_9999_9997_fa04, 0x3fcc_71c5_1d8e_78af, 0x3fc3_9a09_d078_c69f]);

/// The leading 20 bits of the fractions that need the series, and of those that need care in it.
const FAR_FROM_ONE: Range<u32> = 1..0xf_fffe;
const FARTHEST_FROM_ONE: Range<u32> = 0x6_147a..0x6_b852;

const ABOUT_ROOT_HALF: i64 = 0x3fe6_a09c << 32;

/// The natural logarithm, within 1 ulp: -∞ at zero, and NaN below it.
///
/// ```
/// use samedice_dist::math::ln;
///
/// assert_eq!(ln(2.0), core::f64::consts::LN_2);
/// assert_eq!(ln(0.0), f64::NEG_INFINITY);
/// ```
#[inline]
#[must_use]
pub fn ln(x: f64) -> f64 {
    if (f64::MIN_POSITIVE..f64::INFINITY).contains(&x) { ln_scaled(x, 0) } else { ln_unusual(x) }
}

/// ln(1 + x), within 1 ulp even where `1.0 + x` would round x away: -∞ at -1, and NaN below it.
///
/// ```
/// assert_eq!(samedice_dist::math::ln_1p(1e-20), 1e-20);
/// ```
#[inline]
#[must_use]
pub fn ln_1p(x: f64) -> f64 {
    if x.abs() < power_of_two(-54) {
        return x;
    }
    if !(x > -1.0 && x < f64::INFINITY) {
        return ln_unusual(1.0 + x);
    }
    let (sum, lost) = two_sum(1.0, x);
    let (k, f) = split(sum);
    // Where no scaling is needed, x itself is f with nothing lost.
    let (f, correction) = if k == 0 { (x, 0.0) } else { (f, lost / sum) };
    ln_corrected(f64::from(k), f, correction)
}

/// [`ln_1p`] for each lane that needs its series. NaN for the others.
#[inline(always)]
pub(super) fn ln_1p_in_lanes<V: Vector>(x: Floats<V>) -> Floats<V> {
    let (sum, lost) = two_sum(Floats::splat(1.0), x);
    let (k, f) = split_lanes(sum);
    let (f, correction) =
        (Floats::select(k.eq(0.0), x, f), Floats::select(k.eq(0.0), 0.0, lost / sum));
    let is_usual = x.abs().ge(power_of_two(-54)) & x.gt(-1.0) & x.lt(f64::INFINITY);
    Floats::select(is_usual, ln_corrected(k, f, correction), NAN)
}

/// ln(2^k (1 + f)), plus a tiny correction.
#[inline(always)]
fn ln_corrected<R: Real>(k: R, f: R, correction: R) -> R {
    k * LN_2_HEAD - (Series::new(f).careful_shortfall(k * LN_2_TAIL + correction) - f)
}

/// The logarithm to base 2, within 1 ulp, and exact for a power of 2: -∞ at zero, and NaN below it.
///
/// ```
/// assert_eq!(samedice_dist::math::log2(0.125), -3.0);
/// ```
#[inline]
#[must_use]
pub fn log2(x: f64) -> f64 {
    ln_times(x, Wide::new(LOG2_E, 2.035_527_374_093_103_3e-17))
}

/// The logarithm to base 10, within 1 ulp, and whole for `1e-307` to `1e308`: -∞ at zero, and NaN
/// below it.
///
/// ```
/// assert_eq!(samedice_dist::math::log10(1000.0), 3.0);
/// ```
#[inline]
#[must_use]
pub fn log10(x: f64) -> f64 {
    ln_times(x, Wide::new(LOG10_E, 1.098_319_650_216_765e-17))
}

#[inline]
fn ln_times(x: f64, factor: Wide) -> f64 {
    if x > 0.0 && x < f64::INFINITY { (wide_ln(x) * factor).value() } else { ln_unusual(x) }
}

/// The logarithm of anything but a positive normal number.
#[cold]
fn ln_unusual(x: f64) -> f64 {
    if x == 0.0 {
        f64::NEG_INFINITY
    } else if x == f64::INFINITY {
        x
    } else if x > 0.0 {
        ln_scaled(x * power_of_two(54), -54)
    } else {
        NAN
    }
}

/// ln(x * 2^`scale`), for a positive normal x.
#[inline]
fn ln_scaled(x: f64, scale: i32) -> f64 {
    let (k, f) = split(x);
    let k = f64::from(k + scale);
    let tail = k * LN_2_TAIL;
    let leading_bits = high_word(x) & 0xf_ffff;

    let shortfall = if FAR_FROM_ONE.contains(&leading_bits) {
        let series = Series::new(f);
        // Random arguments would defeat a branch here, and both forms are cheap.
        select(
            FARTHEST_FROM_ONE.contains(&leading_bits),
            series.careful_shortfall(tail),
            series.quick_shortfall(tail),
        )
    } else {
        // |f| is about 2^-20 at most, so three terms of Taylor's series are enough.
        (f * f) * (0.5 - (1.0 / 3.0) * f) - tail
    };
    k * LN_2_HEAD - (shortfall - f)
}

/// [`ln`] for each lane that is positive and normal, unless it is just beside a power of 2. NaN for
/// the others.
#[inline(always)]
pub(super) fn in_lanes<V: Vector>(x: Floats<V>) -> Floats<V> {
    let (k, f) = split_lanes(x);
    let (series, tail) = (Series::new(f), k * LN_2_TAIL);
    let needs_care = leads_with(x, FARTHEST_FROM_ONE);
    let shortfall =
        Floats::select(needs_care, series.careful_shortfall(tail), series.quick_shortfall(tail));
    // With an f of 0, the series gives what Taylor's does.
    let has_series = leads_with(x, FAR_FROM_ONE) | (f.eq(0.0) & x.lt(f64::INFINITY));
    let is_usual = x.ge(f64::MIN_POSITIVE) & has_series;
    Floats::select(is_usual, k * LN_2_HEAD - (shortfall - f), NAN)
}

/// Whether the leading 20 bits of each fraction are in the range. Those of infinity are 0.
#[inline(always)]
fn leads_with<V: Vector>(x: Floats<V>, Range { start, end }: Range<u32>) -> V::Mask {
    let past_start =
        x.0.sub_64(V::splat_64(u64::from(start) << 32)).and(V::splat_64((1 << 52) - 1));
    past_start.lt_i64(V::splat_64(u64::from(end - start) << 32))
}

/// The k and f with x = 2^k (1 + f) and 1 + f between about √½ and √2, for a positive normal x.
#[inline]
fn split(x: f64) -> (i32, f64) {
    let bits = x.to_bits() as i64;
    let k = (bits - ABOUT_ROOT_HALF) >> 52;
    (k as i32, f64::from_bits((bits - (k << 52)) as u64) - 1.0)
}

/// [`split`] of each lane.
#[inline(always)]
fn split_lanes<V: Vector>(x: Floats<V>) -> (Floats<V>, Floats<V>) {
    // 1023 is added to k so that the shift need not be signed.
    let one = V::splat_64(1f64.to_bits());
    let biased = x.0.add_64(one).sub_64(V::splat_64(ABOUT_ROOT_HALF.cast_unsigned())).shr_64(52);
    let k = Floats::from_small_i64(biased.sub_64(V::splat_64(1023)));
    let f = Floats(x.0.add_64(one).sub_64(biased.shl_64(52))) - 1.0;
    (k, f)
}

/// The series for ln(1 + f). Its shortfall is f - ln(1 + f), less a small `tail`.
struct Series<R> {
    f: R,
    s: R,
    /// 2 atanh(s) / s - 2.
    rest: R,
}

impl<R: Real> Series<R> {
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn new(f: R) -> Self {
        let s = f / (f + 2.0);
        let s2 = s * s;
        let s4 = s2 * s2;
        Self { f, s, rest: s2 * s4.polynomial(ODD_TERMS) + s4 * s4.polynomial(EVEN_TERMS) }
    }

    #[inline(always)]
    fn quick_shortfall(&self, tail: R) -> R {
        self.s * (self.f - self.rest) - tail
    }

    /// Keeps the rounding error of s out of the largest term, which matters for the largest |f|.
    #[inline(always)]
    fn careful_shortfall(&self, tail: R) -> R {
        let half_square = self.f * 0.5 * self.f;
        half_square - (self.s * (half_square + self.rest) + tail)
    }
}
