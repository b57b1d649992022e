//! A distribution whose parameters may be arrays, and the arrays that are drawn from it.

mod batch;
mod borrowed;
mod column;
mod each;
mod family;
mod law;
mod walk;
mod words;

use std::sync::Arc;

use numpy::{PyArrayDescr, dtype};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyEllipsis, PyTuple};
use pyo3::{IntoPyObjectExt, intern};
use samedice::DrawError;
use samedice::dist::catalogue::{Buffer, Element};
use samedice::dist::{LogNormal, MultivariateNormal, Quantile};
use samedice::games::Dice;

use self::batch::Batch;
pub(crate) use self::borrowed::Borrowed;
use self::column::Column;
pub(crate) use self::each::{BLOCK, Convert};
pub(crate) use self::family::Family;
use self::law::{Law, Method, Write, fill_numbers};
pub(crate) use self::walk::{Stretch, Walk, broadcast};
pub(crate) use self::words::{Positions, Source};
use crate::arrays::{self, Request, shown};
use crate::input::{Object, is_plain_number, number, refuse, refuse_draw, with_room, wrong_type};
use crate::json;
use crate::numeric::plain_float;

/// What a `Distribution` object draws with.
#[pyclass(module = "samedice._native", frozen)]
pub(crate) struct Sampler(Kind);

enum Kind {
    Catalogue(Arc<Batch>, Method),
    Dice(Arc<Dice>),
}

impl From<Arc<Dice>> for Sampler {
    fn from(dice: Arc<Dice>) -> Self {
        Self(Kind::Dice(dice))
    }
}

impl Sampler {
    /// That of a distribution, unless its parameters have yet to be computed.
    #[inline(always)]
    pub(crate) fn ready<'py>(distribution: &Object<'py>) -> Option<Bound<'py, Self>> {
        distribution.getattr(intern!(distribution.py(), "_ready")).ok()?.cast_into_exact().ok()
    }

    #[inline(always)]
    pub(crate) fn of<'py>(distribution: &Object<'py>) -> PyResult<Bound<'py, Self>> {
        Self::ready(distribution).map_or_else(|| Self::computed(distribution), Ok)
    }

    #[cold]
    pub(crate) fn computed<'py>(distribution: &Object<'py>) -> PyResult<Bound<'py, Self>> {
        let sampler = distribution.getattr_opt("_sampler")?;
        sampler.and_then(|sampler| sampler.cast_into_exact().ok()).ok_or_else(|| {
            wrong_type("distribution", "a distribution such as Normal(0, 1)", distribution)
        })
    }

    /// The law of every value, unless a parameter is an array.
    #[inline]
    fn only_law(&self) -> Option<Law<'_>> {
        match &self.0 {
            Kind::Catalogue(batch, Method::Plain) => batch.only().map(Law::Plain),
            Kind::Catalogue(batch, method) => Law::new(batch.only()?, *method).ok(),
            Kind::Dice(dice) => Some(Law::Dice(dice)),
        }
    }

    fn batch(&self) -> PyResult<&Arc<Batch>> {
        match &self.0 {
            Kind::Catalogue(batch, _) => Ok(batch),
            Kind::Dice(_) => Err(refuse("dice have no parameters or quantiles")),
        }
    }

    fn element(&self) -> Element {
        match &self.0 {
            Kind::Catalogue(batch, _) => batch.description().element(),
            Kind::Dice(_) => Element::I64,
        }
    }

    /// Counts are int64, whose differences do not wrap, unless they may pass 2^63.
    fn is_unsigned(&self) -> bool {
        matches!(&self.0, Kind::Catalogue(it, _) if it.description().has_wide_values())
    }

    /// The shape of the parameters, and the length of a value if it is a vector.
    #[inline]
    fn layout(&self) -> (&[usize], Option<usize>) {
        match &self.0 {
            Kind::Catalogue(batch, _) => (batch.shape(), batch.dimensions()),
            Kind::Dice(_) => (&[], None),
        }
    }

    #[inline(always)]
    pub(crate) fn draw<'py>(
        &self,
        py: Python<'py>,
        source: Source<'_>,
        request: Request<'_, 'py>,
    ) -> PyResult<Object<'py>> {
        // The commonest call is kept apart, so that it has few instructions.
        if let (Kind::Catalogue(batch, Method::Plain), true) = (&self.0, request.is_for_one())
            && let (Some(law), None) = (batch.only(), batch.dimensions())
        {
            return source.one(py, Law::Plain(law));
        }
        self.draw_other(py, source, request)
    }

    #[inline(never)]
    fn draw_other<'py>(
        &self,
        py: Python<'py>,
        source: Source<'_>,
        request: Request<'_, 'py>,
    ) -> PyResult<Object<'py>> {
        match self.only_law() {
            Some(law) if request.is_for_one() && self.layout().1.is_none() => source.one(py, law),
            _ => self.draw_array(py, source, request),
        }
    }

    fn draw_array<'py>(
        &self,
        py: Python<'py>,
        source: Source<'_>,
        request: Request<'_, 'py>,
    ) -> PyResult<Object<'py>> {
        let (parameters, dimensions) = self.layout();
        let values = request.shape(dimensions.iter().len())?.unwrap_or_else(|| parameters.to_vec());
        if broadcast(parameters, &values).as_ref() != Some(&values) {
            let (parameters, values) = (shown(parameters), shown(&values));
            return Err(refuse(format_args!(
                "parameters of the shape {parameters} cannot be broadcast to {values}"
            )));
        }
        let shape: Vec<_> = values.iter().copied().chain(dimensions).collect();
        arrays::count(&shape)?;
        source.check_room(arrays::count(&values)?)?;

        source.lend(py, |supply| {
            let write: Write<'_> = &mut |slots| match &self.0 {
                Kind::Catalogue(batch, method) => batch.fill(*method, supply, &values, slots),
                Kind::Dice(dice) => {
                    supply.words(false, |words| words.fill(Law::Dice(dice), 1, slots))
                }
            };
            match self.element() {
                Element::Text => self.draw_texts(py, &shape, request.out, write),
                element => {
                    fill_numbers(py, (element, self.is_unsigned()), &shape, request.out, write)
                }
            }
        })
    }

    fn draw_texts<'py>(
        &self,
        py: Python<'py>,
        shape: &[usize],
        out: Option<&Object<'py>>,
        write: Write<'_>,
    ) -> PyResult<Object<'py>> {
        out.map_or(Ok(()), |out| arrays::check_out(out, &PyArrayDescr::object(py), shape))?;
        let count = arrays::count(shape)?;
        // Rust would abort if the texts themselves did not fit.
        std::hint::black_box(with_room::<u8>(count.saturating_mul(self.batch()?.text_bytes()))?);
        let flat = arrays::empty(PyArrayDescr::object(py), &[count])?;
        let array = flat.call_method1("reshape", (PyTuple::new(py, shape)?,))?;
        let mut texts = with_room(count)?;
        texts.resize(count, String::new());
        py.detach(|| write(Buffer::Text(&mut texts)))?;
        texts.into_iter().enumerate().try_for_each(|(place, text)| flat.set_item(place, text))?;
        match out {
            Some(out) => out.set_item(PyEllipsis::get(py), array).map(|()| out.clone()),
            None => Ok(array),
        }
    }

    /// A function of each distribution, at each number that is broadcast against the parameters.
    fn evaluate<'py>(
        &self,
        name: &str,
        at: &Object<'py>,
        function: fn(&dyn Quantile, f64) -> f64,
    ) -> PyResult<Object<'py>> {
        let (py, batch) = (at.py(), self.batch()?);
        if let (Some(member), Some(at)) = (batch.only(), plain_float(at)) {
            return function(member.try_quantile().map_err(refuse)?, at).into_bound_py_any(py);
        }
        let at = Column::floats(name, at)?;
        let shape = broadcast(batch.shape(), at.shape()).ok_or_else(|| {
            let (at, parameters) = (shown(at.shape()), shown(batch.shape()));
            refuse(format_args!("{name} has the shape {at}, and the parameters {parameters}"))
        })?;
        if shape.is_empty() {
            let mut value = [0.0];
            batch.evaluate(function, &at, &shape, &mut value)?;
            return value[0].into_bound_py_any(py);
        }
        arrays::fill(py, &shape, None, &mut |slots| batch.evaluate(function, &at, &shape, slots))
    }
}

#[pymethods]
impl Sampler {
    #[new]
    pub(crate) fn new(
        py: Python<'_>,
        family: &Family,
        arguments: Vec<Object<'_>>,
    ) -> PyResult<Self> {
        if arguments.len() != family.arity() {
            let (name, arity) = (family.description().type_name(), family.arity());
            return Err(PyTypeError::new_err(format!("{name} takes {arity} arguments")));
        }
        let pairs = family.description().parameters().iter().zip(&arguments);
        let columns = pairs.map(|(it, value)| Column::new(it, family.label(it.name()), value));
        let columns: Vec<_> = columns.collect::<PyResult<_>>()?;
        let batch = if columns.iter().all(Column::is_one_number) {
            Batch::new(family, columns)
        } else {
            py.detach(|| Batch::new(family, columns))
        };
        Ok(Self(Kind::Catalogue(Arc::new(batch?), Method::Plain)))
    }

    /// The same in less time, if each argument is one `int` or `float`. Otherwise None.
    #[staticmethod]
    fn of_numbers(family: &Family, arguments: &Bound<'_, PyTuple>) -> PyResult<Option<Self>> {
        let numbers = Vec::from_iter(arguments);
        let are_plain = numbers.iter().all(is_plain_number);
        are_plain.then(|| Self::new(arguments.py(), family, numbers)).transpose()
    }

    #[getter]
    fn dtype<'py>(&self, py: Python<'py>) -> Bound<'py, PyArrayDescr> {
        match self.element() {
            Element::F64 => dtype::<f64>(py),
            Element::F32 => dtype::<f32>(py),
            Element::U64 if self.is_unsigned() => dtype::<u64>(py),
            Element::U64 | Element::I64 => dtype::<i64>(py),
            Element::Bool => dtype::<bool>(py),
            _ => PyArrayDescr::object(py),
        }
    }

    #[getter]
    fn shape<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.layout().0)
    }

    #[getter]
    fn value_shape<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.layout().1)
    }

    /// A copy of each argument, with the number of its axes that take part in broadcasting.
    fn arguments<'py>(&self, py: Python<'py>) -> PyResult<Vec<(Object<'py>, usize)>> {
        let columns = self.batch()?.columns().iter();
        columns.map(|column| Ok((column.to_python(py)?, column.shape().len()))).collect()
    }

    fn to_json(&self) -> PyResult<String> {
        match &self.0 {
            Kind::Catalogue(batch, _) => json::write(
                batch
                    .only()
                    .ok_or_else(|| refuse("parameters that are arrays have no JSON form"))?,
            ),
            Kind::Dice(dice) => json::write(&**dice),
        }
    }

    fn by_quantile(&self, antithetic: bool) -> PyResult<Self> {
        Ok(Self(Kind::Catalogue(self.batch()?.clone(), Method::ByQuantile { antithetic })))
    }

    fn cdf<'py>(&self, x: &Object<'py>) -> PyResult<Object<'py>> {
        self.evaluate("x", x, |it, x| it.cdf(x))
    }

    fn upper_tail<'py>(&self, x: &Object<'py>) -> PyResult<Object<'py>> {
        self.evaluate("x", x, |it, x| it.upper_tail(x))
    }

    fn quantile<'py>(&self, p: &Object<'py>) -> PyResult<Object<'py>> {
        self.evaluate("p", p, |it, p| it.quantile(p))
    }

    fn upper_quantile<'py>(&self, p: &Object<'py>) -> PyResult<Object<'py>> {
        self.evaluate("p", p, |it, p| it.upper_quantile(p))
    }
}

/// A covariance of `side` rows that the library takes, if this one is within NumPy's `tol` of one.
#[pyfunction]
pub(crate) fn mend_covariance<'py>(
    matrix: &Object<'py>,
    side: usize,
    tol: f64,
) -> PyResult<Object<'py>> {
    let mended = arrays::read(matrix, |matrix: &[f64]| {
        // NumPy allows `tol` plus a share of `tol`, where the library takes a share alone.
        let greatest = matrix.iter().fold(f64::MIN_POSITIVE, |greatest, it| it.abs().max(greatest));
        let made =
            MultivariateNormal::with_tolerance(&vec![0.0; side], matrix, tol + tol / greatest);
        made.map_err(|error| {
            if error.is_out_of_memory() { refuse_draw(DrawError::TooLarge) } else { refuse(error) }
        })
    })?;
    arrays::copied(matrix.py(), &[side, side], mended.covariance())
}

/// The `mu` and `sigma` of the log-normal distribution with this mean and coefficient of variation.
#[pyfunction]
pub(crate) fn log_normal_from_mean_cv(mean: &Object<'_>, cv: &Object<'_>) -> PyResult<(f64, f64)> {
    let made = LogNormal::from_mean_cv(number("mean", mean)?, number("cv", cv)?).map_err(refuse)?;
    Ok((made.mu(), made.sigma()))
}
