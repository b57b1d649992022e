//! Saved states: their forms, and what is refused.

#![cfg(feature = "json")]

use std::fmt::Debug;

use samedice_compat::tecs::Snapshot;
use samedice_compat::v8::{self, Variant};
use samedice_compat::{RestoreError, chloe, luau, numpy, python, roblox, substrate, tecs};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

trait Saved: Serialize + DeserializeOwned + PartialEq + Debug + Clone {}
impl<T: Serialize + DeserializeOwned + PartialEq + Debug + Clone> Saved for T {}

fn to_cbor(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes).unwrap();
    bytes
}

/// RON tells a tuple from a list, and compact `MessagePack` writes a struct as a list.
fn check_ron_and_message_pack<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    assert_eq!(&ron::from_str::<T>(&ron::to_string(value).unwrap()).unwrap(), value);
    for bytes in [rmp_serde::to_vec(value), rmp_serde::to_vec_named(value)] {
        assert_eq!(&rmp_serde::from_slice::<T>(&bytes.unwrap()).unwrap(), value);
    }
}

/// It has this JSON, and comes back from each format.
fn check_form<T: Saved>(value: T, json: &str) {
    /// Serde buffers a value in here, and then calls every format human-readable.
    #[derive(Serialize, Deserialize, PartialEq, Debug)]
    #[serde(tag = "kind")]
    enum Tagged<T> {
        Game { rng: T },
    }

    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    let tagged = Tagged::Game { rng: value.clone() };
    assert_eq!(ciborium::from_reader::<Tagged<T>, _>(&to_cbor(&tagged)[..]).unwrap(), tagged);
    assert_eq!(ciborium::from_reader::<T, _>(&to_cbor(&value)[..]).unwrap(), value);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
    check_ron_and_message_pack(&value);
    check_ron_and_message_pack(&tagged);
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&value).unwrap()), Ok(value));
}

fn snapshot() -> Snapshot {
    let random = |state| tecs::Random::from_state(state).unwrap();
    Snapshot::new(-9.0, [("é", random([1, -2, 3, 4])), ("a", random([0, 0, 0, i32::MIN]))])
}

#[test]
fn serde_forms_survive_every_format() {
    check_form(luau::Random::new(42.0).unwrap(), r#""92ca2f0eaa64209e59489e0d87b32caf""#);
    check_form(roblox::Random::from_state(u64::MAX - 1), r#""fffffffffffffffe""#);
    check_form(roblox::MathRandom::from_state(1), r#""0000000000000001""#);
    check_form(
        chloe::Rng::from_state(f64::NAN, 1),
        r#"{"seed":"7ff8000000000000","state":"0000000000000001"}"#,
    );
    check_form(tecs::Random::from_state([1, -2, 3, 4]).unwrap(), "[1,-2,3,4]");
    check_form(snapshot(), r#"{"seed":-9,"streams":{"a":[0,0,0,-2147483648],"é":[1,-2,3,4]}}"#);
    check_form(
        v8::MathRandom::from_state(Variant::Top52, [1, 2], 3).unwrap(),
        r#"{"variant":"top52","state":["0000000000000001","0000000000000002"],"unread":3}"#,
    );
    check_form(v8::Mwc1616::from_state([1, 2]).unwrap(), "[1,2]");
    check_form(
        substrate::Xoshiro256::from_state("1:2:3:4").unwrap(),
        r#""0000000000000001:0000000000000002:0000000000000003:0000000000000004""#,
    );
    let (pcg, splitmix) = (substrate::Pcg64::new(1), substrate::SplitMix64::new(1));
    check_form(pcg.clone(), &format!("\"{}\"", pcg.generator()));
    check_form(splitmix.clone(), &format!("\"{}\"", splitmix.generator()));
}

#[test]
fn numpy_and_python_are_saved_with_their_unused_halves() {
    let state = numpy::Pcg64State { state: 1, inc: 3, has_uint32: true, uinteger: 7 };
    let rng = numpy::Generator::from_state(state).unwrap();
    let json = format!(r#"{{"generator":"{}","has_uint32":true,"uinteger":7}}"#, rng.generator());
    check_form(rng, &json);

    let key = ["9"; 624].join(",");
    for (gauss, bits) in [(None, "null"), (Some(-2.0), r#""c000000000000000""#)] {
        let state = samedice_compat::MersenneState { key: [9; 624], pos: 5, gauss };
        let json = format!(r#"{{"key":[{key}],"pos":5,"gauss":{bits}}}"#);
        check_form(python::Random::from_state(state.clone()).unwrap(), &json);
        check_form(numpy::RandomState::from_state(state).unwrap(), &json);
    }
}

#[test]
fn a_damaged_mersenne_state_is_refused_with_its_cause() {
    for (word, words, pos, cause) in [
        ("9", 623, 0, "length 623"),
        ("9", 625, 0, "length 625"),
        ("9", 624, 625, "at most 624"),
        ("0", 624, 0, "stuck"),
    ] {
        let json = format!(r#"{{"key":[{}],"pos":{pos}}}"#, vec![word; words].join(","));
        let error = serde_json::from_str::<python::Random>(&json).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn serde_refuses_stuck_states() {
    fn refuses<T: Saved>(json: &str) {
        let error = serde_json::from_str::<T>(json).unwrap_err().to_string();
        assert!(error.contains("stuck"), "{error}");
    }
    let zeros = "0".repeat(16);
    refuses::<luau::Random>(&format!(r#""{zeros}{zeros}""#));
    refuses::<tecs::Random>("[0, 4294967296, 0.4, 0]");
    refuses::<substrate::Xoshiro256>(r#""0:0:0:0""#);
    refuses::<v8::Mwc1616>("[0, 1]");
    refuses::<v8::MathRandom>(&format!(
        r#"{{"variant": "sum53", "state": ["{zeros}", "{zeros}"], "unread": 0}}"#
    ));
}

#[test]
fn luau_takes_exactly_32_digits_in_either_case() {
    let random = luau::Random::new(42.0).unwrap();
    let state = random.state();
    assert_eq!(state.to_uppercase().parse(), Ok(random));
    for text in [&state[1..], &format!("{state}\n"), &format!("+{}", &state[1..])] {
        assert_eq!(luau::Random::from_state(text), Err(RestoreError::BadDigits), "{text:?}");
    }
}

#[test]
fn substrate_reads_a_state_as_javascript_does() {
    let read = substrate::Xoshiro256::from_state;
    let expected = read("1:2:3:a").unwrap();
    for text in
        ["000000000000000000001:2:3:A", "1 :2\u{FEFF}:3\t:a\r\n", "1:2:3:a:fffffffffffffffff"]
    {
        assert_eq!(read(text).as_ref(), Ok(&expected), "{text:?}");
    }
    for text in [" 1:2:3:a", "+1:2:3:a", "1:2:3:a:", "1:2:3:a:z", "1:2:3:a\u{85}", "z"] {
        assert_eq!(read(text), Err(RestoreError::BadDigits), "{text:?}");
    }
    assert_eq!(read("1:2:3"), Err(RestoreError::WrongWordCount { found: 3 }));
    assert_eq!(read("1:2:3:10000000000000000"), Err(RestoreError::WordTooLarge));
}

#[test]
fn a_payload_may_be_spelt_in_any_of_luas_ways() {
    let rewritten = |json| Snapshot::from_json(json).unwrap().to_json().unwrap();
    for json in ["[]", "{}", "\u{FEFF}{\"streams\":[]}\r\n", r#"{"seed":null,"streams":null}"#] {
        assert_eq!(rewritten(json), r#"{"seed":1592594996,"streams":{}}"#);
    }
    assert_eq!(
        rewritten(r#"{"note": [1], "streams": {"a": [1.0, 4294967295, 2.5, 1e3]}, "seed": 7.0}"#),
        r#"{"seed":7,"streams":{"a":[1,-1,2,1000]}}"#
    );
}

#[test]
fn ron_may_spell_a_payload_with_options_and_lists() {
    let rewritten = |text| ron::from_str::<Snapshot>(text).unwrap().to_json().unwrap();
    let text = r#"(seed: Some(7), streams: Some({"a": [1, 2, 3, 4]}))"#;
    assert_eq!(rewritten(text), r#"{"seed":7,"streams":{"a":[1,2,3,4]}}"#);
    assert_eq!(rewritten("(seed: None, streams: None)"), r#"{"seed":1592594996,"streams":{}}"#);
}

#[test]
fn what_is_no_payload_is_refused_with_its_cause() {
    for (json, cause) in [
        (r#"{"key": "tecs.random", "value": {"seed": 1}}"#, "neither seed nor streams"),
        (r#"{"seed": 1, "seed": 2}"#, "duplicate field `seed`"),
        (r#"{"streams": [[1, 2, 3, 4]]}"#, "a table from names to state words"),
        (r#"{"streams": {"a": [1, 2, 3]}}"#, "must have 4 words, but has 3"),
        (r#"{"streams": {"a": [1, 2, 3, 4, 5, 6]}}"#, "must have 4 words, but has 6"),
        ("[1]", "a table with a seed and streams"),
        ("[1, {}, 2]", "a table with a seed and streams"),
        (r#"{"seed": "1"}"#, "a number as the seed"),
        ("", "EOF"),
    ] {
        let error = Snapshot::from_json(json).unwrap_err().to_string();
        assert!(error.contains(cause), "{json}: {error}");
    }
}

#[test]
fn a_name_that_is_not_utf8_needs_a_binary_format() {
    let snapshot = Snapshot::new(1.0, [(b"a\xFF", tecs::Random::default())]);
    assert_eq!(snapshot.to_json().unwrap_err().to_string(), r#"the name "a\xff" is not UTF-8"#);
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&snapshot).unwrap()), Ok(snapshot));
}

#[test]
fn binary_forms_hold_little_endian_words() {
    fn bytes(value: impl Serialize) -> Vec<u8> {
        postcard::to_allocvec(&value).unwrap()
    }
    let (one, two) = (&b"\x08\x01\0\0\0\0\0\0\0"[..], &b"\x08\x02\0\0\0\0\0\0\0"[..]);
    assert_eq!(bytes(roblox::Random::from_state(1)), one);
    assert_eq!(bytes(chloe::Rng::from_state(f64::from_bits(1), 2)), [one, two].concat());
    let math = v8::MathRandom::from_state(Variant::Top52, [1, 2], 3).unwrap();
    assert_eq!(bytes(math), [b"\x05top52", one, two, b"\x03"].concat());

    // postcard writes a signed n as 2n, or as -2n - 1 if it is negative.
    let snapshot = Snapshot::new(-9.0, [("a", tecs::Random::from_state([1, -2, 3, 4]).unwrap())]);
    assert_eq!(bytes(snapshot), [17, 1, 1, b'a', 2, 3, 6, 8]);
}
