//! The inverse trigonometric functions.

use std::f64::consts::{FRAC_PI_2, PI};

use astro_float_num::{BigFloat, Consts};
use samedice_dist::math::{acos, asin, atan, atan2};

use crate::measure::*;

fn sines() -> Vec<f64> {
    let near_one = by_magnitude(1e-16, 0.5, points() / 2).into_iter().map(|gap| 1.0 - gap);
    let edges = [by_magnitude(SMALLEST, 1.0, points() / 4), near_one.collect(), around([0.5])];
    [with_negatives(edges.concat()), evenly(-1.0, 1.0, 2 * points())].concat()
}

#[test]
fn asin_is_within_one_ulp() {
    let oracle: Oracle = |x, constants| x.asin(PRECISION, NEAREST, constants);
    assert_within_one_ulp("asin", asin, oracle, &sines());
}

#[test]
fn acos_is_within_one_ulp() {
    let oracle: Oracle = |x, constants| x.acos(PRECISION, NEAREST, constants);
    assert_within_one_ulp("acos", acos, oracle, &sines());
}

#[test]
fn atan_is_within_one_ulp() {
    let switches = around([2f64.powi(-60), 0.4142, 1.0, 1.0 / 0.4142, 2f64.powi(60)]);
    let arguments = [
        with_negatives([by_magnitude(SMALLEST, f64::MAX, points() / 4), switches].concat()),
        by_magnitude(1e-20, 1e20, points()),
        evenly(-3.0, 3.0, 2 * points()),
    ];
    let oracle: Oracle = |x, constants| x.atan(PRECISION, NEAREST, constants);
    assert_within_one_ulp("atan", atan, oracle, &arguments.concat());
}

#[test]
fn atan2_is_within_one_ulp() {
    fn oracle(y: &BigFloat, x: &BigFloat, constants: &mut Consts) -> BigFloat {
        let angle = y.div(x, PRECISION, NEAREST).atan(PRECISION, NEAREST, constants);
        let half_turn = constants.pi(PRECISION, NEAREST);
        match (x.is_negative(), y.is_negative()) {
            (false, _) => angle,
            (true, false) => angle.add(&half_turn, PRECISION, NEAREST),
            (true, true) => angle.sub(&half_turn, PRECISION, NEAREST),
        }
    }
    assert_pairs_within_one_ulp("atan2", atan2, oracle, &points_of_the_plane());
}

#[test]
fn the_ends_of_each_domain() {
    let outside = [1f64.next_up(), -1f64.next_up(), f64::INFINITY].map(|x| (x, NAN));
    check("asin", asin, &outside);
    check("asin", asin, &[(0.0, 0.0), (-0.0, -0.0), (1.0, FRAC_PI_2), (-1.0, -FRAC_PI_2)]);
    check("acos", acos, &outside);
    check("acos", acos, &[(1.0, 0.0), (0.0, FRAC_PI_2), (-0.0, FRAC_PI_2), (-1.0, PI)]);
    check("atan", atan, &[(0.0, 0.0), (-0.0, -0.0), (f64::NEG_INFINITY, -FRAC_PI_2)]);
    check_special_pairs("atan2", atan2, libm::atan2);
}
