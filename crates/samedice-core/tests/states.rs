//! States go out and come back by every route, and bad ones are refused by every route.

use quickcheck::{Gen, QuickCheck, Testable};
use samedice_core::__private::{for_each_generator, with_generator_type};
use samedice_core::generators::*;
use samedice_core::{Algorithm, AnyGenerator, GeneratorKind, SeedWords, StateError};

fn check(property: impl Testable) {
    QuickCheck::new().rng(Gen::from_size_and_seed(80, 1)).tests(2000).quickcheck(property);
}

fn start<G: Algorithm>() -> G {
    G::from_seed_words(SeedWords::expand(1, 2))
}

#[test]
fn every_form_round_trips() {
    fn assert_round_trips<G: Algorithm + Into<AnyGenerator>>() {
        let rng: G = start();
        let (text, bytes) = (rng.to_string(), rng.to_bytes());
        assert_eq!(G::from_state(rng.state()).as_ref(), Ok(&rng));
        assert_eq!(G::from_bytes(bytes.as_ref()).as_ref(), Ok(&rng));
        assert_eq!(text.parse().as_ref(), Ok(&rng));
        let digits = text.strip_prefix(G::NAME).unwrap();
        assert_eq!(format!("{}{}", G::NAME, digits.to_uppercase()).parse().as_ref(), Ok(&rng));
        assert_eq!(bytes.as_ref().len(), G::KIND.state_bytes());

        let any: AnyGenerator = rng.into();
        assert_eq!((any.kind(), any.to_string()), (G::KIND, text.clone()));
        assert_eq!(text.parse().as_ref(), Ok(&any));
        assert_eq!(any.with_bytes(|bytes| AnyGenerator::from_bytes(G::KIND, bytes)), Ok(any));
    }
    for_each_generator!(G => assert_round_trips::<G>());
}

#[test]
fn stuck_states_are_refused() {
    for &kind in GeneratorKind::ALL {
        let expected = match kind {
            GeneratorKind::SplitMix64 | GeneratorKind::Philox4x32 => None,
            GeneratorKind::Pcg32 | GeneratorKind::Pcg64 => Some(StateError::EvenIncrement),
            _ => Some(StateError::AllZero),
        };
        let text = format!("{kind}:{}", "00".repeat(kind.state_bytes()));
        assert_eq!(text.parse::<AnyGenerator>().err(), expected);
        assert_eq!(AnyGenerator::from_bytes(kind, &vec![0; kind.state_bytes()]).err(), expected);
    }
}

#[test]
fn errors_name_the_cause() {
    let message = |text: &str| text.parse::<Pcg32>().unwrap_err().to_string();
    assert_eq!(message(&start::<Pcg64>().to_string()), "the state belongs to pcg64, not to pcg32");
    assert_eq!(
        message("pcg32:12"),
        "the generator's name must be followed by ':' and 32 hex digits"
    );
    assert_eq!(
        message("seed:39a000f7c96e133928d8134e6fc31bb1"),
        "unknown generator; the known ones are xoshiro256starstar, xoshiro128starstar, \
         xorshift128plus, splitmix64, pcg32, pcg64, philox4x32"
    );
    for place in [4, 1 << 32, u64::MAX] {
        let error = Philox4x32::from_state([0, 0, 0, place]).unwrap_err();
        assert_eq!(error.to_string(), "the last word of a Philox state must be from 0 to 3");
    }
    let error = Pcg32::from_bytes(&[1; 15]).unwrap_err();
    assert_eq!(error.to_string(), "the state must have 16 bytes, but has 15");
}

#[test]
fn mutated_text_is_refused_or_means_what_it_says() {
    fn property(kind: usize, position: usize, removed: u8, inserted: Option<char>) {
        let kind = GeneratorKind::ALL[kind % GeneratorKind::ALL.len()];
        let mut text = AnyGenerator::from_seed_words(kind, SeedWords::expand(1, 2)).to_string();
        let start = position % text.len();
        let end = text.len().min(start + usize::from(removed % 4));
        text.replace_range(start..end, &String::from_iter(inserted));
        if let Ok(rng) = text.parse::<AnyGenerator>() {
            assert_eq!(rng.to_string(), text.to_lowercase());
        }
    }
    check(property as fn(usize, usize, u8, Option<char>));
}

#[test]
fn any_bytes_of_the_right_length_mean_the_same_as_text_and_as_bytes() {
    let mut noise: SplitMix64 = start();
    for &kind in GeneratorKind::ALL {
        let mut accepted = 0;
        for _ in 0..200 {
            // Runs of zeros, so that the states that are refused come up too.
            let mut bytes = vec![0; kind.state_bytes()];
            let length = noise.next_u32() as usize % (bytes.len() + 1);
            noise.fill_bytes(&mut bytes[..length]);
            let word_bytes = with_generator_type!(kind, G => size_of_val(&start::<G>().state()[0]));
            let digits = bytes.chunks(word_bytes).flat_map(|word| word.iter().rev());
            let text = digits.fold(format!("{kind}:"), |text, byte| format!("{text}{byte:02x}"));

            let read = AnyGenerator::from_bytes(kind, &bytes);
            assert_eq!(text.parse(), read);
            if let Ok(rng) = read {
                assert_eq!(rng.to_string(), text);
                rng.with_bytes(|again| assert_eq!(again, bytes));
                accepted += 1;
            }
        }
        assert!(accepted > 20, "{kind} accepted only {accepted}");
    }
}

#[test]
fn any_other_length_is_refused() {
    for &kind in GeneratorKind::ALL {
        let expected = kind.state_bytes();
        for found in (0..80).filter(|&length| length != expected) {
            let error = StateError::WrongLength { expected, found };
            assert_eq!(AnyGenerator::from_bytes(kind, &vec![1; found]), Err(error));
            let text = format!("{kind}:{}", "01".repeat(found));
            let error = StateError::BadDigits { expected: 2 * expected };
            assert_eq!(text.parse::<AnyGenerator>(), Err(error));
        }
    }
}

#[cfg(feature = "serde")]
mod serde_forms {
    use serde::{Deserialize, Serialize};

    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Save {
        direct: Pcg64,
        #[serde(flatten)]
        flat: Flat,
        tagged: Tagged,
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Flat {
        rng: Xoshiro256StarStar,
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "type")]
    enum Tagged {
        Level { rng: Xoshiro128StarStar },
    }

    #[test]
    fn they_work_under_flatten_and_in_tagged_enums() {
        let tagged = Tagged::Level { rng: start() };
        let save = Save { direct: start(), flat: Flat { rng: start() }, tagged };
        let json = serde_json::to_string(&save).unwrap();
        assert_eq!(serde_json::from_str::<Save>(&json).unwrap(), save);
        let mut cbor = Vec::new();
        ciborium::into_writer(&save, &mut cbor).unwrap();
        assert_eq!(ciborium::from_reader::<Save, _>(&cbor[..]).unwrap(), save);
    }

    #[test]
    fn they_are_text_or_little_endian_bytes() {
        let rng = SplitMix64::from_state([0x0102]).unwrap();
        assert_eq!(serde_json::to_value(&rng).unwrap(), "splitmix64:0000000000000102");
        let bytes = [8, 2, 1, 0, 0, 0, 0, 0, 0];
        assert_eq!(postcard::to_allocvec(&rng).unwrap(), bytes);
        assert_eq!(postcard::from_bytes(&bytes), Ok(rng));
    }

    #[test]
    fn a_kind_and_any_generator_are_text_in_every_format() {
        for &kind in GeneratorKind::ALL {
            let pair = (kind, AnyGenerator::from_seed_words(kind, SeedWords::expand(1, 2)));
            let texts = (kind.name(), pair.1.to_string());
            let json = serde_json::to_string(&pair).unwrap();
            assert_eq!(json, serde_json::to_string(&texts).unwrap());
            assert_eq!(serde_json::from_str(&json).ok().as_ref(), Some(&pair));
            let bytes = postcard::to_allocvec(&pair).unwrap();
            assert_eq!(bytes, postcard::to_allocvec(&texts).unwrap());
            assert_eq!(postcard::from_bytes(&bytes), Ok(pair));
        }
        let error = serde_json::from_str::<GeneratorKind>("\"mt19937\"").unwrap_err();
        assert!(error.to_string().starts_with("unknown generator"), "{error}");
    }

    #[test]
    fn an_all_zero_state_is_refused() {
        let json = format!("\"xoshiro256starstar:{}\"", "0".repeat(64));
        let error = serde_json::from_str::<Xoshiro256StarStar>(&json).unwrap_err();
        assert!(error.to_string().contains("all zero"), "{error}");
        let bytes = postcard::to_allocvec(&vec![0u8; 32]).unwrap();
        assert!(postcard::from_bytes::<Xoshiro256StarStar>(&bytes).is_err());
    }
}
