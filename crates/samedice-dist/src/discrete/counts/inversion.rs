//! For a narrow law: the first count whose cumulative chance is above a uniform number.

use samedice_core::Generator;

use super::Law;
use crate::float;
use crate::rejection::until_accepted;

/// This many sums are worked out ahead. It affects only the speed, and is above any narrow mean.
const STORED: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::discrete) struct Inversion {
    /// The chance of each count or less.
    sums: [f64; STORED],
    /// The chance of the count `STORED`.
    next_chance: f64,
}

impl Inversion {
    #[inline]
    pub(super) fn new(law: &impl Law) -> Self {
        let (mut sum, mut chance) = (0.0, law.probability(0));
        let sums = core::array::from_fn(|k| {
            sum += chance;
            chance = chance_after(law, k as u32, chance);
            sum
        });
        Self { sums, next_chance: chance }
    }

    #[inline]
    pub(super) fn draw<G: Generator + ?Sized>(&self, law: &impl Law, rng: &mut G) -> u64 {
        until_accepted(0, || {
            let u = float::unit(rng.next_u64());
            match self.sums.partition_point(|&sum| sum <= u) {
                STORED => self.search_on(law, u),
                k => Some(k as u64),
            }
        })
    }

    /// Rounding can leave the sums just short of 1. A `u` beyond them all has no result.
    #[cold]
    fn search_on(&self, law: &impl Law, u: f64) -> Option<u64> {
        let (mut k, mut sum, mut chance) = (STORED as u32, self.sums[STORED - 1], self.next_chance);
        while sum + chance > sum {
            sum += chance;
            if u < sum {
                return Some(k.into());
            }
            chance = chance_after(law, k, chance);
            k += 1;
        }
        None
    }
}

/// The chance of k + 1 from that of k. Where k is a constant, the division is one too.
#[inline]
fn chance_after(law: &impl Law, k: u32, chance: f64) -> f64 {
    chance * (law.growth(k.into()) * (1.0 / f64::from(k + 1)))
}
