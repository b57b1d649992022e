//! `more_math.txt`: powers, angles and special functions.

use core::f64::consts::FRAC_PI_2;
use core::fmt;

use samedice::Draw;
use samedice::dist::math;

use crate::value::Shown;
use crate::writer::Writer;

type Function = fn(f64) -> f64;
type PairFunction = fn(f64, f64) -> f64;

/// Each function, and a range that holds all its switches of method.
const FUNCTIONS: [(&str, Function, f64, f64); 11] = [
    ("tan", math::tan, -64.0, 64.0),
    ("asin", math::asin, -1.0, 1.0),
    ("acos", math::acos, -1.0, 1.0),
    ("atan", math::atan, -4.0, 4.0),
    ("cbrt", math::cbrt, -8.0, 8.0),
    ("log2", math::log2, 0.0, 2.0),
    ("log10", math::log10, 0.0, 2.0),
    ("tanh", math::tanh, -3.0, 3.0),
    ("erf", math::erf, -3.0, 3.0),
    ("erfc", math::erfc, -7.0, 28.0),
    ("ln_gamma", math::ln_gamma, -6.0, 14.0),
];

const PAIR_FUNCTIONS: [(&str, PairFunction); 3] =
    [("pow", math::pow), ("atan2", math::atan2), ("hypot", math::hypot)];

const EDGES: [f64; 12] = [
    0.0,
    -0.0,
    5e-324,
    0.5,
    1.0,
    -1.0,
    2.0,
    -3.0,
    f64::MAX,
    f64::INFINITY,
    f64::NEG_INFINITY,
    f64::from_bits(0xfff8_0000_0000_0001),
];

pub(super) fn write(out: &mut Writer<'_>) -> fmt::Result {
    out.comment("Arguments are drawn from Seed::new(42).rng(), from left to right.")?;
    out.value("the edges", EDGES)?;
    for (name, function, start, end) in FUNCTIONS {
        out.value(format_args!("{name} of the edges"), EDGES.map(function))?;
        out.draws(format_args!("{name} of float({start}..{end})"), 1000, |rng| {
            function(rng.float(start..end))
        })?;
        out.draws(format_args!("{name} of the bits next_u64"), 500, |rng| {
            function(f64::from_bits(rng.next_u64()))
        })?;
        out.table(format_args!("{name} of 0.7 / 2^n"), 64, |n| function(0.7 / (1u64 << n) as f64))?;
    }
    for (name, function) in PAIR_FUNCTIONS {
        for x in EDGES {
            let values = EDGES.map(|y| function(x, y));
            out.value(format_args!("{name} of {} and the edges", Shown(x)), values)?;
        }
        out.draws(format_args!("{name} of float(-4..4) and float(-4..4)"), 1000, |rng| {
            function(rng.float(-4.0..4.0), rng.float(-4.0..4.0))
        })?;
        out.draws(format_args!("{name} of the bits next_u64, twice"), 500, |rng| {
            function(f64::from_bits(rng.next_u64()), f64::from_bits(rng.next_u64()))
        })?;
    }
    out.draws("powi of float(-2..2) and int(-1100..=1100)", 1000, |rng| {
        math::powi(rng.float(-2.0..2.0), rng.int(-1100..=1100))
    })?;
    out.table("tan of n * (pi / 2)", 1000, |n| math::tan(f64::from(n) * FRAC_PI_2))
}
