//! What the tests of this crate share.

#![allow(dead_code, reason = "each test file uses some of it")]

use quickcheck::{Gen, QuickCheck, Testable};
use samedice_core::{Advance, Generator};
use samedice_seed::Seed;
use samedice_streams::{Stream, Streams};

pub(crate) const SEED: Seed = Seed::new(42);
pub(crate) const NAMES: [&str; 5] = ["loot", "weather", "a", "é\n\"\\", "loot.rare"];

/// Which of [`NAMES`], and what to do with it.
pub(crate) type Move = (u8, u8);

pub(crate) fn check(property: impl Testable) {
    QuickCheck::new().rng(Gen::from_size_and_seed(30, 1)).tests(300).quickcheck(property);
}

pub(crate) fn name_in((which, _): Move) -> &'static str {
    NAMES[usize::from(which) % NAMES.len()]
}

/// Uses a stream in one of the ways that there are, and gives something that it drew.
pub(crate) fn make<G: Advance>((_, how): Move, stream: &mut Stream<G>) -> u64 {
    let size = usize::from(how / 7);
    let (mut bytes, mut halves, mut words) = ([0; 40], [0; 40], [0; 40]);
    match how % 7 {
        0 => return stream.next_u32().into(),
        1 => return stream.next_u64(),
        2 => stream.fill_bytes(&mut bytes[..size]),
        3 => stream.fill_u32(&mut halves[..size]),
        4 => stream.fill_u64(&mut words[..size]),
        #[cfg(target_pointer_width = "64")]
        5 if size % 2 == 1 => stream.__skip_u64(size * 41),
        5 => stream.advance(size as u128 * 1001),
        _ => {}
    }
    u64::from(bytes[0]) ^ u64::from(halves[0]) ^ words[0]
}

pub(crate) fn play<G: Advance>(streams: &mut Streams<G>, moves: &[Move]) -> Vec<u64> {
    moves.iter().map(|&step| make(step, streams.stream(name_in(step)))).collect()
}

pub(crate) fn played(moves: &[Move]) -> Streams {
    let mut streams = Streams::new(SEED);
    play(&mut streams, moves);
    streams
}
