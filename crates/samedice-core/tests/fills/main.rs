//! Every fill gives what the plain loop gives, and leaves the same state.

mod lanes;

use quickcheck::{Gen, QuickCheck};
use samedice_core::{AnyGenerator, Generator, GeneratorKind, SeedWords};

fn each_generator(seed: u64) -> impl Iterator<Item = AnyGenerator> {
    let words = SeedWords::expand(seed, 0);
    GeneratorKind::ALL.iter().map(move |&kind| AnyGenerator::from_seed_words(kind, words))
}

fn bytes_by_loop(rng: &mut AnyGenerator, length: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    while bytes.len() < length {
        match rng.kind().step_bytes() {
            4 => bytes.extend(rng.next_u32().to_le_bytes()),
            _ => bytes.extend(rng.next_u64().to_le_bytes()),
        }
    }
    bytes.truncate(length);
    bytes
}

/// Fills `length` items at `offset` in a larger buffer, whose other items must stay untouched.
fn assert_fill<T: Copy + Default + PartialEq>(
    start: &AnyGenerator,
    (offset, length): (usize, usize),
    fill: impl Fn(&mut AnyGenerator, &mut [T]),
    by_loop: impl Fn(&mut AnyGenerator, usize) -> Vec<T>,
) {
    let (mut filled, mut looped) = (start.clone(), start.clone());
    let mut buffer = vec![T::default(); offset + length + 8];
    let mut expected = buffer.clone();
    fill(&mut filled, &mut buffer[offset..][..length]);
    expected[offset..][..length].copy_from_slice(&by_loop(&mut looped, length));
    assert!(buffer == expected, "{start}: {length} items at {offset}");
    assert_eq!(filled, looped, "{start}: {length} items at {offset}");
}

fn u32s_by_loop(rng: &mut AnyGenerator, length: usize) -> Vec<u32> {
    (0..length).map(|_| rng.next_u32()).collect()
}

fn u64s_by_loop(rng: &mut AnyGenerator, length: usize) -> Vec<u64> {
    (0..length).map(|_| rng.next_u64()).collect()
}

fn assert_fills(seed: u64, offset: usize, bytes: usize) {
    for rng in each_generator(seed) {
        assert_fill(&rng, (offset, bytes), AnyGenerator::fill_bytes, bytes_by_loop);
        assert_fill(&rng, (offset, bytes / 4), AnyGenerator::fill_u32, u32s_by_loop);
        assert_fill(&rng, (offset, bytes / 8), AnyGenerator::fill_u64, u64s_by_loop);
    }
}

#[test]
fn at_any_length_and_alignment() {
    fn property(seed: u64, offset: u8, length: u32, scale: u8) {
        assert_fills(seed, usize::from(offset % 64), (length % (2 << (scale % 18))) as usize);
    }
    let mut check = QuickCheck::new().rng(Gen::from_size_and_seed(100, 1)).tests(300);
    check.quickcheck(property as fn(u64, u8, u32, u8));
}

#[test]
fn at_every_short_length() {
    (0..600).for_each(|bytes| assert_fills(1, bytes % 7, bytes));
}

#[test]
fn around_every_block_size() {
    for power in 11..=21 {
        for bytes in [
            (1 << power) - 1025,
            (1 << power) - 1024,
            (1 << power) - 513,
            (1 << power) - 1,
            1 << power,
        ] {
            assert_fills(2, 0, bytes);
        }
    }
    assert_fills(3, 1, 5_000_003);
}

#[cfg(target_pointer_width = "64")]
#[test]
fn skipping_leaves_the_state_of_a_loop() {
    /// It has only the trait's own way to skip.
    struct Plain(AnyGenerator);

    impl Generator for Plain {
        fn next_u32(&mut self) -> u32 {
            self.0.next_u32()
        }

        fn next_u64(&mut self) -> u64 {
            self.0.next_u64()
        }

        fn fill_bytes(&mut self, out: &mut [u8]) {
            self.0.fill_bytes(out);
        }
    }

    for start in each_generator(5) {
        let mut looped = start.clone();
        for words in 0..1400 {
            let (mut skipped, mut plain) = (start.clone(), Plain(start.clone()));
            Generator::__skip_u64(&mut &mut skipped, words);
            plain.__skip_u64(words);
            assert!(skipped == looped && plain.0 == looped, "{start}: {words} words");
            looped.next_u64();
        }
    }
}

#[test]
fn through_a_reference_and_a_trait_object() {
    fn fill(mut rng: impl Generator) -> ([u8; 11], [u32; 3], [u64; 3], u32, u64) {
        let (mut bytes, mut narrow, mut wide) = ([0; 11], [0; 3], [0; 3]);
        rng.fill_bytes(&mut bytes);
        rng.fill_u32(&mut narrow);
        rng.fill_u64(&mut wide);
        (bytes, narrow, wide, rng.next_u32(), rng.next_u64())
    }
    for mut rng in each_generator(4) {
        assert_eq!(fill(rng.clone()), fill(&mut rng as &mut dyn Generator));
    }
}

#[cfg(target_arch = "x86_64")]
#[test]
fn the_path_follows_the_processor() {
    let has_avx512 = is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512cd")
        && is_x86_feature_detected!("avx512dq")
        && is_x86_feature_detected!("avx512vl");
    let expected = match (has_avx512, is_x86_feature_detected!("avx2")) {
        (true, _) => "AVX-512",
        (false, true) => "AVX2",
        (false, false) => "scalar",
    };
    assert_eq!(samedice_core::fill_path().to_string(), expected);
}

#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
#[test]
fn the_path_is_neon() {
    assert_eq!(samedice_core::fill_path().to_string(), "Neon");
}

#[cfg(feature = "rayon")]
#[test]
fn in_parallel_on_any_number_of_threads() {
    use samedice_core::generators::{Pcg32, Philox4x32, Xoshiro256StarStar};
    use samedice_core::{Advance, parallel};

    fn assert_same<G: Advance, T: Copy + Default + PartialEq>(
        bytes: usize,
        alone: fn(&mut G, &mut [T]),
        together: fn(&mut G, &mut [T]),
    ) {
        let [a, b] = [alone, together].map(|fill| {
            let mut rng = G::from_seed_words(SeedWords::expand(5, 0));
            let mut out = vec![T::default(); bytes / size_of::<T>()];
            fill(&mut rng, &mut out);
            (out, rng)
        });
        assert!(a == b, "{}: {bytes} bytes", G::NAME);
    }

    fn assert_all<G: Advance>() {
        for bytes in [0, 13, 2 << 20, 5_300_003] {
            assert_same(bytes, G::fill_bytes, parallel::fill_bytes);
            assert_same(bytes, G::fill_u32, parallel::fill_u32);
            assert_same(bytes, G::fill_u64, parallel::fill_u64);
        }
    }

    for threads in [1, 2, 7] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(assert_all::<Xoshiro256StarStar>);
        pool.install(assert_all::<Pcg32>);
        pool.install(assert_all::<Philox4x32>);
    }
}
