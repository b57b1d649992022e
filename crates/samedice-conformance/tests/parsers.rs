//! Every parser, fed damaged and arbitrary input: no panic, no allocation out of proportion, and
//! whatever it accepts can be written and read again.
//!
//! `SAMEDICE_PARSER_INPUTS` sets the number of inputs for each parser, for a longer run.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use samedice::compat::{chloe, luau, roblox, substrate, tecs, v8};
use samedice::dist::{AliasTable, Binomial, StableTable, Triangular, UniformInt};
use samedice::generators::{Pcg32, Pcg64, Xoshiro128StarStar};
use samedice::trace::Trace;
use samedice::{
    AnyGenerator, DefaultRng, Draw, FileKind, FixedStreams, GeneratorKind, Seed, Snapshot, Streams,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

const SEED: Seed = Seed::new(42);

/// What a parser may hold at once. A short entry of a list can become a far larger value.
fn allowance(input: &[u8]) -> u64 {
    4096 + 64 * input.len() as u64
}

/// What a changed input gains: syntax, edge values, and lengths that claim far too much.
const PIECES: &[&[u8]] = &[
    b"",
    b"0",
    b"f",
    b":",
    b"-",
    b"+",
    b",",
    b"\"",
    b"\n",
    b"e999",
    b"[]",
    b"{}",
    b"null",
    b"\\ud800",
    b"18446744073709551616",
    "é\u{FEFF}".as_bytes(),
    &[0; 32],
    &[b'0'; 32],
    &[b'['; 200],
    b"\xFF\xFF\x0F\x00",
    b"\xFF\xFF\xFF\xFF\x0F",
    b"\x9A\x7F\xFF\xFF\xFF",
];

/// A valid input with a few changes, or one time in ten, arbitrary bytes.
fn hostile_input(valid: &[u8], rng: &mut DefaultRng) -> Vec<u8> {
    if rng.chance(0.1) {
        let last = if rng.chance(0.5) { 0x7F } else { 0xFF };
        return (0..rng.int(0..100)).map(|_| rng.int(0..=last)).collect();
    }
    let mut bytes = valid.to_vec();
    for _ in 0..rng.int(1..=3) {
        let [at, other] = [(); 2].map(|()| rng.int(0..=bytes.len()));
        let piece = match rng.int(0..4) {
            0 => vec![rng.int(0..=255)],
            1 => bytes[at.min(other)..at.max(other)].to_vec(),
            _ => rng.pick(PIECES).unwrap().to_vec(),
        };
        let replaced = *rng.pick(&[0, 1, piece.len(), piece.len(), other]).unwrap();
        bytes.splice(at..bytes.len().min(at + replaced), piece);
    }
    bytes
}

fn check<T: PartialEq + Debug>(value: &T, write: fn(&T) -> Vec<u8>, read: fn(&[u8]) -> Option<T>) {
    let valid = write(value);
    assert_eq!(read(&valid).as_ref(), Some(value));
    let count = std::env::var("SAMEDICE_PARSER_INPUTS").map_or(2000, |n| n.parse().unwrap());
    let mut rng = Seed::from_data(&valid).rng();
    for _ in 0..count {
        let (input, mut result) = (hostile_input(&valid, &mut rng), None);
        let peak = allocation_counter::measure(|| result = read(&input)).bytes_max;
        assert!(peak <= allowance(&input), "{peak} bytes for {}", input.escape_ascii());
        if let Some(accepted) = result {
            assert_eq!(read(&write(&accepted)), Some(accepted), "{}", input.escape_ascii());
        }
    }
}

/// Damage that is not UTF-8 still reaches the parser, as U+FFFD.
fn text(bytes: &[u8]) -> impl std::ops::Deref<Target = str> {
    String::from_utf8_lossy(bytes)
}

fn check_text<T: FromStr + Display + PartialEq + Debug>(value: &T) {
    check(value, |value| value.to_string().into(), |bytes| text(bytes).parse().ok());
}

fn check_serde<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    check(value, |it| serde_json::to_vec(it).unwrap(), |bytes| serde_json::from_slice(bytes).ok());
    check(value, |it| postcard::to_allocvec(it).unwrap(), |bytes| postcard::from_bytes(bytes).ok());
}

#[test]
fn seeds_and_states() {
    check_text(&SEED);
    check_serde(&SEED);
    check(&SEED, |seed| seed.to_string().into(), |bytes| Seed::from_input(&text(bytes)).ok());
    for &kind in GeneratorKind::ALL {
        check_text(&kind);
        check_text::<AnyGenerator>(&SEED.any_generator(kind));
    }
    check_text(&SEED.generator::<Xoshiro128StarStar>());
    check_serde(&SEED.rng());
    check_serde(&SEED.generator::<Pcg64>());
}

#[test]
fn distributions() {
    check_serde(&Binomial::new(1000, 0.3).unwrap());
    check_serde(&Triangular::new(-1.0, 0.0, 2.5).unwrap());
    check_serde(&UniformInt::new(-3..=9i128).unwrap());
    check_serde(&AliasTable::new(&[6.0, 0.0, 3.5]).unwrap());
    check_serde(&StableTable::new([("a".to_owned(), 1.0), ("é".to_owned(), 2.0)]).unwrap());
}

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
fn traces() {
    check(
        played().tracer().trace(),
        |trace| trace.to_json_lines().into(),
        |bytes| {
            let kind = FileKind::of(text(bytes).as_bytes());
            let trace = Trace::from_json_lines(&text(bytes)).ok()?;
            assert_eq!(kind, Some(FileKind::Trace));
            // A trace that was read must be safe to compare and to print.
            _ = format!("{trace}{}", trace.compare(played().tracer().trace()));
            Some(trace)
        },
    );
}

#[test]
fn the_other_systems_states() {
    check_text(&luau::Random::new(42.0).unwrap());
    check_serde(&luau::Random::new(42.0).unwrap());
    check_serde(&roblox::Random::from_state(1));
    check_serde(&roblox::MathRandom::from_state(1));
    check_serde(&chloe::Rng::new(42.0));
    check_text(&v8::Variant::Sum52Intact);
    check_serde(&v8::MathRandom::from_state(v8::Variant::Top52, [1, 2], 3).unwrap());
    check_serde(&v8::Mwc1616::from_state([1, 2]).unwrap());
    check_text(&substrate::Xoshiro256::new(42));
    check_serde(&substrate::Xoshiro256::new(42));
    check_serde(&substrate::Pcg64::new(42));
    check_serde(&substrate::SplitMix64::new(42));
}

#[test]
fn the_tecs_payload() {
    let random = tecs::Random::from_state([1, -2, 3, 4]).unwrap();
    check_serde(&random);
    let payload = tecs::Snapshot::new(-9.0, [("é", random), ("a", tecs::Random::default())]);
    check_serde(&payload);
    check(
        &payload,
        |payload| payload.to_json().unwrap().into(),
        |bytes| tecs::Snapshot::from_json(&text(bytes)).ok(),
    );
}

#[test]
#[should_panic = "bytes for"]
fn a_parser_that_trusts_a_length_is_caught() {
    check(
        &vec![7u8; 3],
        |list| [&3u16.to_le_bytes(), &list[..]].concat(),
        |bytes| {
            let (&length, rest) = bytes.split_first_chunk()?;
            let mut list = std::hint::black_box(vec![0; u16::from_le_bytes(length).into()]);
            (rest.len() == list.len()).then(|| list.copy_from_slice(rest)).map(|()| list)
        },
    );
}
