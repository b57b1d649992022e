//! How the words of a buffer are dealt to the lanes.

use samedice_core::__private::simd::{Floats, Mask, Vector};

use super::retries::SPENT;

/// The words of one attempt for each lane, in the order in which `draw` would take them.
pub(crate) struct Words<'a, V: Vector, const WORDS: usize> {
    words: &'a [u64],
    /// A byte for each of up to four words that may be spared, with a bit for each lane that spares it.
    spared: u32,
    pub(super) taken: usize,
    /// The lanes whose draws so far took only the words of their common case.
    is_in_step: V::Mask,
    /// A byte for each word, with a bit for each lane whose rejected attempt starts at that word.
    rejected: u64,
}

impl<'a, V: Vector, const WORDS: usize> Words<'a, V, WORDS> {
    #[inline(always)]
    pub(crate) fn new(words: &'a [u64]) -> Self {
        Self::uneven(words, 0)
    }

    /// A lane that spares a word is shown one of the next lane's in its place.
    #[inline(always)]
    pub(crate) fn uneven(words: &'a [u64], spared: u32) -> Self {
        const { assert!(V::LANES_64 <= 8 && WORDS <= 8, "a lane has a bit, and a word a byte") };
        let zero = V::splat_64(0);
        Self { words, spared, taken: 0, is_in_step: zero.eq_64(zero), rejected: 0 }
    }

    /// How many words the lanes before this one take.
    #[inline(always)]
    pub(crate) fn before(&self, lane: usize) -> usize {
        let earlier = u32::from_ne_bytes([1; 4]) * ((1 << lane) - 1);
        (WORDS * lane).saturating_sub((self.spared & earlier).count_ones() as usize)
    }

    /// Passes on a draw, which is NaN in each lane that left its common case.
    #[inline(always)]
    pub(super) fn drawn(&mut self, values: Floats<V>) -> Floats<V> {
        self.is_in_step = self.is_in_step & values.eq(values);
        values
    }

    /// Notes the lanes whose last two words were an attempt that `draw` would reject and make again.
    #[inline(always)]
    pub(super) fn reject(&mut self, lanes: V::Mask) {
        self.rejected |= u64::from((lanes & self.is_in_step).bits()) << (8 * (self.taken - SPENT));
    }

    /// Which of a lane's words starts an attempt that was [rejected](Self::reject).
    #[inline(always)]
    pub(crate) fn rejected_in(&self, lane: usize) -> Option<usize> {
        let starts = self.rejected >> lane & u64::from_ne_bytes([1; 8]);
        (starts != 0).then(|| starts.trailing_zeros() as usize / 8)
    }

    /// Each lane's next word.
    #[inline(always)]
    pub(crate) fn next(&mut self) -> V {
        let (words, place) = (self.words, self.place());
        self.taken += 1;
        match WORDS {
            1 => V::load(words),
            2 if self.spared == 0 => every_other(words, place),
            4 if self.spared == 0 => {
                let (early, late) = words.split_at(2 * V::LANES_64);
                V::unzip_64([every_other(early, place % 2), every_other(late, place % 2)])
                    [place / 2]
            }
            _ => {
                let first = (place - place % 2).min(WORDS - 2);
                let two = |lane: usize| words[self.before(lane) + first..].as_chunks().0[0];
                let even = V::from_pieces(|piece| two(2 * piece));
                V::interleave_64([even, V::from_pieces(|piece| two(2 * piece + 1))])[place - first]
            }
        }
    }

    /// What a table holds for each lane's next word, which this does not take. These are scalar
    /// loads, as a gather is several times slower on many processors.
    #[inline(always)]
    pub(crate) fn look_up(&self, entry: impl Fn(u64) -> u64) -> V {
        V::from_fn_64(|lane| entry(self.words[self.before(lane) + self.place()]))
    }

    /// The bound saves the checks on each index.
    #[inline(always)]
    fn place(&self) -> usize {
        self.taken.min(WORDS - 1)
    }

    /// [`float::unit`](crate::float::unit) of each lane's next word.
    #[inline(always)]
    pub(crate) fn unit(&mut self) -> Floats<V> {
        Floats::from_i64(self.next().shr_64(11)) * (1.0 / (1u64 << 53) as f64)
    }
}

#[inline(always)]
fn every_other<V: Vector>(words: &[u64], first: usize) -> V {
    V::unzip_64([V::load(words), V::load(&words[V::LANES_64..])])[first]
}
