//! The terms of Poisson and binomial probabilities, in a form where nothing large cancels: Loader,
//! "Fast and accurate computation of binomial probabilities" (2000).
//!
//! The usual k ln(mean) - mean - ln(k!) subtracts numbers near 3e15 at a mean of 1e14, and is then
//! wrong in its first digit.

use crate::math::{ln, polynomial};

/// [`stirling_error`] of 1 to 15, where its series has not yet converged.
const SMALL_STIRLING_ERRORS: [f64; 15] = [
    0.08106146679532726,
    0.0413406959554093,
    0.02767792568499834,
    0.020790672103765093,
    0.016644691189821193,
    0.013876128823070748,
    0.01189670994589177,
    0.010411265261972096,
    0.009255462182712733,
    0.00833056343336287,
    0.007573675487951841,
    0.00694284010720953,
    0.006408994188004207,
    0.0059513701127588475,
    0.005554733551962801,
];

/// ln(k!) - ln(sqrt(2 pi k) (k / e)^k), to within 2e-16, for a k of 1 or more.
#[inline]
pub(super) fn stirling_error(k: i64) -> f64 {
    const SERIES: [f64; 5] = [1.0 / 12.0, -1.0 / 360.0, 1.0 / 1260.0, -1.0 / 1680.0, 1.0 / 1188.0];
    if k <= SMALL_STIRLING_ERRORS.len() as i64 {
        return SMALL_STIRLING_ERRORS[k as usize - 1];
    }
    let inverse = 1.0 / k as f64;
    inverse * polynomial(inverse * inverse, SERIES)
}

/// k ln(k / mean) - (k - mean), to within a relative 2e-14, for a k and a mean above zero.
///
/// `excess` is k - mean. The caller may know it more exactly than a rounded mean would give it.
#[inline]
pub(super) fn deviance(k: f64, mean: f64, excess: f64) -> f64 {
    const SERIES: [f64; 7] =
        [2.0 / 3.0, 2.0 / 5.0, 2.0 / 7.0, 2.0 / 9.0, 2.0 / 11.0, 2.0 / 13.0, 2.0 / 15.0];
    if excess.abs() >= 0.1 * (k + mean) {
        return k * ln(k / mean) - excess;
    }
    // ln(k / mean) is 2 atanh(v), whose first term cancels most of the excess on paper.
    let v = excess / (k + mean);
    excess * v + k * v * (v * v) * polynomial(v * v, SERIES)
}

#[cfg(test)]
mod tests {
    use super::*;

    // The expected values are mpmath's, at 50 digits.

    #[test]
    fn stirling_errors_are_within_their_bound() {
        // Each error exceeds the next by the sum of (2k + 1)^-2j / (2j + 1), over j from 1.
        let mut expected = 4.166666631944447e-5;
        for k in (1..2000).rev() {
            let ratio = 1.0 / ((2 * k + 1) * (2 * k + 1)) as f64;
            expected += (1..30).rfold(0.0, |sum, j| (sum + 1.0 / f64::from(2 * j + 1)) * ratio);
            assert!((stirling_error(k) - expected).abs() < 2e-16, "{k}");
        }
    }

    #[test]
    fn deviances_are_within_their_bound() {
        for (k, mean, expected) in [
            (1.0, 0.5, 0.19314718055994531),
            (1.0, 80.0, 74.61797336532612),
            (100.0, 100.25, 0.000311980141280102),
            (122.0, 100.0, 2.259804766910153),
            (123.0, 100.0, 2.4627428342721136),
            (82.0, 100.0, 1.7270230246452631),
            (81.0, 100.0, 1.9315964634321392),
            (1000000.0, 999000.5, 0.49983320828333333),
            (1e15, 999999900000000.5, 5.000000283333353),
            (1e15, 999999999999999.5, 1.2500000000000003e-16),
        ] {
            assert!(
                (deviance(k, mean, k - mean) / expected - 1.0).abs() < 2e-14,
                "{k} from {mean}"
            );
        }
        assert_eq!(deviance(7.0, 7.0, 0.0), 0.0);
    }
}
