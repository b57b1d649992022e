//! The everyday draws. A refused one draws nothing.
//!
//! V8 checks the stack on entry to a function that has any call in it. So the quickest draws take only
//! the default generator, and have twins in `full/generators.rs` for the others.

use samedice::{Draw, Generator};

use crate::machine::Machine;
use crate::source::Source;

/// Compiles a draw once for the default generator, and once for all the others.
macro_rules! by_either {
    ($rng:ident.$($draw:tt)+) => {
        match $rng {
            Source::Default(_) => $rng.by_default(|rng| rng.$($draw)+),
            #[cfg(feature = "full")]
            Source::Any(..) => $rng.$($draw)+,
        }
    };
}

pub(crate) fn next_u32(_: &mut Machine, rng: &mut Source) -> u32 {
    rng.by_default(|rng| rng.next_u32())
}

pub(crate) fn next_u64(_: &mut Machine, rng: &mut Source) -> u64 {
    by_either!(rng.next_u64())
}

pub(crate) fn fill_bytes(machine: &mut Machine, rng: &mut Source) {
    rng.fill_bytes(machine.buffer.bytes());
}

pub(crate) fn advance(_: &mut Machine, rng: &mut Source, low: u64, high: u64) {
    rng.advance(u128::from(high) << 64 | u128::from(low));
}

pub(crate) fn unit(_: &mut Machine, rng: &mut Source) -> f64 {
    rng.by_default(|rng| rng.unit())
}

pub(crate) fn unit_f32(_: &mut Machine, rng: &mut Source) -> f32 {
    rng.by_default(|rng| rng.unit_f32())
}

/// What [`up_to`] gives for a `max` below 2^24, where the first word is plainly fair. Otherwise it
/// is -1, and draws nothing. The library's sampler has a loop, for which V8 would check the stack.
pub(crate) fn up_to_u24(_: &mut Machine, rng: &mut Source, max: u32) -> i32 {
    let stream = rng.as_default();
    let mut ahead = stream.clone();
    let (low, high) = ahead.next_u32().carrying_mul(max + 1, 0);
    if low <= max {
        return -1;
    }
    *stream = ahead;
    high.cast_signed()
}

/// It spares JavaScript a bigint.
pub(crate) fn up_to_u32(machine: &mut Machine, rng: &mut Source, max: u32) -> u32 {
    // The other generators' quick path. Within this bound an attempt takes one 32-bit word.
    if cfg!(feature = "full") && max < 1 << 24 {
        let word = rng.next_u32();
        let mut attempt = OneAttempt { word, is_used: false, is_rejected: false };
        let value = attempt.int(0..=max);
        if !attempt.is_rejected {
            return value;
        }
    }
    up_to(machine, rng, max.into()) as u32
}

/// Gives a sampler one word, and notes whether it asks for another. With a real generator's state in
/// the sampler's loop, an engine runs out of registers.
struct OneAttempt {
    word: u32,
    is_used: bool,
    is_rejected: bool,
}

impl Generator for OneAttempt {
    #[inline(always)]
    fn next_u32(&mut self) -> u32 {
        self.is_rejected = core::mem::replace(&mut self.is_used, true);
        // No range rejects the greatest word.
        core::mem::replace(&mut self.word, u32::MAX)
    }

    fn next_u64(&mut self) -> u64 {
        unreachable!("the range is narrow")
    }

    fn fill_bytes(&mut self, _: &mut [u8]) {
        unreachable!("the range is narrow")
    }
}

/// Likewise, for a `max` that is a safe integer.
pub(crate) fn up_to_f64(machine: &mut Machine, rng: &mut Source, max: f64) -> f64 {
    up_to(machine, rng, max as u64) as f64
}

#[inline(never)]
pub(crate) fn up_to(_: &mut Machine, rng: &mut Source, max: u64) -> u64 {
    rng.int(0..=max)
}

/// NaN if the range is refused.
pub(crate) fn float(_: &mut Machine, rng: &mut Source, start: f64, end: f64) -> f64 {
    by_either!(rng.try_float(start..end).unwrap_or(f64::NAN))
}

/// NaN if the range is refused.
pub(crate) fn float_f32(_: &mut Machine, rng: &mut Source, start: f32, end: f32) -> f32 {
    by_either!(rng.try_float_f32(start..end).unwrap_or(f32::NAN))
}

pub(crate) fn chance(_: &mut Machine, rng: &mut Source, probability: f64) -> bool {
    rng.by_default(|rng| rng.try_chance(probability) == Ok(true))
}

/// Fills the buffer with the place from which each item comes, once `count` are settled.
pub(crate) fn shuffle(machine: &mut Machine, rng: &mut Source, count: usize) {
    let places = machine.buffer.items::<u32>();
    places.iter_mut().zip(0..).for_each(|(slot, place)| *slot = place);
    rng.partial_shuffle(places, count);
}
