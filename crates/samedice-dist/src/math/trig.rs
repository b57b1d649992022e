//! Sine, cosine and tangent. The first two follow the method and coefficients of Sun's fdlibm 5.3.
//!
//! Whole quarter turns are taken off the angle, and a polynomial serves the rest.

use core::f64::consts::{FRAC_2_PI, FRAC_PI_2};

use super::coefficients::TWO_OVER_PI;
use super::parts::{NAN, floats, high_word, nearest_whole, polynomial, power_of_two, select};
use super::wide::Wide;

/// π/2.
pub(super) const QUARTER_TURN: Wide = Wide::new(FRAC_PI_2, 6.123_233_995_736_766e-17);

/// Up to here a count of quarter turns has 20 bits, so its products with [`HEADS`] are exact.
const FAR_ANGLE: f64 = power_of_two(20);

/// The high word of π/4. No quarter turn is taken off an angle up to here.
const EIGHTH_TURN: u32 = 0x3fe9_21fb;

/// π/2 in pieces of 33 bits.
const HEADS: [f64; 3] =
    floats([0x3ff9_21fb_5440_0000, 0x3dd0_b461_1a60_0000, 0x3ba3_198a_2e00_0000]);

/// What is left of π/2 after one, two and three pieces.
const TAILS: [f64; 3] =
    floats([0x3dd0_b461_1a62_6331, 0x3ba3_198a_2e03_7073, 0x397b_839a_2520_49c1]);

/// The coefficient of a^3 in sin a.
const SIN_CUBIC_TERM: f64 = f64::from_bits(0xbfc5_5555_5555_5549);

/// Those of a^5, a^7, ..
const SIN_TERMS: [f64; 5] = floats([
    0x3f81_1111_1110_f8a6,
    0xbf2a_01a0_19c1_61d5,
    0x3ec7_1de3_57b1_fe7d,
    0xbe5a_e5e6_8a2b_9ceb,
    0x3de5_d93a_5acf_d57c,
]);

/// The coefficients of a^4, a^6, .. in cos a.
const COS_TERMS: [f64; 6] = floats([
    0x3fa5_5555_5555_554c,
    0xbf56_c16c_16c1_5177,
    0x3efa_01a0_19cb_1590,
    0xbe92_7e4f_809c_52ad,
    0x3e21_ee9e_bdb4_b1c4,
    0xbda8_fae9_be88_38d4,
]);

/// The sine of `x` radians, within 1 ulp, however large `x` is. NaN at ±∞.
///
/// ```
/// use samedice_dist::math::sin;
///
/// assert_eq!(sin(core::f64::consts::FRAC_PI_2), 1.0);
/// assert_eq!(sin(1e22), -0.852_200_849_767_188_8);
/// ```
#[inline]
#[must_use]
pub fn sin(x: f64) -> f64 {
    if x.abs() >= SmallAngle::TINY && high_word(x.abs()) <= EIGHTH_TURN {
        // With no tail to add in, fdlibm groups the terms otherwise.
        let square = x * x;
        return x + square * x * (SIN_CUBIC_TERM + square * polynomial(square, SIN_TERMS));
    }
    // A half turn ahead, the sine has the other sign.
    sine_ahead(x.abs(), if x.is_sign_negative() { 2 } else { 0 })
}

/// The cosine of `x` radians, within 1 ulp, however large `x` is. NaN at ±∞.
///
/// ```
/// assert_eq!(samedice_dist::math::cos(core::f64::consts::PI), -1.0);
/// ```
#[inline]
#[must_use]
pub fn cos(x: f64) -> f64 {
    sine_ahead(x.abs(), 1)
}

/// The tangent of `x` radians, within 1 ulp, however large `x` is. NaN at ±∞.
///
/// ```
/// assert_eq!(samedice_dist::math::tan(1.0), 1.557_407_724_654_902_3);
/// ```
#[inline]
#[must_use]
pub fn tan(x: f64) -> f64 {
    let angle = x.abs();
    if !(SmallAngle::TINY..f64::INFINITY).contains(&angle) {
        return if x.is_finite() { x } else { NAN };
    }
    let (taken, rest) = if angle > FAR_ANGLE { reduce_far(angle) } else { reduce_evenly(angle) };
    let (sin, cos) = rest.wide_sin_cos();
    // A quarter turn ahead, the tangent is -cos / sin.
    let by_quadrant = |even: Wide, odd: Wide| {
        let is_even = taken & 1 == 0;
        Wide::new(select(is_even, even.head, odd.head), select(is_even, even.tail, odd.tail))
    };
    (by_quadrant(sin, -cos) / by_quadrant(cos, sin)).value() * 1f64.copysign(x)
}

/// sin(π x), for an x from 0 to ½.
pub(super) fn sin_pi(x: f64) -> Wide {
    let is_low = x <= 0.25;
    let angle = QUARTER_TURN * if is_low { 2.0 * x } else { 1.0 - 2.0 * x };
    let (sin, cos) = SmallAngle::from(angle).wide_sin_cos();
    if is_low { sin } else { cos }
}

/// The sine of `angle`, which is not negative, plus some quarter turns.
#[inline]
fn sine_ahead(angle: f64, quarter_turns: u32) -> f64 {
    if !angle.is_finite() {
        return NAN;
    }
    let (taken, rest) = if angle > FAR_ANGLE { reduce_far(angle) } else { reduce(angle) };
    let quadrant = taken + quarter_turns;
    let value = if quadrant & 1 == 0 { rest.sin() } else { rest.cos() };
    if quadrant & 2 == 0 { value } else { -value }
}

/// The nearest count of quarter turns, and what remains of the angle.
#[inline]
fn reduce(angle: f64) -> (u32, SmallAngle) {
    if high_word(angle) <= EIGHTH_TURN {
        return (0, SmallAngle { head: angle, tail: 0.0 });
    }
    let count = (angle * FRAC_2_PI + 0.5) as u32;
    let n = f64::from(count);
    let mut rest = angle - n * HEADS[0];
    let mut excess = n * TAILS[0];

    // Close to a multiple of π/2 the leading bits cancel, and more of π is needed.
    if count >= 32 || high_word(angle) == high_word(n * FRAC_PI_2) {
        for (piece, spare_bits) in [(1, 16), (2, 49)] {
            let cancelled_bits = exponent(angle) - exponent(rest - excess);
            // No float is near enough to π/2 itself to need the third piece.
            if cancelled_bits <= spare_bits || (count, piece) == (1, 2) {
                break;
            }
            let step = n * HEADS[piece];
            let next = rest - step;
            excess = n * TAILS[piece] - ((rest - next) - step);
            rest = next;
        }
    }
    let head = rest - excess;
    (count, SmallAngle { head, tail: (rest - head) - excess })
}

/// The same with no branch: every piece of π/2 is always taken off.
#[inline]
fn reduce_evenly(angle: f64) -> (u32, SmallAngle) {
    let (n, count) = nearest_whole(angle * FRAC_2_PI);
    let Wide { head, tail } = Wide::sum(angle - n * HEADS[0], -n * HEADS[1]) - n * HEADS[2];
    (count as u32, SmallAngle { head, tail: tail - n * TAILS[2] })
}

/// The same for any larger angle, by Payne and Hanek's method: of the product with 2/π, only the
/// bits around the point matter. The count is right modulo 4.
#[cold]
fn reduce_far(angle: f64) -> (u32, SmallAngle) {
    let significand = u128::from(angle.to_bits() & ((1 << 52) - 1) | 1 << 52);
    // The bits of 2/π before this one add only whole turns.
    let first = (exponent(angle) - 1013) as usize;
    let [high, middle, low] = [0, 1, 2].map(|word| {
        let [left, right] = [0, 1].map(|next| u128::from(TWO_OVER_PI[first / 64 + word + next]));
        significand * ((left << 64 | right) << (first % 64) >> 64)
    });
    // In units of 2^-128 turns. No float is within 2^-64 turns of a quarter, so 64 bits survive.
    let turns = (high << 64).wrapping_add(middle + (low >> 64));
    let count = (turns.wrapping_add(1 << 125) >> 126) as u32;
    let rest = (turns << 2).cast_signed();
    let piece = |shift: i32| (rest >> shift) as i64;
    let [middle, low] = [43, 0].map(|shift| (piece(shift) & ((1 << 43) - 1)) as f64);
    let quarters = Wide::sum(piece(86) as f64 * power_of_two(-42), middle * power_of_two(-85));
    (count, SmallAngle::from((quarters + low * power_of_two(-128)) * QUARTER_TURN))
}

#[inline]
fn exponent(x: f64) -> i32 {
    (high_word(x) >> 20) as i32
}

/// An angle of at most about π/4, as the sum of two floats.
#[derive(Clone, Copy)]
struct SmallAngle {
    head: f64,
    tail: f64,
}

impl From<Wide> for SmallAngle {
    fn from(angle: Wide) -> Self {
        let Wide { head, tail } = Wide::ordered_sum(angle.head, angle.tail);
        Self { head, tail }
    }
}

impl SmallAngle {
    /// Below this, the square of an angle is lost in rounding.
    const TINY: f64 = power_of_two(-27);

    #[inline]
    fn sin(self) -> f64 {
        let Self { head, tail } = self;
        if head.abs() < Self::TINY {
            return head;
        }
        let square = head * head;
        let cube = square * head;
        let higher = square * (0.5 * tail - cube * polynomial(square, SIN_TERMS));
        head - ((higher - tail) - cube * SIN_CUBIC_TERM)
    }

    #[inline]
    fn cos(self) -> f64 {
        let Self { head, tail } = self;
        if head.abs() < Self::TINY {
            return 1.0;
        }
        let square = head * head;
        let higher = square * (square * polynomial(square, COS_TERMS)) - head * tail;
        // Taken exactly from both 1 and a²/2, this leaves less of the latter to be rounded.
        let shift = match high_word(head) {
            ..0x3fd3_3333 => 0.0,
            0x3fe9_0001.. => 0.28125,
            word => f64::from_bits(u64::from(word) << 32) / 4.0,
        };
        (1.0 - shift) - ((0.5 * square - shift) - higher)
    }

    /// The sine and the cosine before their last rounding.
    #[inline]
    fn wide_sin_cos(self) -> (Wide, Wide) {
        let Self { head, tail } = self;
        let exact_square = Wide::from(head) * head;
        let square = head * head;
        let cubic = square * head * (SIN_CUBIC_TERM + square * polynomial(square, SIN_TERMS));
        let quartic = square * square * polynomial(square, COS_TERMS);
        let parabola = Wide::ordered_sum(1.0, -0.5 * exact_square.head);
        let lost = parabola.tail - (0.5 * exact_square.tail + head * tail);
        (
            Wide::ordered_sum(head, cubic + tail * parabola.head),
            Wide::ordered_sum(parabola.head, quartic + lost),
        )
    }
}
