//! The errors for what is no key.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::input::refuse;

/// What cannot be a key, because it has no one spelling that every library and file keeps.
#[derive(Clone, Copy)]
pub(crate) enum Unfit<'a> {
    Floats,
    Booleans,
    Times,
    Bytes,
    Table,
    Missing { row: usize },
    Other(&'a str),
}

impl From<Unfit<'_>> for PyErr {
    fn from(unfit: Unfit<'_>) -> Self {
        let (found, advice) = match unfit {
            Unfit::Floats => ("floats", "fill any missing keys, and convert them to integers"),
            Unfit::Booleans => ("booleans", "convert them to integers"),
            Unfit::Times => ("dates or times", "convert them to texts, such as '2024-01-31'"),
            Unfit::Bytes => ("bytes", "decode them, or for UUIDs use uuid.UUID(bytes=key)"),
            Unfit::Table => ("rows of a table", "pass each column as an argument of its own"),
            Unfit::Other(name) => (name, "convert them to integers of up to 64 bits, or to texts"),
            Unfit::Missing { row } => {
                return refuse(format_args!("row {row} has no key: give it one, or drop the row"));
            }
        };
        PyTypeError::new_err(format!(
            "keys must be integers, texts or UUIDs, not {found}: {advice}"
        ))
    }
}
