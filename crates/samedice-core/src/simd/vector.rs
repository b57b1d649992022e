//! What a kernel may ask of a back end.

use core::ops::{BitAnd, BitOr, Not};

use bytemuck::Pod;

use super::FillPath;

/// Work that is written once, for vectors of any width.
///
/// `run`, and everything below it that touches a [`Vector`], is `#[inline(always)]` and avoids
/// closures: it must become part of the one function for which the instruction set is enabled.
/// Otherwise the results are still right, but each operation is a call.
pub trait Kernel {
    /// What it gives back.
    type Output;

    /// The instruction sets that make it no faster. It runs as if the processor lacked them.
    const NO_GAIN_FROM: &'static [FillPath] = &[];

    /// It cannot fill a wider vector than this. A back end may take that as a hint.
    const USEFUL_BYTES: usize = 8 * MAX_LANES_64;

    /// Does the work. The result must not depend on `V`.
    fn run<V: Vector>(self) -> Self::Output;
}

/// The 64-bit lanes of the widest vector, for sizing a buffer.
pub const MAX_LANES_64: usize = 8;

/// The 32-bit lanes of the widest vector.
pub const MAX_LANES_32: usize = 2 * MAX_LANES_64;

/// What a vector can be loaded from and stored to.
pub trait Lane: Pod {}

impl Lane for u8 {}
impl Lane for u32 {}
impl Lane for u64 {}
impl Lane for f64 {}

/// 16, 32 or 64 little-endian bytes, seen as lanes of the size that each method names.
///
/// Integers wrap, and a shift is by less than the lane's size. A *piece* is 16 bytes: moving data
/// within a piece is cheap on every instruction set. For floats, see [`Floats`](super::Floats).
#[expect(missing_docs, reason = "most are the scalar operation of the same name, on each lane")]
#[expect(clippy::return_self_not_must_use, reason = "it would double the length of the list")]
pub trait Vector: Copy {
    const BYTES: usize;
    const LANES_64: usize = Self::BYTES / 8;
    const LANES_32: usize = Self::BYTES / 4;
    const PIECES: usize = Self::BYTES / 16;

    /// A truth value for each 64-bit lane.
    type Mask: Mask;

    /// The vector for a long chain of operations that each wait for the last. A processor looks too
    /// few instructions ahead to overlap two turns of such a loop, so AVX2 takes two registers here.
    type Paired: Vector;

    /// Reads the front of `lanes`, and panics if it is too short.
    fn load<T: Lane>(lanes: &[T]) -> Self;
    /// Writes the front of `lanes`, and panics if it is too short.
    fn store<T: Lane>(self, lanes: &mut [T]);
    fn splat_64(word: u64) -> Self;
    /// Each 64-bit lane, from its place.
    fn from_fn_64(lane: impl Fn(usize) -> u64) -> Self;
    fn piece(self, index: usize) -> [u8; 16];

    fn xor(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn select(mask: Self::Mask, if_true: Self, if_false: Self) -> Self;

    fn add_64(self, other: Self) -> Self;
    fn sub_64(self, other: Self) -> Self;
    fn shl_64(self, bits: i32) -> Self;
    fn shr_64(self, bits: i32) -> Self;
    /// Each lane by its own count, which is below 64.
    fn rotr_64(self, bits: Self) -> Self;
    /// The full products of the low halves of the 64-bit lanes.
    fn widening_mul(self, other: Self) -> Self;
    fn eq_64(self, other: Self) -> Self::Mask;
    fn lt_i64(self, other: Self) -> Self::Mask;

    fn add_32(self, other: Self) -> Self;
    fn sub_32(self, other: Self) -> Self;
    fn mul_32(self, other: Self) -> Self;
    fn shl_32(self, bits: i32) -> Self;
    fn shr_32(self, bits: i32) -> Self;
    /// Each lane by its own count, which is below 32.
    fn rotr_32(self, bits: Self) -> Self;
    /// Each lane by its own count. A count of 32 gives 0.
    fn shl_each_32(self, bits: Self) -> Self;
    fn leading_zeros_32(self) -> Self;
    fn reverse_bits_32(self) -> Self;
    /// The 32-bit lanes as 64-bit ones, in order.
    fn widen_32(self) -> [Self; 2];

    /// In each piece, turns `a0 a1` and `b0 b1` into `a0 b0` and `a1 b1`.
    fn interleave_64(pair: [Self; 2]) -> [Self; 2];
    /// In each piece, turns `a0 a1 a2 a3` and `b0 b1 b2 b3` into `a0 b0 a1 b1` and `a2 b2 a3 b3`.
    fn interleave_32(pair: [Self; 2]) -> [Self; 2];
    /// The inverse of [`interleave_32`](Self::interleave_32): the low halves, and the high ones.
    fn deinterleave_32(pair: [Self; 2]) -> [Self; 2];
    /// The even pieces of both vectors, in order, and the odd ones.
    fn unzip_pieces(pair: [Self; 2]) -> [Self; 2];

    fn add_f64(self, other: Self) -> Self;
    fn sub_f64(self, other: Self) -> Self;
    fn mul_f64(self, other: Self) -> Self;
    fn div_f64(self, other: Self) -> Self;
    fn sqrt_f64(self) -> Self;
    fn floor_f64(self) -> Self;
    fn eq_f64(self, other: Self) -> Self::Mask;
    fn lt_f64(self, other: Self) -> Self::Mask;
    fn le_f64(self, other: Self) -> Self::Mask;

    // A back end overrides those below where it has an instruction for them.

    #[inline(always)]
    #[must_use]
    fn splat_32(word: u32) -> Self {
        Self::splat_64(u64::from(word) << 32 | u64::from(word))
    }

    /// Each piece, from its place.
    #[inline(always)]
    fn from_pieces(piece: impl Fn(usize) -> [u64; 2]) -> Self {
        Self::from_fn_64(|lane| piece(lane / 2)[lane % 2])
    }

    #[inline(always)]
    fn rotl_64(self, bits: i32) -> Self {
        self.shl_64(bits).or(self.shr_64(64 - bits))
    }

    #[inline(always)]
    fn rotl_32(self, bits: i32) -> Self {
        self.shl_32(bits).or(self.shr_32(32 - bits))
    }

    #[inline(always)]
    fn mul_64(self, other: Self) -> Self {
        let cross = self.shr_64(32).widening_mul(other).add_64(self.widening_mul(other.shr_64(32)));
        self.widening_mul(other).add_64(cross.shl_64(32))
    }

    #[inline(always)]
    fn lt_u64(self, other: Self) -> Self::Mask {
        let sign = Self::splat_64(1 << 63);
        self.xor(sign).lt_i64(other.xor(sign))
    }

    /// `if self < other { self } else { other }`, of floats.
    #[inline(always)]
    fn lesser_f64(self, other: Self) -> Self {
        Self::select(self.lt_f64(other), self, other)
    }

    /// `if self > other { self } else { other }`, of floats.
    #[inline(always)]
    fn greater_f64(self, other: Self) -> Self {
        Self::select(other.lt_f64(self), self, other)
    }

    /// `lane as i64 as f64`. Each half is converted exactly, so only their sum rounds.
    #[inline(always)]
    fn i64_to_f64(self) -> Self {
        const LOW: f64 = (1u64 << 52) as f64;
        const HIGH: f64 = (1u128 << 84) as f64;
        const BIAS: f64 = HIGH + (1u64 << 63) as f64 + LOW;
        let low = self.and(Self::splat_64(u32::MAX.into())).or(Self::splat_64(LOW.to_bits()));
        let high = self.shr_64(32).xor(Self::splat_64(HIGH.to_bits() | 1 << 31));
        high.sub_f64(Self::splat_64(BIAS.to_bits())).add_f64(low)
    }

    /// The even 64-bit lanes of both vectors, in order, and the odd ones.
    #[inline(always)]
    fn unzip_64(pair: [Self; 2]) -> [Self; 2] {
        Self::interleave_64(Self::unzip_pieces(pair))
    }

    /// Moves the 64-bit lanes that are kept to the front, in order. The others mean nothing.
    #[inline(always)]
    fn compress(self, is_kept: Self::Mask) -> Self {
        let (mut lanes, mut kept) = (self.lanes_64(), 0);
        for lane in 0..Self::LANES_64 {
            lanes[kept] = lanes[lane];
            kept += (is_kept.bits() >> lane & 1) as usize;
        }
        Self::load(&lanes)
    }

    /// The entry of a table of `u64` or `f64` that each 64-bit lane names. It panics if there is
    /// none. These are scalar loads, as a gather is slower on many processors.
    #[inline(always)]
    fn look_up<T: Lane>(self, table: &[T]) -> Self {
        const { assert!(size_of::<T>() == 8) };
        let mut entries = [T::zeroed(); MAX_LANES_64];
        for (entry, &index) in entries.iter_mut().zip(&self.lanes_64()[..Self::LANES_64]) {
            *entry = table[usize::try_from(index).unwrap_or(usize::MAX)];
        }
        Self::load(&entries)
    }

    /// The 64-bit lanes, and then zeros.
    #[inline(always)]
    fn lanes_64(self) -> [u64; MAX_LANES_64] {
        let mut lanes = [0; MAX_LANES_64];
        self.store(&mut lanes);
        lanes
    }

    /// The 32-bit lanes, and then zeros.
    #[inline(always)]
    fn lanes_32(self) -> [u32; MAX_LANES_32] {
        let mut lanes = [0; MAX_LANES_32];
        self.store(&mut lanes);
        lanes
    }
}

/// For [`Vector::compress`] on 32 bytes: for each set of 64-bit lanes, the places of their halves.
#[allow(dead_code, reason = "most targets have no back end that reads it")]
pub(super) const COMPRESSING_ORDERS: &[[u32; 8]; 16] = &{
    let (mut orders, mut set) = ([[0; 8]; 16], 0);
    while set < orders.len() {
        let (mut half, mut kept) = (0, 0);
        while half < 8 {
            orders[set][kept] = half;
            kept += set >> (half / 2) & 1;
            half += 1;
        }
        set += 1;
    }
    orders
};

/// The result of a comparison, for each 64-bit lane.
pub trait Mask: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self> {
    /// Bit i is set if lane i is true.
    fn bits(self) -> u32;

    /// Whether any lane is true.
    #[inline(always)]
    fn any(self) -> bool {
        self.bits() != 0
    }

    /// Whether every lane is true.
    #[inline(always)]
    fn all(self) -> bool {
        !(!self).any()
    }
}
