//! The hyperbolic tangent, the error function and the gamma function. astro-float lacks the last
//! two, so their oracles are textbook series, by other routes than the library takes.

use astro_float_num::{BigFloat, Consts};
use samedice_dist::math::{erf, erfc, ln_gamma, tanh};

use crate::measure::*;

const INFINITY: f64 = f64::INFINITY;

fn add(a: &BigFloat, b: &BigFloat) -> BigFloat {
    a.add(b, PRECISION, NEAREST)
}

fn mul(a: &BigFloat, b: &BigFloat) -> BigFloat {
    a.mul(b, PRECISION, NEAREST)
}

fn div(a: &BigFloat, b: &BigFloat) -> BigFloat {
    a.div(b, PRECISION, NEAREST)
}

/// e^(-x²) / √π.
fn bell(x: &BigFloat, constants: &mut Consts) -> BigFloat {
    let root_pi = constants.pi(PRECISION, NEAREST).sqrt(PRECISION, NEAREST);
    div(&mul(x, x).neg().exp(PRECISION, NEAREST, constants), &root_pi)
}

/// Abramowitz and Stegun's 7.1.6.
fn true_erf(x: &BigFloat, constants: &mut Consts) -> BigFloat {
    let (mut term, mut sum, mut odd) = (add(x, x), add(x, x), 1.0);
    let ratio = mul(&term, x);
    while term.exponent() > sum.exponent().map(|exponent| exponent - 160) {
        odd += 2.0;
        term = div(&mul(&term, &ratio), &exact(odd));
        sum = add(&sum, &term);
    }
    mul(&sum, &bell(x, constants))
}

/// Their 7.1.14, a continued fraction, where 1 - erf x would cancel.
pub(crate) fn true_erfc(x: &BigFloat, constants: &mut Consts) -> BigFloat {
    if *x < exact(6.0) {
        return add(&exact(1.0), &true_erf(x, constants).neg());
    }
    let step = |below: BigFloat, n: u8| add(x, &div(&exact(f64::from(n) / 2.0), &below));
    div(&bell(x, constants), &(1..60).rfold(x.clone(), step))
}

/// Six terms of Stirling's series beyond 300, which are right to 2^-113, for an x above -100.
fn true_ln_gamma(x: &BigFloat, constants: &mut Consts) -> BigFloat {
    let (mut far, mut product) = (x.clone(), exact(1.0));
    while far < exact(300.0) {
        product = mul(&product, &far);
        far = add(&far, &exact(1.0));
    }
    let term = |sum, divisor| add(&div(&sum, &mul(&far, &far)), &div(&exact(1.0), &exact(divisor)));
    let divisors = [12.0, -360.0, 1260.0, -1680.0, 1188.0, -360_360.0 / 691.0];
    let series = divisors.into_iter().rfold(exact(0.0), term);
    let root_tau = scaled(constants.pi(PRECISION, NEAREST), 1).sqrt(PRECISION, NEAREST);
    let [ln_far, ln_rest] = [far.clone(), div(&root_tau, &product.abs())]
        .map(|value| value.ln(PRECISION, NEAREST, constants));
    let power = mul(&add(&far, &exact(-0.5)), &ln_far);
    add(&add(&power, &far.clone().neg()), &add(&ln_rest, &div(&series, &far)))
}

#[test]
fn tanh_is_within_one_ulp() {
    let edges = [by_magnitude(SMALLEST, 30.0, points() / 4), around([0.25, 20.0])];
    let middle = [evenly(-1.0, 1.0, 2 * points()), evenly(-21.0, 21.0, points())];
    let arguments = [with_negatives(edges.concat()), middle.concat()];
    let oracle: Oracle = |x, constants| x.tanh(PRECISION, NEAREST, constants);
    assert_within_one_ulp("tanh", tanh, oracle, &arguments.concat());
}

fn erf_arguments() -> Vec<f64> {
    let edges = [by_magnitude(SMALLEST, 6.5, points() / 4), around([0.25, 0.5, 1.0, 3.0, 6.0])];
    let middle = [evenly(-1.5, 1.5, points()), evenly(-6.5, 6.5, points() / 2)];
    [with_negatives(edges.concat()), by_magnitude(SMALLEST, 1e-305, 100), middle.concat()].concat()
}

#[test]
fn erf_is_within_one_ulp() {
    assert_within_one_ulp("erf", erf, true_erf, &erf_arguments());
}

#[test]
fn erfc_is_within_one_ulp() {
    let arguments = [erf_arguments(), evenly(0.0, 28.5, points()), around([7.0, 15.0, 28.0])];
    assert_within_one_ulp("erfc", erfc, true_erfc, &arguments.concat());
}

#[test]
fn ln_gamma_is_within_one_ulp_above_zero() {
    let gaps = with_negatives(by_magnitude(5e-16, 0.1, points() / 20));
    let arguments = [
        by_magnitude(SMALLEST, 2.5e305, points() / 4),
        by_magnitude(10.0, 1e21, points() / 4),
        evenly(0.0, 3.0, points()),
        evenly(2.0, 20.0, points() / 4),
        gaps.iter().flat_map(|gap| [1.0 + gap, 2.0 + gap]).collect(),
        around([0.5, 1.5, 2.5, 3.5, 10.0, 2f64.powi(64), 2.559e305]),
    ];
    assert_within_one_ulp("ln_gamma", ln_gamma, true_ln_gamma, &arguments.concat());
}

#[test]
fn ln_gamma_is_within_its_bound_below_zero() {
    let poles = (1..20).map(|n| -f64::from(n)).flat_map(|x| [x.next_down(), x.next_up()]);
    let arguments = [
        by_magnitude(-SMALLEST, -0.9, points() / 10),
        evenly(-6.0, 0.0, points() / 2),
        evenly(-99.0, 0.0, points() / 10),
        poles.chain([-0.5, -2.457_024_738_220_800_6, -2.747_682_646_727_412_7]).collect(),
    ];
    let mut constants = Consts::new().expect("memory");
    for x in arguments.concat() {
        let truth = true_ln_gamma(&exact(x), &mut constants);
        // Near a zero, measure in the ulps of a number just above ½.
        let error = if ln_gamma(x).abs() < 0.5 {
            ulps(0.75, &add(&add(&truth, &exact(-ln_gamma(x))), &exact(0.75)))
        } else {
            ulps(ln_gamma(x), &truth)
        };
        assert!(error < 1.0, "ln_gamma({x:e}) is {error} off");
    }
}

#[test]
fn the_ends_of_each_domain() {
    check("tanh", tanh, &[(0.0, 0.0), (-0.0, -0.0), (INFINITY, 1.0), (-INFINITY, -1.0)]);
    check("erf", erf, &[(0.0, 0.0), (-0.0, -0.0), (INFINITY, 1.0), (-INFINITY, -1.0)]);
    check("erfc", erfc, &[(0.0, 1.0), (-0.0, 1.0), (INFINITY, 0.0), (-INFINITY, 2.0)]);
    let infinite = [0.0, -0.0, -1.0, -1e300, 2.56e305, f64::MAX, INFINITY, -INFINITY];
    check("ln_gamma", ln_gamma, &infinite.map(|x| (x, INFINITY)));
    check("ln_gamma", ln_gamma, &[(1.0, 0.0), (2.0, 0.0)]);
}
