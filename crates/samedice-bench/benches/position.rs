//! Draws by position.

use std::hint::black_box;

use samedice::dist::{Normal, Permutation, Sobol};
use samedice::{Draw, Indexed, Seed};
use samedice_bench::{Amount, Suite};

const VALUES: usize = 8192;
const BY_SEED: &str = "our seed.index(i).rng()";

fn main() {
    let (suite, seed) = (&mut Suite::default(), black_box(Seed::new(1)));
    indexed(suite, seed);
    permutation(suite, seed);
    sobol(suite, seed);
}

/// Each side fills a list of its own.
fn compare<T: Copy + Default>(
    suite: &mut Suite,
    work: &str,
    ours: impl Fn(&mut [T]),
    peer_name: &str,
    peer: impl Fn(&mut [T]),
) {
    let [mut our_out, mut peer_out] = [(); 2].map(|()| vec![T::default(); VALUES]);
    let ours = || ours(black_box(&mut our_out));
    suite.compare(work, Amount::Items(VALUES), ours, peer_name, || peer(black_box(&mut peer_out)));
}

fn by_index<T>(value_at: impl Fn(u32) -> T) -> impl Fn(&mut [T]) {
    move |out| out.iter_mut().zip(0..).for_each(|(slot, index)| *slot = value_at(index))
}

fn indexed(suite: &mut Suite, seed: Seed) {
    let (indexed, normal) = (Indexed::new(seed), black_box(Normal::new(170.0, 8.0).unwrap()));
    let by_seed = by_index(|index| seed.index(index.into()).rng().draw(&normal));
    let in_bulk = |out: &mut [f64]| indexed.draw_into(0, &normal, out);
    compare(suite, "Indexed normals, in bulk", in_bulk, BY_SEED, &by_seed);
    let alone = by_index(|index| indexed.draw(index.into(), &normal));
    compare(suite, "Indexed normals, one at a time", alone, BY_SEED, &by_seed);
}

fn permutation(suite: &mut Suite, seed: Seed) {
    for (size, n) in [("10,000", 10_000), ("a million", 1_000_000), ("a billion", 1_000_000_000)] {
        let order = Permutation::new(seed, black_box(n));
        let ours = by_index(|index| order.get(index.into()));
        let peer = by_index(|index| seed.index(index.into()).rng().next_u64());
        compare(suite, &format!("Permutation look-up, {size} items"), ours, BY_SEED, peer);
    }
}

/// `sobol_burley` gives single precision, and shuffles its points as well.
fn sobol(suite: &mut Suite, seed: Seed) {
    let peer_seed = black_box(1);
    let sobol = Sobol::new(seed, 4).unwrap();
    let ours = by_index(|place| sobol.coordinate(place / 4, place as usize % 4));
    let peer = by_index(|place| sobol_burley::sample(place / 4, place % 4, peer_seed).into());
    compare(suite, "Sobol, one coordinate", ours, "sobol_burley", peer);

    for dimensions in [4, 256] {
        let sobol = Sobol::new(seed, dimensions).unwrap();
        let peer = |out: &mut [f64]| {
            for (point, index) in out.chunks_mut(dimensions).zip(0..) {
                for (four, set) in point.as_chunks_mut().0.iter_mut().zip(0..) {
                    *four = sobol_burley::sample_4d(index, set, peer_seed).map(f64::from);
                }
            }
        };
        let work = format!("Sobol run, {dimensions} dimensions");
        compare(suite, &work, |out| sobol.points_into(0, out), "sobol_burley", peer);
    }
}
