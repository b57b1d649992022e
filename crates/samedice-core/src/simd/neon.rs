//! Neon, on 64-bit Arm. The target promises it, so nothing is found at run time.

#![expect(unsafe_code, reason = "vector instructions")]
#![expect(clippy::undocumented_unsafe_blocks, reason = "one argument, on `Neon`, covers them all")]

use core::arch::aarch64::*;
use core::arch::asm;
use core::ops::{BitAnd, BitOr, Not};

use bytemuck::{Pod, bytes_of, cast, cast_slice, cast_slice_mut, pod_read_unaligned};

use super::vector::{COMPRESSING_ORDERS, Kernel, Lane, Mask, Vector};

#[inline]
pub(super) fn is_available() -> bool {
    true
}

#[inline]
pub(super) fn try_run<K: Kernel>(kernel: K) -> Result<K::Output, K> {
    Ok(run(kernel))
}

/// Not inlined, as on the other back ends: a caller stays small.
#[inline(never)]
fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Neon>()
}

/// Two registers, which share the cost of a loop and of testing a mask. As a mask, each 64-bit lane
/// is all ones or all zeros.
///
/// # Safety
/// The intrinsics below touch no memory, so all they need is Neon. This module is compiled only for
/// targets that have it.
#[derive(Clone, Copy)]
struct Neon([uint64x2_t; 2]);

impl Neon {
    /// Applies an intrinsic to each register, seen as the type that it takes.
    #[inline(always)]
    fn zip<A: Pod, B: Pod, C: Pod>(self, other: Self, intrinsic: unsafe fn(A, B) -> C) -> Self {
        let ([a0, a1], [b0, b1]) = (self.0, other.0);
        Self(cast(unsafe { [intrinsic(cast(a0), cast(b0)), intrinsic(cast(a1), cast(b1))] }))
    }

    #[inline(always)]
    fn map<A: Pod, B: Pod>(self, intrinsic: unsafe fn(A) -> B) -> Self {
        Self(cast(unsafe { [intrinsic(cast(self.0[0])), intrinsic(cast(self.0[1]))] }))
    }

    /// The low half of each 64-bit lane, in one register.
    #[inline(always)]
    fn low_halves(self) -> uint32x4_t {
        unsafe { vuzp1q_u32(cast(self.0[0]), cast(self.0[1])) }
    }
}

/// Hides where a value came from, so that the compiler cannot merge that with its use.
#[inline(always)]
fn opaque(mut lanes: uint64x2_t) -> uint64x2_t {
    // SAFETY: it holds no instruction.
    unsafe {
        asm!("/* {:v} */", inout(vreg) lanes, options(pure, nomem, nostack, preserves_flags));
    }
    lanes
}

// Neon shifts right by a negative count to the left, and a count of the lane's size gives zero.
impl Vector for Neon {
    const BYTES: usize = 32;
    type Mask = Self;
    type Paired = Self;

    #[inline(always)]
    fn load<T: Lane>(lanes: &[T]) -> Self {
        Self(pod_read_unaligned(&cast_slice(lanes)[..Self::BYTES]))
    }

    #[inline(always)]
    fn store<T: Lane>(self, lanes: &mut [T]) {
        cast_slice_mut(lanes)[..Self::BYTES].copy_from_slice(bytes_of(&self.0));
    }

    #[inline(always)]
    fn splat_64(word: u64) -> Self {
        Self([unsafe { vdupq_n_u64(word) }; 2])
    }

    #[inline(always)]
    fn from_fn_64(lane: impl Fn(usize) -> u64) -> Self {
        // The compiler would load straight into a lane, which needs a sum for the address first.
        let alone = |place| opaque(cast([lane(place), 0]));
        Self([alone(0), alone(2)]).zip(Self([alone(1), alone(3)]), vzip1q_u64)
    }

    #[inline(always)]
    fn from_pieces(piece: impl Fn(usize) -> [u64; 2]) -> Self {
        Self([cast(piece(0)), cast(piece(1))])
    }

    #[inline(always)]
    fn piece(self, index: usize) -> [u8; 16] {
        cast(self.0[index])
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        self.zip(other, veorq_u64)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.zip(other, vorrq_u64)
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.zip(other, vandq_u64)
    }

    #[inline(always)]
    fn select(Self(mask): Self, Self(if_true): Self, Self(if_false): Self) -> Self {
        let register =
            |place: usize| unsafe { vbslq_u64(mask[place], if_true[place], if_false[place]) };
        Self([register(0), register(1)])
    }

    #[inline(always)]
    fn add_64(self, other: Self) -> Self {
        self.zip(other, vaddq_u64)
    }

    #[inline(always)]
    fn sub_64(self, other: Self) -> Self {
        self.zip(other, vsubq_u64)
    }

    #[inline(always)]
    fn shl_64(self, bits: i32) -> Self {
        let shifted = self.zip(Self::splat_64(i64::from(bits).cast_unsigned()), vshlq_u64);
        // The compiler would turn `x + (x << 2)` into a product, which Neon lacks for 64-bit lanes,
        // and then work it out in ordinary registers.
        if (1..4).contains(&bits) { shifted.map(opaque) } else { shifted }
    }

    #[inline(always)]
    fn shr_64(self, bits: i32) -> Self {
        self.shl_64(-bits)
    }

    #[inline(always)]
    fn rotr_64(self, bits: Self) -> Self {
        let others = Self::splat_64(64).sub_64(bits);
        self.zip(bits.map(vnegq_s64), vshlq_u64).or(self.zip(others, vshlq_u64))
    }

    #[inline(always)]
    fn widening_mul(self, other: Self) -> Self {
        let (a, b) = (self.low_halves(), other.low_halves());
        Self(unsafe { [vmull_u32(vget_low_u32(a), vget_low_u32(b)), vmull_high_u32(a, b)] })
    }

    #[inline(always)]
    fn eq_64(self, other: Self) -> Self {
        self.zip(other, vceqq_u64)
    }

    #[inline(always)]
    fn lt_i64(self, other: Self) -> Self {
        self.zip(other, vcltq_s64)
    }

    #[inline(always)]
    fn lt_u64(self, other: Self) -> Self {
        self.zip(other, vcltq_u64)
    }

    #[inline(always)]
    fn add_32(self, other: Self) -> Self {
        self.zip(other, vaddq_u32)
    }

    #[inline(always)]
    fn sub_32(self, other: Self) -> Self {
        self.zip(other, vsubq_u32)
    }

    #[inline(always)]
    fn shl_each_32(self, bits: Self) -> Self {
        self.zip(bits, vshlq_u32)
    }

    #[inline(always)]
    fn leading_zeros_32(self) -> Self {
        self.map(vclzq_u32)
    }

    #[inline(always)]
    fn mul_32(self, other: Self) -> Self {
        self.zip(other, vmulq_u32)
    }

    #[inline(always)]
    fn shl_32(self, bits: i32) -> Self {
        self.zip(Self::splat_32(bits.cast_unsigned()), vshlq_u32)
    }

    #[inline(always)]
    fn shr_32(self, bits: i32) -> Self {
        self.shl_32(-bits)
    }

    #[inline(always)]
    fn rotr_32(self, bits: Self) -> Self {
        let right = bits.map(vnegq_s32);
        self.zip(right, vshlq_u32).or(self.zip(right.add_32(Self::splat_32(32)), vshlq_u32))
    }

    #[inline(always)]
    fn reverse_bits_32(self) -> Self {
        self.map(vrbitq_u8).map(vrev32q_u8)
    }

    #[inline(always)]
    fn widen_32(self) -> [Self; 2] {
        let widen =
            |lanes| Self(unsafe { [vmovl_u32(vget_low_u32(lanes)), vmovl_high_u32(lanes)] });
        [widen(cast(self.0[0])), widen(cast(self.0[1]))]
    }

    #[inline(always)]
    fn interleave_64([a, b]: [Self; 2]) -> [Self; 2] {
        [a.zip(b, vzip1q_u64), a.zip(b, vzip2q_u64)]
    }

    #[inline(always)]
    fn interleave_32([a, b]: [Self; 2]) -> [Self; 2] {
        [a.zip(b, vzip1q_u32), a.zip(b, vzip2q_u32)]
    }

    #[inline(always)]
    fn deinterleave_32([a, b]: [Self; 2]) -> [Self; 2] {
        [a.zip(b, vuzp1q_u32), a.zip(b, vuzp2q_u32)]
    }

    #[inline(always)]
    fn unzip_pieces([Self(a), Self(b)]: [Self; 2]) -> [Self; 2] {
        [Self([a[0], b[0]]), Self([a[1], b[1]])]
    }

    #[inline(always)]
    fn compress(self, is_kept: Self) -> Self {
        let halves = Self::load(&COMPRESSING_ORDERS[is_kept.bits() as usize % 16]);
        let order = halves.mul_32(Self::splat_32(0x0404_0404)).add_32(Self::splat_32(0x0302_0100));
        let table = uint8x16x2_t(cast(self.0[0]), cast(self.0[1]));
        let register = |place: usize| cast(unsafe { vqtbl2q_u8(table, cast(order.0[place])) });
        Self([register(0), register(1)])
    }

    #[inline(always)]
    fn add_f64(self, other: Self) -> Self {
        self.zip(other, vaddq_f64)
    }

    #[inline(always)]
    fn sub_f64(self, other: Self) -> Self {
        self.zip(other, vsubq_f64)
    }

    #[inline(always)]
    fn mul_f64(self, other: Self) -> Self {
        self.zip(other, vmulq_f64)
    }

    #[inline(always)]
    fn div_f64(self, other: Self) -> Self {
        self.zip(other, vdivq_f64)
    }

    #[inline(always)]
    fn sqrt_f64(self) -> Self {
        self.map(vsqrtq_f64)
    }

    #[inline(always)]
    fn floor_f64(self) -> Self {
        self.map(vrndmq_f64)
    }

    #[inline(always)]
    fn i64_to_f64(self) -> Self {
        self.map(vcvtq_f64_s64)
    }

    #[inline(always)]
    fn eq_f64(self, other: Self) -> Self {
        self.zip(other, vceqq_f64)
    }

    #[inline(always)]
    fn lt_f64(self, other: Self) -> Self {
        self.zip(other, vcltq_f64)
    }

    #[inline(always)]
    fn le_f64(self, other: Self) -> Self {
        self.zip(other, vcleq_f64)
    }
}

impl Mask for Neon {
    #[inline(always)]
    fn bits(self) -> u32 {
        unsafe { vaddvq_u32(vandq_u32(self.low_halves(), cast([1u32, 2, 4, 8]))) }
    }

    /// A pairwise maximum is quicker than a sum across the lanes.
    #[inline(always)]
    fn any(self) -> bool {
        let halves = self.low_halves();
        unsafe { vgetq_lane_u64::<0>(cast(vpmaxq_u32(halves, halves))) != 0 }
    }

    #[inline(always)]
    fn all(self) -> bool {
        let halves = self.low_halves();
        unsafe { vgetq_lane_u64::<0>(cast(vpminq_u32(halves, halves))) == u64::MAX }
    }
}

impl BitAnd for Neon {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.and(other)
    }
}

impl BitOr for Neon {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.or(other)
    }
}

impl Not for Neon {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.xor(Self::splat_64(u64::MAX))
    }
}
