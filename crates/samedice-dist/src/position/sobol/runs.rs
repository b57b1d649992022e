//! Runs of Sobol points, with a dimension in each 32-bit lane.

use samedice_core::__private::simd::{Floats, Kernel, MAX_LANES_32, Vector};

use super::{CELL, DIGITS, KEYS, Sobol, gray_code_bits};

/// The output is written a strip of dimensions at a time, in tiles that stay in the cache.
const TILE_POINTS: usize = 64;

/// A float of this size has a last place of [`CELL`], so digits can be written straight into it.
const CARRIER: f64 = (1 << 20) as f64;

pub(super) struct Run<'a> {
    pub(super) sobol: &'a Sobol,
    pub(super) first: u32,
    pub(super) points: usize,
    pub(super) out: &'a mut [f64],
}

impl Kernel for Run<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { sobol, first, points, out } = self;
        for start in (0..points).step_by(TILE_POINTS) {
            let end = points.min(start + TILE_POINTS) * sobol.dimensions;
            // The last strip goes first: its spare lanes spill into the next points, which are
            // then written over.
            for strip in (0..sobol.dimensions.div_ceil(V::LANES_32)).rev() {
                let dimension = strip * V::LANES_32;
                let mut strip = Strip::<V>::new(sobol, first + start as u32, dimension);
                let mut place = start * sobol.dimensions + dimension;
                while place < end
                    && let Some(lanes) = out.get_mut(place..place + V::LANES_32)
                {
                    strip.write_next(lanes);
                    place += sobol.dimensions;
                }
                while place < end {
                    let (mut lanes, rest) = ([0.0; MAX_LANES_32], &mut out[place..]);
                    strip.write_next(&mut lanes);
                    rest.copy_from_slice(&lanes[..rest.len()]);
                    place += sobol.dimensions;
                }
            }
        }
    }
}

/// A vector's worth of neighbouring dimensions, as they go from point to point.
struct Strip<'a, V> {
    /// The table, from the strip's first column.
    table: &'a [u32],
    row_length: usize,
    keys: [V; KEYS],
    offset: f64,
    index: u32,
    digits: V,
}

impl<'a, V: Vector> Strip<'a, V> {
    #[inline(always)]
    fn new(sobol: &'a Sobol, index: u32, first_dimension: usize) -> Self {
        let (table, row_length) = (&sobol.table[first_dimension..], sobol.dimensions);
        let (keys, digits) = ([V::splat_32(0); KEYS], V::splat_32(0));
        let mut strip = Self { table, row_length, keys, offset: sobol.offset, index, digits };
        for key in 0..KEYS {
            strip.keys[key] = strip.row(DIGITS + key);
        }
        for bit in gray_code_bits(index) {
            strip.digits = strip.digits.xor(strip.row(bit));
        }
        strip
    }

    #[inline(always)]
    fn row(&self, row: usize) -> V {
        V::load(&self.table[row * self.row_length..])
    }

    #[inline(always)]
    fn write_next(&mut self, out: &mut [f64]) {
        store(scramble(self.digits, self.keys).reverse_bits_32(), self.offset, out);
        // After the very last point this reads a row of keys, which nothing then uses.
        self.digits = self.digits.xor(self.row(self.index.trailing_ones() as usize));
        self.index = self.index.wrapping_add(1);
    }
}

/// [`super::scramble`], in lanes.
#[inline(always)]
fn scramble<V: Vector>(digits: V, [mask, factor, term, later @ ..]: [V; KEYS]) -> V {
    let mut digits = digits.xor(mask).mul_32(factor).add_32(term);
    for &[factor, term] in later.as_chunks().0 {
        digits = digits.xor(digits.mul_32(factor)).add_32(term);
    }
    digits
}

/// Writes `value * CELL + offset` for each lane. No step rounds.
#[inline(always)]
fn store<V: Vector>(values: V, offset: f64, out: &mut [f64]) {
    const { assert!(CARRIER * f64::EPSILON == CELL) };
    for (half, values) in values.widen_32().into_iter().enumerate() {
        let carried = Floats(values.or(Floats::splat(CARRIER).0));
        (carried - (CARRIER - offset)).store(&mut out[half * V::LANES_64..]);
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use samedice_core::__private::simd::Backend;

    use super::*;
    use crate::Seed;

    #[test]
    fn every_back_end_gives_each_coordinate() {
        for dimensions in [1, 2, 3, 8, 9, 16, 37] {
            for sobol in [Sobol::new(Seed::new(1), dimensions), Sobol::unscrambled(dimensions)] {
                let sobol = &sobol.unwrap();
                for (first, points) in [(0, 0), (5, 1), (0, 70), (1000, 64), (u32::MAX - 40, 41)] {
                    for backend in Backend::all() {
                        let mut out = vec![f64::NAN; points * dimensions];
                        backend.run(Run { sobol, first, points, out: &mut out });
                        for (place, value) in out.into_iter().enumerate() {
                            let index = first + (place / dimensions) as u32;
                            let expected = sobol.coordinate(index, place % dimensions);
                            assert_eq!(value.to_bits(), expected.to_bits(), "{backend}: {sobol:?}");
                        }
                    }
                }
            }
        }
    }
}
