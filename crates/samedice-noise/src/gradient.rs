//! One octave of gradient noise.
//!
//! As in Perlin, "An image synthesizer" (1985), a point blends the slopes at its cell's corners.
//! Here a corner also has a height, and the weights are bell-shaped. The heights fill in the zeros
//! that Perlin's noise has at every corner, and a product of bells is nearly round, so the lattice
//! does not show. The axes are blended one after another, which lets a grid share most of the work.

use crate::lattice::GOLDEN;
use crate::table::NORMALS;

/// How steep the slopes are beside the heights. With the shape of [`bell`], it was chosen to make
/// the variance of the value, and that of its slope, most even across a cell.
const STEEPNESS: f64 = 2.5;

/// Brings the standard deviation of an octave in 1 to 4 dimensions to a quarter.
#[inline(always)]
pub(crate) fn scaled<const N: usize>(value: f64) -> f64 {
    value * [1.0 / 340.0, 1.0 / 427.0, 1.0 / 519.0, 1.0 / 619.0][N - 1]
}

/// A corner of a cell, or a blend of corners along the first few axes.
#[derive(Clone, Copy)]
pub(crate) struct Corner<const N: usize> {
    pub(crate) height: f64,
    pub(crate) slopes: [f64; N],
}

impl<const N: usize> Corner<N> {
    #[inline(always)]
    fn new(hash: u64) -> Self {
        let first = (hash.wrapping_mul(GOLDEN) >> 56) as usize;
        Self {
            height: NORMALS[first],
            slopes: core::array::from_fn(|axis| NORMALS[first + 1 + axis]),
        }
    }
}

/// Where a point lies along one axis, between a lower and an upper corner.
#[derive(Clone, Copy, Default)]
pub(crate) struct Span {
    /// This axis's share of each corner's hash.
    pub(crate) hashes: [u64; 2],
    weights: [f64; 2],
    /// The weights of the slopes along this axis.
    levers: [f64; 2],
}

impl Span {
    #[inline(always)]
    pub(crate) fn new(hashes: [u64; 2], from_middle: f64) -> Self {
        let offsets = [from_middle + 0.5, from_middle - 0.5];
        let weights = [bell(offsets[0]), bell(offsets[1])];
        let levers = [weights[0] * (offsets[0] * STEEPNESS), weights[1] * (offsets[1] * STEEPNESS)];
        Self { hashes, weights, levers }
    }

    /// Blends along `axis`. Only the slopes along later axes are of use afterwards.
    #[inline(always)]
    pub(crate) fn blend<const N: usize>(
        &self,
        axis: usize,
        lower: Corner<N>,
        upper: Corner<N>,
    ) -> Corner<N> {
        let mix = |[a, b]: [f64; 2], lower: f64, upper: f64| a * lower + b * upper;
        Corner {
            height: mix(self.weights, lower.height, upper.height)
                + mix(self.levers, lower.slopes[axis], upper.slopes[axis]),
            slopes: core::array::from_fn(|i| mix(self.weights, lower.slopes[i], upper.slopes[i])),
        }
    }
}

/// Falls to zero at 1 and -1, as do its first two derivatives, so that lighting shows no creases.
#[inline(always)]
fn bell(offset: f64) -> f64 {
    let square = offset * offset;
    let rest = 1.0 - square;
    (rest * rest) * (rest * (square + 1.25))
}

/// The octave's value, before it is [`scaled`].
#[inline(always)]
pub(crate) fn height<const N: usize>(spans: &[Span; N]) -> f64 {
    let blended = match N {
        1 => edge(&spans[0], 0),
        2 => face(spans, 0),
        3 => cube(spans, 0),
        _ => {
            let [lower, upper] = spans[3].hashes;
            spans[3].blend(3, cube(spans, lower), cube(spans, upper))
        }
    };
    blended.height
}

/// Blends two corners along x. `hash` holds the shares of the other axes.
#[inline(always)]
pub(crate) fn edge<const N: usize>(x: &Span, hash: u64) -> Corner<N> {
    let [lower, upper] = x.hashes;
    x.blend(0, Corner::new(hash ^ lower), Corner::new(hash ^ upper))
}

#[inline(always)]
fn face<const N: usize>(spans: &[Span; N], hash: u64) -> Corner<N> {
    let [lower, upper] = spans[1].hashes;
    spans[1].blend(1, edge(&spans[0], hash ^ lower), edge(&spans[0], hash ^ upper))
}

#[inline(always)]
fn cube<const N: usize>(spans: &[Span; N], hash: u64) -> Corner<N> {
    let [lower, upper] = spans[2].hashes;
    spans[2].blend(2, face(spans, hash ^ lower), face(spans, hash ^ upper))
}
