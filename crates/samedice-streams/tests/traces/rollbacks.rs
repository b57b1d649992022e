//! Which entries a tick that begins again discards.

use samedice_streams::trace::{Entry, Rules, Trace, Tracer};
use samedice_streams::{Seed, Snapshot, Streams};

use crate::support::SEED;
use crate::{parting, traced};

fn listed(trace: &Trace) -> Vec<(Option<u64>, &str)> {
    trace.entries().map(|entry| (entry.tick(), entry.stream())).collect()
}

/// A save that the registry's own tracer knows nothing of, as if another machine had made it.
fn through_bytes(dice: &Streams) -> Snapshot {
    Snapshot::from_bytes(&dice.clone().snapshot().to_bytes()).unwrap()
}

#[test]
fn a_clock_that_stands_still_discards_nothing() {
    let [one, two] = [1, 2].map(|value| {
        traced(SEED, |dice| {
            (0..=5).for_each(|tick| dice.begin_tick(tick));
            dice.note("x", value);
            dice.begin_tick(5);
            dice.begin_tick(6);
        })
    });
    assert_eq!(parting(&one, &two).tick, Some(5));
}

#[test]
fn a_count_that_falls_alone_keeps_its_entries_before_that_tick() {
    let trace = traced(SEED, |dice| {
        for (tick, name) in [(1, "a"), (4, "b"), (5, "c"), (4, "d")] {
            dice.begin_tick(tick);
            dice.note(name, 0);
        }
    });
    assert_eq!(listed(&trace), [(Some(1), "a"), (Some(3), "b"), (Some(3), "c"), (Some(4), "d")]);
}

#[test]
fn a_draw_that_moves_between_two_ticks_of_an_earlier_level_is_seen() {
    let [early, late] = [4, 5].map(|drawn_in| {
        traced(SEED, |dice| {
            for tick in [1, 4, 5, 2] {
                dice.begin_tick(tick);
                _ = (tick == drawn_in).then(|| dice.stream("loot").next_u64());
            }
        })
    });
    assert_eq!(Trace::from_json_lines(&early.to_json_lines()).as_ref(), Ok(&early));
    assert!(early.to_json_lines().contains(r#""version":3"#));
    for found in [early.compare(&late), early.compare_ignoring_sites(&late)] {
        assert!(found.to_string().ends_with("made in tick 5 before the count fell"), "{found}");
    }
}

#[test]
fn a_note_before_a_save_that_was_stored_stands() {
    // The tick is repeated, or goes on from the save, or a new level begins.
    for (ticks, replayed) in [([5, 6], 5), ([6, 7], 5), ([6, 7], 0)] {
        let trace = traced(SEED, |dice| {
            let mut bytes = [0; 200];
            (0..=5).for_each(|tick| dice.begin_tick(tick));
            dice.stream("loot").next_u64();
            dice.note("stands", 1);
            let length = dice.write_snapshot(&mut bytes).unwrap();
            for tick in ticks {
                dice.begin_tick(tick);
                dice.stream("wrong").next_u64();
            }
            dice.load_bytes(&bytes[..length]).unwrap();
            dice.begin_tick(replayed);
        });
        assert_eq!(
            Vec::from_iter(trace.entries().map(Entry::stream)),
            ["loot", "stands"],
            "{ticks:?}"
        );
    }
}

#[test]
fn equal_saves_are_told_apart_by_the_tick_that_begins_again() {
    for (is_saved_first, is_loaded_first) in [(true, true), (true, false), (false, true)] {
        let trace = traced(SEED, |dice| {
            let mut bytes = vec![];
            for (tick, name) in [(0, "a"), (1, "b"), (2, "c")] {
                _ = is_saved_first.then(|| dice.snapshot());
                dice.begin_tick(tick);
                _ = (!is_saved_first).then(|| dice.snapshot());
                dice.note(name, 0);
                bytes = dice.clone().snapshot().to_bytes();
            }
            _ = dice.snapshot();
            _ = (!is_loaded_first).then(|| dice.begin_tick(1));
            dice.load_bytes(&bytes).unwrap();
            _ = is_loaded_first.then(|| dice.begin_tick(1));
        });
        assert_eq!(listed(&trace), [(Some(0), "a")]);
    }
}

#[test]
fn a_stray_draw_between_a_restore_and_its_tick_is_named() {
    let stray_line = line!() + 14;
    for is_stored in [false, true] {
        let [clean, stray] = [false, true].map(|has_stray| {
            traced(SEED, |dice| {
                dice.begin_tick(0);
                let (checkpoint, stored) = (dice.checkpoint(), through_bytes(dice));
                dice.begin_tick(1);
                dice.stream("loot").advance(9);
                if is_stored {
                    dice.load(&stored).unwrap();
                } else {
                    dice.restore(&checkpoint);
                }
                if has_stray {
                    dice.stream("spawn").next_u64();
                }
                dice.begin_tick(1);
                dice.stream("loot").next_u64();
            })
        });
        let found = parting(&clean, &stray);
        assert_eq!((found.tick, found.stream, found.left), (Some(0), "spawn", None));
        assert_eq!(found.right.unwrap().line(), stray_line);
    }
}

#[test]
fn a_restore_just_after_a_repeat_may_go_to_an_earlier_tick() {
    for has_wrong_guess in [false, true] {
        let trace = traced(SEED, |dice| {
            dice.begin_tick(0);
            let saved = dice.checkpoint();
            for tick in [1, 2, 2] {
                _ = has_wrong_guess.then(|| dice.note("wrong", 0));
                dice.begin_tick(tick);
            }
            dice.restore(&saved);
            dice.note("right", 0);
            dice.begin_tick(1);
        });
        assert_eq!(listed(&trace), [(Some(0), "right")]);
    }
}

#[test]
fn a_stored_save_rolls_back_by_its_states() {
    let play = |guesses: &[u64]| {
        traced(SEED, |dice| {
            dice.begin_tick(0);
            dice.begin_tick(1);
            dice.stream("loot").next_u64();
            dice.note("stands", 1);
            let saved = through_bytes(dice);
            for (round, &guess) in guesses.iter().enumerate() {
                if round > 0 {
                    dice.load(&saved).unwrap();
                }
                for tick in [1, 2] {
                    dice.begin_tick(tick);
                    dice.note("input", guess);
                    dice.stream("loot").advance(guess.into());
                }
                dice.reseed(Seed::new(guess));
            }
        })
    };
    assert_eq!(play(&[9, 8, 1]), play(&[1]));
}

#[test]
fn draws_between_a_stored_save_and_its_tick_are_recorded_once() {
    let play = |guesses: &[u128]| {
        traced(SEED, |dice| {
            dice.begin_tick(0);
            let saved = through_bytes(dice);
            for &guess in guesses {
                dice.load(&saved).unwrap();
                dice.stream("input").advance(guess);
                dice.begin_tick(10);
                dice.stream("loot").advance(guess);
            }
        })
    };
    assert_eq!(play(&[9, 1]), play(&[1]));
}

#[test]
fn the_save_of_another_registry_corrects_a_guess() {
    let tick = |dice: &mut Streams, tick, steps| {
        dice.begin_tick(tick);
        dice.note("steps", steps);
        dice.stream("loot").advance(steps as u128);
    };
    let mut server = Streams::new(SEED);
    server.tracer().start(100);
    let mut client = server.clone();
    (0..9).for_each(|_| server.note("only here", 0));
    [&mut server, &mut client].into_iter().for_each(|dice| tick(dice, 0, 1_u64));
    tick(&mut client, 1, 9);
    client.load(&server.snapshot()).unwrap();
    [&mut server, &mut client].into_iter().for_each(|dice| tick(dice, 1, 2));
    let server = server.tracer().trace().select(None, |name| name != "only here");
    assert_eq!(&server, client.tracer().trace());
}

#[test]
fn a_look_ahead_and_a_reused_state_lose_no_tick() {
    let trace = traced(SEED, |dice| {
        let start = dice.checkpoint();
        for (tick, name) in [(0, "a"), (1, "b"), (2, "c")] {
            dice.begin_tick(tick);
            dice.stream(name).next_u64();
            dice.restore(&start);
        }
        dice.begin_tick(2);
    });
    assert_eq!(listed(&trace), [(Some(0), "a"), (Some(1), "b")]);
}

#[test]
fn a_tick_that_has_lost_entries_is_not_whole_when_it_is_repeated() {
    let mut tracer = Tracer::new();
    tracer.start(1);
    tracer.begin_tick(5);
    (0..2).for_each(|value| tracer.note("x", value));
    tracer.begin_tick(5);
    assert_eq!(tracer.trace().ticks(), None);
}

#[test]
fn a_lone_tracer_discards_when_it_is_told_or_a_generator_goes_back() {
    let play = |rounds: &[(u64, u128)], is_marked: bool, goes_back: bool| {
        let (mut tracer, mut rng) = (Tracer::new(), SEED.rng());
        tracer.start(100);
        tracer.begin_tick(0);
        for &(last, steps) in rounds {
            if is_marked {
                tracer.mark_rollback();
            }
            if goes_back {
                rng = SEED.rng();
            }
            for tick in 1..=last {
                tracer.begin_tick(tick);
                tracer.note("steps", steps as u64);
                tracer.watch("npc", &mut rng, |rng| rng.advance(steps));
            }
        }
        tracer.trace().clone()
    };
    for last in [1, 3] {
        let (guessed, straight) = ([(last, 9), (3, 1)], play(&[(3, 1)], false, false));
        assert!(
            play(&guessed, false, true).compare_with(&straight, Rules::new().strict(true)).agrees()
        );
        assert_eq!(play(&guessed, true, false).entries().len(), 6);
        assert_eq!(play(&guessed, false, false).entries().len() as u64, 6 + 2 * last);
    }
}

#[test]
fn a_lone_tracer_sees_a_generator_go_back_to_the_last_round_of_a_tick() {
    let (mut tracer, mut rng) = (Tracer::new(), SEED.rng());
    tracer.start(100);
    for (steps, is_guess) in [(1, false), (2, true), (3, false)] {
        let mut guess = rng.clone();
        tracer.begin_tick(0);
        tracer.watch("npc", if is_guess { &mut guess } else { &mut rng }, |it| it.advance(steps));
    }
    assert!(tracer.trace().entries().map(Entry::steps).eq([1, 3]), "{}", tracer.trace());
}
