//! The NumPy arrays that draws are written to.

use numpy::prelude::*;
use numpy::{BorrowError, Element, PyArrayDescr, PyArrayDyn, PyUntypedArray};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyEllipsis, PyInt};
use samedice::DrawError;

use crate::boundary::ndarray;
use crate::input::{Object, number, numbers, refuse, refuse_draw, wrong_type};
use crate::pace;

/// The `size` and `out` of a call.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a, 'py> {
    pub(crate) size: Option<&'a Object<'py>>,
    pub(crate) out: Option<&'a Object<'py>>,
}

impl Request<'_, '_> {
    pub(crate) fn is_for_one(self) -> bool {
        self.size.is_none() && self.out.is_none()
    }

    /// How the values are laid out, leaving aside the axes of a value that is itself a vector.
    pub(crate) fn shape(self, value_axes: usize) -> PyResult<Option<Vec<usize>>> {
        Ok(match (self.size, self.out) {
            (Some(size), _) => Some(as_shape("size", size)?),
            (None, Some(out)) => {
                let shape = as_out(out)?.shape();
                Some(shape[..shape.len().saturating_sub(value_axes)].to_vec())
            }
            (None, None) => None,
        })
    }
}

/// The lengths that an integer, or a sequence of them, stands for.
#[pyfunction]
pub(crate) fn as_shape(name: &str, size: &Object<'_>) -> PyResult<Vec<usize>> {
    if !size.is_instance_of::<PyInt>() && size.len().is_ok() {
        numbers(name, size)
    } else {
        Ok(vec![number(name, size)?])
    }
}

fn as_out<'a, 'py>(out: &'a Object<'py>) -> PyResult<&'a Bound<'py, PyUntypedArray>> {
    out.cast().map_err(|_| wrong_type("out", "a NumPy array", out))
}

pub(crate) fn numpy(py: Python<'_>) -> PyResult<&Bound<'_, PyModule>> {
    static NUMPY: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    Ok(NUMPY.get_or_try_init(py, || py.import("numpy").map(Bound::unbind))?.bind(py))
}

/// A shape as Python prints it.
pub(crate) fn shown(shape: &[usize]) -> String {
    let lengths: Vec<_> = shape.iter().map(usize::to_string).collect();
    format!("({}{})", lengths.join(", "), if shape.len() == 1 { "," } else { "" })
}

/// How many values a shape holds. NumPy limits the lengths even of an array that is empty.
pub(crate) fn count(shape: &[usize]) -> PyResult<usize> {
    count_of::<u64>(shape)
}

fn count_of<T>(shape: &[usize]) -> PyResult<usize> {
    let bytes =
        shape.iter().try_fold(size_of::<T>(), |bytes, &length| bytes.checked_mul(length.max(1)));
    match bytes.map(isize::try_from) {
        Some(Ok(_)) => Ok(shape.iter().product()),
        _ => Err(refuse_draw(DrawError::TooLarge)),
    }
}

pub(crate) fn empty<'py>(
    dtype: Bound<'py, PyArrayDescr>,
    shape: &[usize],
) -> PyResult<Object<'py>> {
    count(shape)?;
    ndarray::new(dtype, shape)
}

/// Fails unless values of this type and shape can be stored in `out`.
pub(crate) fn check_out(
    out: &Object<'_>,
    dtype: &Bound<'_, PyArrayDescr>,
    shape: &[usize],
) -> PyResult<()> {
    let array = as_out(out)?;
    if !array.dtype().is_equiv_to(dtype) {
        let found = array.dtype();
        return Err(PyTypeError::new_err(format!("out must have the dtype {dtype}, not {found}")));
    }
    if array.shape() != shape {
        let (shape, found) = (shown(shape), shown(array.shape()));
        return Err(refuse(format_args!("out must have the shape {shape}, not {found}")));
    }
    check_writeable("out", array)
}

pub(crate) fn check_writeable(name: &str, array: &Bound<'_, PyUntypedArray>) -> PyResult<()> {
    let is_writeable = ndarray::is_writeable(array);
    if is_writeable { Ok(()) } else { Err(refuse(format_args!("{name} is read-only"))) }
}

/// Has `write` fill `out`, or a new array, in C order. For a long one, it gives up the GIL.
pub(crate) fn fill<'py, T: Element>(
    py: Python<'py>,
    shape: &[usize],
    out: Option<&Object<'py>>,
    write: &mut (dyn FnMut(&mut [T]) -> PyResult<()> + Send),
) -> PyResult<Object<'py>> {
    let Some(out) = out else {
        let count = count_of::<T>(shape)?;
        return ndarray::filled(py, shape, |slots| pace::detached(py, count, || write(slots)));
    };
    check_out(out, &T::get_dtype(py), shape)?;
    let array = as_out(out)?;
    if array.is_c_contiguous() && array.is_aligned() {
        write_to(out, write)?;
    } else {
        out.set_item(PyEllipsis::get(py), fill(py, shape, None, write)?)?;
    }
    Ok(out.clone())
}

pub(crate) fn write_to<T: Element>(
    array: &Object<'_>,
    write: &mut (dyn FnMut(&mut [T]) -> PyResult<()> + Send),
) -> PyResult<()> {
    let mut borrowed = array.cast::<PyArrayDyn<T>>()?.try_readwrite().map_err(in_use)?;
    let slots = borrowed.as_slice_mut()?;
    pace::detached(array.py(), slots.len(), || write(slots))
}

pub(crate) fn in_use(_: BorrowError) -> PyErr {
    refuse("an array is being written and used at the same time")
}

/// Lends the items of an array, in C order. It is converted first if it has another type or order.
pub(crate) fn read<T: Element, R>(
    array: &Object<'_>,
    read: impl FnOnce(&[T]) -> PyResult<R>,
) -> PyResult<R> {
    let array = match array.cast::<PyArrayDyn<T>>() {
        Ok(ready) if ready.is_c_contiguous() && ready.is_aligned() => ready.clone(),
        _ => ndarray::converted(array)?,
    };
    read(array.try_readonly().map_err(in_use)?.as_slice()?)
}

pub(crate) fn copied<'py, T: Element + Copy>(
    py: Python<'py>,
    shape: &[usize],
    items: &[T],
) -> PyResult<Object<'py>> {
    fill(py, shape, None, &mut |slots| {
        slots.copy_from_slice(items);
        Ok(())
    })
}

/// The dtype that an argument names, if it names one.
#[inline]
pub(crate) fn as_dtype<'py>(value: &Object<'py>) -> Option<Bound<'py, PyArrayDescr>> {
    // For None, NumPy's converter gives neither a type nor an error.
    if value.is_none() { None } else { PyArrayDescr::new(value.py(), value).ok() }
}
