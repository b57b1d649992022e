//! How many infections would a 5% cut in contacts prevent?
//!
//! Chance alone makes two outbreaks differ by hundreds of cases, so a close answer takes very many
//! unrelated runs. Running both policies on the same luck (common random numbers) takes far fewer.
//! That needs two things: each day's draw stays in its place whatever happened before (`Indexed`),
//! and a slightly lower risk gives a slightly lower count (`ByQuantile`).
//!
//! ```sh
//! cargo run --release --example epidemic
//! ```

use samedice::dist::{Binomial, ByQuantile, ParameterError, math};
use samedice::{Indexed, Seed};

const POPULATION: u64 = 10_000;
const FIRST_CASES: u64 = 50;
const DAILY_RECOVERY: f64 = 0.2;
const RUNS: u64 = 400;

/// Infectious contacts for each person and day, without the policy and with it.
const CONTACTS: [f64; 2] = [0.3, 0.285];

/// How the two runs of a pair are related.
#[derive(Clone, Copy, PartialEq)]
enum Pairing {
    Unrelated,
    SameSeed,
    SameSeedByQuantile,
}

/// The mean and the variance, over the pairs of runs, of the infections prevented.
struct Estimate {
    mean: f64,
    variance: f64,
}

fn main() -> Result<(), ParameterError> {
    let study = Seed::new(42);
    println!("Infections prevented among {POPULATION} people, from {RUNS} pairs of runs:");
    let unrelated = estimate(study, Pairing::Unrelated)?;
    for (name, result) in [
        ("unrelated seeds", &unrelated),
        ("the same seed", &estimate(study, Pairing::SameSeed)?),
        ("the same seed, by quantile", &estimate(study, Pairing::SameSeedByQuantile)?),
    ] {
        let margin = 1.96 * math::sqrt(result.variance / RUNS as f64);
        let saving = unrelated.variance / result.variance;
        println!("{name:>28}: {:.0} ± {margin:4.1}, variance ÷ {saving:.1}", result.mean);
    }
    Ok(())
}

fn estimate(study: Seed, pairing: Pairing) -> Result<Estimate, ParameterError> {
    let mut prevented = Vec::new();
    for run in 0..RUNS {
        let seed = study.index(run);
        let other = if pairing == Pairing::Unrelated { seed.fork("policy") } else { seed };
        let without = outbreak(seed, CONTACTS[0], pairing)?;
        prevented.push(without as f64 - outbreak(other, CONTACTS[1], pairing)? as f64);
    }
    let mean = prevented.iter().sum::<f64>() / RUNS as f64;
    let squares: f64 = prevented.iter().map(|count| (count - mean) * (count - mean)).sum();
    Ok(Estimate { mean, variance: squares / (RUNS - 1) as f64 })
}

/// The number of people ever infected, in a chain-binomial SIR model.
fn outbreak(seed: Seed, contacts: f64, pairing: Pairing) -> Result<u64, ParameterError> {
    // Two draws at one index would share their words, so each quantity has a fork of its own.
    let infections = Indexed::new(seed.fork("infections"));
    let recoveries = Indexed::new(seed.fork("recoveries"));
    let draw = |days: &Indexed, day: u64, count: Binomial| match pairing {
        Pairing::SameSeedByQuantile => days.draw(day, &ByQuantile::new(count)),
        Pairing::Unrelated | Pairing::SameSeed => days.draw(day, &count),
    };

    let (mut susceptible, mut infectious, mut day) = (POPULATION - FIRST_CASES, FIRST_CASES, 0);
    while infectious > 0 {
        let risk = -math::exp_m1(-contacts * infectious as f64 / POPULATION as f64);
        let infected = draw(&infections, day, Binomial::new(susceptible, risk)?);
        let recovered = draw(&recoveries, day, Binomial::new(infectious, DAILY_RECOVERY)?);
        susceptible -= infected;
        infectious = infectious + infected - recovered;
        day += 1;
    }
    Ok(POPULATION - susceptible)
}

#[test]
fn common_random_numbers_give_the_same_answer_with_less_variance() -> Result<(), ParameterError> {
    let unrelated = estimate(Seed::new(42), Pairing::Unrelated)?;
    let paired = estimate(Seed::new(42), Pairing::SameSeedByQuantile)?;
    let standard_error = math::sqrt(unrelated.variance / RUNS as f64);
    assert!((paired.mean - unrelated.mean).abs() < 3.0 * standard_error);
    assert!(paired.mean > 10.0 * standard_error);
    assert!(unrelated.variance > 20.0 * paired.variance);
    main()
}
