//! The count of a uniform number, by sums that are only nearly those of a single draw.

use samedice_core::__private::simd::{Floats, Mask, Vector};

use crate::discrete::{MIN_HAT_MEAN, SLACK};

/// A smaller chance may have underflowed, and then the sums would never reach 1.
const LEAST_START: f64 = 1e-290;

/// The least count has no marked item, or else every plain one. It says whether [`search`] serves
/// all these numbers of items.
#[inline(always)]
pub(super) fn set_starts(starts: &mut [f64], all: f64, marked: f64) -> bool {
    let (mut drawn, mut chance) = (0.0, 1.0);
    for start in &mut *starts {
        *start = chance;
        let plain = all - marked - drawn;
        chance *= if plain > 0.0 { plain / (all - drawn) } else { (drawn + 1.0) / (1.0 - plain) };
        drawn += 1.0;
    }
    // The hat would take more words.
    (drawn - 1.0) * marked <= (MIN_HAT_MEAN - 1.0) * all
        && starts.iter().all(|&chance| chance >= LEAST_START)
}

/// The count of each `u`, unless one is near a sum. That includes 0 and 1, where a draw may need
/// another word.
#[inline(always)]
pub(super) fn search<V: Vector>(
    (all, marked, drawn): (f64, f64, Floats<V>),
    mut chance: Floats<V>,
    u: Floats<V>,
) -> Option<V> {
    let (spare, zero) = (all - marked - drawn, Floats::splat(0.0));
    let mut k = (-spare).greater(zero);
    let (mut count, mut beyond, mut nearest) = (k, u, u);
    loop {
        beyond = beyond - chance;
        nearest = nearest.lesser(beyond.abs());
        let goes_on = beyond.gt(SLACK);
        if !goes_on.any() {
            return (nearest.gt(SLACK) & u.lt(1.0 - SLACK)).all().then_some(count.to_small_i64());
        }
        let next = k + 1.0;
        chance = chance * ((marked - k) * (drawn - k) / (next * (spare + next)));
        (count, k) = (Floats::select(goes_on, next, count), next);
    }
}
