//! Streams, handles and limits, in both registries.

mod support;

use std::panic::{AssertUnwindSafe, catch_unwind};

use samedice_core::generators::{Pcg32, Xoshiro256StarStar};
use samedice_core::{Advance, GeneratorKind, StateError};
use samedice_seed::Seed;
use samedice_streams::*;
use support::*;

#[test]
fn a_registry_chosen_at_run_time_has_handles_as_numbers_and_checkpoints_as_snapshots() {
    let mut checkpoint = AnyStreams::from(Streams::new(SEED)).checkpoint();
    for &kind in GeneratorKind::ALL {
        let mut dice = AnyStreams::new(kind, SEED);
        let (idle, loot) = (dice.id("idle"), dice.id("loot"));
        assert_eq!((idle.index(), loot.index(), dice.name(loot)), (0, 1, Some("loot")));
        dice[loot].next_u64();
        dice.checkpoint_into(&mut checkpoint);
        let (saved, generator, position) =
            (dice.snapshot(), dice[loot].to_generator(), dice[loot].position());

        dice[loot].next_u64();
        dice[loot].set(&generator, position).unwrap();
        let other = GeneratorKind::ALL.iter().find(|&&other| other != kind).unwrap();
        assert!(dice[loot].set(&SEED.any_generator(*other), 99).is_err());
        assert_eq!(dice.snapshot(), saved);

        dice.reseed(Seed::new(7));
        dice.stream("later").next_u64();
        assert_eq!(dice.snapshot_of(&checkpoint).as_ref(), Ok(&saved));
        let foreign = AnyStreams::new(*other, SEED).snapshot_of(&checkpoint);
        assert_eq!(foreign, Err(StreamError::ForeignCheckpoint));
        dice.load_bytes(&saved.to_bytes()).unwrap();
        assert_eq!(dice.checksum(), saved.checksum());
    }
}

#[test]
fn a_position_is_the_steps_from_the_fork_of_the_name() {
    fn property<G: Advance>(moves: Vec<Move>) {
        let mut streams = Streams::<G>::with_generator(SEED);
        play(&mut streams, &moves);
        for (name, stream) in streams.iter() {
            let mut bare: G = SEED.fork(name).generator();
            bare.advance(stream.position().into());
            assert_eq!((stream.generator(), stream.state()), (&bare, bare.state()));
        }
    }
    check(property::<Xoshiro256StarStar> as fn(_));
    check(property::<Pcg32> as fn(_));
}

#[test]
fn streams_never_affect_each_other() {
    fn property(moves: Vec<Move>) {
        let together = play(&mut Streams::new(SEED), &moves);
        for name in NAMES {
            let own = moves.iter().zip(&together).filter(|(step, _)| name_in(**step) == name);
            let (moves, drawn): (Vec<Move>, Vec<u64>) = own.unzip();
            assert_eq!(play(&mut Streams::new(SEED), &moves), drawn);
        }
    }
    check(property as fn(_));
}

#[test]
fn a_fixed_registry_draws_and_saves_as_a_growing_one_does() {
    fn property(moves: Vec<Move>) {
        let (mut growing, mut fixed) = (Streams::new(SEED), FixedStreams::new(SEED, NAMES));
        for &step in &moves {
            let id = fixed.id(name_in(step));
            assert_eq!(make(step, &mut fixed[id]), make(step, growing.stream(name_in(step))));
        }
        assert_eq!(fixed.snapshot(), growing.snapshot());
        assert_eq!(fixed.checksum(), growing.checksum());

        let mut buffer = [0; FixedStreams::<5>::max_snapshot_len(&NAMES)];
        let length = fixed.write_snapshot(&mut buffer).unwrap();
        assert_eq!(buffer[..length], growing.snapshot().to_bytes());
        assert_eq!(length == buffer.len(), fixed.iter().all(|(_, stream)| stream.position() > 0));

        let mut loaded = FixedStreams::new(Seed::new(0), NAMES);
        assert_ne!(loaded, fixed);
        loaded.stream("a").next_u64();
        loaded.load(&growing.snapshot()).unwrap();
        assert_eq!((loaded.seed(), &loaded), (SEED, &fixed));
    }
    check(property as fn(_));
}

#[test]
fn a_generator_chosen_at_run_time_draws_and_saves_as_its_type_does() {
    samedice_core::__private::for_each_generator!(G => {
        let (mut typed, mut any) = (Streams::<G>::with_generator(SEED), AnyStreams::new(G::KIND, SEED));
        let (start, loot) = (any.checkpoint(), any.id("loot"));
        assert_eq!(any[loot].next_u64(), typed.stream("loot").next_u64());
        any.stream("weather").fill_u32(&mut [0; 9]);
        any.stream("weather").advance(1);
        typed.stream("weather").advance(10);
        assert_eq!((any.snapshot(), any.checksum()), (typed.snapshot(), typed.checksum()));
        assert!(any.iter().map(|(name, it)| (name, it.position())).eq(typed.iter().map(|(name, it)| (name, it.position()))));
        assert_eq!(any[loot].to_generator().to_string(), typed.stream("loot").generator().to_string());
        assert_eq!(AnyStreams::from_snapshot(&typed.snapshot()), any.clone());

        any.restore(&start);
        assert_eq!(any, AnyStreams::new(G::KIND, SEED));
        any.load(&typed.snapshot()).unwrap();
        any.restart(loot);
        assert_eq!((any.find("loot"), any[loot].position()), (Some(loot), 0));
        any[loot].set_generator(&SEED.any_generator(G::KIND)).unwrap();
        any[loot].set_position(9);
        assert_eq!(any[loot].position(), 9);
        assert_eq!(any[loot].next_u64(), SEED.generator::<G>().next_u64());
    });
}

#[test]
fn a_generator_chosen_at_run_time_takes_nothing_of_another() {
    let mut pcg = AnyStreams::from(Streams::<Pcg32>::with_generator(SEED));
    let mut other = AnyStreams::from(Streams::new(SEED));
    assert_ne!(pcg, other);
    assert!(matches!(pcg.load(&other.snapshot()), Err(SnapshotError::WrongGenerator { .. })));
    assert_eq!(pcg.try_restore(&other.checkpoint()), Err(StreamError::ForeignCheckpoint));
    assert!(pcg.get_mut(other.id("a")).is_none() && pcg.try_stream("").is_err());
    let refusal = pcg.stream("a").set_generator(&other.stream("a").to_generator());
    assert!(matches!(refusal, Err(StateError::WrongGenerator { .. })));
    assert_eq!(pcg.snapshot().streams().len(), 0);
}

#[test]
fn handles_outlive_loads_and_reseeds() {
    let mut streams = Streams::new(Seed::new(1));
    let loot = streams.id("loot");
    streams[loot].next_u64();
    streams.load(&played(&[(1, 1)]).snapshot()).unwrap();
    assert_eq!(streams[loot].next_u64(), SEED.fork("loot").rng().next_u64());
    assert_eq!(streams.find("loot"), Some(loot));
    assert_eq!(streams.find("weather").map(|id| streams[id].position()), Some(1));
    assert_eq!(streams.find("never used"), None);

    streams.reseed(Seed::new(2));
    assert_eq!((streams.seed(), &streams), (Seed::new(2), &Streams::new(Seed::new(2))));
    assert_eq!(streams[loot].next_u64(), Seed::new(2).fork("loot").rng().next_u64());
}

#[test]
fn one_stream_can_be_restarted_or_set() {
    let (mut growing, mut fixed) = (played(&[(0, 1), (1, 1)]), FixedStreams::new(SEED, NAMES));
    fixed.load(&growing.snapshot()).unwrap();
    let loot = growing.id("loot");
    growing.restart(loot);
    fixed.restart(fixed.id("loot"));
    assert_eq!(growing, played(&[(1, 1)]));
    assert_eq!(fixed.snapshot(), growing.snapshot());

    assert_eq!(growing[loot].set_state([0; 4]), Err(StateError::AllZero));
    assert_eq!(growing, played(&[(1, 1)]));
    growing[loot].set_state([1, 2, 3, 4]).unwrap();
    assert_eq!(growing[loot], Stream::from_state([1, 2, 3, 4]).unwrap());
    // It is at position 0, but it is not fresh.
    assert_eq!(Snapshot::from_json(&growing.snapshot().to_json()).unwrap().streams().len(), 2);
}

#[test]
fn a_foreign_handle_never_draws() {
    let mut other = Streams::new(SEED);
    let (mut growing, mut fixed) = (played(&[(0, 1)]), FixedStreams::new(SEED, ["loot"]));
    for foreign in [other.id("sparks"), other.id("loot")] {
        assert!(growing.get(foreign).is_none() && growing.get_mut(foreign).is_none());
        assert!(fixed.get(foreign).is_none() && fixed.get_mut(foreign).is_none());
        assert_eq!(growing.try_restart(foreign), Err(StreamError::ForeignId));
        assert_eq!(fixed.try_restart(foreign), Err(StreamError::ForeignId));
        assert_eq!(growing.get_disjoint_mut([foreign]), Err(StreamError::ForeignId));
        let panic = catch_unwind(AssertUnwindSafe(|| growing[foreign].next_u64())).unwrap_err();
        assert_eq!(panic.downcast_ref(), Some(&StreamError::ForeignId.to_string()));
    }
    let (loot, fixed_loot) = (growing.id("loot"), fixed.id("loot"));
    assert_eq!(growing.get_mut(loot).map(|stream| stream.position()), Some(1));
    assert_eq!(growing.get(loot), Some(&growing[loot]));
    assert_eq!(fixed.get_mut(fixed_loot).map(|stream| stream.position()), Some(0));
}

#[test]
fn streams_are_lent_together_but_never_twice() {
    let (mut growing, mut fixed) = (Streams::new(SEED), FixedStreams::new(SEED, NAMES));
    let [a, b] = ["weather", "loot"].map(|name| growing.id(name));
    let [c, d] = ["weather", "loot"].map(|name| fixed.id(name));
    for lent in [growing.get_disjoint_mut([b, a]), fixed.get_disjoint_mut([d, c])] {
        let expected = ["loot", "weather"].map(|name| SEED.fork(name).rng().next_u64());
        assert_eq!(lent.unwrap().map(|stream| stream.next_u64()), expected);
    }
    assert_eq!(growing.get_disjoint_mut([a, b, a]), Err(StreamError::Duplicate));
    assert_eq!(fixed.get_disjoint_mut([c, c]), Err(StreamError::Duplicate));
}

#[test]
fn a_static_registry_is_the_one_made_at_run_time() {
    static DEFAULT: FixedStreams<5> = FixedStreams::new(SEED, NAMES);
    assert_eq!(DEFAULT, FixedStreams::with_generator(SEED, NAMES));

    samedice_core::__private::for_each_generator!(G => {
        static GENERATOR: G = G::from_seed_words(SEED.words());
        static BUILT: FixedStreams<5, G> = FixedStreams::<5, G>::new_const(SEED, NAMES);
        assert_eq!(GENERATOR, SEED.generator());
        let made = FixedStreams::<5, G>::with_generator(SEED, NAMES);
        assert!(BUILT.iter().eq(made.iter()) && BUILT.seed() == SEED);
        assert_eq!(NAMES.map(|name| BUILT.id(name)), NAMES.map(|name| made.id(name)));
    });
}

#[test]
#[should_panic = "the same stream is given twice"]
fn a_const_constructor_names_the_mistake() {
    _ = FixedStreams::<3, Pcg32>::new_const(SEED, ["ab", "a", "ab"]);
}

#[test]
fn bad_names_are_refused() {
    let long: &str = "n".repeat(MAX_NAME_BYTES + 1).leak();
    let mut streams = Streams::new(SEED);
    for (name, error) in [("", StreamError::EmptyName), (long, StreamError::NameTooLong)] {
        assert_eq!(streams.try_id(name), Err(error));
        assert_eq!(FixedStreams::try_new(SEED, ["a", name]), Err(error));
    }
    assert_eq!(streams.iter().len(), 0);
    streams.stream(&long[1..]).next_u64();
    assert_eq!(Snapshot::from_bytes(&streams.snapshot().to_bytes()), Ok(streams.snapshot()));

    assert_eq!(FixedStreams::try_new(SEED, ["b", "a", "b"]), Err(StreamError::Duplicate));
    assert_eq!(FixedStreams::new(SEED, ["a"]).try_id("b"), Err(StreamError::UnknownName));
}

/// Anything quadratic would take hours here.
#[test]
fn a_full_registry_saves_and_loads_and_takes_no_more() {
    let mut streams = Streams::new(SEED);
    for number in 0..MAX_STREAMS {
        streams.stream(&format!("{number:07}")).next_u64();
    }
    assert_eq!(streams.try_id("one more"), Err(StreamError::TooManyStreams));
    let full = streams.snapshot();
    assert_eq!(streams.load(&played(&[(0, 1)]).snapshot()), Err(SnapshotError::TooManyStreams));
    assert_eq!(streams.checksum(), full.checksum());
    assert_eq!(streams.load_bytes(&full.to_bytes()), Ok(()));

    let json = full.to_json();
    assert!(Snapshot::from_json(&json) == Ok(full));
    let extra = r#"{"name":"+","position":"1","state":"splitmix64:0000000000000000"}"#;
    let overfull = json.replacen('[', &format!("[{extra},"), 1);
    assert_eq!(Snapshot::from_json(&overfull).err(), Some(SnapshotError::TooManyStreams));
}

#[test]
fn rand_draws_are_counted() {
    use rand_core::Rng;
    let (mut streams, mut bare) = (Streams::new(SEED), SEED.fork("loot").rng());
    let (loot, mut bytes) = (streams.stream("loot"), [0; 8]);
    assert_eq!((Rng::next_u32(loot), Rng::next_u64(loot)), (bare.next_u32(), bare.next_u64()));
    Rng::fill_bytes(loot, &mut bytes);
    assert_eq!((u64::from_le_bytes(bytes), loot.position()), (bare.next_u64(), 3));
    assert_eq!(rand_core_0_9::RngCore::next_u64(loot), bare.next_u64());
    assert_eq!((rand_core_0_6::RngCore::next_u64(loot), loot.position()), (bare.next_u64(), 5));
}

#[test]
fn debug_shows_the_seed_and_each_streams_name_and_position() {
    let mut fixed = FixedStreams::new(SEED, ["loot"]);
    fixed.stream("loot").advance(41);
    let mut growing = Streams::new(SEED);
    growing.load(&fixed.snapshot()).unwrap();
    for shown in [format!("{fixed:?}"), format!("{growing:?}"), format!("{:?}", fixed.snapshot())] {
        let facts = [&SEED.to_string(), "\"loot\"", "position: 41"];
        assert!(facts.iter().all(|fact| shown.contains(fact)), "{shown}");
    }
}
