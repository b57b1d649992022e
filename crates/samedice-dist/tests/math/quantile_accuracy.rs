//! Tails and quantiles against mpmath and statrs.

use std::collections::BTreeMap;

use samedice_dist::*;
use statrs::distribution::{self as peer, ContinuousCDF, DiscreteCDF};

/// The stated bound on the relative error.
const BOUND: f64 = 1e-12;

/// A line of `tails.txt`.
struct Reference {
    name: String,
    parameters: Vec<f64>,
    x: f64,
    is_upper: bool,
    tail: f64,
    /// The tail over the density; 0 for a count.
    play: f64,
}

impl Reference {
    fn parse(line: &str) -> Self {
        let (distribution, point) = line.split_once(" | ").unwrap();
        let (name, parameters) = distribution.split_once(' ').unwrap();
        let number = |text: &str| text.parse::<f64>().unwrap();
        let [x, side, tail, play] = point.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        Self {
            name: name.to_owned(),
            parameters: parameters.split(' ').map(number).collect(),
            x: number(x),
            is_upper: side == "upper",
            tail: number(tail),
            play: number(play).abs(),
        }
    }

    /// The relative errors of the tail and of the quantile.
    fn errors(&self, it: &dyn Quantile) -> [f64; 2] {
        let (tail, other, value) = if self.is_upper {
            (it.upper_tail(self.x), it.cdf(self.x), it.upper_quantile(self.tail))
        } else {
            (it.cdf(self.x), it.upper_tail(self.x), it.quantile(self.tail))
        };
        assert!((other - (1.0 - self.tail)).abs() < BOUND);
        // Where the curve is flat or x is near 0, the probability's error is the measure instead.
        let size = self.x.abs().max(self.play).max(self.location()).max(f64::MIN_POSITIVE);
        [(tail / self.tail - 1.0).abs(), (value - self.x).abs() / size]
    }

    /// What a quantile is an offset from.
    fn location(&self) -> f64 {
        if self.name == "truncated-normal" {
            self.parameters[0].clamp(self.parameters[2], self.parameters[3]).abs()
        } else {
            0.0
        }
    }
}

#[test]
fn both_tails_and_their_quantiles_agree_with_mpmath() {
    let text = std::fs::read_to_string("tests/math/tails.txt").unwrap();
    let mut worst = BTreeMap::<String, [f64; 2]>::new();
    let mut failures = Vec::new();
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        let reference = Reference::parse(line);
        let distribution = crate::by_name(&reference.name, &reference.parameters).expect(line);
        let errors = reference.errors(distribution.as_quantile().unwrap());
        if !errors.iter().all(|&error| error < BOUND) {
            failures.push(format!("{line}: {errors:?}"));
        }
        let so_far = worst.entry(reference.name).or_default();
        *so_far = [0, 1].map(|kind| errors[kind].max(so_far[kind]));
    }
    for (name, [tail, quantile]) in &worst {
        println!("{name}: at worst {tail:.1e} in a tail, and {quantile:.1e} in a quantile");
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert_eq!(worst.len(), 25);
}

/// So a parameter means the same to the quantiles as to the sampler.
#[test]
fn the_samplers_fill_the_same_tails() {
    const DRAWS: u32 = 4000;
    let text = std::fs::read_to_string("tests/math/tails.txt").unwrap();
    let references = text.lines().filter(|line| !line.starts_with('#')).map(Reference::parse);
    // Left out are thin tails, and points where the spacing of floats would show.
    let is_plain = |it: &Reference| it.tail > 0.05 && (it.play == 0.0 || it.play > 1e-12 * it.x);
    let mut rng = Seed::new(2).rng();
    for Reference { name, parameters, x, is_upper, tail, .. } in references.filter(is_plain) {
        let distribution = crate::by_name(&name, &parameters).unwrap();
        let values = rng.draw_iter(&distribution).take(DRAWS as usize);
        let in_tail = values.filter(|value| (value.as_f64().unwrap() > x) == is_upper).count();
        let share = in_tail as f64 / f64::from(DRAWS);
        assert!((share - tail).abs() < 0.035, "{distribution:?} at {x}: {share}, not {tail}");
    }
}

#[test]
fn ordinary_values_agree_with_statrs() {
    fn continuous(ours: impl Quantile, theirs: impl ContinuousCDF<f64, f64>) {
        for p in (1..100).map(|percent| f64::from(percent) / 100.0) {
            assert!((theirs.cdf(ours.quantile(p)) - p).abs() < 1e-9, "{p}");
            assert!((theirs.sf(ours.upper_quantile(p)) - p).abs() < 1e-9, "{p}");
        }
    }
    fn counts(ours: impl Quantile, theirs: impl DiscreteCDF<u64, f64>) {
        for p in (1..100).map(|percent| f64::from(percent) / 100.0) {
            let count = ours.quantile(p);
            assert_eq!(count, theirs.inverse_cdf(p) as f64, "{p}");
            assert!((ours.cdf(count + 0.5) - theirs.cdf(count as u64)).abs() < 1e-9, "{p}");
        }
    }
    continuous(Normal::new(1.0, 3.0).unwrap(), peer::Normal::new(1.0, 3.0).unwrap());
    continuous(StudentT::new(3.5).unwrap(), peer::StudentsT::new(0.0, 1.0, 3.5).unwrap());
    continuous(FisherF::new(3.0, 9.0).unwrap(), peer::FisherSnedecor::new(3.0, 9.0).unwrap());
    for shape in [0.2, 1.0, 7.7, 800.0] {
        continuous(Gamma::new(shape, 4.0).unwrap(), peer::Gamma::new(shape, 0.25).unwrap());
        continuous(Beta::new(shape, 3.0).unwrap(), peer::Beta::new(shape, 3.0).unwrap());
        counts(Poisson::new(shape).unwrap(), peer::Poisson::new(shape).unwrap());
        let theirs = peer::NegativeBinomial::new(shape, 0.3).unwrap();
        counts(NegativeBinomial::new(shape, 0.3).unwrap(), theirs);
    }
    for n in [3, 40, 2000] {
        counts(Binomial::new(n, 0.33).unwrap(), peer::Binomial::new(0.33, n).unwrap());
    }
}

/// One step of Newton's method against the true tail gives the error. The tail comes from `erfc`'s
/// oracle, which shares nothing with the polynomials under test.
#[test]
fn the_normal_quantile_is_within_four_ulp() {
    use astro_float_num::Consts;

    use crate::measure::*;
    use crate::special::true_erfc;

    let normal = Normal::new(0.0, 1.0).unwrap();
    let root_half = exact(0.5).sqrt(PRECISION, NEAREST);
    let mut constants = Consts::new().unwrap();
    let arguments = [
        evenly(0.0, 0.5, points()),
        by_magnitude(1e-17, 0.1, points() / 2),
        by_magnitude(1e-300, 1e-17, points() / 2),
    ];
    let errors = arguments.concat().into_iter().map(|q| {
        let z = normal.upper_quantile(q);
        let tail =
            scaled(true_erfc(&exact(z).mul(&root_half, PRECISION, NEAREST), &mut constants), -1);
        let density = (-0.5 * z * z).exp() / std::f64::consts::TAU.sqrt();
        let step = tail.sub(&exact(q), PRECISION, NEAREST).div(&exact(density), PRECISION, NEAREST);
        ulps(z, &exact(z).add(&step, PRECISION, NEAREST))
    });
    let worst = errors.max_by(f64::total_cmp).unwrap();
    println!("normal quantile: at worst {worst:.2} ulp");
    assert!(worst < 4.0);
}
