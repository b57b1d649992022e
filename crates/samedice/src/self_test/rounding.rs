//! The parts that round floats.

use core::hint::black_box;

use super::digest::Digest;
use super::sizes::{BULK, PIECE, ROUNDS};
use crate::dist::{
    Beta, Binomial, Exponential, Gamma, Geometric, LogNormal, Normal, ParameterError, Poisson,
    Triangular, Uniform, UnitBall, UnitCircle, UnitDisc, UnitSphere, math,
};
use crate::{DefaultRng, Distribution, Draw, Seed};

pub(super) fn floats(seed: Seed, digest: &mut Digest) {
    let mut rng = seed.rng();
    for _ in 0..ROUNDS {
        digest.float(rng.float(black_box(1.1..4.8)));
        digest.float(rng.float_f32(black_box(1.1..4.8)));
        // Game engines and audio hosts may set the processor to flush these to zero.
        digest.float(rng.float(black_box(0.0..1e-310)));
        digest.word(rng.float_f32(black_box(0.0..1e-40)).to_bits());
    }
}

pub(super) fn elementary_functions(seed: Seed, digest: &mut Digest) {
    use math::{cos, exp, exp_m1, floor, ln, ln_1p, sin, sqrt};
    const FUNCTIONS: [fn(f64) -> f64; 8] = [ln, ln_1p, exp, exp_m1, sin, cos, sqrt, floor];

    let mut rng = seed.rng();
    for _ in 0..ROUNDS {
        // Exact on any machine, so that a difference here is the functions' own.
        let x = 16.0 * rng.unit();
        FUNCTIONS.iter().for_each(|function| digest.float(function(x)));
    }
}

pub(super) fn latin_hypercube(seed: Seed, digest: &mut Digest) {
    let mut rng = seed.rng();
    let mut points = [0.0; 3 * 7];
    for _ in 0..20 {
        rng.latin_hypercube_into(black_box(3), black_box(&mut points[..]));
        points.iter().for_each(|&coordinate| digest.float(coordinate));
    }
}

pub(super) fn bounded(seed: Seed, digest: &mut Digest) {
    let rng = &mut seed.rng();
    values(rng, Uniform::new(black_box(1.1..4.8)), |x| digest.float(x));
    values(rng, Triangular::new(black_box(1.1), 2.3, 4.8), |x| digest.float(x));
}

pub(super) fn points(seed: Seed, digest: &mut Digest) {
    let rng = &mut seed.rng();
    let mut point = |coordinates: &[f64]| coordinates.iter().for_each(|&x| digest.float(x));
    values(rng, Ok(UnitDisc), |xy| point(&xy));
    values(rng, Ok(UnitCircle), |xy| point(&xy));
    values(rng, Ok(UnitBall), |xyz| point(&xyz));
    values(rng, Ok(UnitSphere), |xyz| point(&xyz));
}

pub(super) fn normal(seed: Seed, digest: &mut Digest) {
    let rng = &mut seed.rng();
    bulk(rng, Normal::new(black_box(1.1), black_box(3.7)), digest);
    values(rng, LogNormal::new(black_box(1.1), black_box(0.7)), |x| digest.float(x));
}

pub(super) fn exponential(seed: Seed, digest: &mut Digest) {
    bulk(&mut seed.rng(), Exponential::new(black_box(3.7)), digest);
}

pub(super) fn gamma(seed: Seed, digest: &mut Digest) {
    let rng = &mut seed.rng();
    // A shape below 1 takes another path.
    for shape in black_box([0.3, 2.5]) {
        values(rng, Gamma::new(shape, black_box(3.7)), |x| digest.float(x));
        values(rng, Beta::new(shape, black_box(3.7)), |x| digest.float(x));
    }
}

/// Floats on the way, and whole numbers at the end: a wrong last bit hardly ever shows in these.
pub(super) fn counts(seed: Seed, digest: &mut Digest) {
    let rng = &mut seed.rng();
    values(rng, Geometric::new(black_box(0.02)), |count| digest.word(count));
    // A narrow law and a wide one take different paths.
    for size in black_box([9u32, 300]) {
        values(rng, Poisson::new(size.into()), |count| digest.word(count));
        values(rng, Binomial::new(size.into(), black_box(0.7)), |count| digest.word(count));
    }
}

/// Single draws. Refused parameters give none, which changes the digest.
pub(super) fn values<D: Distribution>(
    rng: &mut DefaultRng,
    distribution: Result<D, ParameterError>,
    record: impl FnMut(D::Output),
) {
    let Ok(distribution) = distribution else { return };
    rng.draw_iter(&distribution).take(ROUNDS / 4).for_each(record);
}

/// The same through `draw_into`, and enough of them to leave a ziggurat's common case.
fn bulk(
    rng: &mut DefaultRng,
    distribution: Result<impl Distribution<Output = f64>, ParameterError>,
    digest: &mut Digest,
) {
    let Ok(distribution) = distribution else { return };
    let mut piece = [0.0; PIECE];
    for _ in 0..BULK / PIECE {
        rng.draw_into(&distribution, &mut piece);
        piece.iter().for_each(|&x| digest.float(x));
    }
}
