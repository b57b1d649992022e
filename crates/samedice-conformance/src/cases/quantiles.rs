//! `quantiles.txt`: tails, quantiles and draws by inversion.

use core::fmt;

use samedice::Draw;
use samedice::dist::*;

use crate::writer::Writer;

const PROBABILITIES: [f64; 8] = [0.0, 1e-300, 1e-20, 1e-5, 0.3, 0.5, 1.0, 1.5];

pub(super) fn write(out: &mut Writer<'_>) -> fmt::Result {
    out.comment("Draws are from Seed::new(42).rng(). A count is written as a float.")?;
    out.comment(
        "Each result is a value, its cdf and its upper_tail. `draws` are those of ByQuantile.",
    )?;
    out.comment("`ends` are the quantile and then the upper_quantile of each p.")?;
    out.value("each p", PROBABILITIES)?;
    closed_forms(out)?;
    searched(out)?;
    counts(out)?;
    let normal = ByQuantile::new(Normal::new(0.0, 1.0).expect("valid"));
    out.draws("normal 0 1 draws", 5000, |rng| rng.draw(&normal))?;
    out.draws("normal 0 1 antithetic draws", 100, |rng| rng.draw(&normal.antithetic()))?;
    out.table("normal 0 1 quantile of 2^-n", 1075, |n| {
        normal.distribution().quantile(math::powi(0.5, n.cast_signed()))
    })
}

fn closed_forms(out: &mut Writer<'_>) -> fmt::Result {
    case(out, "unit", Ok(Unit))?;
    case(out, "uniform 2 5", Uniform::new(2.0..5.0))?;
    case(out, "log-uniform 0.1 30", LogUniform::new(0.1, 30.0))?;
    case(out, "triangular 1 2 7", Triangular::new(1.0, 2.0, 7.0))?;
    case(out, "cauchy 1 3", Cauchy::new(1.0, 3.0))?;
    case(out, "laplace 1 3", Laplace::new(1.0, 3.0))?;
    case(out, "logistic 1 3", Logistic::new(1.0, 3.0))?;
    case(out, "gumbel 1 3", Gumbel::new(1.0, 3.0))?;
    case(out, "exponential 0.3", Exponential::new(0.3))?;
    case(out, "rayleigh 3", Rayleigh::new(3.0))?;
    case(out, "weibull 3 1.7", Weibull::new(3.0, 1.7))?;
    case(out, "pareto 3 1.7", Pareto::new(3.0, 1.7))?;
    case(out, "frechet 1 3 1.7", Frechet::new(1.0, 3.0, 1.7))?;
    case(out, "normal 170 7", Normal::new(170.0, 7.0))?;
    case(out, "normal 170 0", Normal::new(170.0, 0.0))?;
    case(out, "log-normal 1 0.3", LogNormal::new(1.0, 0.3))
}

fn searched(out: &mut Writer<'_>) -> fmt::Result {
    for (min, max) in [(-2.0, 9.0), (200.0, f64::INFINITY), (-1e-9, 0.0)] {
        let normal = TruncatedNormal::new(1.0, 3.0, min, max);
        case(out, format_args!("truncated-normal 1 3 {min} {max}"), normal)?;
    }
    for shape in [1e-10, 0.3, 2.5, 70.0, 600.0, 1e15] {
        case(out, format_args!("gamma {shape} 3"), Gamma::new(shape, 3.0))?;
    }
    for (a, b) in [(1e-4, 2e-4), (0.5, 0.7), (0.3, 1e9), (2.5, 14.0), (900.0, 3000.0)] {
        case(out, format_args!("beta {a} {b}"), Beta::new(a, b))?;
    }
    case(out, "chi-squared 3", ChiSquared::new(3.0))?;
    case(out, "pert 1 2 7 4", Pert::new(1.0, 2.0, 7.0))?;
    case(out, "fisher-f 3 7", FisherF::new(3.0, 7.0))?;
    case(out, "student-t 1.5", StudentT::new(1.5))
}

fn counts(out: &mut Writer<'_>) -> fmt::Result {
    case(out, "bernoulli 0.3", Bernoulli::new(0.3))?;
    case(out, "uniform-int -3 6", UniformInt::new(-3..=6))?;
    case(out, "geometric 0.02", Geometric::new(0.02))?;
    for mean in [4.5, 1e6] {
        case(out, format_args!("poisson {mean}"), Poisson::new(mean))?;
    }
    for n in [20, 100_000] {
        case(out, format_args!("binomial {n} 0.3"), Binomial::new(n, 0.3))?;
    }
    for p in [0.3, 0.001] {
        case(out, format_args!("negative-binomial 2.5 {p}"), NegativeBinomial::new(2.5, p))?;
    }
    Ok(())
}

fn case(
    out: &mut Writer<'_>,
    name: impl fmt::Display,
    distribution: Result<impl Quantile, ParameterError>,
) -> fmt::Result {
    lines(out, &name, &distribution.expect("valid parameters"))
}

/// Not generic, so that the cases fit a small flash.
fn lines(out: &mut Writer<'_>, name: &dyn fmt::Display, it: &dyn Quantile) -> fmt::Result {
    let with_tails = |x: f64| [x, it.cdf(x), it.upper_tail(x)];
    out.draws(format_args!("{name} draws"), 40, |rng| with_tails(rng.draw(&ByQuantile::new(it))))?;
    out.table(format_args!("{name} ends"), 16, |n| {
        let p = PROBABILITIES[n as usize / 2];
        with_tails(if n % 2 == 0 { it.quantile(p) } else { it.upper_quantile(p) })
    })
}
