//! PCG64 in lanes. Eight steps of an LCG are again an LCG, so each lane takes every eighth word.

use super::lanes::{Kernel, Vector};
use crate::generators::Pcg64;
use crate::generators::lcg::Lcg;

impl Kernel for Pcg64 {
    const MIN_BYTES: usize = 1024;

    #[inline(always)]
    fn fill_lanes<'a, V: Vector>(&mut self, out: &'a mut [u8]) -> &'a mut [u8] {
        let mut states = [[0; 4]; 2];
        for state in states.as_flattened_mut() {
            self.next_u64();
            *state = self.state[0];
        }
        let leap = Leap::<V>::new(self.lcg().doubled().doubled().doubled());

        let mut groups = [Group::<V>::new(states[0]), Group::new(states[1])];
        let (rows, rest) = out.as_chunks_mut::<64>();
        // A word comes from the state after its step, so the first row's steps are already taken.
        let (first_row, rows) = rows.split_first_mut().expect("MIN_BYTES is more than a row");
        *first_row = bytemuck::cast([groups[0].words(), groups[1].words()]);
        for row in rows {
            for (vector, group) in row.as_chunks_mut::<32>().0.iter_mut().zip(&mut groups) {
                *group = leap.apply(group);
                *vector = group.words();
            }
        }
        self.state[0] = groups[1].last_state();
        rest
    }
}

/// Four states.
struct Group<V> {
    /// The lowest two 32-bit digits, each in the low half of a lane. The upper bits mean nothing.
    digits: [V; 2],
    low: V,
    high: V,
}

impl<V: Vector> Group<V> {
    #[inline(always)]
    fn new(states: [u128; 4]) -> Self {
        let low = V::load(states.map(|state| state as u64));
        let high = V::load(states.map(|state| (state >> 64) as u64));
        Self { digits: [low, low.shr_64(32)], low, high }
    }

    #[inline(always)]
    fn words(&self) -> [u8; 32] {
        self.high.xor(self.low).rotr_64(self.high.shr_64(58)).store()
    }

    #[inline(always)]
    fn last_state(&self) -> u128 {
        let ([.., low], [.., high]): ([u64; 4], [u64; 4]) = (self.low.store(), self.high.store());
        u128::from(low) | u128::from(high) << 64
    }
}

/// An LCG's constants, cut as the products need them.
struct Leap<V> {
    /// The multiplier's lowest three 32-bit digits.
    multiplier: [V; 3],
    /// Its low and high words, each with its two digits swapped.
    swapped: [V; 2],
    /// The increment's lowest two digits, and its high word.
    increment: [V; 3],
}

impl<V: Vector> Leap<V> {
    #[inline(always)]
    fn new(Lcg { multiplier, increment }: Lcg) -> Self {
        let lanes = |word: u64| V::load([word; 4]);
        let digit = |number: u128, place: u32| u64::from((number >> (32 * place)) as u32);
        Self {
            multiplier: [0, 1, 2].map(|place| lanes(digit(multiplier, place))),
            swapped: [0, 64].map(|bits| lanes(((multiplier >> bits) as u64).rotate_left(32))),
            increment: [digit(increment, 0), digit(increment, 1), (increment >> 64) as u64]
                .map(lanes),
        }
    }

    /// Long multiplication. A product of two digits, plus two more digits, always fits a lane.
    #[inline(always)]
    fn apply(&self, &Group { digits: [a0, a1], low, high }: &Group<V>) -> Group<V> {
        let ([m0, m1, m2], [c0, c1, c_high]) = (self.multiplier, self.increment);
        let low_half = V::load([u64::from(u32::MAX); 4]);

        let first = a0.widening_mul(m0).add_64(c0);
        let partial = a1.widening_mul(m0).add_64(c1).add_64(first.shr_64(32));
        let second = a0.widening_mul(m1).add_64(partial.and(low_half));

        let carries = partial.shr_64(32).add_64(second.shr_64(32)).add_64(c_high);
        let third = a1.widening_mul(m1).add_64(a0.widening_mul(m2)).add_64(high.widening_mul(m0));
        // Only the low halves of the fourth digit's four products count, so they go two to a lane.
        let pairs = low.mul_32(self.swapped[1]).add_32(high.mul_32(self.swapped[0]));
        let fourth = pairs.add_32(pairs.shr_64(32)).shl_64(32);

        Group {
            digits: [first, second],
            low: first.and(low_half).or(second.shl_64(32)),
            high: third.add_64(carries).add_64(fourth),
        }
    }
}
