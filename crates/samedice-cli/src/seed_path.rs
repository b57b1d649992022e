//! A seed and the way down its tree, as the command line gives them.

use clap::error::ErrorKind;
use clap::{ArgMatches, Args, Command, FromArgMatches};
use samedice::games::{SeedBox, SeedBoxError, SeedCode};
use samedice::{AnyGenerator, GeneratorKind, Seed};

use crate::numbers;
use crate::output::tell;

pub(crate) struct SeedPath {
    end: Seed,
    /// Another way to read what was typed.
    doubt: Option<String>,
}

impl SeedPath {
    /// The seed at the end of the path. Any doubt about its root goes to standard error.
    pub(crate) fn seed(&self) -> Seed {
        self.doubt.as_deref().inspect(|doubt| tell(doubt));
        self.end
    }
}

/// The seed's argument, as it was typed.
pub(crate) fn typed_seed(matches: &ArgMatches) -> String {
    matches.get_raw("seed").into_iter().flatten().map(|word| word.to_string_lossy()).collect()
}

fn doubt(typed: &str, taken: Seed) -> Option<String> {
    let typed = typed.trim();
    if let Ok(code) = typed.parse::<SeedCode>() {
        return (code.seed() != taken).then(|| {
            format!("{typed:?} is not read as the seed code {code}; for that world, add --code")
        });
    }
    if let Err(error @ SeedBoxError::MistypedCode(_)) = SeedBox::read(typed) {
        return Some(format!("{typed:?} is read as text; if it is meant as a code, {error}"));
    }
    let words = numbers::words(typed).filter(|words| words.len() > 1)?;
    Some(format!(
        "a number of 2^64 or more is read as text; Python's Seed(n) and JavaScript's Seed.from(n) give {}",
        Seed::from_wide(&words)
    ))
}

#[derive(Args)]
#[group(skip)]
struct Unordered {
    /// A number, any text, or a written seed ("seed:" and 32 hex digits)
    #[arg(value_parser = Seed::from_input)]
    seed: Seed,
    /// Read the seed as a seed code such as 7K3QM-X9D2M, in any spelling, or fail
    #[arg(long)]
    code: bool,
    /// Go to the child with this name. The path options apply in the order given
    #[arg(long, value_name = "NAME", value_parser = fork, allow_hyphen_values = true)]
    fork: Vec<Step>,
    /// Go to the child with this number
    #[arg(long, value_name = "N", value_parser = index, allow_negative_numbers = true)]
    index: Vec<Step>,
    /// Go to the child at these coordinates, in any number of dimensions
    #[arg(long, value_name = "X,Y", value_parser = at, allow_hyphen_values = true)]
    at: Vec<Step>,
}

#[derive(Clone)]
enum Step {
    Fork(String),
    Index(u64),
    At(Vec<i64>),
}

fn fork(name: &str) -> Result<Step, std::convert::Infallible> {
    Ok(Step::Fork(name.to_owned()))
}

fn index(number: &str) -> Result<Step, &'static str> {
    numbers::count(number).map(Step::Index)
}

fn at(coordinates: &str) -> Result<Step, &'static str> {
    let axes = coordinates.split(',').map(numbers::whole).collect::<Option<_>>();
    axes.map(Step::At).ok_or("expected whole numbers from -2^63 to 2^63 - 1, with commas between")
}

/// clap keeps each option's values apart, so their order comes from their places on the line.
impl FromArgMatches for SeedPath {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let Unordered { mut seed, code, fork, index, at } = Unordered::from_arg_matches(matches)?;
        let typed = typed_seed(matches);
        if code {
            let refuse =
                |error| clap::Error::raw(ErrorKind::ValueValidation, format!("--code: {error}"));
            seed = typed.parse::<SeedCode>().map_err(refuse)?.seed();
        }
        let mut steps: Vec<(usize, Step)> = [("fork", fork), ("index", index), ("at", at)]
            .into_iter()
            .flat_map(|(option, steps)| matches.indices_of(option).into_iter().flatten().zip(steps))
            .collect();
        steps.sort_by_key(|&(place, _)| place);
        let end = steps.iter().fold(seed, |seed, (_, step)| match step {
            Step::Fork(name) => seed.fork(name),
            Step::Index(index) => seed.index(*index),
            Step::At(coordinates) => seed.at_slice(coordinates),
        });
        Ok(Self { end, doubt: doubt(&typed, seed) })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

impl Args for SeedPath {
    fn augment_args(command: Command) -> Command {
        Unordered::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Unordered::augment_args_for_update(command)
    }
}

// A seed path, and the generator to start from it. (A doc comment would replace the command's help.)
#[derive(Args)]
pub(crate) struct Source {
    #[command(flatten)]
    path: SeedPath,
    /// The generator to draw from
    #[arg(short, long, value_name = "NAME", default_value_t, ignore_case = true)]
    #[arg(value_parser = generator_names())]
    generator: GeneratorKind,
}

fn generator_names() -> impl clap::builder::TypedValueParser<Value = GeneratorKind> {
    use clap::builder::{PossibleValuesParser, TypedValueParser};
    let names = GeneratorKind::ALL.iter().map(|kind| kind.name());
    PossibleValuesParser::new(names)
        .try_map(|name| name.to_ascii_lowercase().parse::<GeneratorKind>())
}

impl Source {
    pub(crate) fn generator(&self) -> AnyGenerator {
        self.path.seed().any_generator(self.generator)
    }
}
