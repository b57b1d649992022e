//! Cases of Luau's `math.random`, Roblox's `Random` and ChloeKernel's `Rng`.

use anyhow::{Result, bail, ensure};
use samedice::compat::chloe::Rng;
use samedice::compat::roblox::{MathRandom, Random};
use serde_json::Value;

use super::case::{Case, Reply, check_entry, unknown_call};
use super::input::{bits, decimal, float, integer, list, lua_list, text};
use super::skip::Skip;

pub(super) fn run(case: &Case) -> Result<()> {
    let seed = float(&case.init["seed"])?;
    match text(&case.init["kind"])? {
        "math" => case.check_entries(&MathRandom::new(seed), call_math),
        "roblox" => case.check_entries(&Random::new(seed), call_roblox),
        "rng" => run_rng(case, Rng::new(seed)),
        kind => bail!("unknown kind {kind:?}"),
    }
}

fn run_rng(case: &Case, mut rng: Rng) -> Result<()> {
    for name in case.init.get("path").map_or(Ok(&[][..]), list)? {
        rng = rng.fork(text(name)?);
    }
    if !["forkSeeds", "forkChain"].contains(&case.op.as_str()) {
        return case.check_entries(&rng, call_rng);
    }
    let (names, entries) = (case.args.len(), case.out.len());
    ensure!(names == entries && names > 0, "it has {names} names, but {entries} entries in out");
    for (index, (name, expected)) in case.args.iter().zip(&case.out).enumerate() {
        let child = rng.fork(text(name)?);
        check_entry(index, expected, Reply::gave(bits(child.seed())))?;
        if case.op == "forkChain" {
            rng = child;
        }
    }
    Ok(())
}

fn call_math(math: &mut MathRandom, op: &str, args: &[Value]) -> Result<Reply> {
    Ok(match (op, args) {
        ("random", []) => Reply::gave(bits(math.random())),
        ("random", [max]) => Reply::of(decimal(math.random_between_f64(1.0, float(max)?))),
        ("random", [min, max]) => {
            Reply::of(decimal(math.random_between_f64(float(min)?, float(max)?)))
        }
        ("random", _) => Skip::inexpressible("a third bound")?,
        _ => unknown_call(op, args)?,
    })
}

fn call_roblox(random: &mut Random, op: &str, args: &[Value]) -> Result<Reply> {
    Ok(Reply::gave(match (op, args) {
        ("nextNumber", []) => bits(random.next_number()),
        ("nextNumber", [min, max]) => bits(random.next_number_between(float(min)?, float(max)?)),
        ("nextInteger", [min, max]) => {
            random.next_integer_f64(float(min)?, float(max)?).to_string()
        }
        ("nextNumber" | "nextInteger", [] | [_]) => Skip::inexpressible("a missing bound")?,
        ("nextUnitVector", []) => random.next_unit_vector().map(|axis| bits(axis.into())).join(","),
        ("shuffle", [last]) => {
            let mut items = lua_list(last)?;
            random.shuffle(&mut items);
            joined(&items)
        }
        _ => return unknown_call(op, args),
    }))
}

fn call_rng(rng: &mut Rng, op: &str, args: &[Value]) -> Result<Reply> {
    Ok(Reply::gave(match (op, args) {
        ("float", []) => bits(rng.float()),
        ("float", [max]) => bits(rng.float_up_to(float(max)?)),
        ("float", [min, max]) => bits(rng.float_between(float(min)?, float(max)?)),
        ("int", [min, max]) => rng.int_f64(float(min)?, float(max)?).to_string(),
        ("int", [] | [_]) => Skip::inexpressible("a missing bound")?,
        ("index", [count]) => return Ok(Reply::of(decimal(rng.index(integer(count)?)))),
        ("choice", [last]) => rng.choice(&lua_list(last)?).map_or("nil".into(), usize::to_string),
        ("shuffle", [last]) => joined(&rng.shuffle(&lua_list(last)?)),
        _ => return unknown_call(op, args),
    }))
}

fn joined(items: &[usize]) -> String {
    items.iter().map(usize::to_string).collect::<Vec<_>>().join(",")
}
