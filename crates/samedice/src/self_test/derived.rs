//! The parts for distributions that are built on the basic samplers.

use core::hint::black_box;

use super::digest::Digest;
use super::rounding::values;
use crate::Seed;
use crate::dist::*;

pub(super) fn floats(seed: Seed, digest: &mut Digest) {
    let (rng, mut record) = (&mut seed.rng(), |x: f64| digest.float(x));
    let [a, b, c] = black_box([1.1, 2.3, 3.7]);
    values(rng, Cauchy::new(a, b), &mut record);
    values(rng, Laplace::new(a, b), &mut record);
    values(rng, Logistic::new(a, b), &mut record);
    values(rng, Gumbel::new(a, b), &mut record);
    values(rng, Pareto::new(a, b), &mut record);
    values(rng, Frechet::new(a, b, c), &mut record);
    values(rng, Rayleigh::new(a), &mut record);
    values(rng, LogUniform::new(a, c), &mut record);
    values(rng, LogNormal::from_mean_cv(a, b), &mut record);
    values(rng, StudentT::new(c), &mut record);
    values(rng, FisherF::new(a, c), &mut record);
    values(rng, NormalInverseGaussian::new(b, a), &mut record);
    values(rng, SkewNormal::new(a, b, c), &mut record);
    values(rng, Pert::new(a, b, c), &mut record);
    // Each of these takes another path.
    for size in black_box([0.3, 2.5]) {
        values(rng, NoncentralF::new(size, c, b), &mut record);
        values(rng, VonMises::new(10.0 * a, size), &mut record);
    }
    for [min, max] in black_box([[-2.0, 9.0], [0.0, 1.0], [5.0, 9.0]]) {
        values(rng, TruncatedNormal::new(a, b, min, max), &mut record);
    }
}

pub(super) fn counts(seed: Seed, digest: &mut Digest) {
    let (rng, mut record) = (&mut seed.rng(), |count: u64| digest.word(count));
    // A narrow distribution and a wide one take different paths.
    for size in black_box([9u32, 300]) {
        values(rng, NegativeBinomial::new(size.into(), black_box(0.7)), &mut record);
        values(rng, Hypergeometric::new(1000, size.into(), black_box(600)), &mut record);
    }
    values(rng, Zipf::new(1000, black_box(1.1)), &mut record);
    values(rng, Zeta::new(black_box(1.1)), &mut record);
    values(rng, LogSeries::new(black_box(0.7)), &mut record);
}
