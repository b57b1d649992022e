//! McKay, Beckman and Conover, "A comparison of three methods for selecting values of input
//! variables in the analysis of output from a computer code" (1979).

use samedice_core::Generator;

use crate::{below, float};

/// The length of `out` must be a multiple of `dimensions`.
pub(crate) fn fill<G: Generator + ?Sized>(rng: &mut G, dimensions: usize, out: &mut [f64]) {
    if out.is_empty() {
        return;
    }
    let points = out.len() / dimensions;
    let boundary = |stratum: usize| stratum as f64 / points as f64;
    for axis in 0..dimensions {
        let place = |point: usize| point * dimensions + axis;
        // An inside-out shuffle: each new value takes a random place, whose value moves to the end.
        for stratum in 0..points {
            let bounds = boundary(stratum)..boundary(stratum + 1);
            out[place(stratum)] = float::between(bounds, float::unit(rng.next_u64()));
            out.swap(place(stratum), place(below::index(rng, stratum + 1)));
        }
    }
}
