//! Dice, loot and seed codes. Lists go back as JSON, in the forms that `ts/` reads.

use alloc::string::ToString;
use alloc::vec::Vec;

use samedice::Draw;
use samedice::games::{Dice, Loot, NewSeedCode, SeedCode, SeedCodeError};

use super::reader::Reader;
use super::replies::{Status, json};
use crate::machine::Machine;

/// Replies with the printed form and both ends.
pub(crate) fn dice_new(Machine { buffer, reply, shelf, .. }: &mut Machine, slot: usize) -> Status {
    reply.with(|| {
        let dice: Dice = Reader(buffer.items()).text().parse()?;
        let facts = (dice.to_string(), dice.min(), dice.max());
        shelf.put(slot, dice);
        json(&facts)
    })
}

/// The caller has checked that a float holds both ends.
pub(crate) fn dice_draw(machine: &mut Machine, slot: usize) -> f64 {
    machine.rng.draw(machine.shelf.dice(slot)) as f64
}

pub(crate) fn dice_roll(Machine { reply, shelf, rng, .. }: &mut Machine, slot: usize) -> Status {
    let roll = shelf.dice(slot).roll(rng);
    let dice = roll.dice.iter().map(|die| (die.group, die.sides, &die.faces, die.value, die.kept));
    reply.with(|| json(&(roll.total, Vec::from_iter(dice))))
}

pub(crate) fn dice_mean(machine: &mut Machine, slot: usize) -> Status {
    machine.reply.with(|| json(&machine.shelf.dice(slot).mean()?))
}

pub(crate) fn dice_odds(machine: &mut Machine, slot: usize) -> Status {
    machine.reply.with(|| json(&machine.shelf.dice(slot).odds()?))
}

/// Replies with the tables' names and the latest version.
pub(crate) fn loot_new(Machine { buffer, reply, shelf, .. }: &mut Machine, slot: usize) -> Status {
    reply.with(|| {
        let loot: Loot = serde_json::from_str(Reader(buffer.items()).text())?;
        let facts = json(&(Vec::from_iter(loot.table_names()), loot.latest_version()));
        shelf.put(slot, loot);
        facts
    })
}

/// Refuses a table that does not exist. Here and below, its name is in the buffer.
pub(crate) fn loot_check(machine: &mut Machine, slot: usize) -> Status {
    machine.reply.after(|| Ok(machine.shelf.loot(slot).table(machine.buffer.text()).map(drop)?))
}

pub(crate) fn loot_draw(machine: &mut Machine, slot: usize, version: u32) -> Status {
    let Machine { buffer, reply, shelf, rng, .. } = machine;
    reply.with(|| {
        let drops = rng.draw(&shelf.loot(slot).table(buffer.text())?.at_version(version));
        json(&Vec::from_iter(drops.iter().map(|drop| (drop.item, drop.count))))
    })
}

pub(crate) fn loot_odds(machine: &mut Machine, slot: usize, version: u32) -> Status {
    let Machine { buffer, reply, shelf, .. } = machine;
    reply.with(|| {
        let odds = shelf.loot(slot).table(buffer.text())?.at_version(version).odds()?;
        json(&Vec::from_iter(odds.iter().map(|odds| (odds.item, odds.chance, odds.mean))))
    })
}

/// Replies with the printed form, and leaves the code's seed in the registers.
fn give(machine: &mut Machine, code: SeedCode) -> Status {
    machine.registers.set_seed(code.seed());
    machine.reply.text(&code)
}

pub(crate) fn code_draw(machine: &mut Machine) -> Status {
    let code = machine.rng.draw(&NewSeedCode);
    give(machine, code)
}

pub(crate) fn code_parse(machine: &mut Machine) -> Status {
    match machine.buffer.text().parse() {
        Ok(code) => give(machine, code),
        Err(error) => machine.reply.refuse(&error),
    }
}

pub(crate) fn code_resembles(machine: &mut Machine) -> bool {
    matches!(machine.buffer.text().parse::<SeedCode>(), Ok(_) | Err(SeedCodeError::FailedCheck))
}
