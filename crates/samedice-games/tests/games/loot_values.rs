//! Loot that depends on values from the game.

use std::collections::BTreeMap;

use samedice_games::{Draw, Loot, LootEntry, Seed, Value, Values};

use crate::support::{
    EXAMPLE, assert_close, assert_refused, fits, given, loot, mutated, player, rolls,
};

#[test]
fn the_rolls_of_the_example_fit_its_odds_for_several_players() {
    const ROLLS: usize = 10_000;
    let (loot, mut rng) = (loot(EXAMPLE), Seed::new(1).rng());
    for (name, number) in loot.table_names().flat_map(|name| (0..6).map(move |it| (name, it))) {
        let table = loot.template(name).unwrap().given(&player(number)).unwrap();
        let mut totals = BTreeMap::<&str, Vec<f64>>::new();
        for roll in 0..ROLLS {
            for drop in rng.draw(&table) {
                assert!(drop.count <= table.max_count());
                totals.entry(drop.item).or_insert_with(|| vec![0.0; ROLLS])[roll] +=
                    drop.count as f64;
            }
        }
        let odds = table.odds().unwrap();
        assert!(odds.iter().map(|it| &it.item).eq(totals.keys()), "{name} {number}: {odds:?}");
        for (odds, totals) in odds.iter().zip(totals.values()) {
            let outcomes = [(false, 1.0 - odds.chance), (true, odds.chance)];
            assert!(
                fits(totals.iter().map(|it| *it > 0.0), &outcomes),
                "{name} {number}: {odds:?}"
            );
            let gaps = || totals.iter().map(|it| it - odds.mean);
            let spread = gaps().map(|it| it * it).sum::<f64>().sqrt();
            assert!(gaps().sum::<f64>().abs() <= 5.0 * spread + 1e-6, "{name} {number}: {odds:?}");
        }
    }
}

#[test]
fn the_odds_of_the_example_are_those_worked_out_by_hand() {
    let loot = loot(EXAMPLE);
    // Player 2 has luck 10, level 12, fortune 2, looting 1, a radius of 1.5, and burns the boar.
    let crown = 1.0 / (30.0 + 25.0 + 1.0 + 4.0 + 3.0 + 6.0 + 10.0 + 2.0);
    for (table, item, chance, mean) in [
        ("chest", "crown", 1.5 * crown - 0.5 * crown * crown, 1.5 * crown),
        ("ore_vein", "ore", 1.0, 1.0),
        ("bush", "sapling", 1.0 / 12.0, 1.0 / 12.0),
        ("bush", "seeds", 1.0 - 0.43_f64.powi(5), 5.0 * 0.57),
        ("wall", "brick", 1.0 - 3.0_f64.powi(-6), 4.0),
        ("boar", "roast", 1.0, 2.0),
        ("boar", "hide", 5.0 / 6.0, 1.5),
        ("boar", "truffle", 0.25, 0.25),
        ("camp", "rope", 7.0 / 12.0 - 1.0 / 6.0, 5.0 / 12.0),
    ] {
        let odds = loot.template(table).unwrap().given(&player(2)).unwrap().odds().unwrap();
        let odds = odds.iter().find(|odds| odds.item == item).expect(item);
        assert_close(odds.chance, chance, item);
        assert_close(odds.mean, mean, item);
    }
}

#[test]
fn a_table_with_values_rolls_as_the_plain_table_that_they_make() {
    let template = loot(
        "[t]
        drops = [{ count = '@n', when = '@n > 5' }, { count = 'd@n', repeats = false }]
        a = '0.1 + @luck / 3'
        b = { weight = 2, count = '@n - 1' }
        c = { weight = 9, when = '@luck < 0' }
        d = { chance = '@luck / 7', count = 'd3 + @n', table = { e = '@luck', f = 1 } }
        g = [{ weight = 1, item = 'h', when = '@n == 3' }, { weight = 5 }]
        i = '1 - @luck'",
    );
    let plain = loot(&format!(
        "[t]
        drops = {{ count = 'd3', repeats = false }}
        a = {}
        b = {{ weight = 2, count = 2 }}
        d = {{ chance = {}, count = 'd3 + 3', table = 'u' }}
        g = {{ weight = 1, item = 'h' }}
        [u]
        e = 2
        f = 1",
        0.1 + 2.0 / 3.0,
        2.0 / 7.0
    ));
    let table = given(&template, &Values::new().with("luck", 2).with("n", 3));
    assert_eq!(rolls(&table, 2000), rolls(&given(&plain, &Values::new()), 2000));
    assert_eq!(table.odds(), plain.table("t").unwrap().odds());
}

#[test]
fn raising_a_value_that_raises_one_weight_takes_that_item_from_no_roll() {
    let (mut rng, mut gains) = (Seed::new(1).rng(), 0);
    for round in 0..100 {
        let count = "d3".parse().unwrap();
        let drops = [LootEntry::drops, LootEntry::drops_without_repeats][round % 2](count);
        let formula = format!("{} + {} * @luck", rng.float(0.0..2.0), rng.float(0.1..2.0));
        let others = (0..rng.int(1..9))
            .map(|it| LootEntry::with_weight(format!("{it}"), rng.float(0.1..9.0)));
        let entries = others.chain([drops, LootEntry::with_weight_formula("gem", formula)]);
        let loot = Loot::new([("t", [LootEntry::with_chance("bag", 0.9).group(entries)])]).unwrap();
        let low = rng.float(-3.0..3.0);
        let [before, after] = [low, low + rng.float(0.0..5.0)]
            .map(|luck| rolls(&given(&loot, &Values::new().with("luck", luck)), 100));
        for (before, after) in before.iter().zip(&after) {
            let gems = [before, after].map(|it| it.iter().filter(|it| it.item == "gem").count());
            assert!(gems[1] > gems[0] || before == after, "{before:?} became {after:?}");
            gains += gems[1] - gems[0];
        }
    }
    assert!(gains > 500, "{gains}");
}

#[test]
fn adding_an_entry_with_a_formula_moves_only_the_drops_that_it_takes() {
    let patched =
        EXAMPLE.replace("[gems]", "[gems]\njade = { weight = '@luck', when = '@level > 5' }");
    let files = [loot(EXAMPLE), loot(&patched)];
    for number in 0..4 {
        let chest =
            |side: usize| files[side].template("chest").unwrap().given(&player(number)).unwrap();
        let [old, new] = [0, 1].map(|side| rolls(&chest(side), 2000).concat());
        assert_eq!(old.len(), new.len());
        assert!(old.iter().zip(&new).all(|(old, new)| old == new || new.item == "jade"));
        assert_eq!(old == new, number == 0);
    }
}

#[test]
fn the_first_entry_of_a_name_that_applies_takes_part() {
    let loot = loot(
        "t.x = [
            { chance = 0, when = '@n == 0' },
            { chance = 1, item = 'new', when = '@n <= 2', since = 1 },
            { weight = 1, item = 'low', when = '@n <= 3' },
            { chance = 1, item = 'old', until = 1 },
        ]",
    );
    for (version, expected) in [(0, "|low|low|low|old"), (1, "|new|new|low|")] {
        let template = loot.template("t").unwrap().at_version(version);
        let items = [0, 1, 2, 3, 4].map(|n| {
            let table = template.given(&Values::new().with("n", n)).unwrap();
            Seed::new(1).rng().draw(&table).iter().map(|drop| drop.item).collect::<String>()
        });
        assert_eq!(items.join("|"), expected);
    }
    assert_refused(
        "t.x = [{ weight = 1 }, { weight = 2, when = '@a' }]",
        "give the earlier one an until or a when",
    );
}

#[test]
fn a_table_that_runs_out_drops_what_is_left() {
    let loot = loot(
        "[t]
        drops = { count = '@n', repeats = false }
        a = { weight = 1, when = '@level >= 1' }
        b = '@level - 1'
        c = '(@level - 2) * 1e300 * 1e300'",
    );
    for (n, level, expected) in [(9, 0, 0), (9, 1, 1), (1 << 40, 3, 3), (2, 3, 2), (-1_i64, 3, 0)] {
        let table = given(&loot, &Values::new().with("n", n).with("level", level));
        assert!(rolls(&table, 20).iter().all(|roll| roll.len() == expected), "{n} {level}");
        let odds = table.odds().unwrap();
        assert_eq!(odds.len().min(n.max(0) as usize), expected);
        assert!((odds.iter().map(|it| it.mean).sum::<f64>() - expected as f64).abs() < 1e-11);
    }
}

#[test]
fn given_names_the_value_that_it_refuses() {
    let loot = loot(
        "t.x = { weight = '@luck', when = '@on or @tool == \"axe\"', table = 'u', count = '@rolls' }
        u.y = { weight = 1, count = 'd@sides', when = '@on' }
        other.z = '@unused'",
    );
    let template = loot.template("t").unwrap();
    assert_eq!(template.value_names(), ["luck", "on", "rolls", "sides", "tool"]);
    let good = Values::from_iter([("luck", 1), ("rolls", 2), ("sides", 6)]).with("on", true);
    let error = template.given(&good).unwrap_err().to_string();
    assert_eq!(
        error,
        r#"table "t": @tool is not given; the table needs @luck, @on, @rolls, @sides, @tool"#
    );
    let good = good.with("tool", "axe").with("ignored", f64::NAN);
    for (name, value, message) in [
        ("luck", Value::from(f64::INFINITY), r#"table "t": @luck must be a finite number"#),
        ("luck", "3".into(), "@luck must be a number, not a text"),
        ("luck", true.into(), "@luck must be a number, not true or false"),
        ("on", 1.into(), "@on must be true or false, not a number"),
        ("tool", 1.into(), "@tool must be a text, not a number"),
        ("sides", 1.5.into(), r#"table "u", entry "y": field "count": @sides is used in dice"#),
        ("sides", (1_u64 << 53).into(), "@sides is used in dice"),
        (
            "sides",
            0.into(),
            r#"entry "y": field "count": dice "d@sides" with @sides = 0, at character"#,
        ),
        ("rolls", 100_001.into(), "with @rolls = 100001, @sides = 6, @luck = 1, a roll could pass"),
    ] {
        let error = template.given(&good.clone().with(name, value)).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    assert_eq!(template.given(&good).unwrap().max_count(), 6);
    // The dice of an entry that is absent are never thrown.
    assert_eq!(
        template.given(&good.with("sides", 0).with("on", false)).unwrap().odds(),
        Ok(vec![])
    );
}

#[test]
fn only_a_table_that_needs_no_values_can_be_drawn_as_it_is() {
    let loot = loot(EXAMPLE);
    let error = loot.table("wall").unwrap_err().to_string();
    assert_eq!(
        error,
        r#"table "wall": it needs values, so get it with Loot::template and call given: @radius"#
    );
    assert_eq!(Seed::new(1).rng().draw(&loot.table("bat").unwrap()), []);
    assert_eq!(loot.table_names().len(), 9);
}

#[test]
fn each_table_reads_its_own_among_the_most_values_that_a_file_may_have() {
    let file = |count: usize, picked: [usize; 3]| {
        let all = (0..count)
            .map(|it| LootEntry::with_weight_formula(format!("{it:04}"), format!("@v{it}")));
        let some =
            picked.map(|it| LootEntry::with_chance_formula(format!("{it:04}"), format!("@v{it}")));
        Loot::new([("all", Vec::from_iter(all)), ("t", some.into())])
    };
    for picked in [[0, 1, 2], [0, 32, 48], [5, 69, 4095], [1, 2049, 3073]] {
        let loot = file(Loot::MAX_VALUES, picked).unwrap();
        let chances = picked.map(|it| 1.0 / (it + 1) as f64);
        let values = picked.iter().map(|it| format!("v{it}")).zip(chances).collect();
        assert!(given(&loot, &values).odds().unwrap().iter().map(|it| it.chance).eq(chances));
    }
    let error = file(Loot::MAX_VALUES + 1, [0, 1, 2]).unwrap_err().to_string();
    assert!(error.ends_with("the limit is 4096 values in a file"), "{error}");
}

#[test]
fn a_count_that_looks_like_a_range_to_a_value_is_refused() {
    assert_refused("t.x = { weight = 1, count = '0-@looting' }", "d(@n+1)-1 for 0 to @n");
    assert_refused("t.x = { weight = 1, count = '1-3+@looting' }", "a sum with a range in it");
    assert_refused("t.x = { weight = 1, count = '1..@n' }", "is no range");
    for doubtful in ["2-@n", "@a-@b", "@a_1-@b+1"] {
        assert_refused(&format!("t.x = {{ weight = 1, count = '{doubtful}' }}"), "@a to @b");
        assert_refused(&format!("t.x = {{ weight = 1, with.p = '{doubtful}' }}"), "@a to @b");
        let spaced =
            loot(&format!("t.x = {{ weight = 1, count = '{}' }}", doubtful.replace('-', " - ")));
        assert_eq!(Loot::from_json(&spaced.to_json()).unwrap(), spaced);
    }
    let advised = loot("t.x = { weight = 1, count = 'd(@b-@a+1)+@a-1' }");
    let rolled = rolls(&given(&advised, &Values::new().with("a", 2).with("b", 5)), 200);
    assert!((1..=6).filter(|&n| rolled.iter().any(|it| it[0].count == n)).eq(2..=5));
    let subtraction = loot("t.x = { weight = 1, count = '1 - @n' }");
    assert_eq!(rolls(&given(&subtraction, &Values::new().with("n", -2)), 1)[0][0].count, 3);
    assert_eq!(Loot::from_json(&subtraction.to_json()).unwrap(), subtraction);
}

#[test]
fn a_group_is_named_by_the_way_to_it_and_has_a_limit() {
    assert_refused(
        "t.a = { chance = 1, table = { b = -1 } }",
        r#"table "t.a", entry "b": a weight"#,
    );
    assert_refused(
        "t.a = { chance = 1, table = { b = { weight = 1, table = 't' } } }",
        r#""t" -> "t.a" -> "t""#,
    );
    let nested = |depth| {
        let wrap = |inner, _| LootEntry::with_weight("a", 1.0).group([inner]);
        Loot::new([("t", [(0..depth).fold(LootEntry::with_weight("a", 1.0), wrap)])])
    };
    let json = nested(16).unwrap().to_json();
    assert_eq!(Loot::from_json(&json).unwrap(), nested(16).unwrap());
    let deeper = Loot::from_json(&json.replace(r#""a":1.0"#, r#""a":{"weight":1,"table":{}}"#));
    for error in [nested(17).unwrap_err().to_string(), deeper.unwrap_err().to_string()] {
        assert!(error.contains("the limit is 16 tables written inside each other"), "{error}");
    }
}

#[test]
fn the_example_reads_back_from_every_format() {
    let file = loot(EXAMPLE);
    assert_eq!(Loot::from_json(&file.to_json()).unwrap(), file);
    assert_eq!(Loot::from_stored_json(&file.to_json()).unwrap(), file);
    assert_eq!(loot(&toml::to_string(&file).unwrap()), file);
    assert_eq!(ron::from_str::<Loot>(&ron::to_string(&file).unwrap()).unwrap(), file);
    assert_eq!(postcard::from_bytes::<Loot>(&postcard::to_allocvec(&file).unwrap()).unwrap(), file);
}

#[test]
fn after_given_succeeds_no_roll_of_a_mutated_example_fails() {
    let pieces =
        r#"0 9 99999 - . @luck @level @tool d / * ( ) " { } [ ] "table": "with": "when": "chest""#;
    let pieces: Vec<&str> = pieces.split(' ').collect();
    let (json, mut rng, mut accepted) = (loot(EXAMPLE).to_json(), Seed::new(1).rng(), 0);
    for round in 0..3000 {
        let text = mutated(&json, &pieces, &mut rng);
        let Ok(loot) = Loot::from_json(&text) else { continue };
        accepted += 1;
        assert_eq!(Loot::from_json(&loot.to_json()).unwrap(), loot, "{text}");
        let mut values = player(round);
        let name = rng.pick(&["luck", "level", "fortune", "looting", "radius"]).unwrap();
        values
            .set(*name, *rng.pick(&[-1e300, -7.0, -1.0, 0.0, 1e-300, 20.0, 9e15, 1e300]).unwrap());
        for name in loot.table_names() {
            let Ok(table) = loot.template(name).unwrap().given(&values) else { continue };
            assert!(table.roll(&mut rng).iter().all(|it| it.count <= table.max_count()), "{text}");
        }
    }
    assert!(accepted > 200, "{accepted}");
}
