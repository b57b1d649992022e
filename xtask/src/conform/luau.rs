//! Cases of the Luau `Random` global.

use anyhow::Result;
use samedice::compat::luau::Random;
use serde_json::Value;

use super::case::{Case, Reply, unknown_call};
use super::input::{bits, decimal, float, integer, text};
use super::skip::Skip;

pub(super) fn run(case: &Case) -> Result<()> {
    let start = match case.init.get("state") {
        Some(state) => Random::from_state(text(state)?).map_err(|error| error.to_string()),
        None => Random::new(float(&case.init["seed"])?).map_err(|error| error.to_string()),
    };
    case.check_entries(&start, |random, op, args| match random {
        Ok(random) => call(random, op, args),
        // Without a generator every call fails, provided that it is one.
        Err(refusal) => {
            call(&mut Random::new(0.0)?, op, args)?;
            Ok(Reply::Refused(refusal.clone()))
        }
    })
}

fn call(random: &mut Random, op: &str, args: &[Value]) -> Result<Reply> {
    Ok(match (op, args) {
        ("word", []) => {
            let mut generator = random.generator().clone();
            let word = generator.next_u32();
            *random = generator.into();
            Reply::gave(word.to_string())
        }
        ("nextNumber", []) => Reply::gave(bits(random.next_number())),
        ("nextNumber", [min, max]) => {
            Reply::of(random.next_number_between(float(min)?, float(max)?).map(bits))
        }
        ("nextInteger", [min, max]) => {
            Reply::of(decimal(random.next_integer(integer(min)?, integer(max)?)))
        }
        ("nextNumber" | "nextInteger", [] | [_]) => Skip::inexpressible("a missing bound")?,
        ("state", []) => Reply::gave(random.state()),
        _ => unknown_call(op, args)?,
    })
}
