//! Floats that are a formula of one uniform or exponential draw.

use std::f64::consts::PI;

use samedice_dist::*;
use statrs::distribution as oracle;

use crate::judge::Law;
use crate::laws;

#[test]
fn cauchy() {
    let law = |location, scale| laws::continuous(oracle::Cauchy::new(location, scale).unwrap());
    law(3.0, 2.0).accepts(Cauchy::new(3.0, 2.0));
    law(-1e100, 1e100).accepts(Cauchy::new(-1e100, 1e100));
    law(3.0, 2.0).rejects(Cauchy::new(3.0, 2.08));
}

/// The platform's tangent is accurate for an angle near 0, so a tail takes the cotangent.
#[test]
fn cauchy_keeps_every_digit_of_its_tails() {
    let standard = Cauchy::new(0.0, 1.0).unwrap();
    let mut rng = Seed::new(1).rng();
    for shift in (1..64).cycle().take(20_000) {
        let word = rng.next_u64() >> shift;
        let u = (word >> 11 | 1) as f64 / (1u64 << 53) as f64;
        let expected = if u < 0.25 { -1.0 / (PI * u).tan() } else { (PI * (u - 0.5)).tan() };
        let [low, high] =
            [word, !word].map(|word| __private::Script::repeating(&[word]).draw(&standard));
        assert!((low / expected - 1.0).abs() < 1e-15 && high == -low, "{low} for {u}");
    }
}

#[test]
fn laplace() {
    let law = laws::continuous(oracle::Laplace::new(3.0, 2.0).unwrap());
    law.accepts(Laplace::new(3.0, 2.0));
    law.rejects(Laplace::new(3.0, 2.06));
}

#[test]
fn logistic() {
    let law = Law { support: [-100.0, 100.0], cdf: |x: f64| 1.0 / (1.0 + ((3.0 - x) / 2.0).exp()) };
    law.accepts(Logistic::new(3.0, 2.0));
    law.rejects(Logistic::new(3.0, 2.05));
}

#[test]
fn gumbel() {
    let law = laws::continuous(oracle::Gumbel::new(3.0, 2.0).unwrap());
    law.accepts(Gumbel::new(3.0, 2.0));
    law.rejects(Gumbel::new(3.0, 2.05));
}

#[test]
fn pareto() {
    let law = |scale, shape| laws::continuous(oracle::Pareto::new(scale, shape).unwrap());
    for [scale, shape] in [[2.0, 3.0], [1e100, 0.1], [1e-100, 1e6]] {
        law(scale, shape).accepts(Pareto::new(scale, shape));
    }
    law(2.0, 3.0).rejects(Pareto::new(2.0, 3.09));
}

#[test]
fn frechet() {
    let law = |location: f64, scale: f64, shape: f64| Law {
        support: [location, 1e300],
        cdf: move |x: f64| (-((x - location).abs() / scale).powf(-shape)).exp(),
    };
    for [location, scale, shape] in [[3.0, 2.0, 4.0], [0.0, 1e100, 0.1]] {
        law(location, scale, shape).accepts(Frechet::new(location, scale, shape));
    }
    law(3.0, 2.0, 4.0).rejects(Frechet::new(3.0, 2.0, 4.09));
}

#[test]
fn rayleigh() {
    let law = laws::continuous(oracle::Weibull::new(2.0, 3.0 * 2f64.sqrt()).unwrap());
    law.accepts(Rayleigh::new(3.0));
    law.rejects(Rayleigh::new(3.06));
}

#[test]
fn log_uniform() {
    let law = |min: f64, max: f64| Law {
        support: [min, max],
        cdf: move |x: f64| (x / min).log(max / min),
    };
    for [min, max] in [[2.0, 500.0], [1e-100, 1e100], [1e90, 1.000_000_01e90]] {
        law(min, max).accepts(LogUniform::new(min, max));
    }
    law(2.0, 500.0).rejects(LogUniform::new(2.0, 498.0));
}

#[test]
fn a_log_normal_has_the_mean_and_the_variation_that_it_was_made_from() {
    use statrs::statistics::Distribution as _;

    for [mean, cv] in [[40.0, 0.5], [1e-100, 1e30], [1e100, 1e-3]] {
        let ours = LogNormal::from_mean_cv(mean, cv).unwrap();
        let theirs = oracle::LogNormal::new(ours.mu(), ours.sigma()).unwrap();
        assert!((theirs.mean().unwrap() / mean - 1.0).abs() < 1e-12, "{ours:?}");
        assert!((theirs.std_dev().unwrap() / (mean * cv) - 1.0).abs() < 1e-9, "{ours:?}");
    }
    assert_eq!(LogNormal::from_mean_cv(1.0, 0.0), LogNormal::new(0.0, 0.0));
    assert_eq!(LogNormal::from_mean_cv(1.0, 1e-200).unwrap().sigma(), 1e-200);
    assert_eq!(LogNormal::from_mean_cv(0.0, 1.0).unwrap_err().parameter(), "mean");
    assert_eq!(LogNormal::from_mean_cv(1.0, -1.0).unwrap_err().parameter(), "cv");
}
