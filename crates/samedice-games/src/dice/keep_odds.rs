//! The odds of the sum of the highest dice.
//!
//! Outcomes are split by the value of the lowest die that is kept, the *bar*, and by how many dice
//! are above it. Those are independent dice that are known to be above the bar, and the other kept
//! dice equal it.

use alloc::vec;
use alloc::vec::Vec;

use super::Span;
use super::chances::{Chances, Tally};
use crate::OddsError;
use crate::budget::Budget;

/// What one term of a binomial distribution costs.
const STEPS_PER_TERM: usize = 16;

pub(super) fn highest(
    die: &Chances,
    count: usize,
    kept: usize,
    budget: &mut Budget,
) -> Result<Chances, OddsError> {
    let values = &die.0;
    budget.spend([values.len(), kept + 1, count + 4, STEPS_PER_TERM])?;
    let totals = die.span().combine(Span::of(kept as i64), i64::checked_mul).ok_or(OddsError)?;
    let mut tally = Tally::new(totals, totals.len(), budget)?;

    // Summed from the top, so that a tiny chance of being above the bar keeps its precision.
    let mut chances_above = vec![0.0; values.len()];
    for place in (1..values.len()).rev() {
        chances_above[place - 1] = chances_above[place] + values[place].1;
    }

    let mut below = 0.0;
    for (place, (&(bar, at), above)) in values.iter().zip(chances_above).enumerate() {
        let mut sum_above = Chances::certain(0);
        let dice_above = binomial(count, above, at + below);
        for (higher, so_many) in dice_above.into_iter().enumerate().take(kept) {
            if higher > 0 {
                let die = values[place + 1..].iter().map(|&(value, it)| (value, it / above));
                sum_above = sum_above.add(&Chances(die.collect()), budget)?;
            }
            let level = kept - higher;
            let enough_level: f64 = binomial(count - higher, at, below)[level..].iter().sum();
            for &(sum, chance) in &sum_above.0 {
                tally.add(sum + bar * level as i64, so_many * enough_level * chance);
            }
        }
        below += at;
    }
    Ok(tally.finish())
}

/// The chance of each number of hits in `tries`, where a hit and a miss have these weights.
///
/// It works outwards from the likeliest number, so nothing overflows.
fn binomial(tries: usize, hit: f64, miss: f64) -> Vec<f64> {
    let likeliest = (((tries + 1) as f64 * (hit / (hit + miss))) as usize).min(tries);
    let mut terms = vec![0.0; tries + 1];
    terms[likeliest] = 1.0;
    for hits in likeliest..tries {
        terms[hits + 1] = terms[hits] * (hit / miss * (tries - hits) as f64 / (hits + 1) as f64);
    }
    for hits in (0..likeliest).rev() {
        terms[hits] = terms[hits + 1] * (miss / hit * (hits + 1) as f64 / (tries - hits) as f64);
    }
    let sum: f64 = terms.iter().sum();
    terms.iter_mut().for_each(|term| *term /= sum);
    terms
}
