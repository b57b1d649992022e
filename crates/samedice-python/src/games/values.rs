//! The values that a game gives to dice and loot.

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyMapping, PyMappingProxy, PyString, PyTuple};
use samedice::games::{Value, Values};

use crate::input::{Object, collect, is_plain_number, number, wrong_type};

/// The values of these names. The library says which are missing, or of the wrong type.
pub(super) fn pick<'a>(
    names: impl IntoIterator<Item = &'a str>,
    values: &Object<'_>,
    named: &Bound<'_, PyDict>,
) -> PyResult<Values<'a>> {
    // The default is a proxy, and asking the abstract class is slow.
    if !values.is_instance_of::<PyMappingProxy>() && !values.is_instance_of::<PyMapping>() {
        return Err(wrong_type("values", "a mapping", values));
    }
    let mut picked = Values::new();
    for name in names {
        let key = &PyString::new(values.py(), name);
        if let Some(given) = named.get_item(key)? {
            picked.set(name, value(name, &given)?);
        } else if values.contains(key)? {
            picked.set(name, value(name, &values.get_item(key)?)?);
        }
    }
    Ok(picked)
}

/// Each of the names with its value as a `bool`, a `str` or a `float`, which no one can change later.
pub(super) fn to_pairs<'py>(
    py: Python<'py>,
    names: &[&str],
    values: &Values<'_>,
) -> PyResult<Bound<'py, PyTuple>> {
    let pair = |name: &&str| match values.get(name) {
        Some(Value::Bool(flag)) => (name, flag).into_bound_py_any(py),
        Some(Value::Number(number)) => (name, number).into_bound_py_any(py),
        Some(Value::Text(text)) => (name, text).into_bound_py_any(py),
        _ => unreachable!("none is missing, and `value` makes no other kind"),
    };
    PyTuple::new(py, collect(names.iter().map(pair))?)
}

/// The inverse of [`to_pairs`]. `None` stands for no values.
pub(super) fn from_pairs(pairs: &Object<'_>) -> PyResult<Values<'static>> {
    if pairs.is_none() {
        return Ok(Values::new());
    }
    let pair = |pair: PyResult<Object<'_>>| {
        let (name, given): (String, Object<'_>) = pair?.extract()?;
        value(&name, &given).map(|value| (name, value))
    };
    pairs.try_iter()?.map(pair).collect()
}

fn value(name: &str, given: &Object<'_>) -> PyResult<Value<'static>> {
    if let Ok(text) = given.cast::<PyString>() {
        return Ok(text.to_cow()?.into_owned().into());
    } else if (given.is_instance_of::<PyBool>() || !is_plain_number(given))
        && let Ok(flag) = given.extract::<bool>()
    {
        return Ok(flag.into());
    }
    number::<f64>(name, given).map(Value::Number).map_err(|error| {
        if error.is_instance_of::<PyTypeError>(given.py()) {
            wrong_type(format_args!("@{name}"), "a number, a bool or a str", given)
        } else {
            error
        }
    })
}
