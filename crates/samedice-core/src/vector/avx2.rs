//! AVX2, found at run time.

#![expect(unsafe_code, reason = "vector instructions")]
#![expect(clippy::undocumented_unsafe_blocks, reason = "one argument, on `Avx2`, covers them all")]

use core::arch::x86_64::*;

use bytemuck::{Pod, cast};

use super::lanes::{Kernel, Vector};
use crate::FillPath;

cpufeatures::new!(cpu_has_avx2, "avx2");

pub(crate) fn path() -> FillPath {
    if cpu_has_avx2::get() { FillPath::Avx2 } else { FillPath::Scalar }
}

/// Fills the front of `out` if the processor can, and returns the rest.
pub(super) fn fill<'a, G: Kernel>(rng: &mut G, out: &'a mut [u8]) -> &'a mut [u8] {
    // SAFETY: the processor has AVX2, as was just checked.
    if cpu_has_avx2::get() { unsafe { fill_with_avx2(rng, out) } } else { out }
}

/// # Safety
/// The processor must have AVX2.
#[target_feature(enable = "avx2")]
fn fill_with_avx2<'a, G: Kernel>(rng: &mut G, out: &'a mut [u8]) -> &'a mut [u8] {
    rng.fill_lanes::<Avx2>(out)
}

/// # Safety
/// The intrinsics below touch no memory, so all they need is AVX2. This type is private, and only
/// [`fill_with_avx2`] hands it to a kernel, so its methods never run without.
#[derive(Clone, Copy)]
struct Avx2(__m256i);

impl Vector for Avx2 {
    #[inline(always)]
    fn load<Lanes: Pod>(lanes: Lanes) -> Self {
        Self(cast(lanes))
    }

    #[inline(always)]
    fn store<Lanes: Pod>(self) -> Lanes {
        cast(self.0)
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
    fn add_64(self, other: Self) -> Self {
        Self(unsafe { _mm256_add_epi64(self.0, other.0) })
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
    fn add_32(self, other: Self) -> Self {
        Self(unsafe { _mm256_add_epi32(self.0, other.0) })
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

    #[inline(always)]
    fn split_halves([a, b]: [Self; 2]) -> [Self; 2] {
        unsafe {
            let low = _mm256_shuffle_ps::<0b10_00_10_00>(a.store(), b.store());
            let high = _mm256_shuffle_ps::<0b11_01_11_01>(a.store(), b.store());
            [Self::load(low), Self::load(high)]
        }
    }

    #[inline(always)]
    fn join_halves(Self(low): Self, Self(high): Self) -> [Self; 2] {
        unsafe { [Self(_mm256_unpacklo_epi32(low, high)), Self(_mm256_unpackhi_epi32(low, high))] }
    }

    #[inline(always)]
    fn transpose_64([Self(a), Self(b)]: [Self; 2]) -> [[u8; 16]; 4] {
        unsafe {
            let [lane0, lane2] = halves(_mm256_unpacklo_epi64(a, b));
            let [lane1, lane3] = halves(_mm256_unpackhi_epi64(a, b));
            [lane0, lane1, lane2, lane3]
        }
    }

    #[inline(always)]
    fn transpose_32([a, b, c, d]: [Self; 4]) -> [[u8; 16]; 8] {
        let (first, second) = (Self::join_halves(a, b), Self::join_halves(c, d));
        let [lane0, lane1, lane4, lane5] = Self::transpose_64([first[0], second[0]]);
        let [lane2, lane3, lane6, lane7] = Self::transpose_64([first[1], second[1]]);
        [lane0, lane1, lane2, lane3, lane4, lane5, lane6, lane7]
    }
}

#[inline(always)]
fn halves(vector: __m256i) -> [[u8; 16]; 2] {
    unsafe { [cast(_mm256_castsi256_si128(vector)), cast(_mm256_extracti128_si256::<1>(vector))] }
}
