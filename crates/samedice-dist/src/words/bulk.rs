//! Bulk draws that reach the generator's vector fills: the caller's buffer is filled with raw
//! words, which are then turned into values where they lie.

use core::cell::Cell;

use bytemuck::Pod;
use samedice_core::Generator;

/// Below this many words, a fill gains less than the second pass costs.
const MIN_WORDS: usize = 2048;

/// Enough words for a fill to reach full speed, and few enough to stay in a level 2 cache.
const CHUNK_WORDS: usize = 32 * 1024;

/// The same as `out.fill_with(|| convert(rng.next_u64()))`.
#[inline]
pub(crate) fn from_one_word<G: Generator + ?Sized, T: Pod>(
    rng: &mut G,
    out: &mut [T],
    convert: impl Fn(u64) -> T,
) {
    if size_of::<T>() != size_of::<u64>() || out.len() < MIN_WORDS {
        return out.fill_with(|| convert(rng.next_u64()));
    }
    for chunk in out.chunks_mut(CHUNK_WORDS) {
        let slots = bytemuck::cast_slice_mut(chunk);
        rng.fill_u64(slots);
        for slot in slots {
            *slot = bytemuck::cast(convert(*slot));
        }
    }
}

/// A sampler that makes most values from one word, and draws more for the others.
pub(crate) trait MostlyOneWord {
    /// The value, if this word is enough.
    fn common(&self, word: u64) -> Option<f64>;

    /// The value for a word that was not enough.
    fn rare(&self, word: u64, next_word: impl FnMut() -> u64) -> f64;

    #[inline(always)]
    fn draw_one<G: Generator + ?Sized>(&self, rng: &mut G) -> f64 {
        let word = rng.next_u64();
        self.common(word).unwrap_or_else(|| {
            core::hint::cold_path();
            self.rare(word, || rng.next_u64())
        })
    }

    /// The same as a loop of [`draw_one`](Self::draw_one). Every value needs a word at least, so
    /// filling the slots that still lack a value never overdraws.
    #[inline]
    fn draw_many<G: Generator + ?Sized>(&self, rng: &mut G, mut out: &mut [f64]) {
        while out.len() >= MIN_WORDS {
            let chunk_length = out.len().min(CHUNK_WORDS);
            let slots = bytemuck::cast_slice_mut(&mut out[..chunk_length]);
            rng.fill_u64(slots);
            let written = self.convert_in_place(rng, slots);
            out = &mut out[written..];
        }
        out.fill_with(|| self.draw_one(rng));
    }

    /// Uses up the words in `slots`, and says how many values it left at their front.
    #[inline]
    fn convert_in_place<G: Generator + ?Sized>(&self, rng: &mut G, slots: &mut [u64]) -> usize {
        let slots = Cell::from_mut(slots).as_slice_of_cells();
        let (mut read, mut written) = (0, 0);
        loop {
            let run = self.convert_run(&slots[read..], &slots[written..]);
            (read, written) = (read + run, written + run);
            if read == slots.len() {
                return written;
            }
            let word = slots[read].get();
            let mut unread = slots[read + 1..].iter();
            let next_word = || unread.next().map_or_else(|| rng.next_u64(), |word| word.get());
            slots[written].set(self.rare(word, next_word).to_bits());
            (read, written) = (slots.len() - unread.len(), written + 1);
        }
    }

    /// Converts words until one is not enough, and says how many it converted.
    #[inline]
    fn convert_run(&self, words: &[Cell<u64>], values: &[Cell<u64>]) -> usize {
        // The compiler does not unroll a loop that can end early, so this goes by blocks.
        const BLOCK: usize = 8;
        let first_rare = |words: &[Cell<u64>], values: &[Cell<u64>]| {
            words.iter().zip(values).position(|(word, slot)| {
                self.common(word.get()).map(|value| slot.set(value.to_bits())).is_none()
            })
        };
        let mut done = 0;
        for (words, values) in
            words.as_chunks::<BLOCK>().0.iter().zip(values.as_chunks::<BLOCK>().0)
        {
            if let Some(rare) = first_rare(words, values) {
                return done + rare;
            }
            done += BLOCK;
        }
        first_rare(&words[done..], &values[done..]).map_or(words.len(), |rare| done + rare)
    }
}
