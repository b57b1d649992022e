//! Seed boxes, dice, formulas, loot files, bags and pity.

use samedice::Draw;
use samedice::games::*;

use crate::{SEED, allowance, check_serde, check_text, check_written, feed, or_worded, text};

const DICE: &str = "{d8![a], 2d6min2, @a}dl + MAX(d4, @b)[b] - (d4+@a)d(@b)dh1 / 2 * 5d10>=8f1";

const TOML: &str = r#"[t]
drops = [{ count = 1, until = 2 }, { count = "1-2", repeats = false, since = 2 }]
coin = "7 - @a"
key = { chance = 0.5, item = 17, when = "@c == 'x'", count = "d(@b)" }
[t.gem]
weight = 2
table = { ruby = 1 }
with = { e = "2d6", f = "0.1-0.8", g = { table = "u" }, h = true }
[u]
fire = 3 # a comment
"#;

fn values() -> Values<'static> {
    Values::new().with("a", 2).with("b", 6).with("c", "x").with("d", false)
}

/// Loot that was read must be safe to use, so this rolls it first.
fn rolled_and_written(loot: &Loot) -> Vec<u8> {
    let templates = loot.table_names().map(|name| loot.template(name).unwrap());
    for table in templates.filter_map(|template| or_worded(template.given(&values()))) {
        assert!(table.roll(&mut SEED.rng()).iter().all(|it| it.count <= table.max_count()));
    }
    let json = loot.to_json();
    assert_eq!(Loot::from_stored_json(&json).unwrap().fingerprint(), loot.fingerprint());
    json.into()
}

fn from_json(bytes: &[u8]) -> Option<Loot> {
    or_worded(Loot::from_bytes(bytes, LootFormat::Json))
}

#[test]
fn the_seed_box() {
    let code = SEED.rng().draw(&NewSeedCode);
    check_text(&code);
    check_serde(&code);
    for typed in [&code.to_string(), &SEED.to_string(), "-1234567890", "misty isles"] {
        check_written(
            typed,
            |seed: &Seed| seed.to_string().into(),
            |bytes| or_worded(SeedBox::read(&text(bytes))).map(SeedBox::seed),
        );
    }
}

#[test]
fn dice() {
    check_serde(&"4dF!dl1 + 2".parse::<Dice>().unwrap());
    check_serde(&"(@n)d6[Fire]".parse::<DiceTemplate>().unwrap());
    let rolled_and_written = |template: &DiceTemplate| {
        if let Some(dice) = or_worded(template.given(&values())) {
            assert!((dice.min()..=dice.max()).contains(&SEED.rng().draw(&dice)), "{dice}");
            assert_eq!(dice.to_string().parse(), Ok(dice));
        }
        template.to_string().into()
    };
    check_written(DICE, rolled_and_written, |bytes| or_worded(text(bytes).parse()));
}

#[test]
fn formulas() {
    let check = |valid: &str, entry: fn(&str) -> LootEntry| {
        let read = |bytes: &[u8]| or_worded(Loot::new([("t", [entry(&text(bytes))])]));
        feed(valid.as_bytes(), allowance, read, |loot| from_json(&rolled_and_written(loot)));
    };
    check("min(0.1 + @a / 2, floor(-@b) × 1e-1)", |it| LootEntry::with_chance_formula("x", it));
    check("not (@a >= 1e1 or @d) and @c != 'axe'", |it| LootEntry::with_weight("x", 1.0).when(it));
}

#[test]
fn loot_in_json_and_in_binary() {
    let loot = Loot::from_toml(TOML).unwrap();
    check_serde(&loot);
    check_written(&loot.to_json(), rolled_and_written, from_json);
    check_written(&loot.to_json(), rolled_and_written, |bytes| {
        or_worded(Loot::from_stored_json(&text(bytes)))
    });
}

#[test]
fn loot_in_toml() {
    // As docs/loot.md says, the TOML parser takes about 1 KB for each table or list.
    let allowance = |input: &[u8]| {
        allowance(input) + 1024 * input.iter().filter(|it| b"{[.".contains(it)).count() as u64
    };
    let utf16: Vec<u8> = "\u{FEFF}[t]\n'é' = 1".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for valid in [TOML.as_bytes(), &utf16] {
        let read = |bytes: &[u8]| or_worded(Loot::from_bytes(bytes, LootFormat::Toml));
        feed(valid, allowance, read, |loot| from_json(&rolled_and_written(loot)));
    }
}

#[test]
fn bags_and_pity() {
    check_serde(&Bag::from_piles([1_u64, 2], [3]));
    check_serde(&StableBag::from_piles([String::from("é")], [String::from("b")]));
    check_serde(&Pity::soft(0.1 + 0.2, 74, 90).unwrap().with_misses(3));
    check_serde(&Pity::guaranteed(0.016, 90).unwrap());
}
