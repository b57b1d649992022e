//! With too little memory, a call gives an error and draws nothing. An abort fails the test.
//!
//! The limit holds for the whole process, so this runs on one thread, without the test harness.

use std::alloc::System;

use cap::Cap;
use samedice::compat::{ArgumentError, numpy, python, substrate};
use samedice::dist::catalogue::Argument::{self, Count, Counts, Floats};
use samedice::dist::catalogue::Buffer;
use samedice::dist::*;
use samedice::{DrawError, Seed};

#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

const ENTRIES: usize = 1 << 12;

/// Raises the limit until the call succeeds, which it must with `budget` bytes for each entry. Its
/// error says whether it is for a lack of memory.
#[track_caller]
fn assert_needs<S: Clone + PartialEq>(
    (budget, entries): (usize, usize),
    state: &S,
    mut call: impl FnMut(&mut S) -> Result<(), bool>,
) {
    const FOR_A_MESSAGE: usize = 256;
    for share in 0..=budget {
        let mut used = state.clone();
        ALLOCATOR.set_limit(ALLOCATOR.allocated() + share * entries + FOR_A_MESSAGE).unwrap();
        let outcome = call(&mut used);
        ALLOCATOR.set_limit(usize::MAX).unwrap();
        match outcome {
            Ok(()) => return assert!(share > 0, "it needs no memory, so nothing was tested"),
            Err(is_out_of_memory) => assert!(is_out_of_memory && used == *state),
        }
    }
    panic!("it needs over {budget} bytes for each entry");
}

#[track_caller]
fn assert_builds(budget: usize, name: &str, arguments: &[Argument<'_>]) {
    assert_needs((budget, ENTRIES), &(), |()| {
        AnyDistribution::new(name, arguments).map(drop).map_err(|error| error.is_out_of_memory())
    });
}

fn constructors() {
    let (weights, counts) = (&[1.0; ENTRIES], &[1; ENTRIES]);
    assert_builds(17, "alias-table", &[Floats(weights)]);
    assert_builds(25, "alias-table", &[Counts(counts)]);
    assert_builds(16, "weighted-distinct", &[Floats(weights), Count(3)]);
    assert_builds(25, "categorical", &[Floats(weights)]);
    assert_builds(40, "dirichlet", &[Floats(weights)]);
    assert_builds(16, "multinomial", &[Count(9), Floats(weights)]);
    assert_builds(8, "multivariate-hypergeometric", &[Counts(counts), Count(9)]);

    let side = ENTRIES.isqrt();
    // The second has a variance below zero, and so is factored twice.
    for variance in [1.0, -1e-16] {
        let mut covariance = [0.0; ENTRIES];
        (covariance[0], covariance[side + 1]) = (1.0, variance);
        assert_builds(17, "multivariate-normal", &[Floats(&weights[..side]), Floats(&covariance)]);
    }

    let names = Vec::from_iter((0..ENTRIES).map(|index| index.to_string()));
    let entries = Vec::from_iter(names.iter().map(|name| (name.as_str(), 1.0)));
    assert_builds(52, "stable-table", &[Argument::Weights(&entries)]);
    let alphabet = String::from_iter(('a'..).take(ENTRIES));
    assert_builds(16, "uniform-text", &[Argument::Text(&alphabet), Count(1)]);

    let full = WeightTree::new(weights).unwrap();
    assert_needs((32, ENTRIES), &full, |tree| {
        tree.push(1.0).map(drop).map_err(|error| error == WeightError::TooLarge)
    });
}

fn draws() {
    let (rng, lacks_memory) = (Seed::new(1).rng(), |error| error == DrawError::TooLarge);
    let mut out = [0; ENTRIES];
    for count in [ENTRIES / 128, ENTRIES / 2] {
        let arguments = [Floats(&[1.0; ENTRIES]), Count(count as u64)];
        let distinct = AnyDistribution::new("weighted-distinct", &arguments).unwrap();
        assert_needs((16, ENTRIES), &rng, |rng| {
            distinct.fill(rng as &mut dyn Generator, Buffer::U64(&mut out)).map_err(lacks_memory)
        });
    }

    let count = 1 << 20;
    for len in [count, count * 3 / 2, count * 2, count * 18 / 5, count * 10, usize::MAX] {
        assert_needs((15, count), &rng, |rng| {
            rng.try_distinct_indices(len, count).map(drop).map_err(lacks_memory)
        });
    }
}

fn other_systems() {
    #[track_caller]
    fn assert_draws<G: Clone + PartialEq>(
        rng: G,
        draw: impl Fn(&mut G) -> Result<Vec<usize>, ArgumentError>,
    ) {
        assert_needs((24, ENTRIES), &rng, |rng| {
            draw(rng).map(drop).map_err(|error| error == ArgumentError::OutOfMemory)
        });
    }
    let p = &[1.0 / ENTRIES as f64; ENTRIES];
    assert_draws(numpy::default_rng(1), |rng| rng.choice_weighted(p, ENTRIES));
    assert_draws(numpy::default_rng(1), |rng| rng.choice_distinct_weighted(p, ENTRIES / 2));
    assert_draws(numpy::default_rng(1), |rng| rng.choice_distinct(1 << 30, ENTRIES));
    assert_draws(python::Random::new(1), |rng| rng.choices_weighted(p, ENTRIES));
    assert_draws(python::Random::new(1), |rng| rng.sample(1 << 30, ENTRIES));
    assert_draws(substrate::Xoshiro256::new(1), |rng| rng.sample(ENTRIES, ENTRIES));
}

fn main() {
    constructors();
    draws();
    other_systems();
}
