//! The parts for the uniform draws beyond `Draw`'s own, and for `Weibull`.

use core::hint::black_box;
use core::time::Duration;

use super::digest::Digest;
use super::rounding::values;
use crate::Seed;
use crate::dist::{NormalF32, OpenUnit, UniformChar, UniformDuration, UniformInclusive, Weibull};

pub(super) fn exact(seed: Seed, digest: &mut Digest) {
    let rng = &mut seed.rng();
    values(rng, Ok(OpenUnit), |x| digest.float(x));
    values(rng, UniformChar::new(black_box('a'..=char::MAX)), |it| digest.word(u32::from(it)));
    let waits = UniformDuration::new(..black_box(Duration::from_secs(9)));
    values(rng, waits, |wait| digest.word(wait.subsec_nanos()));
}

pub(super) fn rounding(seed: Seed, digest: &mut Digest) {
    let rng = &mut seed.rng();
    values(rng, UniformInclusive::new(black_box(1.1..=4.8)), |x| digest.float(x));
    values(rng, NormalF32::new(black_box(1.1), black_box(3.7)), |x| digest.word(x.to_bits()));
    values(rng, Weibull::new(black_box(3.7), black_box(1.1)), |x| digest.float(x));
}
