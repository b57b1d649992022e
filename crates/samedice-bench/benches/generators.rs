//! Single draws from each generator, and skipping ahead.

use std::hint::black_box;

use rand::{Rng, RngExt, SeedableRng};
use samedice::generators::*;
use samedice::{Algorithm, AsRand, Draw, Seed};
use samedice_bench::{Alone, Amount, Caller, Stores, Suite, Sums};

fn main() {
    let suite = &mut Suite::default();
    seeded::<Xoshiro256StarStar, rand_xoshiro::Xoshiro256StarStar>(suite, "rand_xoshiro");
    seeded::<Xoshiro128StarStar, rand_xoshiro::Xoshiro128StarStar>(suite, "rand_xoshiro");
    seeded::<SplitMix64, rand_xoshiro::SplitMix64>(suite, "rand_xoshiro");
    seeded::<Pcg32, rand_pcg::Pcg32>(suite, "rand_pcg");
    seeded::<Pcg64, rand_pcg::Pcg64>(suite, "rand_pcg");
    // No peer has these generators, so rand draws from ours.
    samples::<Xorshift128Plus>(suite, AsRand(Seed::new(1).generator::<Xorshift128Plus>()));
    samples::<Philox4x32>(suite, AsRand(Seed::new(1).generator::<Philox4x32>()));
    advance(suite);
}

fn seeded<G: Algorithm, R: Rng + SeedableRng + Clone>(suite: &mut Suite, peer_name: &str) {
    let (ours, peer): (G, R) = (Seed::new(1).generator(), R::seed_from_u64(1));
    let work = format!("next_u32, {}", G::NAME);
    suite.compare_draws(&work, (ours.clone(), G::next_u32), peer_name, (peer.clone(), R::next_u32));
    let work = format!("next_u64, {}", G::NAME);
    suite.compare_draws(&work, (ours, G::next_u64), peer_name, (peer.clone(), R::next_u64));
    samples::<G>(suite, peer);
}

fn samples<G: Algorithm>(suite: &mut Suite, peer: impl Rng + Clone) {
    let ours: G = Seed::new(1).generator();
    suite.compare_draws(
        &format!("unit, {}", G::NAME),
        (ours.clone(), G::unit),
        "rand",
        (peer.clone(), |rng| rng.random::<f64>()),
    );
    let ranges = [("die roll", 6), ("int 1..=3e9", 3_000_000_000)];
    for (work, last) in ranges {
        let work = format!("{work}, {}", G::NAME);
        ints::<Stores, _, _>(suite, &work, last, (ours.clone(), peer.clone()));
        ints::<Sums, _, _>(suite, &work, last, (ours.clone(), peer.clone()));
    }
}

fn ints<C: Caller, G: Algorithm, R: Rng>(
    suite: &mut Suite,
    work: &str,
    last: u32,
    (ours, peer): (G, R),
) {
    let (first, last) = black_box((1, last));
    suite.compare_inlined::<C, _, _, _, _>(
        work,
        (Alone::<_, C>::new(ours), move |rng| rng.int(first..=last)),
        "rand",
        (Alone::<_, C>::new(peer), move |rng| rng.random_range(first..=last)),
    );
}

fn advance(suite: &mut Suite) {
    // Many counts, or the branch predictor would learn the one.
    let mut counts = Seed::new(2).rng();
    let mut peer_counts = counts.clone();
    let mut ours = Seed::new(1).rng();
    let mut peer = rand_xoshiro::Xoshiro256StarStar::seed_from_u64(1);
    suite.compare(
        "advance by a 64-bit count",
        Amount::Items(1),
        || black_box(&mut ours).advance(counts.next_u64().into()),
        "rand_xoshiro",
        || black_box(&mut peer).jump_ce(peer_counts.next_u64(), 0),
    );
}
