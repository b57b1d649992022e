//! The lane logic for generators that jump by polynomials.
//!
//! A block of the output is cut into one chunk for each lane. Each lane jumps to the start of its
//! chunk, and then all step together. Blocks come in fixed sizes, so that the jumps are constants.

use core::ops::BitXor;

use super::lanes::Vector;
use crate::jump::{Modulus, Polynomial, monomial};

pub(super) const LANES: usize = 8;

/// What one lane writes at a time.
pub(super) type Piece = [u8; 16];

/// How many block sizes there are. Each is about twice the one before.
const SIZES: usize = 8;

/// [`LANES`] copies of a generator, each with `WORDS` words of state, in vector registers.
pub(super) trait Lanes<V: Vector, Word, const WORDS: usize> {
    fn new(states: [[Word; WORDS]; LANES]) -> Self;
    fn next_pieces(&mut self) -> [Piece; LANES];
    fn last_state(&self) -> [Word; WORDS];
}

/// The blocks of one generator, largest first.
pub(super) struct Blocks<const N: usize>([Block<N>; SIZES]);

#[derive(Clone, Copy)]
struct Block<const N: usize> {
    pieces_per_chunk: usize,
    /// From the start of the block to the start of each chunk.
    jumps: [Polynomial<N>; LANES],
}

impl<const N: usize> Blocks<N> {
    pub(super) const fn new(
        modulus: &Modulus<N>,
        step_bytes: usize,
        smallest_bytes: usize,
    ) -> Self {
        let mut blocks = [Block { pieces_per_chunk: 0, jumps: [monomial(0); LANES] }; SIZES];
        let mut size = 0;
        while size < SIZES {
            let block = &mut blocks[SIZES - 1 - size];
            // Chunks a power of two apart would all compete for one set of the cache.
            block.pieces_per_chunk = (smallest_bytes << size) / LANES / size_of::<Piece>() - 2;
            let steps = block.pieces_per_chunk * size_of::<Piece>() / step_bytes;
            let chunk = modulus.power_of_x(steps as u128, None);
            let mut lane = 1;
            while lane < LANES {
                block.jumps[lane] = modulus.product(&block.jumps[lane - 1], &chunk);
                lane += 1;
            }
            size += 1;
        }
        Self(blocks)
    }

    /// Fills as many whole blocks as fit, and returns the rest.
    #[inline(always)]
    pub(super) fn fill<'a, V, L, Word, const WORDS: usize>(
        &self,
        state: &mut [Word; WORDS],
        step: impl Fn(&mut [Word; WORDS]) + Copy,
        mut out: &'a mut [u8],
    ) -> &'a mut [u8]
    where
        V: Vector,
        L: Lanes<V, Word, WORDS>,
        Word: Copy + Default + BitXor<Output = Word>,
    {
        for block in &self.0 {
            let length = block.pieces_per_chunk;
            while let Some(bytes) = out.split_off_mut(..LANES * length * size_of::<Piece>()) {
                let mut lanes = L::new(chunk_starts(*state, step, &block.jumps));
                let mut pieces: &mut [Piece] = bytes.as_chunks_mut().0;
                let mut chunks: [&mut [Piece]; LANES] = Default::default();
                for chunk in &mut chunks {
                    (*chunk, pieces) = pieces.split_at_mut(length);
                }
                for position in 0..length {
                    for (chunk, piece) in chunks.iter_mut().zip(&lanes.next_pieces()) {
                        chunk[position] = *piece;
                    }
                }
                *state = lanes.last_state();
            }
        }
        out
    }
}

/// Applies every jump to `state`: records the states that follow, and sums a subset for each lane.
///
/// Not inlined, as the compiler vectorises it badly.
#[inline(never)]
fn chunk_starts<
    Word: Copy + Default + BitXor<Output = Word>,
    const WORDS: usize,
    const N: usize,
>(
    mut state: [Word; WORDS],
    step: impl Fn(&mut [Word; WORDS]),
    jumps: &[Polynomial<N>; LANES],
) -> [[Word; WORDS]; LANES] {
    let mut starts = [[Word::default(); WORDS]; LANES];
    let mut recorded = [state; 64];
    for word in 0..N {
        for record in &mut recorded {
            *record = state;
            step(&mut state);
        }
        for (start, jump) in starts.iter_mut().zip(jumps) {
            let (mut sum, mut terms) = (*start, jump[word]);
            while terms != 0 {
                let term = recorded[terms.trailing_zeros() as usize];
                sum = core::array::from_fn(|position| sum[position] ^ term[position]);
                terms &= terms - 1;
            }
            *start = sum;
        }
    }
    starts
}
