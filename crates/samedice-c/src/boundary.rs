//! Every function that C calls, in the header's order. A `# Heading` starts a part of the header.
//!
//! # Safety
//! All the unsafe code here rests on the one promise that the header asks of a caller: a pointer is
//! null, or it points to as much as the call is told, which nothing else uses during the call.
//! What can be checked is: null, alignment, lengths that no buffer has, and UTF-8.

#![expect(unsafe_code, reason = "this is the one file that crosses the boundary")]
#![expect(clippy::undocumented_unsafe_blocks, reason = "the comment above holds for them all")]

use std::ffi::{CStr, c_char, c_void};
use std::mem::MaybeUninit;

use samedice::dist::catalogue::{self, Buffer};
use samedice::games::NewSeedCode;
use samedice::noise::Scatter;
use samedice::{AnyGenerator, AnyStreams, Draw, Generator, Indexed, Snapshot};

use crate::dice::{Dice, Die, TotalOdds};
use crate::distribution::{
    Argument, ArgumentKind, Distribution, Element, ReadArgument, Weight, WeightTree,
};
use crate::error::{Error, Result, Status, guard, last_message};
use crate::loot::{ItemOdds, Loot, LootDrop};
use crate::noise::{Cell, Cellular, CellularSettings, Grid, Noise, NoiseSettings, Point};
use crate::output::Output;
use crate::rng::{Rng, Source};
use crate::seed::{Seed, parse_code};
use crate::shuffle::shuffle_front;
use crate::streams::{Streams, parse_snapshot};

#[inline]
fn need<T>(pointer: Option<T>, name: &str) -> Result<T> {
    pointer.ok_or_else(|| Error::null(name))
}

/// The body of a function that stores one result.
#[inline]
fn give<T>(out: Option<&mut MaybeUninit<T>>, make: impl FnOnce() -> Result<T>) -> Status {
    guard(|| {
        need(out, "out")?.write(make()?);
        Ok(())
    })
}

/// The body of a function that draws one value.
#[inline]
fn give_draw<T>(
    rng: Option<&mut Rng>,
    out: Option<&mut MaybeUninit<T>>,
    draw: impl FnOnce(&mut Source<'_>) -> Result<T>,
) -> Status {
    give(out, || need(rng, "rng")?.draw(draw))
}

/// The body of a function that draws into a buffer.
#[inline]
fn with_rng(rng: Option<&mut Rng>, draw: impl FnOnce(&mut Source<'_>) -> Result) -> Status {
    guard(|| need(rng, "rng")?.draw(draw))
}

/// Where a slice of this length may start. An empty one needs no pointer.
#[inline]
fn slice_start<T>(items: *const T, length: usize, name: &str) -> Result<*const T> {
    if length == 0 {
        Ok(std::ptr::dangling())
    } else if items.is_null() {
        Err(Error::null(name))
    } else if !items.is_aligned() {
        Err(Error::invalid(format_args!("{name} is not aligned for its type")))
    } else if length > isize::MAX as usize / size_of::<T>() {
        Err(Error::invalid(format_args!("{name} cannot have {length} items")))
    } else {
        Ok(items)
    }
}

unsafe fn slice<'a, T>(items: *const T, length: usize, name: &str) -> Result<&'a [T]> {
    Ok(unsafe { std::slice::from_raw_parts(slice_start(items, length, name)?, length) })
}

unsafe fn slice_mut<'a, T>(items: *mut T, length: usize, name: &str) -> Result<&'a mut [T]> {
    let start = slice_start(items, length, name)?.cast_mut();
    Ok(unsafe { std::slice::from_raw_parts_mut(start, length) })
}

unsafe fn output<'a, T>(
    out: *mut T,
    capacity: usize,
    length: Option<&'a mut MaybeUninit<usize>>,
) -> Result<Output<'a, T>> {
    Ok(Output { room: unsafe { slice_mut(out.cast(), capacity, "out") }?, length })
}

unsafe fn string<'a>(text: *const c_char, name: &str) -> Result<&'a str> {
    if text.is_null() {
        return Err(Error::null(name));
    }
    crate::text::utf8(unsafe { CStr::from_ptr(text) }.to_bytes(), name)
}

unsafe fn document<'a>(text: *const c_char, length: usize, name: &str) -> Result<&'a str> {
    crate::text::document(unsafe { slice(text.cast(), length, name) }?, name)
}

unsafe fn read_argument(argument: &Argument) -> Result<ReadArgument<'_>> {
    use catalogue::Argument::{Count, Counts, Float, Floats, Integer, Text};
    const NAME: &str = "an argument";
    let &Argument { kind, values, length } = argument;
    Ok(ReadArgument::Borrowed(match ArgumentKind::from_number(kind)? {
        ArgumentKind::Float => Float(unsafe { slice(values.cast(), 1, NAME) }?[0]),
        ArgumentKind::Count => Count(unsafe { slice(values.cast(), 1, NAME) }?[0]),
        ArgumentKind::Integer => Integer(unsafe { slice(values.cast(), 1, NAME) }?[0]),
        ArgumentKind::Floats => Floats(unsafe { slice(values.cast(), length, NAME) }?),
        ArgumentKind::Counts => Counts(unsafe { slice(values.cast(), length, NAME) }?),
        ArgumentKind::Text => Text(unsafe { string(values.cast(), NAME) }?),
        ArgumentKind::Weights => {
            let entries: &[Weight] = unsafe { slice(values.cast(), length, NAME) }?;
            let read =
                |it: &Weight| Ok((unsafe { string(it.name, "an entry's name") }?, it.weight));
            return entries.iter().map(read).collect::<Result<_>>().map(ReadArgument::Weights);
        }
    }))
}

/// # The library
///
/// Why this thread's last failed call failed, in UTF-8, or "" if none has. The text lasts until the
/// thread's next failure. Its wording may change.
#[unsafe(no_mangle)]
extern "C" fn samedice_last_error() -> *const c_char {
    last_message()
}

/// The version of the library that is running, such as "0.1.1".
#[unsafe(no_mangle)]
extern "C" fn samedice_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Checks that this machine, with this thread's floating-point mode, gives the frozen numbers.
#[unsafe(no_mangle)]
extern "C" fn samedice_self_test() -> Status {
    guard(|| samedice::self_test().map_err(|error| Error::new(Status::SelfTestFailed, error)))
}

/// # Seeds
///
/// The root seed for a number. Neighbouring numbers give unrelated seeds.
#[unsafe(no_mangle)]
extern "C" fn samedice_seed_new(number: u64) -> Seed {
    samedice::Seed::new(number).into()
}

/// The root seed for a text, taken exactly as it is: "42" is not the number 42.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_seed_from_text(
    text: *const c_char,
    out: Option<&mut MaybeUninit<Seed>>,
) -> Status {
    give(out, || Ok(samedice::Seed::from_text(unsafe { string(text, "text") }?).into()))
}

/// The root seed for any bytes, which it hashes.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_seed_from_data(
    data: *const c_void,
    length: usize,
    out: Option<&mut MaybeUninit<Seed>>,
) -> Status {
    give(out, || {
        Ok(samedice::Seed::from_data(unsafe { slice(data.cast(), length, "data") }?).into())
    })
}

/// The seed for what a user typed, once it is trimmed: a whole number, a written seed, or any other
/// text that is not empty.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_seed_from_input(
    input: *const c_char,
    out: Option<&mut MaybeUninit<Seed>>,
) -> Status {
    give(out, || Ok(samedice::Seed::from_input(unsafe { string(input, "input") }?)?.into()))
}

/// A new, unpredictable seed. Log or save it, or the run cannot be repeated.
#[unsafe(no_mangle)]
extern "C" fn samedice_seed_from_entropy(out: Option<&mut MaybeUninit<Seed>>) -> Status {
    give(out, || match samedice::Seed::from_entropy() {
        Ok(seed) => Ok(seed.into()),
        Err(error) => Err(Error::new(Status::NoEntropy, error)),
    })
}

/// The child with this name. Deriving a child draws nothing, so their order does not matter.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_seed_fork(
    seed: Seed,
    name: *const c_char,
    out: Option<&mut MaybeUninit<Seed>>,
) -> Status {
    give(out, || Ok(seed.get().fork(unsafe { string(name, "name") }?).into()))
}

/// The child with this number: an entity, a frame or a block of work.
#[unsafe(no_mangle)]
extern "C" fn samedice_seed_index(seed: Seed, index: u64) -> Seed {
    seed.get().index(index).into()
}

/// The child at these coordinates, in any number of dimensions.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_seed_at(
    seed: Seed,
    coordinates: *const i64,
    dimensions: usize,
    out: Option<&mut MaybeUninit<Seed>>,
) -> Status {
    give(out, || {
        Ok(seed.get().at_slice(unsafe { slice(coordinates, dimensions, "coordinates") }?).into())
    })
}

/// Writes "seed:" and 32 hex digits. `SAMEDICE_SEED_TEXT_CAPACITY` is enough.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_seed_to_text(
    seed: Seed,
    out: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    guard(|| unsafe { output(out.cast(), capacity, length) }?.text(&seed.get().to_string()))
}

/// Reads what `samedice_seed_to_text` wrote, and nothing else.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_seed_parse(
    text: *const c_char,
    out: Option<&mut MaybeUninit<Seed>>,
) -> Status {
    give(out, || Ok(unsafe { string(text, "text") }?.parse::<samedice::Seed>()?.into()))
}

/// Writes the seed as 16 bytes, which are the same on every platform.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_seed_to_bytes(
    seed: Seed,
    out: *mut c_void,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    guard(|| unsafe { output(out.cast(), capacity, length) }?.bytes(&seed.get().to_bytes()))
}

/// Reads what `samedice_seed_to_bytes` wrote.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_seed_from_bytes(
    bytes: *const c_void,
    length: usize,
    out: Option<&mut MaybeUninit<Seed>>,
) -> Status {
    give(out, || match unsafe { slice::<u8>(bytes.cast(), length, "bytes") }?.try_into() {
        Ok(bytes) => Ok(samedice::Seed::from_bytes(bytes).into()),
        Err(_) => Err(Error::invalid(format_args!("a seed has 16 bytes, not {length}"))),
    })
}

/// # Seed codes
///
/// The seed of a code such as "7K3QM-X9D2M". Case, hyphens and spaces do not matter. A code that
/// fails its check gives `SAMEDICE_MISTYPED_CODE`, and other text `SAMEDICE_INVALID_ARGUMENT`.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_seed_from_code(
    code: *const c_char,
    out: Option<&mut MaybeUninit<Seed>>,
) -> Status {
    give(out, || Ok(parse_code(unsafe { string(code, "code") }?)?.seed().into()))
}

/// Writes a typed code as it is printed. `SAMEDICE_SEED_CODE_CAPACITY` is enough.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_seed_code_tidy(
    code: *const c_char,
    out: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    guard(|| {
        let printed = parse_code(unsafe { string(code, "code") }?)?.to_string();
        unsafe { output(out.cast(), capacity, length) }?.text(&printed)
    })
}

/// Draws a new code. `SAMEDICE_SEED_CODE_CAPACITY` is enough.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_rng_seed_code(
    rng: Option<&mut Rng>,
    out: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    with_rng(rng, |rng| {
        unsafe { output(out.cast(), capacity, length) }?.text(&rng.draw(&NewSeedCode).to_string())
    })
}

/// # Generators
///
/// A new default generator, which is xoshiro256**. Each call starts the same sequence again.
#[unsafe(no_mangle)]
extern "C" fn samedice_seed_rng(seed: Seed) -> Rng {
    seed.get().rng().into()
}

/// A new generator of the algorithm with this name, such as "pcg32".
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_seed_generator(
    seed: Seed,
    generator: *const c_char,
    out: Option<&mut MaybeUninit<Rng>>,
) -> Status {
    give(out, || {
        let kind = unsafe { string(generator, "generator") }?.parse()?;
        Ok(Rng::new(&seed.get().any_generator(kind), 0))
    })
}

/// Writes the algorithm's name, ":" and the state in hex. `SAMEDICE_RNG_TEXT_CAPACITY` is enough.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_rng_to_text(
    rng: Option<&Rng>,
    out: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    guard(|| {
        let text = need(rng, "rng")?.generator()?.to_string();
        unsafe { output(out.cast(), capacity, length) }?.text(&text)
    })
}

/// Resumes from what `samedice_rng_to_text` wrote, at position 0.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_rng_parse(
    text: *const c_char,
    out: Option<&mut MaybeUninit<Rng>>,
) -> Status {
    give(out, || Ok(Rng::new(&unsafe { string(text, "text") }?.parse()?, 0)))
}

/// Writes the state alone, in at most 32 bytes, which are the same on every platform.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_rng_to_bytes(
    rng: Option<&Rng>,
    out: *mut c_void,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    guard(|| {
        let out = unsafe { output(out.cast(), capacity, length) }?;
        need(rng, "rng")?.generator()?.with_bytes(|bytes| out.bytes(bytes))
    })
}

/// Resumes from what `samedice_rng_to_bytes` wrote, at position 0. The default generator's name is
/// "xoshiro256starstar".
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_rng_from_bytes(
    generator: *const c_char,
    bytes: *const c_void,
    length: usize,
    out: Option<&mut MaybeUninit<Rng>>,
) -> Status {
    give(out, || {
        let kind = unsafe { string(generator, "generator") }?.parse()?;
        let bytes = unsafe { slice(bytes.cast(), length, "bytes") }?;
        Ok(Rng::new(&AnyGenerator::from_bytes(kind, bytes)?, 0))
    })
}

/// Skips `steps + steps_high * 2^64` steps, in logarithmic time. A step makes one word.
#[unsafe(no_mangle)]
extern "C" fn samedice_rng_advance(rng: Option<&mut Rng>, steps: u64, steps_high: u64) -> Status {
    guard(|| {
        need(rng, "rng")?.as_stream(&mut |stream| {
            stream.advance(u128::from(steps_high) << 64 | u128::from(steps));
            Ok(())
        })
    })
}

/// # Everyday draws
///
/// An integer from `min` to `max`, both included, without bias.
#[unsafe(no_mangle)]
extern "C" fn samedice_rng_int(
    rng: Option<&mut Rng>,
    min: i64,
    max: i64,
    out: Option<&mut MaybeUninit<i64>>,
) -> Status {
    give_draw(rng, out, |rng| rng.try_int(min..=max).map_err(|_| Error::reversed(min, max)))
}

/// `samedice_rng_int` without a sign. Equal ends give equal values.
#[unsafe(no_mangle)]
extern "C" fn samedice_rng_uint(
    rng: Option<&mut Rng>,
    min: u64,
    max: u64,
    out: Option<&mut MaybeUninit<u64>>,
) -> Status {
    give_draw(rng, out, |rng| rng.try_int(min..=max).map_err(|_| Error::reversed(min, max)))
}

/// A multiple of 2^-53 in [0, 1).
#[unsafe(no_mangle)]
extern "C" fn samedice_rng_unit(
    rng: Option<&mut Rng>,
    out: Option<&mut MaybeUninit<f64>>,
) -> Status {
    give_draw(rng, out, |rng| Ok(rng.unit()))
}

/// A multiple of 2^-24 in [0, 1).
#[unsafe(no_mangle)]
extern "C" fn samedice_rng_unit_f32(
    rng: Option<&mut Rng>,
    out: Option<&mut MaybeUninit<f32>>,
) -> Status {
    give_draw(rng, out, |rng| Ok(rng.unit_f32()))
}

/// A number from `start` up to `end`, which it never gives unless the two are equal.
#[unsafe(no_mangle)]
extern "C" fn samedice_rng_float(
    rng: Option<&mut Rng>,
    start: f64,
    end: f64,
    out: Option<&mut MaybeUninit<f64>>,
) -> Status {
    give_draw(rng, out, |rng| Ok(rng.try_float(start..end)?))
}

/// `samedice_rng_float` in single precision.
#[unsafe(no_mangle)]
extern "C" fn samedice_rng_float_f32(
    rng: Option<&mut Rng>,
    start: f32,
    end: f32,
    out: Option<&mut MaybeUninit<f32>>,
) -> Status {
    give_draw(rng, out, |rng| Ok(rng.try_float_f32(start..end)?))
}

/// True with this probability: never at 0 or less, and always at 1 or more.
#[unsafe(no_mangle)]
extern "C" fn samedice_rng_chance(
    rng: Option<&mut Rng>,
    probability: f64,
    out: Option<&mut MaybeUninit<bool>>,
) -> Status {
    give_draw(rng, out, |rng| Ok(rng.try_chance(probability)?))
}

/// The index of one of `length` items, each as likely as any other.
#[unsafe(no_mangle)]
extern "C" fn samedice_rng_pick(
    rng: Option<&mut Rng>,
    length: usize,
    out: Option<&mut MaybeUninit<usize>>,
) -> Status {
    give_draw(rng, out, |rng| Ok(rng.try_int(0..length)?))
}

/// Puts `length` items of `item_size` bytes in a random order, which does not depend on that size.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_rng_shuffle(
    rng: Option<&mut Rng>,
    items: *mut c_void,
    length: usize,
    item_size: usize,
) -> Status {
    unsafe { samedice_rng_partial_shuffle(rng, items, length, item_size, length) }
}

/// Brings to the front the first `count` items that a shuffle would give, or all if there are fewer.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_rng_partial_shuffle(
    rng: Option<&mut Rng>,
    items: *mut c_void,
    length: usize,
    item_size: usize,
    count: usize,
) -> Status {
    with_rng(rng, |rng| {
        let Some(size) = length.checked_mul(item_size).filter(|_| item_size > 0) else {
            let message = format_args!("no array has {length} items of {item_size} bytes");
            return Err(Error::invalid(message));
        };
        shuffle_front(rng, unsafe { slice_mut(items.cast(), size, "items") }?, item_size, count)
    })
}

/// Writes `length` different numbers below `bound`, in a random order.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_rng_distinct_indices(
    rng: Option<&mut Rng>,
    bound: usize,
    out: *mut usize,
    length: usize,
) -> Status {
    with_rng(rng, |rng| {
        let out = unsafe { slice_mut(out, length, "out") }?;
        out.copy_from_slice(&rng.try_distinct_indices(bound, length)?);
        Ok(())
    })
}

/// Writes `length` coordinates of points in the unit cube, which cover every axis evenly.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_rng_latin_hypercube(
    rng: Option<&mut Rng>,
    dimensions: usize,
    out: *mut f64,
    length: usize,
) -> Status {
    with_rng(rng, |rng| {
        Ok(rng.try_latin_hypercube_into(dimensions, unsafe { slice_mut(out, length, "out") }?)?)
    })
}

/// 32 random bits.
#[unsafe(no_mangle)]
extern "C" fn samedice_rng_next_u32(
    rng: Option<&mut Rng>,
    out: Option<&mut MaybeUninit<u32>>,
) -> Status {
    give_draw(rng, out, |rng| Ok(rng.next_u32()))
}

/// 64 random bits.
#[unsafe(no_mangle)]
extern "C" fn samedice_rng_next_u64(
    rng: Option<&mut Rng>,
    out: Option<&mut MaybeUninit<u64>>,
) -> Status {
    give_draw(rng, out, |rng| Ok(rng.next_u64()))
}

/// Writes the generator's words, little-endian. A tail shorter than a word costs a whole one.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_rng_fill_bytes(
    rng: Option<&mut Rng>,
    out: *mut c_void,
    length: usize,
) -> Status {
    with_rng(rng, |rng| {
        unsafe { slice_mut(out.cast(), length, "out") }.map(|it| rng.fill_bytes(it))
    })
}

/// Writes what a loop of `samedice_rng_next_u32` would give.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_rng_fill_u32(
    rng: Option<&mut Rng>,
    out: *mut u32,
    length: usize,
) -> Status {
    with_rng(rng, |rng| unsafe { slice_mut(out, length, "out") }.map(|out| rng.fill_u32(out)))
}

/// Writes what a loop of `samedice_rng_next_u64` would give.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_rng_fill_u64(
    rng: Option<&mut Rng>,
    out: *mut u64,
    length: usize,
) -> Status {
    with_rng(rng, |rng| unsafe { slice_mut(out, length, "out") }.map(|out| rng.fill_u64(out)))
}

/// # Distributions
///
/// The distribution with this name, such as "normal", if all its parameters are single numbers.
/// In C and C++, prefer the constructors at the end of this header.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_distribution_new(
    name: *const c_char,
    parameters: *const f64,
    length: usize,
    out: Option<&mut MaybeUninit<Box<Distribution>>>,
) -> Status {
    give(out, || {
        let numbers = unsafe { slice(parameters, length, "parameters") }?;
        let arguments: Vec<_> = numbers.iter().map(|&number| number.into()).collect();
        Distribution::new(unsafe { string(name, "name") }?, &arguments)
    })
}

/// The distribution with this name, from arguments of any kind, which it copies.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_distribution_from_arguments(
    name: *const c_char,
    arguments: *const Argument,
    length: usize,
    out: Option<&mut MaybeUninit<Box<Distribution>>>,
) -> Status {
    give(out, || {
        let given = unsafe { slice(arguments, length, "arguments") }?;
        let read =
            given.iter().map(|it| unsafe { read_argument(it) }).collect::<Result<Vec<_>>>()?;
        let arguments: Vec<_> = read.iter().map(ReadArgument::get).collect();
        Distribution::new(unsafe { string(name, "name") }?, &arguments)
    })
}

/// Reads a distribution such as `{"normal": {"mean": 170, "std_dev": 8}}`.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_distribution_from_json(
    json: *const c_char,
    length: usize,
    out: Option<&mut MaybeUninit<Box<Distribution>>>,
) -> Status {
    give(out, || Distribution::from_json(unsafe { document(json, length, "json") }?))
}

/// Writes what `samedice_distribution_from_json` reads.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_distribution_to_json(
    distribution: Option<&Distribution>,
    out: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    guard(|| {
        let json = need(distribution, "distribution")?.to_json()?;
        unsafe { output(out.cast(), capacity, length) }?.text(&json)
    })
}

/// The type of its values.
#[unsafe(no_mangle)]
extern "C" fn samedice_distribution_element(
    distribution: Option<&Distribution>,
    out: Option<&mut MaybeUninit<Element>>,
) -> Status {
    give(out, || Ok(need(distribution, "distribution")?.element()))
}

/// How many elements one value has: 1, unless it is a vector.
#[unsafe(no_mangle)]
extern "C" fn samedice_distribution_dimensions(
    distribution: Option<&Distribution>,
    out: Option<&mut MaybeUninit<usize>>,
) -> Status {
    give(out, || Ok(need(distribution, "distribution")?.dimensions()))
}

/// Frees a distribution.
#[unsafe(no_mangle)]
extern "C" fn samedice_distribution_free(distribution: Option<Box<Distribution>>) {
    drop(distribution);
}

/// Draws `length` elements from a distribution of `double`. Vectors go one after another. One long
/// call gives the same values as many short ones, and is faster.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_rng_draw_f64(
    rng: Option<&mut Rng>,
    distribution: Option<&Distribution>,
    out: *mut f64,
    length: usize,
) -> Status {
    with_rng(rng, |rng| {
        let distribution = need(distribution, "distribution")?;
        distribution.fill(rng, Buffer::F64(unsafe { slice_mut(out, length, "out") }?))
    })
}

/// `samedice_rng_draw_f64`, for a distribution of `float`.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_rng_draw_f32(
    rng: Option<&mut Rng>,
    distribution: Option<&Distribution>,
    out: *mut f32,
    length: usize,
) -> Status {
    with_rng(rng, |rng| {
        let distribution = need(distribution, "distribution")?;
        distribution.fill(rng, Buffer::F32(unsafe { slice_mut(out, length, "out") }?))
    })
}

/// `samedice_rng_draw_f64`, for a distribution of `uint64_t`.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_rng_draw_u64(
    rng: Option<&mut Rng>,
    distribution: Option<&Distribution>,
    out: *mut u64,
    length: usize,
) -> Status {
    with_rng(rng, |rng| {
        let distribution = need(distribution, "distribution")?;
        distribution.fill(rng, Buffer::U64(unsafe { slice_mut(out, length, "out") }?))
    })
}

/// `samedice_rng_draw_f64`, for a distribution of `int64_t`.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_rng_draw_i64(
    rng: Option<&mut Rng>,
    distribution: Option<&Distribution>,
    out: *mut i64,
    length: usize,
) -> Status {
    with_rng(rng, |rng| {
        let distribution = need(distribution, "distribution")?;
        distribution.fill(rng, Buffer::I64(unsafe { slice_mut(out, length, "out") }?))
    })
}

/// `samedice_rng_draw_f64`, for a distribution of `bool`.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_rng_draw_bool(
    rng: Option<&mut Rng>,
    distribution: Option<&Distribution>,
    out: *mut bool,
    length: usize,
) -> Status {
    with_rng(rng, |rng| {
        let distribution = need(distribution, "distribution")?;
        distribution
            .fill(rng, distribution.booleans(unsafe { slice_mut(out.cast(), length, "out") }?)?)
    })
}

/// Draws one value from a distribution of text, such as a stable table.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_rng_draw_text(
    rng: Option<&mut Rng>,
    distribution: Option<&Distribution>,
    out: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    with_rng(rng, |rng| {
        let text = need(distribution, "distribution")?.draw_text(rng)?;
        unsafe { output(out.cast(), capacity, length) }?.text(&text)
    })
}

/// # Draws by position
///
/// The generator that a seed gives to one index, as `Indexed` does in the other languages.
#[unsafe(no_mangle)]
extern "C" fn samedice_indexed_rng(seed: Seed, index: u64) -> Rng {
    Rng::of(&Indexed::new(seed.get()).rng(index), 0)
}

/// Writes `length` elements: the first draw of each index's generator, from the index `first` on.
/// So a value does not depend on how the work is split.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_indexed_draw_f64(
    seed: Seed,
    first: u64,
    distribution: Option<&Distribution>,
    out: *mut f64,
    length: usize,
) -> Status {
    guard(|| {
        let distribution = need(distribution, "distribution")?;
        distribution.fill_indexed(
            seed,
            first,
            Buffer::F64(unsafe { slice_mut(out, length, "out") }?),
        )
    })
}

/// `samedice_indexed_draw_f64`, for a distribution of `float`.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_indexed_draw_f32(
    seed: Seed,
    first: u64,
    distribution: Option<&Distribution>,
    out: *mut f32,
    length: usize,
) -> Status {
    guard(|| {
        let distribution = need(distribution, "distribution")?;
        distribution.fill_indexed(
            seed,
            first,
            Buffer::F32(unsafe { slice_mut(out, length, "out") }?),
        )
    })
}

/// `samedice_indexed_draw_f64`, for a distribution of `uint64_t`.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_indexed_draw_u64(
    seed: Seed,
    first: u64,
    distribution: Option<&Distribution>,
    out: *mut u64,
    length: usize,
) -> Status {
    guard(|| {
        let distribution = need(distribution, "distribution")?;
        distribution.fill_indexed(
            seed,
            first,
            Buffer::U64(unsafe { slice_mut(out, length, "out") }?),
        )
    })
}

/// `samedice_indexed_draw_f64`, for a distribution of `int64_t`.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_indexed_draw_i64(
    seed: Seed,
    first: u64,
    distribution: Option<&Distribution>,
    out: *mut i64,
    length: usize,
) -> Status {
    guard(|| {
        let distribution = need(distribution, "distribution")?;
        distribution.fill_indexed(
            seed,
            first,
            Buffer::I64(unsafe { slice_mut(out, length, "out") }?),
        )
    })
}

/// `samedice_indexed_draw_f64`, for a distribution of `bool`.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_indexed_draw_bool(
    seed: Seed,
    first: u64,
    distribution: Option<&Distribution>,
    out: *mut bool,
    length: usize,
) -> Status {
    guard(|| {
        let distribution = need(distribution, "distribution")?;
        distribution.fill_indexed(
            seed,
            first,
            distribution.booleans(unsafe { slice_mut(out.cast(), length, "out") }?)?,
        )
    })
}

/// # Weights that change
///
/// A tree of these weights, each from 0 to 1e250. There may be none, and all may be 0.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_weight_tree_new(
    weights: *const f64,
    length: usize,
    out: Option<&mut MaybeUninit<Box<WeightTree>>>,
) -> Status {
    give(out, || {
        let tree = samedice::dist::WeightTree::new(unsafe { slice(weights, length, "weights") }?)?;
        Ok(Box::new(WeightTree(tree)))
    })
}

/// Changes one weight.
#[unsafe(no_mangle)]
extern "C" fn samedice_weight_tree_set(
    tree: Option<&mut WeightTree>,
    index: usize,
    weight: f64,
) -> Status {
    guard(|| Ok(need(tree, "tree")?.0.set(index, weight)?))
}

/// Adds a weight after the others, and gives its index.
#[unsafe(no_mangle)]
extern "C" fn samedice_weight_tree_push(
    tree: Option<&mut WeightTree>,
    weight: f64,
    out: Option<&mut MaybeUninit<usize>>,
) -> Status {
    give(out, || Ok(need(tree, "tree")?.0.push(weight)?))
}

/// The weight at this index.
#[unsafe(no_mangle)]
extern "C" fn samedice_weight_tree_get(
    tree: Option<&WeightTree>,
    index: usize,
    out: Option<&mut MaybeUninit<f64>>,
) -> Status {
    give(out, || {
        let weight = need(tree, "tree")?.0.get(index);
        weight.ok_or_else(|| Error::invalid(format_args!("there is no weight at index {index}")))
    })
}

/// The sum of the weights.
#[unsafe(no_mangle)]
extern "C" fn samedice_weight_tree_total(
    tree: Option<&WeightTree>,
    out: Option<&mut MaybeUninit<f64>>,
) -> Status {
    give(out, || Ok(need(tree, "tree")?.0.total()))
}

/// Frees a tree.
#[unsafe(no_mangle)]
extern "C" fn samedice_weight_tree_free(tree: Option<Box<WeightTree>>) {
    drop(tree);
}

/// An index, with a chance in proportion to its weight. If no weight is above 0, it succeeds and
/// draws all the same, and gives `SIZE_MAX`.
#[unsafe(no_mangle)]
extern "C" fn samedice_rng_draw_weight_tree(
    rng: Option<&mut Rng>,
    tree: Option<&WeightTree>,
    out: Option<&mut MaybeUninit<usize>>,
) -> Status {
    give_draw(rng, out, |rng| Ok(rng.draw(&need(tree, "tree")?.0).unwrap_or(usize::MAX)))
}

/// # Streams
///
/// New streams of the default generator. Each starts from the seed's child of its name.
#[unsafe(no_mangle)]
extern "C" fn samedice_streams_new(
    seed: Seed,
    out: Option<&mut MaybeUninit<Box<Streams>>>,
) -> Status {
    give(out, || Ok(Streams::new(AnyStreams::new(Default::default(), seed.get()))))
}

/// New streams of the algorithm with this name, such as "pcg32".
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_streams_with_generator(
    seed: Seed,
    generator: *const c_char,
    out: Option<&mut MaybeUninit<Box<Streams>>>,
) -> Status {
    give(out, || {
        let kind = unsafe { string(generator, "generator") }?.parse()?;
        Ok(Streams::new(AnyStreams::new(kind, seed.get())))
    })
}

/// The generator of the stream with this name, which is made if need be. The streams own it. The
/// pointer lasts until they are freed, and follows every load and reseed.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_streams_stream(
    streams: Option<&mut Streams>,
    name: *const c_char,
    out: Option<&mut MaybeUninit<*mut Rng>>,
) -> Status {
    give(out, || need(streams, "streams")?.lend(unsafe { string(name, "name") }?))
}

/// The seed that every stream is forked from.
#[unsafe(no_mangle)]
extern "C" fn samedice_streams_seed(
    streams: Option<&Streams>,
    out: Option<&mut MaybeUninit<Seed>>,
) -> Status {
    give(out, || Ok(need(streams, "streams")?.seed().into()))
}

/// Restarts every stream from another seed.
#[unsafe(no_mangle)]
extern "C" fn samedice_streams_reseed(streams: Option<&mut Streams>, seed: Seed) -> Status {
    guard(|| need(streams, "streams").map(|streams| streams.reseed(seed.get())))
}

/// Takes one stream back to its start.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_streams_restart(
    streams: Option<&mut Streams>,
    name: *const c_char,
) -> Status {
    guard(|| need(streams, "streams")?.restart(unsafe { string(name, "name") }?))
}

/// A hash of all that a snapshot would hold, for peers in any language to compare.
#[unsafe(no_mangle)]
extern "C" fn samedice_streams_checksum(
    streams: Option<&mut Streams>,
    out: Option<&mut MaybeUninit<u64>>,
) -> Status {
    give(out, || Ok(need(streams, "streams")?.current()?.checksum()))
}

/// Writes a snapshot as one line of JSON: the seed, and every stream that has moved.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_streams_to_json(
    streams: Option<&mut Streams>,
    out: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    guard(|| {
        let json = need(streams, "streams")?.current()?.snapshot().to_json();
        unsafe { output(out.cast(), capacity, length) }?.text(&json)
    })
}

/// Writes a snapshot as bytes, which are the same on every platform and guard against damage.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_streams_to_bytes(
    streams: Option<&mut Streams>,
    out: *mut c_void,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    guard(|| {
        let bytes = need(streams, "streams")?.current()?.snapshot().to_bytes();
        unsafe { output(out.cast(), capacity, length) }?.bytes(&bytes)
    })
}

/// New streams that go on from a snapshot in JSON, with its generator.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_streams_from_json(
    json: *const c_char,
    length: usize,
    out: Option<&mut MaybeUninit<Box<Streams>>>,
) -> Status {
    give(out, || {
        let snapshot = parse_snapshot(unsafe { document(json, length, "json") }?)?;
        Ok(Streams::new(AnyStreams::from_snapshot(&snapshot)))
    })
}

/// New streams that go on from a snapshot in bytes, with its generator.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_streams_from_bytes(
    bytes: *const c_void,
    length: usize,
    out: Option<&mut MaybeUninit<Box<Streams>>>,
) -> Status {
    give(out, || {
        let snapshot = Snapshot::from_bytes(unsafe { slice(bytes.cast(), length, "bytes") }?)?;
        Ok(Streams::new(AnyStreams::from_snapshot(&snapshot)))
    })
}

/// Adopts a snapshot in JSON of the same generator, and restarts the streams that it does not name.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_streams_load_json(
    streams: Option<&mut Streams>,
    json: *const c_char,
    length: usize,
) -> Status {
    guard(|| {
        need(streams, "streams")?.load(&parse_snapshot(unsafe { document(json, length, "json") }?)?)
    })
}

/// `samedice_streams_load_json`, for a snapshot in bytes.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_streams_load_bytes(
    streams: Option<&mut Streams>,
    bytes: *const c_void,
    length: usize,
) -> Status {
    guard(|| {
        let streams = need(streams, "streams")?;
        streams.load(&Snapshot::from_bytes(unsafe { slice(bytes.cast(), length, "bytes") }?)?)
    })
}

/// Frees the streams and their generators.
#[unsafe(no_mangle)]
extern "C" fn samedice_streams_free(streams: Option<Box<Streams>>) {
    drop(streams);
}

/// # Dice
///
/// Reads dice notation, such as "4d6dl1" or "2d20kh1 + 5".
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_dice_parse(
    text: *const c_char,
    out: Option<&mut MaybeUninit<Box<Dice>>>,
) -> Status {
    give(out, || Ok(Box::new(Dice(unsafe { string(text, "text") }?.parse()?))))
}

/// Writes the notation in ASCII, without spaces.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_dice_to_text(
    dice: Option<&Dice>,
    out: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    guard(|| {
        unsafe { output(out.cast(), capacity, length) }?.text(&need(dice, "dice")?.0.to_string())
    })
}

/// The least total that can come up.
#[unsafe(no_mangle)]
extern "C" fn samedice_dice_min(dice: Option<&Dice>, out: Option<&mut MaybeUninit<i64>>) -> Status {
    give(out, || Ok(need(dice, "dice")?.0.min()))
}

/// The greatest total that can come up.
#[unsafe(no_mangle)]
extern "C" fn samedice_dice_max(dice: Option<&Dice>, out: Option<&mut MaybeUninit<i64>>) -> Status {
    give(out, || Ok(need(dice, "dice")?.0.max()))
}

/// The mean total. It fails where there are too many outcomes to calculate it.
#[unsafe(no_mangle)]
extern "C" fn samedice_dice_mean(
    dice: Option<&Dice>,
    out: Option<&mut MaybeUninit<f64>>,
) -> Status {
    give(out, || Ok(need(dice, "dice")?.0.mean()?))
}

/// Lists each total with its chance, from the least up. It fails where there are too many.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_dice_odds(
    dice: Option<&Dice>,
    out: *mut TotalOdds,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    guard(|| {
        let out = unsafe { output(out, capacity, length) }?;
        out.list(need(dice, "dice")?.0.odds()?.into_iter().map(TotalOdds::from))
    })
}

/// Frees dice.
#[unsafe(no_mangle)]
extern "C" fn samedice_dice_free(dice: Option<Box<Dice>>) {
    drop(dice);
}

/// Rolls the dice, and gives their total.
#[unsafe(no_mangle)]
extern "C" fn samedice_rng_roll_dice(
    rng: Option<&mut Rng>,
    dice: Option<&Dice>,
    out: Option<&mut MaybeUninit<i64>>,
) -> Status {
    give_draw(rng, out, |rng| Ok(rng.draw(&need(dice, "dice")?.0)))
}

/// The same roll as `samedice_rng_roll_dice`, with a list of the dice in the order thrown.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_rng_roll_each_die(
    rng: Option<&mut Rng>,
    dice: Option<&Dice>,
    total: Option<&mut MaybeUninit<i64>>,
    out: *mut Die,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    with_rng(rng, |rng| {
        let (total, roll) = (need(total, "total")?, need(dice, "dice")?.0.roll(rng));
        unsafe { output(out, capacity, length) }?.list(roll.dice.into_iter().map(Die::from))?;
        total.write(roll.total);
        Ok(())
    })
}

/// # Loot
///
/// Reads the contents of a loot file in TOML.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_loot_from_toml(
    toml: *const c_char,
    length: usize,
    out: Option<&mut MaybeUninit<Box<Loot>>>,
) -> Status {
    give(out, || Loot::from_toml(unsafe { document(toml, length, "toml") }?))
}

/// Reads the contents of a loot file in JSON.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_loot_from_json(
    json: *const c_char,
    length: usize,
    out: Option<&mut MaybeUninit<Box<Loot>>>,
) -> Status {
    give(out, || Loot::from_json(unsafe { document(json, length, "json") }?))
}

/// The greatest `since` or `until` in the file, or 0. Store it with a new world, and roll that
/// world's loot at that version ever after.
#[unsafe(no_mangle)]
extern "C" fn samedice_loot_latest_version(
    loot: Option<&Loot>,
    out: Option<&mut MaybeUninit<u32>>,
) -> Status {
    give(out, || Ok(need(loot, "loot")?.latest_version()))
}

/// Lists the odds of each item that a table can drop, sorted by name.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_loot_odds(
    loot: Option<&Loot>,
    table: *const c_char,
    version: u32,
    out: *mut ItemOdds,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    guard(|| {
        let (loot, table) = (need(loot, "loot")?, unsafe { string(table, "table") }?);
        loot.odds(table, version, unsafe { output(out, capacity, length) }?)
    })
}

/// Frees loot, and the names in its drops.
#[unsafe(no_mangle)]
extern "C" fn samedice_loot_free(loot: Option<Box<Loot>>) {
    drop(loot);
}

/// Rolls a table as it is at `version`, which may be `SAMEDICE_LOOT_LATEST`, and lists the drops.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_rng_roll_loot(
    rng: Option<&mut Rng>,
    loot: Option<&Loot>,
    table: *const c_char,
    version: u32,
    out: *mut LootDrop,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    with_rng(rng, |rng| {
        let (loot, table) = (need(loot, "loot")?, unsafe { string(table, "table") }?);
        loot.roll(rng, table, version, unsafe { output(out, capacity, length) }?)
    })
}

/// # Noise and scattered points
///
/// The settings of one octave, whose hills and hollows are about 1 wide.
#[unsafe(no_mangle)]
extern "C" fn samedice_noise_defaults() -> NoiseSettings {
    NoiseSettings::default()
}

/// The smooth noise of this seed.
#[unsafe(no_mangle)]
extern "C" fn samedice_noise_new(
    seed: Seed,
    settings: Option<&NoiseSettings>,
    out: Option<&mut MaybeUninit<Box<Noise>>>,
) -> Status {
    give(out, || Noise::new(seed, need(settings, "settings")?))
}

/// The value at a point of 1 to 4 coordinates. It is always in [-1, 1].
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_noise_at(
    noise: Option<&Noise>,
    point: *const f64,
    dimensions: usize,
    out: Option<&mut MaybeUninit<f64>>,
) -> Status {
    give(out, || need(noise, "noise")?.at(unsafe { slice(point, dimensions, "point") }?))
}

/// Writes what `samedice_noise_at` gives at each sample of a grid, and is often much faster.
/// `length` must be the number of samples.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_noise_fill(
    noise: Option<&Noise>,
    grid: Option<&Grid>,
    out: *mut f64,
    length: usize,
) -> Status {
    guard(|| {
        need(noise, "noise")?.fill(need(grid, "grid")?, unsafe { slice_mut(out, length, "out") }?)
    })
}

/// Frees a noise.
#[unsafe(no_mangle)]
extern "C" fn samedice_noise_free(noise: Option<Box<Noise>>) {
    drop(noise);
}

/// The settings of fully irregular cells, about 1 wide.
#[unsafe(no_mangle)]
extern "C" fn samedice_cellular_defaults() -> CellularSettings {
    CellularSettings::default()
}

/// The cells of this seed.
#[unsafe(no_mangle)]
extern "C" fn samedice_cellular_new(
    seed: Seed,
    settings: Option<&CellularSettings>,
    out: Option<&mut MaybeUninit<Box<Cellular>>>,
) -> Status {
    give(out, || Cellular::new(seed, need(settings, "settings")?))
}

/// The cell that holds a point of 1 to 4 coordinates.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_cellular_at(
    cellular: Option<&Cellular>,
    point: *const f64,
    dimensions: usize,
    out: Option<&mut MaybeUninit<Cell>>,
) -> Status {
    give(out, || need(cellular, "cellular")?.at(unsafe { slice(point, dimensions, "point") }?))
}

/// Frees cellular noise.
#[unsafe(no_mangle)]
extern "C" fn samedice_cellular_free(cellular: Option<Box<Cellular>>) {
    drop(cellular);
}

/// The seed strews points over an endless plane, at least `gap` apart and about 0.58 for each gap
/// squared. Lists those with `min_x <= x < max_x` and `min_y <= y < max_y`.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_scatter_points(
    seed: Seed,
    gap: f64,
    min_x: f64,
    min_y: f64,
    max_x: f64,
    max_y: f64,
    out: *mut Point,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    guard(|| {
        let points = Scatter::new(seed.get(), gap)?.points([min_x, min_y], [max_x, max_y])?;
        unsafe { output(out, capacity, length) }?.list(points.map(Point::from))
    })
}
