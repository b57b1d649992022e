//! AVX2, found at run time.

#![expect(unsafe_code, reason = "vector instructions")]
#![expect(clippy::undocumented_unsafe_blocks, reason = "one argument, on `Avx2`, covers them all")]

use core::arch::x86_64::*;
use core::ops::{BitAnd, BitOr, Not};

use bytemuck::{bytes_of, cast, cast_slice, cast_slice_mut, pod_read_unaligned};

use super::pair::Pair;
use super::vector::{COMPRESSING_ORDERS, Kernel, Lane, Mask, Vector};

cpufeatures::new!(cpu_has_avx2, "popcnt", "avx2");

#[inline]
pub(super) fn is_available() -> bool {
    cpu_has_avx2::get()
}

/// Gives the kernel back if the processor cannot run it.
#[inline]
pub(super) fn try_run<K: Kernel>(kernel: K) -> Result<K::Output, K> {
    // SAFETY: the processor has AVX2, as was just checked.
    if is_available() { Ok(unsafe { run(kernel) }) } else { Err(kernel) }
}

/// # Safety
/// The processor must have AVX2.
#[target_feature(enable = "popcnt,avx2")]
fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx2>()
}

/// As a mask, each 64-bit lane is all ones or all zeros.
///
/// # Safety
/// The intrinsics below touch no memory, so all they need is AVX2. Only [`run`], and its twin for
/// AVX-512, hand this type to a kernel, so its methods never run without.
#[derive(Clone, Copy)]
pub(super) struct Avx2(__m256i);

impl Vector for Avx2 {
    const BYTES: usize = 32;
    type Mask = Self;
    type Paired = Pair<Self>;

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
        Self(unsafe { _mm256_set1_epi64x(word.cast_signed()) })
    }

    #[inline(always)]
    fn from_fn_64(lane: impl Fn(usize) -> u64) -> Self {
        let at = |place| lane(place).cast_signed();
        Self(unsafe { _mm256_setr_epi64x(at(0), at(1), at(2), at(3)) })
    }

    #[inline(always)]
    fn from_pieces(piece: impl Fn(usize) -> [u64; 2]) -> Self {
        Self(unsafe { _mm256_setr_m128i(cast(piece(0)), cast(piece(1))) })
    }

    #[inline(always)]
    fn piece(self, index: usize) -> [u8; 16] {
        cast(unsafe {
            [_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0)][index]
        })
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(unsafe { _mm256_xor_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(unsafe { _mm256_or_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(unsafe { _mm256_and_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn select(mask: Self, if_true: Self, if_false: Self) -> Self {
        Self(cast(unsafe { _mm256_blendv_pd(cast(if_false.0), cast(if_true.0), cast(mask.0)) }))
    }

    #[inline(always)]
    fn add_64(self, other: Self) -> Self {
        Self(unsafe { _mm256_add_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn sub_64(self, other: Self) -> Self {
        Self(unsafe { _mm256_sub_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn shl_64(self, bits: i32) -> Self {
        Self(unsafe { _mm256_sll_epi64(self.0, _mm_cvtsi32_si128(bits)) })
    }

    #[inline(always)]
    fn shr_64(self, bits: i32) -> Self {
        Self(unsafe { _mm256_srl_epi64(self.0, _mm_cvtsi32_si128(bits)) })
    }

    #[inline(always)]
    fn rotr_64(self, bits: Self) -> Self {
        unsafe {
            let others = _mm256_sub_epi64(_mm256_set1_epi64x(64), bits.0);
            Self(_mm256_srlv_epi64(self.0, bits.0)).or(Self(_mm256_sllv_epi64(self.0, others)))
        }
    }

    #[inline(always)]
    fn widening_mul(self, other: Self) -> Self {
        Self(unsafe { _mm256_mul_epu32(self.0, other.0) })
    }

    #[inline(always)]
    fn eq_64(self, other: Self) -> Self {
        Self(unsafe { _mm256_cmpeq_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn lt_i64(self, other: Self) -> Self {
        Self(unsafe { _mm256_cmpgt_epi64(other.0, self.0) })
    }

    #[inline(always)]
    fn add_32(self, other: Self) -> Self {
        Self(unsafe { _mm256_add_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn sub_32(self, other: Self) -> Self {
        Self(unsafe { _mm256_sub_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn mul_32(self, other: Self) -> Self {
        Self(unsafe { _mm256_mullo_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn shl_32(self, bits: i32) -> Self {
        Self(unsafe { _mm256_sll_epi32(self.0, _mm_cvtsi32_si128(bits)) })
    }

    #[inline(always)]
    fn shr_32(self, bits: i32) -> Self {
        Self(unsafe { _mm256_srl_epi32(self.0, _mm_cvtsi32_si128(bits)) })
    }

    #[inline(always)]
    fn rotr_32(self, bits: Self) -> Self {
        unsafe {
            let others = _mm256_sub_epi32(_mm256_set1_epi32(32), bits.0);
            Self(_mm256_srlv_epi32(self.0, bits.0)).or(Self(_mm256_sllv_epi32(self.0, others)))
        }
    }

    /// The compiler turns this into byte shuffles.
    #[inline(always)]
    fn reverse_bits_32(self) -> Self {
        let mut lanes: [u32; 8] = cast(self.0);
        for lane in &mut lanes {
            *lane = lane.reverse_bits();
        }
        Self(cast(lanes))
    }

    #[inline(always)]
    fn shl_each_32(self, bits: Self) -> Self {
        Self(unsafe { _mm256_sllv_epi32(self.0, bits.0) })
    }

    /// Read from the exponent of the nearest float.
    #[inline(always)]
    fn leading_zeros_32(self) -> Self {
        unsafe {
            // With a zero among its first nine bits, a lane cannot round up to the next exponent.
            let float = _mm256_cvtepi32_ps(_mm256_andnot_si256(self.shr_32(8).0, self.0));
            // A negative float gives more than 158, and so the difference stops at 0.
            let zeros = _mm256_subs_epu16(Self::splat_32(158).0, Self(cast(float)).shr_32(23).0);
            Self(_mm256_min_epu32(zeros, Self::splat_32(32).0))
        }
    }

    #[inline(always)]
    fn widen_32(self) -> [Self; 2] {
        let (first, second) = (cast(self.piece(0)), cast(self.piece(1)));
        unsafe { [Self(_mm256_cvtepu32_epi64(first)), Self(_mm256_cvtepu32_epi64(second))] }
    }

    #[inline(always)]
    fn interleave_64([Self(a), Self(b)]: [Self; 2]) -> [Self; 2] {
        unsafe { [Self(_mm256_unpacklo_epi64(a, b)), Self(_mm256_unpackhi_epi64(a, b))] }
    }

    #[inline(always)]
    fn interleave_32([Self(a), Self(b)]: [Self; 2]) -> [Self; 2] {
        unsafe { [Self(_mm256_unpacklo_epi32(a, b)), Self(_mm256_unpackhi_epi32(a, b))] }
    }

    #[inline(always)]
    fn deinterleave_32([Self(a), Self(b)]: [Self; 2]) -> [Self; 2] {
        let low = unsafe { _mm256_shuffle_ps::<0b10_00_10_00>(cast(a), cast(b)) };
        let high = unsafe { _mm256_shuffle_ps::<0b11_01_11_01>(cast(a), cast(b)) };
        [Self(cast(low)), Self(cast(high))]
    }

    #[inline(always)]
    fn unzip_pieces([Self(a), Self(b)]: [Self; 2]) -> [Self; 2] {
        let even = unsafe { _mm256_permute2x128_si256::<0x20>(a, b) };
        let odd = unsafe { _mm256_permute2x128_si256::<0x31>(a, b) };
        [Self(even), Self(odd)]
    }

    #[inline(always)]
    fn compress(self, is_kept: Self) -> Self {
        let order = Self::load(&COMPRESSING_ORDERS[is_kept.bits() as usize % 16]);
        Self(unsafe { _mm256_permutevar8x32_epi32(self.0, order.0) })
    }

    #[inline(always)]
    fn add_f64(self, other: Self) -> Self {
        Self(cast(unsafe { _mm256_add_pd(cast(self.0), cast(other.0)) }))
    }

    #[inline(always)]
    fn sub_f64(self, other: Self) -> Self {
        Self(cast(unsafe { _mm256_sub_pd(cast(self.0), cast(other.0)) }))
    }

    #[inline(always)]
    fn mul_f64(self, other: Self) -> Self {
        Self(cast(unsafe { _mm256_mul_pd(cast(self.0), cast(other.0)) }))
    }

    #[inline(always)]
    fn div_f64(self, other: Self) -> Self {
        Self(cast(unsafe { _mm256_div_pd(cast(self.0), cast(other.0)) }))
    }

    #[inline(always)]
    fn sqrt_f64(self) -> Self {
        Self(cast(unsafe { _mm256_sqrt_pd(cast(self.0)) }))
    }

    #[inline(always)]
    fn floor_f64(self) -> Self {
        Self(cast(unsafe { _mm256_floor_pd(cast(self.0)) }))
    }

    #[inline(always)]
    fn lesser_f64(self, other: Self) -> Self {
        Self(cast(unsafe { _mm256_min_pd(cast(self.0), cast(other.0)) }))
    }

    #[inline(always)]
    fn greater_f64(self, other: Self) -> Self {
        Self(cast(unsafe { _mm256_max_pd(cast(self.0), cast(other.0)) }))
    }

    #[inline(always)]
    fn eq_f64(self, other: Self) -> Self {
        Self(cast(unsafe { _mm256_cmp_pd::<_CMP_EQ_OQ>(cast(self.0), cast(other.0)) }))
    }

    #[inline(always)]
    fn lt_f64(self, other: Self) -> Self {
        Self(cast(unsafe { _mm256_cmp_pd::<_CMP_LT_OQ>(cast(self.0), cast(other.0)) }))
    }

    #[inline(always)]
    fn le_f64(self, other: Self) -> Self {
        Self(cast(unsafe { _mm256_cmp_pd::<_CMP_LE_OQ>(cast(self.0), cast(other.0)) }))
    }
}

impl Mask for Avx2 {
    #[inline(always)]
    fn bits(self) -> u32 {
        unsafe { _mm256_movemask_pd(cast(self.0)) }.cast_unsigned()
    }
}

impl BitAnd for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.and(other)
    }
}

impl BitOr for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.or(other)
    }
}

impl Not for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.xor(Self::splat_64(u64::MAX))
    }
}
