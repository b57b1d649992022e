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
    if out.len() < G::MIN_BYTES {
        fill::scalar(rng, out);
    } else {
        // By value and out of the way, so that the generator can stay in registers for short fills.
        core::hint::cold_path();
        *rng = fill_long(rng.clone(), out);
    }
}

#[inline(never)]
fn fill_long<G: lanes::Kernel>(mut rng: G, out: &mut [u8]) -> G {
    let rest = instruction_set::fill(&mut rng, out);
    fill::scalar(&mut rng, rest);
    rng
}
