//! The odds of loot, against enumeration and samples.

use samedice_games::{Draw, Loot, LootEntry, Seed, Values};

use crate::support::{assert_close, fits, given, loot};

const DUNGEON: &str = r#"
    [boss]
    drops = { count = "d3", repeats = false }
    gold = { chance = 1, count = "10-50" }
    pet = { chance = 0.05 }
    chests = { weight = 3, table = "chest", count = "d3-1" }
    jewel = { weight = 2, table = "gems" }
    ruby = 1
    nothing = 4

    [chest]
    drops = "d2"
    gold = { weight = 5, count = "d4-2" }
    jewel = { weight = 2, table = "gems", count = 2 }
    lucky = { chance = 0.1, item = "ruby" }
    Nothing = 1

    [gems]
    ruby = 1
    opal = [{ weight = 3, until = 2 }, { weight = 9, since = 2 }]
    jade = { weight = 2, since = 2 }
"#;

#[test]
fn samples_fit_the_odds_of_every_item() {
    const ROLLS: usize = 40_000;
    let loot = loot(DUNGEON);
    for (name, version, items) in [("boss", 1, 4), ("boss", 2, 5), ("chest", 2, 4)] {
        let table = loot.table(name).unwrap().at_version(version);
        let rolls: Vec<_> = Seed::new(1).rng().draw_iter(&table).take(ROLLS).collect();
        let odds = table.odds().unwrap();
        assert_eq!(odds.len(), items);
        assert!(rolls.iter().flatten().all(|drop| odds.iter().any(|it| it.item == drop.item)));
        for odds in odds {
            let count = |roll: &Vec<samedice_games::LootDrop>| {
                roll.iter().filter(|it| it.item == odds.item).map(|it| it.count as f64).sum::<f64>()
            };
            let counts = || rolls.iter().map(count);
            let chances = [(false, 1.0 - odds.chance), (true, odds.chance)];
            assert!(fits(counts().map(|count| count > 0.0), &chances), "{name}: {odds:?}");
            let error: f64 = counts().map(|count| count - odds.mean).sum();
            let spread: f64 = counts().map(|count| (count - odds.mean).powi(2)).sum();
            assert!(error.abs() < 5.0 * spread.sqrt(), "{name}: {odds:?}");
        }
    }
}

/// The chance of a hit in `count` draws without repeats, over every order of drawing.
fn by_every_order(entries: &[(f64, f64)], count: usize) -> f64 {
    let total: f64 = entries.iter().map(|it| it.0).sum();
    let from = |(first, &(weight, hit)): (usize, &(f64, f64))| {
        let rest = [&entries[..first], &entries[first + 1..]].concat();
        weight / total * (hit + (1.0 - hit) * by_every_order(&rest, count - 1))
    };
    if count == 0 { 0.0 } else { entries.iter().enumerate().map(from).sum() }
}

#[test]
fn odds_without_repeats_are_those_of_every_order() {
    let mut rng = Seed::new(1).rng();
    for round in 0..60 {
        let spread = [2.0_f64, 1e3, 1e20][round % 3];
        let size = rng.int(1..=6);
        let (count, mut tables, mut entries) = (rng.int(1..=size), Vec::new(), Vec::new());
        let mut chest = vec![LootEntry::drops_without_repeats((count as u32).into())];
        // Each entry gives an item of its own, and perhaps a gem.
        for entry in 0..size {
            let (weight, gem) = (spread.powf(rng.float(-1.0..1.0)), rng.float(-0.5..1.0).max(0.0));
            chest.push(
                LootEntry::with_weight(format!("t{entry}"), weight).table(format!("t{entry}")),
            );
            let own = LootEntry::with_weight(format!("{entry}"), 1.0);
            tables.push((format!("t{entry}"), vec![own, LootEntry::with_chance("gem", gem)]));
            entries.push((weight, gem));
        }
        let loot = Loot::new(tables.into_iter().chain([("chest".into(), chest)])).unwrap();
        for odds in loot.table("chest").unwrap().odds().unwrap() {
            let hit = |(entry, &(weight, gem)): (usize, &(f64, f64))| {
                (weight, odds.item.parse().map_or(gem, |own: usize| (own == entry).into()))
            };
            let hits: Vec<_> = entries.iter().enumerate().map(hit).collect();
            assert_close(odds.chance, by_every_order(&hits, count), (round, odds));
        }
    }
}

#[test]
fn counts_above_the_number_of_entries_all_give_every_entry() {
    let loot = loot("t = { drops = { count = 'd(@n)', repeats = false }, a = 1, b = 3 }");
    let odds = given(&loot, &Values::new().with("n", 6)).odds().unwrap();
    assert_close(odds[0].chance, 1.0 / 6.0 * 0.25 + 5.0 / 6.0, "a");
}

#[test]
fn many_drops_without_repeats_have_exact_odds_too() {
    let entries = (0..150).map(|it| LootEntry::with_weight(format!("{it}"), f64::from(1 + it % 7)));
    let loot =
        Loot::new([("a", entries.chain([LootEntry::drops_without_repeats(60.into())]))]).unwrap();
    assert_close(
        loot.table("a").unwrap().odds().unwrap().iter().map(|it| it.chance).sum(),
        60.0,
        "sum",
    );
}

#[test]
fn tiny_weights_without_repeats_come_as_often_as_they_should() {
    let loot =
        loot("t = { drops = { count = 2, repeats = false }, a = 4.1e-5, b = 3.7e-9, c = 2.1e-8 }");
    let (table, mut rng) = (loot.table("t").unwrap(), Seed::new(1).rng());
    let chance = table.odds().unwrap()[2].chance;
    assert!((chance - 0.85).abs() < 0.001);
    let has_c = (0..20_000).map(|_| rng.draw(&table)[1].item == "c");
    assert!(fits(has_c, &[(false, 1.0 - chance), (true, chance)]));
}

#[test]
fn the_same_name_at_each_depth_and_in_each_drop_has_luck_of_its_own() {
    let loot = loot(
        "top = { drops = 2, a = { weight = 1, table = 'mid' }, b = { weight = 1, item = '7' } }
         mid = { a = { weight = 1, table = 'low', count = 2 }, b = { weight = 1, item = '6' } }
         low = { a = { weight = 1, item = '0', count = 'd2' }, b = { weight = 1, item = '1' } }",
    );
    let low = [("01", 0.25), ("02", 0.25), ("11", 0.5)];
    let pairs = |list: &[(String, f64)]| -> Vec<(String, f64)> {
        list.iter()
            .flat_map(|a| list.iter().map(move |b| (a.0.clone() + &b.0, a.1 * b.1)))
            .collect()
    };
    let mut one = pairs(&low.map(|(text, chance)| (text.to_owned(), chance * 0.5)));
    one.extend([("61".into(), 0.25), ("71".into(), 0.5)]);
    let (table, mut rng) = (loot.table("top").unwrap(), Seed::new(1).rng());
    let roll = |_| {
        rng.draw(&table).iter().map(|it| format!("{}{}", it.item, it.count)).collect::<String>()
    };
    assert!(fits((0..60_000).map(roll), &pairs(&one)));
}

#[test]
fn odds_that_cost_too_much_are_refused_and_a_vast_count_does_not() {
    let entries = (0..4000).map(|it| LootEntry::with_weight(format!("{it}"), 1.0));
    let wide =
        Loot::new([("a", entries.chain([LootEntry::drops_without_repeats(2000.into())]))]).unwrap();
    assert!(wide.table("a").unwrap().odds().is_err());
    let hoard = loot("a.gold = { weight = 1, count = '1-1000000000000' }");
    assert_eq!(hoard.table("a").unwrap().odds().unwrap()[0].mean, 500_000_000_000.5);
}
