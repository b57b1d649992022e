//! The rejection step behind `Zipf` and `Zeta`.
//!
//! An octave is the counts from one power of two up to the next. The hat is flat across each, at the
//! weight of its first count, so a candidate is an octave and then a uniform integer in it. That
//! needs no power, and reaches every last digit of a large count, which inverting a smooth hat in
//! floats does not. At least ln 2 of the hat's area lies under the weights, whatever the exponent.

use crate::math::ln_1p;

/// Whether to keep the count that is `1 + excess` times the first of its octave. For a standard
/// exponential `wait`, the chance of that is `(1 + excess)^-exponent`.
#[inline]
pub(super) fn is_kept(exponent: f64, excess: f64, wait: f64) -> bool {
    // ln(1 + x) lies between its Padé approximants, 2x / (2 + x) and x (6 + x) / (6 + 4x).
    let slope = exponent * excess;
    slope * (6.0 + excess) <= wait * (6.0 + 4.0 * excess)
        || (2.0 * slope <= wait * (2.0 + excess) && is_kept_exactly(exponent, excess, wait))
}

#[cold]
fn is_kept_exactly(exponent: f64, excess: f64, wait: f64) -> bool {
    exponent * ln_1p(excess) <= wait
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_squeezes_agree_with_the_logarithm() {
        for excess in (1..1000).map(|step| f64::from(step) / 1000.0) {
            let threshold = 2.5 * ln_1p(excess);
            assert!(is_kept(2.5, excess, threshold * (1.0 + 1e-14)), "{excess}");
            assert!(!is_kept(2.5, excess, threshold * (1.0 - 1e-14)), "{excess}");
        }
    }
}
