//! Counts over arrays of parameters.
//!
//! Inversion takes one word, whatever its count. So that word is put aside, and many counts are
//! found at once in vector lanes. Any other method may take more words, and draws on the spot.

use core::marker::PhantomData;

use samedice_core::__private::simd::{self, Floats, Kernel, MAX_LANES_64, Mask, Vector};
use samedice_core::Generator;

use super::inversion::chance_after;
use super::{Inversion, Offset, Reading, Steps};
use crate::catalogue::each::Rngs;
use crate::{bulk, float};

/// Rounding leaves the sums short of 1 by less than 2^-40, so they pass any word below this.
const SURE_WORDS: u64 = u64::MAX << 44;

/// The most draws that are put aside at a time.
const ROOM: usize = 16 * MAX_LANES_64;

/// The lanes take this many steps between two looks at whether all are done.
const STRIDE: u32 = 4;

/// What a distribution makes of one place's parameters.
pub(in crate::discrete) enum Count<L> {
    Drawn(u64),
    /// Its word has not been drawn.
    Inverted(L, Reading, Offset),
}

/// A row's `each`. `count_at` gives None for parameters that it refuses.
#[inline(always)]
pub(in crate::discrete) fn fill_each<S: Rngs, L: Steps<N>, const N: usize>(
    rngs: &mut S,
    out: &mut [u64],
    count_at: impl Fn(usize, &mut S::Rng) -> Option<Count<L>>,
) -> Option<()> {
    let mut searches = bulk::is_worthwhile(out.len()).then(Searches::<L, N>::new);
    for place in 0..out.len() {
        let rng = rngs.next();
        match count_at(place, rng)? {
            Count::Drawn(count) => out[place] = count,
            Count::Inverted(law, reading, offset) => {
                let word = rng.next_u64() ^ reading.flip();
                if let Some(searches) = &mut searches
                    && word < SURE_WORDS
                {
                    if searches.push(place, law.terms(), offset, word) == ROOM {
                        searches.finish(out);
                    }
                } else {
                    out[place] = offset.apply(starting_with(word, (law, reading), rng));
                }
            }
        }
    }
    if let Some(searches) = &mut searches {
        searches.finish(out);
    }
    Some(())
}

/// One count, with its first word already drawn and read.
#[inline(never)]
fn starting_with<const N: usize, G: Generator + ?Sized>(
    word: u64,
    (law, reading): (impl Steps<N>, Reading),
    rng: &mut G,
) -> u64 {
    let (mut first, growth) = (Some(word), |k| law.growth(k));
    Inversion::unsummed(law.chance_of_zero())
        .draw(growth, || first.take().unwrap_or_else(|| rng.next_u64() ^ reading.flip()))
}

/// The draws whose counts are still to be found. The lanes beyond the last hold earlier ones, or none.
struct Searches<L, const N: usize> {
    length: usize,
    places: [usize; ROOM],
    terms: [[f64; ROOM]; N],
    offsets: [Offset; ROOM],
    /// Those that were never set are below every sum.
    units: [f64; ROOM],
    law: PhantomData<L>,
}

impl<L: Steps<N>, const N: usize> Searches<L, N> {
    fn new() -> Self {
        Self {
            length: 0,
            places: [0; _],
            terms: [[0.0; _]; _],
            offsets: [Offset::Above(0); _],
            units: [-1.0; _],
            law: PhantomData,
        }
    }

    /// Says how many there are now.
    #[inline(always)]
    fn push(&mut self, place: usize, terms: [f64; N], offset: Offset, word: u64) -> usize {
        let next = self.length;
        (self.places[next], self.offsets[next], self.units[next]) =
            (place, offset, float::unit(word));
        self.terms.iter_mut().zip(terms).for_each(|(list, term)| list[next] = term);
        self.length += 1;
        self.length
    }

    #[inline(never)]
    fn finish(&mut self, out: &mut [u64]) {
        let counts = simd::run(&*self);
        let places = &self.places[..core::mem::take(&mut self.length)];
        for ((&place, offset), &count) in places.iter().zip(&self.offsets).zip(&counts) {
            out[place] = offset.apply(count);
        }
    }

    #[inline(always)]
    fn terms_from<V: Vector>(&self, first: usize) -> [Floats<V>; N] {
        let mut terms = [Floats::splat(0.0); N];
        for (lanes, list) in terms.iter_mut().zip(&self.terms) {
            *lanes = Floats::load(&list[first..]);
        }
        terms
    }

    #[inline(always)]
    fn chances_of_zero<V: Vector>(&self) -> [f64; ROOM] {
        let mut chances = [0.0; ROOM];
        for first in (0..self.length).step_by(V::LANES_64) {
            let lanes = L::chance_of_zero_from(self.terms_from::<V>(first));
            lanes.store(&mut chances[first..]);
            let mut unknown = (!lanes.eq(lanes)).bits();
            while unknown != 0 {
                let index = first + unknown.trailing_zeros() as usize;
                chances[index] = self.chance_of_zero(index);
                unknown &= unknown - 1;
            }
        }
        chances
    }

    #[cold]
    fn chance_of_zero(&self, index: usize) -> f64 {
        L::chance_of_zero_from(self.terms.each_ref().map(|list| list[index]))
    }
}

impl<L: Steps<N>, const N: usize> Kernel for &Searches<L, N> {
    type Output = [u64; ROOM];

    #[inline(always)]
    fn run<V: Vector>(self) -> [u64; ROOM] {
        // In a loop of their own, the chances overlap. A search ends on a mispredicted branch.
        let (chances, mut counts) = (self.chances_of_zero::<V::Paired>(), [0; ROOM]);
        for first in (0..self.length).step_by(V::LANES_64) {
            let (terms, u) = (self.terms_from::<V>(first), Floats::<V>::load(&self.units[first..]));
            let mut chance = Floats::<V>::load(&chances[first..]);
            let (mut k, mut sum, mut count) = (0, chance, V::splat_64(0));
            while sum.le(u).any() {
                for _ in 0..STRIDE {
                    count =
                        count.sub_64(V::select(sum.le(u), V::splat_64(u64::MAX), V::splat_64(0)));
                    chance = chance_after(k, chance, L::growth_from(terms, k.into()));
                    (k, sum) = (k + 1, sum + chance);
                }
            }
            count.store(&mut counts[first..]);
        }
        counts
    }
}

#[cfg(test)]
mod tests {
    use samedice_core::__private::simd::Backend;
    use samedice_seed::Seed;

    use super::*;
    use crate::__private::Script;
    use crate::discrete::binomial::BinomialLaw;
    use crate::discrete::counts::{Counts, Law, MOST_STORED};
    use crate::discrete::poisson::PoissonLaw;
    use crate::{DefaultRng, Draw, math};

    /// On the greatest sure word too, where the lanes would never end if the sums fell short.
    fn assert_lanes_agree<L: Law>(make: impl Fn(&mut DefaultRng) -> L) {
        let rng = &mut Seed::new(1).rng();
        for length in (1..=ROOM).step_by(3) {
            let (mut searches, mut expected) = (Searches::<L, _>::new(), [0; ROOM]);
            while searches.length < length {
                let law = make(rng);
                let any = rng.int(0..SURE_WORDS);
                let word = *rng.pick(&[0, SURE_WORDS - 1, any, any]).unwrap();
                if law.is_narrow() {
                    let words = [word, u64::MAX << 40];
                    let mut script = Script::repeating(&words);
                    let counts = Counts::<MOST_STORED>::new(&law);
                    expected[searches.length] = counts.draw(&law, &mut script);
                    assert!(counts.draw(&law, &mut script) >= expected[searches.length]);
                    assert_eq!(script.next_u64(), word, "each draw took one word");
                    searches.push(0, law.terms(), Offset::Above(0), word);
                }
            }
            for backend in Backend::all() {
                assert_eq!(backend.run(&searches)[..length], expected[..length], "{backend}");
            }
        }
    }

    #[test]
    fn every_back_end_finds_the_counts_of_the_stored_sums() {
        let mean = |rng: &mut DefaultRng| match rng.int(0..8) {
            0 => 0.0,
            1 => math::exp(rng.float(-60.0..0.0)),
            _ => rng.float(0.0..32.0),
        };
        assert_lanes_agree(|rng| PoissonLaw { mean: mean(rng) });
        assert_lanes_agree(|rng| {
            let n = (rng.next_u64() >> rng.int(15..64)).cast_signed();
            BinomialLaw::new(n, (mean(rng) / n as f64).min(0.5))
        });
    }
}
