//! PCG32 in lanes. Several steps of an LCG are again an LCG, so the lanes take turns.

use crate::fill::LaneFill;
use crate::generators::Pcg32;
use crate::simd::{MAX_LANES_32, Vector};

impl LaneFill for Pcg32 {
    const MIN_BYTES: usize = 256;

    #[inline(always)]
    fn fill_lanes<'a, V: Vector>(&mut self, out: &'a mut [u8]) -> &'a mut [u8] {
        let leap = self.lcg().leap(2 * V::LANES_32);
        let (multiplier, increment) = (leap.multiplier as u64, leap.increment as u64);

        let mut groups = [Group::<V>::take(self), Group::take(self)];
        let mut rows = out.chunks_exact_mut(2 * V::BYTES);
        for row in &mut rows {
            groups[0].next(multiplier, increment).store(row);
            groups[1].next(multiplier, increment).store(&mut row[V::BYTES..]);
        }
        self.state[0] = groups[0].first_state();
        rows.into_remainder()
    }
}

/// A state for each 32-bit lane. Their halves are kept apart, as 32-bit lanes do twice the work of 64-bit ones.
struct Group<V> {
    /// The low halves in 64-bit lanes, ready for a widening product. Their upper bits mean nothing.
    wide: [V; 2],
    low: V,
    high: V,
}

impl<V: Vector> Group<V> {
    /// The states of the generator's next words.
    #[inline(always)]
    fn take(rng: &mut Pcg32) -> Self {
        let (mut lows, mut highs) = ([0; MAX_LANES_32], [0; MAX_LANES_32]);
        for lane in 0..V::LANES_32 {
            (lows[lane], highs[lane]) = (rng.state[0] as u32, (rng.state[0] >> 32) as u32);
            rng.next_u32();
        }
        let (low, high) = (V::load(&lows), V::load(&highs));
        Self { wide: V::interleave_32([low, high]), low, high }
    }

    #[inline(always)]
    fn next(&mut self, multiplier: u64, increment: u64) -> V {
        let Self { wide: [a, b], low, high } = *self;
        let (factor, increment) = (V::splat_64(multiplier), V::splat_64(increment));
        self.wide =
            [a.widening_mul(factor).add_64(increment), b.widening_mul(factor).add_64(increment)];
        let [next_low, carry] = V::deinterleave_32(self.wide);
        let from_high = high.mul_32(V::splat_32(multiplier as u32));
        let from_low = low.mul_32(V::splat_32((multiplier >> 32) as u32));
        (self.low, self.high) = (next_low, from_low.add_32(carry).add_32(from_high));

        // The low half of (state ^ state >> 18) >> 27, rotated by state >> 59.
        low.shr_32(27).or(high.shl_32(5)).xor(high.shr_32(13)).rotr_32(high.shr_32(27))
    }

    #[inline(always)]
    fn first_state(&self) -> u64 {
        u64::from(self.low.lanes_32()[0]) | u64::from(self.high.lanes_32()[0]) << 32
    }
}
