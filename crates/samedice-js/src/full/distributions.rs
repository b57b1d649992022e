//! The distributions of the catalogue.

use alloc::vec::Vec;
use core::mem::ManuallyDrop;

use bytemuck::cast_slice_mut;
use samedice::dist::Normal;
use samedice::dist::catalogue::{self, Argument, Buffer, Element, ParameterKind, Value};
use samedice::{Distribution, Draw, DrawError, Indexed, Seed, Stream};

use super::reader::Reader;
use super::replies::{MAX_SAFE, Outcome, Status};
use super::shelf::Sampler;
use crate::machine::Machine;
use crate::source::{Source, out_of_line};

/// Builds a row of the catalogue from the arguments in the buffer.
pub(crate) fn distribution_new(
    machine: &mut Machine,
    slot: usize,
    row: usize,
    by_quantile: bool,
    is_antithetic: bool,
) -> Status {
    let Machine { buffer, reply, shelf, .. } = machine;
    let description = catalogue::all().nth(row).expect("the caller read the catalogue");
    let mut reader = Reader(buffer.items());
    let (mut arguments, mut entries) = (Vec::new(), None);
    for (place, parameter) in description.parameters().iter().enumerate() {
        arguments.push(match parameter.kind() {
            ParameterKind::Float => Argument::Float(reader.word()),
            ParameterKind::Count => Argument::Count(reader.word()),
            ParameterKind::Integer => Argument::Integer(reader.word()),
            ParameterKind::Floats => Argument::Floats(reader.list()),
            ParameterKind::Counts => Argument::Counts(reader.list()),
            ParameterKind::Text => Argument::Text(reader.text()),
            ParameterKind::Weights => {
                let weights = reader.list::<f64>().iter();
                let named = Vec::from_iter(weights.map(|&weight| (reader.text(), weight)));
                assert!(entries.replace((place, named)).is_none(), "a row has one such list");
                Argument::Weights(&[])
            }
            _ => unimplemented!("a new kind of parameter"),
        });
    }
    if let Some((place, named)) = &entries {
        arguments[*place] = Argument::Weights(named);
    }
    reply.after(|| {
        let distribution = description.build(&arguments)?;
        if by_quantile {
            distribution.try_quantile()?;
        }
        let (element, by_quantile) = (description.element(), by_quantile.then_some(is_antithetic));
        shelf.put(slot, Sampler { distribution, element, by_quantile });
        Ok(())
    })
}

pub(crate) fn dimensions(machine: &mut Machine, slot: usize) -> usize {
    machine.shelf.sampler(slot).distribution.dimensions()
}

/// `method` is a place in the list below. NaN if it has no quantiles.
pub(crate) fn quantile(machine: &mut Machine, slot: usize, method: u32, x: f64) -> f64 {
    machine.shelf.sampler(slot).distribution.as_quantile().map_or(f64::NAN, |it| match method {
        0 => it.cdf(x),
        1 => it.upper_tail(x),
        2 => it.quantile(x),
        _ => it.upper_quantile(x),
    })
}

pub(crate) fn check_quantiles(Machine { shelf, reply, .. }: &mut Machine, slot: usize) -> Status {
    reply.after(|| Ok(shelf.sampler(slot).distribution.try_quantile().map(drop)?))
}

/// Calls a method of the distribution, or of its `ByQuantile`.
macro_rules! sample {
    ($sampler:expr, $($call:tt)+) => {
        match &*$sampler {
            Sampler { distribution, by_quantile: None, .. } => distribution.$($call)+,
            Sampler { distribution, by_quantile: Some(is_antithetic), .. } => out_of_line(|| {
                distribution.by_quantile(*is_antithetic).expect("it was checked").$($call)+
            }),
        }
    };
}

/// Each kind of single value has an export, which saves a draw the jump on its kind.
pub(crate) fn draw_float(machine: &mut Machine, rng: &mut Source, slot: usize) -> f64 {
    float(&draw_single(machine, rng, slot))
}

pub(crate) fn draw_whole(machine: &mut Machine, rng: &mut Source, slot: usize) -> f64 {
    whole(&draw_single(machine, rng, slot))
}

pub(crate) fn draw_bool(machine: &mut Machine, rng: &mut Source, slot: usize) -> bool {
    matches!(*draw_single(machine, rng, slot), Value::Bool(true))
}

/// The number of an index, under the seed in the registers.
pub(crate) fn draw_indexed(machine: &mut Machine, slot: usize, index: u64) -> f64 {
    let rng = Indexed::new(machine.registers.seed()).rng(index);
    let value = draw_single(machine, &mut Source::Any(rng.into(), 0), slot);
    if matches!(*value, Value::U64(_) | Value::I64(_)) { whole(&value) } else { float(&value) }
}

/// No single number or boolean owns memory, so the call to drop one is saved.
#[inline(always)]
fn draw_single(machine: &mut Machine, rng: &mut Source, slot: usize) -> ManuallyDrop<Value> {
    ManuallyDrop::new(sample!(machine.shelf.sampler(slot), draw(rng)))
}

#[inline(always)]
fn float(value: &Value) -> f64 {
    match *value {
        Value::F64(number) => number,
        Value::F32(number) => number.into(),
        _ => unreachable!("the caller read the catalogue"),
    }
}

/// NaN if a `number` cannot hold it.
#[inline(always)]
fn whole(value: &Value) -> f64 {
    match *value {
        Value::U64(number) if number <= MAX_SAFE => number as f64,
        Value::I64(number) if number.unsigned_abs() <= MAX_SAFE => number as f64,
        _ => f64::NAN,
    }
}

pub(crate) fn is_normal(_: &mut Machine, mean: f64, std_dev: f64) -> bool {
    Normal::new(mean, std_dev).is_ok()
}

/// The commonest distribution has a way round the shelf and the catalogue's dispatch.
pub(crate) fn draw_normal(_: &mut Machine, rng: &mut Source, mean: f64, std_dev: f64) -> f64 {
    #[cold]
    #[inline(never)]
    fn from_any(rng: &mut Source, normal: Normal) -> f64 {
        rng.draw(&normal)
    }
    let normal = Normal::new(mean, std_dev).expect("`is_normal` took them");
    match rng {
        Source::Default(stream) => stream.draw(&normal),
        rng => from_any(rng, normal),
    }
}

pub(crate) fn draw_text(
    Machine { shelf, reply, .. }: &mut Machine,
    rng: &mut Source,
    slot: usize,
) -> Status {
    match rng.draw(&shelf.sampler(slot).distribution) {
        Value::Text(text) => reply.with(|| Ok(text.into_bytes())),
        _ => unreachable!("the caller read the catalogue"),
    }
}

/// Fills the buffer.
pub(crate) fn fill(
    Machine { buffer, reply, shelf, .. }: &mut Machine,
    rng: &mut Source,
    slot: usize,
    as_floats: bool,
) -> Status {
    reply.after(|| fill_from(shelf.sampler(slot), rng, buffer.bytes(), as_floats))
}

/// Fills the buffer with `count` values by index, under the seed in the registers.
pub(crate) fn fill_indexed(
    machine: &mut Machine,
    slot: usize,
    as_floats: bool,
    first: u64,
    count: usize,
) -> Status {
    let Machine { registers, buffer, reply, shelf, .. } = machine;
    let indices = (0..count as u64).map(|place| first.wrapping_add(place));
    let rngs = Indexed::new(registers.seed()).rngs(indices).map(|rng| Source::Any(rng.into(), 0));
    reply.after(|| fill_each(shelf.sampler(slot), buffer.bytes(), as_floats, count, rngs))
}

/// The buffer starts with `count` indices, and the rest of it is filled with their values.
pub(crate) fn fill_for(
    machine: &mut Machine,
    slot: usize,
    as_floats: bool,
    count: usize,
) -> Status {
    let Machine { registers, buffer, reply, shelf, .. } = machine;
    let (indices, values) = buffer.bytes().split_at_mut(count * size_of::<u64>());
    let indices = bytemuck::cast_slice(indices).iter().copied();
    let rngs = Indexed::new(registers.seed()).rngs(indices).map(|rng| Source::Any(rng.into(), 0));
    reply.after(|| fill_each(shelf.sampler(slot), values, as_floats, count, rngs))
}

/// The buffer starts with `count` seeds, and the rest of it is filled with their first values.
pub(crate) fn fill_seeded(
    machine: &mut Machine,
    slot: usize,
    as_floats: bool,
    count: usize,
) -> Status {
    let Machine { buffer, reply, shelf, .. } = machine;
    let (seeds, values) = buffer.bytes().split_at_mut(count * size_of::<Seed>());
    let rngs = seeds.as_chunks().0.iter().map(|&seed| {
        let state = Seed::from_bytes(seed).rng().state();
        Source::Default(Stream::from_state(state).expect("it is a generator's"))
    });
    reply.after(|| fill_each(shelf.sampler(slot), values, as_floats, count, rngs))
}

/// A value from each of `count` generators. The library's own loops would compile every sampler again.
fn fill_each(
    sampler: &Sampler,
    values: &mut [u8],
    as_floats: bool,
    count: usize,
    rngs: impl Iterator<Item = Source>,
) -> Outcome<()> {
    let mut pairs = values.chunks_exact_mut(values.len() / count).zip(rngs);
    pairs.try_for_each(|(value, mut rng)| fill_from(sampler, &mut rng, value, as_floats))
}

/// With `as_floats`, whole numbers are turned into floats where they lie.
fn fill_from(
    sampler: &Sampler,
    rng: &mut Source,
    bytes: &mut [u8],
    as_floats: bool,
) -> Outcome<()> {
    let element = sampler.element;
    let mut draw = |out: Buffer<'_>| sample!(sampler, fill(rng, out));
    match element {
        Element::F64 => draw(Buffer::F64(cast_slice_mut(bytes)))?,
        Element::F32 => draw(Buffer::F32(cast_slice_mut(bytes)))?,
        Element::U64 => draw(Buffer::U64(cast_slice_mut(bytes)))?,
        Element::I64 => draw(Buffer::I64(cast_slice_mut(bytes)))?,
        Element::Bool => {
            bytes.fill(0);
            draw(Buffer::Bool(bytemuck::checked::cast_slice_mut(bytes)))?;
        }
        _ => return Err(DrawError::WrongElement.into()),
    }
    if as_floats && matches!(element, Element::U64 | Element::I64) {
        for word in cast_slice_mut::<u8, u64>(bytes) {
            let signed = word.cast_signed();
            if (if element == Element::I64 { signed.unsigned_abs() } else { *word }) > MAX_SAFE {
                return Err("a value is too large for a number".into());
            }
            *word = (signed as f64).to_bits();
        }
    }
    Ok(())
}
