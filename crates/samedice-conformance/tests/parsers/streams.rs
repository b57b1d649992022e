//! Snapshots, dumps of flash, and traces.

use std::time::Duration;

use samedice::generators::Pcg32;
use samedice::trace::{Rules, Trace};
use samedice::{AnyStreams, Draw, FileKind, FixedStreams, Snapshot, Streams};

use crate::{SEED, allowance, check, check_serde, damage, feed, or_worded, text};

const NAMES: [&str; 3] = ["a", "loot", "é\n"];

fn played() -> Streams<Pcg32> {
    let mut streams = Streams::with_generator(SEED);
    streams.tracer().start(2);
    for (tick, name) in (7..).zip(NAMES) {
        streams.tracer().begin_tick(tick);
        streams.stream(name).unit();
    }
    streams
}

/// Mends a binary snapshot's length and guard, so that the damage reaches the rest of the parser.
fn resealed(bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    let length = bytes.len() as u32;
    if let Some((guarded, guard)) = bytes.split_last_chunk_mut().filter(|_| length >= 20) {
        guarded[8..12].copy_from_slice(&length.to_le_bytes());
        *guard = samedice::classic::fnv1a_64(guarded).to_le_bytes();
    }
    bytes
}

#[test]
fn snapshots() {
    let snapshot = &played().snapshot();
    check_serde(snapshot);
    check_serde(&AnyStreams::from_snapshot(snapshot));
    check(snapshot, |it| it.to_json().into(), |bytes| Snapshot::from_json(&text(bytes)).ok());
    check(snapshot, Snapshot::to_bytes, |bytes| Snapshot::from_bytes(bytes).ok());
    check(snapshot, Snapshot::to_bytes, |bytes| Snapshot::from_bytes(&resealed(bytes)).ok());
}

#[test]
fn a_registry_takes_a_snapshot_whole_or_not_at_all() {
    check(&played().snapshot(), Snapshot::to_bytes, |bytes| {
        let bytes = resealed(bytes);
        let mut fixed = FixedStreams::<3, Pcg32>::with_generator(SEED.fork("other"), NAMES);
        let mut open = Streams::<Pcg32>::with_generator(SEED.fork("other"));
        let (before, wanted) = (open.snapshot(), Snapshot::from_bytes(&bytes));
        let is_loaded = [open.load_bytes(&bytes).is_ok(), fixed.load_prefix(&bytes).is_ok()];
        for (after, is_loaded) in [open.snapshot(), fixed.snapshot()].iter().zip(is_loaded) {
            assert_eq!(after, if is_loaded { wanted.as_ref().unwrap() } else { &before });
        }
        wanted.ok()
    });
}

#[test]
fn resuming_takes_the_known_streams_or_changes_nothing() {
    let page = [played().snapshot().to_bytes(), vec![0xFF; 9]].concat();
    for input in damage::inputs(&page) {
        let save = resealed(&input[..input.len().saturating_sub(9)]);
        let mut fixed = FixedStreams::<2, Pcg32>::with_generator(SEED, ["loot", "new"]);
        fixed.stream("new").next_u32();
        let mut expected = Streams::<Pcg32>::try_from(&fixed.snapshot()).unwrap();
        if let Some(skipped) = or_worded(fixed.resume(&save)) {
            expected = Streams::try_from(&Snapshot::from_bytes(&save).unwrap()).unwrap();
            let names = expected.iter().map(|(name, _)| name);
            assert!(skipped.eq(names.filter(|name| !["loot", "new"].contains(name))));
        }
        for name in ["loot", "new"] {
            assert_eq!(fixed.stream(name), expected.stream(name), "{}", input.escape_ascii());
        }
    }
}

#[test]
fn a_dump_gives_each_save_that_is_still_whole() {
    let saves = [played().snapshot(), Streams::new(SEED).snapshot()].map(|it| it.to_bytes());
    let dump = [&[0; 7], &saves[0][..], &saves[1], &saves[0][..30], &[0xFF; 9]].concat();
    for input in damage::inputs(&dump) {
        let mut found = Vec::new();
        let find =
            || found.extend(Snapshot::find_all(&input).filter_map(|it| Some((it.0, it.1.ok()?))));
        assert!(allocation_counter::measure(find).bytes_max <= allowance(&input));
        let whole = (0..input.len()).filter_map(|at| {
            Some((at, saves.iter().find(|save| input[at..].starts_with(save))?.clone()))
        });
        let found = found.iter().map(|(at, save)| (*at, save.to_bytes()));
        assert!(found.eq(whole), "{}", input.escape_ascii());
    }
}

/// It has what needs format 3: a column, each kind of note, and a count of ticks that fell.
fn played_two_levels() -> Streams<Pcg32> {
    let mut streams = Streams::with_generator(SEED);
    streams.tracer().start(100);
    streams.begin_tick(3);
    streams.note("bytes", b"\x00\xFF");
    streams.begin_tick(5);
    streams.note("wait", Duration::from_millis(1500));
    streams.note("id", u128::MAX);
    streams.begin_tick(4);
    streams.tracer().attribute_next_at("game.js", 12, Some(7));
    streams.stream("loot").unit();
    streams.note("speed", 0.5);
    streams
}

#[test]
fn traces() {
    for (play, version) in [(played as fn() -> _, 1), (played_two_levels, 3)] {
        let valid = play().tracer().trace().clone();
        let lines = valid.to_json_lines();
        assert!(lines.contains(&format!("\"version\":{version}")), "{lines}");
        let read = |bytes: &[u8]| {
            let kind = FileKind::of(text(bytes).as_bytes());
            let trace = Trace::from_json_lines(&text(bytes));
            let trace = or_worded(trace.map_err(|error| error.explain(&text(bytes))))?;
            assert_eq!(kind, Some(FileKind::Trace));
            // A trace that was read must be safe to compare and to print.
            for rules in [Rules::new(), Rules::new().ignore_sites(true).strict(true)] {
                _ = format!("{trace}{}", trace.compare_with(&valid, rules));
            }
            Some(trace)
        };
        assert_eq!(read(lines.as_bytes()).as_ref(), Some(&valid));
        feed(lines.as_bytes(), allowance, read, |trace| read(trace.to_json_lines().as_bytes()));
    }
}
