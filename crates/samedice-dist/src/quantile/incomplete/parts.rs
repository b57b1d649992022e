//! What the two functions share. The gamma function is the beta's limit as one shape grows.

use crate::math::{Wide, exp_m1, polynomial, power_of_two};
use crate::quantile::curve::Tails;

/// The power series serves up to here, in units of the gamma distribution's scale.
pub(super) const SERIES_END: f64 = 1.5;

/// This only bounds the time: each sum converges sooner.
const MAX_TERMS: u32 = 300;

/// A term this much smaller than its sum is the last.
const NEGLIGIBLE: f64 = power_of_two(-54);

/// excess - shape ln(1 + excess / shape): how far the log of the density has fallen from its peak.
/// `ln_ratio` gives that logarithm, and is called only where it does not cancel badly.
pub(super) fn deviance(shape: f64, excess: Wide, ln_ratio: impl FnOnce() -> Wide) -> Wide {
    const SERIES: [f64; 4] = [2.0 / 3.0, 2.0 / 5.0, 2.0 / 7.0, 2.0 / 9.0];
    if excess.head.abs() * 64.0 > shape {
        return (excess - ln_ratio() * shape).normalised();
    }
    // The logarithm is 2 atanh(ratio), whose first term cancels on paper.
    let ratio = excess / (excess + 2.0 * shape);
    let v = ratio.value();
    (excess * ratio - shape * v * (v * v) * polynomial(v * v, SERIES)).normalised()
}

/// `first + a1 / (b1 + a2 / (b2 + ..))`, by Steed's method, where `term(n)` is `(an, bn)`.
pub(super) fn continued_fraction(first: f64, term: impl Fn(f64) -> (f64, f64)) -> f64 {
    let (numerator, denominator) = term(1.0);
    let mut inverse = 1.0 / denominator;
    let mut change = numerator * inverse;
    let mut sum = first + change;
    for n in 2..MAX_TERMS {
        if change.abs() <= NEGLIGIBLE * sum {
            break;
        }
        let (numerator, denominator) = term(n.into());
        let carried = numerator * inverse;
        inverse = 1.0 / (denominator + carried);
        change *= -carried * inverse;
        sum += change;
    }
    sum
}

/// The tails for a shape a below 1, where the lower one is
/// `(1 - mean) e^exponent (1 + a Σ t(n) / (a + n))`, with t(0) = 1 and t(n) = t(n - 1) (x - bx / n).
pub(super) fn power_series(a: f64, mean: Tails, exponent: Wide, x: f64, bx: f64) -> Tails {
    let (mut term, mut sum) = (1.0, 0.0);
    for n in (1..MAX_TERMS).map(f64::from) {
        term *= x - bx / n;
        sum += term / (a + n);
        if term.abs() <= NEGLIGIBLE {
            break;
        }
    }
    let power = exponent.exp();
    let lower = mean.upper * power * (1.0 + a * sum);
    if lower <= 0.5 {
        Tails::from_lower(lower)
    } else {
        Tails::from_upper(mean.lower - mean.upper * (exp_m1(exponent.head) + power * (a * sum)))
    }
}
