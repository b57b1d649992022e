//! Bulk fills in vector registers, with exactly the scalar sequence.
//!
//! The kernels are written once, over the [`Vector`](lanes::Vector) trait. An instruction set is one
//! file that implements it, and that is chosen here.

mod avx2;
mod chunked;
mod lanes;
mod pcg32;
mod pcg64;
mod splitmix64;
mod xorshift;

use avx2 as instruction_set;
pub(crate) use instruction_set::path;

/// Fills as much of `out` as is worth it, in whole words, and returns the rest.
#[inline]
pub(crate) fn fill<'a, G: lanes::Kernel>(rng: &mut G, out: &'a mut [u8]) -> &'a mut [u8] {
    if out.len() < G::MIN_BYTES {
        return out;
    }
    // A copy, so that the caller's generator can stay in registers on the short path.
    let mut copy = rng.clone();
    let rest = instruction_set::fill(&mut copy, out);
    *rng = copy;
    rest
}
