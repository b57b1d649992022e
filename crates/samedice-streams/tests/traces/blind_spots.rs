//! Desyncs that leave the dice equal, and the notes that show them.

use samedice_streams::trace::{Comparison, Trace};
use samedice_streams::{Note, Streams};

use crate::parting;
use crate::support::SEED;

/// Plays a game on the host and on the guest, in which something goes wrong from tick 7 on.
/// The checksums and the plain traces must miss it, and the notes must find it at `line`.
#[track_caller]
fn assert_only_notes_find(
    line: u32,
    tick_of: impl Fn(&mut Streams, u64, bool),
) -> [Note<'static>; 2] {
    let [mut host, mut guest] = [false, true].map(|is_guest| {
        let mut dice = Streams::new(SEED);
        dice.tracer().start(1000);
        for tick in 0..10 {
            dice.begin_tick(tick);
            tick_of(&mut dice, tick, is_guest && tick >= 7);
            dice.stream("weather").next_u64();
        }
        dice
    });
    assert_eq!(host.checksum(), guest.checksum());
    let saved = |dice: &mut Streams| Trace::from_json_lines(&dice.tracer().trace().to_json_lines());
    let [host, guest] = [&mut host, &mut guest].map(|dice| saved(dice).unwrap());
    let [a, b] = [&host, &guest].map(|trace| trace.select(None, |name| name != "noted"));
    assert!(matches!(a.compare(&b), Comparison::Agreed { .. }));

    let found = parting(&host, &guest);
    assert_eq!((found.tick, found.stream, found.is_inherited), (Some(7), "noted", false));
    [found.left, found.right].map(Option::unwrap).map(|entry| {
        assert_eq!((entry.file(), entry.line()), (file!(), line));
        assert!(found.to_string().contains(&format!("noted {} at ", entry.note().unwrap())));
        entry.note().unwrap().clone()
    })
}

#[test]
fn the_same_words_go_to_other_entities() {
    let values = assert_only_notes_find(line!() + 3, |dice, _, is_wrong| {
        for name in if is_wrong { ["orc", "elf"] } else { ["elf", "orc"] } {
            dice.stream("combat").next_u32();
            dice.note("noted", name);
        }
    });
    assert_eq!(values, ["elf", "orc"].map(Note::from));
}

#[test]
fn a_range_has_changed() {
    let [host, guest] = assert_only_notes_find(line!() + 3, |dice, _, is_wrong| {
        let reach = if is_wrong { 8.0 } else { 6.0 };
        let distance = f64::from(dice.stream("combat").next_u32()) * reach;
        dice.note("noted", distance);
    });
    assert!(matches!((host, guest), (Note::FloatBits(a), Note::FloatBits(b)) if a < b));
}

#[test]
fn a_derived_generator_has_another_number() {
    let roll = |number| SEED.fork("goblins").index(number).rng().next_u64();
    let values = assert_only_notes_find(line!() + 1, |dice, tick, is_wrong| {
        dice.note("noted", roll(tick + u64::from(is_wrong)));
    });
    assert_eq!(values, [roll(7), roll(8)].map(Note::from));
}

#[test]
fn a_rollback_changes_the_order_of_a_query() {
    let values = assert_only_notes_find(line!() + 5, |dice, tick, is_wrong| {
        let mut goblins = vec![1_usize, 2, 3];
        let fight = |dice: &mut Streams, goblins: &[usize]| {
            for goblin in goblins {
                dice.stream("combat").next_u32();
                dice.note("noted", goblin);
            }
        };
        let checkpoint = dice.checkpoint();
        if is_wrong {
            // The first goblin dies on a wrong guess, and the rollback spawns it again.
            let dead = goblins.swap_remove(0);
            fight(dice, &goblins);
            dice.restore(&checkpoint);
            dice.begin_tick(tick);
            goblins.push(dead);
        }
        fight(dice, &goblins);
    });
    assert_eq!(values, [1, 3].map(Note::from));
}

#[test]
fn notes_are_followed_by_name_and_apart_from_streams() {
    let play = |order: &[u8]| {
        let mut dice = Streams::new(SEED);
        dice.tracer().start(100);
        for step in order {
            match step {
                b'a' => dice.note("a", 1),
                b'b' => dice.note("b", f32::NAN),
                b'B' => dice.note("b", -f64::NAN),
                _ => _ = dice.stream("a").next_u64(),
            }
        }
        dice.tracer().trace().clone()
    };
    assert!(matches!(play(b"ab-").compare(&play(b"-ba")), Comparison::Agreed { entries: 3, .. }));
    let (plain, negative) = (play(b"b"), play(b"B"));
    assert!(parting(&plain, &negative).to_string().ends_with("noted at different lines"));
    assert!(matches!(plain.compare_ignoring_sites(&negative), Comparison::Agreed { .. }));
    let missing = parting(&play(b"aa"), &play(b"a")).to_string();
    assert!(missing.ends_with("right: no further note in this tick"), "{missing}");
}
