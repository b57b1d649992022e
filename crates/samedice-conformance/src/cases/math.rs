//! `math.txt`: the elementary functions.

use core::f64::consts::{FRAC_PI_2, PI};
use core::fmt;

use samedice::Draw;
use samedice::dist::math;

use crate::value::Shown;
use crate::writer::Writer;

type Function = fn(f64) -> f64;

/// Each function, and the range in which its arguments most often lie.
const FUNCTIONS: [(&str, Function, f64, f64); 8] = [
    ("ln", math::ln, 0.0, 4.0),
    ("ln_1p", math::ln_1p, -1.0, 3.0),
    ("exp", math::exp, -750.0, 710.0),
    ("exp_m1", math::exp_m1, -70.0, 70.0),
    ("sin", math::sin, -64.0, 64.0),
    ("cos", math::cos, -64.0, 64.0),
    ("sqrt", math::sqrt, 0.0, 4.0),
    ("floor", math::floor, -64.0, 64.0),
];

const EDGES: [f64; 16] = [
    0.0,
    -0.0,
    5e-324,
    1.0,
    -1.0,
    1.000_000_5,
    0.999_999_5,
    FRAC_PI_2,
    PI,
    709.782_712_893_384,
    -745.0,
    1_048_576.0,
    1_048_577.0,
    f64::INFINITY,
    f64::NEG_INFINITY,
    f64::from_bits(0xfff8_0000_0000_0001),
];

pub(super) fn write(out: &mut Writer<'_>) -> fmt::Result {
    out.comment("Arguments are drawn from Seed::new(42).rng().")?;
    for (name, function, start, end) in FUNCTIONS {
        for x in EDGES {
            out.value(format_args!("{name} {}", Shown(x)), function(x))?;
        }
        out.draws(format_args!("{name} of float({start}..{end})"), 2000, |rng| {
            function(rng.float(start..end))
        })?;
        out.draws(format_args!("{name} of the bits next_u64"), 1000, |rng| {
            function(f64::from_bits(rng.next_u64()))
        })?;
        out.table(format_args!("{name} of -0.7 / 2^n"), 64, |n| {
            function(-0.7 / (1u64 << n) as f64)
        })?;
    }
    out.comment("Each of these comes out otherwise if one small branch is left out.")?;
    for (name, function, bits) in [
        ("ln", math::ln as Function, 0x123),
        ("ln", math::ln, 0x3ff0_0000_c804_c036),
        ("ln_1p", math::ln_1p, 0x3fbd_4b03_b81f_460c),
        ("sin", math::sin, 0x411f_e9e8_75a6_7a0b),
    ] {
        let x = f64::from_bits(bits);
        out.value(format_args!("{name} {}", Shown(x)), function(x))?;
    }
    for (name, function) in [("sin", math::sin as Function), ("cos", math::cos)] {
        out.draws(format_args!("{name} of float(-1..1)"), 2000, |rng| {
            function(rng.float(-1.0..1.0))
        })?;
        out.table(format_args!("{name} of n * (pi / 2)"), 1000, |n| {
            function(f64::from(n) * FRAC_PI_2)
        })?;
    }
    Ok(())
}
