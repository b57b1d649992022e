//! The box that takes a code, a number or any text.

use samedice_games::{Draw, NewSeedCode, Seed, SeedBox, SeedBoxError, SeedCode, SeedError};

#[test]
fn a_code_is_read_in_any_spelling() {
    let code = SeedBox::Code("7K3QM-X9D2M".parse().unwrap());
    for typed in ["7K3QM-X9D2M", "7k3qm x9d2m", "7K3QMX9D2M", " 7k3 qmx 9d2m\n", "7K3QM – X9D2M"]
    {
        assert_eq!(SeedBox::read(typed), Ok(code), "{typed}");
    }
    assert_eq!((code.reading(), code.seed()), ("code", Seed::from_text("7K3QM-X9D2M")));
}

#[test]
fn a_mistyped_code_gives_no_world() {
    for typed in [
        "7K3QN-X9D2M",
        "7K3QU-X9D2M",
        "7k3qn x9d2m",
        "7k3qux9d2m",
        "7K3QM-X9D2",
        "7k3qm-x9d2",
        "7K3QMM-X9D2M",
    ] {
        let error = SeedBox::read(typed).unwrap_err();
        assert!(matches!(error, SeedBoxError::MistypedCode(_)), "{typed}");
        assert!(error.to_string().starts_with("the seed code is mistyped: "), "{error}");
    }
    assert_eq!(SeedBox::read(" "), Err(SeedBoxError::Seed(SeedError::Empty)));
    assert_eq!(SeedBox::read("seed:12"), Err(SeedBoxError::Seed(SeedError::BadDigits)));
}

#[test]
fn words_and_numbers_are_read_as_by_from_input() {
    // These pass a code's check by chance.
    let lucky = ["misty caves", "trial 00085"];
    assert!(lucky.iter().all(|text| text.parse::<SeedCode>().is_ok()));
    let words = [
        "misty isles",
        "hello world",
        "level 12345",
        "Player1234",
        "hello-world",
        "level-1234",
        "r2d2 is cool",
        "café 12a4",
    ];
    let written = Seed::new(1).to_string();
    for (texts, reading) in [
        (&lucky[..], "text"),
        (&words, "text"),
        // These have the groups of a mistyped code, but with a third, or with other characters.
        (&["7K3QN-X9D2M-HARD", "r2d2! c3po?"], "text"),
        (&["1234567890", "0000000000", "-1234567890"], "number"),
        (&[&written], "written"),
    ] {
        for typed in texts {
            let read = SeedBox::read(typed).unwrap();
            assert_eq!(
                (read.reading(), Ok(read.seed())),
                (reading, Seed::from_input(typed)),
                "{typed}"
            );
        }
    }
}

#[test]
fn every_code_is_read_and_any_wrong_character_in_its_printed_form_is_caught() {
    let mut rng = Seed::new(1).rng();
    for _ in 0..3000 {
        let code = rng.draw(&NewSeedCode);
        let printed = code.to_string();
        let small = printed.to_lowercase();
        let lookalike = small.replace('0', "o").replace('1', "l");
        for typed in [printed.clone(), small.replace('-', " "), lookalike] {
            assert_eq!(SeedBox::read(&typed), Ok(SeedBox::Code(code)), "{typed}");
        }
        let mut slip = printed.clone().into_bytes();
        slip[rng.int(0..5) + 6 * rng.int(0..2)] =
            *rng.pick(b"0123456789ABCDEFGHJKMNPQRSTUVWXYZ").unwrap();
        let slip = String::from_utf8(slip).unwrap();
        assert_eq!(SeedBox::read(&slip).is_ok(), slip == printed, "{slip}");
    }
}
