//! How the formats spell their values.

use anyhow::{Context, Result, ensure};
use samedice::compat::ArgumentError;
use samedice_core::__private::parse_hex;
use serde_json::Value;

use super::skip::Skip;

/// The most items that a case may ask for, so that a damaged one cannot exhaust memory.
const LONGEST_LIST: u64 = 100_000_000;

pub(super) fn text(value: &Value) -> Result<&str> {
    value.as_str().with_context(|| format!("expected a string, found {value}"))
}

pub(super) fn list(value: &Value) -> Result<&[Value]> {
    Ok(value.as_array().with_context(|| format!("expected a list, found {value}"))?)
}

/// The op and the arguments of `[op, argument...]`.
pub(super) fn call_parts(call: &Value) -> Result<(&str, &[Value])> {
    let (op, args) = list(call)?.split_first().context("a call has no op")?;
    Ok((text(op)?, args))
}

/// A double, from the 16 hex digits of its bits.
pub(super) fn float(value: &Value) -> Result<f64> {
    let bytes = hex_bytes(value).ok().and_then(|bytes| bytes.try_into().ok());
    let bytes =
        bytes.with_context(|| format!("expected a float's 16 hex digits, found {value}"))?;
    Ok(f64::from_be_bytes(bytes))
}

/// The inverse of [`float`].
pub(super) fn bits(number: f64) -> String {
    format!("{:016x}", number.to_bits())
}

pub(super) fn hex_bytes(value: &Value) -> Result<Vec<u8>> {
    let digits = text(value)?;
    let mut bytes = vec![0; digits.len() / 2];
    parse_hex(digits, &mut bytes)
        .with_context(|| format!("expected pairs of hex digits, found {value}"))?;
    Ok(bytes)
}

/// A JSON number or a decimal string, as Lua or JavaScript would hold it.
pub(super) fn number(value: &Value) -> Result<f64> {
    let number = value.as_f64().or_else(|| value.as_str()?.parse().ok());
    number.with_context(|| format!("expected a number, found {value}"))
}

/// A JSON number or a decimal string, exactly.
pub(super) fn integer(value: &Value) -> Result<i64> {
    if let Some(exact) = value.as_i64().or_else(|| value.as_str()?.parse().ok()) {
        return Ok(exact);
    }
    match number(value)? {
        number if number.fract() == 0.0 && number.abs() < i64::MAX as f64 => Ok(number as i64),
        _ => Skip::inexpressible(format_args!("{value} as an integer")),
    }
}

/// A decimal string of any size and sign, modulo 2^64.
pub(super) fn big_integer(value: &Value) -> Result<u64> {
    let text = text(value)?;
    let digits = text.strip_prefix('-').unwrap_or(text);
    let is_decimal = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
    ensure!(is_decimal, "expected a decimal integer, found {value}");
    let append = |sum: u64, digit: u8| sum.wrapping_mul(10).wrapping_add((digit - b'0').into());
    let magnitude = digits.bytes().fold(0, append);
    Ok(if text.starts_with('-') { magnitude.wrapping_neg() } else { magnitude })
}

/// A number of items.
pub(super) fn length(value: &Value) -> Result<usize> {
    match u64::try_from(integer(value)?) {
        Ok(length) => affordable(length),
        Err(_) => Skip::inexpressible(format_args!("{value} as a length")),
    }
}

pub(super) fn affordable(items: u64) -> Result<usize> {
    ensure!(items <= LONGEST_LIST, "{items} items are more than the limit of {LONGEST_LIST}");
    Ok(items as usize)
}

/// The list from 1 to `last`, which is empty if `last` is below 1.
pub(super) fn lua_list(last: &Value) -> Result<Vec<usize>> {
    Ok((1..=affordable(integer(last)?.max(0).cast_unsigned())?).collect())
}

/// An integer as the formats that use decimal strings spell it.
pub(super) fn decimal(
    result: Result<impl ToString, ArgumentError>,
) -> Result<String, ArgumentError> {
    result.map(|integer| integer.to_string())
}
