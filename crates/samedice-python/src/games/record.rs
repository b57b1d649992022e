//! The results of a roll, which are frozen dataclasses of `_games.py`.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyType};

use crate::input::Object;

/// An instance with these fields, made as `pickle` would. Its `__init__` takes longer than a roll.
pub(super) fn record<'py, const N: usize>(
    class: &Bound<'py, PyType>,
    fields: [(&Bound<'py, PyString>, Object<'py>); N],
) -> PyResult<Object<'py>> {
    let py = class.py();
    let instance = class.getattr(intern!(py, "__new__"))?.call1((class,))?;
    let own = instance.getattr(intern!(py, "__dict__"))?.cast_into::<PyDict>()?;
    fields.into_iter().try_for_each(|(name, value)| own.set_item(name, value))?;
    Ok(instance)
}
