//! Floats made of chi-squared values, whose method changes at 2 degrees. The noncentral one's
//! changes at 1 and at 3.

use samedice_dist::*;
use statrs::distribution::{self as oracle, Discrete};
use statrs::function::beta::beta_reg;

use crate::judge::Law;
use crate::laws;

#[test]
fn chi_squared() {
    for degrees in [0.01, 1.0, 2f64.next_down(), 2.0, 30.0] {
        laws::gamma(degrees / 2.0, 2.0).accepts(ChiSquared::new(degrees));
    }
    laws::normal_limit(1e15, 2e15).accepts(ChiSquared::new(1e15));
    laws::gamma(2.5, 2.0).rejects(ChiSquared::new(5.1));
}

#[test]
fn chi_squared_gives_the_values_of_a_gamma() {
    for degrees in [0.01, 1.0, 2.0, 30.0] {
        let (ours, gamma) =
            (ChiSquared::new(degrees).unwrap(), Gamma::new(degrees / 2.0, 2.0).unwrap());
        let (mut one, mut other) = (Seed::new(1).rng(), Seed::new(1).rng());
        assert!(one.draw_iter(&ours).take(1000).eq(other.draw_iter(&gamma).take(1000)));
    }
}

/// The chance that a beta value is below x / (x + y). statrs takes a tiny argument for zero, and
/// these tails are long, so there the first term of the series serves.
fn share_below(alpha: f64, beta: f64, x: f64, y: f64) -> f64 {
    if x > y {
        return 1.0 - share_below(beta, alpha, y, x);
    }
    match x / (x + y) {
        share @ ..1e-12 => {
            share.abs().powf(alpha) / (alpha * statrs::function::beta::beta(alpha, beta))
        }
        share => beta_reg(alpha, beta, share),
    }
}

#[test]
fn student_t() {
    let law = |degrees: f64| Law {
        support: [-1e150, 1e150],
        cdf: move |x: f64| 0.5 + 0.5 * share_below(0.5, degrees / 2.0, x * x, degrees).copysign(x),
    };
    for degrees in [0.2, 2f64.next_down(), 2.0] {
        law(degrees).accepts(StudentT::new(degrees));
    }
    laws::continuous(oracle::StudentsT::new(0.0, 1.0, 5.0).unwrap()).accepts(StudentT::new(5.0));
    laws::continuous(oracle::Cauchy::new(0.0, 1.0).unwrap()).accepts(StudentT::new(1.0));
    laws::normal(0.0, 1.0).accepts(StudentT::new(1e15));
    law(2.0).rejects(StudentT::new(2.12));
}

/// Each noncentral distribution is its central one with a Poisson number of extra pairs of degrees.
fn mixed(noncentrality: f64, central: impl Fn(f64, f64) -> f64) -> Law<impl Fn(f64) -> f64> {
    let pairs = oracle::Poisson::new(noncentrality / 2.0).unwrap();
    let cdf = move |x| (0..25).map(|k| pairs.pmf(k) * central(k as f64, x)).sum::<f64>();
    Law { support: [0.0, 1e200], cdf }
}

#[test]
fn fisher_f() {
    let law = |m: f64, n: f64| Law {
        support: [0.0, 1e200],
        cdf: move |x: f64| share_below(m / 2.0, n / 2.0, m * x, n),
    };
    for [m, n] in [[0.2, 0.2], [1.0, 10.0], [10.0, 1.0]] {
        law(m, n).accepts(FisherF::new(m, n));
    }
    laws::continuous(oracle::FisherSnedecor::new(8.0, 30.0).unwrap())
        .accepts(FisherF::new(8.0, 30.0));
    laws::gamma(2.0, 0.5).accepts(FisherF::new(4.0, 1e15));
    law(1.0, 10.0).rejects(FisherF::new(1.04, 10.0));
}

#[test]
fn noncentral_chi_squared() {
    let law = |degrees: f64| {
        let cdf = mixed(3.0, move |pairs, x| (laws::gamma(degrees / 2.0 + pairs, 2.0).cdf)(x)).cdf;
        Law { support: [0.0, 200.0], cdf }
    };
    for degrees in [0.05, 1f64.next_down(), 1.0, 1f64.next_up(), 2.9, 3.0] {
        law(degrees).accepts(NoncentralChiSquared::new(degrees, 3.0));
    }
    for degrees in [0.5, 4.0] {
        laws::gamma(degrees / 2.0, 2.0).accepts(NoncentralChiSquared::new(degrees, 0.0));
        laws::normal_limit(1e15, 4e15).accepts(NoncentralChiSquared::new(degrees, 1e15));
    }
    law(3.0).rejects(NoncentralChiSquared::new(3.0, 3.12));
}

#[test]
fn noncentral_f() {
    let law = |m: f64, n: f64| {
        mixed(3.0, move |pairs, x| share_below(m / 2.0 + pairs, n / 2.0, m * x, n))
    };
    for [m, n] in [[0.2, 0.2], [4.0, 30.0]] {
        law(m, n).accepts(NoncentralF::new(m, n, 3.0));
    }
    law(4.0, 30.0).rejects(NoncentralF::new(4.0, 30.0, 3.2));
}
