//! Lists of indices, whose length a caller chooses.

use alloc::vec::Vec;

use crate::ArgumentError;

/// An empty list that can take `length` indices. Python would raise `MemoryError`.
pub(crate) fn with_room(length: usize) -> Result<Vec<usize>, ArgumentError> {
    let mut list = Vec::new();
    list.try_reserve_exact(length).or(Err(ArgumentError::OutOfMemory))?;
    Ok(list)
}

/// The first `length` items. None is made unless all fit.
pub(crate) fn collect(
    length: usize,
    items: impl Iterator<Item = usize>,
) -> Result<Vec<usize>, ArgumentError> {
    let mut list = with_room(length)?;
    list.extend(items.take(length));
    Ok(list)
}

/// The running sums, added from the left.
pub(crate) fn running_sums(weights: &[f64]) -> Vec<f64> {
    let add = |sum: &mut f64, weight: &f64| {
        *sum += weight;
        Some(*sum)
    };
    weights.iter().scan(0.0, add).collect()
}
