//! What holds for every quantile, whatever the parameters.

use samedice_dist::__private::Script;
use samedice_dist::*;

use crate::measure::{NAN, points};

const INFINITY: f64 = f64::INFINITY;

/// What this one word draws.
fn at_word<D: Distribution>(word: u64, distribution: &D) -> D::Output {
    Script::then_random(&[word]).draw(distribution)
}

/// A parameter of any size, often one at a limit or at a switch of method.
fn parameter(rng: &mut DefaultRng) -> f64 {
    const EDGES: [f64; 12] =
        [0.0, 5e-324, 1e-100, 1e-12, 0.5, 1.0, 100.0, 1e14, 1e15, 1e100, f64::MAX, INFINITY];
    let size = match rng.int(0..6) {
        0 => *rng.pick(&EDGES).unwrap(),
        1 => 10f64.powf(rng.float(-110.0..110.0)),
        2 => 10f64.powf(rng.float(0.0..15.0)).round(),
        3 => rng.unit(),
        _ => 10f64.powf(rng.float(-4.0..4.0)),
    };
    if rng.chance(0.2) { -size } else { size }
}

/// Some of each distribution that has quantiles, with parameters from all over their ranges.
fn distributions() -> Vec<AnyDistribution> {
    let mut rng = Seed::new(12).rng();
    let mut found = Vec::new();
    for description in catalogue::all().filter(|it| !it.is_vector()) {
        let attempts = (0..100 * points()).filter_map(|_| {
            let values: Vec<_> =
                description.parameters().iter().map(|_| parameter(&mut rng)).collect();
            crate::by_name(description.name(), &values)
        });
        found.extend(attempts.take(points() / 15).take_while(|it| it.as_quantile().is_some()));
    }
    assert!(found.len() >= 26 * (points() / 15));
    found
}

#[test]
fn the_ends_and_what_lies_outside_them() {
    for distribution in distributions() {
        let it = distribution.as_quantile().unwrap();
        for p in [-5e-324, 1f64.next_up(), INFINITY, -INFINITY, -NAN] {
            assert_eq!(
                [it.quantile(p), it.upper_quantile(p)].map(f64::to_bits),
                [NAN.to_bits(); 2]
            );
        }
        assert_eq!([it.cdf(-NAN), it.upper_tail(-NAN)].map(f64::to_bits), [NAN.to_bits(); 2]);
        let (min, max) = (it.quantile(0.0), it.quantile(1.0));
        assert_eq!([it.upper_quantile(1.0), it.upper_quantile(-0.0)], [min, max]);
        assert_eq!([it.cdf(min.next_down()), it.upper_tail(max)], [0.0; 2], "{distribution:?}");
        assert_eq!([it.upper_tail(-INFINITY), it.cdf(INFINITY)], [1.0; 2], "{distribution:?}");
    }
    let poisson = Poisson::new(3.0).unwrap();
    assert_eq!([poisson.quantile(0.0), poisson.quantile(1.0)], [0.0, INFINITY]);
    assert_eq!(Binomial::new(7, 1.0).unwrap().quantile(0.0), 7.0);
}

#[test]
fn the_tails_at_any_float_sum_to_one() {
    let mut rng = Seed::new(3).rng();
    for distribution in distributions() {
        let it = distribution.as_quantile().unwrap();
        let ends = [it.quantile(0.0).next_up(), it.quantile(1.0).next_down()];
        for x in (0..20).map(|_| parameter(&mut rng)).chain(ends) {
            let (lower, upper) = (it.cdf(x), it.upper_tail(x));
            let is_sound = lower >= 0.0 && upper >= 0.0 && (lower + upper - 1.0).abs() < 1e-13;
            assert!(is_sound, "{distribution:?} at {x:e}: {lower:e}, {upper:e}");
        }
    }
}

#[test]
fn each_quantile_cuts_off_its_tail() {
    let mut rng = Seed::new(4).rng();
    for distribution in distributions() {
        let it = distribution.as_quantile().unwrap();
        // About the location that a quantile is an offset from, and the unit of its search.
        let (location, unit) = match distribution.description().name() {
            "truncated-normal" => (it.quantile(0.5), 1.0),
            "pert" => (it.quantile(0.0), (it.quantile(1.0) - it.quantile(0.0)).max(1.0)),
            _ => (0.0, 1.0),
        };
        for p in [1e-300, 1e-40, 1e-16, 1e-4, 0.5, 0.5 * rng.unit()] {
            let around = |x: f64| {
                let x = x.clamp(f64::MIN, f64::MAX);
                let reach = 1e-12 * x.abs().max(location.abs()) + 3e-308 * unit;
                (x - reach, x + reach)
            };
            let (least, most) = (p * (1.0 - 1e-12), p * (1.0 + 1e-12));
            let (before, after) = around(it.quantile(p));
            let holds = it.cdf(before) <= most && it.cdf(after) >= least;
            assert!(holds, "{distribution:?}: quantile({p:e}) is {:e}", it.quantile(p));
            let (before, after) = around(it.upper_quantile(p));
            let holds = it.upper_tail(before) >= least && it.upper_tail(after) <= most;
            assert!(holds, "{distribution:?}: upper_quantile({p:e}) is {:e}", it.upper_quantile(p));
        }
    }
}

/// Draws from runs of neighbouring words, in order, starting from each of these.
fn assert_never_falls(it: &dyn Quantile, name: &str, mut starts: Vec<u64>, run: u64) {
    starts.sort_unstable();
    let words = starts.iter().flat_map(|start| (0..run).map(move |step| start + (step << 12)));
    let mut previous = f64::MIN;
    for word in words {
        let value = at_word(word, &ByQuantile::new(it));
        assert!(value >= previous && value.is_finite(), "{name} at {word:#x}: {value:e}");
        previous = value;
    }
}

#[test]
fn a_draw_never_falls_as_the_word_rises() {
    let mut rng = Seed::new(5).rng();
    for distribution in distributions() {
        let switches = [0, (1 << 62) - (4 << 12), (1 << 63) - (4 << 12), u64::MAX - (7 << 12)];
        let starts = (0..4).map(|_| rng.next_u64()).chain(switches).collect();
        let name = format!("{distribution:?}");
        assert_never_falls(distribution.as_quantile().unwrap(), &name, starts, 8);
    }
    // Around one standard deviation, a word's step is the fewest ulps.
    let starts = (0..points()).map(|_| rng.next_u64()).collect();
    assert_never_falls(&Normal::new(0.0, 1.0).unwrap(), "normal", starts, 2000);
}

#[test]
fn a_probability_on_a_step_gives_that_count() {
    let counts: [&dyn Quantile; 6] = [
        &Poisson::new(28.1).unwrap(),
        &Poisson::new(190.0).unwrap(),
        &Binomial::new(300, 0.4).unwrap(),
        &NegativeBinomial::new(0.7, 0.1).unwrap(),
        &Geometric::new(0.1).unwrap(),
        &UniformInt::new(0..=299).unwrap(),
    ];
    for it in counts {
        // These sweep the quick sum of masses and the search, which must agree.
        for count in (0..299).map(f64::from).filter(|&k| it.cdf(k).min(it.upper_tail(k)) > 1e-13) {
            let (lower, upper) = (it.cdf(count), it.upper_tail(count));
            assert_eq!([it.quantile(lower), it.upper_quantile(upper)], [count; 2]);
            assert_eq!(it.quantile(lower.midpoint(it.cdf(count + 1.0))), count + 1.0);
        }
    }
    let coins = Binomial::new(3, 0.5).unwrap();
    assert_eq!([0.125, 0.5, 0.875].map(|p| coins.quantile(p)), [0.0, 1.0, 2.0]);
}

fn correlation<D: Distribution<Output = u64>>(first: D, second: D) -> f64 {
    use statrs::statistics::Statistics;
    let [x, y] = [first, second]
        .map(|it| -> Vec<f64> { (0..4000).map(|n| Seed::new(n).rng().draw(&it) as f64).collect() });
    (&x).covariance(&y) / ((&x).std_dev() * (&y).std_dev())
}

#[test]
fn nearby_parameters_give_nearby_draws_on_equal_seeds() {
    for n in [20, 1000, 1_000_000] {
        let [low, high] = [0.49, 0.51].map(|p| Binomial::new(n, p).unwrap());
        assert!(correlation(ByQuantile::new(low), ByQuantile::new(high)) > 0.95);
        assert!(correlation(ByQuantile::new(low), ByQuantile::new(high).antithetic()) < -0.95);
        assert!(correlation(low, high) < 0.0);
    }
    let [low, high] = [27.9, 28.1].map(|mean| Poisson::new(mean).unwrap());
    assert!(correlation(ByQuantile::new(low), ByQuantile::new(high)) > 0.95);
    assert!(correlation(low, high) < 0.0);
}

#[test]
fn a_draw_is_the_quantile_of_one_word_in_the_distributions_own_type() {
    let die = ByQuantile::new(UniformInt::new(-2..=3i8).unwrap());
    assert_eq!([0, 0x81 << 56, u64::MAX].map(|word| at_word(word, &die)), [-2, 1, 3]);
    assert_eq!(at_word(0, &die.antithetic()), 3);
    assert_eq!(die.antithetic().antithetic(), die);
    let coin = ByQuantile::new(Bernoulli::new(0.25).unwrap());
    assert_eq!([0xbf << 56, 0xc1 << 56].map(|word| at_word(word, &coin)), [false, true]);
    assert!(at_word(u64::MAX, &ByQuantile::new(Uniform::new(1e9..1e9 + 1.0).unwrap())) < 1e9 + 1.0);

    let normal = ByQuantile::new(Normal::new(1.0, 3.0).unwrap()).antithetic();
    let (mut looped, mut filled) = (Seed::new(1).rng(), Seed::new(1).rng());
    let mut values = vec![0.0; 5000];
    filled.draw_into(&normal, &mut values);
    assert!(values.iter().all(|&value| value == looped.draw(&normal)));
    assert_eq!(looped, filled);
}

#[test]
fn a_quantile_chosen_at_run_time_can_be_shared_between_threads() {
    let chosen = AnyDistribution::new("normal", &[3.0.into(), 1.0.into()]).unwrap();
    let shared = chosen.as_quantile().unwrap();
    let median = std::thread::scope(|scope| scope.spawn(|| shared.quantile(0.5)).join().unwrap());
    assert_eq!(median, 3.0);
}
