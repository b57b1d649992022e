//! The steps of the two xoshiros and xorshift128+, in lanes.
//!
//! In place of s2, a xoshiro lane holds the s1 of the next step, which is s0 ^ s1 ^ s2. That saves
//! one operation a step.

use super::chunked::{Blocks, LANES, Lanes, Piece};
use crate::Algorithm;
use crate::fill::LaneFill;
use crate::generators::{
    Xorshift128Plus, Xoshiro128StarStar, Xoshiro256StarStar, xorshift128_plus,
    xoshiro128_star_star, xoshiro256_star_star,
};
use crate::simd::{MAX_LANES_32, Vector};

impl LaneFill for Xoshiro256StarStar {
    const MIN_BYTES: usize = 16 << 10;

    #[inline(always)]
    fn fill_lanes<'a, V: Vector>(&mut self, out: &'a mut [u8]) -> &'a mut [u8] {
        use xoshiro256_star_star::{MODULUS, step};
        let blocks = &const { Blocks::new(&MODULUS, Self::STEP_BYTES, Self::MIN_BYTES) };
        blocks.fill::<V, Wide<V, 4>, _, _>(&mut self.state, step, out)
    }
}

impl<V: Vector> Step for [V; 4] {
    type Words = V;

    #[inline(always)]
    fn swap_form(self) -> Self {
        let [s0, s1, third, s3] = self;
        [s0, s1, s0.xor(s1).xor(third), s3]
    }

    #[inline(always)]
    fn step(&mut self) -> V {
        let [s0, s1, next_s1, s3] = *self;
        let odd = s1.xor(s3);
        *self = [s0.xor(odd), next_s1, s0.xor(odd).xor(s1).xor(s1.shl_64(17)), odd.rotl_64(45)];
        let rotated = s1.add_64(s1.shl_64(2)).rotl_64(7);
        rotated.add_64(rotated.shl_64(3))
    }
}

impl LaneFill for Xorshift128Plus {
    const MIN_BYTES: usize = 8 << 10;

    #[inline(always)]
    fn fill_lanes<'a, V: Vector>(&mut self, out: &'a mut [u8]) -> &'a mut [u8] {
        use xorshift128_plus::{MODULUS, step};
        let blocks = &const { Blocks::new(&MODULUS, Self::STEP_BYTES, Self::MIN_BYTES) };
        blocks.fill::<V, Wide<V, 2>, _, _>(&mut self.state, step, out)
    }
}

impl<V: Vector> Step for [V; 2] {
    type Words = V;

    #[inline(always)]
    fn step(&mut self) -> V {
        let [a, b] = *self;
        let t = a.xor(a.shl_64(23));
        *self = [b, t.xor(t.shr_64(17)).xor(b).xor(b.shr_64(26))];
        self[0].add_64(self[1])
    }
}

/// One step of a 64-bit generator in each lane.
trait Step: Sized {
    type Words;

    /// Turns the generator's state into the form that `step` works on, or back.
    #[inline(always)]
    fn swap_form(self) -> Self {
        self
    }

    fn step(&mut self) -> Self::Words;
}

/// Groups of 64-bit lanes. The narrowest vector needs all four, and wider ones leave some unused.
struct Wide<V, const WORDS: usize>([[V; WORDS]; 4]);

impl<V: Vector, const WORDS: usize> Lanes<V, u64, WORDS> for Wide<V, WORDS>
where
    [V; WORDS]: Step<Words = V>,
{
    #[inline(always)]
    fn new(states: [[u64; WORDS]; LANES]) -> Self {
        let mut groups = [[V::splat_64(0); WORDS]; 4];
        for (place, group) in groups[..LANES / V::LANES_64].iter_mut().enumerate() {
            for word in 0..WORDS {
                group[word] = V::load(&states.map(|state| state[word])[place * V::LANES_64..]);
            }
            *group = group.swap_form();
        }
        Self(groups)
    }

    #[inline(always)]
    fn next_pieces(&mut self) -> [Piece; LANES] {
        let mut pieces = [Piece::default(); LANES];
        for place in 0..LANES / V::LANES_64 {
            let group = &mut self.0[place];
            let steps = V::interleave_64([group.step(), group.step()]);
            for lane in 0..V::LANES_64 {
                pieces[place * V::LANES_64 + lane] = steps[lane % 2].piece(lane / 2);
            }
        }
        pieces
    }

    #[inline(always)]
    fn last_state(&self) -> [u64; WORDS] {
        self.0[LANES / V::LANES_64 - 1].swap_form().map(|word| word.lanes_64()[V::LANES_64 - 1])
    }
}

impl LaneFill for Xoshiro128StarStar {
    const MIN_BYTES: usize = 4 << 10;

    #[inline(always)]
    fn fill_lanes<'a, V: Vector>(&mut self, out: &'a mut [u8]) -> &'a mut [u8] {
        use xoshiro128_star_star::{MODULUS, step};
        let blocks = &const { Blocks::new(&MODULUS, Self::STEP_BYTES, Self::MIN_BYTES) };
        blocks.fill::<V, Narrow<V>, _, _>(&mut self.state, step, out)
    }
}

/// Groups of xoshiro128** lanes. The narrowest vector needs both, and the widest is half empty.
struct Narrow<V>([[V; 4]; 2]);

impl<V: Vector> Narrow<V> {
    const GROUPS: usize = LANES.div_ceil(V::LANES_32);
    const GROUP_LANES: usize = LANES / Self::GROUPS;

    #[inline(always)]
    fn step(&mut self, group: usize) -> V {
        let [s0, s1, next_s1, s3] = self.0[group];
        let odd = s1.xor(s3);
        self.0[group] =
            [s0.xor(odd), next_s1, s0.xor(odd).xor(s1).xor(s1.shl_32(9)), odd.rotl_32(11)];
        s1.mul_32(V::splat_32(5)).rotl_32(7).mul_32(V::splat_32(9))
    }
}

impl<V: Vector> Lanes<V, u32, 4> for Narrow<V> {
    #[inline(always)]
    fn new(states: [[u32; 4]; LANES]) -> Self {
        let mut groups = [[V::splat_64(0); 4]; 2];
        for (place, group) in groups[..Self::GROUPS].iter_mut().enumerate() {
            for word in 0..4 {
                let words: [u32; MAX_LANES_32] =
                    core::array::from_fn(|lane| states[lane % LANES][word]);
                group[word] = V::load(&words[place * V::LANES_32..]);
            }
            *group = group.swap_form();
        }
        Self(groups)
    }

    #[inline(always)]
    fn next_pieces(&mut self) -> [Piece; LANES] {
        let mut pieces = [Piece::default(); LANES];
        for group in 0..Self::GROUPS {
            let early = V::interleave_32([self.step(group), self.step(group)]);
            let late = V::interleave_32([self.step(group), self.step(group)]);
            let [a, b] = V::interleave_64([early[0], late[0]]);
            let [c, d] = V::interleave_64([early[1], late[1]]);
            for lane in 0..Self::GROUP_LANES {
                pieces[group * Self::GROUP_LANES + lane] = [a, b, c, d][lane % 4].piece(lane / 4);
            }
        }
        pieces
    }

    #[inline(always)]
    fn last_state(&self) -> [u32; 4] {
        self.0[Self::GROUPS - 1].swap_form().map(|word| word.lanes_32()[Self::GROUP_LANES - 1])
    }
}
