//! For a narrow distribution: the first count whose cumulative chance is above a uniform number.
//!
//! `growth(k)` is k + 1 times the chance of k + 1, over the chance of k.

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
    pub(in crate::discrete) fn new(chance_of_zero: f64, growth: impl Fn(f64) -> f64) -> Self {
        let (mut sum, mut chance) = (0.0, chance_of_zero);
        let (mut sums, mut stored) = ([f64::INFINITY; MOST_STORED], 0);
        while stored < MOST_STORED && sum < NEARLY_ALL {
            for _ in 0..BATCH {
                sum += chance;
                sums[stored] = sum;
                chance = chance_after(&growth, stored as u32, chance);
                stored += 1;
            }
        }
        Self { sums, stored, next_chance: chance }
    }

    /// `growth` must be the one that this was made with.
    #[inline]
    pub(in crate::discrete) fn draw(
        &self,
        growth: impl Fn(f64) -> f64,
        mut next_word: impl FnMut() -> u64,
    ) -> u64 {
        until_accepted(0, || {
            let u = float::unit(next_word());
            let k = self.sums.partition_point(|&sum| sum <= u);
            if k < self.stored { Some(k as u64) } else { self.search_on(&growth, u) }
        })
    }

    /// Rounding can leave the sums just short of 1. A `u` beyond them all has no result.
    #[cold]
    fn search_on(&self, growth: impl Fn(f64) -> f64, u: f64) -> Option<u64> {
        let (mut k, mut sum, mut chance) =
            (self.stored as u32, self.sums[self.stored - 1], self.next_chance);
        while sum + chance > sum {
            sum += chance;
            if u < sum {
                return Some(k.into());
            }
            chance = chance_after(&growth, k, chance);
            k += 1;
        }
        None
    }
}

/// The chance of k + 1 from that of k. Where k is a constant, the division is one too.
#[inline]
fn chance_after(growth: impl Fn(f64) -> f64, k: u32, chance: f64) -> f64 {
    chance * (growth(k.into()) * (1.0 / f64::from(k + 1)))
}
