//! The steps of the two xoshiros and xorshift128+, in lanes.
//!
//! In place of s2, a xoshiro lane holds the s1 of the next step, which is s0 ^ s1 ^ s2. That saves
//! one operation a step.

use super::chunked::{Blocks, LANES, Lanes, Line, chunks};
use crate::Algorithm;
use crate::fill::LaneFill;
use crate::generators::{
    Xorshift128Plus, Xoshiro128StarStar, Xoshiro256StarStar, xorshift128_plus,
    xoshiro128_star_star, xoshiro256_star_star,
};
use crate::simd::{MAX_LANES_32, MAX_LANES_64, Portable, Vector};

const XOSHIRO256_BLOCKS: &Blocks<4> = &Blocks::new(
    &xoshiro256_star_star::MODULUS,
    Xoshiro256StarStar::MIN_BYTES / Xoshiro256StarStar::STEP_BYTES,
);

impl LaneFill for Xoshiro256StarStar {
    const MIN_BYTES: usize = 16 << 10;

    #[inline(always)]
    fn fill_lanes<'a, V: Vector>(&mut self, out: &'a mut [u8]) -> &'a mut [u8] {
        let (state, step) = (&mut self.state, xoshiro256_star_star::step);
        if const { cfg!(target_arch = "aarch64") && V::LANES_64 == IN_VECTOR } {
            XOSHIRO256_BLOCKS.fill::<V, WithScalar<V>, _, _, _>(state, step, out)
        } else {
            XOSHIRO256_BLOCKS.fill::<V, Wide<V, 4, 8>, _, _, _>(state, step, out)
        }
    }

    #[inline(always)]
    fn fill_high_halves<'a, V: Vector>(&mut self, out: &'a mut [u8]) -> &'a mut [u8] {
        XOSHIRO256_BLOCKS.fill::<V, Wide<V, 4, 4>, _, _, _>(
            &mut self.state,
            xoshiro256_star_star::step,
            out,
        )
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
        let (odd, shifted) = (s1.xor(s3), s1.shl_64(17));
        // The two are equal. Arm's scalar XOR can shift an operand, and AVX-512's takes three.
        let later_s1 = match V::LANES_64 {
            1 => s0.xor(odd).xor(s1.xor(shifted)),
            _ => s0.xor(odd).xor(s1).xor(shifted),
        };
        *self = [s0.xor(odd), next_s1, later_s1, odd.rotl_64(45)];
        let rotated = s1.add_64(s1.shl_64(2)).rotl_64(7);
        rotated.add_64(rotated.shl_64(3))
    }
}

/// The chunks of [`WithScalar`] that one vector fills.
const IN_VECTOR: usize = LANES / 2;

/// A vector of xoshiro256** lanes for the first half of a block, while ordinary registers fill the
/// second half four times as fast as a lane. Neon has few units for shifts, and Arm's scalar
/// instructions shift as they add.
struct WithScalar<V> {
    vectors: [V; 4],
    scalar: [Portable<1>; 4],
}

impl<V: Vector> Lanes<V, u64, 4, { IN_VECTOR + 1 }> for WithScalar<V> {
    const STEP_BYTES: usize = 8;

    #[inline(always)]
    fn new([lanes @ .., last]: [[u64; 4]; IN_VECTOR + 1]) -> Self {
        let vectors = core::array::from_fn(|word| V::load(&lanes.map(|lane| lane[word])));
        Self { vectors: vectors.swap_form(), scalar: last.map(Portable::splat_64).swap_form() }
    }

    #[inline(always)]
    fn write(&mut self, block: &mut [Line]) {
        let parts = block.as_flattened_mut().as_chunks_mut::<{ 8 * IN_VECTOR }>().0;
        let [front, back] = chunks(parts);
        let ([a, b, c, d], runs) = (chunks(front), back.as_chunks_mut::<IN_VECTOR>().0);
        for ((((a, b), c), d), run) in a.iter_mut().zip(b).zip(c).zip(d).zip(runs) {
            let vectors = Wide::<V, 4, 8>::next_vectors(&mut self.vectors);
            for (vector, part) in vectors.into_iter().zip([a, b, c, d]) {
                vector.store(part);
            }
            for word in run.as_flattened_mut().as_chunks_mut::<8>().0 {
                self.scalar.step().store(word);
            }
        }
    }

    #[inline(always)]
    fn last_state(&self) -> [u64; 4] {
        self.scalar.swap_form().map(|word| word.lanes_64()[0])
    }
}

const XORSHIFT128_BLOCKS: &Blocks<2> = &Blocks::new(
    &xorshift128_plus::MODULUS,
    Xorshift128Plus::MIN_BYTES / Xorshift128Plus::STEP_BYTES,
);

impl LaneFill for Xorshift128Plus {
    const MIN_BYTES: usize = 8 << 10;

    #[inline(always)]
    fn fill_lanes<'a, V: Vector>(&mut self, out: &'a mut [u8]) -> &'a mut [u8] {
        XORSHIFT128_BLOCKS.fill::<V, Wide<V, 2, 8>, _, _, _>(
            &mut self.state,
            xorshift128_plus::step,
            out,
        )
    }

    #[inline(always)]
    fn fill_high_halves<'a, V: Vector>(&mut self, out: &'a mut [u8]) -> &'a mut [u8] {
        XORSHIFT128_BLOCKS.fill::<V, Wide<V, 2, 4>, _, _, _>(
            &mut self.state,
            xorshift128_plus::step,
            out,
        )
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
///
/// `KEPT` is 8 for whole words, and 4 for their high halves.
struct Wide<V, const WORDS: usize, const KEPT: usize>([[V; WORDS]; 4]);

impl<V: Vector, const WORDS: usize, const KEPT: usize> Wide<V, WORDS, KEPT>
where
    [V; WORDS]: Step<Words = V>,
{
    /// Eight bytes of output in each lane.
    #[inline(always)]
    fn next(group: &mut [V; WORDS]) -> V {
        let first = group.step();
        if KEPT == 8 {
            return first;
        }
        first.shr_64(32).or(group.step().and(V::splat_64(u64::MAX << 32)))
    }

    /// A vector of output for each lane of a group.
    #[inline(always)]
    fn next_vectors(group: &mut [V; WORDS]) -> [V; MAX_LANES_64] {
        let mut vectors = [V::splat_64(0); MAX_LANES_64];
        for pair in 0..V::PIECES {
            [vectors[2 * pair], vectors[2 * pair + 1]] =
                V::interleave_64([Self::next(group), Self::next(group)]);
        }
        // What is left is to transpose the pieces of the even vectors, and those of the odd ones.
        for _ in 0..V::PIECES.ilog2() {
            let before = vectors;
            for low in 0..V::PIECES {
                let first = 2 * low - low % 2;
                [vectors[low], vectors[low + V::PIECES]] =
                    V::unzip_pieces([before[first], before[first + 2]]);
            }
        }
        vectors
    }
}

impl<V: Vector, const WORDS: usize, const KEPT: usize> Lanes<V, u64, WORDS> for Wide<V, WORDS, KEPT>
where
    [V; WORDS]: Step<Words = V>,
{
    const STEP_BYTES: usize = KEPT;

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
    fn write(&mut self, block: &mut [Line]) {
        let chunks = chunks::<_, LANES>(block);
        for line in 0..chunks[0].len() {
            for group in 0..LANES / V::LANES_64 {
                // A copy stays in registers even where this loop is not unrolled.
                let mut states = self.0[group];
                for part in 0..size_of::<Line>() / V::BYTES {
                    let vectors = Self::next_vectors(&mut states);
                    for lane in 0..V::LANES_64 {
                        vectors[lane].store(
                            &mut chunks[group * V::LANES_64 + lane][line][part * V::BYTES..],
                        );
                    }
                }
                self.0[group] = states;
            }
        }
    }

    #[inline(always)]
    fn last_state(&self) -> [u64; WORDS] {
        self.0[LANES / V::LANES_64 - 1].swap_form().map(|word| word.lanes_64()[V::LANES_64 - 1])
    }
}

impl LaneFill for Xoshiro128StarStar {
    const MIN_BYTES: usize = 4 << 10;
    const USEFUL_BYTES: usize = 4 * LANES;

    #[inline(always)]
    fn fill_lanes<'a, V: Vector>(&mut self, out: &'a mut [u8]) -> &'a mut [u8] {
        use xoshiro128_star_star::{MODULUS, step};
        let blocks = &const { Blocks::new(&MODULUS, Self::MIN_BYTES / Self::STEP_BYTES) };
        blocks.fill::<V, Narrow<V>, _, _, _>(&mut self.state, step, out)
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
    const STEP_BYTES: usize = 4;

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
    fn write(&mut self, block: &mut [Line]) {
        let chunks = chunks::<_, LANES>(block);
        for line in 0..chunks[0].len() {
            for part in 0..size_of::<Line>() / 16 {
                for group in 0..Self::GROUPS {
                    let early = V::interleave_32([self.step(group), self.step(group)]);
                    let late = V::interleave_32([self.step(group), self.step(group)]);
                    let [a, b] = V::interleave_64([early[0], late[0]]);
                    let [c, d] = V::interleave_64([early[1], late[1]]);
                    for lane in 0..Self::GROUP_LANES {
                        chunks[group * Self::GROUP_LANES + lane][line].as_chunks_mut().0[part] =
                            [a, b, c, d][lane % 4].piece(lane / 4);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn last_state(&self) -> [u32; 4] {
        self.0[Self::GROUPS - 1].swap_form().map(|word| word.lanes_32()[Self::GROUP_LANES - 1])
    }
}
