//! What the formats have in common: a case, and the two ways in which it records failing calls.

use std::fmt;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;
use serde_json::Value;

use super::input::{call_parts, float};
use super::skip::Skip;

#[derive(Deserialize)]
#[serde(expecting = "a case")]
pub(super) struct Case {
    pub(super) init: Value,
    pub(super) op: String,
    #[serde(default)]
    pub(super) args: Vec<Value>,
    pub(super) out: Vec<Value>,
    pub(super) after: Option<Value>,
    pub(super) error: Option<String>,
}

/// What the library made of a call.
pub(super) enum Reply {
    Gave(Value),
    /// An error, in the original's words where the format records them. `*` stands for any text.
    Refused(String),
}

impl Reply {
    pub(super) fn of<T: Into<Value>, E: fmt::Display>(result: Result<T, E>) -> Self {
        result.map_or_else(|error| Self::Refused(error.to_string()), Self::gave)
    }

    pub(super) fn gave(value: impl Into<Value>) -> Self {
        Self::Gave(value.into())
    }
}

impl Case {
    pub(super) fn read(case: &Value) -> Result<Self> {
        let case = Self::deserialize(case)?;
        let is_empty = case.out.is_empty() && case.after.is_none() && case.error.is_none();
        ensure!(!is_empty, "it records nothing to compare");
        Ok(case)
    }

    /// The op and arguments behind each entry of `out`.
    fn calls(&self) -> Result<Vec<(&str, &[Value])>> {
        if !["seq", "fresh"].contains(&self.op.as_str()) {
            return Ok(vec![(&self.op, &self.args); self.out.len()]);
        }
        self.listed_calls()
    }

    /// The calls of a case whose `args` lists them, one for each entry of `out`.
    pub(super) fn listed_calls(&self) -> Result<Vec<(&str, &[Value])>> {
        let (calls, entries) = (self.args.len(), self.out.len());
        ensure!(calls == entries, "it has {calls} calls, but {entries} entries in out");
        self.args.iter().map(call_parts).collect()
    }

    /// Runs a case of a format in which a failing call is the entry `"error"`.
    pub(super) fn check_entries<G: Clone>(
        &self,
        start: &G,
        call: impl Fn(&mut G, &str, &[Value]) -> Result<Reply>,
    ) -> Result<()> {
        ensure!(self.after.is_none() && self.error.is_none(), "this format has no after or error");
        let mut generator = start.clone();
        let mut skip = None;
        for (index, ((op, args), expected)) in self.calls()?.into_iter().zip(&self.out).enumerate()
        {
            if self.op == "fresh" {
                generator = start.clone();
            }
            match call(&mut generator, op, args) {
                Ok(Reply::Refused(_)) if expected == "error" => {}
                Ok(reply) => check_entry(index, expected, reply)?,
                // A failing call draws nothing, so the later ones can still be checked.
                Err(error) if error.is::<Skip>() && expected == "error" => skip = Some(error),
                Err(error) => return Err(error),
            }
        }
        skip.map_or(Ok(()), Err)
    }

    /// Runs a case of a format with the fields `error` and `after`.
    pub(super) fn check_with_after<G: Clone>(
        &self,
        mut generator: G,
        call: impl Fn(&mut G, &str, &[Value]) -> Result<Reply>,
        after: impl FnOnce(&mut G) -> Value,
    ) -> Result<()> {
        for (index, expected) in self.out.iter().enumerate() {
            check_entry(index, expected, call(&mut generator, &self.op, &self.args)?)?;
        }
        if let Some(expected) = &self.error {
            check_refusal(expected, call(&mut generator, &self.op, &self.args)?)?;
        } else if self.out.is_empty() {
            // Nothing else would notice an unknown op.
            call(&mut generator.clone(), &self.op, &self.args)?;
        }
        let Some(expected) = &self.after else { return Ok(()) };
        check(expected, Reply::Gave(after(&mut generator))).context("after")
    }

    /// Judges a case whose generator could not be made.
    pub(super) fn check_refused_start(&self, message: String) -> Result<()> {
        let expected =
            self.error.as_ref().with_context(|| format!("init is refused: {message}"))?;
        check_refusal(expected, Reply::Refused(message))
    }
}

pub(super) fn unknown_call(op: &str, args: &[Value]) -> Result<Reply> {
    Err(anyhow!("unknown op {op:?} with {} arguments", args.len()))
}

pub(super) fn check_entry(index: usize, expected: &Value, reply: Reply) -> Result<()> {
    check(expected, reply).with_context(|| format!("out[{index}]"))
}

fn check(expected: &Value, reply: Reply) -> Result<()> {
    match reply {
        Reply::Gave(found) if is_same(expected, &found) => Ok(()),
        Reply::Gave(found) => bail!("expected {expected}, got {found}"),
        Reply::Refused(message) => bail!("expected {expected}, got the error {message:?}"),
    }
}

pub(super) fn check_refusal(expected: &str, reply: Reply) -> Result<()> {
    let message = match reply {
        Reply::Gave(found) => bail!("expected the error {expected:?}, got {found}"),
        Reply::Refused(message) => message,
    };
    let matches = match message.split_once('*') {
        Some((start, end)) => expected.starts_with(start) && expected.ends_with(end),
        None => expected == message,
    };
    ensure!(matches, "expected the error {expected:?}, got the error {message:?}");
    Ok(())
}

fn is_same(expected: &Value, found: &Value) -> bool {
    match (expected, found) {
        (Value::Number(expected), Value::Number(found)) => expected.as_f64() == found.as_f64(),
        (Value::Array(expected), Value::Array(found)) => {
            expected.len() == found.len() && expected.iter().zip(found).all(|(a, b)| is_same(a, b))
        }
        (Value::Object(expected), Value::Object(found)) => {
            let has = |(key, value)| found.get(key).is_some_and(|found| is_same(value, found));
            expected.len() == found.len() && expected.iter().all(has)
        }
        // A recorded NaN has whichever sign and payload its processor chose.
        _ if found == "7ff8000000000000" => float(expected).is_ok_and(f64::is_nan),
        _ => expected == found,
    }
}
