//! Desyncs that leave the streams equal, found by the steps of the manual.

use bevy_ggrs::RollbackFrameCount;
use bevy_ggrs::prelude::*;
use samedice::trace::{Comparison, Entry};

use crate::rollback::{add_sync_test, play_until, roll_back_streams};
use crate::*;

#[derive(Resource, Default)]
struct Tick(u64);

/// Whether this is the machine on which something goes wrong, and tick 7 has come.
#[derive(Resource, Default)]
struct IsWrong(bool);

fn traced() -> App {
    let mut app = App::new();
    app.add_plugins(SamedicePlugin::new(SEED).with_trace(10_000));
    app
}

fn play<M>(system: impl IntoSystem<(), (), M> + Copy) -> [App; 2] {
    [false, true].map(|is_guest| {
        let mut app = traced();
        app.add_systems(First, begin_tick_from(|tick: &Tick| tick.0));
        app.add_systems(Update, (system, |mut rng: StreamRng<Loot>| _ = rng.next_u64()));
        for tick in 0..10 {
            app.insert_resource(Tick(tick)).insert_resource(IsWrong(is_guest && tick >= 7));
            app.update();
        }
        app
    })
}

/// The checksum and the draws in the trace must miss it, and the notes must find it.
#[track_caller]
fn assert_notes_find(peers: &mut [App; 2], tick: u64, system: &str, line: u32) {
    let [host, guest] = peers.each_mut().map(|app| streams(app).checksum());
    assert_eq!(host, guest);
    let [host, guest] = peers.each_mut().map(trace);
    let is_stream = |name: &str| [Loot::NAME, Combat::NAME].contains(&name);
    let [a, b] = [&host, &guest].map(|trace| trace.select(None, is_stream));
    assert!(matches!(a.compare(&b), Comparison::Agreed { .. }));

    let Comparison::Parted(parting) = host.compare(&guest) else { panic!("they agree") };
    assert_eq!(parting.tick, Some(tick), "{parting}");
    let sides = [parting.left, parting.right].map(Option::unwrap);
    for side in sides {
        assert_eq!((side.file(), side.line()), (file!(), line));
        assert!(side.system().unwrap().ends_with(system), "{parting}");
    }
    let [left, right] = sides.map(Entry::note).map(Option::unwrap);
    assert_ne!(left, right);
}

#[test]
fn the_same_words_go_to_other_entities() {
    const LINE: u32 = line!() + 4;
    fn hit(mut rng: StreamRng<Combat>, notes: Notes, is_wrong: Res<IsWrong>) {
        // The keys of a map, as each machine orders them.
        for goblin in if is_wrong.0 { [4, 23, 17] } else { [4, 17, 23] } {
            notes.note("who was hit", goblin);
            notes.note("damage", rng.int(1..=6));
        }
    }
    assert_notes_find(&mut play(hit), 7, "::hit", LINE);
}

#[test]
fn a_range_has_changed() {
    const LINE: u32 = line!() + 3;
    fn hit(mut rng: StreamRng<Combat>, notes: Notes, is_wrong: Res<IsWrong>) {
        let damage = rng.int(1..=if is_wrong.0 { 800 } else { 600 });
        notes.note("damage", damage);
    }
    assert_notes_find(&mut play(hit), 7, "::hit", LINE);
}

#[test]
fn a_generator_is_derived_from_an_entity() {
    const LINE: u32 = line!() + 12;
    fn spawn(
        mut commands: Commands,
        streams: Res<WorldStreams>,
        notes: Notes,
        is_wrong: Res<IsWrong>,
    ) {
        if is_wrong.0 {
            commands.spawn(Name::new("a spark that only one player sees"));
        }
        let mut goblin = commands.spawn_empty();
        let rng = streams.entity_rng("goblins", goblin.id().to_bits());
        notes.note("goblin's number", rng.number());
        goblin.insert(rng);
    }
    let mut peers = play(spawn);
    assert_notes_find(&mut peers, 7, "::spawn", LINE);
    assert_ne!(checksum_with_entities(&mut peers[0]), checksum_with_entities(&mut peers[1]));
}

/// Only the guest rolls back. That brings the dead goblin back at the end of its table.
#[test]
fn a_rollback_changes_the_order_of_a_query() {
    #[derive(Component, Clone)]
    struct Goblin(u64);

    const LINE: u32 = line!() + 3;
    fn hit(goblins: Query<&Goblin>, mut rng: StreamRng<Combat>, notes: Notes) {
        for goblin in &goblins {
            notes.note("who was hit", goblin.0);
            rng.int(1..=6);
        }
    }
    fn bury(mut commands: Commands, all: Query<(Entity, &Goblin)>, frame: Res<RollbackFrameCount>) {
        for (entity, _) in all.iter().filter(|(_, goblin)| frame.0 == 7 && goblin.0 == 0) {
            commands.entity(entity).despawn();
        }
    }
    let mut peers = [0, 1].map(|distance| {
        let mut app = traced();
        add_sync_test(&mut app, distance);
        app.add_plugins(roll_back_streams)
            .checksum_resource_with_hash::<WorldStreams>()
            .rollback_component_with_clone::<Goblin>()
            .add_systems(GgrsSchedule, (hit, bury).chain());
        for number in 0..4 {
            app.world_mut().spawn((Goblin(number), Rollback));
        }
        assert!(play_until(&mut app, 10));
        app
    });
    assert_notes_find(&mut peers, 7, "::hit", LINE);
}

fn under_sync_test<M>(system: impl IntoSystem<(), (), M>) -> App {
    let mut app = traced();
    add_sync_test(&mut app, 3);
    app.add_plugins(roll_back_streams)
        .checksum_resource_with_hash::<WorldStreams>()
        .add_systems(GgrsSchedule, system);
    app
}

/// The tick and the line.
fn parting_from_replay(app: &mut App) -> Option<(u64, u32)> {
    let mut tracer = app.world_mut().resource_mut::<WorldTracer>();
    let Comparison::Parted(parting) = tracer.compare_with_replay() else { return None };
    Some((parting.tick.unwrap(), parting.left.unwrap().line()))
}

#[test]
fn a_failed_sync_test_is_traced_to_state_that_was_not_rolled_back() {
    const LINE: u32 = line!() + 4;
    fn ambush(mut rng: StreamRng<Combat>, frame: Res<RollbackFrameCount>, mut waves: Local<usize>) {
        if frame.0 == 7 {
            *waves += 1;
            rng.fill_u64(&mut vec![0; *waves]);
        }
        rng.int(1..=20);
    }
    let mut app = under_sync_test(ambush);
    assert!(play_until(&mut app, 6));
    assert_eq!(parting_from_replay(&mut app), None);
    assert!(!play_until(&mut app, 20));
    assert_eq!(parting_from_replay(&mut app), Some((7, LINE)));
}

#[test]
fn an_event_that_a_rollback_loses_passes_the_sync_test_but_shows_in_the_trace() {
    fn trap(mut rng: StreamRng<Combat>, frame: Res<RollbackFrameCount>, mut sprung: Local<bool>) {
        if frame.0 == 7 && !std::mem::replace(&mut *sprung, true) {
            rng.int(1..=6);
        }
    }
    let mut app = under_sync_test(trap);
    let found = (1..20).filter_map(|frame| {
        assert!(play_until(&mut app, frame));
        parting_from_replay(&mut app).map(|(tick, _)| tick)
    });
    assert_eq!(Vec::from_iter(found), [7]);
}
