//! Relatives of the normal distribution, and the PERT one. statrs has few of these, so most are
//! judged by integrating the density that defines them.

use std::f64::consts::{PI, SQRT_2, TAU};

use samedice_dist::*;
use statrs::distribution as oracle;
use statrs::function::erf::erfc;

use crate::judge::{Law, QUICK_SAMPLES};
use crate::laws;

const INFINITY: f64 = f64::INFINITY;

/// It is integrated over the logarithm of the value, as a tail may span many powers of ten.
fn inverse_gaussian_law(mean: f64, shape: f64) -> Law<impl Fn(f64) -> f64> {
    let reach = (1.0 + 60.0 * mean / shape).acosh();
    let density = move |y: f64| (-y / 2.0 - 2.0 * shape / mean * (y / 2.0).sinh().powi(2)).exp();
    let cdf = laws::from_density([-reach, reach], density).cdf;
    let support = [mean * (-reach).exp(), mean * reach.exp()];
    Law { support, cdf: move |x: f64| cdf((x / mean).ln()) }
}

#[test]
fn inverse_gaussian() {
    for [mean, shape] in [[1.0, 3.0], [1e8, 2.25], [1e-6, 1.0], [1e100, 1e-100]] {
        inverse_gaussian_law(mean, shape).accepts(InverseGaussian::new(mean, shape));
    }
    inverse_gaussian_law(1.0, 3.0).rejects(InverseGaussian::new(1.0, 3.12));
}

#[test]
fn normal_inverse_gaussian() {
    // The Bessel function K1 is the integral of e^(-x cosh t) cosh t, for t from 0 on.
    let cosines: Vec<f64> = (0..40).map(|step| (0.15 * (f64::from(step) + 0.5)).cosh()).collect();
    let bessel = |x: f64| cosines.iter().map(|cosh| (-x * cosh).exp() * cosh).sum::<f64>();
    let law = |alpha: f64, beta: f64| {
        laws::from_density([-25.0 / (alpha + beta), 25.0 / (alpha - beta)], move |x| {
            (beta * x).exp() * bessel(alpha * x.hypot(1.0)) / x.hypot(1.0)
        })
    };
    for [alpha, beta] in [[2.0, 1.0], [1.0, -0.9]] {
        law(alpha, beta).accepts(NormalInverseGaussian::new(alpha, beta));
    }
    let cauchy = laws::continuous(oracle::Cauchy::new(0.0, 1.0).unwrap());
    cauchy.accepts(NormalInverseGaussian::new(1e-100, 0.0));
    law(2.0, 1.0).rejects(NormalInverseGaussian::new(2.0, 1.04));
}

#[test]
fn skew_normal() {
    let law = |shape: f64| {
        laws::from_density([3.0 - 16.0, 3.0 + 16.0], move |x| {
            let z = (x - 3.0) / 2.0;
            (-z * z / 2.0).exp() * erfc(-shape * z / SQRT_2)
        })
    };
    for shape in [-20.0, 0.0, 1.0] {
        law(shape).accepts(SkewNormal::new(3.0, 2.0, shape));
    }
    truncated_law(0.0, INFINITY).accepts(SkewNormal::new(0.0, 1.0, 1e100));
    law(1.0).rejects(SkewNormal::new(3.0, 2.0, 1.06));
}

#[test]
fn pert() {
    let law = |alpha: f64, beta: f64| {
        let cdf = laws::continuous(oracle::Beta::new(alpha, beta).unwrap()).cdf;
        Law { support: [2.0, 10.0], cdf: move |x: f64| cdf((x - 2.0) / 8.0) }
    };
    let estimate = Pert::new(2.0, 3.0, 10.0).unwrap();
    law(1.5, 4.5).accepts(Ok(estimate));
    law(1.0, 1.0).accepts(estimate.with_shape(0.0));
    law(5.0, 1.0).accepts(Pert::new(2.0, 10.0, 10.0));
    law(1.5, 4.5).rejects(estimate.with_shape(4.2));
}

/// The hat changes at a concentration of 0.4.
#[test]
fn von_mises() {
    let law = |mean: f64, concentration: f64| {
        laws::from_density([-PI, PI], move |x| (concentration * ((x - mean).cos() - 1.0)).exp())
    };
    for [mean, concentration] in [[0.0, 2.0], [3.0, 0.399], [PI, 0.4], [-100.0, 50.0]] {
        law(mean, concentration).accepts(VonMises::new(mean, concentration));
    }
    laws::uniform(-PI, PI).accepts(VonMises::new(1.0, 0.0));
    for concentration in [1e15, 1e100] {
        laws::normal(0.0, 1.0 / f64::sqrt(concentration))
            .accepts(VonMises::new(0.0, concentration));
    }
    law(0.0, 2.0).rejects(VonMises::new(0.0, 2.08));
    law(0.0, 2.0).rejects(VonMises::new(TAU + 0.02, 2.0));
}

/// Working with the cosine would leave these angles a few dozen distinct values.
#[test]
fn a_concentrated_von_mises_has_no_steps() {
    let narrow = VonMises::new(0.0, 1e15).unwrap();
    let mut angles: Vec<f64> = Seed::new(1).rng().draw_iter(&narrow).take(10_000).collect();
    angles.sort_by(f64::total_cmp);
    assert!(angles.is_sorted_by(|a, b| a < b));
}

/// A standard normal between two ends.
fn truncated_law(min: f64, max: f64) -> Law<impl Fn(f64) -> f64> {
    let peak = 0f64.clamp(min, max);
    let reach = 40.0 / (5.0 + peak.abs());
    let support = [min.max(peak - reach), max.min(peak + reach)];
    laws::from_density(support, move |x| (-(x - peak) * (x + peak) / 2.0).exp())
}

/// The hat changes where the mean is 0.4 inside the interval, at a width of 2.5 around the mean,
/// and at one of 1.5 times the tail's scale: 1.5 at the mean, and 0.4543 from 3.
#[test]
fn truncated_normal() {
    let around_the_mean =
        [[-1.0, 1.49], [-1.0, 1.51], [-0.41, INFINITY], [-0.39, INFINITY], [-INFINITY, INFINITY]];
    let tails = [[0.0, 1.49], [0.0, 1.51], [-3.45, -3.0], [-3.46, -3.0], [-INFINITY, 0.2]];
    let extreme = [[10.0, 11.0], [100.0, 101.0], [38.0, INFINITY], [0.0, 1e-9]];
    for [min, max] in around_the_mean.into_iter().chain(tails).chain(extreme) {
        truncated_law(min, max).accepts(TruncatedNormal::new(0.0, 1.0, min, max));
    }
    truncated_law(-1.0, 1.49).rejects(TruncatedNormal::new(0.04, 1.0, -1.0, 1.49));
    truncated_law(10.0, 11.0).rejects(TruncatedNormal::new(0.0, 0.98, 10.0, 11.0));
}

#[test]
fn truncated_normal_in_other_units() {
    for [min, max] in [[-1.0, 2.0], [0.5, 1.0], [-3.0, -1.0]] {
        let ours = TruncatedNormal::new(170.0, 8.0, 170.0 + 8.0 * min, 170.0 + 8.0 * max).unwrap();
        let standardised = |rng: &mut DefaultRng| (rng.draw(&ours) - 170.0) / 8.0;
        truncated_law(min, max).assert_fits_at(&format!("{ours:?}"), QUICK_SAMPLES, standardised);
    }
    // This far out the tail is exponential, at a rate of the distance over the variance.
    for (std_dev, rate) in [(1e95, 1e-90), (1.0, 1e100), (1e-90, 1e280)] {
        let law = laws::continuous(oracle::Exp::new(rate).unwrap());
        law.accepts(TruncatedNormal::new(-1e100, std_dev, 0.0, INFINITY));
    }
}
