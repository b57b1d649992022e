//! SplitMix64 in lanes: its state is a counter, so the lanes take turns.

use crate::fill::LaneFill;
use crate::generators::SplitMix64;
use crate::simd::{FillPath, MAX_LANES_64, Vector};

/// [`SplitMix64::mix`] of each lane. The vectors take each step together, and so wait less.
#[inline(always)]
pub fn mix_lanes<V: Vector>(vectors: &mut [V]) {
    for words in &mut *vectors {
        *words = words.xor(words.shr_64(30)).mul_64(V::splat_64(SplitMix64::MULTIPLIERS[0]));
    }
    for words in vectors {
        *words = words.xor(words.shr_64(27)).mul_64(V::splat_64(SplitMix64::MULTIPLIERS[1]));
        *words = words.xor(words.shr_64(31));
    }
}

impl LaneFill for SplitMix64 {
    const MIN_BYTES: usize = 256;
    /// It has no product of 64-bit lanes, and too few of them to make up for that.
    const NO_GAIN_FROM: &'static [FillPath] = &[FillPath::Neon];

    #[inline(always)]
    fn fill_lanes<'a, V: Vector>(&mut self, out: &'a mut [u8]) -> &'a mut [u8] {
        let after =
            |steps: usize| self.state[0].wrapping_add(Self::GAMMA.wrapping_mul(steps as u64));
        let mut counters =
            V::load(&core::array::from_fn::<_, MAX_LANES_64, _>(|lane| after(lane + 1)));
        let stride = V::splat_64(Self::GAMMA.wrapping_mul(V::LANES_64 as u64));
        let (front, rest) = out.split_at_mut(out.len() / V::BYTES * V::BYTES);
        self.state = [after(front.len() / 8)];
        for vector in front.chunks_exact_mut(V::BYTES) {
            let mut words = [counters];
            mix_lanes(&mut words);
            words[0].store(vector);
            counters = counters.add_64(stride);
        }
        rest
    }
}
