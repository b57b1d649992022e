//! The seed tree.

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use samedice::AnyGenerator;

use crate::input::{Object, generator_kind, number, numbers, refuse, wrong_type};
use crate::rng::Rng;

/// A place in a tree of seeds. A child depends on its parent and its name, and on no draw.
///
/// `Seed(42)` takes an integer of any width. `str(seed)` is the form that `parse` reads, in every
/// language.
#[pyclass(module = "samedice", frozen, eq, hash, from_py_object)]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Seed(pub(crate) samedice::Seed);

/// The argument as a `Seed`, or an error that says how to make one.
#[pyfunction]
pub(crate) fn require_seed(seed: &Object<'_>) -> PyResult<Seed> {
    seed.extract().map_err(|_| wrong_type("seed", "a Seed, such as Seed(42)", seed))
}

#[pymethods]
impl Seed {
    #[new]
    fn new(number: &Object<'_>) -> PyResult<Self> {
        if let Ok(number) = number.extract().or_else(|_| number.extract().map(i64::cast_unsigned)) {
            return Ok(Self(samedice::Seed::new(number)));
        }
        let wanted =
            "an integer (Seed.parse reads a printed seed, and Seed.from_text takes any text)";
        let wide = number.call_method0("__index__");
        let wide = wide.map_err(|_| wrong_type("a seed", wanted, number))?;
        if wide.lt(0)? {
            return Err(refuse("a seed must be at least -2^63"));
        }
        let length = wide.call_method0("bit_length")?.extract::<usize>()?.div_ceil(64) * 8;
        let bytes = wide.call_method1("to_bytes", (length, "little"))?;
        let limbs = bytes.cast::<PyBytes>()?.as_bytes().as_chunks().0;
        let words: Vec<_> = limbs.iter().copied().map(u64::from_le_bytes).collect();
        Ok(Self(samedice::Seed::from_wide(&words)))
    }

    /// The seed of a text. "42" is another seed than 42.
    #[staticmethod]
    fn from_text(text: &str) -> Self {
        Self(samedice::Seed::from_text(text))
    }

    /// The seed of any bytes.
    #[staticmethod]
    fn from_data(data: &[u8]) -> Self {
        Self(samedice::Seed::from_data(data))
    }

    /// The seed of what a person typed: a number, a written seed, or else a text.
    #[staticmethod]
    fn from_input(text: &str) -> PyResult<Self> {
        samedice::Seed::from_input(text).map(Self).map_err(refuse)
    }

    /// The seed of a number or a written seed, and of nothing else: for a test's settings.
    #[staticmethod]
    fn from_strict_input(text: &str) -> PyResult<Self> {
        samedice::Seed::from_strict_input(text).map(Self).map_err(refuse)
    }

    /// The seed of a code such as "7K3QM-X9D2M", however it was typed. A mistyped one is refused.
    #[staticmethod]
    fn from_code(code: &str) -> PyResult<Self> {
        Ok(Self(code.parse::<samedice::games::SeedCode>().map_err(refuse)?.seed()))
    }

    /// A new seed from the operating system. Print it, or the run cannot be repeated.
    #[staticmethod]
    fn from_entropy() -> PyResult<Self> {
        let seed = samedice::Seed::from_entropy();
        seed.map(Self).map_err(|error| PyOSError::new_err(error.to_string()))
    }

    /// The seed that `str` wrote.
    #[staticmethod]
    fn parse(text: &str) -> PyResult<Self> {
        text.parse().map(Self).map_err(refuse)
    }

    /// The seed that `to_bytes` wrote.
    #[staticmethod]
    fn from_bytes(data: &[u8]) -> PyResult<Self> {
        let bytes = data.try_into().map_err(|_| refuse(samedice::SeedError::WrongLength))?;
        Ok(Self(samedice::Seed::from_bytes(bytes)))
    }

    /// Its 16 bytes.
    #[pyo3(name = "to_bytes")]
    fn bytes<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        PyBytes::new(py, &self.0.to_bytes())
    }

    /// The child with this name.
    fn fork(&self, name: &str) -> Self {
        Self(self.0.fork(name))
    }

    /// The child with this number, from 0 to 2^64 - 1.
    fn index(&self, index: &Object<'_>) -> PyResult<Self> {
        Ok(Self(self.0.index(number("index", index)?)))
    }

    /// The child at these integer coordinates.
    fn at(&self, coordinates: &Object<'_>) -> PyResult<Self> {
        Ok(Self(self.0.at_slice(&numbers("coordinates", coordinates)?)))
    }

    /// A new generator: the default one, or another of `GENERATORS`.
    #[pyo3(signature = (kind=None))]
    fn rng<'py>(&self, py: Python<'py>, kind: Option<&str>) -> PyResult<Bound<'py, Rng>> {
        let generator = match kind {
            None => AnyGenerator::from(self.0.rng()),
            Some(_) => self.0.any_generator(generator_kind(kind)?),
        };
        Bound::new(py, Rng::from(generator))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Seed.parse('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (String,))> {
        Ok((py.get_type::<Self>().getattr("parse")?, (self.__str__(),)))
    }
}
