//! Powers, roots, and logarithms to other bases.

use astro_float_num::{BigFloat, Consts};
use samedice_dist::math::{cbrt, hypot, log2, log10, pow, powi};

use crate::measure::*;

const INFINITY: f64 = f64::INFINITY;

fn positive_arguments() -> Vec<f64> {
    let near_one = with_negatives(by_magnitude(2e-16, 0.1, points() / 4));
    let slices = (0..=128).map(|n| f64::from_bits((0x3fe6_9000 << 32) + (n << 45)));
    [
        by_magnitude(SMALLEST, f64::MAX, points()),
        evenly(0.25, 3.0, points()),
        evenly(0.98, 1.02, points()),
        near_one.iter().map(|x| 1.0 + x).collect(),
        slices.flat_map(|x| [x.next_down(), x]).chain([SMALLEST, 1e-310, f64::MAX]).collect(),
    ]
    .concat()
}

#[test]
fn pow_is_within_one_ulp() {
    fn oracle(x: &BigFloat, y: &BigFloat, constants: &mut Consts) -> BigFloat {
        let exponent = x.ln(PRECISION, NEAREST, constants).mul(y, PRECISION, NEAREST);
        exponent.exp(PRECISION, NEAREST, constants)
    }
    // The exponents take the result to every size, where an error in ln x is magnified most.
    let bases = positive_arguments();
    let sizes = [evenly(-746.0, 709.7, bases.len()), evenly(-2.0, 2.0, bases.len() / 2)];
    let pairs = sizes.into_iter().flat_map(|sizes| bases.iter().zip(sizes));
    let pairs: Vec<_> = pairs.map(|(&x, size)| (x, size / x.ln())).collect();
    assert_pairs_within_one_ulp("pow", pow, oracle, &pairs);
}

#[test]
fn exact_powers_and_roots_are_exact() {
    for base in 2..2000u64 {
        let powers = (1..).map_while(|n| Some((n, base.checked_pow(n)?)));
        for (n, power) in powers.filter(|&(_, power)| power as f64 as u128 == power.into()) {
            let (base, power, n) = (base as f64, power as f64, n as i32);
            assert_eq!(pow(base, n.into()), power);
            assert_eq!(powi(-base, n), if n % 2 == 0 { power } else { -power });
            assert_eq!(pow(base * base, f64::from(n) / 2.0), power);
        }
    }
    for n in -1074..1024 {
        let power = libm::scalbn(1.0, n);
        assert_eq!([powi(2.0, n), powi(0.5, -n), log2(power)], [power, power, n.into()]);
    }
    for n in -307..=308 {
        assert_eq!(log10(format!("1e{n}").parse().unwrap()), f64::from(n));
    }
    for x in by_magnitude(SMALLEST, f64::MAX, 10_000) {
        assert_eq!([pow(x, 1.0), hypot(x, 0.0)], [x, x]);
    }
    for n in (1..200_000).map(f64::from) {
        assert_eq!(cbrt(-n * n * n), -n);
        assert_eq!(hypot(n * n - 1.0, 2.0 * n), n * n + 1.0);
    }
}

#[test]
fn cbrt_is_within_one_ulp() {
    let oracle: Oracle = |x, _| x.cbrt(PRECISION, NEAREST);
    assert_within_one_ulp("cbrt", cbrt, oracle, &positive_arguments());
}

#[test]
fn hypot_is_within_one_ulp() {
    fn oracle(x: &BigFloat, y: &BigFloat, _: &mut Consts) -> BigFloat {
        let [x, y] = [x, y].map(|side| side.mul(side, PRECISION, NEAREST));
        x.add(&y, PRECISION, NEAREST).sqrt(PRECISION, NEAREST)
    }
    assert_pairs_within_one_ulp("hypot", hypot, oracle, &points_of_the_plane());
}

#[test]
fn log2_is_within_one_ulp() {
    let oracle: Oracle = |x, constants| {
        let ln_2 = constants.ln_2(PRECISION, NEAREST);
        x.ln(PRECISION, NEAREST, constants).div(&ln_2, PRECISION, NEAREST)
    };
    assert_within_one_ulp("log2", log2, oracle, &positive_arguments());
}

#[test]
fn log10_is_within_one_ulp() {
    let oracle: Oracle = |x, constants| {
        let ln_10 = constants.ln_10(PRECISION, NEAREST);
        x.ln(PRECISION, NEAREST, constants).div(&ln_10, PRECISION, NEAREST)
    };
    assert_within_one_ulp("log10", log10, oracle, &positive_arguments());
}

#[test]
fn the_ends_of_each_domain() {
    check_special_pairs("pow", pow, libm::pow);
    check_special_pairs("hypot", hypot, libm::hypot);
    check("(-2)^y", |y| pow(-2.0, y), &[(0.5, NAN), (SMALLEST, NAN), (-1075.0, -0.0)]);
    check("(-2)^y", |y| pow(-2.0, y), &[(1025.0, -INFINITY), (1e300, INFINITY), (-1e300, 0.0)]);
    check("(-1)^y", |y| pow(-1.0, y), &[(9_007_199_254_740_991.0, -1.0), (1e300, 1.0)]);
    check("x^(2^63)", |x| pow(x, 2f64.powi(63)), &[(1f64.next_up(), INFINITY), (1.0, 1.0)]);
    check("x^2", |x| powi(x, 2), &[(1.35e154, INFINITY), (1e-170, 0.0)]);
    check("hypot", |x| hypot(x, x), &[(f64::MAX, INFINITY), (SMALLEST, SMALLEST)]);
    check("cbrt", cbrt, &[(0.0, 0.0), (-0.0, -0.0), (-INFINITY, -INFINITY)]);
    for (name, log) in [("log2", log2 as Function), ("log10", log10)] {
        check(name, log, &[(1.0, 0.0), (-0.0, -INFINITY), (-SMALLEST, NAN), (INFINITY, INFINITY)]);
    }
}
