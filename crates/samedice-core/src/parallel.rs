//! Fills that use every thread of rayon's pool.
//!
//! Each gives the same values and the same final state as the generator's own fill, at any thread
//! count: every thread skips ahead to its own part of the output.
//!
//! ```
//! use samedice_core::{DefaultRng, Generator, parallel};
//!
//! let mut alone = DefaultRng::from_state([1, 2, 3, 4])?;
//! let mut together = alone.clone();
//! let (mut a, mut b) = (vec![0; 1 << 20], vec![0; 1 << 20]);
//! alone.fill_u64(&mut a);
//! parallel::fill_u64(&mut together, &mut b);
//! assert!(a == b && alone == together);
//! # Ok::<(), samedice_core::StateError>(())
//! ```

use crate::Advance;

/// A shorter part is done before another thread could wake up.
const MIN_PART_BYTES: usize = 1 << 20;

/// [`Generator::fill_bytes`](crate::Generator::fill_bytes), in parallel.
pub fn fill_bytes<G: Advance>(rng: &mut G, out: &mut [u8]) {
    fill(rng, out, |bytes| bytes / G::STEP_BYTES, G::fill_bytes);
}

/// [`Generator::fill_u32`](crate::Generator::fill_u32), in parallel.
pub fn fill_u32<G: Advance>(rng: &mut G, out: &mut [u32]) {
    fill(rng, out, |words| words, G::fill_u32);
}

/// [`Generator::fill_u64`](crate::Generator::fill_u64), in parallel.
pub fn fill_u64<G: Advance>(rng: &mut G, out: &mut [u64]) {
    fill(rng, out, |words| words * (8 / G::STEP_BYTES), G::fill_u64);
}

fn fill<G: Advance, T: Send>(
    rng: &mut G,
    out: &mut [T],
    steps_for: fn(usize) -> usize,
    fill_part: fn(&mut G, &mut [T]),
) {
    if size_of_val(out) < 2 * MIN_PART_BYTES {
        return fill_part(rng, out);
    }
    // The cut falls between two words, and leaves the first part whole blocks for the vector path.
    let (first, second) =
        out.split_at_mut((out.len() / 2).next_multiple_of(MIN_PART_BYTES / size_of::<T>()));
    let (mut first_rng, steps) = (rng.clone(), steps_for(first.len()));
    rayon::join(
        || fill(&mut first_rng, first, steps_for, fill_part),
        || {
            rng.advance(steps as u128);
            fill(rng, second, steps_for, fill_part);
        },
    );
}
