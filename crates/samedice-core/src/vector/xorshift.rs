//! The steps of the two xoshiros and xorshift128+, in lanes.
//!
//! In place of s2, a xoshiro lane holds the s1 of the next step, which is s0 ^ s1 ^ s2. That saves
//! one operation a step.

use super::chunked::{Blocks, LANES, Lanes, Piece};
use super::lanes::{Kernel, Vector};
use crate::Algorithm;
use crate::generators::{
    Xorshift128Plus, Xoshiro128StarStar, Xoshiro256StarStar, xorshift128_plus,
    xoshiro128_star_star, xoshiro256_star_star,
};

impl Kernel for Xoshiro256StarStar {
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

impl Kernel for Xorshift128Plus {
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

/// One step of four 64-bit generators.
trait Step: Sized {
    type Words;

    /// Turns the generator's state into the form that `step` works on, or back.
    #[inline(always)]
    fn swap_form(self) -> Self {
        self
    }

    fn step(&mut self) -> Self::Words;
}

/// Two groups of four 64-bit lanes.
struct Wide<V, const WORDS: usize>([[V; WORDS]; 2]);

impl<V: Vector, const WORDS: usize> Lanes<V, u64, WORDS> for Wide<V, WORDS>
where
    [V; WORDS]: Step<Words = V>,
{
    #[inline(always)]
    fn new(states: [[u64; WORDS]; LANES]) -> Self {
        let mut groups = [[V::load([0u64; 4]); WORDS]; 2];
        for (group, [a, b, c, d]) in groups.iter_mut().zip(states.as_chunks().0) {
            for word in 0..WORDS {
                group[word] = V::load([a[word], b[word], c[word], d[word]]);
            }
            *group = group.swap_form();
        }
        Self(groups)
    }

    #[inline(always)]
    fn next_pieces(&mut self) -> [Piece; LANES] {
        let [first, second] = &mut self.0;
        let [a, b, c, d] = V::transpose_64([first.step(), first.step()]);
        let [e, f, g, h] = V::transpose_64([second.step(), second.step()]);
        [a, b, c, d, e, f, g, h]
    }

    #[inline(always)]
    fn last_state(&self) -> [u64; WORDS] {
        self.0[1].swap_form().map(|word| word.store::<[u64; 4]>()[3])
    }
}

impl Kernel for Xoshiro128StarStar {
    const MIN_BYTES: usize = 4 << 10;

    #[inline(always)]
    fn fill_lanes<'a, V: Vector>(&mut self, out: &'a mut [u8]) -> &'a mut [u8] {
        use xoshiro128_star_star::{MODULUS, step};
        let blocks = &const { Blocks::new(&MODULUS, Self::STEP_BYTES, Self::MIN_BYTES) };
        blocks.fill::<V, Narrow<V>, _, _>(&mut self.state, step, out)
    }
}

/// Eight lanes of xoshiro128**.
struct Narrow<V>([V; 4]);

impl<V: Vector> Narrow<V> {
    #[inline(always)]
    fn step(&mut self) -> V {
        let [s0, s1, next_s1, s3] = self.0;
        let odd = s1.xor(s3);
        self.0 = [s0.xor(odd), next_s1, s0.xor(odd).xor(s1).xor(s1.shl_32(9)), odd.rotl_32(11)];
        s1.mul_32(V::load([5u32; 8])).rotl_32(7).mul_32(V::load([9u32; 8]))
    }
}

impl<V: Vector> Lanes<V, u32, 4> for Narrow<V> {
    #[inline(always)]
    fn new(states: [[u32; 4]; LANES]) -> Self {
        Self([0, 1, 2, 3].map(|word| V::load(states.map(|state| state[word]))).swap_form())
    }

    #[inline(always)]
    fn next_pieces(&mut self) -> [Piece; LANES] {
        V::transpose_32([self.step(), self.step(), self.step(), self.step()])
    }

    #[inline(always)]
    fn last_state(&self) -> [u32; 4] {
        self.0.swap_form().map(|word| word.store::<[u32; 8]>()[7])
    }
}
