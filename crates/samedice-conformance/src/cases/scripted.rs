//! `scripted.txt`: the retries and fallbacks that a real generator reaches rarely or never.

use core::fmt;

use samedice::Draw;
use samedice::dist::__private::Script;
use samedice::dist::{Binomial, Exponential, Gamma, Normal, Poisson, UnitBall, UnitCircle};

use crate::value::{Shown, Value};
use crate::writer::Writer;

pub(super) const SCRIPTS: [&[u64]; 5] = [
    &[0],
    &[1 << 63],
    &[u64::MAX],
    // The normal's tail is refused twice by the first of these, and for ever by the second.
    &[1023, 0, u64::MAX, 1 << 40, 1 << 63, 1 << 63, 1 << 62],
    &[1023],
];

pub(super) fn write(out: &mut Writer<'_>) -> fmt::Result {
    out.comment("A mock 64-bit generator repeats the listed words. Its state counts those taken.")?;
    cases(out, "int 0..=5", |rng| rng.int(0..=5))?;
    cases(out, "int 0..=5000000000", |rng| rng.int(0..=5_000_000_000u64))?;
    cases(out, "shuffle 0..7", |rng| {
        let mut items = [0u8, 1, 2, 3, 4, 5, 6];
        rng.shuffle(&mut items);
        items
    })?;
    cases(out, "unit_circle", |rng| rng.draw(&UnitCircle))?;
    cases(out, "unit_ball", |rng| rng.draw(&UnitBall))?;

    let normal = Normal::new(0.0, 1.0).expect("in range");
    cases(out, "standard normal", |rng| rng.draw(&normal))?;
    let exponential = Exponential::new(1.0).expect("in range");
    cases(out, "standard exponential", |rng| rng.draw(&exponential))?;
    let gamma = Gamma::new(1.0, 1.0).expect("in range");
    cases(out, format_args!("gamma {}", Shown([1.0, 1.0])), |rng| rng.draw(&gamma))?;
    for mean in [4.0, 27.0, 28.0] {
        let poisson = Poisson::new(mean).expect("in range");
        cases(out, format_args!("poisson {}", Shown([mean])), |rng| rng.draw(&poisson))?;
    }
    for n in [20, 64] {
        let binomial = Binomial::new(n, 0.5).expect("in range");
        cases(out, format_args!("binomial {n} {}", Shown(0.5)), |rng| rng.draw(&binomial))?;
    }
    Ok(())
}

fn cases<V: Value>(
    out: &mut Writer<'_>,
    name: impl fmt::Display,
    draw: impl Fn(&mut Script<'_>) -> V,
) -> fmt::Result {
    SCRIPTS.iter().try_for_each(|&words| {
        out.run(format_args!("{name} on {}", Shown(words)), Script::repeating(words), 3, &draw)
    })
}
