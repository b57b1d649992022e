//! PCG64 in lanes. Several steps of an LCG are again an LCG, so the lanes take turns.

use crate::fill::LaneFill;
use crate::generators::Pcg64;
use crate::generators::lcg::Lcg;
use crate::simd::{MAX_LANES_64, Vector};

impl LaneFill for Pcg64 {
    const MIN_BYTES: usize = 1024;

    #[inline(always)]
    fn fill_lanes<'a, V: Vector>(&mut self, out: &'a mut [u8]) -> &'a mut [u8] {
        let leap = Leap::<V>::new(self.lcg().leap(2 * V::LANES_64));

        let mut groups = [Group::<V>::take(self), Group::take(self)];
        let mut rows = out.chunks_exact_mut(2 * V::BYTES);
        // A word comes from the state after its step, so the first row's steps are already taken.
        let first_row = rows.next().expect("MIN_BYTES is more than a row");
        groups[0].words().store(first_row);
        groups[1].words().store(&mut first_row[V::BYTES..]);
        for row in &mut rows {
            for (place, group) in groups.iter_mut().enumerate() {
                *group = leap.apply(group);
                group.words().store(&mut row[place * V::BYTES..]);
            }
        }
        self.state[0] = groups[1].last_state();
        rows.into_remainder()
    }
}

/// A state for each 64-bit lane.
struct Group<V> {
    /// The lowest two 32-bit digits, each in the low half of a lane. The upper bits mean nothing.
    digits: [V; 2],
    low: V,
    high: V,
}

impl<V: Vector> Group<V> {
    /// The states of the generator's next words.
    #[inline(always)]
    fn take(rng: &mut Pcg64) -> Self {
        let (mut lows, mut highs) = ([0; MAX_LANES_64], [0; MAX_LANES_64]);
        for lane in 0..V::LANES_64 {
            rng.next_u64();
            (lows[lane], highs[lane]) = (rng.state[0] as u64, (rng.state[0] >> 64) as u64);
        }
        let (low, high) = (V::load(&lows), V::load(&highs));
        Self { digits: [low, low.shr_64(32)], low, high }
    }

    #[inline(always)]
    fn words(&self) -> V {
        self.high.xor(self.low).rotr_64(self.high.shr_64(58))
    }

    #[inline(always)]
    fn last_state(&self) -> u128 {
        let last = V::LANES_64 - 1;
        u128::from(self.low.lanes_64()[last]) | u128::from(self.high.lanes_64()[last]) << 64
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
        let lanes = |word: u64| V::load(&[word; MAX_LANES_64]);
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
        let low_half = V::splat_64(u32::MAX.into());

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
