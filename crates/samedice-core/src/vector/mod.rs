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

use crate::fill;
use avx2 as instruction_set;
pub(crate) use instruction_set::path;

/// [`Generator::fill_bytes`](crate::Generator::fill_bytes).
#[inline]
pub(crate) fn fill_bytes<G: lanes::Kernel>(rng: &mut G, out: &mut [u8]) {
    // A copy whose address stays here, so that a run of short fills can keep it in registers.
    let mut copy = rng.clone();
    if out.len() < G::MIN_BYTES {
        fill::scalar(&mut copy, out);
    } else {
        core::hint::cold_path();
        copy = fill_long(copy.clone(), out);
    }
    *rng = copy;
}

#[inline(never)]
fn fill_long<G: lanes::Kernel>(mut rng: G, out: &mut [u8]) -> G {
    let rest = instruction_set::fill(&mut rng, out);
    fill::scalar(&mut rng, rest);
    rng
}
