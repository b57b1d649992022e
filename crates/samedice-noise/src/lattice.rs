//! The integer lattice under both kinds of noise: where a coordinate falls, and each node's hash.
//!
//! The lattice is square, because only then is a coordinate split into a cell and a remainder with
//! no rounding at all, however far out it is.

use samedice_core::generators::SplitMix64;

use crate::Seed;

/// 2^51. A coordinate this many cells out has no fraction to speak of.
pub(crate) const REACH: f64 = (1u64 << 51) as f64;

/// The fractional parts of the square roots of 2, 3, 5 and 7, made odd.
const AXIS_MULTIPLIERS: [u64; 4] =
    [0x6a09_e667_f3bc_c909, 0xbb67_ae85_84ca_a73b, 0x3c6e_f372_fe94_f82b, 0xa54f_f53a_5f1d_36f1];

/// The fractional part of the golden ratio.
pub(crate) const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

/// A seed's first word.
#[inline]
pub(crate) const fn key_of(seed: Seed) -> u64 {
    u128::from_le_bytes(seed.to_bytes()) as u64
}

/// Word `n`, from 0, of the SplitMix64 generator whose state is `key`.
#[inline]
pub(crate) fn word(key: u64, n: u64) -> u64 {
    SplitMix64::mix(key.wrapping_add(GOLDEN.wrapping_mul(n + 1)))
}

/// One axis's share of a node's hash. The shares are joined by exclusive or: their sum would be
/// linear, and so repeat after some far step.
#[inline(always)]
pub(crate) fn hash_share(key: u64, axis: usize, index: i64) -> u64 {
    // Equal keys would cancel at the origin.
    let key = key.rotate_left(13 * axis as u32);
    let spread = index.cast_unsigned().wrapping_mul(AXIS_MULTIPLIERS[axis]).wrapping_add(key);
    spread ^ spread >> 32
}

/// One axis of a lattice.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Axis {
    /// Cells for each unit of length.
    pub(crate) frequency: f64,
    /// How many cells there are before they repeat.
    cells: Option<i64>,
}

impl Axis {
    #[inline(always)]
    pub(crate) fn new(frequency: f64, period: f64) -> Self {
        if period == 0.0 {
            return Self { frequency, cells: None };
        }
        let (cells, count) = nearest_integer((period * frequency).clamp(1.0, REACH / 2.0));
        Self { frequency: count / period, cells: Some(cells) }
    }

    /// Whether [`locate`](Self::locate) can place `x`. It cannot if that is not finite.
    #[inline(always)]
    pub(crate) fn reaches(self, x: f64, shift: f64) -> bool {
        (x * self.frequency + shift).abs() < REACH
    }

    /// The cell of `x * frequency + shift`, and the way from that cell's middle, from -0.5 to 0.5.
    #[inline(always)]
    pub(crate) fn locate(self, x: f64, shift: f64) -> (i64, f64) {
        let scaled = x * self.frequency + shift;
        let (cell, middle) = nearest_integer(scaled);
        (cell, scaled - middle)
    }

    /// The same cell, within the first period.
    #[inline(always)]
    pub(crate) fn wrap(self, cell: i64) -> i64 {
        self.cells.map_or(cell, |cells| cell.rem_euclid(cells))
    }
}

/// As an integer and as a float. Ties go to even.
#[inline(always)]
fn nearest_integer(x: f64) -> (i64, f64) {
    // Within `REACH` of this, floats are whole numbers, and their bits count up by one.
    const WHOLE: f64 = 3.0 * REACH;
    // The x87 rounds the sum only as it stores it.
    const X87: bool = cfg!(all(target_arch = "x86", not(target_feature = "sse2")));
    let sum = x + WHOLE;
    let integer = sum.to_bits().wrapping_sub(WHOLE.to_bits()).cast_signed();
    (integer, if X87 { integer as f64 } else { sum - WHOLE })
}
