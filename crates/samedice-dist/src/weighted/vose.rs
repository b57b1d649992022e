//! Building an alias table: Vose, "A linear algorithm for generating random numbers with a given
//! distribution" (1991). It works in integers, so no share is lost or made up by rounding.
//!
//! `cargo xtask tables` compiles this file too, for the ziggurats.

extern crate alloc;

use alloc::vec::Vec;

/// The columns for weights that are finite, not negative and not all zero.
pub(crate) fn columns(weights: &[f64]) -> Vec<u64> {
    let count = weights.len() as u64;
    let alias_bits = u64::BITS - count.leading_zeros();
    let capacity = 1 << (u64::BITS - alias_bits);
    let mut shares = apportion(weights, count * capacity);

    // A full column is its own alias.
    let mut columns: Vec<u64> = (0..count).collect();
    let (mut short, mut tall): (Vec<_>, Vec<_>) =
        (0..weights.len()).partition(|&outcome| shares[outcome] < capacity);
    while let Some(own) = short.pop() {
        let alias = *tall.last().expect("the shares fill the columns exactly");
        columns[own] = shares[own] << alias_bits | alias as u64;
        shares[alias] -= capacity - shares[own];
        if shares[alias] < capacity {
            short.extend(tall.pop());
        }
    }
    columns
}

/// Whole shares that add up to exactly `total`. A weight of zero gets none.
fn apportion(weights: &[f64], total: u64) -> Vec<u64> {
    let heaviest = weights.iter().copied().fold(0.0, f64::max);
    let whole = |weight: &f64| u128::from((weight / heaviest * (1u64 << 63) as f64) as u64);
    let sum: u128 = weights.iter().map(whole).sum();
    let mut carried = 0;
    let share = |weight| {
        let owed = carried + whole(weight) * u128::from(total);
        carried = owed % sum;
        (owed / sum) as u64
    };
    weights.iter().map(share).collect()
}
