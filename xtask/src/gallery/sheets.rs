//! What the gallery shows.

use std::ops::RangeInclusive;

use anyhow::Result;
use samedice::dist::*;
use samedice::{DefaultRng, Seed};

use super::panel::{self, Panel};

/// The draws behind a histogram.
const SAMPLES: usize = 200_000;

/// The bars in a histogram of floats.
const BINS: usize = 60;

pub(super) fn continuous() -> Result<Vec<Panel>> {
    Ok(vec![
        floats("Uniform::new(2.0..5.0)", Uniform::new(2.0..5.0)?, [0.0, 6.0]),
        floats("Triangular::new(2.0, 3.0, 10.0)", Triangular::new(2.0, 3.0, 10.0)?, [0.0, 12.0]),
        floats("Normal::new(170.0, 8.0)", Normal::new(170.0, 8.0)?, [140.0, 200.0]),
        floats("LogNormal::new(0.0, 0.5)", LogNormal::new(0.0, 0.5)?, [0.0, 4.5]),
        floats("Exponential::new(1.0)", Exponential::new(1.0)?, [0.0, 6.0]),
        floats("Gamma::new(2.5, 4.0)", Gamma::new(2.5, 4.0)?, [0.0, 45.0]),
        floats("Gamma::new(0.7, 1.0)", Gamma::new(0.7, 1.0)?, [0.0, 3.0]),
        floats("Beta::new(2.0, 5.0)", Beta::new(2.0, 5.0)?, [0.0, 1.0]),
        floats("Beta::new(0.5, 0.5)", Beta::new(0.5, 0.5)?, [0.0, 1.0]),
    ])
}

pub(super) fn discrete() -> Result<Vec<Panel>> {
    let loot = [("coin", 70.0), ("crown", 1.0), ("potion", 25.0), ("sword", 5.0)];
    let weights = [6.0, 3.0, 0.0, 1.0];
    Ok(vec![
        counts("UniformInt::new(1..=6)", UniformInt::new(1..=6)?, 0..=7),
        outcomes("Bernoulli::new(0.3)", Bernoulli::new(0.3)?, &[false, true], 1),
        counts("Geometric::new(0.25)", Geometric::new(0.25)?, 0..=20),
        counts("Poisson::new(4.2)", Poisson::new(4.2)?, 0..=15),
        counts("Poisson::new(100.0)", Poisson::new(100.0)?, 60..=140),
        counts("Binomial::new(20, 0.8)", Binomial::new(20, 0.8)?, 0..=20),
        counts("Binomial::new(1000, 0.3)", Binomial::new(1000, 0.3)?, 250..=350),
        outcomes("AliasTable of 6, 3, 0, 1", AliasTable::new(&weights)?, &[0, 1, 2, 3], 1),
        outcomes("StableTable of 70, 1, 25, 5", StableTable::new(loot)?, &loot.map(|it| it.0), 1),
    ])
}

pub(super) fn points() -> Vec<Panel> {
    let from_above = |[x, y, _]: [f64; 3]| [x, y];
    let mut strata = [[0.0; 2]; 16];
    rng("latin_hypercube").latin_hypercube_into(2, strata.as_flattened_mut());
    let square = |point: [f64; 2]| point.map(|along| 2.0 * along - 1.0);
    vec![
        scatter("UnitCircle", 150, |rng| rng.draw(&UnitCircle)),
        scatter("UnitDisc", 2000, |rng| rng.draw(&UnitDisc)),
        scatter("Unit, twice", 2000, |rng| square([rng.unit(), rng.unit()])),
        scatter("UnitSphere, from above", 2000, |rng| from_above(rng.draw(&UnitSphere))),
        scatter("UnitBall, from above", 2000, |rng| from_above(rng.draw(&UnitBall))),
        panel::dots("latin_hypercube(2, 16)", &strata.map(square), 16, 3.0),
    ]
}

/// Each picture has its own generator, so a new one changes no other.
fn rng(title: &str) -> DefaultRng {
    Seed::from_text("gallery").fork(title).rng()
}

/// How many samples fall in each bin. Those outside the picture are left out.
fn tally<D: Distribution>(
    title: &str,
    distribution: &D,
    bins: usize,
    bin_of: impl Fn(D::Output) -> Option<usize>,
) -> Vec<u32> {
    let mut counts = vec![0; bins];
    for bin in rng(title).draw_iter(distribution).take(SAMPLES).filter_map(bin_of) {
        counts[bin] += 1;
    }
    counts
}

fn floats(title: &str, distribution: impl Distribution<Output = f64>, axis: [f64; 2]) -> Panel {
    let [start, end] = axis;
    let counts = tally(title, &distribution, BINS, |value| {
        let share = (value - start) / (end - start);
        (0.0..1.0).contains(&share).then_some((share * BINS as f64) as usize)
    });
    let parts = if end - start > 1.0 { 3 } else { 4 };
    let label = |part| {
        let [part, parts] = [part, parts].map(f64::from);
        (part / parts, (start + (end - start) * part / parts).to_string())
    };
    panel::bars(title, &counts, &Vec::from_iter((0..=parts).map(label)))
}

fn counts(
    title: &str,
    distribution: impl Distribution<Output = u64>,
    axis: RangeInclusive<u64>,
) -> Panel {
    let values = Vec::from_iter(axis);
    let label_every = match values.len() {
        ..10 => 1,
        10..30 => 5,
        30..100 => 20,
        _ => 25,
    };
    outcomes(title, distribution, &values, label_every)
}

fn outcomes<T: PartialEq + ToString>(
    title: &str,
    distribution: impl Distribution<Output = T>,
    values: &[T],
    label_every: usize,
) -> Panel {
    let bin_of = |drawn| values.iter().position(|value| *value == drawn);
    let counts = tally(title, &distribution, values.len(), bin_of);
    let label = |bin: usize| ((bin as f64 + 0.5) / values.len() as f64, values[bin].to_string());
    panel::bars(title, &counts, &Vec::from_iter((0..values.len()).step_by(label_every).map(label)))
}

fn scatter(title: &str, count: usize, point: impl Fn(&mut DefaultRng) -> [f64; 2]) -> Panel {
    let mut rng = rng(title);
    panel::dots(title, &Vec::from_iter((0..count).map(|_| point(&mut rng))), 2, 1.1)
}
