//! Dice. `_games.py` has their classes.

use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};
use pyo3::{IntoPyObjectExt, intern};
use samedice::games::{Dice, DiceTemplate};

use super::record::record;
use super::values::pick;
use crate::input::{Object, collect, refuse};
use crate::rng::Rng;
use crate::sampler::Sampler;

#[pyclass(module = "samedice._native", frozen)]
pub(crate) struct DiceExpression(Arc<Dice>);

#[pymethods]
impl DiceExpression {
    #[new]
    fn new(notation: &str) -> PyResult<Self> {
        Ok(Self(Arc::new(notation.parse().map_err(refuse)?)))
    }

    fn notation(&self) -> String {
        self.0.to_string()
    }

    fn sampler(&self) -> Sampler {
        self.0.clone().into()
    }

    fn ends(&self) -> (i64, i64) {
        (self.0.min(), self.0.max())
    }

    fn mean(&self, py: Python<'_>) -> PyResult<f64> {
        py.detach(|| self.0.mean()).map_err(refuse)
    }

    fn odds(&self, py: Python<'_>) -> PyResult<Vec<(i64, f64)>> {
        py.detach(|| self.0.odds()).map_err(refuse)
    }

    /// `classes` are those of a roll, a die and a part.
    fn roll<'py>(&self, rng: &Rng, classes: [Bound<'py, PyType>; 3]) -> PyResult<Object<'py>> {
        let (py, [roll_class, die_class, part_class]) = (classes[0].py(), &classes);
        let roll = rng.0.one(py, |rng| self.0.roll(rng))?;
        let dice = collect(roll.dice.into_iter().map(|die| {
            record(
                die_class,
                [
                    (intern!(py, "group"), die.group.into_bound_py_any(py)?),
                    (intern!(py, "sides"), die.sides.into_bound_py_any(py)?),
                    (intern!(py, "faces"), die.faces.into_bound_py_any(py)?),
                    (intern!(py, "value"), die.value.into_bound_py_any(py)?),
                    (intern!(py, "kept"), die.kept.into_bound_py_any(py)?),
                    (intern!(py, "label"), die.label.into_bound_py_any(py)?),
                ],
            )
        }))?;
        let parts = roll.parts.into_iter();
        let parts = collect(
            parts.map(|it| part_class.call1((it.label, it.total, it.kept, &dice[it.dice]))),
        )?;
        record(
            roll_class,
            [
                (intern!(py, "total"), roll.total.into_bound_py_any(py)?),
                (intern!(py, "dice"), dice.into_bound_py_any(py)?),
                (intern!(py, "parts"), parts.into_bound_py_any(py)?),
            ],
        )
    }
}

#[pyclass(module = "samedice._native", frozen)]
pub(crate) struct OpenExpression(DiceTemplate);

#[pymethods]
impl OpenExpression {
    #[new]
    fn new(notation: &str) -> PyResult<Self> {
        notation.parse().map(Self).map_err(refuse)
    }

    fn notation(&self) -> String {
        self.0.to_string()
    }

    fn value_names(&self) -> Vec<&str> {
        self.0.value_names().collect()
    }

    /// The notation of the bound dice.
    fn given(&self, values: &Object<'_>, named: &Bound<'_, PyDict>) -> PyResult<String> {
        let values = pick(self.0.value_names(), values, named)?;
        Ok(self.0.given(&values).map_err(refuse)?.to_string())
    }
}
