//! The everyday draws, from the generator in use. A refused one draws nothing.

use samedice::{Draw, Generator};

use crate::machine::Machine;
use crate::source::Source;

pub(crate) fn next_u32(machine: &mut Machine) -> u32 {
    machine.rng.next_u32()
}

pub(crate) fn next_u64(machine: &mut Machine) -> u64 {
    machine.rng.next_u64()
}

pub(crate) fn fill_bytes(machine: &mut Machine) {
    machine.rng.fill_bytes(machine.buffer.bytes());
}

pub(crate) fn advance(machine: &mut Machine, low: u64, high: u64) {
    machine.rng.advance(u128::from(high) << 64 | u128::from(low));
}

pub(crate) fn unit(machine: &mut Machine) -> f64 {
    machine.rng.unit()
}

pub(crate) fn unit_f32(machine: &mut Machine) -> f32 {
    machine.rng.unit_f32()
}

/// It spares JavaScript a bigint.
pub(crate) fn up_to_u32(machine: &mut Machine, max: u32) -> u32 {
    match &mut machine.rng {
        // Within this bound the sampler needs no 128-bit product, and is inlined with no calls.
        Source::Default(stream) if max < 1 << 24 => stream.int(0..=max),
        _ => up_to(machine, max.into()) as u32,
    }
}

#[inline(never)]
pub(crate) fn up_to(machine: &mut Machine, max: u64) -> u64 {
    machine.rng.int(0..=max)
}

/// NaN if the range is refused.
pub(crate) fn float(machine: &mut Machine, start: f64, end: f64) -> f64 {
    machine.rng.try_float(start..end).unwrap_or(f64::NAN)
}

/// NaN if the range is refused.
pub(crate) fn float_f32(machine: &mut Machine, start: f32, end: f32) -> f32 {
    machine.rng.try_float_f32(start..end).unwrap_or(f32::NAN)
}

/// The caller has checked that it is not NaN.
pub(crate) fn chance(machine: &mut Machine, probability: f64) -> bool {
    machine.rng.chance(probability)
}

/// Fills the buffer with the place from which each item comes, once `count` are settled.
pub(crate) fn shuffle(machine: &mut Machine, count: usize) {
    let places = machine.buffer.items::<u32>();
    places.iter_mut().zip(0..).for_each(|(slot, place)| *slot = place);
    machine.rng.partial_shuffle(places, count);
}
