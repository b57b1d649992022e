//! The standard normal and exponential distributions: McFarland, "A modified ziggurat algorithm for
//! generating exponentially and normally distributed pseudorandom numbers" (2016).
//!
//! Rectangular layers, each 1/1024 of the area, are stacked wholly under the density, so a point in
//! one needs no test. What they leave uncovered is the tail, and one nearly triangular overhang
//! beside each layer and on top of the last. An alias table picks among those by area.

mod curves;
#[rustfmt::skip]
mod exponential_table;
#[rustfmt::skip]
mod normal_table;

use samedice_core::__private::simd::{Floats, Vector};
use samedice_core::Generator;

pub(crate) use self::curves::{Bell, Decay};
use crate::bulk::Words;
use crate::math::NAN;
use crate::open_unit::open_unit;
use crate::rejection::until_accepted;
use crate::weighted::columns;

/// The low bits of a word pick one of this many equal shares of the area.
const SHARES: u64 = 1024;

/// The tables' widths are divided by this, which saves a multiplication in the common case.
const WIDTH_SCALE: f64 = (1u64 << 53) as f64;

/// A density on [0, infinity) that falls from 1, and its tables.
pub(crate) trait Curve {
    /// Whether it is the right half of a symmetric density.
    const MIRRORED: bool;
    /// Each layer's width over [`WIDTH_SCALE`], from the bottom up, and then 0.
    const WIDTHS: &[f64];
    /// The same for every share, with NaN where it is not a layer. See [`in_lanes`] for the factor.
    const SHARE_WIDTHS: &[f64; SHARES as usize] =
        &share_widths(Self::WIDTHS, if Self::MIRRORED { 1.0 / SHARES as f64 } else { 1.0 });
    /// The density at each of those widths.
    const HEIGHTS: &[f64];
    /// An alias table over the tail (0) and the overhangs (1 and up, from the bottom).
    const EDGES: &[u64];

    fn density(x: f64) -> f64;

    /// Upper bounds on -f'' and f'' between two points, over the density at the left one.
    fn curvature(left: f64, right: f64) -> (f64, f64);

    /// One attempt at a point beyond `start`, from two uniform numbers.
    fn try_tail(start: f64, u: f64, v: f64) -> Option<f64>;
}

const fn share_widths(widths: &[f64], factor: f64) -> [f64; SHARES as usize] {
    let (mut padded, mut layer) = ([NAN; _], 0);
    while layer < widths.len() - 1 {
        padded[layer] = widths[layer] * factor;
        layer += 1;
    }
    padded
}

#[cfg_attr(not(target_os = "none"), inline(always))]
pub(crate) fn standard<C: Curve, G: Generator + ?Sized>(curve: C, rng: &mut G) -> f64 {
    starting_with(rng.next_u64(), curve, rng)
}

/// [`standard`], with its first word already drawn.
#[inline(always)]
pub(crate) fn starting_with<C: Curve, G: Generator + ?Sized>(
    word: u64,
    _curve: C,
    rng: &mut G,
) -> f64 {
    let layers = &C::WIDTHS[..C::WIDTHS.len() - 1];
    if let Some(width) = layers.get((word % SHARES) as usize) {
        let along = if C::MIRRORED { word.cast_signed() >> 10 } else { (word >> 11).cast_signed() };
        return along as f64 * width;
    }
    core::hint::cold_path();
    edge::<C, G>(word, rng)
}

/// In line, since a call that took the generator's address would keep its state out of registers in
/// the common case too. WebAssembly's stays in memory anyway, and its engines would give this loop
/// registers that the common case needs.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
#[cfg_attr(target_family = "wasm", inline(never))]
fn edge<C: Curve, G: Generator + ?Sized>(word: u64, rng: &mut G) -> f64 {
    until_accepted(0.0, || try_edge::<C>(word, rng.next_u64(), rng.next_u64()))
}

/// [`standard`] for each lane, or NaN where one word is not enough. It gives the words as well.
#[inline(always)]
pub(crate) fn in_lanes<C: Curve, V: Vector, const WORDS: usize>(
    _curve: C,
    words: &mut Words<'_, V, WORDS>,
) -> (Floats<V>, V) {
    let widths = Floats(words.look_up(|word| C::SHARE_WIDTHS[(word % SHARES) as usize].to_bits()));
    let words = words.next();
    // AVX2 cannot shift signed lanes. So their low bits are cleared, and the widths make up for it.
    let along = if C::MIRRORED { words.and(V::splat_64(!(SHARES - 1))) } else { words.shr_64(11) };
    (Floats::from_i64(along) * widths, words)
}

/// One attempt at a point in the tail or overhang that `choice` picks.
#[inline(never)]
fn try_edge<C: Curve>(choice: u64, first: u64, second: u64) -> Option<f64> {
    let (u, v) = (open_unit(first), open_unit(second));
    let x = match columns::pick(C::EDGES, choice) {
        0 => C::try_tail(C::WIDTHS[0] * WIDTH_SCALE, u, v),
        overhang => try_overhang::<C>(overhang, u, v),
    }?;
    // `open_unit` ignores bit 11.
    let sign = if C::MIRRORED { first >> 11 << 63 } else { 0 };
    Some(f64::from_bits(x.to_bits() | sign))
}

#[inline]
fn try_overhang<C: Curve>(overhang: usize, u: f64, v: f64) -> Option<f64> {
    let (left, right) = (C::WIDTHS[overhang] * WIDTH_SCALE, C::WIDTHS[overhang - 1] * WIDTH_SCALE);
    let (top, bottom) = (C::HEIGHTS[overhang], C::HEIGHTS[overhang - 1]);
    let (width, height) = (right - left, top - bottom);

    // A curve strays from its chord by at most width^2 / 8 times its second derivative. These are
    // how far it may rise above and sink below the box's diagonal, as shares of the height.
    let stray = width * width * top / (8.0 * height);
    let (concavity, convexity) = C::curvature(left, right);
    let (bulge, sag) = (stray * concavity, stray * convexity);

    // A uniform point in the right triangle that covers the overhang.
    let (low, high) = (u.min(v), u.max(v));
    let (across, up) = ((1.0 + bulge) * low, (1.0 + bulge) * (1.0 - high));
    let x = left + width * across;
    (across + up < 1.0 - sag || bottom + height * up < C::density(x)).then_some(x)
}
