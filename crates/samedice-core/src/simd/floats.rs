//! Lanes of `f64`, with operators.

use core::ops::{Add, Div, Mul, Neg, Sub};

use super::vector::Vector;

const SIGN: u64 = 1 << 63;

/// Between 2^52 and 2^53 a float's last place is worth 1, so its low bits count like an integer.
const UNIT_PLACE: f64 = (3u64 << 51) as f64;

/// A vector seen as [`LANES_64`](Vector::LANES_64) floats. The field holds their bits.
///
/// Each operation rounds as the scalar one does, and none is fused. Either side of an operator may
/// be a plain `f64`. A comparison with NaN is false.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Floats<V>(pub V);

#[expect(missing_docs, reason = "most are the scalar operation of the same name, on each lane")]
impl<V: Vector> Floats<V> {
    #[inline(always)]
    pub fn splat(value: f64) -> Self {
        Self(V::splat_64(value.to_bits()))
    }

    #[inline(always)]
    pub fn load(lanes: &[f64]) -> Self {
        Self(V::load(lanes))
    }

    #[inline(always)]
    pub fn store(self, lanes: &mut [f64]) {
        self.0.store(lanes);
    }

    /// `lane as i64 as f64`, for lanes from -2^51 to 2^51.
    #[inline(always)]
    pub fn from_small_i64(lanes: V) -> Self {
        Self(lanes.add_64(Self::splat(UNIT_PLACE).0)) - UNIT_PLACE
    }

    /// `lane as i64 as f64`.
    #[inline(always)]
    pub fn from_i64(lanes: V) -> Self {
        Self(lanes.i64_to_f64())
    }

    /// The nearest integers, with ties to even, for lanes from -2^51 to 2^51.
    #[inline(always)]
    pub fn to_small_i64(self) -> V {
        (self + UNIT_PLACE).0.sub_64(Self::splat(UNIT_PLACE).0)
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        Self(self.0.and(V::splat_64(!SIGN)))
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        Self(self.0.sqrt_f64())
    }

    #[inline(always)]
    pub fn floor(self) -> Self {
        Self(self.0.floor_f64())
    }

    #[inline(always)]
    pub fn eq(self, other: impl Into<Self>) -> V::Mask {
        self.0.eq_f64(other.into().0)
    }

    #[inline(always)]
    pub fn lt(self, other: impl Into<Self>) -> V::Mask {
        self.0.lt_f64(other.into().0)
    }

    #[inline(always)]
    pub fn le(self, other: impl Into<Self>) -> V::Mask {
        self.0.le_f64(other.into().0)
    }

    #[inline(always)]
    pub fn gt(self, other: impl Into<Self>) -> V::Mask {
        other.into().lt(self)
    }

    #[inline(always)]
    pub fn ge(self, other: impl Into<Self>) -> V::Mask {
        other.into().le(self)
    }

    /// Unlike `f64::min`, this gives `other` for two zeros or any NaN, on every processor.
    #[inline(always)]
    pub fn lesser(self, other: Self) -> Self {
        Self(self.0.lesser_f64(other.0))
    }

    /// See [`lesser`](Self::lesser).
    #[inline(always)]
    pub fn greater(self, other: Self) -> Self {
        Self(self.0.greater_f64(other.0))
    }

    #[inline(always)]
    pub fn select(mask: V::Mask, if_true: impl Into<Self>, if_false: impl Into<Self>) -> Self {
        Self(V::select(mask, if_true.into().0, if_false.into().0))
    }
}

impl<V: Vector> From<f64> for Floats<V> {
    #[inline(always)]
    fn from(value: f64) -> Self {
        Self::splat(value)
    }
}

impl<V: Vector> Neg for Floats<V> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(self.0.xor(V::splat_64(SIGN)))
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $on_lanes:ident) => {
        impl<V: Vector, Other: Into<Self>> $trait<Other> for Floats<V> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Other) -> Self {
                Self(self.0.$on_lanes(other.into().0))
            }
        }

        impl<V: Vector> $trait<Floats<V>> for f64 {
            type Output = Floats<V>;

            #[inline(always)]
            fn $method(self, other: Floats<V>) -> Floats<V> {
                Floats::splat(self).$method(other)
            }
        }
    };
}

operator!(Add, add, add_f64);
operator!(Sub, sub, sub_f64);
operator!(Mul, mul, mul_f64);
operator!(Div, div, div_f64);
