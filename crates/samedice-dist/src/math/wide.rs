//! Numbers of about 75 bits, for the steps where the 53 of a float would cost the last bit.

use core::ops::{Add, Div, Mul, Neg, Sub};

use super::parts::two_sum;
use super::sqrt;

/// The sum of two floats. The tail may be as much as 2^-24 of the head, which makes a product far
/// cheaper than in the usual double-double arithmetic.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Wide {
    pub(crate) head: f64,
    pub(crate) tail: f64,
}

impl Wide {
    #[inline]
    pub(crate) const fn new(head: f64, tail: f64) -> Self {
        Self { head, tail }
    }

    /// `a + b` exactly, with the rounded sum as its head.
    #[inline]
    pub(crate) fn sum(a: f64, b: f64) -> Self {
        let (head, tail) = two_sum(a, b);
        Self { head, tail }
    }

    /// The same in half the steps, where `large` is the larger in size, or zero.
    #[inline]
    pub(crate) fn ordered_sum(large: f64, small: f64) -> Self {
        let head = large + small;
        Self { head, tail: (large - head) + small }
    }

    /// The nearest float.
    #[inline]
    pub(crate) fn value(self) -> f64 {
        self.head + self.tail
    }

    /// The same number with the least tail, which a sum that cancelled needs before further use.
    #[inline]
    pub(crate) fn normalised(self) -> Self {
        Self::sum(self.head, self.tail)
    }

    /// The product with a power of two, of either sign.
    #[inline]
    pub(crate) fn scaled(self, factor: f64) -> Self {
        Self { head: self.head * factor, tail: self.tail * factor }
    }

    /// The square root of a number above zero.
    #[inline]
    pub(crate) fn sqrt(self) -> Self {
        let root = sqrt(self.value());
        let head = upper_half(root);
        Self { head, tail: ((self.head - head * head) + self.tail) / (root + head) }
    }

    /// The head's upper half, and all the rest.
    #[inline]
    fn halves(self) -> (f64, f64) {
        let upper = upper_half(self.head);
        (upper, (self.head - upper) + self.tail)
    }
}

/// The first 26 bits of `x`. The product of two such numbers is exact.
#[inline]
pub(super) fn upper_half(x: f64) -> f64 {
    f64::from_bits(x.to_bits() & (u64::MAX << 27))
}

impl From<f64> for Wide {
    /// Adding -0 changes no float, so the compiler can drop this tail from every sum.
    #[inline]
    fn from(head: f64) -> Self {
        Self { head, tail: -0.0 }
    }
}

impl Neg for Wide {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self { head: -self.head, tail: -self.tail }
    }
}

impl<T: Into<Self>> Add<T> for Wide {
    type Output = Self;

    #[inline]
    fn add(self, other: T) -> Self {
        let other = other.into();
        let heads = Self::sum(self.head, other.head);
        Self { head: heads.head, tail: heads.tail + (self.tail + other.tail) }
    }
}

impl<T: Into<Self>> Sub<T> for Wide {
    type Output = Self;

    #[inline]
    fn sub(self, other: T) -> Self {
        self + -other.into()
    }
}

impl<T: Into<Self>> Mul<T> for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, other: T) -> Self {
        let other = other.into();
        let ((upper, rest), (other_upper, other_rest)) = (self.halves(), other.halves());
        Self { head: upper * other_upper, tail: upper * other_rest + rest * other.value() }
    }
}

impl<T: Into<Self>> Div<T> for Wide {
    type Output = Self;

    #[inline]
    fn div(self, divisor: T) -> Self {
        let divisor = divisor.into();
        let inverse = 1.0 / divisor.value();
        let head = upper_half(self.value() * inverse);
        let (upper, rest) = divisor.halves();
        Self { head, tail: ((self.head - head * upper) + (self.tail - head * rest)) * inverse }
    }
}
