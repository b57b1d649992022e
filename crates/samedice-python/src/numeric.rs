//! Arguments as arrays of numbers.

use numpy::PyUntypedArray;
use numpy::prelude::*;
use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyFloat, PyInt, PyList, PyType};

use crate::arrays;
use crate::input::{Object, number, numbers, with_room, wrong_type};

/// The value, if it is one float, or an integer that a float holds, of Python's or of NumPy's.
#[inline]
pub(crate) fn plain_float(value: &Object<'_>) -> Option<f64> {
    if let Ok(float) = value.cast_exact::<PyFloat>() {
        Some(float.value())
    } else if value.is_exact_instance_of::<PyInt>() {
        exact_float(value)
    } else {
        other_plain_float(value)
    }
}

fn other_plain_float(value: &Object<'_>) -> Option<f64> {
    match value.cast_exact::<PyUntypedArray>() {
        Ok(array) if array.ndim() == 0 && b"fiu".contains(&array.dtype().kind()) => {
            plain_float(&array.call_method0(intern!(value.py(), "item")).ok()?)
        }
        Ok(_) => None,
        Err(_) if is_other_float(value) => value.extract().ok(),
        Err(_) => exact_float(value),
    }
}

#[inline]
fn exact_float(integer: &Object<'_>) -> Option<f64> {
    small_integer(integer).filter(|it| it.unsigned_abs() <= 1 << 53).map(|whole| whole as f64)
}

fn is_other_float(value: &Object<'_>) -> bool {
    static FLOATING: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let floating = || FLOATING.import(value.py(), "numpy", "floating");
    value.is_instance_of::<PyFloat>()
        || floating().and_then(|it| value.get_type().is_subclass(it)).unwrap_or(false)
}

/// The value, if it is one integer from above -2^127, of Python's or of NumPy's.
#[inline]
pub(crate) fn plain_integer(value: &Object<'_>) -> Option<i128> {
    let wide = || value.cast::<PyInt>().ok()?.extract().ok().filter(|&it| it > i128::MIN);
    small_integer(value).map(i128::from).or_else(wide)
}

#[inline]
fn small_integer(value: &Object<'_>) -> Option<i64> {
    let is_array = || !value.is_instance_of::<PyInt>() && value.is_instance_of::<PyUntypedArray>();
    if is_array() { None } else { value.extract().ok() }
}

/// The shape of an array of numbers, and a copy of them in C order.
pub(crate) fn floats(name: &str, value: &Object<'_>) -> PyResult<(Vec<usize>, Vec<f64>)> {
    if let Ok(list) = value.cast_exact::<PyList>() {
        let mut copy = with_room(list.len())?;
        copy.extend(list.iter().map_while(|it| Some(it.cast::<PyFloat>().ok()?.value())));
        if copy.len() == list.len() {
            return Ok((vec![copy.len()], copy));
        }
    }
    let array = as_numbers(name, value)?;
    arrays::read(&array, |numbers| {
        let mut copy = with_room(numbers.len())?;
        copy.extend_from_slice(numbers);
        Ok((array.shape().to_vec(), copy))
    })
}

/// `numpy.asarray`, which would take the values that a mask hides.
#[pyfunction]
pub(crate) fn as_array<'py>(
    name: &str,
    value: &Object<'py>,
) -> PyResult<Bound<'py, PyUntypedArray>> {
    let (py, numpy) = (value.py(), arrays::numpy(value.py())?);
    if let Ok(array) = value.cast_exact::<PyUntypedArray>() {
        return Ok(array.clone());
    }
    if value.is_instance_of::<PyUntypedArray>()
        && numpy.getattr("ma")?.call_method1("is_masked", (value,))?.is_truthy()?
    {
        return Err(PyTypeError::new_err(format!(
            "{name} has masked values: fill them, or leave them out"
        )));
    }
    Ok(numpy.call_method1(intern!(py, "asarray"), (value,))?.cast_into()?)
}

/// An array of floats, integers or booleans. Other real numbers, such as fractions, become floats.
#[pyfunction]
pub(crate) fn as_numbers<'py>(
    name: &str,
    value: &Object<'py>,
) -> PyResult<Bound<'py, PyUntypedArray>> {
    let array = as_array(name, value)?;
    let floats: Vec<f64> = match array.dtype().kind() {
        b'f' | b'i' | b'u' | b'b' => return Ok(array),
        b'O' if array.ndim() == 0 => vec![number(name, &array.call_method0("item")?)?],
        b'O' => numbers(name, &array.getattr("flat")?)?,
        _ if array.ndim() == 0 => {
            return Err(wrong_type(name, "a number or an array of them", value));
        }
        _ => {
            return Err(PyTypeError::new_err(format!(
                "{name} must hold numbers, not {}",
                array.dtype()
            )));
        }
    };
    Ok(arrays::copied(value.py(), array.shape(), &floats)?.cast_into()?)
}
