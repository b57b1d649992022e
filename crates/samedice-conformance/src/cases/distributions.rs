//! `distributions.txt`: long runs of the first distributions, and the draws that work on many items.
//! A new distribution's cases come from its row, and go to `catalogue.txt`.

use alloc::vec::Vec;
use core::fmt::{self, Display};

use samedice::dist::*;
use samedice::generators::Pcg32;

use self::Outcome::{Draws, Refusal};
use crate::value::{Shown, Value};
use crate::writer::{SEED, Writer};

const COUNT: u32 = 2000;

/// Enough to visit each ziggurat's tail several times, and its overhangs hundreds of times.
const LONG_COUNT: u32 = 100_000;

pub(super) fn write(out: &mut Writer<'_>) -> fmt::Result {
    out.comment(
        "Each case starts the default generator from Seed::new(42), unless it names another.",
    )?;
    continuous(out)?;
    points(out)?;
    discrete(out)?;
    weighted(out)?;
    in_bulk(out)?;
    sequences(out)
}

#[derive(Clone, Copy)]
enum Outcome {
    /// This many.
    Draws(u32),
    Refusal,
}

/// A run of draws, or a refusal: whichever is `meant`.
fn case<D: Distribution<Output: Value>, E>(
    out: &mut Writer<'_>,
    name: &dyn Display,
    meant: Outcome,
    made: Result<D, E>,
) -> fmt::Result {
    match (meant, made) {
        (Draws(count), Ok(distribution)) => out.draws(name, count, |rng| rng.draw(&distribution)),
        (Draws(_), Err(_)) => panic!("{name} must be accepted"),
        (Refusal, made) => out.rejects(name, made),
    }
}

/// One case for each list of parameters.
fn family<const N: usize, D: Distribution<Output: Value>, E>(
    out: &mut Writer<'_>,
    name: &str,
    count: u32,
    make: fn([f64; N]) -> Result<D, E>,
    [drawn, refused]: [&[[f64; N]]; 2],
) -> fmt::Result {
    let drawn = drawn.iter().map(|&parameters| (parameters, Draws(count)));
    drawn.chain(refused.iter().map(|&parameters| (parameters, Refusal))).try_for_each(
        |(parameters, meant)| {
            case(out, &format_args!("{name} {}", Shown(parameters)), meant, make(parameters))
        },
    )
}

fn continuous(out: &mut Writer<'_>) -> fmt::Result {
    family(out, "uniform", COUNT, |[a, b]| Uniform::new(a..b), [&[[1.1, 4.8]], &[[2.0, 1.0]]])?;
    let normals = [&[[170.0, 8.1]][..], &[[0.0, -1.0], [f64::NAN, 1.0]]];
    family(out, "normal", LONG_COUNT, |[mean, std_dev]| Normal::new(mean, std_dev), normals)?;
    family(out, "exponential", LONG_COUNT, |[rate]| Exponential::new(rate), [&[[0.3]], &[[0.0]]])?;
    let log_normals = [&[[1.1, 0.7], [-300.0, 30.0]][..], &[[0.0, 31.0]]];
    family(out, "log_normal", COUNT, |[mu, sigma]| LogNormal::new(mu, sigma), log_normals)?;
    let gammas = [[0.002, 1e100], [0.5, 3.0], [1.0, 3.0], [2.5, 0.1], [1e15, 1.0], [0.0, 1.0]];
    family(out, "gamma", COUNT, |[shape, scale]| Gamma::new(shape, scale), [&gammas, &[]])?;
    let betas = [&[[1e-4, 1e-4], [0.5, 3.0], [3.0, 0.5], [2.0, 5.0]][..], &[[1.0, 2e15]]];
    family(out, "beta", COUNT, |[alpha, beta]| Beta::new(alpha, beta), betas)?;
    let triangles = [&[[2.0, 3.1, 10.0], [0.1, 0.1, 0.7], [1.0, 1.0, 1.0]][..], &[[0.0, 2.0, 1.0]]];
    family(out, "triangular", COUNT, |[min, mode, max]| Triangular::new(min, mode, max), triangles)
}

fn points(out: &mut Writer<'_>) -> fmt::Result {
    out.draws("unit_circle", COUNT, |rng| rng.draw(&UnitCircle))?;
    out.draws("unit_disc", COUNT, |rng| rng.draw(&UnitDisc))?;
    out.draws("unit_sphere", COUNT, |rng| rng.draw(&UnitSphere))?;
    out.draws("unit_ball", COUNT, |rng| rng.draw(&UnitBall))
}

fn discrete(out: &mut Writer<'_>) -> fmt::Result {
    case(out, &"uniform_int -3..=9", Draws(COUNT), UniformInt::new(-3..=9))?;
    family(out, "bernoulli", COUNT, |[p]| Bernoulli::new(p), [&[[0.3]], &[[1.5]]])?;
    let chances = [&[[1.0], [0.02], [1e-12]][..], &[[5e-17]]];
    family(out, "geometric", COUNT, |[p]| Geometric::new(p), chances)?;
    let means = [&[[0.0], [4.2], [27.9], [28.0], [1000.5], [1e15]][..], &[[2e15]]];
    family(out, "poisson", 10 * COUNT, |[mean]| Poisson::new(mean), means)?;
    let most = 1_000_000_000_000_000;
    let narrow = [(0, 0.3), (20, 0.3), (20, 1.0), (63, 0.5), (279, 0.1), (16_000_000, 3.14e-10)];
    let mut binomial = |(n, p), meant| {
        case(out, &format_args!("binomial {n} {}", Shown(p)), meant, Binomial::new(n, p))
    };
    for parameters in narrow.into_iter().chain([(64, 0.5), (281, 0.1), (1000, 0.9), (most, 0.3)]) {
        binomial(parameters, Draws(5 * COUNT))?;
    }
    binomial((most + 1, 0.3), Refusal)
}

fn weighted(out: &mut Writer<'_>) -> fmt::Result {
    const NAMES: [&str; 5] = ["sword", "coin", "potion", "crown", "épée"];
    for (weights, meant) in [
        (&[6.0, 0.0, 3.1, 0.2, 1.0][..], Draws(COUNT)),
        (&[1.0], Draws(COUNT)),
        (&[f64::MAX, f64::MAX], Draws(COUNT)),
        (&[5e-324, 1e-323], Draws(COUNT)),
        (&[], Refusal),
        (&[0.0, 0.0], Refusal),
        (&[1.0, -1.0], Refusal),
        (&[f64::NAN], Refusal),
    ] {
        let (names, shown) = (Shown(&NAMES[..weights.len()]), Shown(weights));
        case(out, &format_args!("alias_table {shown}"), meant, AliasTable::new(weights))?;
        let table = StableTable::new(NAMES.into_iter().zip(weights.iter().copied()));
        case(out, &format_args!("stable_table {names} {shown}"), meant, table)?;
    }
    let mut tree = WeightTree::new(&[6.0, 0.0, 3.1, 0.2, 1.0]).expect("in range");
    let name = Shown(Vec::from_iter(tree.weights()));
    out.draws(format_args!("weight_tree {name}, then set to unit"), COUNT, |rng| {
        let index = rng.draw(&tree).expect("a weight is above 0");
        tree.set(index, rng.unit()).expect("in range");
        index
    })
}

/// `draw_into`, which must give the digest that single draws would.
fn in_bulk(out: &mut Writer<'_>) -> fmt::Result {
    // The values do not depend on the size of the pieces. A chip has room for small ones only.
    const COUNT: usize = 6000;
    const PIECE: usize = if cfg!(target_os = "none") { 100 } else { COUNT };

    fn run(
        out: &mut Writer<'_>,
        name: &str,
        distribution: impl Distribution<Output = f64>,
    ) -> fmt::Result {
        let (mut piece, mut places) = (alloc::vec![0.0; PIECE], (0..PIECE).cycle());
        out.run(name, SEED.generator::<Pcg32>(), COUNT as u32, |rng| {
            let place = places.next().expect("a cycle has no end");
            if place == 0 {
                rng.draw_into(&distribution, &mut piece);
            }
            piece[place]
        })
    }
    run(out, "unit on pcg32", Unit)?;
    run(out, "standard normal on pcg32", Normal::new(0.0, 1.0).expect("in range"))?;
    run(out, "standard exponential on pcg32", Exponential::new(1.0).expect("in range"))
}

fn sequences(out: &mut Writer<'_>) -> fmt::Result {
    for count in [1, 5] {
        out.draws(format_args!("partial_shuffle {count} of 0..52"), 200, |rng| {
            let mut deck: Vec<u8> = (0..52).collect();
            rng.partial_shuffle(&mut deck, count).to_vec()
        })?;
    }
    for (len, count) in [(6, 6), (40, 9), (4_000_000_000, 3)] {
        let name = format_args!("distinct_indices {count} of {len}");
        out.draws(name, 200, |rng| rng.distinct_indices(len, count))?;
    }
    out.rejects("distinct_indices 4 of 3", SEED.rng().try_distinct_indices(3, 4))?;
    for len in [1, 10, 1u64 << 34] {
        let name = format_args!("pick_from_iter 0..{len}");
        out.draws(name, 200, |rng| rng.pick_from_iter(0..len).expect("not empty"))?;
    }
    out.draws("latin_hypercube 3 points in 2 dimensions", 200, |rng| rng.latin_hypercube(2, 3))
}
