//! The parts that round no float.

use core::hint::black_box;

use super::digest::Digest;
use super::sizes::{BULK, PIECE, ROUNDS};
use crate::dist::{Bernoulli, UniformInt, Unit};
use crate::generators::{Pcg64, Xoshiro128StarStar};
use crate::{Advance, Draw, FixedStreams, Seed};

pub(super) fn seeds(mut seed: Seed, digest: &mut Digest) {
    const NAME: &str = "every length of name, up to three words";
    for length in 0..=24 {
        let (name, number) = (black_box(&NAME[..length]), black_box(length as u64));
        seed = seed.fork(name).index(number).at([-3, number.cast_signed()]);
        for derived in [seed, Seed::from_text(name), Seed::new(number)] {
            digest.bytes(&derived.to_bytes());
        }
    }
}

pub(super) fn generator<G: Advance>(seed: Seed, digest: &mut Digest) {
    let mut rng: G = seed.generator();
    let mut piece = [0; PIECE];
    for _ in 0..BULK / PIECE {
        rng.fill_u64(&mut piece);
        piece.iter().for_each(|&word| digest.word(word));
    }
    let mut bytes = [0; 13];
    for _ in 0..50 {
        digest.word(rng.next_u32());
        digest.word(rng.next_u64());
        rng.fill_bytes(&mut bytes);
        digest.bytes(&bytes);
    }
    rng.advance(black_box(u128::MAX / 7));
    digest.bytes(rng.to_bytes().as_ref());
}

pub(super) fn ints(seed: Seed, digest: &mut Digest) {
    let mut rng = seed.rng();
    for _ in 0..ROUNDS {
        digest.word(rng.int(black_box(1..=6usize)) as u64);
        // These three reject a word often.
        digest.word(rng.int(black_box(0..16_711_936u32)));
        digest.word(rng.int(black_box(-1..=i64::MAX)).cast_unsigned());
        digest.bytes(&rng.int(black_box(-1..=i128::MAX)).to_le_bytes());
    }
}

pub(super) fn shuffles(seed: Seed, digest: &mut Digest) {
    let mut rng = seed.rng();
    let mut deck: [u8; 52] = core::array::from_fn(|card| card as u8);
    for length in 0..=deck.len() {
        let hand = black_box(&mut deck[..length]);
        rng.shuffle(hand);
        digest.bytes(hand);
        digest.bytes(rng.pick(hand).copied().as_slice());
    }
}

/// Floats that need no rounding.
pub(super) fn units(seed: Seed, digest: &mut Digest) {
    let mut rng = seed.rng();
    for _ in 0..ROUNDS {
        digest.float(rng.unit());
        digest.float(rng.unit_f32());
        digest.word(rng.chance(black_box(0.3)));
    }
}

pub(super) fn sequences(seed: Seed, digest: &mut Digest) {
    let mut rng = seed.rng();
    let mut deck: [u8; 52] = core::array::from_fn(|card| card as u8);
    for count in 0..=deck.len() {
        digest.bytes(rng.partial_shuffle(&mut deck, black_box(count)));
        let picked = rng.pick_from_iter(0..black_box(1u64 << count));
        digest.word(picked.unwrap_or(u64::MAX));
    }
}

pub(super) fn exact_distributions(seed: Seed, digest: &mut Digest) {
    let mut rng = seed.rng();
    let Ok(range) = UniformInt::new(black_box(-1..=i64::MAX)) else { return };
    let Ok(coin) = Bernoulli::new(black_box(0.3)) else { return };
    for _ in 0..ROUNDS / 4 {
        digest.float(rng.draw(&Unit));
        digest.word(rng.draw(&range).cast_unsigned());
        digest.word(rng.draw(&coin));
    }
}

/// Out of order, and one of them beyond ASCII.
const STREAM_NAMES: [&str; 3] = ["weather", "dé", "loot"];

pub(super) fn streams(seed: Seed, digest: &mut Digest) {
    let mut streams = FixedStreams::<3, Pcg64>::with_generator(seed, black_box(STREAM_NAMES));
    for name in STREAM_NAMES {
        let id = streams.id(name);
        digest.word(streams[id].next_u32());
        streams[id].advance(black_box(1 << 40));
        digest.word(streams[id].position());
        digest.word(streams.checksum());
    }
    streams.restart(streams.id("loot"));
    digest.word(streams.checksum());
    streams.reseed(seed.index(1));
    digest.word(streams.checksum());
}

/// A refusal ends it early, which changes the digest.
pub(super) fn snapshots(seed: Seed, digest: &mut Digest) {
    type Registry = FixedStreams<3, Xoshiro128StarStar>;

    let mut streams = Registry::with_generator(seed, black_box(STREAM_NAMES));
    let mut page = [0xFF; Registry::max_snapshot_len(&STREAM_NAMES)];
    for name in STREAM_NAMES {
        streams.stream(name).next_u64();
        let Ok(length) = streams.write_snapshot(&mut page) else { return };
        digest.bytes(&page[..length]);

        streams.reseed(seed.fork(name));
        let Ok(_) = streams.load_prefix(black_box(&page)) else { return };
        digest.word(streams.stream(name).next_u64());

        page[length / 2] ^= 1;
        digest.word(streams.load_prefix(black_box(&page)).is_err());
    }
}
