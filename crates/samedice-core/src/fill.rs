//! The parts of a bulk fill that are the same for every generator.

use crate::Algorithm;
use crate::simd::{self, FillPath, Kernel, Vector, fill_path};

/// A generator's fill in vector lanes. The implementations are in `kernels`.
pub(crate) trait LaneFill: Algorithm {
    /// Below this, the scalar loop is as fast.
    const MIN_BYTES: usize;

    /// Fills the front of `out` with whole words, and returns the rest.
    fn fill_lanes<'a, V: Vector>(&mut self, out: &'a mut [u8]) -> &'a mut [u8];
}

/// A call of [`LaneFill::fill_lanes`].
pub(crate) struct Front<'rng, 'out, G> {
    pub(crate) rng: &'rng mut G,
    pub(crate) out: &'out mut [u8],
}

impl<'out, G: LaneFill> Kernel for Front<'_, 'out, G> {
    type Output = &'out mut [u8];

    #[inline(always)]
    fn run<V: Vector>(self) -> Self::Output {
        self.rng.fill_lanes::<V>(self.out)
    }
}

/// [`Generator::fill_bytes`](crate::Generator::fill_bytes).
#[inline]
pub(crate) fn bytes<G: LaneFill>(rng: &mut G, out: &mut [u8]) {
    if !simd::HAS_INSTRUCTION_SETS {
        return scalar(rng, out);
    }
    // A copy whose address stays here, so that a run of short fills can keep it in registers.
    let mut copy = rng.clone();
    if out.len() < G::MIN_BYTES {
        scalar(&mut copy, out);
    } else {
        core::hint::cold_path();
        copy = long(copy.clone(), out);
    }
    *rng = copy;
}

#[inline(never)]
fn long<G: LaneFill>(mut rng: G, out: &mut [u8]) -> G {
    let rest = simd::run_native(Front { rng: &mut rng, out }).unwrap_or_else(|front| front.out);
    scalar(&mut rng, rest);
    rng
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
