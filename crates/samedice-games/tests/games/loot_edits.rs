//! The promise of loot: an edit moves no drop but its own.
//!
//! The tables here are random, and nest as a tree in which each entry has a name of its own. So an
//! item shows which entries won on the way to it.

use std::collections::BTreeSet;

use samedice_dist::{DefaultRng, StableTable};
use samedice_games::{Draw, Loot, LootEntry, Seed};

use crate::support::loot;

#[derive(Clone)]
struct Line {
    table: String,
    /// The table's name and one more letter.
    name: String,
    weight: f64,
    is_chance: bool,
    is_table: bool,
    count: &'static str,
}

impl Line {
    fn random(table: &str, letter: char, rng: &mut DefaultRng) -> Self {
        Self {
            table: table.into(),
            name: format!("{table}{letter}"),
            weight: rng.float(0.05..1.0),
            is_chance: letter > 'd' && rng.chance(0.3),
            is_table: false,
            count: rng.pick(&["1", "1", "2", "d3"]).unwrap(),
        }
    }

    fn entry(&self) -> LootEntry {
        let new = if self.is_chance { LootEntry::with_chance } else { LootEntry::with_weight };
        let entry = new(self.name.clone(), self.weight).count(self.count.parse().unwrap());
        if self.is_table { entry.table(&self.name) } else { entry }
    }
}

/// Each table has at least four weights, so one can go and leave enough for its drops.
fn grow(table: &str, lines: &mut Vec<Line>, rng: &mut DefaultRng) {
    for letter in ('a'..).take(rng.int(4..=6)) {
        let is_table = table.len() < 4 && rng.chance(0.3);
        let line = Line { is_table, ..Line::random(table, letter, rng) };
        if is_table {
            grow(&line.name, lines, rng);
        }
        lines.push(line);
    }
}

fn build(entries: &[(&str, LootEntry)], seed: Seed) -> Loot {
    let names: BTreeSet<&str> = entries.iter().map(|it| it.0).collect();
    let table = |name| {
        let drops = match seed.fork(name).rng().int(0..3) {
            0 => None,
            1 => Some(LootEntry::drops("d2".parse().unwrap())),
            _ => Some(LootEntry::drops_without_repeats("d3".parse().unwrap())),
        };
        let own = entries.iter().filter(move |it| it.0 == name).map(|it| it.1.clone());
        (name, own.chain(drops))
    };
    Loot::new(names.into_iter().map(table)).unwrap()
}

fn entries(lines: &[Line]) -> Vec<(&str, LootEntry)> {
    lines.iter().map(|line| (line.table.as_str(), line.entry())).collect()
}

fn open(loot: &Loot, version: u32, chest: Seed) -> Vec<(String, u64)> {
    let drops = chest.rng().draw(&loot.table("t").unwrap().at_version(version));
    drops.iter().map(|drop| (drop.item.to_owned(), drop.count)).collect()
}

/// What `list` has that `other` lacks.
fn surplus(list: &[(String, u64)], other: &[(String, u64)]) -> Vec<String> {
    let mut other = other.to_vec();
    let is_unmatched = |drop: &&(String, u64)| {
        other.iter().position(|it| it == *drop).map(|place| other.swap_remove(place)).is_none()
    };
    list.iter().filter(is_unmatched).map(|drop| drop.0.clone()).collect()
}

#[test]
fn any_edit_moves_only_drops_to_or_from_its_entry_and_versions_spare_old_worlds() {
    let (mut changed, mut unchanged) = (0, 0);
    for seed in (0..150).map(Seed::new) {
        let (mut rng, mut lines) = (seed.rng(), Vec::new());
        grow("t", &mut lines, &mut rng);
        rng.shuffle(&mut lines);
        let some = lines.pop().unwrap();
        let heavier = Line { weight: some.weight.sqrt(), ..some.clone() };
        // The weaker side of an edit lacks the entry, or has it at a lower weight.
        let weaker = rng.chance(0.5).then_some(&some);

        let with = |edited: &[LootEntry]| {
            let edited = edited.iter().map(|entry| (some.table.as_str(), entry.clone()));
            build(&Vec::from_iter(edited.chain(entries(&lines))), seed)
        };
        let weak = with(weaker.map(Line::entry).as_slice());
        let strong = with(&[heavier.entry()]);
        let ranges = weaker.map(|it| it.entry().until(7)).into_iter();
        let versioned = with(&Vec::from_iter(ranges.chain([heavier.entry().since(7)])));

        for chest in (0..100).map(|chest| seed.index(chest)) {
            let (before, after) = (open(&weak, 0, chest), open(&strong, 0, chest));
            assert_eq!(
                (&open(&versioned, 6, chest), &open(&versioned, 7, chest)),
                (&before, &after)
            );

            let (gained, lost) = (surplus(&after, &before), surplus(&before, &after));
            assert!(gained.iter().all(|item| item.starts_with(&some.name)), "{seed}: {gained:?}");
            let is_rival = |it: &String| it.starts_with(&some.table) && !it.starts_with(&some.name);
            assert!(lost.iter().all(is_rival), "{seed}: {lost:?}");
            // Every entry here drops something, so nothing is lost without a gain.
            assert!(lost.is_empty() || !(gained.is_empty() || some.is_chance), "{seed}");
            *(if gained.is_empty() { &mut unchanged } else { &mut changed }) += 1;
        }
    }
    assert!(changed > 500 && unchanged > 5000, "{changed} and {unchanged}");
}

fn items(loot: &Loot, chest: u64) -> Vec<&str> {
    let drops = Seed::new(chest).rng().draw(&loot.table("chest").unwrap());
    drops.iter().map(|drop| drop.item).collect()
}

#[test]
fn without_repeats_an_edit_swaps_at_most_one_and_more_drops_keep_the_rest() {
    let table = |count, more| {
        loot(&format!(
            "[chest]\ndrops = {{ count = {count}, repeats = false }}\na=9\nb=5\nc=3\nd=2\ne=1\nz=0\n{more}"
        ))
    };
    let (three, patched, four) = (table(3, ""), table(3, "new = 4"), table(4, ""));
    for chest in 0..2000 {
        let before = items(&three, chest);
        assert!(before.len() == 3 && before.is_sorted_by(|a, b| a < b) && !before.contains(&"z"));
        assert!(items(&patched, chest).iter().all(|it| *it == "new" || before.contains(it)));
        assert!(before.iter().all(|it| items(&four, chest).contains(it)));
    }
}

#[test]
fn a_count_a_new_item_name_or_a_new_table_name_moves_nothing_else() {
    let before =
        loot("chest = { drops = 2, a = 1, b = { weight = 1, table = 'x' } }\nx = { c = 1, d = 1 }");
    let after = loot(
        "chest = { drops = 3, a = { weight = 1, count = '9d6' }, b = { weight = 1, table = 'y' } }
         y = { c = { weight = 1, item = 'e' }, d = 1 }",
    );
    for chest in 0..500 {
        assert_eq!(
            items(&after, chest)[..2].concat(),
            items(&before, chest).concat().replace('c', "e")
        );
    }
}

#[test]
fn a_flat_table_is_a_stable_table_and_any_roll_takes_one_word() {
    let mut rng = Seed::new(1).rng();
    for scale in [1e-90, 1.0, 1e90] {
        let weights: Vec<_> =
            (0..30).map(|it| (format!("#{it}"), rng.float(0.1..9.0) * scale)).collect();
        let entries = weights.iter().map(|(name, weight)| LootEntry::with_weight(name, *weight));
        let (flat, stable) =
            (Loot::new([("chest", entries)]).unwrap(), StableTable::new(weights).unwrap());
        (0..1000).for_each(|chest| {
            assert_eq!(items(&flat, chest), [Seed::new(chest).rng().draw(&stable)]);
        });
    }
    let deep =
        loot("a = { drops = '3d6', b = { weight = 1, table = 'b', count = 'd4' } }\nb.c = 1");
    let mut by_hand = rng.clone();
    assert!(rng.draw(&deep.table("a").unwrap()).len() >= 3);
    by_hand.next_u64();
    assert_eq!(rng, by_hand);
}
