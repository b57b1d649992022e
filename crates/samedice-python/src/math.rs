//! The portable maths, on numbers and on arrays. `math.py` gives the functions their types.

use numpy::prelude::*;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use samedice::dist::__private::ArrayFunction;
use samedice::dist::math;

use crate::arrays;
use crate::input::{Object, is_plain_number, number, refuse};
use crate::numeric::as_numbers;
use crate::pace::{self, MANY};

/// An argument of a function, from the float that carries it.
trait Argument: Sized {
    fn from_float(name: &str, float: f64) -> PyResult<Self>;
}

impl Argument for f64 {
    #[inline]
    fn from_float(_: &str, float: f64) -> PyResult<Self> {
        Ok(float)
    }
}

impl Argument for i32 {
    fn from_float(name: &str, float: f64) -> PyResult<Self> {
        let whole = Some(float as i32).filter(|&whole| f64::from(whole) == float);
        whole.ok_or_else(|| refuse(format_args!("{name} must be an integer of 32 bits")))
    }
}

fn apply<'py, const N: usize>(
    name: &str,
    arguments: [(&str, &Object<'py>); N],
    function: impl Fn([f64; N]) -> PyResult<f64> + Sync,
) -> PyResult<Object<'py>> {
    let py = arguments[0].1.py();
    if arguments.iter().all(|(_, value)| is_plain_number(value)) {
        let mut floats = [0.0; N];
        for (slot, (name, value)) in floats.iter_mut().zip(arguments) {
            *slot = number(name, value)?;
        }
        return function(floats)?.into_bound_py_any(py);
    }
    let in_lanes = ArrayFunction::named(name);
    on_arrays(&arguments, &|columns, slots| {
        if let Some(function) = in_lanes {
            function.fill(columns[0], slots);
            return Ok(());
        }
        let columns: [_; N] = std::array::from_fn(|it| &columns[it][..slots.len()]);
        for (place, slot) in slots.iter_mut().enumerate() {
            *slot = function(columns.map(|column| column[place]))?;
        }
        Ok(())
    })
}

/// Writes a function's values at its first arguments and its last, which may be the same.
type Kernel<'a> = dyn Fn([&[f64]; 2], &mut [f64]) -> PyResult<()> + Sync + 'a;

fn on_arrays<'py>(
    arguments: &[(&str, &Object<'py>)],
    kernel: &Kernel<'_>,
) -> PyResult<Object<'py>> {
    let py = arguments[0].1.py();
    let given = arguments.iter().map(|(name, value)| as_numbers(name, value));
    let mut given = given.collect::<PyResult<Vec<_>>>()?;
    if given.iter().any(|it| it.shape() != given[0].shape()) {
        let alike =
            arrays::numpy(py)?.call_method1("broadcast_arrays", PyTuple::new(py, given)?)?;
        given = alike.extract()?;
    }
    let shape = given[0].shape();
    let fill = |columns: [&[f64]; 2]| {
        arrays::fill(py, shape, None, &mut |slots| {
            pace::in_parts(slots.len(), MANY, |part| {
                kernel(columns.map(|it| &it[part.clone()]), &mut slots[part])
            })
        })
    };
    let values = arrays::read(&given[0], |first| match given.get(1) {
        None => fill([first; 2]),
        Some(last) => arrays::read(last, |last| fill([first, last])),
    })?;
    if shape.is_empty() { values.call_method0("item") } else { Ok(values) }
}

macro_rules! declare {
    ($($name:ident($($argument:ident: $type:ty),+) $doc:literal,)+) => {
        $(
            #[doc = $doc]
            #[pyfunction]
            #[pyo3(signature = ($($argument),+, /))]
            fn $name<'py>($($argument: &Object<'py>),+) -> PyResult<Object<'py>> {
                let arguments = [$((stringify!($argument), $argument)),+];
                apply(stringify!($name), arguments, |[$($argument),+]| {
                    Ok(math::$name($(<$type>::from_float(stringify!($argument), $argument)?),+))
                })
            }
        )+

        /// Each function by its name. A pickle finds it in the public module.
        pub(crate) fn functions(py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
            let (functions, home) = (PyDict::new(py), PyModule::new(py, "samedice.math")?);
            $(functions.set_item(stringify!($name), wrap_pyfunction!($name, &home)?)?;)+
            Ok(functions)
        }
    };
}

samedice::dist::__private::math_functions!(declare);
