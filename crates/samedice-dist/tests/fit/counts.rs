//! Counts other than the Poisson and binomial ones.

use samedice_dist::*;
use statrs::distribution::{self as oracle, Discrete};

use crate::discrete::binomial_law;
use crate::judge::{Law, SAMPLES};
use crate::laws;

/// The method changes at a mean of 40 and a p of 0.02.
#[test]
fn negative_binomial() {
    let law = |successes: f64, p: f64| {
        let theirs = oracle::NegativeBinomial::new(successes, p).unwrap();
        laws::from_weights(0..=((2.0 * successes + 40.0) / p) as u64, move |k| theirs.pmf(k))
    };
    for [successes, p] in [[5.0, 0.4], [39.9, 0.5], [40.0, 0.5], [0.3, 0.02], [0.3, 0.0199]] {
        law(successes, p).accepts(NegativeBinomial::new(successes, p));
    }
    laws::gamma(3.0, 1e12).accepts(NegativeBinomial::new(3.0, 1e-12));
    laws::normal_limit(1e14, 2e14).accepts(NegativeBinomial::new(1e14, 0.5));
    let nearly_sure = 1.0 - 0.5f64.powi(45);
    crate::discrete::poisson_law(16.0).accepts(NegativeBinomial::new(2f64.powi(49), nearly_sure));
    law(5.0, 0.4).rejects(NegativeBinomial::new(5.1, 0.4));
    law(40.0, 0.5).rejects(NegativeBinomial::new(40.4, 0.5));
}

fn hypergeometric_law([population, marked, drawn]: [u64; 3]) -> Law<impl Fn(f64) -> f64> {
    let theirs = oracle::Hypergeometric::new(population, marked, drawn).unwrap();
    let counts = (marked + drawn).saturating_sub(population)..=marked.min(drawn);
    laws::from_weights(counts, move |k| theirs.ln_pmf(k).exp())
}

/// The method changes where the mean is 28 from the nearer end of the possible counts.
#[test]
fn hypergeometric() {
    let from_each_end = [[52, 13, 5], [100, 50, 49], [57, 44, 18], [100, 30, 60], [100, 90, 20]];
    let at_the_change =
        [[111, 55, 55], [1000, 55, 500], [1000, 56, 500], [10_000, 279, 9000], [10_000, 280, 9000]];
    for sizes in from_each_end.into_iter().chain(at_the_change).chain([[20_000, 15_000, 12_000]]) {
        hypergeometric_law(sizes).accepts(Hypergeometric::new(sizes[0], sizes[1], sizes[2]));
    }
    hypergeometric_law([1000, 55, 500]).rejects(Hypergeometric::new(1004, 55, 500));
    hypergeometric_law([1000, 56, 500]).rejects(Hypergeometric::new(1004, 56, 500));
}

/// The hat is loosest here, so a flaw in it would show first.
#[test]
fn the_narrowest_wide_hypergeometric_at_length() {
    let ours = Hypergeometric::new(112, 56, 56).unwrap();
    hypergeometric_law([112, 56, 56])
        .assert_fits_at("112", 3 * SAMPLES, |rng| rng.draw(&ours) as f64);
}

#[test]
fn hypergeometric_of_the_largest_population() {
    let all = 1_000_000_000_000_000;
    binomial_law(10, 0.5).accepts(Hypergeometric::new(all, all / 2, 10));
    binomial_law(1000, 0.75).accepts(Hypergeometric::new(all, 1000, all / 4 * 3));
    laws::normal_limit(2.5e14, 6.25e13).accepts(Hypergeometric::new(all, all / 2, all / 2));
    // Nearly all are marked and drawn, so a float would be too coarse for the mean.
    let (few, least) = (200_000_000, all - 400_000_000);
    let ours = Hypergeometric::new(all, all - few, all - few).unwrap();
    crate::discrete::poisson_law(40.0)
        .assert_fits("nearly all", |rng| (rng.draw(&ours) - least) as f64);
}

#[test]
fn a_hypergeometric_with_one_possible_count_gives_it() {
    for [population, marked, drawn, count] in
        [[0, 0, 0, 0], [9, 0, 4, 0], [9, 4, 0, 0], [9, 9, 4, 4], [9, 4, 9, 4], [9, 9, 9, 9]]
    {
        let ours = Hypergeometric::new(population, marked, drawn).unwrap();
        assert!(Seed::new(1).rng().draw_iter(&ours).take(100).all(|k| k == count), "{ours:?}");
    }
}

/// The sum of j^-exponent up to k: term by term at first, and then as an integral.
fn power_sums(exponent: f64) -> impl Fn(f64) -> f64 {
    const TERMS: f64 = 2000.0;
    let term = move |k: f64| k.powf(-exponent);
    let head = laws::from_weights(1..=TERMS as u64, move |k| term(k as f64)).cdf;
    move |k| {
        let (ln_reach, power) =
            (((k.floor().max(TERMS) + 0.5) / (TERMS + 0.5)).ln(), 1.0 - exponent);
        let stretch = if power == 0.0 { ln_reach } else { (power * ln_reach).exp_m1() / power };
        head(k.min(TERMS)) / head(1.0) + (TERMS + 0.5).powf(power) * stretch
    }
}

#[test]
fn zipf() {
    let law = |n: u64, exponent: f64| {
        let sum = power_sums(exponent);
        Law { support: [1.0, n as f64], cdf: move |k| sum(k) / sum(n as f64) }
    };
    let most = 1_000_000_000_000_000;
    for (n, exponent) in
        [(2, 1.0), (63, 1.0), (64, 0.0), (100, 5.0), (1_000_000, 0.99), (most, 0.3)]
    {
        law(n, exponent).accepts(Zipf::new(n, exponent));
    }
    law(63, 1.0).rejects(Zipf::new(63, 1.02));
    law(64, 0.0).rejects(Zipf::new(63, 0.0));
}

/// A count that saturates is judged like any other, so the rest must keep their true chances.
#[test]
fn zeta() {
    let law = |exponent: f64| {
        let (sum, most) = (power_sums(exponent), u64::MAX as f64);
        Law {
            support: [1.0, most],
            cdf: move |k| if k < most { sum(k) / sum(f64::INFINITY) } else { 1.0 },
        }
    };
    for exponent in [1.001, 1.1, 2.0, 10.0] {
        law(exponent).accepts(Zeta::new(exponent));
    }
    law(2.0).rejects(Zeta::new(2.04));
    let ours = Zeta::new(1.1).unwrap();
    let drawn_again = |rng: &mut DefaultRng| rng.draw_iter(&ours).find(|&k| k < u64::MAX).unwrap();
    law(1.1).assert_caught("drawn again", |rng| drawn_again(rng) as f64);
}

#[test]
fn zeta_at_its_extremes() {
    for (exponent, count) in [(1.0 + 1e-13, u64::MAX), (10_000.0, 1)] {
        let ours = Zeta::new(exponent).unwrap();
        assert!(Seed::new(1).rng().draw_iter(&ours).take(10_000).all(|k| k == count));
    }
}

#[test]
fn log_series() {
    let law = |p: f64| {
        laws::from_weights(1..=(30.0 / (1.0 - p)) as u64, move |k| p.powf(k as f64) / k as f64)
    };
    for p in [0.001, 0.6, 0.999] {
        law(p).accepts(LogSeries::new(p));
    }
    law(0.6).rejects(LogSeries::new(0.62));
    assert_eq!(Seed::new(1).rng().draw(&LogSeries::new(0.0).unwrap()), 1);
}

/// A sampler that took large counts from a float would skip some.
#[test]
fn large_counts_reach_every_last_digit() {
    fn assert_even(
        ours: Result<impl Distribution<Output = u64> + std::fmt::Debug, ParameterError>,
    ) {
        let (ours, is_large) = (ours.unwrap(), |k: &u64| (1 << 30..u64::MAX).contains(k));
        laws::from_weights(0..=63, |_| 1.0).assert_fits_at(
            &format!("{ours:?}"),
            SAMPLES / 10,
            |rng| (rng.draw_iter(&ours).find(is_large).unwrap() % 64) as f64,
        );
    }
    let all = 1_000_000_000_000_000;
    assert_even(Zipf::new(all, 0.1));
    assert_even(Zeta::new(1.03));
    assert_even(LogSeries::new(1.0 - 1e-12));
    assert_even(NegativeBinomial::new(100.0, 1e-12));
    assert_even(Hypergeometric::new(all, all / 2, all / 2));
}
