//! Arguments to try, and errors measured against 192-bit arithmetic.

use astro_float_num::{BigFloat, Consts, RoundingMode};
use samedice_dist::Draw;
use samedice_seed::Seed;

pub(crate) const PRECISION: usize = 192;
pub(crate) const NEAREST: RoundingMode = RoundingMode::ToEven;
pub(crate) const NAN: f64 = f64::from_bits(0x7ff8_0000_0000_0000);
pub(crate) const SMALLEST: f64 = 5e-324;

pub(crate) type Function = fn(f64) -> f64;
pub(crate) type Oracle = fn(&BigFloat, &mut Consts) -> BigFloat;

pub(crate) fn points() -> usize {
    std::env::var("SAMEDICE_MATH_POINTS").map_or(600, |count| count.parse().expect("a count"))
}

/// Arguments spread evenly over a range.
pub(crate) fn evenly(start: f64, end: f64, count: usize) -> Vec<f64> {
    let mut rng = Seed::new(start.to_bits()).rng();
    (0..count).map(|_| rng.float(start..end)).collect()
}

/// Arguments spread evenly over the bit patterns between two floats of one sign.
pub(crate) fn by_magnitude(small: f64, large: f64, count: usize) -> Vec<f64> {
    let mut rng = Seed::new(large.to_bits()).rng();
    (0..count).map(|_| f64::from_bits(rng.int(small.to_bits()..=large.to_bits()))).collect()
}

/// Each value, its neighbours, and both sides of the nearest changes in its upper 32 bits, which
/// is where the algorithms switch.
pub(crate) fn around(values: impl IntoIterator<Item = f64>) -> Vec<f64> {
    let centres = values.into_iter().map(f64::to_bits).flat_map(|bits| {
        let block = bits >> 32 << 32;
        [bits, block, block + (1 << 32)].map(f64::from_bits)
    });
    centres.flat_map(|x| [x.next_down(), x, x.next_up()]).collect()
}

pub(crate) fn with_negatives(values: Vec<f64>) -> Vec<f64> {
    values.into_iter().flat_map(|x| [x, -x]).collect()
}

pub(crate) fn exact(x: f64) -> BigFloat {
    let (field, fraction) = ((x.abs().to_bits() >> 52) as i32, x.to_bits() & ((1 << 52) - 1));
    let whole = BigFloat::from_u64(fraction | u64::from(field > 0) << 52, PRECISION);
    let magnitude = scaled(whole, field.max(1) - 1075);
    if x < 0.0 { magnitude.neg() } else { magnitude }
}

/// `value` times 2^`power`.
pub(crate) fn scaled(mut value: BigFloat, power: i32) -> BigFloat {
    if !value.is_zero() {
        value.set_exponent(value.exponent().expect("a finite value") + power);
    }
    value
}

/// The error in units of the spacing of floats at the true value.
pub(crate) fn ulps(computed: f64, truth: &BigFloat) -> f64 {
    let spacing = (truth.exponent().expect("a finite value") - 53).max(-1074);
    let spacing = if truth.is_zero() { -1074 } else { spacing };
    let error = scaled(exact(computed).sub(truth, PRECISION, NEAREST).abs(), -spacing);
    let leading_word = error.mantissa_digits().and_then(<[_]>::last).expect("a finite error");
    let fraction = *leading_word as f64 / 2f64.powi(8 * size_of_val(leading_word) as i32);
    fraction * 2f64.powi(error.exponent().expect("a finite error"))
}

/// The worst error and its argument.
pub(crate) fn worst_error(function: Function, oracle: Oracle, arguments: &[f64]) -> (f64, f64) {
    let mut constants = Consts::new().expect("memory");
    let errors = arguments.iter().map(|&x| {
        assert!(function(x).is_finite(), "not finite at {x:e}");
        (ulps(function(x), &oracle(&exact(x), &mut constants)), x)
    });
    errors.max_by(|a, b| a.0.total_cmp(&b.0)).expect("some arguments")
}

pub(crate) fn assert_within_one_ulp(
    name: &str,
    function: Function,
    oracle: Oracle,
    arguments: &[f64],
) {
    let (error, x) = worst_error(function, oracle, arguments);
    println!("{name}: at worst {error:.3} ulp, at {x:e}, of {} arguments", arguments.len());
    assert!(error < 1.0, "{name}({x:e}) is {error} ulp off");
}

/// The function gives these very bits, and our one NaN for any NaN.
pub(crate) fn check(name: &str, function: Function, cases: &[(f64, f64)]) {
    let other_nan = (f64::from_bits(0xfff0_0000_0000_0123), NAN);
    for (x, expected) in cases.iter().copied().chain([(NAN, NAN), other_nan]) {
        assert_eq!(function(x).to_bits(), expected.to_bits(), "{name}({x:e})");
    }
}

/// As [`assert_within_one_ulp`], for a function of two arguments.
pub(crate) fn assert_pairs_within_one_ulp(
    name: &str,
    function: fn(f64, f64) -> f64,
    oracle: fn(&BigFloat, &BigFloat, &mut Consts) -> BigFloat,
    pairs: &[(f64, f64)],
) {
    let mut constants = Consts::new().expect("memory");
    let errors = pairs.iter().map(|&(x, y)| {
        assert!(function(x, y).is_finite(), "not finite at {x:e}, {y:e}");
        (ulps(function(x, y), &oracle(&exact(x), &exact(y), &mut constants)), x, y)
    });
    let (error, x, y) = errors.max_by(|a, b| a.0.total_cmp(&b.0)).expect("some arguments");
    println!("{name}: at worst {error:.3} ulp, at {x:e}, {y:e}, of {} arguments", pairs.len());
    assert!(error < 1.0, "{name}({x:e}, {y:e}) is {error} ulp off");
}

/// Pairs of every size: unrelated ones, and ones of about the same size.
pub(crate) fn points_of_the_plane() -> Vec<(f64, f64)> {
    let sizes = by_magnitude(SMALLEST, 1e307, points());
    let ratios = [evenly(-4.0, 4.0, points()), by_magnitude(1e-20, 1.0, points())];
    let related = ratios.into_iter().flat_map(|ratios| sizes.iter().zip(ratios));
    let unrelated = sizes.iter().copied().zip(by_magnitude(-SMALLEST, -1e307, points()));
    let pairs = related.map(|(&x, ratio)| (x, x * ratio)).chain(unrelated);
    pairs.filter(|&(_, y)| y != 0.0).flat_map(|(x, y)| [(x, y), (y, x)]).collect()
}

/// Where either argument is special, so that C99 fixes the result, libm gives the same bits.
pub(crate) fn check_special_pairs(name: &str, ours: fn(f64, f64) -> f64, c: fn(f64, f64) -> f64) {
    let special = with_negatives(vec![0.0, f64::INFINITY, NAN]);
    let plain = [SMALLEST, 0.5, 1.0, 2.0, 2.5, 3.0, 9_007_199_254_740_991.0, 1e19, 1e20, f64::MAX];
    for &a in &special {
        for b in [special.clone(), with_negatives(plain.to_vec())].concat() {
            for (x, y) in [(a, b), (b, a)] {
                let expected = if c(x, y).is_nan() { NAN } else { c(x, y) };
                assert_eq!(ours(x, y).to_bits(), expected.to_bits(), "{name}({x:e}, {y:e})");
            }
        }
    }
}
