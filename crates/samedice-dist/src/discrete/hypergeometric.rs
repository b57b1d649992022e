//! The hypergeometric distribution, by the two methods that serve the binomial one. Its chances are
//! in the form of Loader, "Fast and accurate computation of binomial probabilities" (2000).

use core::fmt;

use samedice_core::Generator;

use super::counts::{Inversion, MIN_HAT_MEAN, NormalHat, Offset, Reading};
use super::urn::Urn;
#[cfg(feature = "alloc")]
use super::{
    counts::{Count, draw_link},
    urn::Started,
};
use crate::{Distribution, ParameterError, limits};

/// The number of marked items among some that are drawn without replacement. It is exact at every
/// allowed size.
///
/// Draws one `next_u64` if the mean is within 28 of the least or the greatest possible count.
/// Otherwise an attempt draws a [`Normal`](crate::Normal) value and a `next_u64`, and over 80% of
/// attempts are kept.
///
/// ```
/// use samedice_dist::{Draw, Hypergeometric, Seed};
///
/// let hearts_in_a_hand = Hypergeometric::new(52, 13, 5)?;
/// let hearts = Seed::new(1).rng().draw(&hearts_in_a_hand);
/// assert!(hearts <= 5);
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, Copy, PartialEq)]
pub struct Hypergeometric {
    marked: u64,
    drawn: u64,
    sampler: Sampler,
}

row! {
    /// The number of marked items among some that are drawn without replacement.
    Hypergeometric "hypergeometric" {
        /// The number of items, marked or not.
        population: u64 where limits::COUNT,
        /// The number of them that are marked. It is at most the population.
        marked: u64 where limits::COUNT,
        /// The number of them that are drawn. It is at most the population.
        drawn: u64 where limits::COUNT,
    }
    new: Self::new(population, marked, drawn),
    gives: |this, k| *k <= this.marked().min(this.drawn())
        && k + this.population() >= this.marked() + this.drawn(),
    each: |[population, marked, drawn], rngs, out| super::counts::fill_each(rngs, out, |place, rng| {
        let [population, marked, drawn] = [population, marked, drawn].map(|it| it.count(place));
        Some(Sampler::with(population, marked, drawn, |_| ()).ok()?.count(rng))
    }),
    draws: [
        (100, 50, 20),
        (57, 44, 18),
        (112, 56, 56),
        (1000, 700, 400),
        (1_000_000_000_000_000, 300_000_000_000_000, 1_000_000_000_000),
    ],
    refuses: [(10, 11, 5), (10, 5, 11), (1 << 56, 1 << 55, 10)],
}

impl Hypergeometric {
    /// For `drawn` items out of a `population`, of which `marked` are marked.
    ///
    /// # Errors
    /// Unless `population` is at most 1e15, and neither of the others is above it.
    #[inline]
    pub fn new(population: u64, marked: u64, drawn: u64) -> Result<Self, ParameterError> {
        Ok(Self { marked, drawn, sampler: Sampler::new(population, marked, drawn)? })
    }

    /// `new` and one `draw`, in less time, for a chain of counts.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) fn draw_once<G: Generator + ?Sized>(
        population: u64,
        marked: u64,
        drawn: u64,
        rng: &mut G,
    ) -> Result<u64, ParameterError> {
        Ok(if crate::SPARES_FLASH {
            Sampler::new(population, marked, drawn)?.draw(rng)
        } else {
            Sampler::with(population, marked, drawn, |_| ())?.draw_link(rng)
        })
    }

    /// The number of items, marked or not.
    #[must_use]
    pub const fn population(&self) -> u64 {
        self.sampler.urn.population
    }

    /// The number of them that are marked.
    #[must_use]
    pub const fn marked(&self) -> u64 {
        self.marked
    }

    /// The number of them that are drawn.
    #[must_use]
    pub const fn drawn(&self) -> u64 {
        self.drawn
    }
}

impl Distribution for Hypergeometric {
    type Output = u64;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> u64 {
        self.sampler.draw(rng)
    }

    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [u64]) {
        let Sampler { origin, urn, method } = &self.sampler;
        let (growth, above) = (|k| urn.growth(k), Offset::Above(*origin));
        match method {
            Method::Up(inversion) => {
                inversion.fill((growth, Reading::Plain, above), self, rng, out);
            }
            Method::Down(inversion) => {
                let below = Offset::Below(*origin);
                inversion.fill((growth, Reading::Complemented, below), self, rng, out);
            }
            Method::Hat(hat) => hat.fill(above, self, rng, out),
        }
    }
}

impl fmt::Debug for Hypergeometric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Hypergeometric")
            .field("population", &self.population())
            .field("marked", &self.marked)
            .field("drawn", &self.drawn)
            .finish_non_exhaustive()
    }
}

/// `Sums` is what it has worked out for inversion, which for a single draw is nothing.
#[derive(Clone, Copy, PartialEq)]
struct Sampler<Sums = Inversion> {
    /// The count is this plus, or for [`Method::Down`] less, the count from `urn`.
    origin: u64,
    urn: Urn,
    method: Method<Sums>,
}

impl<Sums> Sampler<Sums> {
    #[inline(always)]
    fn with(
        population: u64,
        marked: u64,
        drawn: u64,
        sums: impl FnOnce(Urn) -> Sums,
    ) -> Result<Self, ParameterError> {
        Hypergeometric::check_limits(population, marked, drawn)?;
        limits::require(marked <= population, "marked", "at most population")?;
        limits::require(drawn <= population, "drawn", "at most population")?;
        let (least, most) = ((marked + drawn).saturating_sub(population), marked.min(drawn));
        // The count's distances from those two ends are hypergeometric too, and can be 0.
        let (few, many) = if least == 0 {
            (most, marked.max(drawn))
        } else {
            (population - marked.max(drawn), population - most)
        };
        let above_least = Urn { population, marked: few, drawn: many };
        let below_most = Urn { drawn: population - many, ..above_least };
        let is_top_nearer = below_most.drawn < many;
        let nearer = if is_top_nearer { below_most } else { above_least };

        let (origin, urn, method) = if nearer.mean() >= MIN_HAT_MEAN {
            (least, above_least, Method::Hat(above_least.hat()))
        } else {
            let inversion = sums(nearer);
            if is_top_nearer {
                (most, nearer, Method::Down(inversion))
            } else {
                (least, nearer, Method::Up(inversion))
            }
        };
        Ok(Self { origin, urn, method })
    }
}

impl Sampler {
    #[inline(always)]
    fn new(population: u64, marked: u64, drawn: u64) -> Result<Self, ParameterError> {
        Self::with(
            population,
            marked,
            drawn,
            #[inline(always)]
            |urn| Inversion::new(urn.chance_of_zero(), |k| urn.growth(k), [urn.mean(); 2]),
        )
    }

    #[inline(always)]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> u64 {
        let growth = |k| self.urn.growth(k);
        match &self.method {
            Method::Up(inversion) => self.origin + inversion.draw(growth, || rng.next_u64()),
            // With the word turned over too, a greater word still gives a greater count.
            Method::Down(inversion) => self.origin - inversion.draw(growth, || !rng.next_u64()),
            Method::Hat(hat) => self.origin + hat.draw(|k| self.urn.probability(k), rng),
        }
    }
}

#[cfg(feature = "alloc")]
impl Sampler<()> {
    /// `draw`, for an array of parameters.
    #[inline(always)]
    fn count<G: Generator + ?Sized>(&self, rng: &mut G) -> Count<Started> {
        let Self { origin, urn, method } = *self;
        if urn.has_few_marked() {
            return Count::Drawn(self.draw_link(rng));
        }
        let (reading, offset) = match method {
            Method::Up(()) => (Reading::Plain, Offset::Above(origin)),
            Method::Down(()) => (Reading::Complemented, Offset::Below(origin)),
            Method::Hat(hat) => {
                return Count::Drawn(origin + hat.draw(|k| urn.probability(k), rng));
            }
        };
        Count::Inverted(Started(urn, urn.chance_of_zero()), reading, offset)
    }

    #[inline(always)]
    fn draw_link<G: Generator + ?Sized>(&self, rng: &mut G) -> u64 {
        let Self { origin, urn, method } = *self;
        let (flip, offset) = match method {
            Method::Up(()) => (0, Offset::Above(origin)),
            Method::Down(()) => (u64::MAX, Offset::Below(origin)),
            Method::Hat(hat) => return origin + hat.draw(|k| urn.probability(k), rng),
        };
        let start = (urn.mean(), || urn.chance_of_zero());
        let growth = |k| urn.growth(k);
        let short_cut = |u| {
            urn.has_few_marked().then(|| Inversion::clear_count(urn.short_product(), growth, u))?
        };
        offset.apply(draw_link(start, growth, short_cut, || rng.next_u64() ^ flip))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Method<Sums> {
    /// Counting up from the least possible count.
    Up(Sums),
    /// Counting down from the greatest.
    Down(Sums),
    Hat(NormalHat),
}

#[cfg(all(test, feature = "alloc"))]
mod tests {
    use super::*;
    use crate::__private::Script;
    use crate::{Draw, Seed};

    /// Bisection finds the word at which the count steps, and the words around it are tried.
    #[test]
    fn a_single_draw_steps_at_the_words_where_a_kept_distribution_does() {
        let rng = &mut Seed::new(1).rng();
        for _ in 0..300 {
            let population = 1 + (rng.int(0..1_000_000_000_000_000u64) >> rng.int(0..50));
            let (marked, few) = (rng.int(0..=population), rng.int(0..=population.min(22)));
            let drawn = *rng.pick(&[few, population - few]).unwrap();
            let kept = Hypergeometric::new(population, marked, drawn).unwrap();
            let count = |word| kept.draw(&mut Script::repeating(&[word, 1 << 63]));
            let (mut below, mut above) = (0, rng.next_u64());
            let target = count(above);
            while above - below > 1 {
                let middle = below.midpoint(above);
                *(if count(middle) < target { &mut below } else { &mut above }) = middle;
            }
            for offset in [0, 1, 1 << 11, 1 << 15, 1 << 27, 1 << 29, 1 << 60] {
                for word in [above.saturating_sub(offset), above.saturating_add(offset)] {
                    let words = [word, 1 << 63, 0];
                    let [mut once, mut again] = [&words; 2].map(|it| Script::repeating(it));
                    let found = Hypergeometric::draw_once(population, marked, drawn, &mut once);
                    assert_eq!(found.unwrap(), kept.draw(&mut again), "{kept:?} at {word}");
                    assert_eq!(once.next_u64(), again.next_u64());
                }
            }
        }
    }
}
