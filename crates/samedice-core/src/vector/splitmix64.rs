//! SplitMix64 in lanes: its state is a counter, so each lane takes every fourth word.

use super::lanes::{Kernel, Vector};
use crate::generators::SplitMix64;

impl Kernel for SplitMix64 {
    const MIN_BYTES: usize = 256;

    #[inline(always)]
    fn fill_lanes<'a, V: Vector>(&mut self, out: &'a mut [u8]) -> &'a mut [u8] {
        let after = |steps: u64| self.state[0].wrapping_add(Self::GAMMA.wrapping_mul(steps));
        let mut counters = V::load([1, 2, 3, 4].map(after));
        let stride = V::load([Self::GAMMA.wrapping_mul(4); 4]);
        let (vectors, rest) = out.as_chunks_mut::<32>();
        self.state = [after(4 * vectors.len() as u64)];
        for vector in vectors {
            let words = mul_64(counters.xor(counters.shr_64(30)), Self::MULTIPLIERS[0]);
            let words = mul_64(words.xor(words.shr_64(27)), Self::MULTIPLIERS[1]);
            *vector = words.xor(words.shr_64(31)).store();
            counters = counters.add_64(stride);
        }
        rest
    }
}

/// A wrapping 64-bit product, from three 32-bit ones.
#[inline(always)]
fn mul_64<V: Vector>(words: V, factor: u64) -> V {
    let (low, high) = (V::load([factor; 4]), V::load([factor >> 32; 4]));
    let cross = words.shr_64(32).widening_mul(low).add_64(words.widening_mul(high));
    words.widening_mul(low).add_64(cross.shl_64(32))
}
