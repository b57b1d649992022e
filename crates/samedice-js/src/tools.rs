//! What the `samedice` program works out for a designer. `ts/tools.ts` asks in JSON.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::error::Error;

use samedice::__private::histogram;
use samedice::Seed;
use samedice::games::__private::{
    CHANGES_LISTED, LootComparison, LootSide, ValueKind, changes, dice_warning, loot_values,
    odds_by_item, odds_with_tails,
};
use samedice::games::{Dice, GivenTable, Loot, LootFileError, Value, Values};
use serde::{Deserialize, Serialize};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Loot comes in its stored form, and dice in their printed one.
#[derive(Deserialize)]
enum Request {
    ReadJson(String),
    ReadToml(String),
    Values(String),
    Compare(Patch, String),
    CompareOdds(Patch),
    DiceOdds(String),
    DiceWarning(String),
    Histogram(Vec<f64>, bool),
}

#[derive(Deserialize)]
struct Patch {
    files: [String; 2],
    table: String,
    version: Option<u32>,
    given: BTreeMap<String, Given>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Given {
    Number(f64),
    Bool(bool),
    Text(String),
}

/// `{"Ok": …}`, or `{"Err": [message, line, column]}`.
pub(crate) fn answer(request: &[u8]) -> Vec<u8> {
    work(request).unwrap_or_else(|error| {
        let in_file = error.downcast_ref::<LootFileError>();
        let place = in_file.map_or((None, None), |it| (it.line(), it.column()));
        let refusal = Err::<(), _>((error.to_string(), place.0, place.1));
        serde_json::to_vec(&refusal).expect("it has no map")
    })
}

fn work(request: &[u8]) -> Outcome<Vec<u8>> {
    match serde_json::from_slice(request)? {
        Request::ReadJson(text) => reply(&Loot::from_json(&text)?.to_json()),
        Request::ReadToml(text) => reply(&Loot::from_toml(&text)?.to_json()),
        Request::Values(loot) => values(&Loot::from_stored_json(&loot)?),
        Request::Compare(patch, seed) => patch.with_tables(|it| compare(it, seed.parse()?)),
        Request::CompareOdds(patch) => {
            patch.with_tables(|tables| reply(&Vec::from_iter(odds_by_item(tables)?)))
        }
        Request::DiceOdds(dice) => reply(&odds_with_tails(&dice.parse()?)?),
        Request::DiceWarning(dice) => reply(&dice_warning(&dice.parse::<Dice>()?)),
        Request::Histogram(samples, are_whole) => {
            reply(&histogram::bars(samples.into_iter(), are_whole))
        }
    }
}

fn reply(result: &impl Serialize) -> Outcome<Vec<u8>> {
    Ok(serde_json::to_vec(&Ok::<_, ()>(result))?)
}

fn values(loot: &Loot) -> Outcome<Vec<u8>> {
    let rows = loot_values(loot).map(|(name, kind, texts)| match kind {
        ValueKind::Number => (name, "number", texts),
        ValueKind::Bool => (name, "boolean", texts),
        ValueKind::Text => (name, "string", texts),
    });
    reply(&Vec::from_iter(rows))
}

fn compare(tables: &[GivenTable<'_>; 2], seed: Seed) -> Outcome<Vec<u8>> {
    let sample = LootComparison::sample(tables, &mut seed.rng(), None, |_| ());
    let mut changes = changes([tables.each_ref().map(LootSide::from)]).map(|it| it.to_string());
    let listed = Vec::from_iter(changes.by_ref().take(CHANGES_LISTED));
    let counts = (sample.rolls, sample.changed_rolls, sample.drops, sample.all_unmatched());
    reply(&(counts, Vec::from_iter(sample.unmatched), listed, changes.next().is_some()))
}

impl Patch {
    fn with_tables<T>(&self, work: impl FnOnce(&[GivenTable<'_>; 2]) -> Outcome<T>) -> Outcome<T> {
        let [old, new] = self.files.each_ref().map(|file| Loot::from_stored_json(file));
        work(&[self.table_of(&old?)?, self.table_of(&new?)?])
    }

    fn table_of<'a>(&self, loot: &'a Loot) -> Outcome<GivenTable<'a>> {
        let values = self.given.iter().map(|(name, given)| match given {
            Given::Number(number) => (name, Value::Number(*number)),
            Given::Bool(flag) => (name, Value::Bool(*flag)),
            Given::Text(text) => (name, text.as_str().into()),
        });
        let table = loot.template(&self.table)?;
        let table = self.version.map_or(table, |version| table.at_version(version));
        Ok(table.given(&Values::from_iter(values))?)
    }
}
