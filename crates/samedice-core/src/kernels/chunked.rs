//! The lane logic for generators that jump by polynomials.
//!
//! A block of the output is cut into one chunk for each lane. Each lane jumps to the start of its
//! chunk, and then all step together. Blocks come in fixed sizes, so that the jumps are constants.

use core::ops::BitXor;

use crate::jump::Modulus;
use crate::simd::Vector;

pub(super) const LANES: usize = 8;

/// What one lane writes at a time: a line of the cache, which takes it faster whole than in parts.
pub(super) type Line = [u8; 64];

/// How many block sizes there are. Each is about twice the one before.
const SIZES: usize = 8;

/// Copies of a generator, each with `WORDS` words of state, that begin at the first `STARTS` chunks.
pub(super) trait Lanes<V: Vector, Word, const WORDS: usize, const STARTS: usize = LANES> {
    /// How much of the output one step makes.
    const STEP_BYTES: usize;

    fn new(states: [[Word; WORDS]; STARTS]) -> Self;
    fn write(&mut self, block: &mut [Line]);
    fn last_state(&self) -> [Word; WORDS];
}

/// The blocks of one generator, largest first.
pub(super) struct Blocks<const N: usize>([Block<N>; SIZES]);

#[derive(Clone, Copy)]
struct Block<const N: usize> {
    steps_per_chunk: usize,
    /// For each power of x, the lanes that have it in the jump to their chunk.
    wanted_by: [[LaneSet; 64]; N],
}

/// Bit i stands for lane i + 1. Lane 0 needs no jump.
type LaneSet = u8;

impl<const N: usize> Blocks<N> {
    pub(super) const fn new(modulus: &Modulus<N>, fewest_steps: usize) -> Self {
        let mut blocks = [Block { steps_per_chunk: 0, wanted_by: [[0; 64]; N] }; SIZES];
        let mut size = 0;
        while size < SIZES {
            let block = &mut blocks[SIZES - 1 - size];
            // Chunks a power of two apart would all compete for one set of the cache.
            block.steps_per_chunk =
                (fewest_steps << size) / LANES - size_of::<Line>() / size_of::<u32>();
            let chunk = modulus.power_of_x(block.steps_per_chunk as u128, None);
            let (mut lane, mut jump) = (1, chunk);
            while lane < LANES {
                let mut degree = 0;
                while degree < 64 * N {
                    let coefficient = (jump[degree / 64] >> (degree % 64) & 1) as LaneSet;
                    block.wanted_by[degree / 64][degree % 64] |= coefficient << (lane - 1);
                    degree += 1;
                }
                jump = modulus.product(&jump, &chunk);
                lane += 1;
            }
            size += 1;
        }
        Self(blocks)
    }

    /// Fills as many whole blocks as fit, and returns the rest.
    #[inline(always)]
    pub(super) fn fill<'a, V, L, Word, const WORDS: usize, const STARTS: usize>(
        &self,
        state: &mut [Word; WORDS],
        step: impl Fn(&mut [Word; WORDS]) + Copy,
        mut out: &'a mut [u8],
    ) -> &'a mut [u8]
    where
        V: Vector,
        L: Lanes<V, Word, WORDS, STARTS>,
        Word: Copy + Default + BitXor<Output = Word>,
    {
        for block in &self.0 {
            let length = block.steps_per_chunk * L::STEP_BYTES / size_of::<Line>();
            while let Some(bytes) = out.split_off_mut(..LANES * length * size_of::<Line>()) {
                let mut lanes = L::new(chunk_starts(*state, step, block.wanted_by.as_flattened()));
                lanes.write(bytes.as_chunks_mut().0);
                *state = lanes.last_state();
            }
        }
        out
    }
}

/// Cuts a block into `N` equal parts.
#[inline(always)]
pub(super) fn chunks<T, const N: usize>(mut block: &mut [T]) -> [&mut [T]; N] {
    let length = block.len() / N;
    let mut chunks = [(); N].map(|()| Default::default());
    for chunk in &mut chunks {
        (*chunk, block) = block.split_at_mut(length);
    }
    chunks
}

/// Applies the jumps of the first `STARTS` lanes to `state`.
///
/// A jump sums some of the states that follow. Each of those goes into one bucket, according to
/// which lanes want it, so the work does not grow with the lanes and has no branch to mispredict.
///
/// Not inlined, as the compiler vectorises it badly.
#[inline(never)]
fn chunk_starts<Word, const WORDS: usize, const STARTS: usize>(
    mut state: [Word; WORDS],
    step: impl Fn(&mut [Word; WORDS]),
    wanted_by: &[LaneSet],
) -> [[Word; WORDS]; STARTS]
where
    Word: Copy + Default + BitXor<Output = Word>,
{
    let zero = [Word::default(); WORDS];
    let sum = |a: [Word; WORDS], b: [Word; WORDS]| core::array::from_fn(|word| a[word] ^ b[word]);
    let mut starts = [state; STARTS];
    let mut buckets = [zero; 1 << (LANES - 1)];
    for &lanes in wanted_by {
        let bucket = &mut buckets[usize::from(lanes) % (1 << (STARTS - 1))];
        *bucket = sum(*bucket, state);
        step(&mut state);
    }
    for lane in (1..STARTS).rev() {
        let (without, with) = buckets[..1 << lane].split_at_mut(1 << (lane - 1));
        let mut start = zero;
        for (without, &with) in without.iter_mut().zip(&*with) {
            start = sum(start, with);
            *without = sum(*without, with);
        }
        starts[lane] = start;
    }
    starts
}
