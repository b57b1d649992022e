//! Building an alias table: Vose, "A linear algorithm for generating random numbers with a given
//! distribution" (1991). It works in integers, so no share is lost or made up by rounding.
//!
//! `cargo xtask tables` compiles this file too, for the ziggurats.

extern crate alloc;

use alloc::collections::TryReserveError;
use alloc::vec::Vec;
use core::array::from_fn;

/// The columns for weights that are finite, not negative and not all zero.
pub(crate) fn columns(weights: &[f64]) -> Result<Vec<u64>, TryReserveError> {
    let capacity = capacity(weights.len());
    // Each place holds its outcome's share, until it is given its column.
    let mut columns = shares(weights)?;
    // A bit for each outcome. A test of each in turn would be mispredicted half of the time.
    let mut are_short = Vec::new();
    are_short.try_reserve_exact(weights.len().div_ceil(64))?;
    are_short.extend(columns.rchunks(64).map(|shares| {
        shares.iter().fold(0, |bits, &share| bits << 1 | u64::from(share < capacity))
    }));

    let mut tall = from_the_end(weights.len(), are_short.iter().map(|bits| !bits));
    let mut next_tall = || tall.next().expect("the shares fill the columns exactly");
    let mut alias = next_tall();
    let mut left = columns[alias];
    for mut own in from_the_end(weights.len(), are_short.iter().copied()) {
        let mut kept = columns[own];
        loop {
            columns[own] = column(kept, alias, capacity);
            left -= capacity - kept;
            if left >= capacity {
                break;
            }
            // The alias has become short, and is the next to be paired.
            (own, kept, alias) = (alias, left, next_tall());
            left = columns[alias];
        }
    }
    // A full column is its own alias.
    columns[alias] = alias as u64;
    tall.for_each(|own| columns[own] = own as u64);
    Ok(columns)
}

/// The share that fills a column. The bits above it are as many as it takes to write `count`.
pub(crate) fn capacity(count: usize) -> u64 {
    1 << (count as u64).leading_zeros()
}

pub(crate) fn column(kept: u64, alias: usize, capacity: u64) -> u64 {
    kept << (capacity.leading_zeros() + 1) | alias as u64
}

/// The outcomes whose bits are set. The lowest bit of the first word is that of the last outcome.
fn from_the_end(count: usize, words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    let (mut words, mut word, mut bits) = (words.enumerate(), 0, 0_u64);
    core::iter::from_fn(move || {
        while bits == 0 {
            (word, bits) = words.next()?;
        }
        let after = 64 * word + bits.trailing_zeros() as usize;
        bits &= bits - 1;
        (count - 1).checked_sub(after)
    })
}

/// The greatest of some weights, none of which is NaN, or else 0.
pub(crate) fn heaviest(weights: &[f64]) -> f64 {
    let greater = |most: f64, &it: &f64| if it > most { it } else { most };
    // In several parts, which the processor compares side by side.
    let (rows, rest) = weights.as_chunks::<8>();
    let parts = rows.iter().fold([0.0; 8], |most, row| from_fn(|at| greater(most[at], &row[at])));
    parts.iter().chain(rest).fold(0.0, greater)
}

/// Rounded down, for a number from 0 to 1. A cast to `u64` takes twice the instructions on x86.
fn times_2_to_63(number: f64) -> u64 {
    let (bits, one) = (number.to_bits(), 1.0_f64.to_bits());
    (bits << 11 | 1 << 63).unbounded_shr((one >> 52).wrapping_sub(bits >> 52) as u32)
}

/// Whole shares that fill all the columns exactly. A weight of zero gets none.
///
/// Each is `(carried + whole * total) / sum`, and the remainder is carried on to the next.
pub(crate) fn shares(weights: &[f64]) -> Result<Vec<u64>, TryReserveError> {
    let total = u128::from(weights.len() as u64 * capacity(weights.len()));
    let (heaviest, mut shares) = (heaviest(weights), Vec::new());
    shares.try_reserve_exact(weights.len())?;
    shares.extend(weights.iter().map(|weight| times_2_to_63(weight / heaviest)));
    let sum: u128 = shares.iter().map(|&whole| u128::from(whole)).sum();

    // `total / sum`, rounded down to 127 binary places, gives each share or seldom 1 less.
    let (scaled, shift) = (total << 63, sum.leading_zeros());
    let high = (scaled / sum) as u64;
    let low = (((scaled % sum) << shift) / ((sum << shift >> 64) + 1)) as u64;
    // Each estimate falls short by under 3 in its 63rd place, so only a fraction near 1 is in doubt.
    let doubtful = (1 << 63) - 4 * weights.len() as u64;
    let (mut wholes, mut given, mut fraction) = (0_u128, 0, 0);
    for share in &mut shares {
        let whole = u128::from(*share);
        let estimate =
            whole * u128::from(high) + ((whole * u128::from(low)) >> 64) + u128::from(fraction);
        (*share, fraction) = ((estimate >> 63) as u64, estimate as u64 % (1 << 63));
        (wholes, given) = (wholes + whole, given + *share);
        let carried = || wholes.wrapping_mul(total).wrapping_sub(sum.wrapping_mul(given.into()));
        if fraction >= doubtful && carried() >= sum {
            (*share, given, fraction) = (*share + 1, given + 1, 0);
        }
    }
    Ok(shares)
}
