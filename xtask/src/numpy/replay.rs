//! Makes each of `record.py`'s calls through our API. A draw's first argument is its size.

use anyhow::{Context, Result, bail};
use samedice::compat::numpy::{Generator, Pcg64State, RandomState, SeedSequence};
use samedice::compat::python::Random;
use samedice::compat::{ArgumentError, Integer, MersenneState};

use super::call::{Call, Number};

type Numbers = Result<Vec<Number>>;

pub(super) enum Player {
    SeedSequence(SeedSequence),
    Generator(Generator),
    RandomState(Box<RandomState>),
    Random(Box<Random>),
}

impl Player {
    pub(super) fn new() -> Self {
        Self::SeedSequence(SeedSequence::new(0))
    }

    pub(super) fn system(&self) -> &'static str {
        match self {
            Self::SeedSequence(_) => "SeedSequence",
            Self::Generator(_) => "Generator",
            Self::RandomState(_) => "RandomState",
            Self::Random(_) => "Random",
        }
    }

    pub(super) fn play(&mut self, call: &Call<'_>) -> Numbers {
        if call.name.starts_with(char::is_uppercase) {
            *self = self.start(call)?;
            return Ok(Vec::new());
        }
        match self {
            Self::SeedSequence(sequence) => {
                let mut words = vec![0; call.get(0)?];
                sequence.generate_state(&mut words);
                Ok(integers(words))
            }
            Self::Generator(rng) => generator(rng, call),
            Self::RandomState(rng) => random_state(rng, call),
            Self::Random(rng) => random(rng, call),
        }
    }

    fn start(&mut self, call: &Call<'_>) -> Result<Self> {
        Ok(match (call.name, call.get::<String>(0)?.as_str(), self) {
            ("SeedSequence", "new", _) => {
                Self::SeedSequence(SeedSequence::from_list(&call.list(1)?))
            }
            ("SeedSequence", "child", Self::SeedSequence(parent)) => {
                Self::SeedSequence(parent.child(call.get(1)?))
            }
            ("SeedSequence", "spawn", Self::SeedSequence(parent)) => {
                _ = parent.spawn(call.get(1)?);
                Self::SeedSequence(parent.spawn(call.get(2)?).last().context("no child")?)
            }
            ("Generator", "new", Self::SeedSequence(seeds)) => {
                Self::Generator(Generator::new(seeds))
            }
            ("Generator", "from_state", _) => Self::Generator(Generator::from_state(Pcg64State {
                state: call.get(1)?,
                inc: call.get(2)?,
                has_uint32: call.get::<u8>(3)? == 1,
                uinteger: call.get(4)?,
            })?),
            ("RandomState", "new", _) => Self::RandomState(RandomState::new(call.get(1)?).into()),
            ("RandomState", "from_list", _) => {
                Self::RandomState(RandomState::from_list(&call.list(1)?)?.into())
            }
            ("RandomState", "from_state", _) => {
                Self::RandomState(RandomState::from_state(read_state(call)?)?.into())
            }
            ("Random", "new", _) => Self::Random(Random::new(call.get(1)?).into()),
            ("Random", "from_state", _) => {
                Self::Random(Random::from_state(read_state(call)?)?.into())
            }
            _ => bail!("unknown start"),
        })
    }
}

/// The calls that `Generator` and `RandomState` share. They have the same names but no trait.
macro_rules! numpy_call {
    ($rng:ident, $call:ident, $one:ident, $fill:ident) => {{
        fn ranged<T: Integer + Default + Into<i128>>(
            rng: &mut Rng,
            call: &Call<'_>,
            convert: fn(i128) -> T,
        ) -> Numbers {
            let range = convert(call.get(2)?)..=convert(call.get(3)?);
            let mut out = vec![T::default(); call.get(0)?];
            match call.name {
                "integer" => out[0] = rng.$one(range)?,
                _ => rng.$fill(range, &mut out)?,
            }
            Ok(integers(out.into_iter().map(T::into)))
        }

        let (rng, call) = ($rng, $call);
        let size = call.get(0)?;
        match call.name {
            "random" => floats(size, || Ok(rng.random())),
            "uniform" => with_two(call, |low, high| rng.uniform(low, high)),
            "standard_normal" => floats(size, || Ok(rng.standard_normal())),
            "normal" => with_two(call, |loc, scale| rng.normal(loc, scale)),
            "standard_exponential" => floats(size, || Ok(rng.standard_exponential())),
            "exponential" => call.get(1).and_then(|scale| floats(size, || rng.exponential(scale))),
            "choice" => choices(call, |items| rng.choice(items).copied()),
            "choice_distinct" => Ok(integers(rng.choice_distinct(call.get(1)?, size)?)),
            "choice_weighted" => Ok(integers(rng.choice_weighted(&call.list(1)?, size)?)),
            "choice_distinct_weighted" => {
                Ok(integers(rng.choice_distinct_weighted(&call.list(1)?, size)?))
            }
            "shuffle" => Ok(shuffled(size, |items| rng.shuffle(items))),
            "permutation" => Ok(integers(rng.permutation(size)?)),
            "integer" | "integers" => match call.get::<String>(1)?.as_str() {
                "bool" => ranged(rng, call, |it| it == 1),
                "int8" => ranged(rng, call, |it| it as i8),
                "uint8" => ranged(rng, call, |it| it as u8),
                "int16" => ranged(rng, call, |it| it as i16),
                "uint16" => ranged(rng, call, |it| it as u16),
                "int32" => ranged(rng, call, |it| it as i32),
                "uint32" => ranged(rng, call, |it| it as u32),
                "int64" => ranged(rng, call, |it| it as i64),
                _ => ranged(rng, call, |it| it as u64),
            },
            _ => bail!("unknown call"),
        }
    }};
}

fn generator(rng: &mut Generator, call: &Call<'_>) -> Numbers {
    type Rng = Generator;
    match call.name {
        "state" => {
            let Pcg64State { state, inc, has_uint32, uinteger } = rng.state();
            Ok(integers([state, inc, has_uint32.into(), uinteger.into()]))
        }
        "random_f32" => floats(call.get(0)?, || Ok(rng.random_f32().into())),
        "choice_unshuffled" => {
            Ok(integers(rng.choice_distinct_unshuffled(call.get(1)?, call.get(0)?)?))
        }
        _ => numpy_call!(rng, call, integers, integers_into),
    }
}

fn random_state(rng: &mut RandomState, call: &Call<'_>) -> Numbers {
    type Rng = RandomState;
    match call.name {
        "state" => Ok(write_state(rng.state())),
        _ => numpy_call!(rng, call, randint, randint_into),
    }
}

fn random(rng: &mut Random, call: &Call<'_>) -> Numbers {
    if call.name == "state" {
        return Ok(write_state(rng.state()));
    }
    let size = call.get(0)?;
    let mut repeat =
        |draw: &dyn Fn(&mut Random) -> Result<Number>| (0..size).map(|_| draw(rng)).collect();
    match (call.name, call.arguments.len()) {
        ("getrandbits", _) => repeat(&|rng| Ok(Number::integer(rng.getrandbits(call.get(1)?)?))),
        ("randint", _) => {
            repeat(&|rng| Ok(Number::integer(rng.randint::<i64>(call.get(1)?, call.get(2)?)?)))
        }
        ("randrange", 3) => {
            repeat(&|rng| Ok(Number::integer(rng.randrange::<i64>(call.get(1)?, call.get(2)?)?)))
        }
        ("randrange", _) => repeat(&|rng| {
            Ok(Number::integer(rng.randrange_step::<i64>(
                call.get(1)?,
                call.get(2)?,
                call.get(3)?,
            )?))
        }),
        ("random", _) => floats(size, || Ok(rng.random())),
        ("uniform", _) => with_two(call, |a, b| Ok(rng.uniform(a, b))),
        ("gauss", _) => with_two(call, |mu, sigma| Ok(rng.gauss(mu, sigma))),
        ("choice", _) => choices(call, |items| rng.choice(items).copied()),
        ("choices", _) => Ok(integers(rng.choices(call.get(1)?, size)?)),
        ("choices_weighted", _) => Ok(integers(rng.choices_weighted(&call.list(1)?, size)?)),
        ("choices_cumulative", _) => Ok(integers(rng.choices_cumulative(&call.list(1)?, size)?)),
        ("shuffle", _) => Ok(shuffled(size, |items| rng.shuffle(items))),
        ("sample", _) => Ok(integers(rng.sample(call.get(1)?, size)?)),
        _ => bail!("unknown call"),
    }
}

fn read_state(call: &Call<'_>) -> Result<MersenneState> {
    let mut key = [0; 624];
    for (place, word) in (1..).zip(&mut key) {
        *word = call.get(place)?;
    }
    Ok(MersenneState { key, pos: call.get(625)?, gauss: call.list(626)?.pop() })
}

fn write_state(state: &MersenneState) -> Vec<Number> {
    let words = state.key.iter().map(Number::integer);
    words.chain([Number::integer(state.pos)]).chain(state.gauss.map(Number::Float)).collect()
}

fn integers(values: impl IntoIterator<Item: ToString>) -> Vec<Number> {
    values.into_iter().map(Number::integer).collect()
}

fn floats(size: usize, mut draw: impl FnMut() -> Result<f64, ArgumentError>) -> Numbers {
    (0..size).map(|_| Ok(Number::Float(draw()?))).collect()
}

fn with_two(
    call: &Call<'_>,
    mut draw: impl FnMut(f64, f64) -> Result<f64, ArgumentError>,
) -> Numbers {
    let (first, second) = (call.get(1)?, call.get(2)?);
    floats(call.get(0)?, || draw(first, second))
}

fn choices(
    call: &Call<'_>,
    mut choose: impl FnMut(&[usize]) -> Result<usize, ArgumentError>,
) -> Numbers {
    let items = Vec::from_iter(0..call.get(1)?);
    (0..call.get::<usize>(0)?).map(|_| Ok(Number::integer(choose(&items)?))).collect()
}

fn shuffled(count: usize, shuffle: impl FnOnce(&mut [usize])) -> Vec<Number> {
    let mut items = Vec::from_iter(0..count);
    shuffle(&mut items);
    integers(items)
}
