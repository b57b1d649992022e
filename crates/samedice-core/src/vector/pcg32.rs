//! PCG32 in lanes. Sixteen steps of an LCG are again an LCG, so each lane takes every sixteenth word.

use super::lanes::{Kernel, Vector};
use crate::generators::Pcg32;

impl Kernel for Pcg32 {
    const MIN_BYTES: usize = 256;

    #[inline(always)]
    fn fill_lanes<'a, V: Vector>(&mut self, out: &'a mut [u8]) -> &'a mut [u8] {
        let mut states = [[0; 8]; 2];
        for state in states.as_flattened_mut() {
            *state = self.state[0];
            self.next_u32();
        }
        let leap = self.lcg().doubled().doubled().doubled().doubled();
        let (multiplier, increment) = (leap.multiplier as u64, leap.increment as u64);

        let mut groups = [Group::<V>::new(states[0]), Group::new(states[1])];
        let (rows, rest) = out.as_chunks_mut::<64>();
        for row in rows {
            for (vector, group) in row.as_chunks_mut::<32>().0.iter_mut().zip(&mut groups) {
                *vector = group.next(multiplier, increment).store();
            }
        }
        self.state[0] = groups[0].first_state();
        rest
    }
}

/// Eight states. Their halves are kept apart, as 32-bit lanes do twice the work of 64-bit ones.
struct Group<V> {
    /// The low halves in 64-bit lanes, ready for a widening product. Their upper bits mean nothing.
    wide: [V; 2],
    low: V,
    high: V,
}

impl<V: Vector> Group<V> {
    #[inline(always)]
    fn new(states: [u64; 8]) -> Self {
        let low = V::load(states.map(|state| state as u32));
        let high = V::load(states.map(|state| (state >> 32) as u32));
        Self { wide: V::join_halves(low, high), low, high }
    }

    #[inline(always)]
    fn next(&mut self, multiplier: u64, increment: u64) -> V {
        let Self { wide: [a, b], low, high } = *self;
        let (factor, increment) = (V::load([multiplier; 4]), V::load([increment; 4]));
        self.wide =
            [a.widening_mul(factor).add_64(increment), b.widening_mul(factor).add_64(increment)];
        let [next_low, carry] = V::split_halves(self.wide);
        let from_high = high.mul_32(V::load([multiplier as u32; 8]));
        let from_low = low.mul_32(V::load([(multiplier >> 32) as u32; 8]));
        (self.low, self.high) = (next_low, from_low.add_32(carry).add_32(from_high));

        // The low half of (state ^ state >> 18) >> 27, rotated by state >> 59.
        low.shr_32(27).or(high.shl_32(5)).xor(high.shr_32(13)).rotr_32(high.shr_32(27))
    }

    #[inline(always)]
    fn first_state(&self) -> u64 {
        let ([low, ..], [high, ..]): ([u32; 8], [u32; 8]) = (self.low.store(), self.high.store());
        u64::from(low) | u64::from(high) << 32
    }
}
