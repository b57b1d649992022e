//! From a dimension's packed row to its 32 direction numbers, by Sobol's recurrence.

use super::joe_kuo::ROWS;

/// The binary digits of a coordinate, and of an index.
pub(super) const DIGITS: usize = 32;

const POLYNOMIAL_BITS: usize = 14;

/// What each bit of an index's Gray code adds to a coordinate, with the first digit in bit 0.
pub(super) fn directions(dimension: usize) -> [u32; DIGITS] {
    // The first dimension has no row: it counts in binary, backwards.
    let numerators = dimension.checked_sub(1).map_or([1; DIGITS], |row| numerators(ROWS[row]));
    core::array::from_fn(|k| numerators[k].reverse_bits() >> (DIGITS - 1 - k))
}

/// The odd numbers m(1) to m(32). Direction number k is m(k) / 2^k.
fn numerators(mut row: u128) -> [u32; DIGITS] {
    let mut take = |bits: usize| {
        let field = row as u32 % (1 << bits);
        row >>= bits;
        field
    };
    let polynomial = take(POLYNOMIAL_BITS);
    let degree = polynomial.ilog2() as usize;
    let mut m = [0; DIGITS];
    for k in 0..DIGITS {
        m[k] = if k < degree {
            take(k + 1)
        } else {
            let terms = (1..=degree).filter(|back| polynomial >> (degree - back) & 1 == 1);
            terms.fold(m[k - degree], |sum, back| sum ^ m[k - back] << back)
        };
    }
    m
}
