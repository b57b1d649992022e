//! `draw_into` in vector lanes, with the values and the final state of a loop of `draw`.
//!
//! A buffer, mostly the caller's, is filled with raw words, which a kernel turns into values where they
//! lie. A kernel knows only a sampler's usual cases. It stops at any other, the sampler's own `draw`
//! makes that one value from the same words, and the kernel goes on.
//!
//! | to give a sampler lanes | if |
//! | --- | --- |
//! | write it as a [`Formula`], which serves `draw` too | it makes a float from a fixed list of simpler draws |
//! | implement [`OfWord32`] | it makes a value of 32 bits from one `next_u32` |
//! | implement [`InLanes`] beside its `draw` | anything else |

mod attempts;
mod formula;
mod in_place;
mod ints;
mod lane_words;
mod one_word;
mod quick;
mod retries;

use bytemuck::Pod;
use samedice_core::__private::simd;
use samedice_core::Generator;

pub(crate) use self::attempts::{InLanes, Outcomes, Varies, fill, fill_with};
pub(crate) use self::formula::{Formula, FormulaOf, Source};
#[cfg(feature = "alloc")]
pub(crate) use self::in_place::Replay;
pub(crate) use self::in_place::{Cursor, Pass, fill as fill_in_place};
pub(crate) use self::ints::fill_ints;
pub(crate) use self::lane_words::Words;
#[cfg(test)]
pub(crate) use self::one_word::assert_lanes_32;
pub(crate) use self::one_word::{OfWord32, fill_32};
pub(crate) use self::quick::fill_quick;
pub(crate) use self::retries::{InStep, Stop};

/// Enough words for a fill to reach full speed, and few enough to stay in a level 2 cache.
const CHUNK: usize = 32 * 1024;

/// Below this many words, the default generator fills no faster than it draws.
const MIN_FAST_FILL: usize = 2048;

/// Whether lanes repay starting them for this many values. On a target without lanes this is a
/// constant, so that no kernel reaches its program.
#[inline(always)]
pub(crate) fn is_worthwhile(values: usize) -> bool {
    values >= in_place::MIN_VALUES && simd::has_instruction_set()
}

/// The same as `out.fill_with(|| convert(rng.next_u64()))`, for a conversion that has no lanes.
#[inline]
pub(crate) fn from_one_word<G: Generator + ?Sized, T: Pod>(
    rng: &mut G,
    out: &mut [T],
    convert: impl Fn(u64) -> T,
) {
    if size_of::<T>() != size_of::<u64>() || out.len() < MIN_FAST_FILL {
        return out.fill_with(|| convert(rng.next_u64()));
    }
    for chunk in out.chunks_mut(CHUNK) {
        let slots = bytemuck::cast_slice_mut(chunk);
        rng.fill_u64(slots);
        for slot in slots {
            *slot = bytemuck::cast(convert(*slot));
        }
    }
}

/// The length of the buffer of [`narrowed`]. It lies on the stack.
const ROOM: usize = if cfg!(target_family = "wasm") { 256 } else { 2 * MIN_FAST_FILL };

/// Whether [`narrowed`] also repays clearing its buffer.
#[inline(always)]
pub(crate) fn is_worth_narrowing(values: usize) -> bool {
    values >= ROOM / 4 && is_worthwhile(values)
}

/// For values that are too small to hold their own words: `fill` makes wider ones in a buffer.
#[inline(never)]
pub(crate) fn narrowed<Wide: Pod, T>(
    out: &mut [T],
    mut fill: impl FnMut(&mut [Wide]),
    narrow: impl Fn(Wide) -> T,
) {
    let mut room = [Wide::zeroed(); ROOM];
    for chunk in out.chunks_mut(ROOM) {
        fill(&mut room[..chunk.len()]);
        chunk.iter_mut().zip(&room).for_each(|(slot, &wide)| *slot = narrow(wide));
    }
}

/// [`from_one_word`] for WebAssembly, where a loop of draws keeps the generator's state in memory,
/// and a fill of words does not.
#[inline]
pub(crate) fn batched<G: Generator + ?Sized, T>(
    rng: &mut G,
    out: &mut [T],
    convert: impl Fn(u64) -> T,
) {
    if out.len() < ROOM / 4 {
        return out.fill_with(|| convert(rng.next_u64()));
    }
    narrowed(out, |words| rng.fill_u64(words), convert);
}
