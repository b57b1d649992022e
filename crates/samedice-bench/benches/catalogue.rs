//! Distributions by name, vectors, weights that change and the other uniform draws, beside `rand`
//! and `rand_distr` on the same generator.

use std::hint::black_box;
use std::time::Duration;

use rand::distr::{Distribution as PeerDistribution, SampleString};
use rand::{RngExt, SeedableRng};
use rand_distr as peer;
use rand_distr::multi::MultiDistribution;
use rand_xoshiro::Xoshiro256StarStar as PeerRng;
use samedice::dist::catalogue::{self, Buffer};
use samedice::dist::*;
use samedice_bench::{Amount, Suite};

type Outcome = Result<(), Box<dyn std::error::Error>>;

fn main() -> Outcome {
    let suite = &mut Suite::default();
    by_name(suite)?;
    scalars(suite)?;
    vectors(suite)?;
    weights(suite)
}

fn ours() -> DefaultRng {
    Seed::new(1).rng()
}

fn theirs() -> PeerRng {
    PeerRng::seed_from_u64(1)
}

fn by_name(suite: &mut Suite) -> Outcome {
    const COUNT: usize = 1 << 17;
    let any = black_box(AnyDistribution::new("normal", &[170.0.into(), 8.0.into()])?);
    let typed = black_box(Normal::new(170.0, 8.0)?);
    let [(mut a, mut a_out), (mut b, mut b_out)] = [(); 2].map(|()| (ours(), vec![0.0; COUNT]));
    suite.compare(
        "normal fill, by name",
        Amount::Items(COUNT),
        || any.fill(&mut a, Buffer::F64(black_box(&mut a_out))),
        "by type",
        || b.draw_into(&typed, black_box(&mut b_out)),
    );
    let poisson = black_box(catalogue::find("poisson")?);
    suite.compare_draws(
        "poisson, a new mean each draw, by name",
        (ours(), |rng| {
            let built = poisson.build(&[rng.float(1.0..10.0).into()]);
            built.as_ref().ok().and_then(|it| rng.draw(it).as_f64())
        }),
        "by type",
        (ours(), |rng| Poisson::new(rng.float(1.0..10.0)).ok().map(|it| rng.draw(&it) as f64)),
    );
    Ok(())
}

fn scalars(suite: &mut Suite) -> Outcome {
    fn row<T>(
        suite: &mut Suite,
        [work, peer_name]: [&str; 2],
        pair: (impl Distribution<Output = T>, impl PeerDistribution<T>),
    ) {
        let (a, b) = black_box(pair);
        suite.compare_draws(
            work,
            (ours(), |rng| rng.draw(&a)),
            peer_name,
            (theirs(), |rng| b.sample(rng)),
        );
    }
    let normals = (NormalF32::new(170.0, 8.0)?, peer::Normal::new(170.0, 8.0)?);
    row(suite, ["normal f32", "rand_distr"], normals);
    row(suite, ["open unit", "rand"], (OpenUnit, peer::Open01));
    let ranges = (UniformInclusive::new(2.0..=5.0)?, peer::Uniform::new_inclusive(2.0, 5.0)?);
    row(suite, ["inclusive float", "rand"], ranges);
    let letters = (UniformChar::new('a'..='z')?, peer::Uniform::new_inclusive('a', 'z')?);
    row(suite, ["char", "rand"], letters);
    let [short, long] = [100, 2000].map(Duration::from_millis);
    let waits = (UniformDuration::new(short..long)?, peer::Uniform::new(short, long)?);
    row(suite, ["duration", "rand"], waits);
    let text = UniformText::new(UniformText::ALPHANUMERIC, 32)?;
    suite.compare_draws(
        "32 alphanumerics",
        (ours(), |rng| rng.draw(&text)),
        "rand",
        (theirs(), |rng| peer::Alphanumeric.sample_string(rng, 32)),
    );
    Ok(())
}

fn vectors(suite: &mut Suite) -> Outcome {
    fn one<T: Copy + Default>(
        of: &impl VectorDistribution<Element = T>,
        rng: &mut DefaultRng,
    ) -> [T; 8] {
        let mut out = [T::default(); 8];
        of.draw_vector(rng, &mut out);
        out
    }
    for alpha in [0.05, 0.5, 2.0] {
        let (a, b) = (Dirichlet::new(&[alpha; 8])?, peer::multi::Dirichlet::new(&[alpha; 8])?);
        let peer = |rng: &mut PeerRng| {
            let mut out = [0.0; 8];
            b.sample_to_slice(rng, &mut out);
            out
        };
        let work = format!("dirichlet, 8 of {alpha}");
        suite.compare_draws(&work, (ours(), |rng| one(&a, rng)), "rand_distr", (theirs(), peer));
    }

    // rand_distr has none of the others, so each is beside the loop that its user would write.
    let rolls = Multinomial::new(1000, &[1.0; 8])?;
    suite.compare_draws(
        "multinomial, 1000 over 8",
        (ours(), |rng| one(&rolls, rng)),
        "rand_distr's binomials",
        (theirs(), |rng| {
            counts_in_turn(1000, |left, kinds| {
                peer::Binomial::new(left, 1.0 / kinds as f64).ok().map(|it| it.sample(rng))
            })
        }),
    );
    let hand = MultivariateHypergeometric::new(&[50; 8], 100)?;
    suite.compare_draws(
        "multivariate hypergeometric, 100 of 8 x 50",
        (ours(), |rng| one(&hand, rng)),
        "rand_distr's hypergeometrics",
        (theirs(), |rng| {
            counts_in_turn(100, |left, kinds| {
                peer::Hypergeometric::new(50 * kinds, 50, left).ok().map(|it| it.sample(rng))
            })
        }),
    );
    let matrix: [f64; 64] =
        black_box(std::array::from_fn(|at| if at % 9 == 0 { 1.0 } else { 0.5 }));
    let returns = MultivariateNormal::new(&[0.0; 8], &matrix)?;
    suite.compare_draws(
        "multivariate normal, 8",
        (ours(), |rng| one(&returns, rng)),
        "rand_distr's normals",
        (theirs(), |rng| -> [f64; 8] {
            let z: [f64; 8] = std::array::from_fn(|_| rng.sample(peer::StandardNormal));
            std::array::from_fn(|row| (0..=row).map(|k| matrix[8 * row + k] * z[k]).sum())
        }),
    );
    Ok(())
}

/// Shares a total among 8 kinds. `count` is given what is left, and how many kinds are.
fn counts_in_turn(mut left: u64, mut count: impl FnMut(u64, u64) -> Option<u64>) -> [u64; 8] {
    [8, 7, 6, 5, 4, 3, 2, 1].map(|kinds| {
        let own = if kinds == 1 { left } else { count(left, kinds).expect("in range") };
        left -= own;
        own
    })
}

fn weights(suite: &mut Suite) -> Outcome {
    let weights = Vec::from_iter(ours().draw_iter(&OpenUnit).take(1000));
    suite.compare_draws(
        "draw and change a weight, of 1000",
        ((ours(), WeightTree::new(&weights)?), |(rng, tree)| {
            rng.draw(tree).map(|index| tree.set(index, rng.unit()))
        }),
        "rand_distr",
        ((theirs(), peer::weighted::WeightedTreeIndex::<f64>::new(&weights)?), |(rng, tree)| {
            tree.try_sample(rng).map(|index| tree.update(index, rng.random()))
        }),
    );
    let (mut a, mut b) = (ours(), theirs());
    for count in [10, 500] {
        suite.compare(
            &format!("{count} of 1000 by weight, with the set-up"),
            Amount::Items(1),
            || WeightedDistinct::new(black_box(&weights), count as u64).map(|it| a.draw(&it)),
            "rand",
            || rand::seq::index::sample_weighted(&mut b, 1000, |index| weights[index], count),
        );
    }
    Ok(())
}
