//! For a narrow distribution: the first count whose cumulative chance is above a uniform number.
//!
//! `growth(k)` is k + 1 times the chance of k + 1, over the chance of k.

use crate::float;
use crate::rejection::until_accepted;

/// Sums are worked out ahead, this many at a time, until they cover nearly every draw. That affects
/// only the speed: a program may well make a new distribution for each draw.
const BATCH: usize = 8;
const MOST_STORED: usize = 4 * BATCH;

/// Nearly every draw is within this many standard deviations above the mean.
const REACH: f64 = 2.5;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::discrete) struct Inversion {
    /// The chance of each count or less, and infinity from `stored` on.
    sums: [f64; MOST_STORED],
    stored: usize,
    /// The chance of the count `stored`.
    next_chance: f64,
}

impl Inversion {
    /// The mean and variance only choose how many sums to store, so they may be rough. They are known
    /// long before the sums, which makes a mispredicted choice cheap.
    #[cfg_attr(target_os = "none", inline)]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(in crate::discrete) fn new(
        chance_of_zero: f64,
        growth: impl Fn(f64) -> f64,
        [mean, variance]: [f64; 2],
    ) -> Self {
        let (mut sum, mut chance) = (0.0, chance_of_zero);
        let (mut sums, mut stored) = ([f64::INFINITY; MOST_STORED], 0);
        while stored < MOST_STORED {
            for _ in 0..BATCH {
                sum += chance;
                sums[stored] = sum;
                chance = chance_after(&growth, stored as u32, chance);
                stored += 1;
            }
            let margin = stored as f64 - mean;
            if margin * margin.abs() > REACH * REACH * variance {
                break;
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
            // Neither is negative, so their bits are in the same order, and compare sooner.
            let k = self.sums.partition_point(|sum| sum.to_bits() <= u.to_bits());
            if k < self.stored { Some(k as u64) } else { self.search_on(&growth, u) }
        })
    }

    /// Rounding can leave the sums just short of 1. A `u` beyond them all has no result.
    #[cold]
    fn search_on(&self, growth: impl Fn(f64) -> f64, u: f64) -> Option<u64> {
        self.later_sums(growth).position(|sum| u < sum).map(|place| (self.stored + place) as u64)
    }

    /// The chance of each count or less, for every count that can be drawn.
    #[inline]
    pub(super) fn all_sums(&self, growth: impl Fn(f64) -> f64) -> impl Iterator<Item = f64> {
        self.sums[..self.stored].iter().copied().chain(self.later_sums(growth))
    }

    /// The sums after the stored ones, for as long as they grow.
    #[inline]
    fn later_sums(&self, growth: impl Fn(f64) -> f64) -> impl Iterator<Item = f64> {
        let (mut k, mut sum, mut chance) =
            (self.stored as u32, self.sums[self.stored - 1], self.next_chance);
        core::iter::from_fn(move || {
            (sum + chance > sum).then(|| {
                (sum, chance, k) = (sum + chance, chance_after(&growth, k, chance), k + 1);
                sum
            })
        })
    }
}

/// The chance of k + 1 from that of k. Where k is a constant, the division is one too.
#[inline]
fn chance_after(growth: impl Fn(f64) -> f64, k: u32, chance: f64) -> f64 {
    chance * (growth(k.into()) * (1.0 / f64::from(k + 1)))
}
