//! `position.txt`: draws by index, permutations and Sobol points.

use core::fmt;

use samedice::Indexed;
use samedice::dist::{Normal, Permutation, Sobol};

use crate::writer::{SEED, Writer};

pub(super) fn write(out: &mut Writer<'_>) -> fmt::Result {
    out.comment("Each case starts from Seed::new(42).")?;
    indexed(out)?;
    permutations(out)?;
    sobol(out)
}

fn indexed(out: &mut Writer<'_>) -> fmt::Result {
    let indexed = Indexed::new(SEED);
    for index in [0, 17, 1 << 32, u64::MAX] {
        out.run(format_args!("indexed rng {index} next_u64"), indexed.rng(index), 100, |rng| {
            rng.next_u64()
        })?;
    }
    out.table("indexed rng n next_u64", 1000, |n| indexed.rng(n.into()).next_u64())?;
    let normal = Normal::new(0.0, 1.0).expect("valid parameters");
    out.table("indexed draw n normal 0 1", 3000, |n| indexed.draw(n.into(), &normal))?;
    out.table("indexed draw_into 3n normal 0 1, 3 values", 1000, |n| {
        let mut values = [0.0; 3];
        indexed.draw_into((3 * n).into(), &normal, &mut values);
        values
    })
}

fn permutations(out: &mut Writer<'_>) -> fmt::Result {
    // Both sides of the switch to a network, and of each change in its rounds.
    let networks = [257, 1024, 1025, 1 << 14, (1 << 14) + 1, 1 << 28, (1 << 28) + 1];
    for length in [1, 2, 52, 256].into_iter().chain(networks).chain([1_000_000_000, u64::MAX]) {
        let (order, count) = (Permutation::new(SEED, length), length.min(300) as u32);
        out.table(format_args!("permutation {length} get n"), count, |n| order.get(n.into()))?;
        let last = length - 1;
        out.value(format_args!("permutation {length} position {last}"), order.position(last))?;
    }
    out.rejects("permutation 52 get 52", Permutation::new(SEED, 52).try_get(52))
}

fn sobol(out: &mut Writer<'_>) -> fmt::Result {
    const DIMENSIONS: usize = 19;
    for name in ["unscrambled", "scrambled"] {
        let sobol = match name {
            "scrambled" => Sobol::new(SEED, DIMENSIONS),
            _ => Sobol::unscrambled(DIMENSIONS),
        };
        let sobol = sobol.expect("a valid number of dimensions");
        for dimension in [0, 1, 2, DIMENSIONS - 1] {
            let case = format_args!("sobol {name} coordinate n {dimension}");
            out.table(case, 1000, |n| sobol.coordinate(n, dimension))?;
        }
        let (mut points, first) = ([0.0; 3 * DIMENSIONS], u32::MAX - 2);
        sobol.points_into(first, &mut points);
        let case =
            format_args!("sobol {name} points_into {first}, {DIMENSIONS} dimensions, value n");
        out.table(case, points.len() as u32, |n| points[n as usize])?;
    }
    out.rejects("sobol with 0 dimensions", Sobol::new(SEED, 0))
}
