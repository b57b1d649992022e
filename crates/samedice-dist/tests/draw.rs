//! Ranges, floats, chances, picks and shuffles.

mod support;

use std::panic::catch_unwind;

use samedice_core::DefaultRng;
use samedice_dist::{Draw, DrawError, Generator};
use samedice_seed::Seed;
use support::{assert_uniform, check, rng, scripted};

/// Lemire's method as his paper states it, with a division.
fn below_by_division(rng: &mut impl Generator, count: u128, bits: u32) -> u64 {
    loop {
        let word = if bits == 32 { rng.next_u32().into() } else { rng.next_u64() };
        let product = u128::from(word) * count;
        if product % (1 << bits) >= (1 << bits) % count {
            return (product >> bits) as u64;
        }
    }
}

#[test]
fn int_equals_the_plain_method_even_at_the_edge_of_rejection() {
    fn property(last: u64, scale: u8, value: u64, nudge: u8) {
        let last = last >> (scale % 64);
        let (count, bits) = (u128::from(last) + 1, if last < 1 << 24 { 32 } else { 64 });
        // The first words that give this value are the ones that may be rejected.
        let edge = ((u128::from(value) % count) << bits).div_ceil(count) as u64;
        let word = edge.wrapping_add((nudge % 2).into()) << (64 - bits);
        let (mut ours, mut plain) = (scripted(&[word]), scripted(&[word]));
        assert_eq!(ours.int(0..=last), below_by_division(&mut plain, count, bits));
        assert_eq!(ours.next_u64(), plain.next_u64());
    }
    check(property as fn(u64, u8, u64, u8));
}

#[test]
fn int_has_no_bias_where_a_remainder_would_have_much() {
    let mut rng = rng();
    assert_uniform(6, || rng.int(-3..3));
    assert_uniform(3, || rng.int(0..3u64 << 62) % 3);
    assert_uniform(3, || rng.int(0..3u64 << 62) >> 62);
    assert_uniform(3, || rng.int(0..3u128 << 126) % 3);
    assert_uniform(3, || rng.int(0..3u128 << 126) >> 126);
}

#[test]
fn full_ranges_give_full_width_values() {
    let mut rng = rng();
    assert_uniform(256, || rng.int(i8::MIN..=i8::MAX));
    assert_uniform(16, || rng.int(i32::MIN..=i32::MAX).rotate_left(2) & 15);
    assert_uniform(16, || rng.int(0..=u64::MAX).rotate_left(2) & 15);
    assert_uniform(16, || rng.int(i128::MIN..=i128::MAX).rotate_left(2) & 15);
}

#[test]
fn the_type_never_changes_a_draw() {
    fn property(seed: u64, first: u8, width: u8) {
        let (first, last) = (first / 4, first / 4 + width / 4);
        let rng = || Seed::new(seed).rng();
        let expected = i128::from(rng().int(first..=last));
        assert_eq!(rng().int(first as i8..=last as i8) as i128, expected);
        assert_eq!(rng().int(first as u16..last as u16 + 1) as i128, expected);
        assert_eq!(rng().int(first as usize..=last as usize) as i128, expected);
        assert_eq!(rng().int(first as i64 - 99..=last as i64 - 99) as i128 + 99, expected);
        assert_eq!(rng().int(first as i128..=last as i128), expected);
        assert_eq!(u128::from(rng().int(0..=seed)), rng().int(0..=u128::from(seed)));
    }
    check(property as fn(u64, u8, u8));
}

#[test]
fn a_degenerate_number_draws_like_its_neighbours() {
    let mut one_step = rng();
    one_step.next_u64();
    let draws: [fn(&mut DefaultRng) -> bool; 7] = [
        |rng| rng.int(5..=5) == 5,
        |rng| rng.float(2.5..2.5) == 2.5,
        |rng| rng.float_f32(2.5..2.5) == 2.5,
        |rng| !rng.chance(0.0),
        |rng| rng.chance(1.0),
        |rng| rng.chance(f64::INFINITY),
        |rng| rng.pick(&[7]) == Some(&7),
    ];
    for draw in draws {
        let mut rng = rng();
        assert!(draw(&mut rng));
        assert_eq!(rng, one_step);
    }
}

#[test]
fn the_extreme_words_stay_inside_every_range() {
    assert_eq!((scripted(&[0]).unit(), scripted(&[0]).unit_f32()), (0.0, 0.0));
    assert_eq!(scripted(&[u64::MAX]).unit(), 1f64.next_down());
    assert_eq!(scripted(&[u64::MAX]).unit_f32(), 1f32.next_down());
    for word in [0, 1 << 63, u64::MAX] {
        assert_eq!(scripted(&[word]).float(1.0..1.000_000_000_000_000_2), 1.0);
        assert_eq!(scripted(&[word]).float_f32(1.0..1f32.next_up()), 1.0);
        assert!(!scripted(&[word]).chance(0.0) && !scripted(&[word]).chance(-1.0));
        assert!(scripted(&[word]).chance(1.0));
        assert!((1..7).contains(&scripted(&[word]).int(1..7)));
    }
}

#[test]
fn any_bounds_are_refused_or_kept() {
    fn property(a: u64, b: u64, word: u64) {
        for word in [0, word, u64::MAX] {
            let range = f64::from_bits(a)..f64::from_bits(b);
            match scripted(&[word]).try_float(range.clone()) {
                Ok(x) => assert!(range.contains(&x) || (x == range.start && x == range.end)),
                Err(_) => assert!(range.is_empty() || (range.end - range.start).is_infinite()),
            }
            let range = f32::from_bits(a as u32)..f32::from_bits(b as u32);
            match scripted(&[word]).try_float_f32(range.clone()) {
                Ok(x) => assert!(range.contains(&x) || (x == range.start && x == range.end)),
                Err(_) => assert!(range.is_empty() || (range.end - range.start).is_infinite()),
            }
        }
    }
    check(property as fn(u64, u64, u64));
}

#[test]
fn floats_spread_evenly_even_over_the_widest_range() {
    let mut rng = rng();
    assert_uniform(30, || (rng.float(2.0..5.0) * 10.0) as u8);
    assert_uniform(30, || (rng.float_f32(2.0..5.0) * 10.0) as u8);
    assert_uniform(16, || (rng.float(-f64::MAX..f64::MAX) / f64::MAX * 8.0).floor() as i8);
    assert_uniform(16, || (rng.float_f32(-f32::MAX..f32::MAX) / f32::MAX * 8.0).floor() as i8);
    assert_eq!(scripted(&[0]).float(-f64::MAX..f64::MAX), -f64::MAX);
    assert!(scripted(&[u64::MAX]).float(-f64::MAX..f64::MAX) < f64::MAX);
}

#[test]
#[expect(clippy::reversed_empty_ranges, reason = "they must be refused")]
fn a_mistake_is_an_error_or_a_panic_and_draws_nothing() {
    let mut unused = rng();
    assert_eq!(unused.try_int(0..0u8), Err(DrawError::EmptyRange));
    assert_eq!(unused.try_int(2..=1), Err(DrawError::EmptyRange));
    assert_eq!(unused.try_float(2.0..1.0), Err(DrawError::EmptyRange));
    assert_eq!(unused.try_float(0.0..f64::INFINITY), Err(DrawError::NonFiniteBound));
    assert_eq!(unused.try_float_f32(f32::NAN..1.0), Err(DrawError::NonFiniteBound));
    assert_eq!(unused.try_chance(f64::NAN), Err(DrawError::NanChance));
    assert_eq!(unused.pick::<u8>(&[]), None);
    unused.shuffle(&mut [1]);
    unused.shuffle::<u8>(&mut []);
    assert_eq!(unused, rng());

    let panic = catch_unwind(|| rng().int(3..3)).unwrap_err();
    assert_eq!(panic.downcast_ref::<String>(), Some(&DrawError::EmptyRange.to_string()));
}

/// The shuffle as the manual states it: one bounded draw for each batch, read as mixed-radix digits.
fn shuffle_by_division(rng: &mut impl Generator, items: &mut [usize]) {
    let mut placed = 0;
    while items.len() - placed > 1 {
        let left = (items.len() - placed) as u64;
        let batch = if (4..=1 << 14).contains(&left) { 4 } else { 2 };
        let mut product: u64 = (0..batch).map(|n| left - n).product();
        let mut number = below_by_division(rng, product.into(), 64);
        for n in 0..batch {
            product /= left - n;
            items.swap(placed, placed + (number / product) as usize);
            number %= product;
            placed += 1;
        }
    }
}

#[test]
fn shuffle_equals_the_plain_method() {
    for length in (0..40).chain([16_383, 16_384, 16_385, 16_386, 100_001]) {
        // Zero words are rejected, unless the product is a power of two.
        for script in [&[][..], &[0, 0], &[u64::MAX, 1, 1 << 63]] {
            let (mut ours, mut plain) = (scripted(script), scripted(script));
            let mut items: Vec<usize> = (0..length).collect();
            let mut expected = items.clone();
            ours.shuffle(&mut items);
            shuffle_by_division(&mut plain, &mut expected);
            assert!(items == expected, "{length} items");
            assert_eq!(ours.next_u64(), plain.next_u64());
        }
    }
}

#[test]
fn every_order_and_every_pick_is_equally_likely() {
    let mut rng = rng();
    for (length, orders) in [(2, 2), (3, 6), (4, 24), (5, 120), (6, 720)] {
        assert_uniform(orders, || {
            let mut items = [0u8, 1, 2, 3, 4, 5];
            rng.shuffle(&mut items[..length]);
            items
        });
    }
    assert_uniform(3, || rng.pick(&['a', 'b', 'c']).copied());
}
