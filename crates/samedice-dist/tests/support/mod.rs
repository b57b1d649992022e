//! What the tests of this crate share.

#![allow(dead_code, reason = "each test file uses some of it")]

use std::collections::HashMap;

use quickcheck::{Gen, QuickCheck, Testable};
use samedice_core::DefaultRng;
use samedice_dist::__private::Script;
use samedice_seed::Seed;
use statrs::distribution::{ChiSquared, ContinuousCDF};

pub(crate) fn check(property: impl Testable) {
    QuickCheck::new().rng(Gen::from_size_and_seed(100, 1)).tests(3000).quickcheck(property);
}

pub(crate) fn rng() -> DefaultRng {
    Seed::new(1).rng()
}

/// Gives chosen words, and then ordinary ones.
pub(crate) fn scripted(words: &[u64]) -> Script<'static> {
    Script::then_random(words.to_vec().leak())
}

pub(crate) fn assert_uniform<T: std::hash::Hash + Eq>(
    outcomes: usize,
    mut draw: impl FnMut() -> T,
) {
    let mut counts = HashMap::<T, f64>::new();
    (0..outcomes * 500).for_each(|_| *counts.entry(draw()).or_default() += 1.0);
    assert_eq!(counts.len(), outcomes);
    let statistic = counts.values().map(|count| (count - 500.0) * (count - 500.0) / 500.0).sum();
    let p = ChiSquared::new((outcomes - 1) as f64).unwrap().cdf(statistic);
    assert!((1e-4..1.0 - 1e-4).contains(&p), "p = {p}");
}
