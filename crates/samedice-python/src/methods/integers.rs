//! NumPy's `integers`, for one range. A draw depends on the range alone, and not on its type.

use numpy::prelude::*;
use numpy::{Element, PyArrayDescr};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyInt};
use samedice::dist::{Int, UniformInt};
use samedice::{Distribution, Generator};

use super::laws::Narrowed;
use crate::arrays::{Request, as_dtype};
use crate::boundary::ndarray;
use crate::input::Object;
use crate::numeric::plain_integer;
use crate::rng::Rng;

/// The integers from `low` up to `high`, if there are any and `T` holds them all.
#[inline]
pub(crate) fn range<T: Int + TryFrom<i128>>(
    [low, high]: [i128; 2],
    has_endpoint: bool,
) -> Option<UniformInt<T>> {
    let last = high - i128::from(!has_endpoint);
    UniformInt::new(T::try_from(low).ok()?..=T::try_from(last).ok()?).ok()
}

/// None unless the ends are integers that suit a usual dtype. `_selection.py` has the other cases.
#[pyfunction(signature = (rng, size, low, high, dtype, endpoint, /))]
pub(super) fn integers<'py>(
    rng: &Rng,
    size: Option<&Object<'py>>,
    low: &Object<'py>,
    high: &Object<'py>,
    dtype: &Object<'py>,
    endpoint: &Object<'py>,
) -> PyResult<Option<Object<'py>>> {
    let (Some(low), Some(high), Ok(endpoint)) =
        (plain_integer(low), plain_integer(high), endpoint.cast::<PyBool>())
    else {
        return Ok(None);
    };
    let Some(kind) = as_dtype(dtype) else { return Ok(None) };
    let call = Call { rng, size, dtype, kind, ends: [low, high], has_endpoint: endpoint.is_true() };
    match (call.kind.kind(), call.kind.itemsize()) {
        (b'i', 8) => call.of_type::<i64>(),
        (b'i', 4) => call.of_type::<i32>(),
        (b'i', 2) => call.narrow(i16::MIN, i16::MAX, |it| it as i16),
        (b'i', 1) => call.narrow(i8::MIN, i8::MAX, |it| it as i8),
        (b'u', 8) => call.of_type::<u64>(),
        (b'u', 4) => call.of_type::<u32>(),
        (b'u', 2) => call.narrow(0, u16::MAX, |it| it as u16),
        (b'u', 1) => call.narrow(0, u8::MAX, |it| it as u8),
        (b'b', _) => call.narrow(false, true, |it| it != 0),
        _ => Ok(None),
    }
}

struct Word;

impl Distribution for Word {
    type Output = u32;

    #[inline(always)]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> u32 {
        rng.next_u32()
    }

    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [u32]) {
        rng.fill_u32(out);
    }
}

struct Call<'a, 'py> {
    rng: &'a Rng,
    size: Option<&'a Object<'py>>,
    dtype: &'a Object<'py>,
    kind: Bound<'py, PyArrayDescr>,
    ends: [i128; 2],
    has_endpoint: bool,
}

impl<'py> Call<'_, 'py> {
    fn of_type<T>(&self) -> PyResult<Option<Object<'py>>>
    where
        T: Int + TryFrom<i128> + Element + IntoPyObject<'py>,
    {
        self.draw(range::<T>(self.ends, self.has_endpoint))
    }

    /// Drawn as `i32`, which holds its own word and so fills fastest.
    fn narrow<T: Element + Copy + Into<i32> + IntoPyObject<'py>>(
        &self,
        least: T,
        greatest: T,
        narrow: impl Fn(i32) -> T + Sync,
    ) -> PyResult<Option<Object<'py>>> {
        let fits = |it: &UniformInt<i32>| it.min() >= least.into() && it.max() <= greatest.into();
        let Some(law) = range(self.ends, self.has_endpoint).filter(fits) else { return Ok(None) };
        let (first, count) = (law.min(), law.max().abs_diff(law.min()) + 1);
        if count == 1 || !count.is_power_of_two() {
            return self.draw(Some(Narrowed(law, narrow)));
        }
        // Such a range rejects no word and keeps its top bits, so one pass both scales and narrows.
        let shift = u32::BITS - count.ilog2();
        self.draw(Some(Narrowed(Word, move |word: u32| narrow(first + (word >> shift) as i32))))
    }

    fn draw<T: Element + Copy + IntoPyObject<'py>>(
        &self,
        law: Option<impl Distribution<Output = T> + Sync>,
    ) -> PyResult<Option<Object<'py>>> {
        let py = self.dtype.py();
        // Another dtype of the same size may have another byte order, or another type of scalar.
        let Some(law) = &law.filter(|_| self.kind.is(T::get_dtype(py))) else { return Ok(None) };
        let is_pythons =
            || self.dtype.is(py.get_type::<PyInt>()) || self.dtype.is(py.get_type::<PyBool>());
        if self.size.is_none() && !is_pythons() {
            return ndarray::scalar(py, self.rng.0.draw(py, law)?).map(Some);
        }
        self.rng.values(py, law, Request { size: self.size, out: None }).map(Some)
    }
}
