//! The seed tree is the hash that the manual says, and its relatives are unrelated.

use std::collections::HashSet;

use quickcheck::{Gen, QuickCheck};
use samedice_seed::generators::*;
use samedice_seed::{GeneratorKind, Seed};
use siphasher::sip128::SipHasher13;

fn derive(parent: Seed, data: &[u8], tag: u8) -> Seed {
    let hash = SipHasher13::new_with_key(&parent.to_bytes()).hash(&[data, &[tag]].concat());
    Seed::from_bytes(hash.as_bytes())
}

#[test]
fn derivation_agrees_with_siphasher() {
    fn property(parent: u128, number: u64, name: String, data: Vec<u8>, at: [i64; 3]) {
        let (parent, zero) = (Seed::from_bytes(parent.to_le_bytes()), Seed::from_bytes([0; 16]));
        assert_eq!(Seed::new(number), derive(zero, &number.to_le_bytes(), 0));
        assert_eq!(Seed::from_text(&name), derive(zero, name.as_bytes(), 1));
        assert_eq!(Seed::from_data(&data), derive(zero, &data, 1));
        assert_eq!(parent.fork(&name), derive(parent, name.as_bytes(), 2));
        assert_eq!(parent.index(number), derive(parent, &number.to_le_bytes(), 3));
        assert_eq!(parent.at(at), derive(parent, at.map(i64::to_le_bytes).as_flattened(), 4));
        assert_eq!(parent.at([at[0]; 40]), derive(parent, &at[0].to_le_bytes().repeat(40), 4));
        let narrow = at.map(|coordinate| coordinate as i32);
        assert_eq!(parent.at_i32(narrow), parent.at(narrow.map(i64::from)));
        assert_eq!(parent.at([]), derive(parent, &[], 4));
    }
    let mut check = QuickCheck::new().rng(Gen::from_size_and_seed(300, 1)).tests(1000);
    check.quickcheck(property as fn(u128, u64, String, Vec<u8>, [i64; 3]));
}

#[test]
fn the_known_seed_is_derived_at_compile_time() {
    const LOOT: Seed = Seed::new(42).fork("loot");
    assert_eq!(LOOT.to_string(), "seed:39a000f7c96e133928d8134e6fc31bb1");
    assert_eq!(LOOT.rng().next_u64(), 10_764_847_002_954_328_376);
}

#[test]
fn each_generator_takes_its_words() {
    let seed = Seed::new(1);
    let [w0, w1, w2, w3] = seed.rng().state();
    let halves = [w0, w0 >> 32, w1, w1 >> 32].map(|half| half as u32);
    let wide = |low: u64, high: u64| u128::from(low) | u128::from(high) << 64;
    assert_eq!(seed.generator::<Xoshiro128StarStar>().state(), halves);
    assert_eq!(seed.generator::<Xorshift128Plus>().state(), [w0, w1]);
    assert_eq!(seed.generator::<SplitMix64>().state(), [w0]);
    assert_eq!(seed.generator::<Pcg32>().state(), [w0, w1 | 1]);
    assert_eq!(seed.generator::<Pcg64>().state(), [wide(w0, w1), wide(w2 | 1, w3)]);
    assert_eq!(seed.generator::<Philox4x32>().state(), [w0, 0, w1, 0]);
    assert_eq!(seed.any_generator(GeneratorKind::Pcg64), seed.generator::<Pcg64>().into());
}

#[test]
fn two_zero_words_give_no_stuck_generator() {
    let seed: Seed = "seed:61c8864680b583eb0000000000000000".parse().unwrap();
    let [0, 0, w2, w3] = seed.rng().state() else { panic!("its first two words are zero") };
    assert_eq!(seed.generator::<Xorshift128Plus>().state(), [w2, w3]);
    for &kind in GeneratorKind::ALL {
        let rng = seed.any_generator(kind);
        assert_eq!(rng.to_string().parse(), Ok(rng));
    }
}

#[test]
fn paths_that_look_alike_are_apart() {
    let root = Seed::new(1);
    let seeds = [
        root,
        root.fork(""),
        root.fork("abc"),
        root.fork("ab").fork("c"),
        root.fork("a").fork("bc"),
        root.fork("bc").fork("a"),
        root.fork("\x01\0\0\0\0\0\0\0"),
        root.index(0),
        root.index(1),
        root.index(1 << 32),
        root.index(0).index(1),
        root.at([]),
        root.at([1]),
        root.at([1 << 32]),
        root.at([0, 1]),
        root.at([1, 0]),
        Seed::from_data(&1u64.to_le_bytes()),
    ];
    let firsts: HashSet<u64> = seeds.iter().map(|seed| seed.rng().next_u64()).collect();
    assert_eq!(firsts.len(), seeds.len());
}

/// Whether the top four bits of two seeds' first draws are jointly uniform, by chi-squared.
fn are_unrelated(pair: impl Fn(u64) -> [Seed; 2]) -> bool {
    let mut counts = [0.0; 256];
    for n in 0..256 * 200 {
        let [a, b] = pair(n).map(|seed| seed.rng().next_u64() >> 60);
        counts[(a * 16 + b) as usize] += 1.0;
    }
    let statistic: f64 = counts.iter().map(|count| (count - 200.0) * (count - 200.0) / 200.0).sum();
    // Four and a half standard deviations either side of 255.
    (153.0..357.0).contains(&statistic)
}

#[test]
fn first_draws_of_relatives_are_jointly_uniform() {
    assert!(are_unrelated(|n| ["npc0", "npc1"].map(|name| Seed::new(n).fork("npcs").fork(name))));
    assert!(are_unrelated(|n| [Seed::new(n), Seed::new(n).index(0)]));
    assert!(are_unrelated(|n| [Seed::new(2 * n), Seed::new(2 * n + 1)]));
    assert!(are_unrelated(|n| [0, 1].map(|x| Seed::new(1).at([x, n as i64]))));
    assert!(are_unrelated(|n| [1, -1].map(|sign| Seed::new(1).at([sign * n as i64, 0]))));
    assert!(!are_unrelated(|n| [Seed::new(n), Seed::new(n + u64::from(n % 20 > 0))]));
}

#[test]
fn cells_along_an_axis_never_repeat() {
    let map = Seed::new(1);
    let cells = (1..20_000).flat_map(|n| [[n, 0], [-n, 0], [0, n], [n << 32, 0]]);
    let firsts: HashSet<u64> = cells.clone().map(|cell| map.at(cell).rng().next_u64()).collect();
    assert_eq!(firsts.len(), cells.count());
}

#[cfg(feature = "entropy")]
#[test]
fn entropy_gives_a_new_seed_each_time() {
    assert_ne!(Seed::from_entropy().unwrap(), Seed::from_entropy().unwrap());
}
