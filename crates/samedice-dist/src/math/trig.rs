//! Sine and cosine, by the method and coefficients of Sun's fdlibm 5.3.
//!
//! Whole quarter turns are taken off the angle, and a polynomial serves the rest.

use core::f64::consts::{FRAC_2_PI, FRAC_PI_2};

use super::parts::{NAN, floats, high_word, polynomial, power_of_two};

/// Up to here a count of quarter turns has 20 bits, so its products with [`HEADS`] are exact.
const MAX_ANGLE: f64 = power_of_two(20);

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

/// The sine of `x` radians, within 1 ulp, for |x| up to 2^20 (1,048,576). **NaN beyond that.**
///
/// ```
/// use samedice_dist::math::sin;
///
/// assert_eq!(sin(core::f64::consts::FRAC_PI_2), 1.0);
/// assert!(sin(1e7).is_nan());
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

/// The cosine of `x` radians, within 1 ulp, for |x| up to 2^20 (1,048,576). **NaN beyond that.**
///
/// ```
/// assert_eq!(samedice_dist::math::cos(core::f64::consts::PI), -1.0);
/// ```
#[inline]
#[must_use]
pub fn cos(x: f64) -> f64 {
    sine_ahead(x.abs(), 1)
}

/// The sine of `angle`, which is not negative, plus some quarter turns.
#[inline]
fn sine_ahead(angle: f64, quarter_turns: u32) -> f64 {
    if angle.is_nan() || angle > MAX_ANGLE {
        return NAN;
    }
    let (taken, rest) = reduce(angle);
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
}
