//! For a narrow law: the first count whose cumulative chance is above a uniform number.

use samedice_core::Generator;

use super::Law;
use crate::float;
use crate::rejection::until_accepted;

/// Sums are worked out ahead, this many at a time, until they cover nearly every draw. That affects
/// only the speed: a program may well make a new distribution for each draw.
const BATCH: usize = 8;
const MOST_STORED: usize = 4 * BATCH;
const NEARLY_ALL: f64 = 0.995;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::discrete) struct Inversion {
    /// The chance of each count or less, and infinity from `stored` on.
    sums: [f64; MOST_STORED],
    stored: usize,
    /// The chance of the count `stored`.
    next_chance: f64,
}

impl Inversion {
    #[inline]
    pub(super) fn new(law: &impl Law) -> Self {
        let (mut sum, mut chance) = (0.0, law.probability(0));
        let (mut sums, mut stored) = ([f64::INFINITY; MOST_STORED], 0);
        while stored < MOST_STORED && sum < NEARLY_ALL {
            for _ in 0..BATCH {
                sum += chance;
                sums[stored] = sum;
                chance = chance_after(law, stored as u32, chance);
                stored += 1;
            }
        }
        Self { sums, stored, next_chance: chance }
    }

    #[inline]
    pub(super) fn draw<G: Generator + ?Sized>(&self, law: &impl Law, rng: &mut G) -> u64 {
        until_accepted(0, || {
            let u = float::unit(rng.next_u64());
            let k = self.sums.partition_point(|&sum| sum <= u);
            if k < self.stored { Some(k as u64) } else { self.search_on(law, u) }
        })
    }

    /// Rounding can leave the sums just short of 1. A `u` beyond them all has no result.
    #[cold]
    fn search_on(&self, law: &impl Law, u: f64) -> Option<u64> {
        let (mut k, mut sum, mut chance) =
            (self.stored as u32, self.sums[self.stored - 1], self.next_chance);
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
