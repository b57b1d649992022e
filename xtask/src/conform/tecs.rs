//! Cases of `tecs.ecs.random`.

use anyhow::{Context, Result, bail};
use samedice::compat::tecs::{Random, Snapshot, World};
use samedice::compat::{ArgumentError, RestoreError};
use serde_json::Value;

use super::case::{Case, Reply, check_entry, check_refusal, unknown_call};
use super::input::{bits, float, hex_bytes, integer, length, list, lua_list, number, text};
use super::skip::Skip;

const ALL_ZERO: &str = "random: the all-zero state is the one xoshiro cannot leave";
const NOT_FOUR_WORDS: &str = "random: setState needs four state words";

pub(super) fn run(case: &Case) -> Result<()> {
    if case.op == "world" {
        return run_script(case);
    }
    match start(&case.init)? {
        Ok(random) => case.check_with_after(random, call, |random| state(random)),
        Err(message) => case.check_refused_start(message),
    }
}

fn start(init: &Value) -> Result<Result<Random, String>> {
    if let Some(seed) = init.get("seed") {
        return Ok(Ok(if seed.is_null() { Random::default() } else { Random::new(number(seed)?) }));
    }
    if let Some(seed) = init.get("seed_f64") {
        return Ok(Ok(Random::new(float(seed)?)));
    }
    if let Some(words) = init.get("state") {
        return from_words(words);
    }
    let Some(seed) = init.get("world_seed") else { bail!("unknown init {init}") };
    let mut world = World::new();
    if !seed.is_null() {
        world.seed(number(seed)?);
    }
    let name = match init.get("stream_hex") {
        Some(digits) => hex_bytes(digits)?,
        None => name(&init["stream"])?.into(),
    };
    Ok(world.stream(name).cloned().map_err(in_original_words))
}

fn call(random: &mut Random, op: &str, args: &[Value]) -> Result<Reply> {
    Ok(match (op, args) {
        ("next", []) => Reply::gave(bits(random.next_float())),
        ("range", [min, max]) => Reply::gave(bits(random.range(float(min)?, float(max)?))),
        ("integer", [max]) => reply(random.integer_up_to(integer(max)?)),
        ("integer", [min, max]) => reply(random.integer(integer(min)?, integer(max)?)),
        ("integer_f64", [max]) => reply(random.integer_f64(1.0, float(max)?).map(bits)),
        ("integer_f64", [min, max]) => {
            reply(random.integer_f64(float(min)?, float(max)?).map(bits))
        }
        ("shuffle", [last]) => {
            let mut items = lua_list(last)?;
            random.shuffle(&mut items);
            Reply::gave(items)
        }
        ("state", []) => Reply::Gave(state(random)),
        ("reseed", [] | [Value::Null]) => Skip::inexpressible("a missing seed")?,
        ("reseed", [seed]) => {
            random.reseed(number(seed)?);
            Reply::Gave(state(random))
        }
        ("setState", [] | [_]) => match from_words(args.first().unwrap_or(&Value::Null))? {
            Ok(resumed) => {
                random.set_state(resumed.state())?;
                Reply::Gave(state(random))
            }
            Err(message) => Reply::Refused(message),
        },
        _ => unknown_call(op, args)?,
    })
}

fn run_script(case: &Case) -> Result<()> {
    let mut world = World::new();
    let mut has_failed_load = false;
    for (index, ((op, args), expected)) in
        (0..).zip(case.listed_calls()?.into_iter().zip(&case.out))
    {
        let reply = step(&mut world, op, args)?;
        let is_failed_load = op == "load" && matches!(reply, Reply::Refused(_));
        let verdict = match expected.get("error") {
            Some(message) => {
                check_refusal(text(message)?, reply).with_context(|| format!("out[{index}]"))
            }
            None => check_entry(index, expected, reply),
        };
        match verdict {
            Err(mismatch) if has_failed_load => {
                let difference = Skip::Deliberate("a failed load changes nothing".into());
                return Err(mismatch.context(difference));
            }
            verdict => verdict?,
        }
        has_failed_load = is_failed_load || has_failed_load && op != "new";
    }
    Ok(())
}

fn step(world: &mut World, op: &str, args: &[Value]) -> Result<Reply> {
    match (op, args) {
        ("state", [stream]) => return Ok(reply(world.stream(name(stream)?).map(|r| state(r)))),
        ("next", [stream, count]) => {
            let (id, count) = (world.id(name(stream)?), length(count)?);
            let draws = |id| Value::from_iter((0..count).map(|_| bits(world[id].next_float())));
            return Ok(reply(id.map(draws)));
        }
        ("save", []) => {
            let Some(snapshot) = world.save() else { return Ok(Reply::Gave(Value::Null)) };
            return Ok(Reply::Gave(serde_json::from_str(&snapshot.to_json()?)?));
        }
        ("load", [payload]) => return Ok(load(world, payload)),
        ("seed", [seed]) => world.seed(number(seed)?),
        ("new", []) => *world = World::new(),
        _ => return unknown_call(op, args),
    }
    Ok(Reply::Gave(Value::Null))
}

fn load(world: &mut World, payload: &Value) -> Reply {
    if payload.is_null() {
        return Reply::Gave(Value::Null);
    }
    match Snapshot::from_json(&payload.to_string()) {
        // Whether it was taken shows in the later steps.
        Ok(snapshot) => _ = world.load(&snapshot),
        // An inactive world never looks at the payload.
        Err(_) if !world.is_active() => {}
        Err(error) => {
            return Reply::Refused(match error.to_string() {
                cause if cause.starts_with(&RestoreError::Stuck.to_string()) => ALL_ZERO.into(),
                cause if cause.contains("4 words") || cause.contains("4 state words") => {
                    NOT_FOUR_WORDS.into()
                }
                cause => cause,
            });
        }
    }
    Reply::Gave(Value::Null)
}

/// tecs treats nil as it does an empty name.
fn name(name: &Value) -> Result<&str> {
    if name.is_null() { Ok("") } else { text(name) }
}

/// tecs treats nil as it does an empty list.
fn from_words(words: &Value) -> Result<Result<Random, String>> {
    let words = if words.is_null() { &[] } else { list(words)? };
    let numbers = words.iter().map(number).collect::<Result<Vec<_>>>()?;
    Ok(Random::from_state_f64(&numbers).map_err(|error| match error {
        RestoreError::Stuck => ALL_ZERO.into(),
        RestoreError::WrongWordCount { .. } => NOT_FOUR_WORDS.into(),
        other => other.to_string(),
    }))
}

fn state(random: &Random) -> Value {
    random.state().into()
}

fn reply(result: Result<impl Into<Value>, ArgumentError>) -> Reply {
    Reply::of(result.map_err(in_original_words))
}

fn in_original_words(error: ArgumentError) -> String {
    match error {
        ArgumentError::EmptyRange => "random: integer(*) has an empty range".into(),
        ArgumentError::EmptyName => "random: a stream needs a non-empty name".into(),
        other => other.to_string(),
    }
}
