//! Floats and points.

use std::f64::consts::PI;

use samedice_dist::*;
use statrs::distribution as oracle;

use crate::judge::{Law, SAMPLES};
use crate::laws;

#[track_caller]
fn assert_fits(
    law: Law<impl Fn(f64) -> f64>,
    ours: impl Distribution<Output = f64> + std::fmt::Debug,
) {
    law.assert_fits(&format!("{ours:?}"), |rng| rng.draw(&ours));
}

#[test]
fn uniform() {
    assert_fits(laws::uniform(0.0, 1.0), Unit);
    for [start, end] in [[2.0, 5.0], [-1e-300, 1e-300], [-1e300, 1e299]] {
        assert_fits(laws::uniform(start, end), Uniform::new(start..end).unwrap());
    }
}

#[test]
fn normal() {
    for [mean, std_dev] in [[170.0, 8.0], [-1e100, 1e100], [1e100, 1e95], [0.0, 1e-300]] {
        assert_fits(laws::normal(mean, std_dev), Normal::new(mean, std_dev).unwrap());
    }
}

#[test]
fn exponential() {
    for rate in [1e-100, 4.0, 1e100] {
        let law = laws::continuous(oracle::Exp::new(rate).unwrap());
        assert_fits(law, Exponential::new(rate).unwrap());
    }
}

/// The tails start at 4.0 and 9.3, where a million samples would put only about 60 and 100.
#[test]
fn the_ziggurats_far_into_their_tails() {
    let (normal, exponential) = (Normal::new(0.0, 1.0).unwrap(), Exponential::new(1.0).unwrap());
    laws::normal(0.0, 1.0).assert_fits_at("normal", 30 * SAMPLES, |rng| rng.draw(&normal));
    let law = laws::continuous(oracle::Exp::new(1.0).unwrap());
    law.assert_fits_at("exponential", 30 * SAMPLES, |rng| rng.draw(&exponential));
}

#[test]
fn log_normal() {
    for [mu, sigma] in [[1.0, 0.5], [-300.0, 30.0], [300.0, 30.0], [0.0, 1e-6]] {
        let law = laws::continuous(oracle::LogNormal::new(mu, sigma).unwrap());
        assert_fits(law, LogNormal::new(mu, sigma).unwrap());
    }
}

#[test]
fn gamma() {
    for shape in [1e-5, 0.01, 0.5, 1f64.next_down(), 1.0, 2.5, 100.0, 1e5] {
        assert_fits(laws::gamma(shape, 2.0), Gamma::new(shape, 2.0).unwrap());
    }
    for [shape, scale] in [[0.003, 1e100], [0.5, 1e-100], [3.0, 1e-100], [3.0, 1e100]] {
        assert_fits(laws::gamma(shape, scale), Gamma::new(shape, scale).unwrap());
    }
    for shape in [1e10, 1e15] {
        assert_fits(laws::normal_limit(shape, shape), Gamma::new(shape, 1.0).unwrap());
    }
}

#[test]
fn beta() {
    let below_1 = 1f64.next_down();
    let small = [[1e-100, 3e-100], [1e-4, 1e-4], [0.01, 3.0], [0.5, 0.5], [7.0, 0.3]];
    let others = [[below_1, 1.0], [1.0, below_1], [1.0, 1.0], [2.0, 5.0], [900.0, 2000.0]];
    for [a, b] in small.into_iter().chain(others) {
        let ours = Beta::new(a, b).unwrap();
        laws::beta(a, b).assert_fits(&format!("{ours:?}"), |rng| match rng.draw(&ours) {
            laws::NEARLY_ONE..1.0 => 1.0,
            x => x,
        });
    }
    // The limits for one huge parameter, and for two.
    assert_fits(laws::gamma(2.0, 1e-15), Beta::new(2.0, 1e15).unwrap());
    assert_fits(laws::normal(0.5, (1.0f64 / 8e15).sqrt()), Beta::new(1e15, 1e15).unwrap());
}

#[test]
fn triangular() {
    for [min, mode, max] in
        [[2.0, 3.0, 10.0], [0.0, 0.0, 1.0], [-1.0, 4.0, 4.0], [-1e100, 0.0, 1e100]]
    {
        let law = laws::continuous(oracle::Triangular::new(min, max, mode).unwrap());
        assert_fits(law, Triangular::new(min, mode, max).unwrap());
    }
}

#[test]
fn weibull() {
    let truth = |scale: f64, shape| {
        // statrs raises the scale to the shape, which overflows, so it is given a scale of 1.
        let standard = oracle::Weibull::new(shape, 1.0).unwrap();
        Law {
            support: [0.0, 1e300],
            cdf: move |x| oracle::ContinuousCDF::cdf(&standard, x / scale),
        }
    };
    for [scale, shape] in [[1.0, 1.5], [1e100, 0.05], [1e-100, 0.05], [3.0, 1.0], [2.0, 1e6]] {
        assert_fits(truth(scale, shape), Weibull::new(scale, shape).unwrap());
    }
    let wrong = Weibull::new(1.0, 1.515).unwrap();
    truth(1.0, 1.5).assert_caught("weibull", |rng| rng.draw(&wrong));
}

/// Each of these measures of a uniform point is itself uniform. On a sphere, so is every coordinate.
#[test]
fn points() {
    let (angle, unit, height) =
        (laws::uniform(-PI, PI), laws::uniform(0.0, 1.0), laws::uniform(-1.0, 1.0));
    let norm = |point: &[f64]| point.iter().map(|x| x * x).sum::<f64>().sqrt();
    let bearing = |point: &[f64]| point[1].atan2(point[0]);

    angle.assert_fits("circle", |rng| bearing(&rng.draw(&UnitCircle)));
    angle.assert_fits("disc's angle", |rng| bearing(&rng.draw(&UnitDisc)));
    unit.assert_fits("disc's area", |rng| norm(&rng.draw(&UnitDisc)).powi(2));
    angle.assert_fits("sphere's angle", |rng| bearing(&rng.draw(&UnitSphere)));
    unit.assert_fits("ball's volume", |rng| norm(&rng.draw(&UnitBall)).powi(3));
    for axis in 0..3 {
        height.assert_fits(&format!("sphere's axis {axis}"), |rng| rng.draw(&UnitSphere)[axis]);
        height.assert_fits(&format!("ball's axis {axis}"), |rng| {
            let point = rng.draw(&UnitBall);
            point[axis] / norm(&point)
        });
    }
    let mut rng = samedice_seed::Seed::new(1).rng();
    for _ in 0..SAMPLES {
        assert!((norm(&rng.draw(&UnitCircle)) - 1.0).abs() < 1e-15);
        assert!((norm(&rng.draw(&UnitSphere)) - 1.0).abs() < 1e-15);
    }
}
