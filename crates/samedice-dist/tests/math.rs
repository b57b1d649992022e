//! The `math` functions against 192-bit arithmetic, over their whole domains.
//!
//! `SAMEDICE_MATH_POINTS` sets the number of random arguments of each kind, for a longer run.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, LN_2, SQRT_2, TAU};

use astro_float_num::{BigFloat, Consts, RoundingMode};
use samedice_dist::Draw;
use samedice_dist::math::{cos, exp, exp_m1, floor, ln, ln_1p, sin, sqrt};
use samedice_seed::Seed;

const PRECISION: usize = 192;
const NEAREST: RoundingMode = RoundingMode::ToEven;
const NAN_BITS: u64 = 0x7ff8_0000_0000_0000;
const MAX_ANGLE: f64 = 1_048_576.0;
const SMALLEST: f64 = 5e-324;

/// The largest argument whose exponential is finite.
const MAX_EXP: f64 = 709.782_712_893_384;

type Function = fn(f64) -> f64;
type Oracle = fn(&BigFloat, &mut Consts) -> BigFloat;

fn points() -> usize {
    std::env::var("SAMEDICE_MATH_POINTS").map_or(1500, |count| count.parse().expect("a count"))
}

/// Arguments spread evenly over a range.
fn evenly(start: f64, end: f64, count: usize) -> Vec<f64> {
    let mut rng = Seed::new(start.to_bits()).rng();
    (0..count).map(|_| rng.float(start..end)).collect()
}

/// Arguments spread evenly over the bit patterns between two floats of one sign.
fn by_magnitude(small: f64, large: f64, count: usize) -> Vec<f64> {
    let mut rng = Seed::new(large.to_bits()).rng();
    (0..count).map(|_| f64::from_bits(rng.int(small.to_bits()..=large.to_bits()))).collect()
}

/// Each value, its neighbours, and both sides of the nearest changes in its upper 32 bits, which
/// is where the algorithms switch.
fn around(values: impl IntoIterator<Item = f64>) -> Vec<f64> {
    let centres = values.into_iter().map(f64::to_bits).flat_map(|bits| {
        let block = bits >> 32 << 32;
        [bits, block, block + (1 << 32)].map(f64::from_bits)
    });
    centres.flat_map(|x| [x.next_down(), x, x.next_up()]).collect()
}

fn with_negatives(values: Vec<f64>) -> Vec<f64> {
    values.into_iter().flat_map(|x| [x, -x]).collect()
}

fn exact(x: f64) -> BigFloat {
    let (field, fraction) = ((x.abs().to_bits() >> 52) as i32, x.to_bits() & ((1 << 52) - 1));
    let whole = BigFloat::from_u64(fraction | u64::from(field > 0) << 52, PRECISION);
    let magnitude = scaled(whole, field.max(1) - 1075);
    if x < 0.0 { magnitude.neg() } else { magnitude }
}

/// `value` times 2^`power`.
fn scaled(mut value: BigFloat, power: i32) -> BigFloat {
    if !value.is_zero() {
        value.set_exponent(value.exponent().expect("a finite value") + power);
    }
    value
}

/// The error in units of the spacing of floats at the true value.
fn ulps(computed: f64, truth: &BigFloat) -> f64 {
    let spacing = (truth.exponent().expect("a finite value") - 53).max(-1074);
    let spacing = if truth.is_zero() { -1074 } else { spacing };
    let error = scaled(exact(computed).sub(truth, PRECISION, NEAREST).abs(), -spacing);
    let leading_word = error.mantissa_digits().and_then(<[_]>::last).expect("a finite error");
    let fraction = *leading_word as f64 / 2f64.powi(8 * size_of_val(leading_word) as i32);
    fraction * 2f64.powi(error.exponent().expect("a finite error"))
}

/// The worst error and its argument.
fn worst_error(function: Function, oracle: Oracle, arguments: &[f64]) -> (f64, f64) {
    let mut constants = Consts::new().expect("memory");
    let errors = arguments.iter().map(|&x| {
        assert!(function(x).is_finite(), "not finite at {x:e}");
        (ulps(function(x), &oracle(&exact(x), &mut constants)), x)
    });
    errors.max_by(|a, b| a.0.total_cmp(&b.0)).expect("some arguments")
}

fn assert_within_one_ulp(name: &str, function: Function, oracle: Oracle, arguments: &[f64]) {
    let (error, x) = worst_error(function, oracle, arguments);
    println!("{name}: at worst {error:.3} ulp, at {x:e}, of {} arguments", arguments.len());
    assert!(error < 1.0, "{name}({x:e}) is {error} ulp off");
}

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
    let magnitudes = by_magnitude(SMALLEST, MAX_ANGLE, points());
    [
        with_negatives([around(quarter_turns.chain(switches)), magnitudes].concat()),
        evenly(-TAU, TAU, 2 * points()),
        evenly(-MAX_ANGLE, MAX_ANGLE, points()),
        vec![MAX_ANGLE, -MAX_ANGLE],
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
    let nan = f64::from_bits(NAN_BITS);
    let check = |name: &str, function: Function, cases: &[(f64, f64)]| {
        let other_nan = (f64::from_bits(0xfff0_0000_0000_0123), nan);
        for (x, expected) in cases.iter().copied().chain([(nan, nan), other_nan]) {
            assert_eq!(function(x).to_bits(), expected.to_bits(), "{name}({x:e})");
        }
    };
    check("ln", ln, &[(1.0, 0.0), (0.0, -INFINITY), (-0.0, -INFINITY), (INFINITY, INFINITY)]);
    check("ln", ln, &[(-SMALLEST, nan), (-1.0, nan), (-INFINITY, nan)]);
    check("ln_1p", ln_1p, &[(0.0, 0.0), (-0.0, -0.0), (-1.0, -INFINITY), (INFINITY, INFINITY)]);
    check("ln_1p", ln_1p, &[((-1f64).next_down(), nan), (-INFINITY, nan)]);
    let overflows = [MAX_EXP.next_up(), 746.0, f64::MAX, INFINITY].map(|x| (x, INFINITY));
    check("exp", exp, &overflows);
    check("exp", exp, &[(0.0, 1.0), (-0.0, 1.0), (-745.2, 0.0), (-INFINITY, 0.0)]);
    check("exp_m1", exp_m1, &overflows);
    check("exp_m1", exp_m1, &[(0.0, 0.0), (-0.0, -0.0), (f64::MIN, -1.0), (-INFINITY, -1.0)]);
    let too_far = [MAX_ANGLE.next_up(), -MAX_ANGLE.next_up(), INFINITY].map(|x| (x, nan));
    check("sin", sin, &too_far);
    check("sin", sin, &[(0.0, 0.0), (-0.0, -0.0)]);
    check("cos", cos, &too_far);
    check("cos", cos, &[(0.0, 1.0), (-0.0, 1.0)]);
    check("sqrt", sqrt, &[(-0.0, -0.0), (-SMALLEST, nan), (INFINITY, INFINITY)]);
    check("floor", floor, &[(-0.0, -0.0), (-SMALLEST, -1.0), (-INFINITY, -INFINITY)]);
}

#[test]
fn sqrt_and_floor_have_the_bits_of_the_processor() {
    for x in [by_magnitude(0.0, f64::MAX, 100_000), by_magnitude(0.1, 1e17, 100_000)].concat() {
        assert_eq!(sqrt(x).to_bits(), x.sqrt().to_bits(), "at {x:e}");
        assert_eq!([floor(x), floor(-x)], [x.floor(), (-x).floor()], "at {x:e}");
    }
}
