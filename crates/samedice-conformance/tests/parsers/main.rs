//! Every parser, fed damaged and arbitrary input: no panic, no allocation out of proportion, and
//! whatever it accepts can be written and read again.

// A published crate can hold no file from outside its folder, so the program keeps this one.
#[path = "../../../samedice-cli/src/damage.rs"]
mod damage;
mod games;
mod streams;

use std::fmt::{Debug, Display};
use std::str::FromStr;

use samedice::compat::{chloe, luau, roblox, substrate, tecs, v8};
use samedice::dist::__private::examples;
use samedice::dist::math::Sum;
use samedice::dist::*;
use samedice::generators::{Pcg64, Xoshiro128StarStar};
use samedice::noise::*;
use samedice::{AnyGenerator, GeneratorKind, Seed};
use serde::Serialize;
use serde::de::DeserializeOwned;

const SEED: Seed = Seed::new(42);

/// What a parser may hold at once. A short entry of a list can become a far larger value.
fn allowance(input: &[u8]) -> u64 {
    4096 + 64 * input.len() as u64
}

fn check<T: PartialEq + Debug>(value: &T, write: fn(&T) -> Vec<u8>, read: fn(&[u8]) -> Option<T>) {
    let valid = write(value);
    assert_eq!(read(&valid).as_ref(), Some(value));
    feed(&valid, allowance, read, |accepted| read(&write(accepted)));
}

/// For a text that people write, which has more spellings than we print.
fn check_written<T: PartialEq + Debug>(
    valid: &str,
    write: fn(&T) -> Vec<u8>,
    read: fn(&[u8]) -> Option<T>,
) {
    feed(valid.as_bytes(), allowance, read, |accepted| read(&write(accepted)));
}

fn feed<T: PartialEq + Debug>(
    valid: &[u8],
    allowance: fn(&[u8]) -> u64,
    read: impl Fn(&[u8]) -> Option<T>,
    read_back: impl Fn(&T) -> Option<T>,
) {
    assert!(read(valid).is_some(), "{}", valid.escape_ascii());
    for input in damage::inputs(valid) {
        let mut result = None;
        let peak = allocation_counter::measure(|| result = read(&input)).bytes_max;
        assert!(peak <= allowance(&input), "{peak} bytes for {}", input.escape_ascii());
        if let Some(accepted) = result {
            assert_eq!(read_back(&accepted), Some(accepted), "{}", input.escape_ascii());
        }
    }
}

/// Wording an error must be safe too.
fn or_worded<T>(result: Result<T, impl Display>) -> Option<T> {
    result.inspect_err(|error| assert_ne!(error.to_string(), "")).ok()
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
    check_written(
        "18446744073709551615",
        |seed: &Seed| seed.to_string().into(),
        |bytes| or_worded(Seed::from_strict_input(&text(bytes))),
    );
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

#[test]
fn the_catalogue() {
    let has_a_list = |json: &String| json.contains('[');
    let built = examples().map(|row| row.description.build(row.draws[0]).unwrap());
    let (with_lists, others): (Vec<_>, Vec<_>) =
        built.map(|it| serde_json::to_string(&it).unwrap()).partition(has_a_list);
    // Those of plain numbers share one reader.
    for json in with_lists.iter().chain(others.iter().step_by(8)) {
        check_serde::<AnyDistribution>(&serde_json::from_str(json).unwrap());
    }
}

#[test]
fn draws_by_position() {
    check_serde(&Permutation::new(SEED, 9));
    check_serde(&ByQuantile::new(Normal::new(0.1 + 0.2, 2.0).unwrap()));
    check_serde(&WeightTree::new(&[0.1 + 0.2, 0.0]).unwrap());
}

#[test]
fn sobol() {
    // Its stored form has only the number of dimensions, and each takes a column of a table.
    let allowance = |_: &[u8]| 200 * Sobol::MAX_DIMENSIONS as u64;
    let write = |sobol: &Sobol| serde_json::to_vec(sobol).unwrap();
    let read = |bytes: &[u8]| serde_json::from_slice(bytes).ok();
    feed(&write(&Sobol::new(SEED, 3).unwrap()), allowance, read, |sobol| read(&write(sobol)));
}

#[test]
fn a_key_counts_as_an_integer_only_if_it_prints_as_one() {
    for valid in ["17", "18446744073709551615", "-9223372036854775808"] {
        for input in damage::inputs(valid.as_bytes()) {
            let key = &*text(&input);
            let range = i128::from(i64::MIN)..=u64::MAX.into();
            let number = key.parse().ok().filter(|it| range.contains(it) && it.to_string() == key);
            let expected = number.map_or(SEED.fork(key), |number| SEED.index(number as u64));
            assert_eq!(key.seed_under(SEED), expected, "{key:?}");
        }
    }
}

#[test]
fn partial_sums() {
    let mut sum = Sum::new();
    [1e300, -0.1, 5e-324].into_iter().for_each(|term| sum.add(term));
    check(
        &sum.to_bytes(),
        |it| it.to_vec(),
        |bytes| {
            let sum = or_worded(Sum::from_bytes(bytes))?;
            let mut twice = sum.clone();
            twice.merge(&sum);
            assert!(twice.value() == 2.0 * sum.value() || sum.value().is_nan());
            Some(sum.to_bytes())
        },
    );
}

#[test]
fn noise() {
    let settings = NoiseSettings::new().fractal(Fractal::Ridged).warp(Warp::new(3.0, 0.1));
    check_serde(&Noise::with_settings(SEED, settings.period([0.0, 16.0])).unwrap());
    check_serde(&Cellular::new(SEED));
    check_serde(&IntNoise::new_const(SEED, IntNoiseSettings::new(300, 127).octaves(3)));
    let scatter = |name| Scatter::new(SEED.fork(name), 0.3).unwrap();
    check_serde(&scatter("trees"));
    check_serde(&ScatterLayers::new([(scatter("trees"), 0.1), (scatter("rocks"), 0.2)]).unwrap());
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
