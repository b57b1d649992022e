//! Vectors of small hypergeometric counts, in vector lanes.
//!
//! Such a count takes one word, and is the first whose cumulative chance is above that word's
//! uniform number. So the vectors' words are known ahead, and any sums that are nearly right give
//! the same count, unless the number is very near one of them.

mod search;
mod sparse;

use samedice_core::__private::simd::{self, Floats, Kernel, MAX_LANES_64, Vector};
use samedice_core::Generator;

use self::search::{search, set_starts};
use self::sparse::{Kinds, Sparse};
use crate::bulk::Replay;
use crate::discrete::MIN_HAT_MEAN;
use crate::{MultivariateHypergeometric, VectorDistribution, float, memory};

/// The most vectors that are drawn together, and the most words.
const BATCH: usize = 256;
const MOST_WORDS: usize = 1 << 16;

/// A chance is rounded twice for each item that is drawn, which stays far below [`SLACK`](crate::discrete::SLACK).
const MOST_DRAWN: u64 = 4096;

/// It pads the words to fill the lanes, and is far from any doubt.
const ANY_WORD: u64 = 1 << 63;

/// With this many kinds for each item that is drawn, [`Sparse`] is quicker than [`Counts`].
const KINDS_FOR_AN_ITEM: u64 = 8;

/// Whether lanes are the quickest way to this many vectors.
#[inline]
pub(super) fn is_worthwhile(urn: &MultivariateHypergeometric, vectors: usize) -> bool {
    let (others, drawn) = (&urn.counts()[..urn.dimensions() - 1], urn.drawn());
    // With this margin, what is left seldom gives a count a mean that needs the hat.
    let is_small =
        |&count: &u64| 2.0 * drawn as f64 * count as f64 <= MIN_HAT_MEAN * urn.population() as f64;
    simd::has_instruction_set()
        && vectors >= 3
        // With two kinds there is one distribution, which is quicker to keep.
        && (2..=MOST_WORDS / MAX_LANES_64).contains(&others.len())
        // A batch must repay its chances of the least counts.
        && drawn <= MOST_DRAWN.min(64 * vectors.min(batch(others.len())) as u64)
        && others.iter().all(is_small)
}

fn batch(places: usize) -> usize {
    BATCH.min(MOST_WORDS / places)
}

/// `fill`, where [`is_worthwhile`]. A batch with any doubt is drawn again from the same words.
///
/// It gives None, having drawn nothing, if there is no memory for a batch.
pub(super) fn fill<G: Generator + ?Sized>(
    urn: &MultivariateHypergeometric,
    rng: &mut G,
    out: &mut [u64],
) -> Option<()> {
    let (width, places) = (urn.dimensions(), urn.dimensions() - 1);
    let vectors = batch(places).min(out.len() / width);
    let words = &mut memory::filled(ANY_WORD, vectors * places + MAX_LANES_64).ok()?;
    let starts = &mut memory::filled(0.0, urn.drawn() as usize + 1).ok()?;
    let is_sparse = KINDS_FOR_AN_ITEM * urn.drawn() <= width as u64;
    let kinds = if is_sparse { Some(Kinds::of(urn)?) } else { None };
    for out in out.chunks_mut(vectors * width) {
        let taken = out.len() / width * places;
        rng.fill_u64(&mut words[..taken]);
        let is_sure = match &kinds {
            Some(kinds) => simd::run(Sparse { urn, kinds, words, starts, out }),
            None => simd::run(Counts { urn, words, starts, out }),
        };
        if !is_sure {
            let words = &words[..taken];
            let replay: &mut dyn Generator = &mut Replay { unread: words.iter(), rng };
            out.chunks_exact_mut(width).for_each(|it| urn.draw_vector(replay, it));
        }
    }
    Some(())
}

/// Finds a batch of vectors, place by place, with one vector in each lane. It says whether every count is sure.
struct Counts<'a> {
    urn: &'a MultivariateHypergeometric,
    words: &'a [u64],
    /// For each number of items that may be left to draw, the chance of the least possible count.
    starts: &'a mut [f64],
    out: &'a mut [u64],
}

impl Kernel for Counts<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<V: Vector>(self) -> bool {
        let Self { urn, words, starts, out } = self;
        let (places, last) = (urn.dimensions() - 1, out.len() / urn.dimensions() - 1);
        // Lanes beyond the last vector repeat it.
        let lefts = &mut [urn.drawn(); BATCH][..(last + 1).next_multiple_of(V::LANES_64)];
        let mut all = urn.population() as f64;
        for (place, &marked) in urn.counts()[..places].iter().enumerate() {
            let (marked, most) = (marked as f64, lefts.iter().copied().fold(0, u64::max));
            if !set_starts(&mut starts[..=most as usize], all, marked) {
                return false;
            }
            for (group, lefts) in lefts.chunks_exact_mut(V::LANES_64).enumerate() {
                let vector = |lane| last.min(group * V::LANES_64 + lane);
                let u =
                    V::from_fn_64(|it| float::unit(words[vector(it) * places + place]).to_bits());
                let left = V::load(lefts);
                let start = Floats(left.look_up(starts));
                let sizes = (all, marked, Floats::from_small_i64(left));
                let Some(found) = search(sizes, start, Floats(u)) else { return false };
                left.sub_64(found).store(lefts);
                for (lane, &count) in found.lanes_64()[..V::LANES_64].iter().enumerate() {
                    out[vector(lane) * (places + 1) + place] = count;
                }
            }
            all -= marked;
        }
        out.chunks_exact_mut(places + 1).zip(lefts).for_each(|(it, left)| it[places] = *left);
        true
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec;
    use alloc::vec::Vec;

    use super::*;
    use crate::__private::Script;
    use crate::{Draw, Seed};

    /// From a few items, which are nearly all drawn, to 1e15. Some kinds have none, and the last
    /// urns have many kinds for each item that is drawn.
    fn urns() -> impl Iterator<Item = MultivariateHypergeometric> {
        let mut rng = Seed::new(1).rng();
        (0..300).map(move |case| {
            let kinds = if case < 200 { rng.int(3..30) } else { rng.int(8..140) };
            let most = 1 << rng.int(0..[6, if case < 200 { 44 } else { 41 }][case % 2]);
            let counts = Vec::from_iter((0..kinds).map(|_| rng.int(0..=most) * rng.int(0..3u64)));
            let limit = if case < 200 { 4 * kinds } else { kinds / KINDS_FOR_AN_ITEM };
            let drawn = rng.int(0..=counts.iter().sum::<u64>().min(limit));
            MultivariateHypergeometric::new(&counts, drawn).unwrap()
        })
    }

    fn looped(urn: &MultivariateHypergeometric, rng: &mut Script<'_>, vectors: usize) -> Vec<u64> {
        (0..vectors).flat_map(|_| rng.draw(urn)).collect()
    }

    fn assert_fill_is_a_loop(urn: &MultivariateHypergeometric, words: &[u64], vectors: usize) {
        let [mut bulk, mut plain] = [words; 2].map(Script::then_random);
        let mut found = vec![7; vectors * urn.dimensions()];
        fill(urn, &mut bulk, &mut found).unwrap();
        assert!(found == looped(urn, &mut plain, vectors) && bulk == plain, "{urn:?}");
    }

    #[test]
    fn every_back_end_finds_the_counts_of_a_loop() {
        let (rng, mut served) = (&mut Seed::new(2).rng(), 0);
        for (urn, vectors) in urns().zip((3..20).cycle()).filter(|it| it.0.drawn() < 27) {
            let words = &mut vec![0; vectors * (urn.dimensions() - 1)];
            rng.fill_u64(words);
            let expected = looped(&urn, &mut Script::repeating(words), vectors);
            words.extend([ANY_WORD; MAX_LANES_64]);
            let kinds = &Kinds::of(&urn).unwrap();
            for backend in simd::Backend::all() {
                let (starts, out) = (&mut [0.0; 27], &mut vec![7; expected.len()]);
                assert!(backend.run(Counts { urn: &urn, words, starts, out }));
                assert!(*out == expected, "{urn:?} on {backend}");
                out.fill(7);
                assert!(backend.run(Sparse { urn: &urn, kinds, words, starts, out }));
                assert!(*out == expected, "sparsely, {urn:?} on {backend}");
            }
            served += 1;
        }
        assert!(served > 180, "{served}");
    }

    #[test]
    fn batches_and_counts_that_need_the_hat_are_those_of_a_loop() {
        urns().step_by(7).for_each(|urn| assert_fill_is_a_loop(&urn, &[], BATCH + 9));
        for (counts, drawn) in
            [(&[10, 500, 500][..], 56), (&[900; 3], 300), (&[40; 400], MOST_DRAWN)]
        {
            assert_fill_is_a_loop(
                &MultivariateHypergeometric::new(counts, drawn).unwrap(),
                &[],
                170,
            );
        }
    }

    /// The first urn's count is sure, but a word of 0 makes it draw again. The second needs the hat.
    #[test]
    fn a_sparse_count_that_takes_more_words_is_left_to_the_loop() {
        let mut counts = [2; 512];
        counts[0] = 1000;
        for (counts, drawn) in [(&[9, 1, 1, 1, 1, 1, 1, 1][..], 1), (&counts, 64)] {
            let urn = MultivariateHypergeometric::new(counts, drawn).unwrap();
            assert_fill_is_a_loop(&urn, if drawn == 1 { &[0] } else { &[] }, 3);
        }
    }

    /// At the last huge kind, the chance that the few items after it are all drawn is below any float.
    #[test]
    fn a_chance_that_underflows_is_left_to_the_loop() {
        let mut counts = [100_000_000_000_000; 10];
        counts[9] = 30;
        let urn = MultivariateHypergeometric::new(&counts, 120).unwrap();
        assert!(is_worthwhile(&urn, 20 * BATCH) || !simd::has_instruction_set());
        assert_fill_is_a_loop(&urn, &[], 20 * BATCH);
    }

    /// Bisection finds a word at which one count steps, and the words around it are tried.
    #[test]
    fn a_count_steps_at_the_word_where_a_single_draw_does() {
        let rng = &mut Seed::new(2).rng();
        for urn in urns() {
            let mut words =
                Vec::from_iter((0..rng.int(1..urn.dimensions())).map(|_| rng.next_u64()));
            let place = words.len() - 1;
            let (mut below, mut above) = (0, words[place]);
            let mut count = |word| {
                words[place] = word;
                Script::then_random(&words).draw(&urn)[place]
            };
            let target = count(above);
            while above - below > 1 {
                let middle = below.midpoint(above);
                *(if count(middle) < target { &mut below } else { &mut above }) = middle;
            }
            let near = [0, 1, 1 << 12, 1 << 27, 1 << 28, 1 << 29, u64::MAX]
                .map(|offset| [above.saturating_sub(offset), above.saturating_add(offset)]);
            for &word in near.as_flattened() {
                words[place] = word;
                assert_fill_is_a_loop(&urn, &words, 2);
            }
        }
    }
}
