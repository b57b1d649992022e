//! Seed codes, as players mistype them.

use samedice_games::{Draw, NewSeedCode, Seed, SeedCode, SeedCodeError};

use crate::support::{fits, mutated};

const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

fn codes(count: usize) -> Vec<SeedCode> {
    Seed::new(1).rng().draw_iter(&NewSeedCode).take(count).collect()
}

#[test]
fn any_way_to_type_a_code_gives_the_world_of_its_printed_form() {
    for code in codes(500) {
        let printed = code.to_string();
        assert_eq!(Seed::from_input(&printed), Ok(code.seed()));
        for typed in [
            printed.to_lowercase(),
            printed.replace('-', ""),
            printed.replace('-', " – ") + "\r\n",
            printed.replace('0', "O").replace('1', "l"),
            printed.replace('0', "o").replace('1', "I"),
        ] {
            assert_eq!(typed.parse(), Ok(code), "{typed}");
        }
    }
    let digits: SeedCode = "0000000000".parse().unwrap();
    assert_eq!(Seed::from_input(&digits.to_string()), Ok(digits.seed()));
}

#[test]
fn every_wrong_character_and_every_swap_is_caught() {
    for code in codes(200) {
        let right = code.to_string().replace('-', "").into_bytes();
        let check = |edit: &dyn Fn(&mut [u8])| {
            let mut typed = right.clone();
            edit(&mut typed);
            let expected = if typed == right { Ok(code) } else { Err(SeedCodeError::FailedCheck) };
            assert_eq!(str::from_utf8(&typed).unwrap().parse(), expected);
        };
        for place in 0..10 {
            ALPHABET.bytes().for_each(|wrong| check(&|typed| typed[place] = wrong));
            (0..place).for_each(|other| check(&|typed| typed.swap(place, other)));
        }
    }
}

#[test]
fn other_text_is_refused_with_its_cause() {
    for (text, error) in [
        ("", SeedCodeError::WrongLength),
        ("00000-0000", SeedCodeError::WrongLength),
        ("00000-000000", SeedCodeError::WrongLength),
        ("0000U-00000", SeedCodeError::BadCharacter('U')),
        ("0000é-00000", SeedCodeError::BadCharacter('é')),
    ] {
        assert_eq!(text.parse::<SeedCode>(), Err(error));
    }
    let mut rng = Seed::new(2).rng();
    for code in codes(5000) {
        let text = mutated(&code.to_string(), &["-", " ", "o", "Z", "🎲", "\0"], &mut rng);
        if let Ok(parsed) = text.parse::<SeedCode>() {
            assert_eq!(parsed.to_string().parse(), Ok(parsed));
        }
    }
}

#[test]
fn new_codes_use_every_character_evenly_in_every_place() {
    let printed: Vec<String> = codes(5000).iter().map(SeedCode::to_string).collect();
    let even: Vec<_> = ALPHABET.bytes().map(|letter| (letter, 1.0 / 32.0)).collect();
    for place in (0..11).filter(|&place| place != 5) {
        assert!(fits(printed.iter().map(|code| code.as_bytes()[place]), &even), "{place}");
    }
}

#[test]
fn a_log_shows_the_printed_form() {
    assert_eq!(format!("{:?}", "7k3qmx9d2m".parse::<SeedCode>().unwrap()), "7K3QM-X9D2M");
}
