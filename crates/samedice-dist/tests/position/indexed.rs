use std::fmt::Debug;

use samedice_dist::{Distribution, Gamma, Indexed, Normal, Poisson, Seed, UniformInt, UnitSphere};

fn loot() -> Indexed {
    Indexed::new(Seed::new(42).fork("loot"))
}

#[test]
fn it_gives_the_words_in_the_manual() {
    assert_eq!(loot().rng(0).next_u64(), 6_035_541_523_186_435_815);
    let mut rng = loot().rng(17);
    let words = [14_023_019_197_663_485_415, 17_381_156_375_630_806_942, 7_713_579_297_083_001_876];
    assert_eq!(words.map(|_| rng.next_u64()), words);
    assert_eq!(loot().rng(0), Seed::new(42).fork("loot").generator());
}

fn assert_any_split<D: Distribution<Output: Copy + Default + PartialEq + Debug>>(distribution: &D) {
    // The second run wraps the index, and the third the counter.
    for first in [0, u64::MAX - 500, !loot().rng(0).state()[2] - 500] {
        let ids: Vec<u64> = (0..1500).map(|place| first.wrapping_add(place)).collect();
        let expected: Vec<_> = ids.iter().map(|&id| loot().draw(id, distribution)).collect();
        for length in [1, 7, 64, 65, 1500] {
            let mut out = vec![D::Output::default(); ids.len()];
            for (chunk, ids) in out.chunks_mut(length).zip(ids.chunks(length)) {
                loot().draw_into(ids[0], distribution, chunk);
            }
            assert_eq!(out, expected);
        }

        let places = [1499, 3, 3, 700].into_iter().cycle().take(70);
        let (picked, expected): (Vec<_>, Vec<_>) = places.map(|at| (ids[at], expected[at])).unzip();
        let mut out = vec![D::Output::default(); picked.len()];
        loot().draw_for(&picked, distribution, &mut out);
        assert_eq!(out, expected);
    }
}

#[test]
fn any_split_gives_the_same_values() {
    assert_any_split(&Normal::new(1.0, 2.0).unwrap());
    assert_any_split(&Gamma::new(0.3, 1.0).unwrap());
    assert_any_split(&Poisson::new(100.0).unwrap());
    assert_any_split(&UniformInt::new(1..=6u8).unwrap());
    assert_any_split(&UnitSphere);
}

#[test]
fn a_run_of_generators_is_a_loop_of_them() {
    for count in [0, 1, 63, 64, 65, 128, 200] {
        let indices = (0..count).map(|place| place * place);
        assert_eq!(loot().rngs(indices.clone()).count() as u64, count);
        for (mut rng, index) in loot().rngs(indices.clone()).zip(indices) {
            let mut alone = loot().rng(index);
            assert_eq!([(); 5].map(|()| rng.next_u64()), [(); 5].map(|()| alone.next_u64()));
        }
    }
}

#[test]
fn unequal_lengths_are_refused_and_write_nothing() {
    let mut out = [7.0; 2];
    let error = loot().try_draw_for(&[1, 2, 3], &Normal::new(0.0, 1.0).unwrap(), &mut out);
    assert_eq!(
        (error.unwrap_err().to_string(), out),
        ("out must be as long as ids".into(), [7.0; 2])
    );
}

#[cfg(feature = "rayon")]
#[test]
fn any_number_of_threads_gives_the_same_values() {
    let (normal, first) = (Normal::new(0.0, 1.0).unwrap(), u64::MAX - 20_000);
    let mut expected = vec![0.0; 50_001];
    loot().draw_into(first, &normal, &mut expected);
    for threads in [1, 2, 7] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let mut out = vec![0.0; expected.len()];
        pool.install(|| loot().par_draw_into(first, &normal, &mut out));
        assert!(out == expected, "{threads} threads");
    }
}
