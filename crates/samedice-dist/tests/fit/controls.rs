//! Faulty samplers, which the judge must catch.

use samedice_dist::*;
use statrs::distribution as oracle;

use crate::discrete::{binomial_law, poisson_law};
use crate::laws;

#[test]
fn an_error_of_one_percent_is_caught() {
    let wide = Normal::new(0.0, 1.01).unwrap();
    laws::normal(0.0, 1.0).assert_caught("normal", |rng| rng.draw(&wide));
    let fast = Exponential::new(1.01).unwrap();
    let law = laws::continuous(oracle::Exp::new(1.0).unwrap());
    law.assert_caught("exponential", |rng| rng.draw(&fast));
    let gamma = Gamma::new(2.525, 1.0).unwrap();
    laws::gamma(2.5, 1.0).assert_caught("gamma", |rng| rng.draw(&gamma));
    let beta = Beta::new(2.02, 5.0).unwrap();
    laws::beta(2.0, 5.0).assert_caught("beta", |rng| rng.draw(&beta));
    let poisson = Poisson::new(4.04).unwrap();
    poisson_law(4.0).assert_caught("poisson", |rng| rng.draw(&poisson) as f64);
    let binomial = Binomial::new(20, 0.303).unwrap();
    binomial_law(20, 0.3).assert_caught("binomial", |rng| rng.draw(&binomial) as f64);
}

/// These lose fewer than one sample in 10,000.
#[test]
fn a_missing_tail_is_caught() {
    let normal = Normal::new(0.0, 1.0).unwrap();
    let short = |rng: &mut _| Draw::draw_iter(rng, &normal).find(|z| z.abs() < 3.9).unwrap();
    laws::normal(0.0, 1.0).assert_caught("normal", short);
    let exponential = Exponential::new(1.0).unwrap();
    let short = |rng: &mut _| Draw::draw_iter(rng, &exponential).find(|&x| x < 9.25).unwrap();
    laws::continuous(oracle::Exp::new(1.0).unwrap()).assert_caught("exponential", short);
}

#[test]
fn a_normal_approximation_to_poisson_is_caught() {
    let normal = Normal::new(1000.0, 1000f64.sqrt()).unwrap();
    poisson_law(1000.0).assert_caught("poisson", |rng| rng.draw(&normal).round());
}
