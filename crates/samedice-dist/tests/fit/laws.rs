//! The true laws: those of statrs, and their limits where statrs cannot follow.

use std::ops::RangeInclusive;

use statrs::distribution::{self as oracle, ContinuousCDF, DiscreteCDF};

use crate::judge::Law;

pub(crate) fn continuous(law: impl ContinuousCDF<f64, f64>) -> Law<impl Fn(f64) -> f64> {
    let support = [law.min().max(-1e300), law.max().min(1e300)];
    Law { support, cdf: move |x| law.cdf(x) }
}

pub(crate) fn discrete(law: impl DiscreteCDF<u64, f64>, most: f64) -> Law<impl Fn(f64) -> f64> {
    Law { support: [0.0, most], cdf: move |x| law.cdf(x as u64) }
}

pub(crate) fn normal(mean: f64, std_dev: f64) -> Law<impl Fn(f64) -> f64> {
    continuous(oracle::Normal::new(mean, std_dev).unwrap())
}

pub(crate) fn uniform(start: f64, end: f64) -> Law<impl Fn(f64) -> f64> {
    continuous(oracle::Uniform::new(start, end).unwrap())
}

/// For a variance of 1e9 or more, where the series of statrs stall. The skew is then below 1e-4,
/// which moves the CDF a hundred times less than a million samples can see.
pub(crate) fn normal_limit(mean: f64, variance: f64) -> Law<impl Fn(f64) -> f64> {
    assert!(variance >= 1e9);
    normal(mean, variance.sqrt())
}

pub(crate) fn gamma(shape: f64, scale: f64) -> Law<impl Fn(f64) -> f64> {
    let standard = oracle::Gamma::new(shape, 1.0).unwrap();
    let ln_factorial = statrs::function::gamma::ln_gamma(shape + 1.0);
    // statrs takes a tiny argument for zero. There the first term of the series is exact.
    let cdf = move |x: f64| match x.max(f64::from_bits(1)).ln() - scale.ln() {
        ln_x @ ..-30.0 => (shape * ln_x - ln_factorial).exp(),
        _ => standard.cdf(x / scale),
    };
    Law { support: [0.0, scale * (2.0 * shape + 100.0)], cdf }
}

/// Beyond this the floats are too coarse to hold an edge, so [`beta`] takes every value for 1.
pub(crate) const NEARLY_ONE: f64 = 1.0 - 1e-9;

pub(crate) fn beta(alpha: f64, beta: f64) -> Law<impl Fn(f64) -> f64> {
    let law = oracle::Beta::new(alpha, beta).unwrap();
    let ln_factor = alpha.ln() + statrs::function::beta::ln_beta(alpha, beta);
    // As for `gamma`.
    let cdf = move |x: f64| match x.max(f64::from_bits(1)).ln() {
        ln_x @ ..-45.0 => (alpha * ln_x - ln_factor).exp(),
        _ if x == 1.0 => 1.0,
        _ => law.cdf(x.min(NEARLY_ONE)),
    };
    Law { support: [0.0, 1.0], cdf }
}

/// The distribution whose density is proportional to `density`, by Simpson's rule on an even grid.
pub(crate) fn from_density(
    [start, end]: [f64; 2],
    density: impl Fn(f64) -> f64,
) -> Law<impl Fn(f64) -> f64> {
    const CELLS: usize = 4000;
    let step = (end - start) / CELLS as f64;
    let left_of = move |cell: usize| start + step * cell as f64;
    let area =
        move |a: f64, b: f64| (b - a) * (density(a) + 4.0 * density(a.midpoint(b)) + density(b));
    let sums = running_sums((0..CELLS).map(|cell| area(left_of(cell), left_of(cell + 1))));
    let cdf = move |x: f64| {
        let cell = (((x - start) / step) as usize).min(CELLS);
        (sums[cell] + area(left_of(cell), x)) / sums[CELLS]
    };
    Law { support: [start, end], cdf }
}

/// The distribution over `counts` whose chances are proportional to `weight`.
pub(crate) fn from_weights(
    counts: RangeInclusive<u64>,
    weight: impl Fn(u64) -> f64,
) -> Law<impl Fn(f64) -> f64> {
    let support = [*counts.start() as f64, *counts.end() as f64];
    let sums = running_sums(counts.map(weight));
    Law { support, cdf: move |x: f64| sums[(x - support[0]) as usize + 1] / sums[sums.len() - 1] }
}

/// From 0 to the total.
fn running_sums(terms: impl Iterator<Item = f64>) -> Vec<f64> {
    let add = |sum: &mut f64, term| {
        *sum += term;
        Some(*sum)
    };
    [0.0].into_iter().chain(terms).scan(0.0, add).collect()
}
