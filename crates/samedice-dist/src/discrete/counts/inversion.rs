//! For a narrow distribution: the first count whose cumulative chance is above a uniform number.
//!
//! `growth(k)` is k + 1 times the chance of k + 1, over the chance of k.
//!
//! The sums that define a draw start from the chance of zero, and each waits for the one before.
//! The stored ones start from 1, so that they need not wait for an `exp` as well. They round
//! differently, and a number that falls very near one of them is left to the defining sums.

use core::hint::select_unpredictable;

use crate::math::{Real, power_of_two};
use crate::rejection::until_accepted;
use crate::{SPARES_FLASH, float};

/// Sums are worked out ahead, this many at a time, until they cover nearly every draw. That affects
/// only the speed: a program may well make a new distribution for each draw.
const BATCH: usize = 8;
pub(in crate::discrete) const MOST_STORED: usize = 4 * BATCH;

/// The sums to store for a single draw. Firmware has no room for a second form of the code.
pub(super) const FOR_ONE_DRAW: usize = if SPARES_FLASH { MOST_STORED } else { 0 };

/// Nearly every draw is within this many standard deviations above the mean.
const REACH: f64 = 2.5;

/// A step rounds each form of the sums twice, and no law takes 4,096 steps. So the two forms differ
/// by less than a share of 2^-39, which is far below this.
pub(crate) const SLACK: f64 = power_of_two(-36);

/// A share of at least four times [`SLACK`], in units of the last place.
const CLEAR_ULPS: u64 = 1 << 19;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::discrete) struct Inversion<const ROOM: usize = MOST_STORED> {
    /// The chance of each count or less, and infinity from `stored` on.
    sums: [f64; ROOM],
    stored: usize,
    /// The chance of the count `stored`.
    next_chance: f64,
    /// Firmware has none: it stores the defining sums, as that takes less code.
    scaled: [Scaled; !SPARES_FLASH as usize],
}

/// What relates stored sums that start from 1 to the defining ones.
#[derive(Clone, Copy, PartialEq)]
struct Scaled {
    chance_of_zero: f64,
    /// A little too great, so that a stored sum above `u * factor` has a defining sum above `u`.
    factor: f64,
}

impl Scaled {
    /// The word's uniform number times the factor. Scaling the factor first is exact, and sooner done.
    #[inline(always)]
    fn target(&self, word: u64) -> f64 {
        (word >> 11) as f64 * (self.factor * power_of_two(-53))
    }
}

impl<const ROOM: usize> Inversion<ROOM> {
    /// The mean and variance only choose how many sums to store, so they may be rough. They are known
    /// long before the sums, which makes a mispredicted choice cheap.
    #[cfg_attr(target_os = "none", inline)]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(in crate::discrete) fn new(
        chance_of_zero: f64,
        growth: impl Fn(f64) -> f64,
        [mean, variance]: [f64; 2],
    ) -> Self {
        let (mut sum, mut chance) =
            (0.0, if SPARES_FLASH || ROOM == 0 { chance_of_zero } else { 1.0 });
        let (mut sums, mut stored) = ([f64::INFINITY; ROOM], 0);
        while stored < ROOM {
            for _ in 0..BATCH {
                sum += chance;
                sums[stored] = sum;
                chance = chance_after(stored as u32, chance, growth(f64::from(stored as u32)));
                stored += 1;
            }
            let margin = stored as f64 - mean;
            if margin * margin.abs() > REACH * REACH * variance {
                break;
            }
        }
        let scaled = [Scaled { chance_of_zero, factor: (1.0 + SLACK) / chance_of_zero }; _];
        Self { sums, stored, next_chance: chance, scaled }
    }

    /// `growth` must be the one that this was made with.
    #[cfg_attr(target_os = "none", inline)]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(in crate::discrete) fn draw(
        &self,
        growth: impl Fn(f64) -> f64,
        mut next_word: impl FnMut() -> u64,
    ) -> u64 {
        until_accepted(
            0,
            #[cfg_attr(target_arch = "wasm32", inline(always))]
            || {
                let word = next_word();
                let u = float::unit(word);
                if const { ROOM == 0 } {
                    return self.search(&growth, u);
                }
                let count = match self.scaled.first() {
                    Some(scaled) => self.stored_count(scaled.target(word)),
                    None => Some(self.sums.partition_point(|&sum| is_at_most(sum, u)))
                        .filter(|&k| k < self.stored),
                };
                count.map(|k| k as u64).or_else(|| self.search_on(&growth, u))
            },
        )
    }

    /// The first count whose stored sum is above `target`, unless the one before is too near to tell.
    /// A single draw mostly waits for this search, so it has as few steps as can be.
    #[inline(always)]
    fn stored_count(&self, target: f64) -> Option<usize> {
        let sum = |place: usize| self.sums[place % ROOM];
        if is_at_most(sum(self.stored - 1), target) {
            return None;
        }
        let skip = |k: usize, step: usize| {
            if step >= ROOM {
                return k;
            }
            select_unpredictable(is_at_most(sum(k + step - 1), target), k + step, k)
        };
        // WebAssembly is compiled for size, and would keep a loop over the steps.
        const { assert!(ROOM <= 32) };
        let k = skip(skip(skip(skip(skip(0, 16), 8), 4), 2), 1);
        // For a count of 0 this takes the last sum, which is above the target.
        (!is_just_below(sum(k.wrapping_sub(1)), target)).then_some(k)
    }

    #[cold]
    fn search_on(&self, growth: impl Fn(f64) -> f64, u: f64) -> Option<u64> {
        let Some(scaled) = self.scaled.first() else { return self.search(growth, u) };
        let (target, mut before) = (u * scaled.factor, self.sums[self.stored - 1]);
        for (k, sum) in (self.stored as u64..).zip(self.later_sums(&growth)) {
            if target < before || is_just_below(before, target) {
                break;
            } else if target < sum {
                return Some(k);
            }
            before = sum;
        }
        Inversion::unsummed(scaled.chance_of_zero).search(growth, u)
    }

    /// Rounding can leave the sums just short of 1. A `u` beyond them all has no result.
    #[inline(always)]
    fn search(&self, growth: impl Fn(f64) -> f64, u: f64) -> Option<u64> {
        self.later_sums(growth).position(|sum| u < sum).map(|place| (self.stored + place) as u64)
    }

    /// The sums after the stored ones, for as long as they grow.
    #[inline]
    fn later_sums<F: Fn(f64) -> f64>(&self, growth: F) -> impl Iterator<Item = f64> + use<ROOM, F> {
        let mut sum = if const { ROOM == 0 } { 0.0 } else { self.sums[self.stored - 1] };
        let (mut k, mut chance) = (self.stored as u32, self.next_chance);
        core::iter::from_fn(move || {
            (sum + chance > sum).then(|| {
                (sum, chance, k) = (sum + chance, chance_after(k, chance, growth(k.into())), k + 1);
                sum
            })
        })
    }

    #[inline(always)]
    pub(in crate::discrete) fn chance_of_zero(&self) -> f64 {
        let first_chance = || self.sums.first().copied().unwrap_or(self.next_chance);
        self.scaled.first().map_or_else(first_chance, |scaled| scaled.chance_of_zero)
    }

    /// The defining sums: the chance of each count or less, for every count that can be drawn.
    #[inline]
    pub(super) fn all_sums(&self, growth: impl Fn(f64) -> f64) -> impl Iterator<Item = f64> {
        Inversion::unsummed(self.chance_of_zero()).later_sums(growth)
    }
}

impl Inversion<0> {
    #[inline(always)]
    pub(super) fn unsummed(chance_of_zero: f64) -> Self {
        Self::new(chance_of_zero, |_| 0.0, [0.0; 2])
    }

    /// The count of `u`, for a chance of 0 that is only within a share of 2^-38 of the defining
    /// one. None if `u` is so near a sum that this could matter.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(in crate::discrete) fn clear_count(
        chance_of_zero: f64,
        growth: impl Fn(f64) -> f64,
        u: f64,
    ) -> Option<u64> {
        let sums = Self::unsummed(chance_of_zero).later_sums(growth);
        let (count, sum) = (0..).zip(sums).find(|&(_, sum)| u - SLACK < sum)?;
        (u + SLACK < sum).then_some(count)
    }
}

/// One count, where each is one link of a chain and the next law waits for it.
///
/// Most links of a long chain are 0, which seldom needs the chance of 0. For the others, one batch
/// of sums is worked out beside that chance, and searched without a branch. `short_cut` may
/// know a uniform number's count sooner.
#[cfg(feature = "alloc")]
#[inline(always)]
pub(in crate::discrete) fn draw_link(
    (mean, chance_of_zero): (f64, impl FnOnce() -> f64),
    growth: impl Fn(f64) -> f64,
    short_cut: impl FnOnce(f64) -> Option<u64>,
    mut next_word: impl FnMut() -> u64,
) -> u64 {
    let word = next_word();
    // By Markov's inequality, the chance of a count above 0 is at most the mean.
    if float::unit(word) < (1.0 - SLACK) - mean {
        return 0;
    }
    if let Some(count) = short_cut(float::unit(word)) {
        return count;
    }
    let mut first = Some(word);
    Inversion::<BATCH>::new(chance_of_zero(), &growth, [mean; 2])
        .draw(&growth, || first.take().unwrap_or_else(&mut next_word))
}

/// Neither is negative, so their bits are in the same order, and compare sooner.
#[inline(always)]
fn is_at_most(sum: f64, target: f64) -> bool {
    sum.to_bits() <= target.to_bits()
}

#[inline(always)]
fn is_just_below(sum: f64, target: f64) -> bool {
    target.to_bits().wrapping_sub(sum.to_bits()) < CLEAR_ULPS
}

/// The chance of k + 1 from that of k. Where k is a constant, the division is one too.
#[inline(always)]
pub(super) fn chance_after<R: Real>(k: u32, chance: R, growth: R) -> R {
    chance * (growth * (1.0 / f64::from(k + 1)))
}

#[cfg(test)]
mod tests {
    use samedice_seed::Seed;

    use super::*;
    use crate::Draw;
    use crate::math::{exp, pow};

    /// Tries the words around each defining sum, from the nearest out to beyond the slack.
    fn assert_defining_sums_decide(chance_of_zero: f64, growth: impl Fn(f64) -> f64 + Copy) {
        let stored = Inversion::<MOST_STORED>::new(chance_of_zero, growth, [20.0; 2]);
        let defining = Inversion::unsummed(chance_of_zero);
        assert!(stored.all_sums(growth).count() < 4096);
        #[cfg(feature = "alloc")]
        let mean = stored.all_sums(growth).map(|sum| 1.0 - sum).sum();
        for sum in stored.all_sums(growth).take(300) {
            let step = (sum * power_of_two(53)) as i64;
            for offset in [0, 1, -1, 2, -3, 40, -40, 1 << 16, -1 << 16, 1 << 21, -1 << 21] {
                let word = (step + offset).clamp(0, (1 << 53) - 1).cast_unsigned() << 11;
                let words = || {
                    let mut words = [word, 1 << 63].into_iter();
                    move || words.next().unwrap()
                };
                let expected = defining.draw(growth, words());
                assert_eq!(stored.draw(growth, words()), expected, "{sum}");
                #[cfg(feature = "alloc")]
                assert_eq!(
                    draw_link((mean, || chance_of_zero), growth, |_| None, words()),
                    expected
                );
            }
        }
    }

    #[test]
    fn the_stored_sums_give_the_counts_of_the_defining_ones() {
        let rng = &mut Seed::new(1).rng();
        for _ in 0..40 {
            let (mean, p) = (rng.float(0.0..28.0), rng.float(0.02..0.5));
            assert_defining_sums_decide(exp(-mean), |_| mean);
            let n = f64::from(rng.int(0..60));
            assert_defining_sums_decide(pow(1.0 - p, n), |k| (n - k) * (p / (1.0 - p)));
            let successes = mean * p;
            assert_defining_sums_decide(pow(p, successes), |k| (successes + k) * (1.0 - p));
        }
        // Markov's bound is exact for one trial.
        for p in [0.0, 1e-15, 1e-9, 0.3] {
            assert_defining_sums_decide(1.0 - p, |k| (1.0 - k) * (p / (1.0 - p)));
        }
        assert_defining_sums_decide(pow(0.02, 0.8), |k| (0.8 + k) * 0.98);
    }
}
