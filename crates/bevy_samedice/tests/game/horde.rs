//! A game of parallel systems, in which thousands of goblins come and go.

use bevy::ecs::batching::BatchingStrategy;
use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy_ggrs::Rollback;

use crate::*;

struct Spawns;

impl StreamName for Spawns {
    const NAME: &str = "spawns";
}

#[derive(Component, Reflect, Clone, Hash)]
#[reflect(Component)]
pub(crate) struct Health(pub(crate) i32);

#[derive(Resource, Reflect, Clone, Default, Hash)]
#[reflect(Resource)]
pub(crate) struct Born(pub(crate) u64);

#[derive(Resource, Reflect, Clone, Default, Hash)]
#[reflect(Resource)]
pub(crate) struct Gold(pub(crate) u64);

#[derive(Resource, Reflect, Clone, Default, Hash)]
#[reflect(Resource)]
pub(crate) struct Siege(pub(crate) u64);

pub(crate) fn app(seed: Seed) -> App {
    let mut app = crate::app(seed);
    app.init_resource::<Born>().init_resource::<Gold>().init_resource::<Siege>();
    app
}

pub(crate) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    ((fight, bury, spawn).chain(), plunder, besiege).into_configs()
}

fn spawn(
    mut commands: Commands,
    mut rng: StreamRng<Spawns>,
    mut born: ResMut<Born>,
    streams: Res<WorldStreams>,
    session: Option<Res<bevy_ggrs::RollbackOrdered>>,
) {
    for _ in 0..rng.int(200..=400) {
        let mut goblin =
            commands.spawn((Health(rng.int(5..=45)), streams.entity_rng("goblins", born.0)));
        goblin.insert_if(Rollback, || session.is_some());
        born.0 += 1;
    }
}

fn fight(mut goblins: Query<(&mut Health, &mut EntityRng)>, notes: Notes) {
    let in_batches = goblins.par_iter_mut().batching_strategy(BatchingStrategy::fixed(64));
    in_batches.for_each(|(mut health, mut rng)| {
        health.0 -= rng.int(0..=4);
        notes.note(format_args!("goblin {}", rng.number()), health.0);
    });
}

fn bury(mut commands: Commands, goblins: Query<(Entity, &Health)>) {
    for (goblin, _) in goblins.iter().filter(|(_, health)| health.0 <= 0) {
        commands.entity(goblin).despawn();
    }
}

fn plunder(mut rng: StreamRng<Loot>, mut gold: ResMut<Gold>) {
    gold.0 += rng.int(1..=1000);
}

fn besiege(mut rng: StreamRng<Combat>, mut siege: ResMut<Siege>) {
    while rng.int(1..=6) != 6 {
        siege.0 += 1;
    }
}

/// The dice, and all that the game made of them.
#[derive(Debug, PartialEq)]
pub(crate) struct Outcome {
    checksum: u64,
    totals: [u64; 3],
    health: i64,
    pub(crate) alive: usize,
    pub(crate) dead: usize,
}

pub(crate) fn outcome(app: &mut App) -> Outcome {
    let checksum = checksum_with_entities(app);
    let world = app.world_mut();
    let mut goblins = world.query::<(&Health, &EntityRng)>();
    let weighted = |(health, rng): (&Health, &EntityRng)| i64::from(health.0) * rng.number() as i64;
    let (born, alive) = (world.resource::<Born>().0, goblins.iter(world).len());
    Outcome {
        checksum,
        totals: [born, world.resource::<Gold>().0, world.resource::<Siege>().0],
        health: goblins.iter(world).map(weighted).sum(),
        alive,
        dead: born as usize - alive,
    }
}
