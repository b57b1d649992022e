//! Loot as designers write it, and what they get wrong.

use samedice_games::{Draw, Loot, LootEntry, Seed};

use crate::support::{loot, mutated};

const TOML: &str = r#"
[chest]
drops = [{ count = 1, until = 2 }, { count = "1-2", repeats = false, since = 2 }]
coin = 70
gem = { weight = 2.5, table = "gems", count = "d2" }
key = { chance = 0.1, item = 1042 }

[gems]
ruby = [{ weight = 1, until = 3 }, { weight = 2, since = 3 }]
"#;

const JSON: &str = r#"{
  "gems": { "ruby": { "weight": 2, "since": 3.0 }, "ruby": { "weight": 1, "until": "3", "table": null } },
  "chest": {
    "coin": "70", "key": { "chance": 0.1, "item": "1042" },
    "gem": { "weight": 2.5, "table": "gems", "count": "D 2" },
    "drops": [{ "count": 1.0, "until": 2 }, { "count": "d2+0", "repeats": false, "since": 2 }]
  }
}"#;

const RON: &str = r#"{
  "chest": {
    "drops": [(count: 1, until: 2), (count: "1 – 2", repeats: false, since: Some(2))],
    "coin": 70,
    "gem": (weight: 2.5, table: "gems", count: "d2", until: None),
    "key": { "chance": 0.1, "item": "1042" },
  },
  "gems": (ruby: [(weight: 1, until: 3), (weight: 2, since: 3)]), // a comment
}"#;

#[test]
fn three_formats_and_the_constructor_give_the_same_loot() {
    let built = Loot::new([
        (
            "gems",
            vec![
                LootEntry::with_weight("ruby", 2.0).since(3),
                LootEntry::with_weight("ruby", 1.0).until(3),
            ],
        ),
        (
            "chest",
            vec![
                LootEntry::with_weight("coin", 70.0),
                LootEntry::with_chance("key", 0.1).item("1042"),
                LootEntry::with_weight("gem", 2.5).table("gems").count("d2".parse().unwrap()),
                LootEntry::drops(1.into()).until(2),
                LootEntry::drops_without_repeats("d2+0".parse().unwrap()).since(2),
            ],
        ),
    ])
    .unwrap();
    assert_eq!(built.latest_version(), 3);
    for text in [TOML, &toml::to_string(&built).unwrap()] {
        assert_eq!(loot(text), built);
    }
    for text in [JSON, &serde_json::to_string(&built).unwrap()] {
        assert_eq!(serde_json::from_str::<Loot>(text).unwrap(), built);
    }
    for text in [RON, &ron::to_string(&built).unwrap()] {
        assert_eq!(ron::from_str::<Loot>(text).unwrap(), built);
    }
}

#[test]
fn the_number_of_drops_and_an_emptied_table_follow_the_version() {
    let loot =
        loot("t = { drops = { count = 3, since = 2, until = 4 }, a = { weight = 1, until = 9 } }");
    let drops =
        |version| Seed::new(1).rng().draw(&loot.table("t").unwrap().at_version(version)).len();
    assert_eq!([1, 2, 3, 4, 8, 9].map(drops), [1, 3, 3, 1, 1, 0]);
    assert_eq!(loot.table("t").unwrap().odds(), Ok(vec![]));
    assert_eq!(loot.table("T").unwrap_err().to_string(), r#"table "T": there is no such table"#);
}

#[test]
fn a_bad_entry_is_named_with_its_table_and_its_line() {
    for (value, message) in [
        ("-5", "a weight must be 0, or from 1e-100 to 1e100, not -5.0"),
        ("nan", "a weight must be 0, or from 1e-100 to 1e100, not NaN"),
        ("'70%'", r#"field "weight": formula "70%", at character 3: there is no % sign"#),
        ("true", "a weight must be a number"),
        ("{ chance = 5 }", "a chance must be from 0 to 1, not 5.0"),
        ("{ count = 2 }", "it needs either a weight or a chance"),
        ("{ weight = 1, chance = 1 }", "it has both a weight and a chance; keep one"),
        ("{ wieght = 1 }", r#"field "wieght": no such field; there are weight, chance,"#),
        ("{ weight = 1, count = '2d' }", r#"field "count": dice "2d", at character 3"#),
        ("{ weight = 1, count = 1.5 }", r#"field "count": expected a whole number, dice,"#),
        ("{ weight = 1, count = -1 }", "the count is never above 0"),
        ("{ weight = 1, since = '1.2' }", r#"field "since": expected a whole number"#),
        ("{ weight = 1, since = -1 }", r#"field "since": expected a whole number"#),
        ("{ weight = 1, since = 2, until = 2 }", "until is the first version without the entry"),
        ("{ weight = 1, item = 'a', table = 'b' }", "an entry has an item or a table, not both"),
        ("{ weight = 1, item = '' }", "a name must have 1 to 255 bytes"),
        ("{ weight = 1, repeats = false }", "repeats is a field of the table's drops"),
        ("[1, 3]", "each item of a list is a map"),
        ("[]", "the list is empty"),
    ] {
        let text = format!("[chest]\nrope = 1\ncoin = {value}");
        let error = toml::from_str::<Loot>(&text).unwrap_err();
        let expected = format!(r#"table "chest", entry "coin": {message}"#);
        assert!(error.message().starts_with(&expected), "{error}");
        assert_eq!(text[..error.span().unwrap().start].lines().count(), 3, "{error}");
    }
}

#[test]
fn tables_that_do_not_fit_together_are_refused_with_the_place() {
    for (text, message) in [
        ("a.x = { weight = 1, table = 'c' }", r#"table "a", entry "x": there is no table "c""#),
        (
            "a.x = { weight = 1, table = 'b' }\nb.y = { weight = 1, table = 'c' }\nc.z = { chance = 1, table = 'b' }",
            r#"table "c", entry "z": the tables roll each other without end: "b" -> "c" -> "b""#,
        ),
        ("a.b = 1\nb.c = 1", r#"table "a", entry "b": a table has this name too"#),
        (
            "a.x = [{ weight = 1, until = 3 }, { weight = 2, since = 2 }]",
            r#"table "a", entry "x": it is listed twice"#,
        ),
        ("a.drops = { weight = 1 }", r#"table "a", entry "drops": this name is kept"#),
        (
            "a = { drops = { count = 9000000000000000000, repeats = false }, x = { chance = 1 } }",
            r#"table "a", entry "drops": drops are drawn among weights, and none is above 0"#,
        ),
        ("a.x = 0", r#"table "a": no weight or chance is above 0"#),
        (
            "a = { drops = { count = 2, repeats = false }, x = 1, y = 0, z = 0 }",
            r#"table "a", entry "drops": 2 drops without repeats need as many weights above 0, but it has 1"#,
        ),
        (
            "a = { drops = { count = 'd2', repeats = false }, x = 1, y = { weight = 1, until = 5 } }",
            "but it has 1 in version 5",
        ),
        ("version = 3", r#"expected a map from names to entries, for table "version""#),
        (
            "a = { drops = 100001, x = 1 }",
            r#"table "a": a roll could pass the limit of 100000 drops"#,
        ),
        (
            "a = { drops = 2000, x = { weight = 1, count = '60000d6' } }",
            "100000000 entries raced and dice thrown",
        ),
    ] {
        let error = toml::from_str::<Loot>(text).unwrap_err();
        assert!(error.message().contains(message), "{error}");
    }
    for (json, message) in [
        (
            r#"{"a": {"x": 1, "x": 2}}"#,
            r#"table "a", entry "x": it is listed twice, and both would hold at once; give the earlier one an until or a when, or give each a name of its own and the same item"#,
        ),
        (r#"{"a": {"x": 1}, "a": {"y": 1}}"#, r#"table "a": it is listed twice"#),
    ] {
        assert_eq!(serde_json::from_str::<Loot>(json).unwrap_err().to_string(), message);
    }
}

/// Each table rolls the next through two entries, so there are 2^length paths.
fn chain(length: u32, name: fn(u32) -> String) -> Result<Loot, samedice_games::LootError> {
    let table = |place| {
        let entries = ["left", "right"].map(|entry| LootEntry::with_weight(entry, 1.0));
        (name(place), entries.map(|it| if place < length { it.table(name(place + 1)) } else { it }))
    };
    Loot::new((1..=length).map(table))
}

#[test]
fn depth_and_size_are_limited_whatever_the_order_of_the_names() {
    let orders: [fn(u32) -> String; 2] =
        [|it| format!("{it:06}"), |it| format!("{}", 999_999 - it)];
    for name in orders {
        let deepest = chain(64, name).unwrap();
        assert_eq!(deepest.table(&name(1)).unwrap().odds().unwrap()[0].chance, 0.5);
        for length in [65, 20_000] {
            let error = chain(length, name).unwrap_err();
            assert!(error.to_string().ends_with("the limit is 64 nested tables"), "{error}");
        }
    }
    let endless = std::iter::repeat(LootEntry::with_weight("", 1.0));
    let error = Loot::new([("a", endless)]).unwrap_err();
    assert_eq!(error.to_string(), r#"table "a": the limit is 1000000 entries in all"#);
}

#[test]
fn a_mutated_file_is_refused_or_rolls_soundly() {
    let pieces = r#"0 9 - . e99 " , { } [ ] d ! "chest" "gems" "drops" "table" "until" null true"#;
    let pieces: Vec<&str> = pieces.split(' ').collect();
    let (mut rng, mut accepted) = (Seed::new(1).rng(), 0);
    for round in 0..9000 {
        let text = mutated([JSON, TOML, RON][round % 3], &pieces, &mut rng);
        let read: Option<Loot> = match round % 3 {
            0 => serde_json::from_str(&text).ok(),
            1 => toml::from_str(&text).ok(),
            _ => ron::from_str(&text).ok(),
        };
        let Some(loot) = read else { continue };
        accepted += 1;
        assert_eq!(
            serde_json::from_str::<Loot>(&serde_json::to_string(&loot).unwrap()).unwrap(),
            loot
        );
        for name in loot.table_names() {
            let table = loot.table(name).unwrap().at_version(rng.int(0..4));
            let odds = table.odds().unwrap();
            assert!(
                odds.iter().all(|it| (0.0..=1.0).contains(&it.chance) && it.mean >= 0.0),
                "{text}"
            );
            assert!(
                rng.draw(&table).iter().all(|drop| odds.iter().any(|it| it.item == drop.item)),
                "{text}"
            );
        }
    }
    assert!(accepted > 300, "{accepted}");
}

#[test]
fn a_count_of_0_leaves_no_empty_stack() {
    let file = loot(r#"chest = { coin = { weight = 1, count = "1d2 - 1" } }"#);
    let (chest, mut rng) = (file.table("chest").unwrap(), Seed::new(1).rng());
    let stacks = Vec::from_iter((0..100).flat_map(|_| rng.draw(&chest)));
    assert!((30..70).contains(&stacks.len()) && stacks.iter().all(|stack| stack.count == 1));
}

#[test]
fn an_entry_without_fields_is_told_what_it_needs() {
    for (entry, need) in [("drops", "needs a count"), ("coin", "either a weight or a chance")] {
        let error = toml::from_str::<Loot>(&format!("chest = {{ {entry} = {{}} }}")).unwrap_err();
        assert!(error.to_string().contains(need), "{error}");
    }
}

#[test]
fn loot_that_differs_is_unequal() {
    for (from, to) in [("70", "71"), ("coin", "gold"), ("gems", "jewels"), ("d2", "d3")] {
        assert_ne!(loot(TOML), loot(&TOML.replace(from, to)), "{from}");
    }
}
