//! Like dice and what is kept of them: all of `4d6dl1` but the 4.

use alloc::vec;
use core::iter;

use samedice_dist::UniformInt;

use super::chances::Chances;
use super::faces::Faces;
use super::keep::Keep;
use super::{Span, keep_odds};
use crate::budget::Budget;
use crate::{Draw, Generator, OddsError};

/// Enough for a generator's full speed, and few enough to stay in the cache.
const THROWN_AT_ONCE: usize = 1 << 14;

#[derive(Clone, PartialEq)]
pub(super) struct Pool {
    pub(super) faces: Faces,
    pub(super) keep: Keep,
}

/// A count below 1 throws no dice.
#[inline]
pub(super) fn how_many(count: i64) -> usize {
    count.max(0) as usize
}

impl Pool {
    #[inline]
    pub(super) fn total<G: Generator + ?Sized>(&self, count: i64, rng: &mut G) -> i64 {
        let dice = 0..how_many(count);
        // Most dice have no rule. The short cuts cost flash, so bare metal does without them.
        if cfg!(not(target_os = "none")) && self.faces.is_plain() {
            let Span { first, last } = self.faces.all;
            return self.keep.total(dice.map(|_| rng.int(first..=last)));
        }
        // In a loop of their own, the dice share the work of reading the rules.
        if cfg!(not(target_os = "none")) && self.keep == Keep::ALL {
            return dice.fold(0, |sum, _| self.faces.roll(rng, |_| ()).wrapping_add(sum));
        }
        self.keep.total(dice.map(|_| self.faces.roll(rng, |_| ())))
    }

    /// Many totals of `count` plain dice, each moved so that the least possible is `least`. It says
    /// whether it drew them, which it does where the dice can be thrown in bulk.
    pub(super) fn fill<G: Generator + ?Sized>(
        &self,
        (count, least): (i64, i64),
        rng: &mut G,
        out: &mut [i64],
    ) -> bool {
        let (count, Span { first, last }) = (how_many(count), self.faces.all);
        if !self.faces.is_plain() || !(1..=THROWN_AT_ONCE).contains(&count) {
            return false;
        }
        let die = UniformInt::new(first..=last).expect("a die has a side");
        let bonus = least.wrapping_sub(self.keep.total(iter::repeat_n(first, count)));
        let at_once = out.len().min(THROWN_AT_ONCE / count).max(1);
        let mut room = vec![0; at_once * count];
        for totals in out.chunks_mut(at_once) {
            let faces = &mut room[..totals.len() * count];
            rng.draw_into(&die, faces);
            for (total, dice) in totals.iter_mut().zip(faces.chunks_exact(count)) {
                *total = self.keep.total(dice.iter().copied()).wrapping_add(bonus);
            }
        }
        true
    }

    /// The least and greatest total, unless one overflows.
    pub(super) fn totals(&self, counts: Span) -> Option<Span> {
        let kept = |count| self.keep.ranks(how_many(count)).len() as i64;
        let kept = Span { first: kept(counts.first), last: kept(counts.last) };
        self.faces.values()?.combine(kept, i64::checked_mul)
    }

    pub(super) fn mean(&self, counts: &Chances, budget: &mut Budget) -> Result<f64, OddsError> {
        let most = how_many(counts.span().last);
        if self.keep.ranks(most).len() < most {
            return Ok(self.chances(counts, budget)?.mean());
        }
        let dice: f64 = counts.0.iter().map(|&(count, it)| how_many(count) as f64 * it).sum();
        Ok(self.faces.mean() * dice)
    }

    pub(super) fn chances(
        &self,
        counts: &Chances,
        budget: &mut Budget,
    ) -> Result<Chances, OddsError> {
        let die = self.faces.chances(budget)?;
        // The sum of all the dice of one count is the start of the next count's.
        let (mut summed, mut sum) = (0, Chances::certain(0));
        let mut totals = Chances::default();
        for &(count, chance) in &counts.0 {
            let (count, ranks) = (how_many(count), self.keep.ranks(how_many(count)));
            let of_count = if ranks.len() == count {
                let more = die.sum_of(count - summed, budget)?;
                sum = if summed == 0 { more } else { sum.add(&more, budget)? };
                summed = count;
                sum.clone()
            } else {
                keep_odds::kept(&[(&die, count)], ranks, budget)?
            };
            if counts.0.len() == 1 {
                return Ok(of_count);
            }
            totals = totals.merge(&of_count.scaled(chance), budget)?;
        }
        Ok(totals)
    }
}
