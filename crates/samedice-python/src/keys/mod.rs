//! Draws by key. `_keyed.py` has the class, and finds the cheapest way into each kind of column.

mod python;
pub(crate) mod unfit;

use pyo3::prelude::*;
use samedice::Seed;

use self::python::{BLOCK_ROWS, PythonColumn};
use crate::boundary::arrow::ArrowColumn;
use crate::input::{Object, refuse};

/// The columns of a `Keyed`, which have been checked and not copied.
#[pyclass(module = "samedice._native", frozen)]
pub(crate) struct Keys {
    columns: Vec<Column>,
    #[pyo3(get)]
    pub(crate) rows: usize,
}

enum Column {
    Arrow(ArrowColumn),
    Python(PythonColumn),
}

#[pymethods]
impl Keys {
    #[new]
    fn new(columns: Vec<Object<'_>>) -> PyResult<Self> {
        let columns = columns.iter().map(|column| match ArrowColumn::import(column)? {
            Some(arrow) => Ok(Column::Arrow(arrow)),
            None => PythonColumn::new(column).map(Column::Python),
        });
        let columns: Vec<_> = columns.collect::<PyResult<_>>()?;
        let lengths = Vec::from_iter(columns.iter().map(|column| match column {
            Column::Arrow(it) => it.rows(),
            Column::Python(it) => it.rows(),
        }));
        match lengths[..] {
            [rows, ..] if lengths.iter().all(|&it| it == rows) => Ok(Self { columns, rows }),
            _ => Err(refuse(format_args!("the columns must have one length, not {lengths:?}"))),
        }
    }
}

/// Some keys, under the seed of one quantity.
#[derive(Clone, Copy)]
pub(crate) struct Quantity<'a> {
    pub(crate) keys: &'a Keys,
    pub(crate) seed: Seed,
}

impl<'a> Quantity<'a> {
    pub(crate) fn seeds(self) -> Seeds<'a> {
        Seeds { quantity: self, block: Vec::new(), taken: 0, next_row: 0 }
    }
}

/// Each row's seed in turn.
pub(crate) struct Seeds<'a> {
    quantity: Quantity<'a>,
    block: Vec<Seed>,
    taken: usize,
    next_row: usize,
}

impl Seeds<'_> {
    /// The next seeds: at least one, and at most `most`.
    #[inline]
    pub(crate) fn take(&mut self, most: usize) -> PyResult<&[Seed]> {
        if self.taken == self.block.len() {
            self.refill()?;
        }
        let first = self.taken;
        self.taken += most.min(self.block.len() - first);
        Ok(&self.block[first..self.taken])
    }

    #[inline(never)]
    fn refill(&mut self) -> PyResult<()> {
        let Quantity { keys, seed } = self.quantity;
        if self.next_row == keys.rows {
            return Err(refuse("there are more values than keys"));
        }
        self.block.clear();
        self.block.resize(BLOCK_ROWS.min(keys.rows - self.next_row), seed);
        for column in &keys.columns {
            match column {
                Column::Arrow(it) => it.descend(self.next_row, &mut self.block),
                Column::Python(it) => it.descend(self.next_row, &mut self.block)?,
            }
        }
        (self.taken, self.next_row) = (0, self.next_row + self.block.len());
        Ok(())
    }
}
