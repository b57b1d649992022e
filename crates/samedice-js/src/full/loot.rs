//! Loot. Lists go back in the forms that `ts/full/loot.ts` reads.

use alloc::string::String;
use alloc::vec::Vec;

use samedice::games::{GivenTable, Loot, LootStack, Property};
use serde::{Serialize, Serializer};

use super::games::draw_if;
use super::reader::Reader;
use super::replies::{MAX_SAFE, Outcome, Status, json};
use crate::machine::Machine;
use crate::source::Source;

/// Replies with the tables' names and the latest version.
pub(crate) fn loot_new(machine: &mut Machine, slot: usize, is_stored: bool) -> Status {
    let Machine { buffer, reply, shelf, .. } = machine;
    reply.with(|| {
        let read = if is_stored { Loot::from_stored_json } else { Loot::from_json };
        let loot = read(buffer.text())?;
        let facts = json(&(Vec::from_iter(loot.table_names()), loot.latest_version()));
        shelf.put(slot, loot);
        facts
    })
}

pub(crate) fn loot_json(machine: &mut Machine, slot: usize) -> Status {
    machine.reply.with(|| Ok(machine.shelf.loot(slot).to_json().into()))
}

pub(crate) fn loot_fingerprint(machine: &mut Machine, slot: usize) -> Status {
    machine.reply.with(|| Ok(machine.shelf.loot(slot).fingerprint().to_le_bytes().into()))
}

/// Replies with the values that a table needs, or refuses one that does not exist. Its name is in the buffer.
pub(crate) fn loot_needs(machine: &mut Machine, slot: usize) -> Status {
    let Machine { buffer, reply, shelf, .. } = machine;
    reply.with(|| json(&shelf.loot(slot).template(buffer.text())?.value_names()))
}

/// For the calls below, the buffer has the table's name and then the values.
fn given<'a>(loot: &'a Loot, version: u32, buffer: &[u64]) -> Outcome<GivenTable<'a>> {
    let mut reader = Reader(buffer);
    Ok(loot.template(reader.text())?.at_version(version).given(&reader.values())?)
}

pub(crate) fn loot_check(machine: &mut Machine, slot: usize, version: u32) -> Status {
    let Machine { buffer, reply, shelf, .. } = machine;
    reply.after(|| given(shelf.loot(slot), version, buffer.items()).map(drop))
}

/// Replies with each drop's item, and the JSON of its properties if it has any. In the buffer go the
/// number of drops, and then each one's count and where those two texts end, in UTF-16 units.
pub(crate) fn loot_draw(
    machine: &mut Machine,
    rng: &mut Source,
    slot: usize,
    version: u32,
) -> Status {
    let Machine { buffer, reply, shelf, .. } = machine;
    reply.with(|| {
        let table = given(shelf.loot(slot), version, buffer.items())?;
        let is_safe = |stacks: &Vec<LootStack<'_>>| stacks.iter().all(fits_numbers);
        let stacks = draw_if(rng, |rng| table.roll(rng), is_safe, "a drop's count or property")?;
        let (mut text, mut end) = (String::new(), 0);
        let mut append = |piece: &str| {
            text += piece;
            end += piece.encode_utf16().count();
            end as f64
        };
        buffer.reserve(size_of::<f64>() * (1 + 3 * stacks.len()));
        let (length, rows) = buffer.items().split_first_mut().expect("there is room");
        *length = stacks.len() as f64;
        for (row, stack) in rows.as_chunks_mut().0.iter_mut().zip(&stacks) {
            *row = [stack.count as f64, append(stack.item), append(&properties(stack)?)];
        }
        Ok(text.into())
    })
}

pub(crate) fn loot_odds(machine: &mut Machine, slot: usize, version: u32) -> Status {
    let Machine { buffer, reply, shelf, .. } = machine;
    reply.with(|| {
        let odds = given(shelf.loot(slot), version, buffer.items())?.odds()?;
        json(&Vec::from_iter(odds.iter().map(|odds| (odds.item, odds.chance, odds.mean))))
    })
}

fn properties(stack: &LootStack<'_>) -> Outcome<String> {
    if stack.properties.is_empty() {
        return Ok(String::new());
    }
    let pairs = stack.properties.iter().map(|&(name, value)| (name, Plain(value)));
    Ok(serde_json::to_string(&Vec::from_iter(pairs))?)
}

fn fits_numbers(stack: &LootStack<'_>) -> bool {
    let is_wide = |it| matches!(it, Property::Integer(number) if number.unsigned_abs() > MAX_SAFE);
    stack.count <= MAX_SAFE && !stack.properties.iter().any(|it| is_wide(it.1))
}

struct Plain<'a>(Property<'a>);

impl Serialize for Plain<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Property::Integer(number) => serializer.serialize_i64(number),
            Property::Float(number) => serializer.serialize_f64(number),
            Property::Bool(flag) => serializer.serialize_bool(flag),
            text => serializer.collect_str(&text),
        }
    }
}
