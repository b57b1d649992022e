//! `choice` with `p=`, which is the same in `Generator` and `RandomState`.

use alloc::vec::Vec;
use core::iter::repeat_with;

use crate::{ArgumentError, indices};

/// How far from 1 the probabilities' sum may be: the square root of `f64::EPSILON`.
const TOLERANCE: f64 = 1.0 / (1 << 26) as f64;

pub(super) fn with_replacement(
    p: &[f64],
    size: usize,
    mut unit: impl FnMut() -> f64,
) -> Result<Vec<usize>, ArgumentError> {
    check(p)?;
    let find = finder(p);
    indices::collect(size, repeat_with(|| find(unit())))
}

/// Draws as many as are missing, keeps the new ones, and repeats without those.
pub(super) fn without_replacement(
    p: &[f64],
    size: usize,
    mut unit: impl FnMut() -> f64,
) -> Result<Vec<usize>, ArgumentError> {
    check(p)?;
    if size > p.iter().filter(|&&p| p > 0.0).count() {
        return Err(ArgumentError::SampleTooLarge);
    }
    let (mut chosen, mut remaining) = (Vec::with_capacity(size), p.to_vec());
    while chosen.len() < size {
        let find = finder(&remaining);
        for _ in chosen.len()..size {
            let index = find(unit());
            if remaining[index] > 0.0 {
                remaining[index] = 0.0;
                chosen.push(index);
            }
        }
    }
    Ok(chosen)
}

/// Turns a float in [0, 1) into an index.
fn finder(weights: &[f64]) -> impl Fn(f64) -> usize + use<> {
    let mut shares = indices::running_sums(weights);
    let total = shares[shares.len() - 1];
    shares.iter_mut().for_each(|sum| *sum /= total);
    move |unit| shares.partition_point(|&share| share <= unit)
}

fn check(p: &[f64]) -> Result<(), ArgumentError> {
    // Kahan's sum, as in NumPy.
    let (mut sum, mut excess) = (0.0, 0.0);
    for p in p {
        let term = p - excess;
        (sum, excess) = (sum + term, (sum + term - sum) - term);
    }
    let is_valid = p.iter().all(|&p| p >= 0.0) && (sum - 1.0).abs() <= TOLERANCE;
    if is_valid { Ok(()) } else { Err(ArgumentError::BadProbabilities) }
}
