//! Adding multiples of some columns to some rows, which is most of the work both of factoring a
//! covariance and of drawing from it.
//!
//! Only the order of each entry's own sums is fixed. So a tile of entries stays in registers while
//! a panel of columns goes by.

use samedice_core::__private::simd::{self, Floats, Vector};

/// A target without vector lanes gets only the plain loop, which is far smaller.
pub(super) const HAS_LANES: bool = simd::may_run_native(&[]);

/// The rows of a tile, which is two vectors wide. That fills half of AVX2's registers.
pub(super) const TILE_ROWS: usize = if HAS_LANES { 4 } else { 1 };

/// Adds `weights[k][r]` times column k to row r of `sums`, for each k in turn.
///
/// Rows and columns have `size` entries. Those before `first` may be left out.
#[inline(always)]
pub(super) fn add_products<V: Vector, const ROWS: usize>(
    sums: &mut [f64],
    (weights, columns): (&[[f64; ROWS]], &[f64]),
    (first, size): (usize, usize),
) {
    // One row needs a wider tile, to have enough sums under way.
    let across = if ROWS == 1 { 4 } else { 2 };
    let (terms, width) = (weights.iter().zip(columns.chunks_exact(size)), across * V::LANES_64);
    // The tiles end with the rows, and may start before `first`.
    let tiles = if HAS_LANES { (size - first).div_ceil(width).min(size / width) } else { 0 };
    let untiled = size - tiles * width;
    for start in (0..tiles).map(|tile| untiled + tile * width) {
        let mut tile = [[Floats::<V>::splat(0.0); 4]; ROWS];
        for (row, vectors) in tile.iter_mut().enumerate() {
            let entries = &sums[row * size + start..][..width];
            for (vector, lanes) in vectors.iter_mut().zip(entries.chunks_exact(V::LANES_64)) {
                *vector = Floats::load(lanes);
            }
        }
        for (weights, column) in terms.clone() {
            let effects = &column[start..][..width];
            for (vectors, &weight) in tile.iter_mut().zip(weights) {
                for (vector, lanes) in vectors.iter_mut().zip(effects.chunks_exact(V::LANES_64)) {
                    *vector = *vector + Floats::load(lanes) * weight;
                }
            }
        }
        for (row, vectors) in tile.iter().enumerate() {
            let entries = &mut sums[row * size + start..][..width];
            for (vector, lanes) in vectors.iter().zip(entries.chunks_exact_mut(V::LANES_64)) {
                vector.store(lanes);
            }
        }
    }
    if first < untiled {
        for (weights, column) in terms {
            for (row, weight) in weights.iter().enumerate() {
                let entries = sums[row * size..][first..untiled].iter_mut();
                entries.zip(&column[first..]).for_each(|(sum, effect)| *sum += effect * weight);
            }
        }
    }
}
