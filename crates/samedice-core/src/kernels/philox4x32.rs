//! Philox in lanes: a block depends on its counter alone, so each 64-bit lane makes one.

use crate::fill::LaneFill;
use crate::generators::Philox4x32;
use crate::generators::philox4x32::{MULTIPLIERS, round_keys};
use crate::simd::{self, Kernel, MAX_LANES_64, Vector};

/// A round waits for the one before, so this many vectors take turns.
const GROUPS: usize = 2;

/// Turns each lane's counter into its block. Both are given as their low and high halves.
#[inline(always)]
fn blocks<V: Vector>(key: u64, mut halves: [[V; 2]; GROUPS]) -> [[V; 2]; GROUPS] {
    // Each word is in the low half of a lane. The upper bits mean nothing.
    let mut words = [[V::splat_64(0); 4]; GROUPS];
    for (words, [low, high]) in words.iter_mut().zip(halves) {
        *words = [low, low.shr_64(32), high, high.shr_64(32)];
    }
    // The compiler unrolls five rounds, but not ten.
    let keys = round_keys(key);
    rounds(&mut words, &keys[..5]);
    rounds(&mut words, &keys[5..]);
    let low_half = V::splat_64(u32::MAX.into());
    for (halves, [a, b, c, d]) in halves.iter_mut().zip(words) {
        *halves = [a.and(low_half).or(b.shl_64(32)), c.and(low_half).or(d.shl_64(32))];
    }
    halves
}

#[inline(always)]
fn rounds<V: Vector>(groups: &mut [[V; 4]; GROUPS], keys: &[[u32; 2]]) {
    let (m0, m1) = (V::splat_32(MULTIPLIERS[0]), V::splat_32(MULTIPLIERS[1]));
    for &[k0, k1] in keys {
        let (k0, k1) = (V::splat_32(k0), V::splat_32(k1));
        for words in &mut *groups {
            let [a, b, c, d] = *words;
            let (p, q) = (a.widening_mul(m0), c.widening_mul(m1));
            *words = [q.shr_64(32).xor(b.xor(k0)), q, p.shr_64(32).xor(d.xor(k1)), p];
        }
    }
}

impl LaneFill for Philox4x32 {
    const MIN_BYTES: usize = 256;

    #[inline(always)]
    fn fill_lanes<'a, V: Vector>(&mut self, mut out: &'a mut [u8]) -> &'a mut [u8] {
        while self.state()[3] != 0 {
            let word = out.split_off_mut(..4).expect("MIN_BYTES is more than a block");
            word.copy_from_slice(&self.next_u32().to_le_bytes());
        }
        let [key, low, high, _] = self.state();
        // The lanes stop short of a carry into the high half, which comes once in 2^64 blocks.
        let row_blocks = GROUPS * V::LANES_64;
        let rows = ((out.len() / 16) as u64).min(!low) as usize / row_blocks;
        let (front, rest) = out.split_at_mut(16 * row_blocks * rows);
        self.advance(front.len() as u128 / 4);

        // In this order, interleaving leaves the blocks in sequence.
        let offsets: [u64; MAX_LANES_64] =
            core::array::from_fn(|lane| (lane / 2 + lane % 2 * V::PIECES) as u64);
        let mut lows = V::load(&offsets).add_64(V::splat_64(low));
        for row in front.chunks_exact_mut(16 * row_blocks) {
            let mut counters = [[V::splat_64(high); 2]; GROUPS];
            for counter in &mut counters {
                counter[0] = lows;
                lows = lows.add_64(V::splat_64(V::LANES_64 as u64));
            }
            for (group, halves) in blocks(key, counters).into_iter().enumerate() {
                let [first, second] = V::interleave_64(halves);
                first.store(&mut row[2 * group * V::BYTES..]);
                second.store(&mut row[(2 * group + 1) * V::BYTES..]);
            }
        }
        rest
    }
}

/// Generators that share a key, and whose first blocks are made together.
///
/// The low half of each one's counter is zero.
#[derive(Clone, Debug)]
pub struct PhiloxBatch {
    key: u64,
    length: usize,
    highs: [u64; Self::CAPACITY],
    /// The low half of each first block, and its high half.
    blocks: [[u64; Self::CAPACITY]; 2],
}

impl PhiloxBatch {
    /// How many generators it can hold: whole rows of the widest vectors, and only one on a small stack.
    pub const CAPACITY: usize =
        GROUPS * MAX_LANES_64 * if cfg!(target_pointer_width = "64") { 4 } else { 1 };

    /// An empty batch.
    #[inline]
    #[must_use]
    pub const fn new(key: u64) -> Self {
        Self { key, length: 0, highs: [0; _], blocks: [[0; _]; 2] }
    }

    /// Starts over, with as many of these high halves of counters as fit.
    #[inline]
    pub fn refill(&mut self, highs: impl Iterator<Item = u64>) {
        self.length = self.highs.iter_mut().zip(highs).map(|(slot, high)| *slot = high).count();
        self.make_blocks();
    }

    fn make_blocks(&mut self) {
        simd::run(self);
    }

    /// The generator at this place in the batch, if there is one.
    #[inline]
    #[must_use]
    pub fn get(&self, place: usize) -> Option<Philox4x32> {
        (place < self.len()).then(|| self.rng(place))
    }

    /// Each generator in the batch.
    #[inline]
    pub fn rngs(&self) -> impl Iterator<Item = Philox4x32> {
        (0..self.len()).map(|place| self.rng(place))
    }

    /// The bound spares the checks on each index.
    #[inline]
    fn len(&self) -> usize {
        self.length.min(Self::CAPACITY)
    }

    #[inline]
    fn rng(&self, place: usize) -> Philox4x32 {
        let block = u128::from(self.blocks[0][place]) | u128::from(self.blocks[1][place]) << 64;
        Philox4x32::at_known_block(self.key, u128::from(self.highs[place]) << 64, block)
    }
}

impl Kernel for &mut PhiloxBatch {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let (key, row_blocks) = (self.key, GROUPS * V::LANES_64);
        for row in 0..self.len().div_ceil(row_blocks) {
            let first = |group: usize| row * row_blocks + group * V::LANES_64;
            let mut counters = [[V::splat_64(0); 2]; GROUPS];
            for (group, counter) in counters.iter_mut().enumerate() {
                counter[1] = V::load(&self.highs[first(group)..]);
            }
            for (group, [low, high]) in blocks(key, counters).into_iter().enumerate() {
                low.store(&mut self.blocks[0][first(group)..]);
                high.store(&mut self.blocks[1][first(group)..]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generators::SplitMix64;
    use crate::simd::Backend;

    #[test]
    fn every_back_end_starts_a_batch_as_the_generator_does() {
        for backend in Backend::all() {
            for length in 0..=PhiloxBatch::CAPACITY {
                let key = SplitMix64::mix(length as u64);
                let highs = core::array::from_fn(|place| SplitMix64::mix(key ^ place as u64));
                let mut batch = PhiloxBatch { length, highs, ..PhiloxBatch::new(key) };
                backend.run(&mut batch);
                assert_eq!(batch.get(length), None);
                for (place, &high) in highs[..length].iter().enumerate() {
                    let mut primed = batch.get(place).unwrap();
                    let mut plain = Philox4x32::from_state([key, 0, high, 0]).unwrap();
                    for _ in 0..6 {
                        assert_eq!(primed, plain, "{backend}");
                        assert_eq!(primed.next_u32(), plain.next_u32(), "{backend}");
                    }
                }
            }
        }
    }
}
