//! The horde under the sync test of `bevy_ggrs`, which replays every frame and compares checksums.

use std::time::Duration;

use bevy::time::{TimePlugin, TimeUpdateStrategy};
use bevy_ggrs::prelude::*;
use bevy_ggrs::{AdvanceWorld, AdvanceWorldSystems, LocalInputs, RollbackFrameCount};

use crate::horde::{Born, Gold, Health, Siege};
use crate::*;

type Config = GgrsConfig<u8>;

#[derive(Resource)]
struct Mismatch;

/// Each frame is followed by a rollback of `distance` frames.
pub(crate) fn add_sync_test(app: &mut App, distance: usize) {
    let builder = SessionBuilder::<Config>::new().with_num_players(1).unwrap();
    let session = builder.with_check_distance(distance).start_synctest_session().unwrap();
    let read_inputs = |mut commands: Commands| {
        commands.insert_resource(LocalInputs::<Config>([(0, 0)].into()));
    };
    let begin_tick = begin_tick_from(|frame: &RollbackFrameCount| frame.0 as u64);
    app.add_plugins((TimePlugin, GgrsPlugin::<Config>::default()))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_micros(16_667)))
        .insert_resource(Session::SyncTest(session))
        .add_systems(ReadInputs, read_inputs)
        .add_systems(AdvanceWorld, begin_tick.in_set(AdvanceWorldSystems::First))
        .add_observer(|_: On<SyncTestMismatch>, mut commands: Commands| {
            commands.insert_resource(Mismatch);
        });
}

/// Whether the sync test passed up to this frame.
pub(crate) fn play_until(app: &mut App, frame: i32) -> bool {
    while app.world().resource::<RollbackFrameCount>().0 < frame {
        app.update();
        if app.world().contains_resource::<Mismatch>() {
            return false;
        }
    }
    true
}

pub(crate) fn roll_back_streams(app: &mut App) {
    app.rollback_resource_with_clone::<WorldStreams>();
}

pub(crate) fn roll_back_entities(app: &mut App) {
    app.rollback_component_with_clone::<EntityRng>();
}

fn horde(distance: usize) -> App {
    let mut app = horde::app(SEED);
    add_sync_test(&mut app, distance);
    app.add_systems(GgrsSchedule, horde::systems())
        .checksum_resource_with_hash::<WorldStreams>()
        .checksum_component_with_hash::<EntityRng>()
        .rollback_component_with_clone::<Health>()
        .rollback_resource_with_clone::<Born>()
        .rollback_resource_with_clone::<Gold>()
        .rollback_resource_with_clone::<Siege>();
    app
}

#[test]
fn the_horde_passes_and_ends_as_without_rollback() {
    let mut app = horde(3);
    app.add_plugins((roll_back_streams, roll_back_entities))
        .checksum_component_with_hash::<Health>();
    assert!(play_until(&mut app, 20));

    let mut plain = horde::app(SEED);
    plain.add_systems(Update, horde::systems());
    (0..20).for_each(|_| plain.update());
    let outcome = horde::outcome(&mut app);
    assert_eq!(outcome, horde::outcome(&mut plain));
    assert!(outcome.alive > 3000 && outcome.dead > 2000, "{outcome:?}");
}

#[test]
fn our_checksums_fail_it_if_either_line_is_left_out() {
    for only in [roll_back_streams, roll_back_entities] {
        let mut app = horde(3);
        only(&mut app);
        assert!(!play_until(&mut app, 8));
    }
}

#[cfg(feature = "trace")]
#[test]
fn a_trace_is_the_same_however_far_the_rollbacks_go() {
    let traces = [0, 1, 3].map(|distance| {
        let mut app = horde(distance);
        app.add_plugins((roll_back_streams, roll_back_entities));
        app.world_mut().resource_mut::<WorldTracer>().start(100_000);
        assert!(play_until(&mut app, 6));
        trace(&mut app)
    });
    let entries = traces[0].entries().len();
    assert!(entries > 5000);
    for replayed in &traces[1..] {
        let agreed =
            format!("the traces agree from tick 1 to tick 6 (entries compared: {entries})");
        assert_eq!(traces[0].compare(replayed).to_string(), agreed);
    }
}
