//! Maths beside the platform's and libm's, and quantiles beside those of statrs.

use std::hint::black_box;

use samedice::dist::{Beta, Binomial, Gamma, Normal, Poisson, Quantile, StudentT, Unit, math};
use samedice::{Draw, Seed};
use samedice_bench::{Amount, Suite};
use statrs::distribution::{self as peer, ContinuousCDF, DiscreteCDF};

const COUNT: usize = 512;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let suite = &mut Suite::default();
    row(suite, "pow", |x| math::pow(x, black_box(1.7)), "std", |x| x.powf(black_box(1.7)));
    row(suite, "tan", |x| math::tan(3.0 * x), "std", |x| (3.0 * x).tan());
    row(suite, "acos", math::acos, "std", f64::acos);
    row(suite, "atan2", |x| math::atan2(x, 0.4), "std", |x| x.atan2(0.4));
    row(suite, "hypot", |x| math::hypot(x, 0.4), "std", |x| x.hypot(0.4));
    row(suite, "erfc", |x| math::erfc(5.0 * x), "libm", |x| libm::erfc(5.0 * x));
    row(suite, "ln_gamma", |x| math::ln_gamma(30.0 * x), "libm", |x| libm::lgamma(30.0 * x));

    let theirs = peer::Normal::new(170.0, 8.0)?;
    let normal = black_box(Normal::new(170.0, 8.0)?);
    quantile(suite, "normal", normal, |p| theirs.inverse_cdf(p));
    // Too many arguments for the processor to learn either side's branches.
    let arguments = Vec::from_iter(Seed::new(1).rng().draw_iter(&Unit).take(1 << 17));
    suite.compare(
        "normal quantile, of arguments that do not repeat",
        Amount::Items(arguments.len()),
        || black_box(&arguments).iter().map(|&p| normal.quantile(p)).sum::<f64>(),
        "statrs",
        || black_box(&arguments).iter().map(|&p| theirs.inverse_cdf(p)).sum::<f64>(),
    );
    let theirs = peer::Gamma::new(2.5, 0.5)?;
    quantile(suite, "gamma 2.5", Gamma::new(2.5, 2.0)?, |p| theirs.inverse_cdf(p));
    let theirs = peer::Beta::new(2.0, 5.0)?;
    quantile(suite, "beta 2, 5", Beta::new(2.0, 5.0)?, |p| theirs.inverse_cdf(p));
    let theirs = peer::StudentsT::new(0.0, 1.0, 5.0)?;
    quantile(suite, "student-t 5", StudentT::new(5.0)?, |p| theirs.inverse_cdf(p));
    let theirs = peer::Poisson::new(28.0)?;
    quantile(suite, "poisson 28", Poisson::new(28.0)?, |p| theirs.inverse_cdf(p) as f64);
    let theirs = peer::Binomial::new(0.3, 1000)?;
    quantile(suite, "binomial 1000, 0.3", Binomial::new(1000, 0.3)?, |p| {
        theirs.inverse_cdf(p) as f64
    });
    Ok(())
}

fn quantile(suite: &mut Suite, name: &str, ours: impl Quantile, theirs: impl Fn(f64) -> f64) {
    let ours = black_box(ours);
    row(suite, &format!("{name} quantile"), |p| ours.quantile(p), "statrs", theirs);
}

/// Each side works through the same floats from 0 to 1.
fn row(
    suite: &mut Suite,
    work: &str,
    ours: impl Fn(f64) -> f64,
    peer_name: &str,
    theirs: impl Fn(f64) -> f64,
) {
    let mut rng = Seed::new(1).rng();
    let arguments: [f64; COUNT] = std::array::from_fn(|_| rng.unit());
    let ours = || black_box(&arguments).map(&ours);
    suite.compare(work, Amount::Items(COUNT), ours, peer_name, || {
        black_box(&arguments).map(&theirs)
    });
}
