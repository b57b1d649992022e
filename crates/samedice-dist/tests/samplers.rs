//! What holds for every distribution, whatever its parameters and whatever words it is given.

mod support;

use std::fmt::Debug;

use samedice_core::generators::Pcg32;
use samedice_dist::*;
use samedice_seed::Seed;
use support::{check, rng, scripted};

/// Is shown each distribution that accepts some parameters, with the rule for its values.
trait Inspector {
    fn inspect<D>(&mut self, distribution: D, is_sound: impl Fn(&D::Output) -> bool)
    where
        D: Distribution<Output: Clone + Debug + PartialEq> + Debug;

    fn offer<D, E>(&mut self, made: Result<D, E>, is_sound: impl Fn(&D::Output) -> bool)
    where
        D: Distribution<Output: Clone + Debug + PartialEq> + Debug,
    {
        if let Ok(distribution) = made {
            self.inspect(distribution, is_sound);
        }
    }

    fn inspect_all(&mut self, [a, b, c]: [f64; 3], n: u64) {
        let is_size = |x: &f64| x.is_finite() && *x >= 0.0;
        let norm = |point: &[f64]| point.iter().map(|x| x * x).sum::<f64>();
        self.inspect(Unit, |x| (0.0..1.0).contains(x));
        self.offer(Uniform::new(a..b), |x| (a..b).contains(x) || (a == b && *x == a));
        self.offer(Normal::new(a, b), |x| x.is_finite());
        self.offer(LogNormal::new(a, b), |x| x.is_finite() && *x > 0.0);
        self.offer(Exponential::new(a), is_size);
        self.offer(Gamma::new(a, b), is_size);
        self.offer(Beta::new(a, b), |x| (0.0..=1.0).contains(x));
        self.offer(Triangular::new(a, b, c), |x| (a..=c).contains(x));
        self.inspect(UnitDisc, |point| norm(point) < 1.0);
        self.inspect(UnitBall, |point| norm(point) < 1.0);
        self.inspect(UnitCircle, |point| (norm(point) - 1.0).abs() < 1e-14);
        self.inspect(UnitSphere, |point| (norm(point) - 1.0).abs() < 1e-14);
        self.offer(UniformInt::new(3..n), |k| (3..n).contains(k));
        self.offer(UniformInt::new(0..=u128::from(n) << 60), |k| k >> 60 <= n.into());
        self.offer(Bernoulli::new(a), |&hit| if hit { a > 0.0 } else { a < 1.0 });
        self.offer(Geometric::new(a), |&k| k as f64 <= 50.0 / a);
        self.offer(Poisson::new(a), |&k| (k as f64 - a).abs() <= 14.0 * a.sqrt() + 40.0);
        self.offer(Binomial::new(n, a), |&k| k <= n);
        let weights = [a, b, c];
        self.offer(AliasTable::new(&weights), |&index| weights[index] > 0.0);
        let names = ["a", "b", "c"];
        let is_possible = |name: &&str| weights[names.binary_search(name).unwrap()] > 0.0;
        self.offer(StableTable::new(names.into_iter().zip(weights)), is_possible);
    }
}

/// Between them, these reach every distribution and every one of its methods.
const ORDINARY: [([f64; 3], u64); 5] = [
    ([0.3, 2.5, 4.0], 20),
    ([0.7, 0.0, 1.0], 1000),
    ([2.0, 0.5, 0.0], 1 << 63),
    ([100.0, 100.0, 100.0], 9),
    ([3.14e-10, 1e-4, 1.0], 16_000_000),
];

/// Draws from a script of words, and then from ordinary ones.
struct AfterWords<'a>(&'a [u64]);

impl Inspector for AfterWords<'_> {
    fn inspect<D>(&mut self, distribution: D, is_sound: impl Fn(&D::Output) -> bool)
    where
        D: Distribution<Output: Debug> + Debug,
    {
        for value in scripted(self.0).draw_iter(&distribution).take(self.0.len() + 20) {
            assert!(is_sound(&value), "{distribution:?} gave {value:?}");
        }
    }
}

#[test]
fn any_parameters_are_refused_or_sampled_soundly() {
    fn property(seed: u64, words: Vec<u64>) {
        let mut rng = Seed::new(seed).rng();
        let ends = [0.0, -0.0, 5e-324, 1e-100, 1e-12, 0.5, 1.0, 28.0, 30.0, 300.0, 1e15, 1e100];
        let mut parameters = [(); 3].map(|()| match rng.int(0..4) {
            0 => f64::from_bits(rng.next_u64()),
            1 => math::exp(rng.float(-40.0..40.0)),
            2 => *rng.pick(&[f64::NAN, f64::INFINITY, f64::MAX, f64::MIN, -300.0, -1e100]).unwrap(),
            _ => *rng.pick(&ends).unwrap(),
        });
        let n = rng.next_u64() >> rng.int(0..64);
        AfterWords(&words).inspect_all(parameters, n);
        parameters.sort_by(f64::total_cmp);
        AfterWords(&words).inspect_all(parameters, n);
    }
    check(property as fn(_, _));
}

#[test]
fn the_extreme_words_give_sound_values() {
    // 1023 sends both ziggurats to their edges, and the last two are next to 1/2.
    let extremes = [0, u64::MAX, 1023, 1 << 63, (1 << 63) - 1];
    for pattern in 0..extremes.len().pow(4) {
        let word = |place| extremes[pattern / extremes.len().pow(place) % extremes.len()];
        for (parameters, n) in ORDINARY {
            AfterWords(&[0, 1, 2, 3].map(word)).inspect_all(parameters, n);
        }
    }
}

/// Repeats its words for ever.
struct Cycle(std::iter::Cycle<std::vec::IntoIter<u64>>);

impl Generator for Cycle {
    fn next_u32(&mut self) -> u32 {
        (self.next_u64() >> 32) as u32
    }

    fn next_u64(&mut self) -> u64 {
        self.0.next().unwrap()
    }

    fn fill_bytes(&mut self, _: &mut [u8]) {
        unreachable!("samplers draw whole words");
    }
}

impl Inspector for Cycle {
    fn inspect<D>(&mut self, distribution: D, is_sound: impl Fn(&D::Output) -> bool)
    where
        D: Distribution<Output: Debug> + Debug,
    {
        let value = self.draw(&distribution);
        assert!(is_sound(&value), "{distribution:?} gave {value:?}");
    }
}

#[test]
fn a_mock_that_repeats_itself_never_hangs_a_draw() {
    for words in [vec![0], vec![u64::MAX], vec![0, u64::MAX], vec![1, 2, 3], vec![1023, 0]] {
        let mut mock = Cycle(words.into_iter().cycle());
        for (parameters, n) in ORDINARY {
            mock.inspect_all(parameters, n);
        }
        let mut deck: Vec<u8> = (0..52).collect();
        mock.shuffle(&mut deck);
        deck.sort_unstable();
        assert!(deck.into_iter().eq(0..52));
    }
}

struct BulkAgainstLoop(usize);

impl Inspector for BulkAgainstLoop {
    fn inspect<D>(&mut self, distribution: D, _: impl Fn(&D::Output) -> bool)
    where
        D: Distribution<Output: Clone + Debug + PartialEq> + Debug,
    {
        for &kind in samedice_core::GeneratorKind::ALL.iter().step_by(4) {
            let mut looped = Seed::new(self.0 as u64).any_generator(kind);
            let mut bulk = looped.clone();
            let expected: Vec<_> = (0..self.0).map(|_| looped.draw(&distribution)).collect();
            let mut values = vec![rng().draw(&distribution); self.0];
            bulk.draw_into(&&distribution, &mut values);
            assert!(values == expected && bulk == looped, "{} of {distribution:?}", self.0);
        }
    }
}

#[test]
fn draw_into_equals_a_loop() {
    for length in [0, 1, 2047, 2048, 2049, 5003, 32_768, 32_769, 70_001] {
        for (parameters, n) in ORDINARY {
            BulkAgainstLoop(length).inspect_all(parameters, n);
        }
    }
}

/// Counts the words that it is asked to fill.
struct FillCounter(samedice_core::DefaultRng, usize);

impl Generator for FillCounter {
    fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    fn fill_bytes(&mut self, _: &mut [u8]) {
        unreachable!("samplers draw whole words");
    }

    fn fill_u64(&mut self, out: &mut [u64]) {
        self.1 += out.len();
        self.0.fill_u64(out);
    }
}

#[test]
fn a_long_draw_into_reaches_the_generators_fill() {
    fn assert_fills(distribution: impl Distribution<Output = f64> + Debug) {
        let mut counter = FillCounter(rng(), 0);
        Draw::draw_into(&mut &mut counter, &distribution, &mut vec![0.0; 50_000]);
        assert!(counter.1 >= 50_000, "{} words for {distribution:?}", counter.1);
    }
    assert_fills(Unit);
    assert_fills(Uniform::new(1.0..2.0).unwrap());
    assert_fills(Triangular::new(1.0, 2.0, 3.0).unwrap());
    assert_fills(Normal::new(1.0, 2.0).unwrap());
    assert_fills(LogNormal::new(1.0, 2.0).unwrap());
    assert_fills(Exponential::new(2.0).unwrap());
}

#[test]
fn debug_shows_the_parameters_and_not_the_tables() {
    let shown = |distribution: &dyn Debug| format!("{distribution:?}");
    assert_eq!(shown(&Poisson::new(4.5).unwrap()), "Poisson { mean: 4.5, .. }");
    assert_eq!(shown(&Binomial::new(9, 0.75).unwrap()), "Binomial { n: 9, p: 0.75, .. }");
    assert_eq!(shown(&AliasTable::new(&[2.0]).unwrap()), "AliasTable { weights: [2.0], .. }");
    let table = StableTable::new([("a", 2.0)]).unwrap();
    assert_eq!(shown(&table), r#"StableTable { entries: [("a", 2.0)], .. }"#);
    assert!(shown(&Gamma::new(2.5, 3.0).unwrap()).contains("2.5, scale: 3.0"));
}

#[test]
fn a_rare_word_at_the_end_of_a_bulk_draw_takes_its_other_words_from_the_generator() {
    let normal = Normal::new(0.0, 1.0).unwrap();
    for place in 2038..2048 {
        let mut words = vec![7 << 40; place];
        words.push(u64::MAX);
        let (mut looped, mut bulk) = (scripted(&words), scripted(&words));
        let mut values = [0.0; 2048];
        bulk.draw_into(&normal, &mut values);
        assert!(looped.draw_iter(&normal).take(2048).eq(values));
        assert_eq!(bulk.next_u64(), looped.next_u64());
    }
}

#[test]
fn the_simple_distributions_equal_their_draws() {
    let mut a: Pcg32 = Seed::new(1).generator();
    let mut b = a.clone();
    for _ in 0..1000 {
        assert_eq!(a.draw(&Unit), b.unit());
        assert_eq!(a.draw(&Uniform::new(2.0..5.0).unwrap()), b.float(2.0..5.0));
        assert_eq!(a.draw(&UniformInt::new(-3..9).unwrap()), b.int(-3..9));
        assert_eq!(a.draw(&Bernoulli::new(0.3).unwrap()), b.chance(0.3));
    }
}

#[test]
fn a_certain_outcome_is_certain_and_draws_like_its_neighbours() {
    fn outcome<D: Distribution>(certain: D, neighbour: D) -> D::Output {
        let (mut a, mut b) = (rng(), rng());
        b.draw(&neighbour);
        let value = a.draw(&certain);
        assert_eq!(a, b);
        value
    }
    let binomial = |n, p| Binomial::new(n, p).unwrap();
    assert_eq!(outcome(binomial(9, 0.0), binomial(9, 0.1)), 0);
    assert_eq!(outcome(binomial(9, 1.0), binomial(9, 0.9)), 9);
    assert_eq!(outcome(binomial(0, 0.5), binomial(1, 0.5)), 0);
    assert_eq!(outcome(binomial(1 << 31, f64::MIN_POSITIVE), binomial(1, 0.5)), 0);
    assert_eq!(outcome(Poisson::new(0.0).unwrap(), Poisson::new(0.1).unwrap()), 0);
    assert_eq!(outcome(Geometric::new(1.0).unwrap(), Geometric::new(0.9).unwrap()), 0);
    assert_eq!(outcome(Normal::new(5.0, 0.0).unwrap(), Normal::new(5.0, 1.0).unwrap()), 5.0);
    let triangular = |max| Triangular::new(2.0, 2.0, max).unwrap();
    assert_eq!(outcome(triangular(2.0), triangular(3.0)), 2.0);
}

#[test]
fn a_bad_parameter_is_named_with_its_range() {
    fn refusal<D: Debug>(made: Result<D, ParameterError>) -> String {
        made.unwrap_err().to_string()
    }
    for bad in [f64::NAN, f64::INFINITY, 1e306, -1e306] {
        assert_eq!(refusal(Poisson::new(bad)), "mean must be from 0 to 1e15");
        assert_eq!(refusal(Normal::new(bad, 1.0)), "mean must be from -1e100 to 1e100");
        assert_eq!(refusal(Normal::new(0.0, bad)), "std_dev must be from 0 to 1e100");
        assert_eq!(refusal(LogNormal::new(bad, 1.0)), "mu must be from -300 to 300");
        assert_eq!(refusal(LogNormal::new(0.0, bad)), "sigma must be from 0 to 30");
        assert_eq!(refusal(Exponential::new(bad)), "rate must be from 1e-100 to 1e100");
        assert_eq!(refusal(Gamma::new(bad, 1.0)), "shape must be from 1e-100 to 1e15");
        assert_eq!(refusal(Gamma::new(1.0, bad)), "scale must be from 1e-100 to 1e100");
        assert_eq!(refusal(Beta::new(bad, 1.0)), "alpha must be from 1e-100 to 1e15");
        assert_eq!(refusal(Beta::new(1.0, bad)), "beta must be from 1e-100 to 1e15");
        assert_eq!(refusal(Triangular::new(bad, 0.0, 1.0)), "min must be from -1e100 to 1e100");
        assert_eq!(refusal(Triangular::new(0.0, bad, 1.0)), "mode must be from min to max");
        assert_eq!(refusal(Triangular::new(0.0, 0.0, bad)), "max must be from -1e100 to 1e100");
        assert_eq!(refusal(Bernoulli::new(bad)), "p must be from 0 to 1");
        assert_eq!(refusal(Binomial::new(5, bad)), "p must be from 0 to 1");
        assert_eq!(refusal(Geometric::new(bad)), "p must be from 1e-12 to 1");
    }
    assert_eq!(refusal(Poisson::new(1e15f64.next_up())), "mean must be from 0 to 1e15");
    assert_eq!(refusal(Binomial::new(u64::MAX, 0.5)), "n must be from 0 to 1e15");
    assert_eq!(refusal(Geometric::new(5e-17)), "p must be from 1e-12 to 1");
    assert_eq!(refusal(Triangular::new(1.0, 1.0, 0.0)), "max must be at least min");
    assert_eq!(refusal(Uniform::new(f64::NAN..1.0)), "start must be finite");
    assert_eq!(refusal(Uniform::new(0.0..f64::INFINITY)), "end must be finite");
    assert_eq!(refusal(Uniform::new(1.0..0.0)), "end must be at least start");
    assert_eq!(refusal(UniformInt::new(5..5)), "max must be at least min");
}
