//! Distributions, beside those of `rand_distr` on the same generator.

use std::hint::black_box;

use rand::distr::Distribution as PeerDistribution;
use rand::{RngExt, SeedableRng};
use rand_distr as peer;
use rand_xoshiro::Xoshiro256StarStar as PeerRng;
use samedice::dist::*;
use samedice_bench::{Amount, Suite};

type Outcome = Result<(), Box<dyn std::error::Error>>;

/// 1 MiB of floats.
const BULK: usize = 1 << 17;

fn main() -> Outcome {
    let suite = &mut Suite::default();
    continuous(suite)?;
    closed_forms(suite)?;
    compounds(suite)?;
    discrete(suite)?;
    ranks_and_urns(suite)?;
    weighted(suite)
}

fn continuous(suite: &mut Suite) -> Outcome {
    bulk(suite, "fill 1 MiB, unit floats", Unit, "rand", rand::distr::StandardUniform);
    let (ours, theirs) = (Normal::new(170.0, 8.0)?, peer::Normal::new(170.0, 8.0)?);
    single(suite, "normal", ours, theirs);
    bulk(suite, "normal draw_into", ours, "rand_distr", theirs);
    let (ours, theirs) = (Exponential::new(4.0)?, peer::Exp::new(4.0)?);
    single(suite, "exponential", ours, theirs);
    bulk(suite, "exponential draw_into", ours, "rand_distr", theirs);

    for shape in [0.5, 2.5, 100.0] {
        let work = format!("gamma {shape}");
        single(suite, &work, Gamma::new(shape, 2.0)?, peer::Gamma::new(shape, 2.0)?);
    }
    single(suite, "beta 2, 5", Beta::new(2.0, 5.0)?, peer::Beta::new(2.0, 5.0)?);
    single(suite, "lognormal", LogNormal::new(1.0, 0.5)?, peer::LogNormal::new(1.0, 0.5)?);
    let theirs = peer::Triangular::new(2.0, 10.0, 5.0)?;
    single(suite, "triangular", Triangular::new(2.0, 5.0, 10.0)?, theirs);
    single::<_, _, [f64; 3]>(suite, "unit sphere", UnitSphere, peer::UnitSphere);
    Ok(())
}

fn closed_forms(suite: &mut Suite) -> Outcome {
    single_and_bulk(suite, "cauchy", Cauchy::new(1.0, 2.0)?, peer::Cauchy::new(1.0, 2.0)?);
    single_and_bulk(suite, "gumbel", Gumbel::new(1.0, 2.0)?, peer::Gumbel::new(1.0, 2.0)?);
    single_and_bulk(suite, "pareto", Pareto::new(1.0, 2.5)?, peer::Pareto::new(1.0, 2.5)?);
    let theirs = peer::Frechet::new(0.0, 1.0, 2.5)?;
    single_and_bulk(suite, "frechet", Frechet::new(0.0, 1.0, 2.5)?, theirs);
    Ok(())
}

fn compounds(suite: &mut Suite) -> Outcome {
    // The peer has shortcuts for exactly 1 and 2 degrees.
    for k in [1.0, 2.0, 5.0] {
        single(suite, &format!("chi-squared {k}"), ChiSquared::new(k)?, peer::ChiSquared::new(k)?);
    }
    single(suite, "student t 5", StudentT::new(5.0)?, peer::StudentT::new(5.0)?);
    single(suite, "fisher f 5, 30", FisherF::new(5.0, 30.0)?, peer::FisherF::new(5.0, 30.0)?);
    let theirs = peer::InverseGaussian::new(1.0, 3.0)?;
    single(suite, "inverse gaussian", InverseGaussian::new(1.0, 3.0)?, theirs);
    let theirs = peer::NormalInverseGaussian::new(2.0, 1.0)?;
    single(suite, "normal-inverse gaussian", NormalInverseGaussian::new(2.0, 1.0)?, theirs);
    let theirs = peer::SkewNormal::new(0.0, 1.0, 4.0)?;
    single(suite, "skew normal", SkewNormal::new(0.0, 1.0, 4.0)?, theirs);
    single(suite, "pert", Pert::new(2.0, 3.0, 10.0)?, peer::Pert::new(2.0, 10.0).with_mode(3.0)?);
    Ok(())
}

fn ranks_and_urns(suite: &mut Suite) -> Outcome {
    for (all, marked, drawn) in [(52, 13, 5), (200, 100, 100), (10_000, 3000, 1000)] {
        let work = format!("hypergeometric {all}, {marked}, {drawn}");
        let theirs = peer::Hypergeometric::new(all, marked, drawn)?;
        single(suite, &work, Hypergeometric::new(all, marked, drawn)?, theirs);
    }
    for (n, exponent) in [(1000, 1.0), (1_000_000, 1.1)] {
        let theirs = peer::Zipf::new(n as f64, exponent)?;
        single(suite, &format!("zipf {n}, {exponent}"), Zipf::new(n, exponent)?, theirs);
    }
    for exponent in [1.5, 2.0] {
        single(
            suite,
            &format!("zeta {exponent}"),
            Zeta::new(exponent)?,
            peer::Zeta::new(exponent)?,
        );
    }
    Ok(())
}

fn discrete(suite: &mut Suite) -> Outcome {
    for mean in [0.5, 4.0, 20.0, 27.0, 28.0, 100.0, 1000.0] {
        single(suite, &format!("poisson {mean}"), Poisson::new(mean)?, peer::Poisson::new(mean)?);
    }
    for n in [20, 100, 1000] {
        let work = format!("binomial {n}, 0.3");
        single(suite, &work, Binomial::new(n, 0.3)?, peer::Binomial::new(n, 0.3)?);
    }
    single(suite, "geometric 0.02", Geometric::new(0.02)?, peer::Geometric::new(0.02)?);

    // A simulation often has new parameters for every draw.
    for (least, most) in [(1.0, 10.0), (30.0, 100.0)] {
        suite.compare_draws(
            &format!("poisson, a new mean of {least} to {most} each draw"),
            (Seed::new(1).rng(), |rng| {
                let mean = least + (most - least) * rng.unit();
                Poisson::new(mean).map(|poisson| rng.draw(&poisson)).ok()
            }),
            "rand_distr",
            (PeerRng::seed_from_u64(1), |rng| {
                let mean = least + (most - least) * rng.random::<f64>();
                peer::Poisson::new(mean).map(|poisson| rng.sample(poisson)).ok()
            }),
        );
    }
    Ok(())
}

fn weighted(suite: &mut Suite) -> Outcome {
    let weights: Vec<f64> = (1..=100).map(f64::from).collect();
    let theirs = peer::weighted::WeightedAliasIndex::new(weights.clone())?;
    single(suite, "alias table of 100", AliasTable::new(&weights)?, theirs);

    let (len, count) = black_box((1_000_000, 100));
    let (mut our_rng, mut peer_rng) = (Seed::new(1).rng(), PeerRng::seed_from_u64(1));
    suite.compare(
        "100 distinct indices of a million",
        Amount::Items(count),
        || our_rng.distinct_indices(len, count),
        "rand",
        || rand::seq::index::sample(&mut peer_rng, len, count),
    );
    Ok(())
}

fn single_and_bulk(
    suite: &mut Suite,
    work: &str,
    ours: impl Distribution<Output = f64> + Copy,
    theirs: impl PeerDistribution<f64> + Copy,
) {
    single(suite, work, ours, theirs);
    bulk(suite, &format!("{work} draw_into"), ours, "rand_distr", theirs);
}

fn single<D: Distribution, P: PeerDistribution<T>, T>(
    suite: &mut Suite,
    work: &str,
    ours: D,
    theirs: P,
) {
    let (ours, theirs) = black_box((ours, theirs));
    suite.compare_draws(
        work,
        (Seed::new(1).rng(), move |rng| rng.draw(&ours)),
        "rand_distr",
        (PeerRng::seed_from_u64(1), move |rng| theirs.sample(rng)),
    );
}

fn bulk(
    suite: &mut Suite,
    work: &str,
    ours: impl Distribution<Output = f64>,
    peer_name: &str,
    theirs: impl PeerDistribution<f64>,
) {
    let (ours, theirs) = black_box((ours, theirs));
    let (mut our_rng, mut peer_rng) = (Seed::new(1).rng(), PeerRng::seed_from_u64(1));
    let (mut our_out, mut peer_out) = (vec![0.0; BULK], vec![0.0; BULK]);
    suite.compare(
        work,
        Amount::Items(BULK),
        || our_rng.draw_into(&ours, black_box(&mut our_out)),
        peer_name,
        || black_box(&mut peer_out).fill_with(|| theirs.sample(&mut peer_rng)),
    );
}
