//! The other generators, the self-test, and the draw that needs an allocator.

use samedice::{Draw, Generator, Indexed};

use super::replies::Status;
use crate::machine::Machine;
use crate::source::Source;

pub(crate) fn self_test(machine: &mut Machine) -> Status {
    machine.reply.after(|| Ok(samedice::self_test()?))
}

/// From the seed in the registers, and the name in the buffer.
pub(crate) fn generator_new(Machine { registers, buffer, reply, .. }: &mut Machine) -> Status {
    reply.after(|| {
        *registers = Source::Any(registers.seed().any_generator(buffer.text().parse()?), 0).park();
        Ok(())
    })
}

pub(crate) fn generator_parse(Machine { registers, buffer, reply, .. }: &mut Machine) -> Status {
    reply.after(|| {
        *registers = Source::Any(buffer.text().parse()?, 0).park();
        Ok(())
    })
}

/// Of the generator in the registers.
pub(crate) fn generator_text(Machine { registers, reply, .. }: &mut Machine) -> Status {
    reply.text(&Source::parts(registers).0)
}

// The twins of the draws that `draws.rs` has only for the default generator.

pub(crate) fn any_next_u32(_: &mut Machine, rng: &mut Source) -> u32 {
    rng.next_u32()
}

pub(crate) fn any_unit(_: &mut Machine, rng: &mut Source) -> f64 {
    rng.unit()
}

pub(crate) fn any_unit_f32(_: &mut Machine, rng: &mut Source) -> f32 {
    rng.unit_f32()
}

pub(crate) fn any_chance(_: &mut Machine, rng: &mut Source, probability: f64) -> bool {
    rng.try_chance(probability) == Ok(true)
}

pub(crate) fn indexed_rng(Machine { registers, .. }: &mut Machine, index: u64) {
    *registers = Source::Any(Indexed::new(registers.seed()).rng(index).into(), 0).park();
}

/// Replaces the seed in the registers.
pub(crate) fn indexed_shader_key(Machine { registers, .. }: &mut Machine) {
    registers.set_shader_key(Indexed::new(registers.seed()).shader_key());
}

/// As many as the buffer holds.
pub(crate) fn distinct_indices(machine: &mut Machine, rng: &mut Source, length: usize) -> Status {
    let Machine { buffer, reply, .. } = machine;
    reply.after(|| {
        let out = buffer.items();
        out.copy_from_slice(&rng.try_distinct_indices(length, out.len())?);
        Ok(())
    })
}
