//! Numbers with 112 bits after the point. They are integers underneath, so every machine agrees,
//! and they carry about twice the digits that a table keeps.

use std::ops::{Add, Div, Mul, Sub};

const FRACTION_BITS: u32 = 112;

/// From 0 to below 2^16.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fixed(u128);

impl Fixed {
    pub(super) const ZERO: Self = Self(0);
    pub(super) const ONE: Self = Self(1 << FRACTION_BITS);
    pub(super) const PI: Self = Self(0x3_243F_6A88_85A3_08D3_1319_8A2E_0370);

    pub(super) const fn whole(number: u16) -> Self {
        Self((number as u128) << FRACTION_BITS)
    }

    /// The nearest float.
    pub(super) fn to_f64(self) -> f64 {
        self.0 as f64 / Self::ONE.0 as f64
    }

    /// e^-self, as the 256th power of a Taylor series.
    pub(super) fn exp_negative(self) -> Self {
        let x = self / 256;
        let root = (1..30).rfold(Self::ONE, |rest, n| Self::ONE - x * rest / n);
        (0..8).fold(root, |power, _| power * power)
    }

    /// The last number in `low..high` that passes a test, which `low` passes and `high` fails.
    pub(super) fn bisect(mut low: Self, mut high: Self, passes: impl Fn(Self) -> bool) -> Self {
        while high.0 - low.0 > 1 {
            let middle = Self(low.0.midpoint(high.0));
            *(if passes(middle) { &mut low } else { &mut high }) = middle;
        }
        low
    }
}

impl Add for Fixed {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.strict_add(other.0))
    }
}

impl Sub for Fixed {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.strict_sub(other.0))
    }
}

impl Mul for Fixed {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let (low, high) = self.0.carrying_mul(other.0, 0);
        Self(high.strict_mul(1 << (u128::BITS - FRACTION_BITS)) | low >> FRACTION_BITS)
    }
}

impl Div<u128> for Fixed {
    type Output = Self;

    fn div(self, divisor: u128) -> Self {
        Self(self.0 / divisor)
    }
}
