//! What dice notation and loot files cost, beside the same draws written by hand.

use std::hint::black_box;

use samedice::dist::StableTable;
use samedice::games::{Dice, Loot, LootEntry};
use samedice::{DefaultRng, Draw, Seed};
use samedice_bench::Suite;

fn main() {
    let suite = &mut Suite::default();
    let (six, twenty) = black_box((6_i64, 20_i64));
    dice(suite, "3d6+2", move |rng| (0..3).map(|_| rng.int(1..=six)).sum::<i64>() + 2);
    dice(suite, "2d20kh1", move |rng| rng.int(1..=twenty).max(rng.int(1..=twenty)));
    loot(suite, 10);
    loot(suite, 1000);
}

fn dice(suite: &mut Suite, text: &str, by_hand: impl Fn(&mut DefaultRng) -> i64) {
    let dice: Dice = text.parse().expect("valid dice");
    suite.compare_draws(
        &format!("dice {text}"),
        (Seed::new(1).rng(), |rng| rng.draw(&dice)),
        "our int, by hand",
        (Seed::new(1).rng(), by_hand),
    );
}

fn loot(suite: &mut Suite, size: u32) {
    let weights = || (0..size).map(|item| (format!("item {item}"), f64::from(1 + item % 7)));
    let entries = weights().map(|(name, weight)| LootEntry::with_weight(name, weight));
    let loot = Loot::new([("chest", entries)]).expect("valid entries");
    let chest = loot.table("chest").expect("it was made");
    let stable = StableTable::new(weights()).expect("valid weights");
    suite.compare_draws(
        &format!("loot table of {size}"),
        (Seed::new(1).rng(), |rng| rng.draw(&chest)[0].item.len()),
        "our StableTable",
        (Seed::new(1).rng(), |rng| stable.draw_ref(rng).len()),
    );
}
