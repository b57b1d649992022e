//! What the self-test computes. A released part never changes: new work gets a new part.
//!
//! Inputs go through `black_box`, or the compiler could do the arithmetic in the machine's place.

use core::hint::black_box;

use crate::classic::{fnv1a_64, fnv1a_64_continue};
use crate::dist::math;
use crate::generators::{
    Pcg32, Pcg64, SplitMix64, Xorshift128Plus, Xoshiro128StarStar, Xoshiro256StarStar,
};
use crate::{Advance, Draw, Seed};

/// Enough to meet the rare branches, and a rounding that goes wrong once in some hundred results.
const ROUNDS: u32 = 1000;

/// The integer parts, and then those that round floats.
pub(super) const PARTS: &[Part] = &[
    Part { name: "seeds", run: seeds },
    Part::generator::<Xoshiro256StarStar>(),
    Part::generator::<Xoshiro128StarStar>(),
    Part::generator::<Xorshift128Plus>(),
    Part::generator::<SplitMix64>(),
    Part::generator::<Pcg32>(),
    Part::generator::<Pcg64>(),
    Part { name: "int", run: ints },
    Part { name: "shuffle", run: shuffles },
    Part { name: "unit", run: units },
    Part { name: "float", run: floats },
    Part { name: "math", run: elementary_functions },
];

/// Each part's name, and its digest as this machine computes it.
pub fn self_test_digests() -> impl Iterator<Item = (&'static str, u64)> {
    PARTS.iter().map(|part| (part.name, part.digest()))
}

pub(super) struct Part {
    pub(super) name: &'static str,
    run: fn(Seed, &mut Digest),
}

impl Part {
    const fn generator<G: Advance>() -> Self {
        Self { name: G::NAME, run: generator::<G> }
    }

    pub(super) fn digest(&self) -> u64 {
        let mut digest = Digest(fnv1a_64(&[]));
        (self.run)(black_box(Seed::new(42)), &mut digest);
        digest.0
    }
}

struct Digest(u64);

impl Digest {
    fn bytes(&mut self, bytes: &[u8]) {
        self.0 = fnv1a_64_continue(self.0, bytes);
    }

    fn word(&mut self, word: impl Into<u64>) {
        self.bytes(&word.into().to_le_bytes());
    }

    fn float(&mut self, float: impl Into<f64>) {
        self.word(float.into().to_bits());
    }
}

fn seeds(mut seed: Seed, digest: &mut Digest) {
    const NAME: &str = "every length of name, up to three words";
    for length in 0..=24 {
        let (name, number) = (black_box(&NAME[..length]), black_box(length as u64));
        seed = seed.fork(name).index(number).at([-3, number.cast_signed()]);
        for derived in [seed, Seed::from_text(name), Seed::new(number)] {
            digest.bytes(&derived.to_bytes());
        }
    }
}

fn generator<G: Advance>(seed: Seed, digest: &mut Digest) {
    // The words do not depend on the size of the pieces. A large machine takes one piece that
    // reaches its vector path, and a small one spares its stack.
    const WORDS: usize = 3000;
    const IS_LARGE: bool = cfg!(all(target_pointer_width = "64", not(target_os = "none")));
    const PIECE: usize = if IS_LARGE { WORDS } else { 20 };

    let mut rng: G = seed.generator();
    let mut piece = [0; PIECE];
    for _ in 0..WORDS / PIECE {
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

fn ints(seed: Seed, digest: &mut Digest) {
    let mut rng = seed.rng();
    for _ in 0..ROUNDS {
        digest.word(rng.int(black_box(1..=6usize)) as u64);
        // These three reject a word often.
        digest.word(rng.int(black_box(0..16_711_936u32)));
        digest.word(rng.int(black_box(-1..=i64::MAX)).cast_unsigned());
        digest.bytes(&rng.int(black_box(-1..=i128::MAX)).to_le_bytes());
    }
}

fn shuffles(seed: Seed, digest: &mut Digest) {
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
fn units(seed: Seed, digest: &mut Digest) {
    let mut rng = seed.rng();
    for _ in 0..ROUNDS {
        digest.float(rng.unit());
        digest.float(rng.unit_f32());
        digest.word(rng.chance(black_box(0.3)));
    }
}

fn floats(seed: Seed, digest: &mut Digest) {
    let mut rng = seed.rng();
    for _ in 0..ROUNDS {
        digest.float(rng.float(black_box(1.1..4.8)));
        digest.float(rng.float_f32(black_box(1.1..4.8)));
        // Game engines and audio hosts may set the processor to flush these to zero.
        digest.float(rng.float(black_box(0.0..1e-310)));
        digest.word(rng.float_f32(black_box(0.0..1e-40)).to_bits());
    }
}

fn elementary_functions(seed: Seed, digest: &mut Digest) {
    use math::{cos, exp, exp_m1, floor, ln, ln_1p, sin, sqrt};
    const FUNCTIONS: [fn(f64) -> f64; 8] = [ln, ln_1p, exp, exp_m1, sin, cos, sqrt, floor];

    let mut rng = seed.rng();
    for _ in 0..ROUNDS {
        // Exact on any machine, so that a difference here is the functions' own.
        let x = 16.0 * rng.unit();
        FUNCTIONS.iter().for_each(|function| digest.float(function(x)));
    }
}
