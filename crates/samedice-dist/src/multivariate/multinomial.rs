//! The multinomial distribution, as a binomial count for each outcome out of the trials left.

use alloc::boxed::Box;
use alloc::vec::Vec;

use samedice_core::Generator;

use super::chain;
use crate::distribution::vector;
use crate::weighted::vose;
use crate::{
    Binomial, DrawError, ParameterError, SPARES_FLASH, VectorDistribution, limits, memory,
};

/// How many of `n` independent trials have each outcome. It is exact at every allowed size.
///
/// Draws a [`Binomial`] value for each outcome but the last.
///
/// ```
/// use samedice_dist::{Draw, Multinomial, Seed};
///
/// let poll = Multinomial::new(1000, &[0.48, 0.45, 0.07])?;
/// let votes: Vec<u64> = Seed::new(1).rng().draw(&poll);
/// assert_eq!(votes.iter().sum::<u64>(), 1000);
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Multinomial {
    n: u64,
    weights: Box<[f64]>,
    splits: Box<[Split]>,
}

/// One outcome against all those after it. The rarer side is the one drawn, since a chance near 1
/// would round away the other side's.
///
/// It holds that side's chance, with a minus sign if that side is the outcomes after it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Split(f64);

impl Split {
    /// Sets one for each of the weights but the last.
    #[inline]
    fn set_all(splits: &mut [Self], weights: &[f64], heaviest: f64) {
        // On their own, these divisions can go in lanes.
        splits.iter_mut().zip(weights).for_each(|(split, weight)| split.0 = weight / heaviest);
        // Sums from the far end stay accurate however little is left.
        let mut rest = weights[splits.len()] / heaviest;
        for split in splits.iter_mut().rev() {
            let own = split.0;
            let (is_own_rarer, sum) = (own <= rest, own + rest);
            let rarer = if is_own_rarer { own } else { rest };
            rest = sum;
            let chance = if rarer > 0.0 { rarer / sum } else { 0.0 };
            *split = Self(if is_own_rarer { chance } else { -chance });
        }
    }

    /// The outcome's count, from that of the rarer side.
    #[inline]
    fn count(&self, left: u64, rarer: u64) -> u64 {
        if self.0.is_sign_positive() { rarer } else { left - rarer }
    }
}

row! {
    /// How many of some independent trials have each outcome.
    Multinomial "multinomial" {
        /// The number of trials.
        n: u64 where limits::COUNT,
        /// The chance of each outcome, or numbers in proportion to them. One at least is above 0.
        weights: Vec<f64> where limits::WEIGHT,
    }
    new: Self::new(n, &weights),
    gives: |it, counts| counts.iter().sum::<u64>() == it.n
        && counts.iter().zip(&it.weights).all(|(&count, &weight)| count == 0 || weight > 0.0),
    draws: [
        (200, &[0.5, 0.3, 0.2]),
        (20, &[0.9, 0.1, 0.0]),
        (1_000_000_000_000_000, &[0.0, f64::MAX, 1e293, f64::MAX]),
    ],
    refuses: [(5, &[]), (5, &[0.0, 0.0]), (5, &[1.0, -1.0])],
}

impl Multinomial {
    /// For `n` trials, with chances in proportion to `weights`, which need not add up to 1.
    ///
    /// # Errors
    /// If `n` is above 1e15, a weight is NaN, infinite or negative, none is above 0, or memory
    /// runs out.
    pub fn new(n: u64, weights: &[f64]) -> Result<Self, ParameterError> {
        let heaviest = Self::heaviest(n, weights)?;
        let mut splits =
            memory::filled(Split(0.0), weights.len() - 1).map_err(|it| it.of("weights"))?;
        Split::set_all(&mut splits, weights, heaviest);
        let weights = memory::copy(weights).map_err(|it| it.of("weights"))?;
        Ok(Self { n, weights: weights.into(), splits: splits.into() })
    }

    /// The greatest weight, if the parameters are sound.
    #[inline]
    fn heaviest(n: u64, weights: &[f64]) -> Result<f64, ParameterError> {
        Self::check_limits(n, weights)?;
        let heaviest = vose::heaviest(weights);
        limits::require(heaviest > 0.0, "weights", "a list with a weight above 0")?;
        Ok(heaviest)
    }

    /// `new`, in the same memory. There must be as many weights as before.
    pub(crate) fn set(&mut self, n: u64, weights: &[f64]) -> Result<(), ParameterError> {
        if weights.iter().zip(&self.weights).all(|(new, old)| new.to_bits() == old.to_bits()) {
            Self::check_limits(n, &[0.0; 0][..])?;
        } else {
            Split::set_all(&mut self.splits, weights, Self::heaviest(n, weights)?);
            self.weights.copy_from_slice(weights);
        }
        self.n = n;
        Ok(())
    }

    /// The number of trials.
    #[must_use]
    pub const fn n(&self) -> u64 {
        self.n
    }

    /// The weights, as they were given.
    #[must_use]
    pub fn weights(&self) -> &[f64] {
        &self.weights
    }
}

impl VectorDistribution for Multinomial {
    type Element = u64;

    fn dimensions(&self) -> usize {
        self.weights.len()
    }

    #[track_caller]
    fn draw_vector<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [u64]) {
        vector::assert_fits(self, out);
        let mut left = self.n;
        for (place, split) in self.splits.iter().enumerate() {
            if left == 0 && !SPARES_FLASH {
                let rest = &mut out[place..self.splits.len()];
                draw_zeros(rest.len(), rng, rest);
                break;
            }
            let rarer = Binomial::draw_once(left, split.0.abs(), rng).expect("in range");
            out[place] = split.count(left, rarer);
            left -= out[place];
        }
        out[self.splits.len()] = left;
    }

    fn fill<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [u64]) -> Result<(), DrawError> {
        if !SPARES_FLASH && 4 * self.n < self.splits.len() as u64 {
            let vectors = vector::vectors(out, self.dimensions())?;
            if self.n == 0 {
                draw_zeros(vectors.len() * self.splits.len(), rng, out);
            } else {
                // Most counts are 0, and `draw_vector` finds those sooner than a kept distribution.
                vectors.for_each(|it| self.draw_vector(rng, it));
            }
            return Ok(());
        }
        let link = |split: &Split, left| Binomial::new(left, split.0.abs()).expect("in range");
        chain::fill((self, self.n), self.splits.iter().copied(), link, Split::count, rng, out)
    }
}

/// With no trial left, each binomial draw takes one word, and gives 0.
#[inline]
fn draw_zeros<G: Generator + ?Sized>(draws: usize, rng: &mut G, out: &mut [u64]) {
    #[cfg(not(target_pointer_width = "64"))]
    rng.fill_u64(&mut out[..draws]);
    out.fill(0);
    // Memory takes the zeros in the meantime.
    #[cfg(target_pointer_width = "64")]
    rng.__skip_u64(draws);
}

draws_a_vec!(Multinomial);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Draw, Seed};

    /// With few trials, most counts are 0, and the trials run out long before the outcomes.
    #[test]
    fn each_count_is_a_binomial_draw_even_when_no_trial_is_left() {
        let weights = Vec::from_iter((1..=60).map(|rank| 1.0 / f64::from(rank * rank)));
        for n in [0, 1, 10, 500, 100_000] {
            let multinomial = Multinomial::new(n, &weights).unwrap();
            let [mut rng, mut by_hand] = [n; 2].map(|seed| Seed::new(seed).rng());
            let mut vectors = [0; 60 * 200];
            multinomial.fill(&mut rng, &mut vectors).unwrap();
            for vector in vectors.chunks(60) {
                let mut left = n;
                for (&count, split) in vector.iter().zip(&multinomial.splits) {
                    let rarer = by_hand.draw(&Binomial::new(left, split.0.abs()).unwrap());
                    assert_eq!(count, split.count(left, rarer));
                    left -= count;
                }
                assert_eq!(vector[59], left);
            }
            assert_eq!(rng, by_hand);
        }
    }
}
