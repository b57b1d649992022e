//! Times a draw in a Bevy system through `StreamRng`, and through `bevy_rand`'s global generator.

use std::hint::black_box;
use std::time::Instant;

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::system::BoxedSystem;
use bevy_prng::{EntropySource, WyRand, Xoshiro256StarStar};
use bevy_rand::prelude::{EntropyPlugin, GlobalRng};
use bevy_samedice::prelude::*;
use rand::RngExt;

const ROUNDS: usize = 201;
const DRAWS_IN_A_ROUND: usize = 200_000;

struct Combat;

impl StreamName for Combat {
    const NAME: &str = "combat";
}

/// One kind of draw, as each library spells it.
trait Job: 'static {
    fn ours(rng: &mut StreamRng<Combat>) -> u64;
    fn theirs<R: EntropySource>(rng: &mut Mut<R>) -> u64;
}

struct Word;
struct Die;
struct Float;

impl Job for Word {
    #[inline]
    fn ours(rng: &mut StreamRng<Combat>) -> u64 {
        rng.next_u64()
    }

    #[inline]
    fn theirs<R: EntropySource>(rng: &mut Mut<R>) -> u64 {
        rng.next_u64()
    }
}

impl Job for Die {
    #[inline]
    fn ours(rng: &mut StreamRng<Combat>) -> u64 {
        rng.int(1..=6_u32).into()
    }

    #[inline]
    fn theirs<R: EntropySource>(rng: &mut Mut<R>) -> u64 {
        rng.random_range(1..=6_u32).into()
    }
}

impl Job for Float {
    #[inline]
    fn ours(rng: &mut StreamRng<Combat>) -> u64 {
        rng.unit().to_bits()
    }

    #[inline]
    fn theirs<R: EntropySource>(rng: &mut Mut<R>) -> u64 {
        rng.random::<f64>().to_bits()
    }
}

fn ours<J: Job, const DRAWS: usize>(mut rng: StreamRng<Combat>) {
    for _ in 0..DRAWS {
        black_box(J::ours(&mut rng));
    }
}

fn theirs<J: Job, const DRAWS: usize, R: EntropySource>(mut rng: Single<&mut R, With<GlobalRng>>) {
    for _ in 0..DRAWS {
        black_box(J::theirs(&mut rng));
    }
}

/// Prints the median time of a draw, the fetching of the parameter included. The three systems
/// take turns, so that a busy spell slows them alike.
fn compare<J: Job, const DRAWS: usize>(world: &mut World, job: &str) {
    let mut systems: [BoxedSystem; 3] = [
        Box::new(IntoSystem::into_system(ours::<J, DRAWS>)),
        Box::new(IntoSystem::into_system(theirs::<J, DRAWS, Xoshiro256StarStar>)),
        Box::new(IntoSystem::into_system(theirs::<J, DRAWS, WyRand>)),
    ];
    for system in &mut systems {
        system.initialize(world);
    }
    let mut times = [const { Vec::new() }; 3];
    for _ in 0..ROUNDS {
        for (system, times) in systems.iter_mut().zip(&mut times) {
            let start = Instant::now();
            for _ in 0..DRAWS_IN_A_ROUND / DRAWS {
                system.run_without_applying_deferred((), world).expect("its generator is there");
            }
            times.push(start.elapsed());
        }
    }
    let [ours, same, wyrand] = times.map(|mut times| {
        times.sort();
        times[ROUNDS / 2].as_secs_f64() * 1e9 / DRAWS_IN_A_ROUND as f64
    });
    let beside = |theirs: f64| format!("{theirs:.2} ns ({:.2})", ours / theirs);
    println!("| {job} | {DRAWS} | {ours:.2} ns | {} | {} |", beside(same), beside(wyrand));
}

fn main() {
    let mut app = App::new();
    app.add_plugins((
        SamedicePlugin::new(Seed::new(42)),
        EntropyPlugin::<Xoshiro256StarStar>::with_seed([42; 32]),
        EntropyPlugin::<WyRand>::with_seed([42; 8]),
    ));
    let world = app.world_mut();
    println!("In brackets, our time over theirs.\n");
    println!("| draw | in each run | `StreamRng` | bevy_rand, xoshiro256** | bevy_rand, WyRand |");
    println!("| --- | --- | --- | --- | --- |");
    compare::<Die, 1>(world, "a die");
    compare::<Die, 10>(world, "a die");
    compare::<Die, 1000>(world, "a die");
    compare::<Float, 1000>(world, "an `f64`");
    compare::<Word, 1000>(world, "a `u64`");
}
