//! The exact comparison behind `samedice loot --check`.

use samedice_games::__private::{changes, roll_with_steps};
use samedice_games::{Draw, Loot, LootEntry, Seed, Values};

use crate::support::{given, loot, mutated};

const OLD: &str = "
    [t]
    drops = '1-2'
    coin = { weight = 0.7, count = '2d6-1' }
    gem = { weight = 0.1, table = 'gems' }
    pet = { chance = 1e-6, count = '1-3' }
    [gems]
    ruby = 3
    opal = 1
    [unused]
    rope = 1";

fn changes_in(patched: &Loot) -> Vec<String> {
    let old = loot(OLD);
    let pair = [&old, patched].map(|it| it.template("t").unwrap().at_version(0).into());
    changes([pair]).map(|change| change.to_string()).collect()
}

fn rolls_as_before(patched: &Loot) -> bool {
    let old = loot(OLD);
    let [old, new] = [&old, patched].map(|it| it.table("t").unwrap().at_version(0));
    (0..300).all(|seed| Seed::new(seed).rng().draw(&old) == Seed::new(seed).rng().draw(&new))
}

#[test]
fn each_change_is_named_however_rare() {
    for (from, to, expected) in [
        ("'1-3'", "2", &[r#""t", entry "pet": its count changes"#][..]),
        ("'1-3'", "'4-d3'", &[r#""t", entry "pet": its count changes"#]),
        ("1e-6", "1.0000000000000002e-6", &[r#""t", entry "pet": its chance changes"#]),
        (
            "pet = {",
            "wolf = { item = 'pet',",
            &[r#""pet": it is removed"#, r#""wolf": it is added"#],
        ),
        ("pet = {", "pet = { item = 'wolf',", &[r#""pet": it drops something else"#]),
        ("table = 'gems'", "item = 'gems'", &[r#""gem": it drops something else"#]),
        ("ruby = 3", "ruby = 3.0000000000000004", &[r#""gems", entry "ruby": its weight changes"#]),
        ("'1-2'", "{ count = '1-2', repeats = false }", &[r#""drops": it changes"#]),
    ] {
        let found = changes_in(&loot(&OLD.replace(from, to)));
        assert_eq!(found.len(), expected.len(), "{found:?}");
        assert!(found.iter().zip(expected).all(|(line, end)| line.ends_with(end)), "{found:?}");
    }
}

#[test]
fn a_change_that_resembles_another_spelling_is_named() {
    let change = |files: [String; 2]| {
        let files = files.map(|file| loot(&file));
        let pair = files.each_ref().map(|it| it.template("t").unwrap().into());
        changes([pair]).next().expect("a change").to_string()
    };
    // Both weights rise, but by different factors.
    let weights = [(1, 2), (2, 5)].map(|(a, b)| format!("t = {{ a = {a}, b = {b} }}"));
    assert!(change(weights).ends_with("its weight changes"));
    // The same die gives the same least and greatest count.
    let counts = ["d6/3", "(d6+1)/3"].map(|it| format!("t.a = {{ weight = 1, count = '{it}' }}"));
    assert!(change(counts).ends_with("its count changes"));
}

#[test]
fn each_chance_that_is_tried_is_a_step() {
    let entries = (0..500).map(|it| LootEntry::with_chance(it.to_string(), 1e-9));
    let loot = Loot::new([("t", entries)]).unwrap();
    let (_, steps) = roll_with_steps(&given(&loot, &Values::new()), 1);
    assert!((500..550).contains(&steps), "{steps}");
}

#[test]
fn another_spelling_of_the_same_rolls_is_no_change() {
    for edits in [
        &[
            ("'1-3'", "'1d3'"),
            ("'2d6-1'", "'1 + (2D6 - 2)'"),
            ("ruby = 3", "ruby = { weight = 3, count = 1 }"),
        ][..],
        &[("0.7", "7"), ("0.1", "1")],
        &[("gems", "jewels"), ("rope = 1", "rope = 2\nnet = 1")],
        &[(
            "opal = 1",
            "opal = { weight = 1, item = 'opal' }\njade = { weight = 1, since = 1 }\nonyx = 0",
        )],
    ] {
        let patched =
            loot(&edits.iter().fold(OLD.to_owned(), |text, (from, to)| text.replace(from, to)));
        assert_eq!(changes_in(&patched), [""; 0]);
        assert!(rolls_as_before(&patched));
    }
}

#[test]
fn a_mutated_file_without_changes_rolls_as_before() {
    let (mut rng, mut verdicts) = (Seed::new(1).rng(), [0; 2]);
    for _ in 0..3000 {
        let text = mutated(OLD, &["0", "1", "2", "+", "-", "d", "!", "r", " ", "k"], &mut rng);
        let Some(patched) = Loot::from_toml(&text).ok().filter(|it| it.table("t").is_ok()) else {
            continue;
        };
        let is_same = changes_in(&patched).is_empty();
        assert!(!is_same || rolls_as_before(&patched), "{text}");
        verdicts[usize::from(is_same)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 100), "{verdicts:?}");
}

#[test]
fn the_steps_of_a_roll_count_each_race() {
    let entries = String::from_iter((0..1000).map(|it| format!("e{it} = 1\n")));
    let file = loot(&format!("[t]\ndrops = 50\n{entries}"));
    let (table, rng) = (given(&file, &Values::new()), Seed::new(1).rng());
    let (drops, steps) = roll_with_steps(&table, rng.clone().next_u64());
    assert_eq!(drops, table.roll(&mut rng.clone()));
    assert!((50_000..52_000).contains(&steps), "{steps}");
}
