//! The multivariate hypergeometric distribution, as a hypergeometric count for each kind out of the
//! items left.

use alloc::boxed::Box;
use alloc::vec::Vec;

use samedice_core::Generator;

use super::{chain, hypergeometric_lanes};
use crate::distribution::vector;
use crate::{DrawError, Hypergeometric, ParameterError, VectorDistribution, limits, memory};

/// How many items of each kind are among some that are drawn without replacement. It is exact at
/// every allowed size.
///
/// Draws a [`Hypergeometric`] value for each kind but the last.
///
/// ```
/// use samedice_dist::{Draw, MultivariateHypergeometric, Seed};
///
/// let bridge_hand = MultivariateHypergeometric::new(&[13; 4], 13)?;
/// let suits: Vec<u64> = Seed::new(1).rng().draw(&bridge_hand);
/// assert_eq!(suits.iter().sum::<u64>(), 13);
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MultivariateHypergeometric {
    counts: Box<[u64]>,
    drawn: u64,
    population: u64,
}

row! {
    /// How many items of each kind are among some that are drawn without replacement.
    MultivariateHypergeometric "multivariate-hypergeometric" {
        /// The number of items of each kind. Their sum has the same limit.
        counts: Vec<u64> where limits::COUNT,
        /// The number of items that are drawn. It is at most that sum.
        drawn: u64 where limits::COUNT,
    }
    new: Self::new(&counts, drawn),
    gives: |it, found| found.iter().sum::<u64>() == it.drawn
        && found.iter().zip(&it.counts).all(|(found, count)| found <= count),
    draws: [(&[90, 60, 50], 80), (&[3, 0, 2, 0], 4), (&[1 << 48, 7, 1 << 49], 1 << 47)],
    refuses: [(&[], 0), (&[3, 2], 6), (&[1 << 49, 1 << 49], 1)],
}

impl MultivariateHypergeometric {
    /// For `drawn` items out of a population with `counts` of each kind.
    ///
    /// # Errors
    /// If there are no kinds, more than 1e15 items, or fewer items than are drawn, or if memory
    /// runs out.
    pub fn new(counts: &[u64], drawn: u64) -> Result<Self, ParameterError> {
        Self::check_limits(counts, drawn)?;
        vector::require_some(counts, "counts")?;
        let population = counts.iter().copied().fold(0, u64::saturating_add);
        let is_within_limits = limits::COUNT.range().contains(&(population as f64));
        limits::require(is_within_limits, "counts", "at most 1e15 in all")?;
        limits::require(drawn <= population, "drawn", "at most the sum of counts")?;
        let counts = memory::copy(counts).map_err(|it| it.of("counts"))?;
        Ok(Self { counts: counts.into(), drawn, population })
    }

    /// The number of items of each kind.
    #[must_use]
    pub fn counts(&self) -> &[u64] {
        &self.counts
    }

    /// The number of items that are drawn.
    #[must_use]
    pub const fn drawn(&self) -> u64 {
        self.drawn
    }

    pub(super) const fn population(&self) -> u64 {
        self.population
    }
}

impl VectorDistribution for MultivariateHypergeometric {
    type Element = u64;

    fn dimensions(&self) -> usize {
        self.counts.len()
    }

    #[track_caller]
    fn draw_vector<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [u64]) {
        vector::assert_fits(self, out);
        let (last, others) = out.split_last_mut().expect("there is a kind");
        let (mut population, mut left) = (self.population, self.drawn);
        for (found, &count) in others.iter_mut().zip(&self.counts) {
            *found = Hypergeometric::draw_once(population, count, left, rng).expect("in range");
            (population, left) = (population - count, left - *found);
        }
        *last = left;
    }

    fn fill<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [u64]) -> Result<(), DrawError> {
        if hypergeometric_lanes::is_worthwhile(self, vector::vectors(out, self.dimensions())?.len())
            && hypergeometric_lanes::fill(self, rng, out).is_some()
        {
            return Ok(());
        }
        let others = self.counts[..self.counts.len() - 1].iter();
        let urns = others.scan(self.population, |population, &count| {
            *population -= count;
            Some((*population + count, count))
        });
        let link = |&(population, count): &_, left| {
            Hypergeometric::new(population, count, left).expect("in range")
        };
        chain::fill((self, self.drawn), urns, link, |_, _, found| found, rng, out)
    }
}

draws_a_vec!(MultivariateHypergeometric);
