//! Distributions of vectors. Sums of coordinates have known distributions too, which tests how the
//! coordinates go together.

use std::fmt::Debug;

use samedice_dist::*;
use statrs::distribution as oracle;

use crate::discrete::{binomial_law, poisson_law};
use crate::judge::Law;
use crate::laws;

const SAMPLES: usize = 200_000;

/// Each of three coordinates, and two pairs.
const GROUPS: [&[usize]; 5] = [&[0], &[1], &[2], &[0, 1], &[0, 2]];

#[track_caller]
fn assert_fits<T>(
    truth: Law<impl Fn(f64) -> f64>,
    ours: &(impl Distribution<Output = Vec<T>> + Debug),
    measure: impl Fn(&[T]) -> f64,
) {
    truth.assert_fits_at(&format!("{ours:?}"), SAMPLES, |rng| measure(&rng.draw(ours)));
}

fn sum_of<T: Copy + std::iter::Sum>(group: &[usize], values: &[T]) -> T {
    group.iter().map(|&place| values[place]).sum()
}

#[test]
fn dirichlet() {
    let rounded = |share| if share >= laws::NEARLY_ONE { 1.0 } else { share };
    // The second and third lie on either side of the switch to logarithms.
    for alphas in [[6.0, 3.0, 1.0], [0.1, 0.02, 0.05], [0.099, 0.02, 0.05], [0.001; 3]] {
        let ours = Dirichlet::new(&alphas).unwrap();
        for group in GROUPS {
            let own = sum_of(group, &alphas);
            let truth = laws::beta(own, alphas.iter().sum::<f64>() - own);
            assert_fits(truth, &ours, |shares| rounded(sum_of(group, shares)));
        }
    }
    let ours = Dirichlet::new(&[0.5, 900.0, 2.0, 40.0]).unwrap();
    assert_fits(laws::beta(0.5, 2.0), &ours, |it| rounded(it[0] / (it[0] + it[2])));

    let wrong = Dirichlet::new(&[6.0, 3.03, 1.0]).unwrap();
    laws::beta(3.0, 7.0).assert_caught("dirichlet", |rng| rng.draw(&wrong)[1]);
}

#[test]
fn multinomial() {
    for (n, weights) in [(20, [0.1, 0.2, 0.7]), (1000, [6e300, 1e300, 3e300])] {
        let ours = Multinomial::new(n, &weights).unwrap();
        for group in GROUPS {
            let truth = binomial_law(n, sum_of(group, &weights) / weights.iter().sum::<f64>());
            assert_fits(truth, &ours, |counts| sum_of(group, counts) as f64);
        }
    }
    // As 1 less the first chance, the second would be 11% too great.
    let lopsided = Multinomial::new(1_000_000_000_000_000, &[1.0, 2e-16]).unwrap();
    assert_fits(poisson_law(0.2), &lopsided, |counts| counts[1] as f64);

    let wrong = Multinomial::new(20, &[0.1, 0.204, 0.7]).unwrap();
    binomial_law(20, 0.2).assert_caught("multinomial", |rng| rng.draw(&wrong)[1] as f64);
}

#[test]
fn multivariate_hypergeometric() {
    let truth = |population, marked, drawn| {
        let oracle = oracle::Hypergeometric::new(population, marked, drawn).unwrap();
        laws::from_weights(0..=drawn, move |k| oracle::Discrete::pmf(&oracle, k))
    };
    for (counts, drawn) in [([13, 9, 5], 20), ([300, 100, 200], 250)] {
        let ours = MultivariateHypergeometric::new(&counts, drawn).unwrap();
        for group in GROUPS {
            let truth = truth(counts.iter().sum(), sum_of(group, &counts), drawn);
            assert_fits(truth, &ours, |found| sum_of(group, found) as f64);
        }
    }
    let with_replacement = Multinomial::new(20, &[100.0, 200.0, 300.0]).unwrap();
    truth(600, 200, 20).assert_caught("urn", |rng| rng.draw(&with_replacement)[1] as f64);
}

#[test]
fn multivariate_normal() {
    let mean = [1.0, -2.0, 30.0];
    let ordinary = [[4.0, 2.0, -2.0], [2.0, 10.0, 2.0], [-2.0, 2.0, 6.0]];
    let diagonal = [[1.0, 0.0, 0.0], [0.0, 4.0, 0.0], [0.0, 0.0, 4.0]];
    let reordered = [[1.0, 0.99, 0.1], [0.99, 1.0, 0.2], [0.1, 0.2, 1.0]];
    let singular = [[1.0, 2.0, 1.0], [2.0, 4.0, 2.0], [1.0, 2.0, 3.0]];
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    for covariance in [ordinary, diagonal, reordered, singular] {
        let ours = MultivariateNormal::new(&mean, covariance.as_flattened()).unwrap();
        for along in [[1., 0., 0.], [0., 1., 0.], [0., 0., 1.], [1., -1., 0.], [1., 2., -3.]] {
            let variance = dot(&along, &covariance.map(|row| dot(&row, &along)));
            let truth = laws::normal(dot(&along, &mean), variance.sqrt());
            assert_fits(truth, &ours, |point| dot(&along, point));
        }
    }
    let wrong = MultivariateNormal::new(&[0.0; 2], &[1.0, 0.51, 0.51, 1.0]).unwrap();
    laws::normal(0.0, 1.0).assert_caught("difference", |rng| dot(&rng.draw(&wrong), &[1.0, -1.0]));
}

#[test]
fn weighted_distinct() {
    // The chance of each ordered pair, by the definition.
    let pairs = |weights: Vec<f64>| {
        let n = weights.len();
        laws::from_weights(0..=(n * n - 1) as u64, move |pair| {
            let (first, second) = (pair as usize / n, pair as usize % n);
            let rest: f64 = (0..n).filter(|&it| it != first).map(|it| weights[it]).sum();
            if first == second { 0.0 } else { weights[first] * (weights[second] / rest) }
        })
    };
    for weights in
        [&[6.0, 3.0, 0.0, 1.0, 2.0][..], &[4.1e-5, 3.7e-9, 2.1e-8], &[1e-200, 1e200, 3e-200]]
    {
        let ours = WeightedDistinct::new(weights, 2).unwrap();
        assert_fits(pairs(weights.into()), &ours, |it| (it[0] * weights.len() + it[1]) as f64);
    }
    let wrong = WeightedDistinct::new(&[6.0, 3.06, 1.0], 2).unwrap();
    pairs(vec![6.0, 3.0, 1.0]).assert_caught("pairs", |rng| {
        let drawn = rng.draw(&wrong);
        (drawn[0] * 3 + drawn[1]) as f64
    });
}
