//! Arrays of parameters in vector lanes, for a sampler whose common case takes a number of words
//! that follows from its parameters.

use core::cell::Cell;
use core::marker::PhantomData;

use bytemuck::{Pod, Zeroable};
use samedice_core::__private::simd::{Floats, Mask, Vector};
use samedice_core::Generator;

use super::{Column, Rngs, build_and_draw};
use crate::Distribution;
use crate::bulk::{self, Cursor, InStep, Pass, Stop, Varies, Words};
use crate::catalogue::row::Row;

/// A row's `each`, if its type [`Varies`].
#[inline]
pub(crate) fn in_lanes<
    R: Row<Output: Pod> + Varies<N, WORDS>,
    const N: usize,
    const WORDS: usize,
>(
    columns: [Column<'_>; N],
    rngs: &mut impl Rngs,
    out: &mut [R::Output],
) -> Option<()> {
    match try_in_lanes::<R, N, WORDS>(columns, rngs, out) {
        Some(is_sound) => is_sound.then_some(()),
        None => build_and_draw::<R>(&columns, rngs, out),
    }
}

/// The same for a type whose small parameters take more words, up to `MOST`. Those lanes do more
/// work, so they are the second choice.
#[inline]
pub(crate) fn in_uneven_lanes<
    R: Row<Output: Pod> + Varies<N, WORDS> + Varies<N, MOST>,
    const N: usize,
    const WORDS: usize,
    const MOST: usize,
>(
    columns: [Column<'_>; N],
    rngs: &mut impl Rngs,
    out: &mut [R::Output],
) -> Option<()> {
    match try_in_lanes::<R, N, WORDS>(columns, rngs, out) {
        Some(is_sound) => is_sound.then_some(()),
        None => in_lanes::<R, N, MOST>(columns, rngs, out),
    }
}

/// Says whether all parameters were sound. None, having drawn nothing, if lanes do not suit the fill.
#[inline]
fn try_in_lanes<R: Row<Output: Pod> + Varies<N, WORDS>, const N: usize, const WORDS: usize>(
    columns: [Column<'_>; N],
    rngs: &mut impl Rngs,
    out: &mut [R::Output],
) -> Option<bool> {
    let suits = |(Column(numbers), least): (Column<'_>, f64)| {
        least == f64::NEG_INFINITY || numbers.iter().all(|&bits| f64::from_bits(bits) >= least)
    };
    let rng = rngs.shared().filter(|_| {
        bulk::is_worthwhile(out.len()) && columns.into_iter().zip(R::LEAST).all(suits)
    })?;
    let each = Each::<R, N, WORDS>::new(columns);
    bulk::fill_in_place(&each, &each, rng, out);
    Some(each.is_sound.get())
}

/// The distribution of the next place. The lanes and `draw` both move it on.
struct Each<'a, R, const N: usize, const WORDS: usize> {
    columns: [Column<'a>; N],
    place: Cell<usize>,
    is_sound: Cell<bool>,
    row: PhantomData<R>,
}

impl<'a, R, const N: usize, const WORDS: usize> Each<'a, R, N, WORDS> {
    fn new(columns: [Column<'a>; N]) -> Self {
        Self { columns, place: 0.into(), is_sound: true.into(), row: PhantomData }
    }
}

impl<R: Row<Output: Pod>, const N: usize, const WORDS: usize> Distribution
    for Each<'_, R, N, WORDS>
{
    type Output = R::Output;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> R::Output {
        let place = self.place.replace(self.place.get() + 1);
        if let Some(distribution) = R::at(&self.columns, place) {
            return distribution.draw(rng);
        }
        self.is_sound.set(false);
        // The loop counts on a word for each value.
        rng.next_u64();
        Zeroable::zeroed()
    }
}

impl<R: Row + Varies<N, WORDS>, const N: usize, const WORDS: usize> Pass for Each<'_, R, N, WORDS> {
    type Word = u64;

    #[inline(always)]
    fn convert<V: Vector>(&self, slots: &mut [u64], from: Cursor) -> Cursor {
        self.past_rejections::<V>(slots, from)
    }
}

impl<R: Row + Varies<N, WORDS>, const N: usize, const WORDS: usize> InStep
    for Each<'_, R, N, WORDS>
{
    #[inline(always)]
    fn in_step<V: Vector>(&self, slots: &mut [u64], mut at: Cursor) -> Stop {
        let (columns, mut place) = (self.columns, self.place.get());
        while let Some(words) = slots[at.read..].get(..WORDS * V::LANES_64) {
            let mut parameters = [Floats::<V>::splat(0.0); N];
            let (mut is_allowed, mut spared) = (parameters[0].eq(0.0), 0);
            for (which, lanes) in parameters.iter_mut().enumerate() {
                let Column(numbers) = columns[which];
                *lanes = Floats(match numbers.get(place..place + V::LANES_64) {
                    Some(numbers) => V::load(numbers),
                    // The words run out before a longer column does, as only one is drawn for a place.
                    None => V::splat_64(numbers[0]),
                });
                let (min, max) = R::PARAMETERS[which].limits().into_inner();
                is_allowed = is_allowed & lanes.ge(min) & lanes.le(max);
                if R::SPARES_FROM[which].is_finite() {
                    spared = spared << 8 | lanes.ge(R::SPARES_FROM[which]).bits();
                }
            }
            let mut words = Words::uneven(words, spared);
            let outcomes = R::attempt_at(parameters, &mut words);
            let is_kept = outcomes.is_kept & is_allowed;
            if !is_kept.all() {
                let kept = is_kept.bits().trailing_ones() as usize;
                self.place.set(place + kept);
                let (read, rejected) = (at.read + words.before(kept), words.rejected_in(kept));
                outcomes.values.store(&mut slots[at.written..]);
                return Stop { at: Cursor { read, written: at.written + kept }, rejected };
            }
            let read = at.read + words.before(V::LANES_64);
            outcomes.values.store(&mut slots[at.written..]);
            at = Cursor { read, written: at.written + V::LANES_64 };
            place += V::LANES_64;
        }
        self.place.set(place);
        Stop { at, rejected: None }
    }
}

#[cfg(test)]
mod tests {
    use samedice_core::__private::simd::{Backend, Kernel};
    use samedice_seed::Seed;

    use super::*;
    use crate::{
        Beta, ChiSquared, Draw, FisherF, Gamma, Geometric, LogNormal, LogSeries, Triangular,
        Uniform, Weibull,
    };

    const GAP: usize = 8;

    /// Says how many values one run of the lanes made, having compared them with the loop's.
    struct OneRun<'a, R, const N: usize, const WORDS: usize>(Each<'a, R, N, WORDS>, Seed);

    impl<R: Row<Output: Pod> + Varies<N, WORDS>, const N: usize, const WORDS: usize> Kernel
        for OneRun<'_, R, N, WORDS>
    {
        type Output = usize;

        #[inline(always)]
        fn run<V: Vector>(self) -> usize {
            let (Self(each, seed), mut slots) = (self, [0; GAP + 128]);
            seed.rng().fill_u64(&mut slots[GAP..]);
            let at = each.convert::<V>(&mut slots, Cursor { read: GAP, written: 0 });
            assert_eq!(each.place.take(), at.written);
            let (rng, skipped) = (&mut seed.rng(), &mut seed.rng());
            assert!(
                slots[..at.written]
                    .iter()
                    .all(|&it| it == bytemuck::cast::<_, u64>(each.draw(rng)))
            );
            skipped.advance((at.read - GAP) as u128);
            assert_eq!(rng, skipped);
            at.written
        }
    }

    /// Parameter k is from `least + k` to 1 more.
    fn assert_mostly_in_lanes<
        R: Row<Output: Pod> + Varies<N, WORDS>,
        const N: usize,
        const WORDS: usize,
    >(
        least: f64,
    ) {
        let rng = &mut Seed::new(1).rng();
        let numbers: [[u64; 128]; N] =
            core::array::from_fn(|k| [(); _].map(|()| (least + k as f64 + rng.unit()).to_bits()));
        let each = || Each::<R, N, WORDS>::new(numbers.each_ref().map(|it| Column(it)));
        for backend in Backend::all() {
            let runs = (0..100).map(|seed| backend.run(OneRun(each(), Seed::new(seed))));
            assert!(runs.sum::<usize>() * WORDS > 100 * 64, "{backend}: {}", R::NAME);
        }
    }

    /// Lanes that left everything to `draw` would pass every comparison of whole fills.
    #[test]
    fn the_lanes_make_most_values_themselves_at_every_width() {
        assert_mostly_in_lanes::<Geometric, _, _>(0.0);
        assert_mostly_in_lanes::<Uniform, _, _>(0.0);
        assert_mostly_in_lanes::<LogNormal, _, _>(0.0);
        assert_mostly_in_lanes::<LogSeries, _, _>(0.0);
        assert_mostly_in_lanes::<FisherF, _, _>(20.0);
        assert_mostly_in_lanes::<Weibull, _, _>(0.0);
        assert_mostly_in_lanes::<Triangular, _, _>(0.0);
        // About half of the first parameters spare a word.
        assert_mostly_in_lanes::<Gamma, _, 3>(0.5);
        assert_mostly_in_lanes::<ChiSquared, _, 3>(1.5);
        assert_mostly_in_lanes::<Beta, _, 6>(0.5);
    }
}
