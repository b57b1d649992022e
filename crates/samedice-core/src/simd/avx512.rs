//! AVX-512 (F, CD, DQ and VL), found at run time.

#![expect(unsafe_code, reason = "vector instructions")]
#![expect(
    clippy::undocumented_unsafe_blocks,
    reason = "one argument, on `Avx512`, covers them all"
)]

use core::arch::x86_64::*;
use core::ops::{BitAnd, BitOr, Not};

use bytemuck::{bytes_of, cast, cast_slice, cast_slice_mut, pod_read_unaligned};

use super::avx2::Avx2;
use super::vector::{Kernel, Lane, Mask, Vector};

// The compiler takes AVX-512 to imply AVX2 and FMA. It fuses nothing unless it is asked to.
cpufeatures::new!(
    cpu_has_avx512,
    "popcnt",
    "avx2",
    "fma",
    "avx512f",
    "avx512cd",
    "avx512dq",
    "avx512vl"
);

#[inline]
pub(super) fn is_available() -> bool {
    cpu_has_avx512::get()
}

/// Gives the kernel back if the processor cannot run it.
#[inline]
pub(super) fn try_run<K: Kernel>(kernel: K) -> Result<K::Output, K> {
    // SAFETY: the processor has AVX-512, as was just checked.
    if is_available() { Ok(unsafe { run(kernel) }) } else { Err(kernel) }
}

/// A narrower kernel still gains the rotations, the three-way logic and twice the registers.
///
/// # Safety
/// The processor must have AVX-512 F, CD, DQ and VL.
#[target_feature(enable = "popcnt,avx512f,avx512cd,avx512dq,avx512vl")]
fn run<K: Kernel>(kernel: K) -> K::Output {
    if const { K::USEFUL_BYTES < Avx512::BYTES } {
        kernel.run::<Avx2>()
    } else {
        kernel.run::<Avx512>()
    }
}

/// # Safety
/// The intrinsics below touch no memory, so all they need is AVX-512 F, CD and DQ. This type is
/// private, and only [`run`] hands it to a kernel, so its methods never run without.
#[derive(Clone, Copy)]
struct Avx512(__m512i);

impl Vector for Avx512 {
    const BYTES: usize = 64;
    type Mask = Bits;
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
        Self(unsafe { _mm512_set1_epi64(word.cast_signed()) })
    }

    #[inline(always)]
    fn from_fn_64(lane: impl Fn(usize) -> u64) -> Self {
        let at = |place| lane(place).cast_signed();
        Self(unsafe { _mm512_setr_epi64(at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)) })
    }

    #[inline(always)]
    fn from_pieces(piece: impl Fn(usize) -> [u64; 2]) -> Self {
        unsafe {
            let low = _mm256_setr_m128i(cast(piece(0)), cast(piece(1)));
            let high = _mm256_setr_m128i(cast(piece(2)), cast(piece(3)));
            Self(_mm512_inserti64x4::<1>(_mm512_castsi256_si512(low), high))
        }
    }

    #[inline(always)]
    fn piece(self, index: usize) -> [u8; 16] {
        cast(unsafe {
            [
                _mm512_castsi512_si128(self.0),
                _mm512_extracti32x4_epi32::<1>(self.0),
                _mm512_extracti32x4_epi32::<2>(self.0),
                _mm512_extracti32x4_epi32::<3>(self.0),
            ][index]
        })
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(unsafe { _mm512_xor_si512(self.0, other.0) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(unsafe { _mm512_or_si512(self.0, other.0) })
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(unsafe { _mm512_and_si512(self.0, other.0) })
    }

    #[inline(always)]
    fn select(mask: Bits, if_true: Self, if_false: Self) -> Self {
        Self(unsafe { _mm512_mask_blend_epi64(mask.0, if_false.0, if_true.0) })
    }

    #[inline(always)]
    fn add_64(self, other: Self) -> Self {
        Self(unsafe { _mm512_add_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn sub_64(self, other: Self) -> Self {
        Self(unsafe { _mm512_sub_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn mul_64(self, other: Self) -> Self {
        Self(unsafe { _mm512_mullo_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn shl_64(self, bits: i32) -> Self {
        Self(unsafe { _mm512_sll_epi64(self.0, _mm_cvtsi32_si128(bits)) })
    }

    #[inline(always)]
    fn shr_64(self, bits: i32) -> Self {
        Self(unsafe { _mm512_srl_epi64(self.0, _mm_cvtsi32_si128(bits)) })
    }

    #[inline(always)]
    fn rotr_64(self, bits: Self) -> Self {
        Self(unsafe { _mm512_rorv_epi64(self.0, bits.0) })
    }

    #[inline(always)]
    fn widening_mul(self, other: Self) -> Self {
        Self(unsafe { _mm512_mul_epu32(self.0, other.0) })
    }

    #[inline(always)]
    fn eq_64(self, other: Self) -> Bits {
        Bits(unsafe { _mm512_cmpeq_epi64_mask(self.0, other.0) })
    }

    #[inline(always)]
    fn lt_i64(self, other: Self) -> Bits {
        Bits(unsafe { _mm512_cmplt_epi64_mask(self.0, other.0) })
    }

    #[inline(always)]
    fn lt_u64(self, other: Self) -> Bits {
        Bits(unsafe { _mm512_cmplt_epu64_mask(self.0, other.0) })
    }

    #[inline(always)]
    fn add_32(self, other: Self) -> Self {
        Self(unsafe { _mm512_add_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn sub_32(self, other: Self) -> Self {
        Self(unsafe { _mm512_sub_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn mul_32(self, other: Self) -> Self {
        Self(unsafe { _mm512_mullo_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn shl_32(self, bits: i32) -> Self {
        Self(unsafe { _mm512_sll_epi32(self.0, _mm_cvtsi32_si128(bits)) })
    }

    #[inline(always)]
    fn shr_32(self, bits: i32) -> Self {
        Self(unsafe { _mm512_srl_epi32(self.0, _mm_cvtsi32_si128(bits)) })
    }

    #[inline(always)]
    fn rotr_32(self, bits: Self) -> Self {
        Self(unsafe { _mm512_rorv_epi32(self.0, bits.0) })
    }

    /// Bytes cannot be shuffled across 512 bits without AVX-512 BW, so this swaps ever smaller parts.
    #[inline(always)]
    fn reverse_bits_32(self) -> Self {
        let low_bytes = Self::splat_32(0x00FF_00FF);
        let mut lanes = self.rotl_32(8).and(low_bytes).or(self.and(low_bytes).rotl_32(24));
        for (bits, low) in [(4, 0x0F0F_0F0F), (2, 0x3333_3333), (1, 0x5555_5555)] {
            lanes = lanes
                .shr_32(bits)
                .and(Self::splat_32(low))
                .or(lanes.shl_32(bits).and(Self::splat_32(!low)));
        }
        lanes
    }

    #[inline(always)]
    fn shl_each_32(self, bits: Self) -> Self {
        Self(unsafe { _mm512_sllv_epi32(self.0, bits.0) })
    }

    #[inline(always)]
    fn leading_zeros_32(self) -> Self {
        Self(unsafe { _mm512_lzcnt_epi32(self.0) })
    }

    #[inline(always)]
    fn widen_32(self) -> [Self; 2] {
        unsafe {
            let (first, second) =
                (_mm512_castsi512_si256(self.0), _mm512_extracti64x4_epi64::<1>(self.0));
            [Self(_mm512_cvtepu32_epi64(first)), Self(_mm512_cvtepu32_epi64(second))]
        }
    }

    #[inline(always)]
    fn interleave_64([Self(a), Self(b)]: [Self; 2]) -> [Self; 2] {
        unsafe { [Self(_mm512_unpacklo_epi64(a, b)), Self(_mm512_unpackhi_epi64(a, b))] }
    }

    #[inline(always)]
    fn interleave_32([Self(a), Self(b)]: [Self; 2]) -> [Self; 2] {
        unsafe { [Self(_mm512_unpacklo_epi32(a, b)), Self(_mm512_unpackhi_epi32(a, b))] }
    }

    #[inline(always)]
    fn deinterleave_32([Self(a), Self(b)]: [Self; 2]) -> [Self; 2] {
        let low = unsafe { _mm512_shuffle_ps::<0b10_00_10_00>(cast(a), cast(b)) };
        let high = unsafe { _mm512_shuffle_ps::<0b11_01_11_01>(cast(a), cast(b)) };
        [Self(cast(low)), Self(cast(high))]
    }

    #[inline(always)]
    fn unzip_pieces([Self(a), Self(b)]: [Self; 2]) -> [Self; 2] {
        let even = unsafe { _mm512_shuffle_i64x2::<0b10_00_10_00>(a, b) };
        let odd = unsafe { _mm512_shuffle_i64x2::<0b11_01_11_01>(a, b) };
        [Self(even), Self(odd)]
    }

    #[inline(always)]
    fn unzip_64([Self(a), Self(b)]: [Self; 2]) -> [Self; 2] {
        let (even, odd) = (
            Self::from_fn_64(|lane| 2 * lane as u64),
            Self::from_fn_64(|lane| 2 * lane as u64 + 1),
        );
        unsafe {
            [
                Self(_mm512_permutex2var_epi64(a, even.0, b)),
                Self(_mm512_permutex2var_epi64(a, odd.0, b)),
            ]
        }
    }

    #[inline(always)]
    fn compress(self, is_kept: Bits) -> Self {
        Self(unsafe { _mm512_mask_compress_epi64(self.0, is_kept.0, self.0) })
    }

    #[inline(always)]
    fn add_f64(self, other: Self) -> Self {
        Self(cast(unsafe { _mm512_add_pd(cast(self.0), cast(other.0)) }))
    }

    #[inline(always)]
    fn sub_f64(self, other: Self) -> Self {
        Self(cast(unsafe { _mm512_sub_pd(cast(self.0), cast(other.0)) }))
    }

    #[inline(always)]
    fn mul_f64(self, other: Self) -> Self {
        Self(cast(unsafe { _mm512_mul_pd(cast(self.0), cast(other.0)) }))
    }

    #[inline(always)]
    fn div_f64(self, other: Self) -> Self {
        Self(cast(unsafe { _mm512_div_pd(cast(self.0), cast(other.0)) }))
    }

    #[inline(always)]
    fn sqrt_f64(self) -> Self {
        Self(cast(unsafe { _mm512_sqrt_pd(cast(self.0)) }))
    }

    #[inline(always)]
    fn floor_f64(self) -> Self {
        const DOWN: i32 = _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC;
        Self(cast(unsafe { _mm512_roundscale_pd::<DOWN>(cast(self.0)) }))
    }

    #[inline(always)]
    fn i64_to_f64(self) -> Self {
        Self(cast(unsafe { _mm512_cvtepi64_pd(self.0) }))
    }

    #[inline(always)]
    fn lesser_f64(self, other: Self) -> Self {
        Self(cast(unsafe { _mm512_min_pd(cast(self.0), cast(other.0)) }))
    }

    #[inline(always)]
    fn greater_f64(self, other: Self) -> Self {
        Self(cast(unsafe { _mm512_max_pd(cast(self.0), cast(other.0)) }))
    }

    #[inline(always)]
    fn eq_f64(self, other: Self) -> Bits {
        Bits(unsafe { _mm512_cmp_pd_mask::<_CMP_EQ_OQ>(cast(self.0), cast(other.0)) })
    }

    #[inline(always)]
    fn lt_f64(self, other: Self) -> Bits {
        Bits(unsafe { _mm512_cmp_pd_mask::<_CMP_LT_OQ>(cast(self.0), cast(other.0)) })
    }

    #[inline(always)]
    fn le_f64(self, other: Self) -> Bits {
        Bits(unsafe { _mm512_cmp_pd_mask::<_CMP_LE_OQ>(cast(self.0), cast(other.0)) })
    }
}

/// A bit for each 64-bit lane.
#[derive(Clone, Copy)]
struct Bits(__mmask8);

impl Mask for Bits {
    #[inline(always)]
    fn bits(self) -> u32 {
        self.0.into()
    }
}

impl BitAnd for Bits {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Bits {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Bits {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}
