//! Samplers whose attempts take a fixed number of 64-bit words: each lane makes one attempt.

use bytemuck::Pod;
use samedice_core::__private::simd::{FillPath, Floats, Mask, Vector};
use samedice_core::Generator;

use super::in_place::{self, Cursor, Pass};
use super::{InStep, Stop, Words};
use crate::Distribution;

/// A sampler's common case. Like all that is below a kernel, it must be `#[inline(always)]`.
pub(crate) trait InLanes {
    /// Whether a whole attempt may be rejected, so that the later values close up over it.
    const REJECTS: bool = false;

    /// See `Kernel::NO_GAIN_FROM`.
    const NO_GAIN_FROM: &'static [FillPath] = &[];

    fn attempt<V: Vector, const WORDS: usize>(
        &self,
        words: &mut Words<'_, V, WORDS>,
    ) -> Outcomes<V>;
}

/// A sampler's common case, where each lane has `N` floats of its own for parameters. It need not
/// check the limits of its row, but keeps no lane that breaks another rule.
#[cfg_attr(not(feature = "alloc"), allow(dead_code, reason = "the catalogue calls it"))]
pub(crate) trait Varies<const N: usize, const WORDS: usize = 1> {
    /// A parameter below this takes more words, so these lanes must not be run on it.
    const LEAST: [f64; N] = [f64::NEG_INFINITY; N];

    /// Each parameter that is this or more spares a lane one of its last words.
    const SPARES_FROM: [f64; N] = [f64::INFINITY; N];

    fn attempt_at<V: Vector>(
        parameters: [Floats<V>; N],
        words: &mut Words<'_, V, WORDS>,
    ) -> Outcomes<V>;
}

/// What became of each lane's attempt. One that is neither kept nor rejected is left to `draw`.
#[derive(Clone, Copy)]
pub(crate) struct Outcomes<V: Vector> {
    pub(crate) values: V,
    pub(crate) is_kept: V::Mask,
    /// Where `draw` would take the same number of words, and then try again.
    pub(crate) is_rejected: V::Mask,
}

impl<V: Vector> Outcomes<V> {
    #[inline(always)]
    pub(crate) fn kept_where(is_kept: V::Mask, values: V) -> Self {
        Self { values, is_kept, is_rejected: is_kept & !is_kept }
    }

    #[inline(always)]
    pub(crate) fn unless_nan(values: Floats<V>) -> Self {
        Self::kept_where(values.eq(values), values.0)
    }

    #[inline(always)]
    pub(crate) fn all_kept(values: V) -> Self {
        Self::kept_where(values.eq_64(values), values)
    }
}

/// `draw_into`, for a distribution whose attempts take `WORDS` words.
#[inline]
pub(crate) fn fill<const WORDS: usize, D, G>(distribution: &D, rng: &mut G, out: &mut [D::Output])
where
    D: Distribution<Output: Pod> + InLanes,
    G: Generator + ?Sized,
{
    if super::is_worthwhile(out.len()) {
        fill_with::<WORDS, D, G>(distribution, distribution, rng, out);
    } else {
        out.fill_with(|| distribution.draw(rng));
    }
}

/// The same with lanes that are a thing apart, once they are known to be worthwhile.
#[inline]
pub(crate) fn fill_with<const WORDS: usize, D: Distribution<Output: Pod>, G: Generator + ?Sized>(
    lanes: &impl InLanes,
    distribution: &D,
    rng: &mut G,
    out: &mut [D::Output],
) {
    const { assert!(size_of::<D::Output>() == size_of::<u64>()) };
    in_place::fill(&Attempts::<_, WORDS>(lanes), distribution, rng, out);
}

pub(super) struct Attempts<'a, S, const WORDS: usize>(pub(super) &'a S);

impl<S: InLanes, const WORDS: usize> Pass for Attempts<'_, S, WORDS> {
    type Word = u64;
    const NO_GAIN_FROM: &'static [FillPath] = S::NO_GAIN_FROM;
    const LEAST_WORDS: usize = WORDS;

    #[inline(always)]
    fn convert<V: Vector>(&self, slots: &mut [u64], from: Cursor) -> Cursor {
        if S::REJECTS {
            self.compressing::<V>(slots, from)
        } else {
            self.past_rejections::<V>(slots, from)
        }
    }
}

impl<S: InLanes, const WORDS: usize> InStep for Attempts<'_, S, WORDS> {
    /// One shrinking slice spares most checks on indices.
    #[inline(always)]
    fn in_step<V: Vector>(&self, slots: &mut [u64], from: Cursor) -> Stop {
        let (length, mut rejected) = (slots.len(), None);
        let (mut rest, mut gap, mut kept) =
            (&mut slots[from.written..], from.read - from.written, 0);
        while let Some(words) = rest.get(gap..)
            && let Some((Outcomes { values, is_kept, .. }, words)) = self.attempt::<V>(words)
        {
            if !is_kept.all() {
                kept = is_kept.bits().trailing_ones() as usize;
                rejected = words.rejected_in(kept);
                values.store(rest);
                break;
            }
            values.store(rest);
            rest = &mut rest[V::LANES_64..];
            gap += (WORDS - 1) * V::LANES_64;
        }
        let written = length - rest.len();
        Stop {
            at: Cursor { read: written + gap + WORDS * kept, written: written + kept },
            rejected,
        }
    }
}

impl<S: InLanes, const WORDS: usize> Attempts<'_, S, WORDS> {
    /// One attempt in each lane, if there are words enough.
    #[inline(always)]
    fn attempt<'w, V: Vector>(
        &self,
        words: &'w [u64],
    ) -> Option<(Outcomes<V>, Words<'w, V, WORDS>)> {
        let words = words.get(..WORDS * V::LANES_64)?;
        let mut words = Words::<V, WORDS>::new(words);
        let outcomes = self.0.attempt(&mut words);
        debug_assert_eq!(words.taken, WORDS);
        Some((outcomes, words))
    }

    /// The values close up over the attempts that were rejected.
    #[inline(always)]
    fn compressing<V: Vector>(&self, slots: &mut [u64], mut at: Cursor) -> Cursor {
        // Ahead of `at.read` by the rejected attempts of a value that is not yet made.
        let mut first = at.read;
        while let Some((Outcomes { values, is_kept, is_rejected }, _)) =
            self.attempt::<V>(&slots[first..])
        {
            values.compress(is_kept).store(&mut slots[at.written..]);
            let decided = (is_kept | is_rejected).bits();
            let kept = is_kept.bits() & (decided ^ (decided + 1));
            // Only `draw` counts a long run of rejections, and gives up at its limit.
            let Some(last) = kept.checked_ilog2() else { break };
            at.read = first + WORDS * (last as usize + 1);
            at.written += kept.count_ones() as usize;
            if !(is_kept | is_rejected).all() {
                break;
            }
            first += WORDS * V::LANES_64;
        }
        at
    }
}

#[cfg(test)]
mod tests {
    use samedice_core::__private::simd::{Backend, Kernel};
    use samedice_seed::Seed;

    use super::*;
    use crate::{
        Beta, ByQuantile, Draw, Frechet, Geometric, Normal, NormalInverseGaussian, SkewNormal,
        Uniform,
    };

    const GAP: usize = 8;

    /// Says how many values one run of the lanes made, having compared them with the loop's.
    struct OneRun<'a, D, const WORDS: usize>(&'a D, Seed);

    impl<D: Distribution<Output: Pod> + InLanes, const WORDS: usize> Kernel for OneRun<'_, D, WORDS> {
        type Output = usize;

        #[inline(always)]
        fn run<V: Vector>(self) -> usize {
            let (Self(distribution, seed), mut slots) = (self, [0; GAP + 256]);
            seed.rng().fill_u64(&mut slots[GAP..]);
            let at = Attempts::<D, WORDS>(distribution)
                .convert::<V>(&mut slots, Cursor { read: GAP, written: 0 });
            let (mut looped, mut skipped) = (seed.rng(), seed.rng());
            let mut next = || bytemuck::cast::<_, u64>(looped.draw(distribution));
            assert!(slots[..at.written].iter().all(|&bits| bits == next()));
            skipped.advance((at.read - GAP) as u128);
            assert_eq!(looped, skipped);
            at.written
        }
    }

    fn assert_mostly_in_lanes<const WORDS: usize>(
        distribution: impl Distribution<Output: Pod> + InLanes,
    ) {
        for backend in Backend::all() {
            let runs = (0..100)
                .map(|seed| backend.run(OneRun::<_, WORDS>(&distribution, Seed::new(seed))));
            assert!(runs.sum::<usize>() * WORDS > 100 * 128, "{backend}");
        }
    }

    /// Lanes that left everything to `draw` would pass every comparison of whole fills.
    #[test]
    fn the_lanes_make_most_values_themselves_at_every_width() {
        assert_mostly_in_lanes::<1>(Uniform::new(2.0..5.0).unwrap());
        assert_mostly_in_lanes::<1>(Frechet::new(0.0, 1.0, 2.5).unwrap());
        assert_mostly_in_lanes::<1>(Geometric::new(0.02).unwrap());
        assert_mostly_in_lanes::<1>(ByQuantile::new(Normal::new(1.0, 2.0).unwrap()));
        assert_mostly_in_lanes::<2>(SkewNormal::new(0.0, 1.0, 4.0).unwrap());
        assert_mostly_in_lanes::<3>(NormalInverseGaussian::new(2.0, 1.0).unwrap());
        assert_mostly_in_lanes::<4>(Beta::new(5.0, 9.0).unwrap());
    }

    /// A tenth of these values have a rejection, so lanes that stopped there would make about 9.
    #[test]
    fn the_lanes_go_on_past_a_rejected_gamma_body_attempt() {
        let beta = Beta::new(1.0, 1.0).unwrap();
        for backend in Backend::all() {
            let runs = (0..100).map(|seed| backend.run(OneRun::<_, 4>(&beta, Seed::new(seed))));
            assert!(runs.sum::<usize>() > 100 * 18, "{backend}");
        }
    }
}
