//! `samedice draw`.

use std::fmt::{Debug, Display};
use std::io::{self, Write};
use std::str::FromStr;

use anyhow::{Context, Result, anyhow};
use samedice::dist::*;

use crate::output::{Out, one_line, print};
use crate::seed_path::Source;

/// Print samples of a distribution, one a line. Floats parse back exactly
#[derive(clap::Args)]
#[command(after_help = "Examples:
  samedice draw 42 int 1 20 --count 5
  samedice draw 42 --fork npcs --index 17 normal 170 8
  samedice draw 'misty isles' stable-table sword=1 shield=3 potion=16 -n 10")]
pub(crate) struct Samples {
    #[command(flatten)]
    source: Source,
    /// What to draw
    distribution: Name,
    /// The distribution's parameters
    parameters: Vec<String>,
    /// How many samples
    #[arg(short = 'n', long, allow_negative_numbers = true, default_value_t = 1)]
    count: u64,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Name {
    /// a float in [0, 1)
    Unit,
    /// START END: a float from START up to, but not including, END
    #[value(alias = "float")]
    Uniform,
    /// MIN MAX: an integer, with both ends included
    #[value(alias = "uniform-int")]
    Int,
    /// MEAN STD-DEV
    Normal,
    /// MU SIGMA, of the logarithm
    #[value(alias = "lognormal")]
    LogNormal,
    /// RATE
    Exponential,
    /// SHAPE SCALE
    Gamma,
    /// ALPHA BETA
    Beta,
    /// MIN MODE MAX
    Triangular,
    /// P: true or false
    #[value(alias = "chance")]
    Bernoulli,
    /// P: the failures before the first success
    Geometric,
    /// MEAN
    Poisson,
    /// N P
    Binomial,
    /// a point on the unit circle
    UnitCircle,
    /// a point in it
    UnitDisc,
    /// a point on the unit sphere
    UnitSphere,
    /// a point in it
    UnitBall,
    /// WEIGHT...: an index, from 0
    AliasTable,
    /// NAME=WEIGHT...: a name
    StableTable,
}

impl Samples {
    pub(crate) fn run(self) -> Result<()> {
        match self.distribution {
            Name::Unit => self.expect([]).and_then(|[]| self.print(Unit, scalar)),
            Name::Uniform => {
                let [start, end] = self.numbers(["START", "END"])?;
                self.print(Uniform::new(start..end)?, scalar)
            }
            Name::Int => match self.numbers::<u128, 2>(["MIN", "MAX"]) {
                Ok([min, max]) => self.print(UniformInt::new(min..=max)?, scalar),
                Err(_) => {
                    let [min, max]: [i128; 2] = self.numbers(["MIN", "MAX"])?;
                    self.print(UniformInt::new(min..=max)?, scalar)
                }
            },
            Name::Normal => {
                let [mean, std_dev] = self.numbers(["MEAN", "STD-DEV"])?;
                self.print(Normal::new(mean, std_dev)?, scalar)
            }
            Name::LogNormal => {
                let [mu, sigma] = self.numbers(["MU", "SIGMA"])?;
                self.print(LogNormal::new(mu, sigma)?, scalar)
            }
            Name::Exponential => {
                let [rate] = self.numbers(["RATE"])?;
                self.print(Exponential::new(rate)?, scalar)
            }
            Name::Gamma => {
                let [shape, scale] = self.numbers(["SHAPE", "SCALE"])?;
                self.print(Gamma::new(shape, scale)?, scalar)
            }
            Name::Beta => {
                let [alpha, beta] = self.numbers(["ALPHA", "BETA"])?;
                self.print(Beta::new(alpha, beta)?, scalar)
            }
            Name::Triangular => {
                let [min, mode, max] = self.numbers(["MIN", "MODE", "MAX"])?;
                self.print(Triangular::new(min, mode, max)?, scalar)
            }
            Name::Bernoulli => self.print(Bernoulli::new(self.numbers(["P"])?[0])?, scalar),
            Name::Geometric => self.print(Geometric::new(self.numbers(["P"])?[0])?, scalar),
            Name::Poisson => self.print(Poisson::new(self.numbers(["MEAN"])?[0])?, scalar),
            Name::Binomial => {
                let [n, p] = self.expect(["N", "P"])?;
                self.print(Binomial::new(number("N", n)?, number("P", p)?)?, scalar)
            }
            Name::UnitCircle => self.expect([]).and_then(|[]| self.print(UnitCircle, point)),
            Name::UnitDisc => self.expect([]).and_then(|[]| self.print(UnitDisc, point)),
            Name::UnitSphere => self.expect([]).and_then(|[]| self.print(UnitSphere, point)),
            Name::UnitBall => self.expect([]).and_then(|[]| self.print(UnitBall, point)),
            Name::AliasTable => {
                let weights = self.parameters.iter().map(|weight| number("WEIGHT", weight));
                self.print(AliasTable::new(&weights.collect::<Result<Vec<_>>>()?)?, scalar)
            }
            Name::StableTable => {
                let entries = self.parameters.iter().map(|entry| named_weight(entry));
                self.print(StableTable::new(entries.collect::<Result<Vec<_>>>()?)?, name)
            }
        }
    }

    fn print<D: Distribution>(
        &self,
        distribution: D,
        write_line: fn(&mut Out, D::Output) -> io::Result<()>,
    ) -> Result<()> {
        let mut rng = self.source.generator();
        print(|out| (0..self.count).try_for_each(|_| write_line(out, rng.draw(&distribution))))
    }

    fn expect<const N: usize>(&self, names: [&str; N]) -> Result<&[String; N]> {
        self.parameters.as_array().ok_or_else(|| match N {
            0 => anyhow!("this distribution takes no parameters"),
            _ => anyhow!("this distribution takes {}", names.join(" ")),
        })
    }

    fn numbers<T: Number, const N: usize>(&self, names: [&str; N]) -> Result<[T; N]> {
        let mut numbers = [T::default(); N];
        for ((slot, name), text) in numbers.iter_mut().zip(names).zip(self.expect(names)?) {
            *slot = number(name, text)?;
        }
        Ok(numbers)
    }
}

trait Number: Copy + Default + FromStr<Err: Display> {}

impl<T: Copy + Default + FromStr<Err: Display>> Number for T {}

fn number<T: Number>(name: &str, text: &str) -> Result<T> {
    let text = text.trim();
    text.parse().map_err(|cause| anyhow!("{name} cannot be {text:?}: {cause}"))
}

fn named_weight(entry: &str) -> Result<(&str, f64)> {
    let (name, weight) =
        entry.rsplit_once('=').with_context(|| format!("{entry:?} is not NAME=WEIGHT"))?;
    Ok((name, number("WEIGHT", weight)?))
}

/// `Debug` gives the shortest digits that parse back, with an exponent where that is shorter.
fn scalar(out: &mut Out, value: impl Debug) -> io::Result<()> {
    writeln!(out, "{value:?}")
}

fn point<const N: usize>(out: &mut Out, point: [f64; N]) -> io::Result<()> {
    writeln!(out, "{}", point.map(|coordinate| format!("{coordinate:?}")).join(" "))
}

fn name(out: &mut Out, name: &str) -> io::Result<()> {
    writeln!(out, "{}", one_line(name))
}
