//! Samplers that do so little with their one word that the loop around them counts. Neon takes
//! several instructions to test a mask, so there a batch of vectors shares each test for rare cases.

use samedice_core::__private::simd::{FillPath, Mask, Vector};
use samedice_core::Generator;

use super::Words;
use super::attempts::{self, Attempts, InLanes, Outcomes};
use super::in_place::{self, Cursor, GAP, Pass};
use crate::Distribution;

/// `draw_into`, for such a distribution.
#[inline]
pub(crate) fn fill_quick<D, G>(distribution: &D, rng: &mut G, out: &mut [f64])
where
    D: Distribution<Output = f64> + InLanes + Copy,
    G: Generator + ?Sized,
{
    if const { !cfg!(target_arch = "aarch64") } {
        attempts::fill::<1, D, G>(distribution, rng, out);
    } else if super::is_worthwhile(out.len()) {
        in_place::fill(&Quick::<D, 4>(*distribution), distribution, rng, out);
    } else {
        out.fill_with(|| distribution.draw(rng));
    }
}

#[derive(Clone, Copy)]
struct Quick<S, const VECTORS: usize>(S);

impl<S: InLanes + Copy, const VECTORS: usize> Pass for Quick<S, VECTORS> {
    type Word = u64;
    const NO_GAIN_FROM: &'static [FillPath] = S::NO_GAIN_FROM;

    #[inline(always)]
    fn convert<V: Vector>(&self, slots: &mut [u64], from: Cursor) -> Cursor {
        // The compiler sees that no store reaches a copy, and keeps its parameters in registers.
        let copy = *self;
        if slots.len() - from.read >= VECTORS * V::LANES_64 {
            copy.in_batches::<V>(slots, from)
        } else {
            Attempts::<S, 1>(&copy.0).convert::<V>(slots, from)
        }
    }
}

impl<S: InLanes, const VECTORS: usize> Quick<S, VECTORS> {
    #[inline(always)]
    fn in_batches<V: Vector>(&self, slots: &mut [u64], from: Cursor) -> Cursor {
        assert!(VECTORS * V::LANES_64 <= GAP);
        let (length, gap) = (slots.len(), from.read - from.written);
        let (mut rest, mut kept) = (&mut slots[from.written..], 0);
        while let Some(words) = rest.get(gap..)
            && let Some(words) = words.get(..VECTORS * V::LANES_64)
        {
            let mut batch = [Outcomes::all_kept(V::splat_64(0)); VECTORS];
            for (outcomes, words) in batch.iter_mut().zip(words.chunks_exact(V::LANES_64)) {
                *outcomes = self.0.attempt(&mut Words::<V, 1>::new(words));
            }
            let (mut are_kept, mut bits) = (batch[0].is_kept, 0);
            for (place, outcomes) in batch.iter().enumerate() {
                outcomes.values.store(&mut rest[place * V::LANES_64..]);
                are_kept = are_kept & outcomes.is_kept;
                // The compiler moves this to where it is needed.
                bits |= outcomes.is_kept.bits() << (place * V::LANES_64);
            }
            if !are_kept.all() {
                kept = bits.trailing_ones() as usize;
                break;
            }
            rest = &mut rest[VECTORS * V::LANES_64..];
        }
        let written = length - rest.len() + kept;
        Cursor { read: written + gap, written }
    }
}

#[cfg(test)]
mod tests {
    use samedice_core::__private::simd::{Backend, Kernel};
    use samedice_seed::Seed;

    use super::*;
    use crate::Normal;

    /// Says how many values one run of the lanes made, and gives those and the words that are left.
    struct OneRun<P>(P, Seed);

    impl<P: Pass<Word = u64>> Kernel for OneRun<P> {
        type Output = (usize, [u64; GAP + 256]);

        #[inline(always)]
        fn run<V: Vector>(self) -> Self::Output {
            let mut slots = [0; _];
            self.1.rng().fill_u64(&mut slots[GAP..]);
            let at = self.0.convert::<V>(&mut slots, Cursor { read: GAP, written: 0 });
            slots[at.written..at.read].fill(0);
            (at.written, slots)
        }
    }

    #[test]
    fn a_batch_stops_where_one_vector_at_a_time_does() {
        let normal = Normal::new(1.0, 2.0).unwrap();
        for backend in Backend::all() {
            for seed in (0..200).map(Seed::new) {
                let expected = backend.run(OneRun(Attempts::<_, 1>(&normal), seed));
                assert_eq!(backend.run(OneRun(Quick::<_, 2>(normal), seed)), expected, "{backend}");
            }
        }
    }
}
