//! Shuffles and seeds.

use std::cell::RefCell;
use std::hint::black_box;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_seeder::Seeder;
use rand_xoshiro::Xoshiro256StarStar as PeerRng;
use samedice::{DefaultRng, Draw, Seed};
use samedice_bench::{Amount, Suite};

fn main() {
    let suite = &mut Suite::default();
    let (ours, peer) = (Seed::new(1).rng(), PeerRng::seed_from_u64(1));

    for length in [100, 10_000, 1_000_000] {
        shuffles(suite, length, ours.clone(), peer.clone());
    }

    // Each side gets a parent's 128 bits and a name, neither known at compile time.
    let world = Seed::new(1);
    let bits = u128::from_le_bytes(world.to_bytes());
    suite.compare_draws(
        "named child generator",
        ((), |()| black_box(world).fork(black_box("game.loot")).rng()),
        "rand_seeder",
        ((), |()| Seeder::from((black_box(bits), black_box("game.loot"))).into_rng::<PeerRng>()),
    );
}

fn shuffles(suite: &mut Suite, length: usize, mut ours: DefaultRng, mut peer: PeerRng) {
    let (work, amount) = (format!("shuffle {length}"), Amount::Items(length));
    // One list for all, so that its place in memory favours nobody.
    let list = RefCell::new((0..length as u32).collect::<Vec<_>>());
    let items = || black_box(list.borrow_mut());
    let mut shuffle = || ours.shuffle(&mut items());
    suite.compare(&work, amount, &mut shuffle, "rand", || items().shuffle(&mut peer));
    let mut fastrand = fastrand::Rng::with_seed(1);
    suite.compare(&work, amount, &mut shuffle, "fastrand", || fastrand.shuffle(&mut items()));
}
