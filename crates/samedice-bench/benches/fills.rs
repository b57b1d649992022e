//! Bulk fills.

use std::hint::black_box;

use rand::{Rng, SeedableRng};
use samedice::__private::for_each_generator;
use samedice::generators::*;
use samedice::{Algorithm, Generator, GeneratorKind, Seed, parallel};
use samedice_bench::{Amount, Suite};

const MIB: usize = 1 << 20;

fn main() {
    let suite = &mut Suite::default();
    against::<Xoshiro256StarStar, rand_xoshiro::Xoshiro256StarStar>(suite, "rand_xoshiro");
    against::<Xoshiro128StarStar, rand_xoshiro::Xoshiro128StarStar>(suite, "rand_xoshiro");
    against::<SplitMix64, rand_xoshiro::SplitMix64>(suite, "rand_xoshiro");
    against::<Pcg32, rand_pcg::Pcg32>(suite, "rand_pcg");
    against::<Pcg64, rand_pcg::Pcg64>(suite, "rand_pcg");
    record(suite);
    high_halves(suite);
    threads(suite);

    for_each_generator!(G => sizes::<G>(suite, &[8, vector_start(G::KIND), 64 * MIB]));
    sizes::<Xoshiro256StarStar>(suite, &[64, 1 << 10, 100 << 10]);
    // No peer has these two.
    sizes::<Xorshift128Plus>(suite, &[MIB]);
    sizes::<Philox4x32>(suite, &[MIB]);
}

/// Where a generator's vector path starts, and so gains least.
fn vector_start(kind: GeneratorKind) -> usize {
    match kind {
        GeneratorKind::Xoshiro256StarStar => 16 << 10,
        GeneratorKind::Xorshift128Plus => 8 << 10,
        GeneratorKind::Xoshiro128StarStar => 4 << 10,
        GeneratorKind::Pcg64 => 1 << 10,
        _ => 256,
    }
}

/// Both sides fill one buffer, so that its place in memory favours neither.
fn compare<T: Copy + Default>(
    suite: &mut Suite,
    (work, bytes): (&str, usize),
    mut ours: impl FnMut(&mut [T]),
    peer_name: &str,
    mut peer: impl FnMut(&mut [T]),
) {
    let buffer = std::cell::RefCell::new(vec![T::default(); bytes / size_of::<T>()]);
    let calls = (64usize << 10).div_ceil(bytes);
    suite.compare(
        work,
        Amount::Bytes(bytes * calls),
        || repeat(calls, &mut buffer.borrow_mut(), &mut ours),
        peer_name,
        || repeat(calls, &mut buffer.borrow_mut(), &mut peer),
    );
}

#[inline(never)]
fn repeat<T>(calls: usize, buffer: &mut [T], fill: &mut impl FnMut(&mut [T])) {
    for _ in 0..calls {
        fill(black_box(&mut *buffer));
    }
}

fn filler<G: Algorithm>() -> impl FnMut(&mut [u8]) {
    let mut rng: G = Seed::new(1).generator();
    move |out| rng.fill_bytes(out)
}

fn against<G: Algorithm, R: Rng + SeedableRng>(suite: &mut Suite, peer_name: &str) {
    let mut peer = R::seed_from_u64(1);
    let work = format!("fill 1 MiB, {}", G::NAME);
    compare(suite, (&work, MIB), filler::<G>(), peer_name, move |out| peer.fill_bytes(out));
}

/// vrd interleaves several generators, so its fill is not its scalar sequence.
fn record(suite: &mut Suite) {
    let mut peer = vrd::xoshiro::Xoshiro256PlusPlus::from_u64_seed(1);
    let mut peer = move |out: &mut [u8]| vrd::xoshiro_simd::fill_bytes(&mut peer, out);
    let work = ("fill 1 MiB, xoshiro256starstar", MIB);
    compare(suite, work, filler::<Xoshiro256StarStar>(), "vrd (another sequence)", &mut peer);
}

fn high_halves(suite: &mut Suite) {
    for (size, bytes) in [("64 KiB", 64 << 10), ("1 MiB", MIB)] {
        let (mut ours, mut looped) = (Seed::new(1).rng(), Seed::new(1).rng());
        compare(
            suite,
            (&format!("fill_u32 {size}, xoshiro256starstar"), bytes),
            move |out| ours.fill_u32(out),
            "our scalar loop",
            move |out: &mut [u32]| out.fill_with(|| looped.next_u32()),
        );
    }
}

fn threads(suite: &mut Suite) {
    for (size, bytes) in [("4 MiB", 4 * MIB), ("64 MiB", 64 * MIB)] {
        let work = format!("parallel fill {size}, {} threads", rayon::current_num_threads());
        let mut rng = Seed::new(1).rng();
        let ours = |out: &mut [u8]| parallel::fill_bytes(&mut rng, out);
        compare(suite, (&work, bytes), ours, "our fill", filler::<Xoshiro256StarStar>());
    }
}

fn sizes<G: Algorithm>(suite: &mut Suite, sizes: &[usize]) {
    for &bytes in sizes {
        let size = match bytes {
            ..1024 => format!("{bytes} B"),
            1024..MIB => format!("{} KiB", bytes >> 10),
            MIB.. => format!("{} MiB", bytes >> 20),
        };
        let mut rng: G = Seed::new(1).generator();
        let work = format!("fill {size}, {}", G::NAME);
        compare(suite, (&work, bytes), filler::<G>(), "our scalar loop", move |out| {
            if G::STEP_BYTES == 4 {
                scalar_loop(out, || rng.next_u32().to_le_bytes());
            } else {
                scalar_loop(out, || rng.next_u64().to_le_bytes());
            }
        });
    }
}

fn scalar_loop<const N: usize>(out: &mut [u8], mut next_word: impl FnMut() -> [u8; N]) {
    let (words, tail) = out.as_chunks_mut();
    words.iter_mut().for_each(|word| *word = next_word());
    if !tail.is_empty() {
        tail.copy_from_slice(&next_word()[..tail.len()]);
    }
}
