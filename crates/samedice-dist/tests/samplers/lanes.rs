//! On every instruction set, `draw_into` gives the bits of a loop and draws the same words.

use std::fmt::Debug;
use std::io::Write;
use std::sync::Mutex;

use samedice_core::__private::simd;
use samedice_core::{FillPath, fill_path};
use samedice_dist::__private::{Script, examples};
use samedice_dist::catalogue::Value;
use samedice_dist::*;

use crate::by_name::filled;
use crate::soundness::{arguments, every_example};
use crate::support::rng;

/// Long enough for every path that has lanes.
const COUNT: usize = 1100;

pub(crate) fn on_every_path(what: &str, check: impl Fn()) {
    // The choice holds for the whole program.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock();
    assert!(simd::prefer(FillPath::ALL[0]), "every processor has the plain loop");
    for path in FillPath::ALL.iter().copied().filter(|&path| simd::prefer(path)) {
        check();
        // Straight to the handle, which the test harness does not capture.
        let mut handle = std::io::stderr();
        writeln!(handle, "ran {what} on {path}").unwrap();
    }
}

pub(crate) fn have_same_bits(a: &Value, b: &Value) -> bool {
    a == b && a.as_f64().map(f64::to_bits) == b.as_f64().map(f64::to_bits)
}

fn assert_fills(distribution: &AnyDistribution, words: Script<'_>, count: usize) {
    let (mut looped, mut bulk) = (words.clone(), words);
    // Through `dyn`, so that the catalogue is compiled once.
    let found =
        filled(distribution, count, |out| distribution.fill(&mut bulk as &mut dyn Generator, out));
    for (place, found) in found.iter().enumerate() {
        let expected = (&mut looped as &mut dyn Generator).draw(distribution);
        assert!(
            have_same_bits(found, &expected),
            "{}: {found}, not {expected}, at {place} of {distribution:?}",
            fill_path()
        );
    }
    assert!(bulk == looped, "{}: {bulk} words, not {looped}, for {distribution:?}", fill_path());
}

/// One in four is next to 0, 1/2 or 1, or leaves a ziggurat's layers.
pub(crate) fn awkward_words(rng: &mut DefaultRng) -> Vec<u64> {
    let word = |_| match rng.int(0..16) {
        0 => rng.next_u64() >> rng.int(0..64),
        1 => !(rng.next_u64() >> rng.int(0..64)),
        2 => (rng.next_u64().cast_signed() >> rng.int(0..64)).cast_unsigned() ^ 1 << 63,
        3 => rng.next_u64() | rng.int(1016..1024),
        _ => rng.next_u64(),
    };
    (0..COUNT).map(word).collect()
}

#[test]
fn for_any_parameters_and_awkward_words() {
    on_every_path("the catalogue", || {
        for row in examples()
            .filter(|row| !row.description.is_vector() && row.description.name() != "uniform-text")
        {
            let rng = &mut Seed::from_text(row.description.name()).rng();
            let varied = Vec::from_iter((0..60).map(|_| arguments(rng, &row)));
            for arguments in row.draws.iter().copied().chain(varied.iter().map(Vec::as_slice)) {
                if let Ok(distribution) = row.description.build(arguments) {
                    assert_fills(
                        &distribution,
                        Script::then_random(&awkward_words(rng)),
                        2 * COUNT,
                    );
                }
            }
        }
    });
}

#[test]
fn for_each_method_over_more_than_one_chunk() {
    let cases: [(&str, &[f64]); 27] = [
        ("beta", &[0.5, 0.5]),
        ("beta", &[0.5, 3.0]),
        ("beta", &[3.0, 0.5]),
        ("fisher-f", &[1.0, 1.5]),
        ("fisher-f", &[5.0, 1.5]),
        ("fisher-f", &[1.0, 1.0]),
        ("fisher-f", &[2.0, 2.0]),
        ("student-t", &[1.5]),
        ("gamma", &[1.0, 3.0]),
        ("gamma", &[0.004, 1.0]),
        ("poisson", &[0.001]),
        ("poisson", &[27.9]),
        ("poisson", &[28.0]),
        ("poisson", &[1e15]),
        ("binomial", &[10.0, 0.5]),
        ("binomial", &[63.0, 0.51]),
        ("binomial", &[200.0, 0.8]),
        ("hypergeometric", &[52.0, 13.0, 5.0]),
        ("hypergeometric", &[52.0, 13.0, 39.0]),
        ("hypergeometric", &[10_000.0, 3000.0, 1000.0]),
        ("negative-binomial", &[3.0, 0.4]),
        ("geometric", &[1e-12]),
        ("log-normal", &[300.0, 30.0]),
        ("von-mises", &[2.0, 0.0]),
        ("von-mises", &[3.0, 0.39]),
        ("von-mises", &[-3.0, 0.4]),
        ("von-mises", &[0.0, 1e7]),
    ];
    on_every_path("each method", || {
        for (name, parameters) in cases {
            let arguments = Vec::from_iter(parameters.iter().map(|&it| it.into()));
            let distribution = AnyDistribution::new(name, &arguments).unwrap();
            assert_fills(&distribution, Script::then_random(&[]), 70_001);
        }
    });
}

#[test]
fn for_the_words_on_either_side_of_each_step_of_a_count() {
    fn last_word_below(count: u64, poisson: &Poisson) -> u64 {
        let with_bit = |word: u64, bit: u32| {
            let is_below = Script::then_random(&[word | 1 << bit]).draw(poisson) < count;
            word | u64::from(is_below) << bit
        };
        (0..64).rev().fold(0, with_bit)
    }
    on_every_path("the steps of a count", || {
        for mean in [0.3, std::f64::consts::LN_2, 4.0, 27.0] {
            let poisson = Poisson::new(mean).unwrap();
            let steps = (1..(2.0 * mean) as u64 + 5).map(|count| last_word_below(count, &poisson));
            let words = Vec::from_iter(steps.flat_map(|word| [word, word + 1]));
            let distribution = AnyDistribution::new("poisson", &[mean.into()]).unwrap();
            assert_fills(&distribution, Script::repeating(&words), COUNT);
        }
    });
}

#[test]
fn for_a_mock_that_exhausts_the_attempts() {
    on_every_path("the mocks", || {
        // Runs of one word, around the limit of 256 attempts of one word or two.
        for (word, run) in
            [(0, 255), (0, 257), (3 << 61, 510), (0x7FFF << 48, 515), (0x8001 << 48, 600)]
        {
            let mut words = awkward_words(&mut rng());
            words[100..][..run].fill(word);
            for distribution in every_example().filter(|it| {
                !it.description().is_vector() && it.description().name() != "uniform-text"
            }) {
                assert_fills(&distribution, Script::then_random(&words), COUNT);
            }
        }
    });
}

/// Lanes that dropped one of the attempts would make a value where `draw` gives up.
#[test]
fn for_exactly_as_many_rejections_of_a_gamma_as_are_allowed() {
    on_every_path("the limit of rejections", || {
        let distribution = AnyDistribution::new("beta", &[1.0.into(), 1.0.into()]).unwrap();
        for (start, attempts) in (100..116).flat_map(|start| [(start, 255), (start, 256)]) {
            let mut words = vec![0; start];
            rng().fill_u64(&mut words);
            words.resize(start + 2 * attempts, 0x8001 << 48);
            assert_fills(&distribution, Script::then_random(&words), COUNT);
        }
    });
}

fn assert_typed<D: Distribution<Output: Copy + Default + PartialEq> + Debug>(distribution: &D) {
    let words = awkward_words(&mut rng());
    for (offset, count) in [(0, 95), (1, 96), (2, 133), (3, COUNT), (5, 40_001)] {
        let (mut looped, mut bulk) = (Script::then_random(&words), Script::then_random(&words));
        let mut found = vec![D::Output::default(); offset + count + 20];
        let mut expected = found.clone();
        expected[offset..][..count].fill_with(|| looped.draw(distribution));
        (&mut bulk as &mut dyn Generator).draw_into(distribution, &mut found[offset..][..count]);
        assert!(
            found == expected && bulk == looped,
            "{}: {count} of {distribution:?}",
            fill_path()
        );
    }
}

#[test]
fn for_every_size_of_integer() {
    fn ranges<T: Int + Default>(ranges: &[(T, T)]) {
        ranges.iter().for_each(|&(min, max)| assert_typed(&UniformInt::new(min..=max).unwrap()));
    }
    // This many values is the narrow range that rejects the most words.
    const WASTEFUL: i32 = 16_711_936;
    on_every_path("the integers", || {
        ranges::<u8>(&[(1, 6), (0, 255), (7, 7)]);
        ranges::<i16>(&[(-300, 699), (i16::MIN, i16::MAX)]);
        ranges::<i32>(&[
            (-5, 994),
            (1, WASTEFUL),
            (1, 1 << 24),
            (0, 1 << 24),
            (i32::MIN, i32::MAX),
        ]);
        ranges::<i64>(&[(-5, 994), (1, WASTEFUL.into()), (-1, i64::MAX), (i64::MIN, i64::MAX)]);
        ranges::<u64>(&[(u64::MAX - 9, u64::MAX), (0, 3_000_000_000), (1, u64::MAX)]);
        ranges::<i128>(&[(-5, 994), (0, 1 << 100)]);
    });
}

#[test]
fn for_unit_floats_in_single_precision() {
    on_every_path("single precision", || {
        assert_typed(&UnitF32);
        for &kind in samedice_core::GeneratorKind::ALL {
            let (mut looped, mut bulk) =
                (Seed::new(1).any_generator(kind), Seed::new(1).any_generator(kind));
            let mut found = vec![0.0; 70_001];
            bulk.draw_into(&UnitF32, &mut found);
            assert!(found.iter().all(|&it| it == looped.unit_f32()) && bulk == looped, "{kind}");
        }
    });
}

#[test]
fn for_the_curves_in_integers() {
    on_every_path("the curves in integers", || {
        assert_typed(&IntNormal::new(-12_345, 300_000_000).unwrap());
        assert_typed(&IntExponential::new(90_000_000).unwrap());
    });
}

#[test]
fn for_a_stable_pick() {
    on_every_path("a stable pick", || assert_typed(&StablePick::new(&[8, 5, 2, 8]).unwrap()));
}

#[test]
fn for_the_normal_by_its_quantile() {
    on_every_path("the normal's quantile", || {
        for (mean, std_dev) in [(0.0, 1.0), (170.0, 8.0), (5.0, 0.0), (0.0, 1e-320), (1e100, 1e100)]
        {
            let normal = Normal::new(mean, std_dev).unwrap();
            assert_typed(&ByQuantile::new(normal));
            assert_typed(&ByQuantile::new(normal).antithetic());

            let (mut looped, mut found) = (rng(), [0.0; COUNT]);
            let by_name = ByQuantile::new(&normal as &dyn Quantile).antithetic();
            rng().draw_into(&by_name, &mut found);
            assert!(found.iter().all(|it| it.to_bits() == looped.draw(&by_name).to_bits()));
        }
    });
}
