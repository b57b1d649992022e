//! `loot.txt`: loot with values, conditions and properties, and its fingerprint.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display};

use samedice::games::{self, DiceTemplate, Loot, LootEntry, LootStack, Property, PropertyRule};

use crate::input::Quoted;
use crate::value::Shown;
use crate::writer::Writer;

/// Each name with a number, a boolean or a text.
type Given<'a> = &'a [(&'a str, games::Value<'a>)];

/// A file, and a function that builds it, since a small chip has no room for the reader.
type File = (&'static str, fn() -> Vec<LootEntry>);

const WEIGHTS: File = (
    concat!(
        r#"{"t":{"drops":{"count":"@n","repeats":false},"coin":"7-0.1*@luck","#,
        r#""gem":"floor(@luck/3)+min(1,@luck)","key":{"chance":"1/@n"},"#,
        r#""crown":{"weight":9,"when":"@luck>=4 and not @owned"}}}"#,
    ),
    || {
        Vec::from([
            LootEntry::drops_without_repeats(1.into()).count_template(dice("@n")),
            LootEntry::with_weight_formula("coin", "7-0.1*@luck"),
            LootEntry::with_weight_formula("gem", "floor(@luck/3)+min(1,@luck)"),
            LootEntry::with_chance_formula("key", "1/@n"),
            LootEntry::with_weight("crown", 9.0).when("@luck>=4 and not @owned"),
        ])
    },
);

const ALTERNATIVES: File = (
    concat!(
        r#"{"t":{"ore":[{"chance":0.5,"when":"@tool=='é'","since":1},"#,
        r#"{"chance":1,"count":"d(@n+1)","table":{"a":"@n","b":1}}]}}"#,
    ),
    || {
        let group = [LootEntry::with_weight_formula("a", "@n"), LootEntry::with_weight("b", 1.0)];
        Vec::from([
            LootEntry::with_chance("ore", 0.5).when("@tool=='é'").since(1),
            LootEntry::with_chance("ore", 1.0).count_template(dice("d(@n+1)")).group(group),
        ])
    },
);

const PROPERTIES: File = (
    concat!(
        r#"{"t":{"bag":{"weight":1,"with":{"wear":"0.15-0.8","edge":"d6-@n"},"table":{"#,
        r#""axe":{"weight":2,"with":{"rune":{"table":{"fire":1,"nothing":1}}}},"#,
        r#""bow":{"weight":1,"with":{"wear":0.5,"old":true,"wood":{"value":"yew"}}}}}}}"#,
    ),
    || {
        let weight = |name: &str, weight| LootEntry::with_weight(name, weight);
        let rune = PropertyRule::group([weight("fire", 1.0), weight("nothing", 1.0)]);
        let bow = weight("bow", 1.0)
            .property("wear", PropertyRule::fixed(0.5))
            .property("old", PropertyRule::fixed(true))
            .property("wood", PropertyRule::fixed("yew"));
        Vec::from([weight("bag", 1.0)
            .property("wear", PropertyRule::floats(0.15, 0.8))
            .property("edge", PropertyRule::dice(dice("d6-@n")))
            .group([weight("axe", 2.0).property("rune", rune), bow])])
    },
);

fn dice(text: &str) -> DiceTemplate {
    text.parse().expect("valid dice")
}

fn built((_, entries): File) -> Loot {
    Loot::new([("t", entries())]).expect("a valid table")
}

pub(super) fn write(out: &mut Writer<'_>) -> fmt::Result {
    let player = |luck: f64, n: f64, owned: bool| {
        [("luck", luck.into()), ("n", n.into()), ("owned", owned.into())]
    };
    let players = [player(0.0, 0.0, false), player(4.5, 2.0, false), player(80.0, 3.0, true)];
    let refused = [player(1.0, 1.5, true), player(f64::INFINITY, 1.0, true)];
    cases(out, WEIGHTS, players.iter().chain(&refused).map(|it| (0, &it[..])))?;

    let miner = |tool: &'static str, n: f64| [("tool", tool.into()), ("n", n.into())];
    let miners = [(1, miner("é", -1.0)), (0, miner("é", 2.0)), (1, miner("axe", -1.0))];
    cases(out, ALTERNATIVES, miners.iter().map(|(version, it)| (*version, &it[..])))?;

    let smiths: [Given<'_>; 3] = [&[("n", 3.into())], &[("n", true.into())], &[]];
    cases(out, PROPERTIES, smiths.into_iter().map(|it| (0, it)))
}

fn cases<'a>(
    out: &mut Writer<'_>,
    file: File,
    versions_and_values: impl Iterator<Item = (u32, Given<'a>)>,
) -> fmt::Result {
    let (loot, file) = (built(file), Quoted(file.0));
    out.value(format_args!("loot_fingerprint file={file}"), loot.fingerprint())?;
    for (version, given) in versions_and_values {
        let name = format_args!("loot table='t' version={version} file={file}{}", keys(given));
        let template = loot.template("t").expect("it was built").at_version(version);
        match template.given(&given.iter().cloned().collect()) {
            Ok(table) => {
                out.draws(name, 100, |rng| Vec::from_iter(table.roll(rng).iter().map(text)))?;
            }
            refusal => out.rejects_draw(format_args!("{name} calls=1"), |_| refusal)?,
        }
    }
    Ok(())
}

fn keys(given: Given<'_>) -> impl Display {
    fmt::from_fn(move |f| {
        given.iter().try_for_each(|(name, value)| match value {
            games::Value::Number(number) => write!(f, " .{name}={}", Shown(*number)),
            games::Value::Bool(flag) => write!(f, " .{name}={flag}"),
            games::Value::Text(text) => write!(f, " .{name}={}", Quoted(text)),
            _ => unreachable!("no case has another kind"),
        })
    })
}

fn text(stack: &LootStack<'_>) -> String {
    let properties = stack.properties.iter().map(|(name, value)| match *value {
        Property::Float(number) => format!("+{name}={}", Shown(number)),
        other => format!("+{name}={other}"),
    });
    format!("{}*{}{}", stack.item, stack.count, String::from_iter(properties))
}

#[test]
fn the_files_in_the_vectors_are_the_loot_that_they_roll() {
    for file in [WEIGHTS, ALTERNATIVES, PROPERTIES] {
        assert_eq!(Loot::from_json(file.0).unwrap(), built(file));
    }
}
