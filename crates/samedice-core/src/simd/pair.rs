//! Two vectors that act as one of twice the width. See [`Vector::Paired`].

use core::ops::{BitAnd, BitOr, Not};

use super::vector::{Lane, Mask, Vector};

/// The first holds the lower lanes. It is its own mask, so `V` must be too.
#[derive(Clone, Copy)]
pub(super) struct Pair<V>(V, V);

/// Methods that apply to each half alone: those of one vector, of two, of a shift, and of a pair.
macro_rules! by_halves {
    ($($unary:ident)*; $($binary:ident)*; $($shift:ident)*; $($shuffle:ident)*) => {
        $(#[inline(always)]
        fn $unary(self) -> Self {
            Self(self.0.$unary(), self.1.$unary())
        })*

        $(#[inline(always)]
        fn $binary(self, other: Self) -> Self {
            Self(self.0.$binary(other.0), self.1.$binary(other.1))
        })*

        $(#[inline(always)]
        fn $shift(self, bits: i32) -> Self {
            Self(self.0.$shift(bits), self.1.$shift(bits))
        })*

        $(#[inline(always)]
        fn $shuffle([a, b]: [Self; 2]) -> [Self; 2] {
            let (low, high) = (V::$shuffle([a.0, b.0]), V::$shuffle([a.1, b.1]));
            [Self(low[0], high[0]), Self(low[1], high[1])]
        })*
    };
}

impl<V: Vector<Mask = V> + Mask> Vector for Pair<V> {
    const BYTES: usize = 2 * V::BYTES;
    type Mask = Self;
    type Paired = Self;

    #[inline(always)]
    fn load<T: Lane>(lanes: &[T]) -> Self {
        let (low, high) = lanes[..Self::BYTES / size_of::<T>()].split_at(V::BYTES / size_of::<T>());
        Self(V::load(low), V::load(high))
    }

    #[inline(always)]
    fn store<T: Lane>(self, lanes: &mut [T]) {
        let lanes = &mut lanes[..Self::BYTES / size_of::<T>()];
        self.0.store(lanes);
        self.1.store(&mut lanes[V::BYTES / size_of::<T>()..]);
    }

    #[inline(always)]
    fn splat_64(word: u64) -> Self {
        Self(V::splat_64(word), V::splat_64(word))
    }

    #[inline(always)]
    fn from_fn_64(lane: impl Fn(usize) -> u64) -> Self {
        Self(V::from_fn_64(&lane), V::from_fn_64(|place| lane(V::LANES_64 + place)))
    }

    #[inline(always)]
    fn from_pieces(piece: impl Fn(usize) -> [u64; 2]) -> Self {
        Self(V::from_pieces(&piece), V::from_pieces(|place| piece(V::PIECES + place)))
    }

    #[inline(always)]
    fn piece(self, index: usize) -> [u8; 16] {
        [self.0, self.1][index / V::PIECES].piece(index % V::PIECES)
    }

    #[inline(always)]
    fn select(mask: Self, if_true: Self, if_false: Self) -> Self {
        Self(V::select(mask.0, if_true.0, if_false.0), V::select(mask.1, if_true.1, if_false.1))
    }

    #[inline(always)]
    fn widen_32(self) -> [Self; 2] {
        let (low, high) = (self.0.widen_32(), self.1.widen_32());
        [Self(low[0], low[1]), Self(high[0], high[1])]
    }

    #[inline(always)]
    fn unzip_pieces([a, b]: [Self; 2]) -> [Self; 2] {
        let (low, high) = (V::unzip_pieces([a.0, a.1]), V::unzip_pieces([b.0, b.1]));
        [Self(low[0], high[0]), Self(low[1], high[1])]
    }

    by_halves! {
        leading_zeros_32 reverse_bits_32 sqrt_f64 floor_f64;
        xor or and add_64 sub_64 rotr_64 widening_mul eq_64 lt_i64 add_32 sub_32 mul_32 rotr_32
        shl_each_32 add_f64 sub_f64 mul_f64 div_f64 eq_f64 lt_f64 le_f64 lesser_f64 greater_f64;
        shl_64 shr_64 shl_32 shr_32;
        interleave_64 interleave_32 deinterleave_32
    }
}

impl<V: Vector + Mask> Mask for Pair<V> {
    #[inline(always)]
    fn bits(self) -> u32 {
        self.0.bits() | self.1.bits() << V::LANES_64
    }

    #[inline(always)]
    fn any(self) -> bool {
        (self.0 | self.1).any()
    }

    #[inline(always)]
    fn all(self) -> bool {
        (self.0 & self.1).all()
    }
}

impl<V: Mask> BitAnd for Pair<V> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0, self.1 & other.1)
    }
}

impl<V: Mask> BitOr for Pair<V> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0, self.1 | other.1)
    }
}

impl<V: Mask> Not for Pair<V> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0, !self.1)
    }
}
