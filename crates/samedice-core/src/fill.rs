//! The parts of a bulk fill that are the same for every generator.

use crate::Algorithm;
use crate::simd::{self, FillPath, Kernel, MAX_LANES_64, Vector};

/// A generator's fill in vector lanes. The implementations are in `kernels`.
pub(crate) trait LaneFill: Algorithm {
    /// Below this, the scalar loop is as fast.
    const MIN_BYTES: usize;

    /// See [`Kernel::NO_GAIN_FROM`].
    const NO_GAIN_FROM: &'static [FillPath] = &[];

    /// See [`Kernel::USEFUL_BYTES`].
    const USEFUL_BYTES: usize = 8 * MAX_LANES_64;

    /// Fills the front of `out` with whole words, and returns the rest.
    fn fill_lanes<'a, V: Vector>(&mut self, out: &'a mut [u8]) -> &'a mut [u8];

    /// The same with the high halves of 64-bit words.
    #[inline(always)]
    fn fill_high_halves<'a, V: Vector>(&mut self, mut out: &'a mut [u8]) -> &'a mut [u8] {
        let mut room = [0; 4096];
        while let Some(halves) = out.split_off_mut(..room.len() / 2) {
            let rest = self.fill_lanes::<V>(&mut room);
            scalar(self, rest);
            for (half, word) in halves.as_chunks_mut().0.iter_mut().zip(room.as_chunks().0) {
                *half = ((u64::from_le_bytes(*word) >> 32) as u32).to_le_bytes();
            }
        }
        out
    }
}

/// A call of [`LaneFill::fill_high_halves`].
pub(crate) struct HighHalves<'rng, 'out, G>(pub(crate) Front<'rng, 'out, G>);

impl<'out, G: LaneFill> Kernel for HighHalves<'_, 'out, G> {
    type Output = &'out mut [u8];
    const NO_GAIN_FROM: &'static [FillPath] = G::NO_GAIN_FROM;

    #[inline(always)]
    fn run<V: Vector>(self) -> Self::Output {
        self.0.rng.fill_high_halves::<V>(self.0.out)
    }
}

/// A call of [`LaneFill::fill_lanes`].
pub(crate) struct Front<'rng, 'out, G> {
    pub(crate) rng: &'rng mut G,
    pub(crate) out: &'out mut [u8],
}

impl<'out, G: LaneFill> Kernel for Front<'_, 'out, G> {
    type Output = &'out mut [u8];
    const NO_GAIN_FROM: &'static [FillPath] = G::NO_GAIN_FROM;
    const USEFUL_BYTES: usize = G::USEFUL_BYTES;

    #[inline(always)]
    fn run<V: Vector>(self) -> Self::Output {
        self.rng.fill_lanes::<V>(self.out)
    }
}

/// [`Generator::fill_bytes`](crate::Generator::fill_bytes).
#[inline]
pub(crate) fn bytes<G: LaneFill>(rng: &mut G, out: &mut [u8]) {
    if const { !simd::may_run_native(G::NO_GAIN_FROM) } {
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
    // A vector that straddles two lines of the cache is slower to store.
    let to_line = out.as_ptr().addr().wrapping_neg() % 64;
    let is_worth_aligning = to_line.is_multiple_of(G::STEP_BYTES) && out.len() >= 4096;
    let (head, out) = out.split_at_mut(if is_worth_aligning { to_line } else { 0 });
    scalar(&mut rng, head);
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

#[cfg(target_pointer_width = "64")]
#[inline]
pub(crate) fn skip_u64s<G: LaneFill + crate::Advance>(rng: &mut G, words: usize) {
    // A fill in lanes starts with jumps too, so its least length tells what one costs.
    if words < G::MIN_BYTES / 32 {
        (0..words).for_each(|_| _ = rng.next_u64());
    } else {
        rng.advance(words as u128 * (size_of::<u64>() / G::STEP_BYTES) as u128);
    }
}

#[inline]
pub(crate) fn u32s<G: LaneFill>(rng: &mut G, out: &mut [u32]) {
    if const { G::STEP_BYTES == 4 } {
        rng.fill_bytes(bytemuck::cast_slice_mut(out));
        out.iter_mut().for_each(|word| *word = u32::from_le(*word));
    } else if const { simd::may_run_native(G::NO_GAIN_FROM) } && out.len() >= G::MIN_BYTES / 8 {
        *rng = long_high_halves(rng.clone(), out);
    } else {
        out.fill_with(|| rng.next_u32());
    }
}

#[inline(never)]
fn long_high_halves<G: LaneFill>(mut rng: G, out: &mut [u32]) -> G {
    let kernel = HighHalves(Front { rng: &mut rng, out: bytemuck::cast_slice_mut(out) });
    let rest = simd::run_native(kernel).unwrap_or_else(|kernel| kernel.0.out);
    with_words(rest, || rng.next_u32().to_le_bytes());
    out.iter_mut().for_each(|word| *word = u32::from_le(*word));
    rng
}
