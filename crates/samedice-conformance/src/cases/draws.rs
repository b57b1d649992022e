//! `draws.txt`: ranges, unit floats, chances, picks and shuffles.

use core::fmt::{self, Display};
use core::ops::RangeInclusive;

use samedice::Draw;
use samedice::dist::Int;
use samedice::generators::Pcg32;

use crate::value::{Shown, Value};
use crate::writer::{SEED, Writer};

const COUNT: u32 = 5000;

pub(super) fn write(out: &mut Writer<'_>) -> fmt::Result {
    out.comment(
        "Each case starts the default generator from Seed::new(42), unless it names another.",
    )?;
    ints(out)?;
    floats(out)?;
    sequences(out)
}

fn int<T: Int + Value + Display>(out: &mut Writer<'_>, range: RangeInclusive<T>) -> fmt::Result {
    let name = format_args!("int {}..={}", range.start(), range.end());
    out.draws(name, COUNT, |rng| rng.int(range.clone()))
}

#[expect(clippy::reversed_empty_ranges, reason = "they must be rejected")]
fn ints(out: &mut Writer<'_>) -> fmt::Result {
    int(out, 1..=6usize)?;
    int(out, i8::MIN..=i8::MAX)?;
    // The last three of these reject a word often enough for the digest to see it.
    for last in [0, (1 << 24) - 1, 1 << 24, 3_000_000_000, u64::MAX, 16_711_935, 1 << 60, 1 << 63] {
        int(out, 0..=last)?;
    }
    int(out, i32::MIN..=i32::MAX)?;
    int(out, i64::MIN..=i64::MAX)?;
    out.comment("The next five are of 128-bit types.")?;
    for last in [5, 1 << 64, 1 << 126, i128::MAX] {
        int(out, -1..=last)?;
    }
    int(out, 0..=u128::MAX)?;
    out.draws("int -5..5", COUNT, |rng| rng.int(-5..5isize))?;
    // A 32-bit generator shows which size of word a range takes.
    for last in [19, (1 << 24) - 1, 1 << 24, 1u64 << 40] {
        let rng = SEED.generator::<Pcg32>();
        out.run(format_args!("int 0..={last} on pcg32"), rng, COUNT, |rng| rng.int(0..=last))?;
    }
    out.rejects("int 5..5", SEED.rng().try_int(5..5))?;
    out.rejects("int 5..=4", SEED.rng().try_int(5..=4))
}

fn floats(out: &mut Writer<'_>) -> fmt::Result {
    out.draws("unit", COUNT, Draw::unit)?;
    out.draws("unit_f32", COUNT, Draw::unit_f32)?;
    let narrow = [[3.0, 3.0], [1.0, 1.0 + f64::EPSILON], [1.0, 1.0 + 2.0 * f64::EPSILON]];
    for [a, b] in [[1.1, 4.8], [-f64::MAX, f64::MAX], [0.0, 1e-310]].into_iter().chain(narrow) {
        out.draws(format_args!("float {}..{}", Shown(a), Shown(b)), COUNT, |rng| rng.float(a..b))?;
    }
    let narrow = [[3.0, 3.0], [1.0, 1.0 + f32::EPSILON], [1.0, 1.0 + 2.0 * f32::EPSILON]];
    for [a, b] in [[1.1, 4.8], [-f32::MAX, f32::MAX], [0.0, 1e-40]].into_iter().chain(narrow) {
        let name = format_args!("float_f32 {}..{}", Shown(a), Shown(b));
        out.draws(name, COUNT, |rng| rng.float_f32(a..b))?;
    }
    for [a, b] in [[2.0, 1.0], [0.0, f64::INFINITY], [f64::NAN, 1.0]] {
        out.rejects(format_args!("float {}..{}", Shown(a), Shown(b)), SEED.rng().try_float(a..b))?;
    }
    for p in [-1.0, 0.0, 0.3, 1.0, 2.0] {
        out.draws(format_args!("chance {}", Shown(p)), COUNT, |rng| rng.chance(p))?;
    }
    out.rejects(format_args!("chance {}", Shown(f64::NAN)), SEED.rng().try_chance(f64::NAN))
}

fn sequences(out: &mut Writer<'_>) -> fmt::Result {
    out.draws("pick [10,20,30]", COUNT, |rng| *rng.pick(&[10, 20, 30]).expect("three items"))?;
    out.comment("Each shuffle starts from a fresh list.")?;
    for length in [1, 2, 3, 4, 5, 6, 7, 52] {
        out.draws(format_args!("shuffle 0..{length}"), 200, |rng| {
            let mut items: alloc::vec::Vec<u8> = (0..length).collect();
            rng.shuffle(&mut items);
            items
        })?;
    }
    // A permutation this long does not fit a small chip. Items of no size show the words it uses.
    for length in [16_384, 16_385, 30_000] {
        out.draws(format_args!("shuffle {length} items, then next_u64"), 5, |rng| {
            rng.shuffle(&mut [(); 30_000][..length]);
            rng.next_u64()
        })?;
    }
    for length in [1 << 28, (1 << 28) + 1] {
        let name = format_args!("partial_shuffle 2 of {length} items, then next_u64");
        out.draws(name, 5, |rng| {
            rng.partial_shuffle(&mut [(); 1 << 29][..length], 2);
            rng.next_u64()
        })?;
    }
    Ok(())
}
