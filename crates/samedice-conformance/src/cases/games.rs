//! `games.txt`: dice, seed codes, bags, pity and loot.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt::{self, Display};

use samedice::Draw;
use samedice::games::{Bag, Dice, Loot, LootEntry, NewSeedCode, Pity, SeedBox, SeedCode};

use super::seeds::reading;
use crate::input::Quoted;
use crate::value::{Shown, Value};
use crate::writer::Writer;

/// What [`dungeon`] builds, as a file.
const DUNGEON: &str = concat!(
    r#"{"boss":{"drops":{"count":"d3","repeats":false},"gold":{"chance":1,"count":"10-50"},"#,
    r#""pet":{"chance":0.25,"item":"wolf"},"chests":{"weight":3,"table":"chest","count":"d3-1"},"#,
    r#""jewel":{"weight":2,"table":"gems"},"axe":1,"nothing":4},"#,
    r#""chest":{"drops":{"count":"d2+1","since":2},"gold":{"weight":5,"count":"2d4!-3"},"#,
    r#""jewel":{"weight":2.5,"table":"gems"}},"#,
    r#""gems":{"ruby":1,"opal":[{"weight":3,"until":2},{"weight":9,"since":2}],"é日":0.5}}"#,
);

/// What [`scraps`] builds: an entry that drops nothing, an item of that name, and a negative count.
const SCRAPS: &str = concat!(
    r#"{"pile":{"junk":{"weight":1,"item":"nothing"},"#,
    r#""void":{"weight":1,"item":"nothing","literal":true},"a":{"weight":2,"count":"-2-1"}}}"#,
);

pub(super) fn write(out: &mut Writer<'_>) -> fmt::Result {
    dice(out)?;
    codes(out)?;
    seed_box(out)?;
    bags(out)?;
    pity(out)?;
    loot(out)
}

pub(super) fn parsed(text: &str) -> Dice {
    text.parse().expect("valid dice")
}

pub(super) fn dice_name(text: &str, gives: &str) -> impl Display {
    fmt::from_fn(move |f| write!(f, "dice text={} gives='{gives}'", Quoted(text)))
}

fn dice(out: &mut Writer<'_>) -> fmt::Result {
    let texts = "d20; 3 D6 + 2;d%;4df;d1;0d6+7;2d20kh1;2d20kl;4d6k3;4d6dl1;20d6dh5;3d6!;3d6!!kh2;\
                 d10!>=9;d100!>1;d4!1;2d6r;2d6r3;2d6r<3;2d6r1r2;2d6r>4;2d6ro<3;d6r2!;4dFr<0;5d10>=8;\
                 5d10!10>7;(2d6+6)*5;3d6x10;2×d4−1;-d7/2;d6-d6*d6/d2+-1;d16777217;d9007199254740991;\
                 1d6rr2;4d6rr<3";
    for text in texts.split(';') {
        let dice = parsed(text);
        out.draws(dice_name(text, "total"), 200, |rng| rng.draw(&dice))?;
        out.value(dice_name(text, "ends"), [dice.min(), dice.max()])?;
    }
    out.value(dice_name(" 4 Df X 2", "text"), parsed(" 4 Df X 2").to_string())?;
    let stats = parsed("5d3dl2");
    out.draws(dice_name("5d3dl2", "kept"), 200, |rng| {
        stats.roll(rng).dice.iter().map(|die| die.kept).collect::<Vec<_>>()
    })?;
    let refused = ";3d;d0;1 2d6;4d6d1;d1!;1d6r<7;d6r7;2d6kh3;4d6kh3>3;d6/dF;(d6;--1;100001d6;\
                   2d9223372036854775807";
    refused.split(';').try_for_each(|it| out.rejects(dice_name(it, "text"), it.parse::<Dice>()))
}

fn codes(out: &mut Writer<'_>) -> fmt::Result {
    out.draws("new_code", 200, |rng| rng.draw(&NewSeedCode).to_string())?;
    for text in ["7K3QM-X9D2M", " 7k3 qmx–9d2m ", "oOoOo-00000", "0000000il6"] {
        let code: SeedCode = text.parse().expect("a valid code");
        out.value(format_args!("tidy_code text={}", Quoted(text)), code.to_string())?;
        out.value(reading("from_code", text), code.seed())?;
    }
    for text in ["7K3QN-X9D2M", "7K3QX-M9D2M", "7K3QM-X9D2", "7K3QM-X9D2M0", "0000U-00000"] {
        out.rejects(reading("from_code", text), text.parse::<SeedCode>())?;
    }
    Ok(())
}

fn seed_box(out: &mut Writer<'_>) -> fmt::Result {
    let read = "7k3qm x9d2m;7K3QMX9D2M;MISTY-CAVES;misty isles;hello world;misty caves;trial 00085;\
                7gkvz-nzhfl;level 12345;1234567890;0000000000;seed:39a000f7c96e133928d8134e6fc31bb1";
    for text in read.split(';') {
        let it = SeedBox::read(text).expect("it is no mistyped code");
        let parts: [&dyn Value; 2] = [&it.reading(), &it.seed()];
        out.value(format_args!("seed_box text={}", Quoted(text)), parts)?;
    }
    for text in ["7K3QN-X9D2M", "7K3QU-X9D2M", "7k3qn x9d2m", "7K3QM-X9D2", "7k3qm-x9d2"] {
        out.rejects(format_args!("seed_box text={}", Quoted(text)), SeedBox::read(text))?;
    }
    Ok(())
}

fn bags(out: &mut Writer<'_>) -> fmt::Result {
    let mut bag = None;
    out.draws("bag_cycle items=[0,1,2,3,4,5,6]", 200, |rng| {
        *bag.get_or_insert_with(|| Bag::new(0..7_u8, rng)).cycle(rng).expect("seven items")
    })?;
    let mut deck = Bag::from_piles(0..5_u8, 5..9);
    out.draws("bag_piles draw_pile=[0,1,2,3,4] discard_pile=[5,6,7,8]", 200, |rng| {
        let card = deck.draw(rng).expect("nine cards");
        deck.discard(card);
        deck.reshuffle(rng);
        card
    })
}

fn pity(out: &mut Writer<'_>) -> fmt::Result {
    let rising = [0.0, 1e-9, 0.005, 0.01, 0.25, 0.7, 1.0].map(|rate| (rate, None));
    let level = [(0.016, Some(90)), (0.1, Some(10)), (0.5, Some(3))];
    for (rate, tries) in rising.into_iter().chain(level) {
        let (name, pity) = match tries {
            None => (format!("pity rate={}", Shown(rate)), Pity::new(rate)),
            Some(it) => {
                (format!("pity rate={} tries={it}", Shown(rate)), Pity::guaranteed(rate, it))
            }
        };
        let mut pity = pity.expect("a valid rate");
        out.value(format_args!("{name} gives='chance'"), pity.chance())?;
        out.draws(format_args!("{name} gives='roll'"), 1000, |rng| pity.roll(rng))?;
    }
    out.rejects(format_args!("pity rate={} gives='chance'", Shown(1.5)), Pity::new(1.5))?;
    let name = format_args!("pity rate={} tries=3 gives='chance'", Shown(0.25));
    out.rejects(name, Pity::guaranteed(0.25, 3))
}

fn dungeon() -> Loot {
    let weight = |name: &str, weight| LootEntry::with_weight(name, weight);
    let boss = vec![
        LootEntry::drops_without_repeats(parsed("d3")),
        LootEntry::with_chance("gold", 1.0).count(parsed("d41+9")),
        LootEntry::with_chance("pet", 0.25).item("wolf"),
        weight("chests", 3.0).table("chest").count(parsed("d3-1")),
        weight("jewel", 2.0).table("gems"),
        weight("axe", 1.0),
        weight("nothing", 4.0),
    ];
    let chest = vec![
        LootEntry::drops(parsed("d2+1")).since(2),
        weight("gold", 5.0).count(parsed("2d4!-3")),
        weight("jewel", 2.5).table("gems"),
    ];
    let gems = vec![
        weight("ruby", 1.0),
        weight("opal", 3.0).until(2),
        weight("opal", 9.0).since(2),
        weight("é日", 0.5),
    ];
    Loot::new([("boss", boss), ("chest", chest), ("gems", gems)]).expect("valid tables")
}

fn scraps() -> Loot {
    let pile = vec![
        LootEntry::with_weight("junk", 1.0).item("nothing"),
        LootEntry::with_weight("void", 1.0).item("nothing").literal(),
        LootEntry::with_weight("a", 2.0).count(parsed("d4-3")),
    ];
    Loot::new([("pile", pile)]).expect("a valid table")
}

fn loot(out: &mut Writer<'_>) -> fmt::Result {
    out.value(format_args!("echo value={}", Quoted(DUNGEON)), DUNGEON)?;
    rolls(out, DUNGEON, &dungeon(), &[1, 2])?;
    rolls(out, SCRAPS, &scraps(), &[0])
}

fn rolls(out: &mut Writer<'_>, file: &str, loot: &Loot, versions: &[u32]) -> fmt::Result {
    for name in loot.table_names() {
        for &version in versions {
            let table = loot.table(name).expect("a listed table").at_version(version);
            let name = format_args!("loot table='{name}' version={version} file={}", Quoted(file));
            out.draws(name, 300, |rng| {
                let drops = rng.draw(&table).into_iter();
                drops.map(|drop| format!("{}*{}", drop.item, drop.count)).collect::<Vec<String>>()
            })?;
        }
    }
    Ok(())
}

#[test]
fn the_files_in_the_vectors_are_the_loot_that_they_roll() {
    assert_eq!(Loot::from_json(DUNGEON).unwrap(), dungeon());
    assert_eq!(Loot::from_json(SCRAPS).unwrap(), scraps());
}
