//! The parts of a bulk fill that are the same for every generator.

use core::fmt;

use crate::{Algorithm, vector};

/// The code that long fills run on this processor. The values are the same on every path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FillPath {
    /// A loop over ordinary registers.
    Scalar,
    /// The 256-bit vectors of x86-64.
    Avx2,
}

/// The code that long fills run on this processor.
///
/// ```
/// println!("filling with {}", samedice_core::fill_path());
/// ```
#[must_use]
pub fn fill_path() -> FillPath {
    vector::path()
}

impl fmt::Display for FillPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Scalar => "scalar",
            Self::Avx2 => "AVX2",
        })
    }
}

/// Writes one word after another. A tail takes the first bytes of a whole word.
#[inline]
pub(crate) fn scalar<G: Algorithm>(rng: &mut G, out: &mut [u8]) {
    if G::STEP_BYTES == 4 {
        with_words(out, || rng.next_u32().to_le_bytes());
    } else {
        with_words(out, || rng.next_u64().to_le_bytes());
    }
}

#[inline]
fn with_words<const N: usize>(out: &mut [u8], mut next_word: impl FnMut() -> [u8; N]) {
    let (words, tail) = out.as_chunks_mut();
    for word in words {
        *word = next_word();
    }
    if !tail.is_empty() {
        tail.copy_from_slice(&next_word()[..tail.len()]);
    }
}

#[inline]
pub(crate) fn u64s<G: Algorithm>(rng: &mut G, out: &mut [u64]) {
    rng.fill_bytes(bytemuck::cast_slice_mut(out));
    out.iter_mut().for_each(|word| *word = u64::from_le(*word));
}

#[inline]
pub(crate) fn u32s<G: Algorithm>(rng: &mut G, mut out: &mut [u32]) {
    if G::STEP_BYTES == 4 {
        rng.fill_bytes(bytemuck::cast_slice_mut(out));
        out.iter_mut().for_each(|word| *word = u32::from_le(*word));
        return;
    }
    if out.len() >= MIN_HIGH_HALVES && fill_path() != FillPath::Scalar {
        let mut copy = rng.clone();
        out = high_halves(&mut copy, out);
        *rng = copy;
    }
    out.fill_with(|| rng.next_u32());
}

/// Below this, a vector fill saves less than moving the halves costs.
const MIN_HIGH_HALVES: usize = 16 << 10;

/// Fills the front of `out` with the high halves of 64-bit words, and returns the rest.
///
/// The unfilled part serves as room for the whole words, so each pass settles half of it.
fn high_halves<'a, G: Algorithm>(rng: &mut G, mut out: &'a mut [u32]) -> &'a mut [u32] {
    const BATCH: usize = 8;
    while out.len() >= MIN_HIGH_HALVES {
        // Short enough to stay in the second-level cache between the two steps.
        let room = out.len().min(64 << 10) / (2 * BATCH) * (2 * BATCH);
        rng.fill_bytes(bytemuck::cast_slice_mut(&mut out[..room]));
        let batches = out[..room].as_chunks_mut::<BATCH>().0;
        for batch in 0..batches.len() / 2 {
            let words: [u32; 2 * BATCH] =
                bytemuck::cast([batches[2 * batch], batches[2 * batch + 1]]);
            batches[batch] = core::array::from_fn(|word| u32::from_le(words[2 * word + 1]));
        }
        out = &mut out[room / 2..];
    }
    out
}
