//! Partial shuffles, distinct indices, picks from iterators and Latin hypercubes.

mod support;

use samedice_dist::{Draw, DrawError};
use samedice_seed::Seed;
use support::{assert_uniform, check, rng, scripted};

#[test]
fn a_partial_shuffle_is_the_front_of_a_whole_one() {
    fn same_front(seed: u64, length: usize, count: usize) {
        let mut whole: Vec<usize> = (0..length).collect();
        let mut partial = whole.clone();
        Seed::new(seed).rng().shuffle(&mut whole);
        let front = Seed::new(seed).rng().partial_shuffle(&mut partial, count);
        assert_eq!(front, &whole[..count.min(length)]);
        partial.sort_unstable();
        assert!(partial.into_iter().eq(0..length));
    }
    check(
        (|seed, length: u8, count: u8| same_front(seed, length.into(), count.into()))
            as fn(_, _, _),
    );
    for count in [0, 1, 5, 6, 7, 8, 9000] {
        same_front(1, 16_391, count);
    }
}

#[test]
fn a_partial_shuffle_draws_for_its_front_alone() {
    let (mut shuffled, mut stepped) = (rng(), rng());
    shuffled.partial_shuffle(&mut [0; 1000], 0);
    shuffled.partial_shuffle(&mut [0; 1000], 8);
    stepped.advance(2);
    assert_eq!(shuffled, stepped);
}

#[test]
fn distinct_indices_equal_the_first_steps_of_a_plain_shuffle() {
    fn same_front(seed: u64, len: usize, count: usize) {
        let (mut ours, mut plain) = (Seed::new(seed).rng(), Seed::new(seed).rng());
        let mut list: Vec<usize> = (0..len).collect();
        (0..count).for_each(|front| list.swap(front, plain.int(front..len)));
        assert!(ours.distinct_indices(len, count) == list[..count], "{count} of {len}");
        assert_eq!(ours, plain);
    }
    fn property(seed: u64, len: u16, count: u8) {
        let len = usize::from(len % 600);
        same_front(seed, len, len.min(count.into()));
    }
    check(property as fn(_, _, _));
    // In the first, each far place has a class to itself, and in the others it shares one.
    same_front(1, 1_000_000, 270_000);
    same_front(1, 600_000, 32_768);
    same_front(1, 3_000_000, 40_000);
    // This list is short enough to be stored.
    same_front(1, 700_000, 600_000);
}

#[test]
fn too_many_distinct_indices_are_an_error() {
    let mut used = rng();
    for count in [usize::MAX, usize::MAX / 16] {
        assert_eq!(used.try_distinct_indices(usize::MAX, count), Err(DrawError::TooLarge));
    }
    assert_eq!(used, rng());
}

#[test]
#[should_panic = "not enough memory"]
fn too_large_a_latin_hypercube_panics_and_does_not_abort() {
    _ = rng().latin_hypercube(1 << 29, 1 << 29);
}

#[test]
fn distinct_indices_are_uniform_and_need_no_memory_for_the_rest() {
    let mut rng = rng();
    assert_uniform(6 * 5 * 4, || rng.distinct_indices(6, 3));
    let mut many = rng.distinct_indices(usize::MAX, 100_000);
    many.sort_unstable();
    many.dedup();
    assert_eq!(many.len(), 100_000);
    assert_eq!(rng.try_distinct_indices(3, 4), Err(DrawError::TooFewIndices));
}

#[test]
fn a_pick_from_an_iterator_is_uniform_whatever_its_size_hint() {
    let mut rng = rng();
    for length in [2, 3, 100] {
        assert_uniform(length, || {
            let blind = rng.clone().pick_from_iter((0..length).filter(|_| true));
            assert_eq!(rng.pick_from_iter(0..length), blind);
            blind
        });
    }
    assert_uniform(16, || rng.pick_from_iter(0..1u64 << 40).unwrap() >> 36);

    let before = rng.clone();
    assert_eq!(rng.pick_from_iter(0..0), None);
    assert_eq!(rng, before);
    assert_eq!(scripted(&[0]).pick_from_iter(0..9), Some(0));
    assert_eq!(scripted(&[u64::MAX; 9]).pick_from_iter(0..9), Some(8));
}

#[test]
fn a_latin_hypercube_has_one_point_in_each_stratum_of_each_axis() {
    fn property(words: Vec<u64>, dimensions: u8, points: u8) {
        let (dimensions, points) = (usize::from(dimensions % 5), usize::from(points));
        let cube = scripted(&words).latin_hypercube(dimensions, points);
        assert_eq!(cube.len(), dimensions * points);
        for axis in 0..dimensions {
            let mut values: Vec<f64> =
                cube.iter().copied().skip(axis).step_by(dimensions).collect();
            values.sort_by(f64::total_cmp);
            let boundary = |stratum| stratum as f64 / points as f64;
            for (stratum, value) in values.iter().enumerate() {
                assert!((boundary(stratum)..boundary(stratum + 1)).contains(value));
            }
        }
    }
    check(property as fn(_, _, _));
}

#[test]
fn a_latin_hypercube_pairs_its_strata_at_random() {
    let mut rng = rng();
    let strata = |cube: Vec<f64>| cube.iter().map(|x| (x * 3.0) as u8).collect::<Vec<_>>();
    assert_uniform(6 * 6, || strata(rng.latin_hypercube(2, 3)));
    assert_uniform(30, || (rng.latin_hypercube(1, 3)[0] * 30.0) as u8);
    for dimensions in [0, 2] {
        let error = rng.try_latin_hypercube_into(dimensions, &mut [0.0; 3]);
        assert_eq!(error, Err(DrawError::PartialPoint));
    }
}
