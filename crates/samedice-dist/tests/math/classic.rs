//! Logarithms, exponentials, sine, cosine and tangent.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, LN_2, SQRT_2, TAU};

use astro_float_num::{BigFloat, Consts};
use samedice_dist::Draw;
use samedice_dist::math::{cos, exp, exp_m1, floor, ln, ln_1p, sin, sqrt, tan};
use samedice_seed::Seed;

use crate::measure::*;

/// Beyond this, angles are reduced in another way.
const FAR_ANGLE: f64 = 1_048_576.0;

/// The largest argument whose exponential is finite.
const MAX_EXP: f64 = 709.782_712_893_384;

fn true_ln(x: &BigFloat, constants: &mut Consts) -> BigFloat {
    x.ln(PRECISION, NEAREST, constants)
}

/// x + `sign` x²/2, which is ln(1 + x) or e^x - 1 to 140 bits where |x| is below 2^-70.
fn two_terms(x: &BigFloat, sign: f64) -> Option<BigFloat> {
    let half_square = x.mul(x, PRECISION, NEAREST).mul(&exact(sign / 2.0), PRECISION, NEAREST);
    (x.exponent()? < -70).then(|| x.add(&half_square, PRECISION, NEAREST))
}

fn logarithm_switches() -> Vec<f64> {
    let leading_bits = [0, 0x6_147a, 0x6_a09c, 0x6_b851, 0xf_fffe];
    let in_binade = |field: u64| leading_bits.map(|bits| f64::from_bits(field << 52 | bits << 32));
    around([1, 1021, 1022, 1023, 1024, 2046].into_iter().flat_map(in_binade))
}

fn exponential_arguments(count: usize) -> Vec<f64> {
    let switches = around((1..200).map(|n| f64::from(n) * LN_2 / 2.0).chain([64.0]));
    let tiny = around([2f64.powi(-28), 2f64.powi(-54)]);
    [
        with_negatives([switches, tiny, by_magnitude(SMALLEST, 700.0, count)].concat()),
        with_negatives(by_magnitude(1e-18, 1.0, count)),
        evenly(-2.0, 2.0, count),
        evenly(-70.0, 70.0, count),
        evenly(-750.0, MAX_EXP, count),
        evenly(-746.0, -707.0, count),
        around([-745.133_219_101_941_1, -746.0]),
        vec![MAX_EXP],
    ]
    .concat()
}

fn angles() -> Vec<f64> {
    let mut rng = Seed::new(1).rng();
    // Among the counts are those whose multiples of π/2 come closest to a float.
    let far = (0..points() / 10).map(|_| rng.int(100..667_544)).chain([204_551, 409_102, 554_999]);
    let quarter_turns = (1..100).chain(far).map(|count| f64::from(count) * FRAC_PI_2);
    let switches = [2f64.powi(-27), 0.3, 0.781_25, FRAC_PI_4, 3.0 * FRAC_PI_4];
    let magnitudes = by_magnitude(SMALLEST, FAR_ANGLE, points());
    [
        with_negatives([around(quarter_turns.chain(switches)), magnitudes].concat()),
        evenly(-TAU, TAU, 2 * points()),
        evenly(-FAR_ANGLE, FAR_ANGLE, points()),
        with_negatives(by_magnitude(FAR_ANGLE, f64::MAX, points() / 4)),
        with_negatives(around([FAR_ANGLE, 1e6 * FRAC_PI_2, 1e15 * FRAC_PI_2])),
        // The second is the float that is nearest to any multiple of π/2.
        vec![f64::MAX, 6_381_956_970_095_103.0 * 2f64.powi(797)],
    ]
    .concat()
}

#[test]
fn ln_is_within_one_ulp() {
    let arguments = [
        by_magnitude(SMALLEST, f64::MAX, points()),
        by_magnitude(SMALLEST, f64::MIN_POSITIVE, points()),
        evenly(0.25, 3.0, 2 * points()),
        with_negatives(by_magnitude(1e-16, 0.1, points())).iter().map(|x| 1.0 + x).collect(),
        logarithm_switches(),
        vec![SMALLEST, f64::MAX],
    ];
    assert_within_one_ulp("ln", ln, true_ln, &arguments.concat());
}

#[test]
fn ln_1p_is_within_one_ulp() {
    let arguments = [
        by_magnitude(SMALLEST, f64::MAX, points()),
        by_magnitude(-SMALLEST, -0.99, points()),
        with_negatives(by_magnitude(1e-18, 0.99, points())),
        by_magnitude(1.0, 1e18, points()),
        by_magnitude(2e-16, 0.5, points()).iter().map(|x| x - 1.0).collect(),
        evenly(-0.75, 2.0, 2 * points()),
        around([2f64.powi(-54), -2f64.powi(-54), SQRT_2 - 1.0, SQRT_2 / 2.0 - 1.0]),
        logarithm_switches().iter().map(|x| x - 1.0).filter(|&x| x > -1.0 && x != 0.0).collect(),
        vec![(-1f64).next_up(), f64::MAX],
    ];
    let oracle: Oracle = |x, constants| {
        let sum = x.add(&exact(1.0), PRECISION, NEAREST);
        two_terms(x, -1.0).unwrap_or_else(|| true_ln(&sum, constants))
    };
    assert_within_one_ulp("ln_1p", ln_1p, oracle, &arguments.concat());
}

#[test]
fn exp_is_within_one_ulp() {
    let oracle: Oracle = |x, constants| x.exp(PRECISION, NEAREST, constants);
    assert_within_one_ulp("exp", exp, oracle, &exponential_arguments(points()));
}

#[test]
fn exp_m1_is_within_one_ulp() {
    let oracle: Oracle = |x, constants| {
        two_terms(x, 1.0).unwrap_or_else(|| {
            x.exp(PRECISION, NEAREST, constants).sub(&exact(1.0), PRECISION, NEAREST)
        })
    };
    assert_within_one_ulp("exp_m1", exp_m1, oracle, &exponential_arguments(points()));
}

#[test]
fn sin_is_within_one_ulp() {
    let oracle: Oracle = |x, constants| x.sin(PRECISION, NEAREST, constants);
    assert_within_one_ulp("sin", sin, oracle, &angles());
}

#[test]
fn cos_is_within_one_ulp() {
    let oracle: Oracle = |x, constants| x.cos(PRECISION, NEAREST, constants);
    assert_within_one_ulp("cos", cos, oracle, &angles());
}

#[test]
fn tan_is_within_one_ulp() {
    let oracle: Oracle = |x, constants| x.tan(PRECISION, NEAREST, constants);
    assert_within_one_ulp("tan", tan, oracle, &angles());
}

#[test]
fn the_oracle_sees_an_error_in_the_last_bit() {
    let (error, _) = worst_error(|x| ln(x).next_up(), true_ln, &evenly(2.0, 3.0, 100));
    assert!((1.3..2.0).contains(&error), "{error}");
}

#[test]
fn exp_has_the_bits_of_libm() {
    let beyond = with_negatives(by_magnitude(700.0, f64::INFINITY, 1000));
    for x in [exponential_arguments(200_000), around([MAX_EXP]), beyond].concat() {
        assert_eq!(exp(x).to_bits(), libm::exp(x).to_bits(), "at {x:e}");
    }
}

/// The sums are those of `Math.log` and the rest in Node.js 20.20.2, which has a port of fdlibm.
#[test]
fn the_classic_functions_have_the_bits_of_fdlibm() {
    let arguments = (1..=100_000).map(f64::from).flat_map(|n| [n / 60_000.0, n * n * n / 1e9]);
    // That port gives e itself for exp(1), where fdlibm gives the next float.
    let arguments = arguments.filter(|&x| x != 1.0);
    let sums = [ln as Function, exp, sin, cos].map(|function| {
        arguments.clone().fold(0u64, |sum, x| sum.wrapping_add(function(x).to_bits()))
    });
    assert_eq!(
        sums,
        [
            0x7454_c905_027b_a751,
            0x20cd_a570_92ad_32ad,
            0x1944_75e7_7b7e_50ee,
            0xb8bd_c404_8ea7_2303
        ]
    );
}

#[test]
fn the_ends_of_each_domain() {
    const INFINITY: f64 = f64::INFINITY;
    check("ln", ln, &[(1.0, 0.0), (0.0, -INFINITY), (-0.0, -INFINITY), (INFINITY, INFINITY)]);
    check("ln", ln, &[(-SMALLEST, NAN), (-1.0, NAN), (-INFINITY, NAN)]);
    check("ln_1p", ln_1p, &[(0.0, 0.0), (-0.0, -0.0), (-1.0, -INFINITY), (INFINITY, INFINITY)]);
    check("ln_1p", ln_1p, &[((-1f64).next_down(), NAN), (-INFINITY, NAN)]);
    let overflows = [MAX_EXP.next_up(), 746.0, f64::MAX, INFINITY].map(|x| (x, INFINITY));
    check("exp", exp, &overflows);
    check("exp", exp, &[(0.0, 1.0), (-0.0, 1.0), (-745.2, 0.0), (-INFINITY, 0.0)]);
    check("exp_m1", exp_m1, &overflows);
    check("exp_m1", exp_m1, &[(0.0, 0.0), (-0.0, -0.0), (f64::MIN, -1.0), (-INFINITY, -1.0)]);
    let too_far = [INFINITY, -INFINITY].map(|x| (x, NAN));
    check("sin", sin, &too_far);
    check("sin", sin, &[(0.0, 0.0), (-0.0, -0.0)]);
    check("cos", cos, &too_far);
    check("cos", cos, &[(0.0, 1.0), (-0.0, 1.0)]);
    check("tan", tan, &too_far);
    check("tan", tan, &[(0.0, 0.0), (-0.0, -0.0)]);
    check("sqrt", sqrt, &[(-0.0, -0.0), (-SMALLEST, NAN), (INFINITY, INFINITY)]);
    check("floor", floor, &[(-0.0, -0.0), (-SMALLEST, -1.0), (-INFINITY, -INFINITY)]);
}

#[test]
fn sqrt_and_floor_have_the_bits_of_the_processor() {
    for x in [by_magnitude(0.0, f64::MAX, 100_000), by_magnitude(0.1, 1e17, 100_000)].concat() {
        assert_eq!(sqrt(x).to_bits(), x.sqrt().to_bits(), "at {x:e}");
        assert_eq!([floor(x), floor(-x)], [x.floor(), (-x).floor()], "at {x:e}");
    }
}
