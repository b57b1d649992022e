//! Marsaglia and Tsang's ziggurat (2000), with the layers and the use of bits that NumPy has.

use samedice_core::generators::Pcg64;
use samedice_dist::math::{exp, ln_1p};

use super::ziggurat_tables::{EXPONENTIAL, Layers, NORMAL};
use crate::number::unit_from_53_bits;

/// Where the bottom layer ends and the tail begins.
const NORMAL_TAIL: f64 = 3.654_152_885_361_009;
const EXPONENTIAL_TAIL: f64 = 7.697_117_470_131_05;

#[inline]
pub(super) fn unit(generator: &mut Pcg64) -> f64 {
    unit_from_53_bits(generator.next_u64() >> 11)
}

#[inline]
pub(super) fn normal(generator: &mut Pcg64) -> f64 {
    loop {
        let word = generator.next_u64();
        let signed = |bit: u32, x: f64| if word >> bit & 1 == 1 { -x } else { x };
        let (layer, across) = (usize::from(word as u8), (word >> 9) % (1 << 52));
        let x = across as f64 * NORMAL.widths[layer];
        if across < NORMAL.inner[layer] {
            return signed(8, x);
        } else if layer == 0 {
            return signed(17, normal_tail(generator));
        } else if height_in(&NORMAL, layer, generator) < exp(-0.5 * x * x) {
            return signed(8, x);
        }
    }
}

#[inline]
pub(super) fn exponential(generator: &mut Pcg64) -> f64 {
    loop {
        let word = generator.next_u64() >> 3;
        let (layer, across) = (usize::from(word as u8), word >> 8);
        let x = across as f64 * EXPONENTIAL.widths[layer];
        if across < EXPONENTIAL.inner[layer] {
            return x;
        } else if layer == 0 {
            return EXPONENTIAL_TAIL + exponential_by_logarithm(generator);
        } else if height_in(&EXPONENTIAL, layer, generator) < exp(-x) {
            return x;
        }
    }
}

fn height_in(layers: &Layers, layer: usize, generator: &mut Pcg64) -> f64 {
    let (top, bottom) = (layers.heights[layer - 1], layers.heights[layer]);
    (top - bottom) * unit(generator) + bottom
}

fn normal_tail(generator: &mut Pcg64) -> f64 {
    const RECIPROCAL: f64 = 0.273_661_237_329_758_3;
    loop {
        let x = RECIPROCAL * exponential_by_logarithm(generator);
        if 2.0 * exponential_by_logarithm(generator) > x * x {
            return NORMAL_TAIL + x;
        }
    }
}

fn exponential_by_logarithm(generator: &mut Pcg64) -> f64 {
    -ln_1p(-unit(generator))
}
