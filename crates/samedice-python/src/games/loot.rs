//! Loot. `_games.py` has its classes.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};
use pyo3::{IntoPyObjectExt, intern};
use samedice::games::{
    GivenTable, Loot, LootFileError, LootFormat, LootStack, LootTemplate, Property,
};

use super::record::record;
use super::values::{from_pairs, pick, to_pairs};
use crate::input::{Object, number, refuse};
use crate::rng::Rng;

#[pyclass(module = "samedice._native", frozen, eq)]
#[derive(PartialEq)]
pub(crate) struct LootTables(Loot);

impl LootTables {
    fn read(
        py: Python<'_>,
        read: impl FnOnce() -> Result<Loot, LootFileError> + Send,
    ) -> PyResult<Self> {
        py.detach(read).map(Self).map_err(refuse)
    }

    fn template(&self, name: &str, version: &Object<'_>) -> PyResult<LootTemplate<'_>> {
        Ok(self.0.template(name).map_err(refuse)?.at_version(number("version", version)?))
    }

    fn table(
        &self,
        name: &str,
        version: &Object<'_>,
        values: &Object<'_>,
    ) -> PyResult<GivenTable<'_>> {
        self.template(name, version)?.given(&from_pairs(values)?).map_err(refuse)
    }
}

fn loot_drop<'py>(class: &Bound<'py, PyType>, stack: LootStack<'_>) -> PyResult<Object<'py>> {
    let py = class.py();
    let properties = PyDict::new(py);
    for (name, value) in stack.properties {
        let value = match value {
            Property::Integer(number) => number.into_bound_py_any(py),
            Property::Float(number) => number.into_bound_py_any(py),
            Property::Bool(flag) => flag.into_bound_py_any(py),
            text => text.to_string().into_bound_py_any(py),
        };
        properties.set_item(name, value?)?;
    }
    record(
        class,
        [
            (intern!(py, "item"), stack.item.into_bound_py_any(py)?),
            (intern!(py, "count"), stack.count.into_bound_py_any(py)?),
            (intern!(py, "properties"), properties.into_any()),
        ],
    )
}

#[pymethods]
impl LootTables {
    /// From a mapping that was dumped, so an error has no place in a text.
    #[new]
    fn new(py: Python<'_>, json: &str) -> PyResult<Self> {
        py.detach(|| Loot::from_json(json)).map(Self).map_err(|error| refuse(error.message()))
    }

    #[staticmethod]
    fn from_json(py: Python<'_>, text: &str, is_stored: bool) -> PyResult<Self> {
        Self::read(
            py,
            || if is_stored { Loot::from_stored_json(text) } else { Loot::from_json(text) },
        )
    }

    #[staticmethod]
    fn from_toml(py: Python<'_>, text: &str) -> PyResult<Self> {
        Self::read(py, || Loot::from_toml(text))
    }

    #[staticmethod]
    fn from_file(file: &Object<'_>, extension: &str) -> PyResult<Self> {
        let format = LootFormat::from_extension(extension);
        let format =
            format.ok_or_else(|| refuse("a loot file's name must end in .toml or .json"))?;
        let data = file.call_method1("read", (format.max_bytes() + 1,))?;
        let data: &[u8] = data.extract()?;
        Self::read(file.py(), || Loot::from_bytes(data, format))
    }

    fn to_json(&self) -> String {
        self.0.to_json()
    }

    fn names(&self) -> Vec<&str> {
        self.0.table_names().collect()
    }

    fn latest_version(&self) -> u32 {
        self.0.latest_version()
    }

    fn fingerprint(&self, py: Python<'_>) -> u64 {
        py.detach(|| self.0.fingerprint())
    }

    fn value_names(&self, name: &str) -> PyResult<Vec<&str>> {
        Ok(self.0.template(name).map_err(refuse)?.value_names())
    }

    /// A table that has not been given its values has `None` for them.
    fn check(&self, name: &str, version: &Object<'_>, values: &Object<'_>) -> PyResult<()> {
        if !values.is_none() {
            return self.table(name, version, values).map(drop);
        }
        self.template(name, version).map(drop)
    }

    /// The values that the table needs, checked.
    fn given<'py>(
        &self,
        name: &str,
        version: &Object<'py>,
        values: &Object<'_>,
        named: &Bound<'_, PyDict>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let template = self.template(name, version)?;
        let names = template.value_names();
        let values = pick(names.iter().copied(), values, named)?;
        template.given(&values).map_err(refuse)?;
        to_pairs(version.py(), &names, &values)
    }

    fn roll<'py>(
        &self,
        name: &str,
        version: &Object<'_>,
        values: &Object<'_>,
        rng: &Rng,
        drop_class: &Bound<'py, PyType>,
    ) -> PyResult<Vec<Object<'py>>> {
        let table = self.table(name, version, values)?;
        let stacks = rng.0.one(version.py(), |rng| table.roll(rng))?;
        stacks.into_iter().map(|stack| loot_drop(drop_class, stack)).collect()
    }

    fn odds(
        &self,
        name: &str,
        version: &Object<'_>,
        values: &Object<'_>,
    ) -> PyResult<Vec<(&str, f64, f64)>> {
        let table = self.table(name, version, values)?;
        let odds = version.py().detach(|| table.odds()).map_err(refuse)?;
        Ok(odds.into_iter().map(|odds| (odds.item, odds.chance, odds.mean)).collect())
    }
}
