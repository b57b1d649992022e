//! The back end for any processor: plain loops of a fixed length, which the compiler can turn into
//! whatever vectors the target has.

use core::array::from_fn;
use core::ops::{BitAnd, BitOr, Not};

use bytemuck::{Pod, cast, cast_slice, cast_slice_mut};

use super::vector::{Lane, Mask, Vector};

const LOW_HALF: u64 = u32::MAX as u64;

/// `N` lanes of 64 bits. As a mask, each is all ones or all zeros.
///
/// With one lane it has no pieces, and runs a kernel's arithmetic in ordinary registers.
#[derive(Clone, Copy)]
pub(crate) struct Portable<const N: usize>([u64; N]);

impl<const N: usize> Portable<N> {
    #[inline(always)]
    fn zip<T: Pod>(mut self, other: Self, operation: impl Fn(T, T) -> T) -> Self {
        let (lanes, others) = (cast_slice_mut::<_, T>(&mut self.0), cast_slice(&other.0));
        for lane in 0..Self::BYTES / size_of::<T>() {
            lanes[lane] = operation(lanes[lane], others[lane]);
        }
        self
    }

    #[inline(always)]
    fn map<T: Pod>(self, operation: impl Fn(T) -> T) -> Self {
        self.zip(self, |lane, _| operation(lane))
    }

    #[inline(always)]
    fn compare<T: Pod>(self, other: Self, holds: impl Fn(T, T) -> bool) -> Self {
        self.zip::<u64>(other, |a, b| u64::from(holds(cast(a), cast(b))).wrapping_neg())
    }

    /// Turns the order of a big-endian machine's `T`s into ours, or back.
    #[inline(always)]
    fn swap_order<T>(self) -> Self {
        match size_of::<T>() {
            1 if cfg!(target_endian = "big") => self.map(u64::swap_bytes),
            4 if cfg!(target_endian = "big") => self.rotl_64(32),
            _ => self,
        }
    }

    /// In each 64-bit lane, swaps the high half of `a` with the low half of `b`.
    #[inline(always)]
    fn swap_halves([a, b]: [Self; 2]) -> [Self; 2] {
        let low = Self::splat_64(LOW_HALF);
        [a.and(low).or(b.shl_64(32)), a.shr_64(32).or(b.and(!low))]
    }
}

/// `f64::floor` without a call: SSE2 has no instruction for it.
#[inline(always)]
fn floor(x: f64) -> f64 {
    const ALL_WHOLE: f64 = (1u64 << 52) as f64;
    let nearest =
        if x.abs() < ALL_WHOLE { (x.abs() + ALL_WHOLE - ALL_WHOLE).copysign(x) } else { x };
    nearest - if nearest > x { 1.0 } else { 0.0 }
}

impl<const N: usize> Vector for Portable<N> {
    const BYTES: usize = 8 * N;
    type Mask = Self;
    type Paired = Self;

    #[inline(always)]
    fn load<T: Lane>(lanes: &[T]) -> Self {
        let mut words = [0; N];
        cast_slice_mut::<_, u8>(&mut words).copy_from_slice(&cast_slice(lanes)[..Self::BYTES]);
        Self(words).swap_order::<T>()
    }

    #[inline(always)]
    fn store<T: Lane>(self, lanes: &mut [T]) {
        cast_slice_mut::<_, u8>(lanes)[..Self::BYTES]
            .copy_from_slice(cast_slice(&self.swap_order::<T>().0));
    }

    #[inline(always)]
    fn splat_64(word: u64) -> Self {
        Self([word; N])
    }

    #[inline(always)]
    fn from_fn_64(lane: impl Fn(usize) -> u64) -> Self {
        Self(from_fn(lane))
    }

    #[inline(always)]
    fn piece(self, index: usize) -> [u8; 16] {
        cast([self.0[2 * index].to_le(), self.0[2 * index + 1].to_le()])
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        self.zip::<u64>(other, |a, b| a ^ b)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.zip::<u64>(other, |a, b| a | b)
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.zip::<u64>(other, |a, b| a & b)
    }

    #[inline(always)]
    fn select(mask: Self, if_true: Self, if_false: Self) -> Self {
        if_true.and(mask).or(if_false.and(!mask))
    }

    #[inline(always)]
    fn add_64(self, other: Self) -> Self {
        self.zip(other, u64::wrapping_add)
    }

    #[inline(always)]
    fn sub_64(self, other: Self) -> Self {
        self.zip(other, u64::wrapping_sub)
    }

    #[inline(always)]
    fn shl_64(self, bits: i32) -> Self {
        self.map::<u64>(|a| a << bits)
    }

    #[inline(always)]
    fn shr_64(self, bits: i32) -> Self {
        self.map::<u64>(|a| a >> bits)
    }

    #[inline(always)]
    fn rotr_64(self, bits: Self) -> Self {
        self.zip::<u64>(bits, |a, bits| a.rotate_right(bits as u32))
    }

    #[inline(always)]
    fn widening_mul(self, other: Self) -> Self {
        self.zip::<u64>(other, |a, b| (a & LOW_HALF) * (b & LOW_HALF))
    }

    #[inline(always)]
    fn eq_64(self, other: Self) -> Self {
        self.compare::<u64>(other, |a, b| a == b)
    }

    #[inline(always)]
    fn lt_i64(self, other: Self) -> Self {
        self.compare::<i64>(other, |a, b| a < b)
    }

    #[inline(always)]
    fn add_32(self, other: Self) -> Self {
        self.zip(other, u32::wrapping_add)
    }

    #[inline(always)]
    fn sub_32(self, other: Self) -> Self {
        self.zip(other, u32::wrapping_sub)
    }

    #[inline(always)]
    fn mul_32(self, other: Self) -> Self {
        self.zip(other, u32::wrapping_mul)
    }

    #[inline(always)]
    fn shl_32(self, bits: i32) -> Self {
        self.map::<u32>(|a| a << bits)
    }

    #[inline(always)]
    fn shr_32(self, bits: i32) -> Self {
        self.map::<u32>(|a| a >> bits)
    }

    #[inline(always)]
    fn rotr_32(self, bits: Self) -> Self {
        self.zip(bits, u32::rotate_right)
    }

    #[inline(always)]
    fn reverse_bits_32(self) -> Self {
        self.map(u32::reverse_bits)
    }

    #[inline(always)]
    fn shl_each_32(self, bits: Self) -> Self {
        self.zip(bits, u32::unbounded_shl)
    }

    #[inline(always)]
    fn leading_zeros_32(self) -> Self {
        self.map(u32::leading_zeros)
    }

    #[inline(always)]
    fn widen_32(self) -> [Self; 2] {
        let lanes = self.lanes_32();
        [0, N].map(|first| Self(from_fn(|lane| lanes[first + lane].into())))
    }

    #[inline(always)]
    fn interleave_64([a, b]: [Self; 2]) -> [Self; 2] {
        [0, 1].map(|side| Self(from_fn(|lane| [a, b][lane % 2].0[lane & !1 | side])))
    }

    #[inline(always)]
    fn interleave_32([a, b]: [Self; 2]) -> [Self; 2] {
        Self::interleave_64(Self::swap_halves([a, b]))
    }

    #[inline(always)]
    fn deinterleave_32([a, b]: [Self; 2]) -> [Self; 2] {
        Self::swap_halves(Self::interleave_64([a, b]))
    }

    #[inline(always)]
    fn unzip_pieces([a, b]: [Self; 2]) -> [Self; 2] {
        let at = |piece: usize, lane: usize| [a.0, b.0].as_flattened()[2 * piece + lane % 2];
        [0, 1].map(|side| Self(from_fn(|lane| at(lane & !1 | side, lane))))
    }

    #[inline(always)]
    fn add_f64(self, other: Self) -> Self {
        self.zip::<f64>(other, |a, b| a + b)
    }

    #[inline(always)]
    fn sub_f64(self, other: Self) -> Self {
        self.zip::<f64>(other, |a, b| a - b)
    }

    #[inline(always)]
    fn mul_f64(self, other: Self) -> Self {
        self.zip::<f64>(other, |a, b| a * b)
    }

    #[inline(always)]
    fn div_f64(self, other: Self) -> Self {
        self.zip::<f64>(other, |a, b| a / b)
    }

    #[inline(always)]
    fn sqrt_f64(self) -> Self {
        self.map(libm::sqrt)
    }

    #[inline(always)]
    fn floor_f64(self) -> Self {
        self.map(floor)
    }

    #[inline(always)]
    fn lesser_f64(self, other: Self) -> Self {
        self.zip::<f64>(other, |a, b| if a < b { a } else { b })
    }

    #[inline(always)]
    fn greater_f64(self, other: Self) -> Self {
        self.zip::<f64>(other, |a, b| if a > b { a } else { b })
    }

    #[inline(always)]
    fn eq_f64(self, other: Self) -> Self {
        self.compare::<f64>(other, |a, b| a == b)
    }

    #[inline(always)]
    fn lt_f64(self, other: Self) -> Self {
        self.compare::<f64>(other, |a, b| a < b)
    }

    #[inline(always)]
    fn le_f64(self, other: Self) -> Self {
        self.compare::<f64>(other, |a, b| a <= b)
    }

    #[inline(always)]
    fn mul_64(self, other: Self) -> Self {
        self.zip(other, u64::wrapping_mul)
    }
}

impl<const N: usize> Mask for Portable<N> {
    #[inline(always)]
    fn bits(self) -> u32 {
        (0..N).fold(0, |bits, lane| bits | ((self.0[lane] >> 63) as u32) << lane)
    }
}

impl<const N: usize> BitAnd for Portable<N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.and(other)
    }
}

impl<const N: usize> BitOr for Portable<N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.or(other)
    }
}

impl<const N: usize> Not for Portable<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.xor(Self::splat_64(u64::MAX))
    }
}
