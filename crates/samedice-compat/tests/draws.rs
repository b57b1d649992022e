//! What the reference files cannot show: bounds for all arguments, and the edges of each cast.

use quickcheck::{Gen, QuickCheck, Testable};
use samedice_compat::v8::{MathRandom, Mwc1616, Variant};
use samedice_compat::{ArgumentError, RestoreError, chloe, luau, roblox, substrate, tecs};
use samedice_core::generators::Xorshift128Plus;

fn check(property: impl Testable) {
    QuickCheck::new().rng(Gen::from_size_and_seed(100, 1)).tests(2000).quickcheck(property);
}

#[test]
fn luau_draws_stay_in_range_or_draw_nothing() {
    fn property(seed: u32, (min, max): (f64, f64), (low, high): (i64, i64), shift: u8) -> bool {
        let start = luau::Random::new(seed.into()).unwrap();
        let (mut floats, mut integers) = (start.clone(), start.clone());
        let (low, high) = (low >> (shift % 64), high >> (shift % 64));
        floats.next_number_between(min, max).map_or(floats == start, |number| {
            floats != start && ((min..max).contains(&number) || min == max && number == min)
        }) && integers.next_integer(low, high).map_or(integers == start, |integer| {
            integers != start && (low..=high).contains(&integer)
        })
    }
    check(property as fn(_, _, _, _) -> _);
}

#[test]
fn luau_never_gives_the_end_of_a_range_that_rounds_up_to_it() {
    let mut random = luau::Random::new(1.0).unwrap();
    for _ in 0..100 {
        assert_eq!(random.next_number_between(1.0, 1f64.next_up()), Ok(1.0));
    }
}

#[test]
fn luau_says_what_is_wrong_with_an_argument() {
    let mut random = luau::Random::new(1.0).unwrap();
    assert_eq!(luau::Random::new(f64::NAN), Err(ArgumentError::NotFinite));
    assert_eq!(random.next_number_between(0.0, f64::INFINITY), Err(ArgumentError::NotFinite));
    assert_eq!(random.next_number_between(f64::MIN, f64::MAX), Err(ArgumentError::RangeTooWide));
    assert_eq!(random.next_integer(i64::MIN, 0), Err(ArgumentError::BoundTooLarge));
    assert_eq!(random.next_integer(0, 1 << 53), Err(ArgumentError::RangeTooWide));
    assert_eq!(random.next_integer(1, 0), Err(ArgumentError::EmptyRange));
}

#[test]
fn roblox_integers_stay_between_their_bounds_in_either_order() {
    fn property(state: u64, a: i64, b: i64, shift: u8) -> bool {
        let (a, b) = (a >> (shift % 64), b >> (shift % 64));
        let draw = |a, b| roblox::Random::from_state(state).next_integer(a, b);
        let bounds = a.min(b) as f64..=a.max(b) as f64;
        draw(a, b) == draw(b, a) && bounds.contains(&(draw(a, b) as f64))
    }
    check(property as fn(_, _, _, _) -> _);
}

#[test]
fn roblox_takes_a_second_word_from_one_short_of_2_to_the_32_values() {
    for (count, words) in [(1, 1), ((1 << 32) - 2, 1), ((1 << 32) - 1, 2), (i64::MAX, 2)] {
        let mut random = roblox::Random::new(7.0);
        let mut expected = random.generator().clone();
        expected.advance(words);
        random.next_integer(1, count);
        assert_eq!(random.generator(), &expected, "{count} values");
    }
}

#[test]
fn numbers_that_do_not_fit_become_the_lowest_integer() {
    for number in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 2f64.powi(63), -1e19] {
        assert_eq!(roblox::Random::new(1.0).next_integer_f64(number, number), i64::MIN);
    }
    let mut math = roblox::MathRandom::new(1.0);
    for number in [f64::NAN, f64::INFINITY, 2_147_483_648.0, -2_147_483_649.0] {
        assert_eq!(math.random_between_f64(number, number), Ok(i32::MIN));
    }
    assert_eq!(math.random_between_f64(2_147_483_647.9, 2_147_483_647.9), Ok(i32::MAX));
    math.reseed(1.7e12);
    assert_eq!(math, roblox::MathRandom::new(i32::MIN.into()));
}

#[test]
fn roblox_vectors_have_length_one() {
    fn property(state: u64) -> bool {
        let vector = roblox::Random::from_state(state).next_unit_vector();
        (vector.iter().map(|axis| axis * axis).sum::<f32>() - 1.0).abs() < 1e-6
    }
    check(property as fn(_) -> _);
}

#[test]
fn a_fork_ignores_earlier_draws() {
    fn property(seed: f64, name: Vec<u8>) -> bool {
        let mut parent = chloe::Rng::new(seed);
        let before = parent.fork(&name);
        parent.float();
        parent.fork(&name) == before && parent.seed().to_bits() == seed.to_bits()
    }
    check(property as fn(_, _) -> _);
}

#[test]
fn every_nan_has_the_same_bits() {
    let infinity = std::hint::black_box(f64::INFINITY);
    let mut tecs = tecs::Random::default();
    let mut rng = substrate::Xoshiro256::new(1);
    for number in [
        roblox::Random::new(1.0).next_number_between(-infinity, infinity),
        chloe::Rng::new(infinity).fork("a").seed(),
        tecs.range(infinity, infinity),
        tecs.integer_f64(-infinity, 0.0).unwrap(),
        rng.next_float_range(-f64::NAN, 1.0),
        rng.next_range_f64(-infinity, 0.0).unwrap(),
        rng.next_int_f64(-f64::NAN).unwrap(),
        rng.next_gaussian(1.0, -f64::NAN),
        substrate::Exponential::new(-f64::NAN).sample(&mut rng),
        substrate::Poisson::new(-f64::NAN).sample_f64(&mut rng),
    ] {
        assert_eq!(number.to_bits(), f64::NAN.to_bits());
    }
}

#[test]
fn a_number_seeds_substrate_by_its_exact_value() {
    let seed = substrate::number_to_seed;
    assert_eq!(seed(2f64.powi(64) + 4096.0), Ok(4096));
    assert_eq!(seed(-(2f64.powi(115) + 2f64.powi(63))), Ok(1 << 63));
    assert_eq!([seed(2f64.powi(127)), seed(f64::MIN), seed(-0.0)], [Ok(0); 3]);
    assert_eq!(seed(0.5), Err(ArgumentError::NotWhole));
    assert_eq!(seed(f64::INFINITY), Err(ArgumentError::NotFinite));
}

/// The oracle fills a cache and empties it, as V8 does.
#[test]
fn stepping_back_gives_what_a_cache_would() {
    fn property(a: u64, b: u64) -> bool {
        let state = [a, b | 1];
        let mut generator = Xorshift128Plus::from_state(state).unwrap();
        let mut math = MathRandom::from_state(Variant::Sum53, state, 0).unwrap();
        (0..3).all(|_| {
            let cache = [(); 64].map(|()| (generator.next_u64() >> 11) as f64 / 2f64.powi(53));
            cache.into_iter().rev().all(|value| value == math.random())
        })
    }
    check(property as fn(_, _) -> _);
}

#[test]
fn math_random_resumes_at_every_point_of_a_batch() {
    // Under seed 139, `sum52` loses a word after its first batch.
    for variant in [Variant::Sum52, Variant::Top52, Variant::Top53, Variant::Sum53] {
        let mut math = MathRandom::new(variant, 139).unwrap();
        for _ in 0..200 {
            let resumed = MathRandom::from_state(variant, math.state(), math.unread());
            assert_eq!(resumed.as_ref(), Ok(&math));
            math.random();
        }
    }
}

#[test]
fn the_intact_variant_keeps_the_word_that_sum52_loses() {
    let [mut intact, mut lossy] = [Variant::Sum52Intact, Variant::Sum52]
        .map(|variant| MathRandom::from_state(variant, [139, 139], 0).unwrap());
    let mut plain = intact.generator().clone();
    assert!((0..62).all(|_| intact.random() == lossy.random()));
    plain.advance(62);
    assert_eq!(intact.state(), plain.state());
    assert!(lossy.state().contains(&f64::NAN.to_bits()));
    assert_ne!(intact.random(), lossy.random());
}

#[test]
fn v8_refuses_what_has_no_sequence() {
    assert_eq!(MathRandom::new(Variant::Top52, 0), Err(ArgumentError::ZeroSeed));
    assert_eq!(MathRandom::new(Variant::Sum52Intact, 1), Err(ArgumentError::UnknownSeeding));
    assert_eq!(MathRandom::from_state(Variant::Top52, [0, 0], 1), Err(RestoreError::Stuck));
    assert_eq!(
        MathRandom::from_state(Variant::Sum52, [1, 2], 63),
        Err(RestoreError::TooManyUnread)
    );
    for state in [[0, 1], [1, 0], [0x466D_FFFF, 1], [2 * 0x466D_FFFF, 1], [1, 0x9068_FFFF]] {
        assert_eq!(Mwc1616::from_state(state), Err(RestoreError::Stuck), "{state:x?}");
    }
}

#[test]
fn every_variant_is_found_by_name_and_by_node() {
    let unknown = "top54".parse::<Variant>().unwrap_err().to_string();
    for &variant in Variant::ALL {
        assert_eq!(variant.to_string().parse(), Ok(variant));
        assert!(unknown.contains(variant.name()));
        let is_in_node = (0..30).any(|major| Variant::for_node(major) == Some(variant));
        assert_eq!(is_in_node, variant != Variant::Sum53Forward);
    }
}

#[cfg(feature = "std")]
#[test]
fn seeds_from_the_clock_differ_from_the_first_draw() {
    assert_ne!(substrate::time_seed(), substrate::time_seed());
    assert_ne!(roblox::Random::from_clock(), roblox::Random::from_clock());
    let first_word = || luau::Random::from_clock().generator().clone().next_u32();
    assert!((0..4).any(|_| first_word() != first_word()));
}

/// The values are NumPy 2.4.6's. The vectors have no room for so large a population.
#[cfg(feature = "alloc")]
#[test]
fn numpy_takes_a_large_sample_from_the_end_of_a_shuffle() {
    use samedice_compat::numpy::default_rng;

    assert_eq!(default_rng(42).choice_distinct(10_001, 201).unwrap()[..3], [3589, 9428, 3322]);
    assert_eq!(
        default_rng(42).choice_distinct_unshuffled(10_001, 501).unwrap()[..3],
        [1080, 4046, 8804]
    );
}

#[cfg(feature = "alloc")]
#[test]
fn a_list_that_cannot_fit_is_an_error_and_draws_nothing() {
    use samedice_compat::{numpy, python};

    let huge = usize::MAX;
    let starts = (numpy::default_rng(1), numpy::RandomState::new(1), python::Random::new(1));
    let (mut rng, mut legacy, mut random) = starts.clone();
    for result in [
        rng.permutation(huge),
        rng.choice_distinct(huge, huge),
        rng.choice_weighted(&[1.0], huge),
        legacy.choice_distinct(huge, 1),
        random.choices(2, huge),
        random.sample(huge, huge),
    ] {
        assert_eq!(result, Err(ArgumentError::OutOfMemory));
    }
    assert_eq!(random.getrandbits(129), Err(ArgumentError::TooManyBits));
    assert_eq!((rng, legacy, random), starts);
}

#[test]
fn python_gives_up_to_128_bits_at_once() {
    // From CPython 3.11.
    let expected = 252_336_560_693_540_533_935_881_068_298_825_202_077;
    assert_eq!(samedice_compat::python::Random::new(42).getrandbits(128), Ok(expected));
}

#[test]
fn numpy_names_what_is_wrong_with_a_range() {
    let mut rng = samedice_compat::numpy::default_rng(1);
    assert_eq!(rng.uniform(0.0, f64::INFINITY), Err(ArgumentError::NotFinite));
    assert_eq!(rng.uniform(f64::NAN, 1.0), Err(ArgumentError::NotFinite));
    assert_eq!(rng.uniform(f64::MIN, f64::MAX), Err(ArgumentError::RangeTooWide));
}
