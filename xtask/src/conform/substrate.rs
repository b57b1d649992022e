//! Cases of substrate-rng.

use anyhow::{Result, bail};
use samedice::compat::substrate::{
    Bernoulli, Exponential, Pcg64, Poisson, SplitMix64, UniformInt, Xoshiro256, latin_hypercube,
    number_to_seed, string_to_seed, utf16_to_seed,
};
use samedice::compat::{ArgumentError, RestoreError};
use serde::Deserialize;
use serde_json::Value;

use super::case::{Case, Reply, unknown_call};
use super::input::{affordable, big_integer, bits, float, integer, length, text};
use super::skip::Skip;

pub(super) fn run(case: &Case) -> Result<()> {
    let Some(generator) = case.init.get("gen") else {
        return case.check_with_after((), |(), op, args| call_hash(op, args), |()| Value::Null);
    };
    match text(generator)? {
        "Xoshiro256" | "rng" => run_xoshiro(case),
        "PCG64" => {
            let seed = seed(&case.init)?;
            let rng = match case.init.get("stream") {
                Some(stream) => Pcg64::with_stream(seed, big_integer(stream)?),
                None => Pcg64::new(seed),
            };
            case.check_with_after(rng, call_pcg, |rng| rng.next_u64().to_string().into())
        }
        "SplitMix64" => {
            let rng = SplitMix64::new(seed(&case.init)?);
            case.check_with_after(rng, call_splitmix, |rng| rng.next_u64().to_string().into())
        }
        other => bail!("unknown generator {other:?}"),
    }
}

fn seed(init: &Value) -> Result<u64> {
    match (init.get("seed"), init.get("text"), init.get("number")) {
        (Some(seed), None, None) => big_integer(seed),
        (None, Some(string), None) => Ok(string_to_seed(text(string)?)),
        (None, None, Some(_)) => Skip::inexpressible("a float as a constructor's seed"),
        _ => bail!("unknown init {init}"),
    }
}

fn run_xoshiro(case: &Case) -> Result<()> {
    let rng = match (case.init.get("state"), case.init.get("number")) {
        (Some(state), _) => match Xoshiro256::from_state(text(state)?) {
            Ok(rng) => rng,
            Err(error) => return judge_refused_state(case, error),
        },
        (None, Some(number)) if case.init["gen"] == "rng" => match number_to_seed(float(number)?) {
            Ok(seed) => Xoshiro256::new(seed),
            Err(_) => return case.check_refused_start("RangeError".into()),
        },
        _ => Xoshiro256::new(seed(&case.init)?),
    };
    case.check_with_after(rng, call_xoshiro, |rng| rng.next_u64().to_string().into())
}

fn judge_refused_state(case: &Case, error: RestoreError) -> Result<()> {
    match error {
        RestoreError::BadDigits => case.check_refused_start("SyntaxError".into()),
        // The original fails too, though not until the first draw.
        RestoreError::WrongWordCount { .. } if case.error.is_some() => {
            case.check_refused_start("TypeError".into())
        }
        _ => Err(Skip::Deliberate(format!("we refuse the state: {error}")).into()),
    }
}

fn call_hash(op: &str, args: &[Value]) -> Result<Reply> {
    let seed = match (op, args) {
        ("stringToSeed", [string]) => string_to_seed(text(string)?),
        ("stringToSeed_utf16", [units]) => utf16_to_seed(Vec::deserialize(units)?),
        _ => return unknown_call(op, args),
    };
    Ok(Reply::gave(seed.to_string()))
}

fn call_splitmix(rng: &mut SplitMix64, op: &str, args: &[Value]) -> Result<Reply> {
    Ok(match (op, args) {
        ("nextU64", []) => Reply::gave(rng.next_u64().to_string()),
        ("next", []) => Reply::gave(bits(rng.next_float())),
        _ => unknown_call(op, args)?,
    })
}

fn call_pcg(rng: &mut Pcg64, op: &str, args: &[Value]) -> Result<Reply> {
    Ok(match (op, args) {
        ("nextU64", []) => Reply::gave(rng.next_u64().to_string()),
        ("next", []) => Reply::gave(bits(rng.next_float())),
        ("nextInt", [count]) => Reply::gave(rng.next_int(integer(count)?)),
        _ => unknown_call(op, args)?,
    })
}

fn call_xoshiro(rng: &mut Xoshiro256, op: &str, args: &[Value]) -> Result<Reply> {
    let float_or = |index: usize, default| args.get(index).map_or(Ok(default), float);
    Ok(match (op, args) {
        ("nextU64", []) => Reply::gave(rng.next_u64().to_string()),
        ("serialize", []) => Reply::gave(rng.state()),
        ("next", []) => Reply::gave(bits(rng.next_float())),
        ("nextFloatRange", [min, max]) => {
            Reply::gave(bits(rng.next_float_range(float(min)?, float(max)?)))
        }
        ("nextInt", [count]) => reply(rng.next_int(integer(count)?)),
        ("nextRange", [min, max]) => reply(rng.next_range(integer(min)?, integer(max)?)),
        ("nextRange_f64", [min, max]) => {
            reply(rng.next_range_f64(float(min)?, float(max)?).map(bits))
        }
        ("nextBool", [] | [_]) => Reply::gave(rng.next_bool(float_or(0, 0.5)?)),
        ("nextGaussian", [] | [_] | [_, _]) => {
            Reply::gave(bits(rng.next_gaussian(float_or(0, 0.0)?, float_or(1, 1.0)?)))
        }
        ("UniformInt", [min, max]) => {
            reply(UniformInt::new(integer(min)?, integer(max)?).sample(rng))
        }
        ("Bernoulli", [] | [_]) => Reply::gave(Bernoulli::new(float_or(0, 0.5)?).sample(rng)),
        ("Exponential", [rate]) => Reply::gave(bits(Exponential::new(float(rate)?).sample(rng))),
        ("Poisson", [mean]) => Reply::gave(Poisson::new(float(mean)?).sample_f64(rng)),
        _ => call_for_list(rng, op, args)?,
    })
}

fn call_for_list(rng: &mut Xoshiro256, op: &str, args: &[Value]) -> Result<Reply> {
    let fresh_list = |len| length(len).map(|len| Vec::from_iter(0..len));
    Ok(match (op, args) {
        ("nextBytes", [len]) => Reply::gave(rng.next_bytes(length(len)?)),
        ("nextHex", [len]) => Reply::gave(rng.next_hex(length(len)?)),
        ("pick", [len]) => reply(rng.pick(&fresh_list(len)?).copied()),
        ("shuffle", [len]) => {
            let mut items = fresh_list(len)?;
            rng.shuffle(&mut items);
            Reply::gave(items)
        }
        ("sample", [count, amount]) => reply(rng.sample(length(count)?, length(amount)?)),
        ("latinHypercube", [points, dimensions]) => {
            let (points, dimensions) = (length(points)?, length(dimensions)?);
            affordable(points as u64 * dimensions as u64)?;
            let spell = |point: Vec<f64>| Value::from_iter(point.into_iter().map(bits));
            Reply::Gave(latin_hypercube(rng, points, dimensions).into_iter().map(spell).collect())
        }
        _ => unknown_call(op, args)?,
    })
}

fn reply(result: Result<impl Into<Value>, ArgumentError>) -> Reply {
    Reply::of(result.map_err(|error| match error {
        ArgumentError::EmptyRange => "nextInt: n must be > 0".into(),
        ArgumentError::EmptyList => "pick: empty array".into(),
        ArgumentError::SampleTooLarge => "sample: k > n".into(),
        other => other.to_string(),
    }))
}
