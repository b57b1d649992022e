//! Streams in systems, beside the plain `Streams`.

use std::sync::mpsc;
use std::time::Duration;

use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings};
use bevy::ecs::system::{RunSystemOnce, ScheduleSystem};
use samedice::generators::Pcg32;
use samedice::{Snapshot, Streams};

use crate::*;

fn draw<S: StreamName>(mut rng: StreamRng<S>) {
    rng.next_u64();
}

/// What Bevy's ambiguity check says of these systems, if it objects.
fn ambiguity<M>(systems: impl IntoScheduleConfigs<ScheduleSystem, M>) -> Option<String> {
    let (mut app, mut schedule) = (app(SEED), Schedule::default());
    let settings = ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() };
    schedule.set_build_settings(settings).add_systems(systems);
    let error = schedule.initialize(app.world_mut()).err()?;
    Some(error.to_string(schedule.graph(), app.world()))
}

#[test]
fn systems_draw_and_save_what_a_registry_does() {
    let (mut app, mut plain) = (app(SEED), Streams::new(SEED));
    app.world_mut().run_system_once(|_: StreamRng<Combat>| {}).unwrap();
    assert_eq!(streams(&mut app).snapshot(), plain.snapshot());
    for round in 0..10 {
        assert_eq!(word::<Loot>(&mut app), plain.stream("loot").next_u64());
        if round % 3 == 0 {
            assert_eq!(word::<Combat>(&mut app), plain.stream("combat").next_u64());
        }
        assert_eq!(streams(&mut app).snapshot(), plain.snapshot());
        assert_eq!(streams(&mut app).checksum(), plain.checksum());
    }
}

#[test]
fn only_systems_that_share_a_stream_are_ambiguous() {
    let (seed, notes) = (|_: Res<WorldStreams>| {}, |_: Notes| {});
    assert_eq!(ambiguity((draw::<Loot>, draw::<Combat>, seed, notes, |_: Notes| {})), None);
    let also_loot = |_: StreamRng<Loot>, _: StreamRng<Combat>| {};
    assert_eq!(ambiguity((draw::<Loot>, also_loot).chain()), None);
    let report = ambiguity((draw::<Loot>, also_loot)).unwrap();
    assert!(report.contains("TheStream<game::Loot>") && !report.contains("Combat>"), "{report}");
}

#[test]
fn a_checksum_or_a_tick_needs_an_order_among_the_draws() {
    let report = ambiguity((draw::<Loot>, |_: ResMut<WorldStreams>| {})).unwrap();
    assert!(report.contains("WorldStreams"), "{report}");
    let report = ambiguity((draw::<Loot>, begin_tick_from(|_: &Time| 0))).unwrap();
    assert!(report.contains("begin_tick_from"), "{report}");
}

/// Each system waits, with its stream in hand, until the other has its own.
#[test]
fn systems_on_different_streams_overlap() {
    fn meet<S: StreamName>(tell: mpsc::Sender<()>, hear: mpsc::Receiver<()>) -> ScheduleSystem {
        let hear = std::sync::Mutex::new(hear);
        Box::new(IntoSystem::into_system(move |mut rng: StreamRng<S>| {
            rng.next_u64();
            tell.send(()).unwrap();
            hear.lock().unwrap().recv_timeout(Duration::from_secs(60)).expect("they overlap");
        }))
    }
    threads::in_own_process("streams::systems_on_different_streams_overlap", [4], || {
        let ((to_loot, at_loot), (to_combat, at_combat)) = (mpsc::channel(), mpsc::channel());
        let mut app = app(SEED);
        app.add_systems(
            Update,
            (meet::<Loot>(to_combat, at_loot), meet::<Combat>(to_loot, at_combat)),
        );
        app.update();
        assert_eq!(streams(&mut app).snapshot().streams().len(), 2);
        String::new()
    });
}

#[test]
fn a_reseed_restarts_the_streams_of_running_systems() {
    let mut app = app(SEED);
    let first = word::<Loot>(&mut app);
    streams(&mut app).reseed(Seed::new(7));
    assert_eq!(word::<Loot>(&mut app), Seed::new(7).fork("loot").rng().next_u64());
    app.insert_resource(WorldStreams::new(SEED));
    assert_eq!(word::<Loot>(&mut app), first);
}

#[test]
fn a_load_restarts_the_streams_that_it_lacks_and_keeps_those_that_we_lack() {
    let mut saved = Streams::new(Seed::new(7));
    for name in (0..2000).map(|number| format!("mod {number}")).chain(["loot".into()]) {
        saved.stream(&name).next_u64();
    }
    let mut app = app(SEED);
    word::<Combat>(&mut app);
    streams(&mut app).load(&Snapshot::from_json(&saved.snapshot().to_json()).unwrap()).unwrap();
    assert_eq!(word::<Loot>(&mut app), saved.stream("loot").next_u64());
    assert_eq!(word::<Combat>(&mut app), saved.stream("combat").next_u64());
    assert_eq!(streams(&mut app).snapshot(), saved.snapshot());
}

#[test]
fn a_load_that_fails_says_why_and_changes_nothing() {
    let mut app = app(SEED);
    word::<Loot>(&mut app);
    let before = streams(&mut app).snapshot();
    let foreign = Streams::<Pcg32>::with_generator(Seed::new(7)).snapshot();
    let error = streams(&mut app).load(&foreign).unwrap_err().to_string();
    assert!(error.contains("pcg32"), "{error}");
    assert_eq!(streams(&mut app).snapshot(), before);
}

#[test]
fn a_clone_stays_behind() {
    let mut app = app(SEED);
    word::<Loot>(&mut app);
    let kept = streams(&mut app).clone();
    let next = [word::<Loot>(&mut app), word::<Combat>(&mut app)];
    streams(&mut app).clone_from(&kept);
    assert_eq!([word::<Loot>(&mut app), word::<Combat>(&mut app)], next);
}

#[test]
fn an_entity_draws_by_its_kind_and_number_alone() {
    let mut app = app(SEED);
    word::<Loot>(&mut app);
    let mut goblin = streams(&mut app).entity_rng("goblins", 17);
    assert_eq!((goblin.number(), &*goblin), (17, &SEED.fork("goblins").index(17).rng()));

    let (plain, empty) = (streams(&mut app).checksum(), checksum_with_entities(&mut app));
    let entity = app.world_mut().spawn(goblin.clone()).id();
    let spawned = checksum_with_entities(&mut app);
    goblin.next_u64();
    app.world_mut().entity_mut(entity).insert(goblin);
    let moved = checksum_with_entities(&mut app);
    assert!(plain == empty && empty != spawned && spawned != moved);
    assert_eq!(streams(&mut app).checksum(), plain);
}

/// Peers on different releases compare it.
#[test]
fn an_entitys_checksum_is_frozen() {
    assert_eq!(EntityRng::new(SEED, 17).checksum(), 4296034554815550758);
}

#[test]
#[should_panic(expected = r#"Gold both name the stream "loot"; use one type, or two names"#)]
fn two_types_cannot_share_a_name() {
    struct Gold;
    impl StreamName for Gold {
        const NAME: &str = "loot";
    }
    let mut app = app(SEED);
    word::<Loot>(&mut app);
    word::<Gold>(&mut app);
}

#[test]
#[should_panic(expected = "conflicts with a previous system parameter")]
fn one_system_cannot_hold_a_stream_twice() {
    _ = app(SEED).world_mut().run_system_once(|_: StreamRng<Loot>, _: StreamRng<Loot>| {});
}

#[test]
fn a_missing_plugin_is_named() {
    let mut world = World::new();
    for outcome in [world.run_system_once(draw::<Loot>), world.run_system_once(|_: Notes| {})] {
        let error = outcome.unwrap_err().to_string();
        assert!(error.contains("add `SamedicePlugin`"), "{error}");
    }
}
