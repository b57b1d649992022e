//! The properties of drops.

use samedice_games::{Draw, Loot, LootEntry, Property, PropertyRule, Seed, Values};

use crate::support::{EXAMPLE, assert_refused, fits, given, loot, player, rolls};

#[test]
fn each_kind_of_property_fits_its_odds_and_is_independent_of_the_rest() {
    let loot = loot(
        "t.x = { weight = 1, count = 'd2', with = {
            a = 'd2 + @n', b = '-1-0', c = '-0.5 - 1.5', d = { table = { ice = 3, nothing = 1 } } } }",
    );
    let stacks = rolls(&given(&loot, &Values::new().with("n", 10)), 20_000).concat();
    let outcomes = stacks.iter().map(|stack| {
        let [
            Some(Property::Integer(a @ 11..=12)),
            Some(Property::Integer(b @ -1..=0)),
            Some(Property::Float(c @ -0.5..1.5)),
            d @ (None | Some(Property::Text("ice"))),
        ] = ["a", "b", "c", "d"].map(|name| stack.property(name))
        else {
            panic!("{stack:?}")
        };
        let bits = [stack.count == 2, a == 12, b == 0, c >= 0.5, d.is_some()];
        bits.into_iter().fold(0, |number, bit| 2 * number + u32::from(bit))
    });
    let odds = Vec::from_iter((0..32).map(|it| (it, [0.25, 0.75][it as usize % 2] / 16.0)));
    assert!(fits(outcomes, &odds));
}

#[test]
fn a_fixed_property_has_one_type_however_a_format_writes_it() {
    let json = r#"{"t": {"x": {"weight": 1, "with": {"a": 3.0, "b": "0.5", "c": true, "d": {"value": "2d6"},
        "e": -9007199254740993, "f": {"value": 7}, "g": "1e-7-1e-6"}}}}"#;
    let loot = Loot::from_json(json).unwrap();
    assert_eq!(Loot::from_json(&loot.to_json()).unwrap(), loot);
    let stack = loot.table("t").unwrap().roll(&mut Seed::new(1).rng()).remove(0);
    let expected = [
        Property::Integer(3),
        Property::Float(0.5),
        Property::Bool(true),
        Property::Text("2d6"),
        Property::Integer(-9007199254740993),
        Property::Integer(7),
    ];
    assert!(stack.properties.iter().map(|it| it.1).take(6).eq(expected), "{stack:?}");
    assert!(matches!(stack.property("g"), Some(Property::Float(1e-7..1e-6))));
}

#[test]
fn adding_a_property_moves_no_other_and_no_drop() {
    let patched = EXAMPLE.replace("with = { ", "with = { added = 'd100', ").replace(
        r#"table = "gems" }"#,
        r#"table = "gems", with = { added = { table = "runes" } } }"#,
    );
    let files = [loot(EXAMPLE), loot(&patched)];
    for name in ["chest", "camp"] {
        let tables =
            files.each_ref().map(|it| it.template(name).unwrap().given(&player(2)).unwrap());
        let [old, mut new] = tables.each_ref().map(|table| rolls(table, 2000).concat());
        assert_ne!(old, new);
        new.iter_mut().for_each(|stack| stack.properties.retain(|it| it.0 != "added"));
        assert_eq!(old, new);

        let mut rng = Seed::new(1).rng();
        let drops = (0..2000).flat_map(|_| rng.draw(&tables[1]));
        assert!(drops.map(|it| (it.item, it.count)).eq(old.iter().map(|it| (it.item, it.count))));
    }
}

#[test]
fn a_property_of_a_group_is_rolled_for_each_stack_unless_the_stack_has_its_own() {
    let outer = loot(
        "t.g = { chance = 1, count = 2, with = { p = 'd1000' }, table = { a = 1, b = { weight = 1, with = { p = 0 } } } }",
    );
    let inner = loot(
        "t.g = { chance = 1, count = 2, table = { a = { weight = 1, with = { p = 'd1000' } }, b = { weight = 1, with = { p = 0 } } } }",
    );
    let [outer, inner] = [&outer, &inner].map(|it| rolls(&given(it, &Values::new()), 200));
    assert_eq!(outer, inner);
    assert!(outer.iter().any(|roll| roll[0].item == roll[1].item && roll[0] != roll[1]));
}

#[test]
fn a_bad_property_is_named() {
    for (property, message) in [
        ("'healing'", r#"a fixed text is written { value = "healing" }"#),
        ("'2d'", r#"dice "2d", at character 3"#),
        ("'30-1'", "a range starts with its lower end"),
        ("'0.8-0.15'", "a range must start below its end"),
        ("nan", "floats must be finite"),
        ("{ min = 1, max = 2 }", r#"expected dice, a range such as "1-30" or "0.15-0.8""#),
        ("{ value = 1, table = 'u' }", "a map with one field"),
        ("[1, 2]", "expected dice"),
        ("{ table = 'u' }", r#"there is no table "u""#),
        ("{ table = { drops = 2, a = 1 } }", "its table must give one item at most"),
        ("{ table = { a = { weight = 1, count = 2 } } }", "its table must give one item at most"),
        ("{ table = { a = { weight = 1, with = { b = 1 } } } }", "and no properties"),
    ] {
        let text = format!("t.x = {{ weight = 1, with = {{ p = {property} }} }}");
        assert_refused(&text, message);
        assert_refused(&text, r#"table "t", entry "x""#);
        assert_refused(&text, r#"property "p""#);
    }
    assert_refused("t.x = { weight = 1, with = { p = { table = 't' } } }", "without end");
    assert_refused("t.x = { weight = 1, with = 3 }", r#"field "with": expected a map"#);
    assert_refused("t.nothing = { weight = 1, with = { p = 1 } }", "it can have no properties");
    assert_refused("t = { x = 1, drops = { count = 1, with = { p = 1 } } }", "this name is kept");
    let twice = Loot::from_json(r#"{"t": {"x": {"weight": 1, "with": {"p": 1, "p": 2}}}}"#);
    assert!(twice.unwrap_err().message().ends_with(r#"property "p": it is listed twice"#));
}

#[test]
fn properties_have_limits() {
    let file = |drops: u32, properties| {
        let add = |entry: LootEntry, it| entry.property(format!("{it}"), PropertyRule::fixed(1));
        let entry = (0..properties).fold(LootEntry::with_weight("x", 1.0), add);
        Loot::new([("t", [entry, LootEntry::drops(drops.into())])]).map_err(|it| it.to_string())
    };
    assert!(file(10_000, 100).is_ok());
    assert!(file(1, 101).unwrap_err().ends_with("the limit is 100 properties"));
    assert!(file(10_001, 100).unwrap_err().ends_with("the limit of 1000000 properties"));
}
