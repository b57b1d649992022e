//! The generator class, with the everyday draws.

use std::ops::RangeInclusive;

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt, PyTuple};
use pyo3::{IntoPyObjectExt, intern};
use samedice::dist::__private::BetweenF32;
use samedice::dist::{Int, Uniform, UniformInt, Unit, UnitF32};
use samedice::{AnyGenerator, Distribution, Draw, DrawError, Generator};

use crate::arrays::{self, Request};
use crate::engine::{Engine, Saved, State};
use crate::input::{Object, generator_kind, is_plain_number, number, refuse, refuse_draw};
use crate::numeric::{as_numbers, plain_float, plain_integer};
use crate::pace::{self, MANY};
use crate::sampler::{Borrowed, Family, Sampler, Source};
use crate::sequences;
use crate::turns::Shared;

/// A generator. Get one from `Seed.rng`, `Streams.stream` or `Indexed.rng`.
///
/// A draw gives one value, or with `size` or `out` an array of what a loop would give. Threads may
/// share a generator, but which thread gets which values then depends on timing.
#[pyclass(module = "samedice", frozen)]
pub(crate) struct Rng(pub(crate) Engine);

impl From<AnyGenerator> for Rng {
    #[inline]
    fn from(generator: AnyGenerator) -> Self {
        Self(Engine::Own(Shared::new(generator)))
    }
}

impl Rng {
    /// One value of a distribution whose type is known here, or an array of them.
    #[inline]
    pub(crate) fn values<'py, T: numpy::Element + IntoPyObject<'py>>(
        &self,
        py: Python<'py>,
        law: &(impl Distribution<Output = T> + Sync),
        request: Request<'_, 'py>,
    ) -> PyResult<Object<'py>> {
        if request.is_for_one() {
            return self.0.draw(py, law)?.into_bound_py_any(py);
        }
        self.array(py, request, &|state, slots| state.draw_into(law, slots))
    }

    fn array<'py, T: numpy::Element>(
        &self,
        py: Python<'py>,
        request: Request<'_, 'py>,
        fill: &(dyn Fn(&mut State<'_>, &mut [T]) + Sync),
    ) -> PyResult<Object<'py>> {
        let shape = request.shape(0)?.unwrap_or_default();
        self.0.lend(py, |state| {
            arrays::fill(py, &shape, request.out, &mut |slots| fill_in_parts(state, slots, fill))
        })
    }

    /// A draw from the catalogue, whose arguments may be arrays.
    pub(crate) fn draw_from<'py>(
        &self,
        py: Python<'py>,
        family: &Family,
        arguments: Vec<Object<'py>>,
        request: Request<'_, 'py>,
    ) -> PyResult<Object<'py>> {
        let borrowed = Borrowed::new(family, arguments.iter().map(|it| (it, None)), request);
        if let Some(values) =
            borrowed.filter(|it| !it.has_long_runs()).map_or(Ok(None), |it| it.draw(&self.0))?
        {
            return Ok(values);
        }
        Sampler::new(py, family, arguments)?.draw(py, Source::Engine(&self.0), request)
    }

    #[inline]
    fn one_int<'py, T: Int + IntoPyObject<'py>>(
        &self,
        py: Python<'py>,
        range: RangeInclusive<T>,
    ) -> PyResult<Object<'py>> {
        let law = UniformInt::new(range).map_err(|_| refuse("max must be at least min"))?;
        self.0.draw(py, &law)?.into_bound_py_any(py)
    }

    /// One word from `next`, or an array of them from `fill`.
    #[inline]
    fn words<'py, T: numpy::Element + IntoPyObject<'py>>(
        &self,
        py: Python<'py>,
        request: Request<'_, 'py>,
        next: impl FnOnce(&mut dyn Generator) -> T,
        fill: impl Fn(&mut dyn Generator, &mut [T]) + Sync,
    ) -> PyResult<Object<'py>> {
        if request.is_for_one() {
            return self.0.one(py, next)?.into_bound_py_any(py);
        }
        self.array(py, request, &|state, slots| fill(state.generator(), slots))
    }

    /// The form of an everyday draw that takes and gives arrays.
    fn by_name<'py>(
        &self,
        py: Python<'py>,
        name: &str,
        arguments: &[Object<'py>],
        request: Request<'_, 'py>,
    ) -> PyResult<Object<'py>> {
        self.draw_from(py, &Family::new(name, None)?, arguments.to_vec(), request)
    }

    fn copy(&self, py: Python<'_>) -> PyResult<AnyGenerator> {
        Ok(self.0.save(py)?.generator)
    }
}

/// Every part but the last is a multiple of `MANY` long, so no part of a word is thrown away.
fn fill_in_parts<T>(
    state: &mut State<'_>,
    slots: &mut [T],
    fill: impl Fn(&mut State<'_>, &mut [T]),
) -> PyResult<()> {
    pace::in_parts(slots.len(), MANY, |part| {
        fill(state, &mut slots[part]);
        Ok(())
    })
}

#[pymethods]
impl Rng {
    /// The generator whose `state` this is.
    #[staticmethod]
    fn parse(state: &str) -> PyResult<Self> {
        state.parse::<AnyGenerator>().map(Self::from).map_err(refuse)
    }

    /// The generator of this kind that `to_bytes` wrote.
    #[staticmethod]
    fn from_bytes(kind: &str, data: &[u8]) -> PyResult<Self> {
        AnyGenerator::from_bytes(generator_kind(Some(kind))?, data).map(Self::from).map_err(refuse)
    }

    /// Its state as bytes, without its kind.
    fn to_bytes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        Ok(self.copy(py)?.with_bytes(|bytes| PyBytes::new(py, bytes)))
    }

    /// Which of `GENERATORS` it is.
    #[getter]
    fn kind(&self, py: Python<'_>) -> PyResult<&'static str> {
        Ok(self.copy(py)?.kind().name())
    }

    /// Its kind and state as text, the same in every language. It takes a state of the same kind.
    #[getter]
    fn state(&self, py: Python<'_>) -> PyResult<String> {
        Ok(self.copy(py)?.to_string())
    }

    #[setter]
    fn set_state(&self, py: Python<'_>, state: &str) -> PyResult<()> {
        self._go_to(py, state, None)
    }

    /// Set the state, and a stream's position.
    fn _go_to(&self, py: Python<'_>, state: &str, position: Option<&Object<'_>>) -> PyResult<()> {
        let position = position.map(|it| number("position", it)).transpose()?;
        self.0.set(py, &Saved { generator: state.parse().map_err(refuse)?, position })
    }

    /// Call `work`, while other threads wait. If it raises, its draws are undone.
    fn _attempt<'py>(&self, work: &Object<'py>) -> PyResult<Object<'py>> {
        let py = work.py();
        let (_turn, before) = (self.0.turns().take(py)?, self.0.save(py)?);
        work.call0().or_else(|error| self.0.set(py, &before).and(Err(error)))
    }

    /// How many steps it has taken, if it is a stream of `Streams`. Otherwise None.
    #[getter]
    fn position(&self, py: Python<'_>) -> PyResult<Option<u64>> {
        Ok(self.0.save(py)?.position)
    }

    /// Skip this many steps, in logarithmic time.
    fn advance(&self, steps: &Object<'_>) -> PyResult<()> {
        let (py, steps) = (steps.py(), number("steps", steps)?);
        self.0.with(py, |state| match state {
            State::Own(generator) => generator.advance(steps),
            State::Stream(stream) => stream.advance(steps),
        })
    }

    /// A value of a distribution, of `Dice`, of a loot table or of a `WeightTree`.
    ///
    /// Parameters that are arrays are broadcast to `size`, or set the shape without it. A vector
    /// adds a last axis.
    #[pyo3(signature = (distribution, size=None, *, out=None))]
    fn draw<'py>(
        this: &Bound<'py, Self>,
        distribution: &Object<'py>,
        size: Option<&Object<'py>>,
        out: Option<&Object<'py>>,
    ) -> PyResult<Object<'py>> {
        let (py, request) = (this.py(), Request { size, out });
        let sampler = match Sampler::ready(distribution) {
            Some(sampler) => sampler,
            None => match distribution.getattr(intern!(py, "_roll")) {
                Ok(roll) if request.is_for_one() => return roll.call1((this,)),
                Ok(_) => return Err(refuse("it takes no size or out: draw from it in a loop")),
                Err(_) => Sampler::computed(distribution)?,
            },
        };
        sampler.get().draw(py, Source::Engine(&this.get().0), request)
    }

    /// `draw`, without making the distribution's Python object.
    #[pyo3(signature = (family, size, /, *arguments))]
    fn _draw_from<'py>(
        &self,
        family: &Bound<'py, Family>,
        size: Option<&Object<'py>>,
        arguments: &Bound<'py, PyTuple>,
    ) -> PyResult<Object<'py>> {
        let request = Request { size, out: None };
        self.draw_from(family.py(), family.get(), arguments.iter().collect(), request)
    }

    /// NumPy's `zipf` for an array of exponents, as a flat array.
    fn _zipf<'py>(&self, a: &Object<'py>) -> PyResult<Object<'py>> {
        let (py, zeta) = (a.py(), |a| samedice::dist::Zeta::new(a).map_err(refuse));
        arrays::read(a, |exponents| {
            self.0.lend(py, |state| {
                arrays::fill(py, &[exponents.len()], None, &mut |slots| {
                    pace::fill_each(slots, MANY, |it| {
                        Ok(zeta(exponents[it])?.draw_signed(state.generator()))
                    })
                })
            })
        })
    }

    /// An integer from `min` to `max`, with both included.
    ///
    /// One alone may have 128 bits. Arrays are of int64.
    #[pyo3(signature = (min, max, size=None, *, out=None))]
    fn int<'py>(
        &self,
        min: &Object<'py>,
        max: &Object<'py>,
        size: Option<&Object<'py>>,
        out: Option<&Object<'py>>,
    ) -> PyResult<Object<'py>> {
        let (py, request) = (min.py(), Request { size, out });
        if request.is_for_one() {
            let small_min = min.extract::<i64>().ok();
            if let Some(min) = small_min
                && let Ok(max) = max.extract::<i64>()
            {
                return self.one_int(py, min..=max);
            } else if min.is_instance_of::<PyInt>() && max.is_instance_of::<PyInt>() {
                return match small_min.map(u128::try_from) {
                    Some(Ok(min)) => self.one_int(py, min..=number("max", max)?),
                    _ if min.lt(0)? => {
                        self.one_int(py, number::<i128>("min", min)?..=number("max", max)?)
                    }
                    _ => self.one_int(py, number::<u128>("min", min)?..=number("max", max)?),
                };
            }
        }
        let whole = |end| plain_integer(end).map(i64::try_from);
        if let (Some(Ok(min)), Some(Ok(max))) = (whole(min), whole(max))
            && let Ok(law) = &UniformInt::new(min..=max)
        {
            return self.values(py, law, request);
        }
        self.by_name(py, "uniform-int", &[min.clone(), max.clone()], request)
    }

    /// A float in [0, 1).
    #[pyo3(signature = (size=None, *, out=None))]
    fn unit<'py>(
        &self,
        py: Python<'py>,
        size: Option<&Object<'py>>,
        out: Option<&Object<'py>>,
    ) -> PyResult<Object<'py>> {
        match (Request { size, out }) {
            // The draw is less work than the call with which `values` keeps a sampler out of line.
            request if request.is_for_one() => self._one_unit(py)?.into_bound_py_any(py),
            request => self.values(py, &Unit, request),
        }
    }

    /// `unit()`, without the time that looking for its arguments takes.
    #[inline(always)]
    fn _one_unit(&self, py: Python<'_>) -> PyResult<f64> {
        self.0.with(
            py,
            #[inline(always)]
            |mut state| match state.as_default() {
                Some(rng) => rng.unit(),
                None => state.generator().unit(),
            },
        )
    }

    /// A float in [0, 1), in single precision.
    #[pyo3(signature = (size=None, *, out=None))]
    fn unit_f32<'py>(
        &self,
        py: Python<'py>,
        size: Option<&Object<'py>>,
        out: Option<&Object<'py>>,
    ) -> PyResult<Object<'py>> {
        self.values(py, &UnitF32, Request { size, out })
    }

    /// A float from `start` up to `end`, which is left out.
    #[pyo3(signature = (start, end, size=None, *, out=None))]
    fn float<'py>(
        &self,
        start: &Object<'py>,
        end: &Object<'py>,
        size: Option<&Object<'py>>,
        out: Option<&Object<'py>>,
    ) -> PyResult<Object<'py>> {
        let (py, request) = (start.py(), Request { size, out });
        if !(request.is_for_one() && is_plain_number(start) && is_plain_number(end)) {
            return match plain_float(start).zip(plain_float(end)).map(|(a, b)| Uniform::new(a..b)) {
                Some(Ok(law)) => self.values(py, &law, request),
                _ => self.by_name(py, "uniform", &[start.clone(), end.clone()], request),
            };
        }
        let range = number("start", start)?..number("end", end)?;
        self.0.one(py, |rng| rng.try_float(range))?.map_err(refuse_draw)?.into_bound_py_any(py)
    }

    /// A float from `start` up to `end`, in single precision. Both ends are first rounded to that.
    #[pyo3(signature = (start, end, size=None, *, out=None))]
    fn float_f32<'py>(
        &self,
        start: &Object<'py>,
        end: &Object<'py>,
        size: Option<&Object<'py>>,
        out: Option<&Object<'py>>,
    ) -> PyResult<Object<'py>> {
        let range = number::<f64>("start", start)? as f32..number::<f64>("end", end)? as f32;
        let law = BetweenF32::new(range).map_err(refuse_draw)?;
        self.values(start.py(), &law, Request { size, out })
    }

    /// True with this probability: never at 0 or below, and always at 1 or above.
    #[pyo3(signature = (probability, size=None, *, out=None))]
    fn chance<'py>(
        &self,
        probability: &Object<'py>,
        size: Option<&Object<'py>>,
        out: Option<&Object<'py>>,
    ) -> PyResult<Object<'py>> {
        let (py, request) = (probability.py(), Request { size, out });
        if !(request.is_for_one() && is_plain_number(probability)) {
            let clipped = as_numbers("probability", probability)?.call_method1("clip", (0, 1))?;
            return self.by_name(py, "bernoulli", &[clipped], request);
        }
        let probability = number("probability", probability)?;
        self.0
            .one(py, |rng| rng.try_chance(probability))?
            .map_err(refuse_draw)?
            .into_bound_py_any(py)
    }

    /// A word of 32 random bits.
    #[pyo3(signature = (size=None, *, out=None))]
    fn next_u32<'py>(
        &self,
        py: Python<'py>,
        size: Option<&Object<'py>>,
        out: Option<&Object<'py>>,
    ) -> PyResult<Object<'py>> {
        self.words(
            py,
            Request { size, out },
            |rng| rng.next_u32(),
            |rng, slots| rng.fill_u32(slots),
        )
    }

    /// A word of 64 random bits.
    #[pyo3(signature = (size=None, *, out=None))]
    fn next_u64<'py>(
        &self,
        py: Python<'py>,
        size: Option<&Object<'py>>,
        out: Option<&Object<'py>>,
    ) -> PyResult<Object<'py>> {
        self.words(
            py,
            Request { size, out },
            |rng| rng.next_u64(),
            |rng, slots| rng.fill_u64(slots),
        )
    }

    /// Random bytes. They are not fit for keys or passwords.
    fn bytes<'py>(&self, length: &Object<'py>) -> PyResult<Bound<'py, PyBytes>> {
        let (py, length) = (length.py(), arrays::count(&[number("length", length)?])?);
        self.0.lend(py, |state| {
            PyBytes::new_with(py, length, |bytes| {
                let fill =
                    |state: &mut State<'_>, part: &mut [u8]| state.generator().fill_bytes(part);
                pace::detached(py, length, || fill_in_parts(state, bytes, fill))
            })
        })
    }

    /// One item of a sequence, or one row of an array.
    fn pick<'py>(&self, items: &Object<'py>) -> PyResult<Object<'py>> {
        sequences::pick(&self.0, items)
    }

    /// One item of an iterable of unknown length, which is not stored. It is another than `pick` gives.
    fn pick_from_iter<'py>(&self, items: &Object<'py>) -> PyResult<Object<'py>> {
        self.0.lend(items.py(), |state| sequences::pick_from_iter(state, items))
    }

    /// Shuffle a list, or the rows of an array, in place.
    fn shuffle(&self, items: &Object<'_>) -> PyResult<()> {
        sequences::shuffle(&self.0, items, usize::MAX)
    }

    /// Move `count` random items to the front, in a random order.
    fn partial_shuffle(&self, items: &Object<'_>, count: &Object<'_>) -> PyResult<()> {
        sequences::shuffle(&self.0, items, number("count", count)?)
    }

    /// The numbers below `n`, in the order that `shuffle` would give them. `size` makes many rows.
    #[pyo3(signature = (n, size=None))]
    fn permutation<'py>(
        &self,
        n: &Object<'py>,
        size: Option<&Object<'py>>,
    ) -> PyResult<Object<'py>> {
        let rows = Request { size, out: None }.shape(0)?.unwrap_or_default();
        let (py, n) = (n.py(), number("n", n)?);
        self.0.lend(py, |state| sequences::orders(state, py, &rows, n, usize::MAX))
    }

    /// `count` different numbers below `n`, in a random order. The memory grows with `count` alone.
    fn distinct_indices<'py>(&self, n: &Object<'py>, count: &Object<'py>) -> PyResult<Object<'py>> {
        let (py, count) = (n.py(), number("count", count)?);
        let n =
            usize::try_from(number::<i64>("n", n)?).map_err(|_| refuse("n must be at least 0"))?;
        if count > n {
            return Err(refuse(DrawError::TooFewIndices));
        }
        self.0.lend(py, |state| sequences::distinct_indices(state, py, n, count))
    }

    /// `points` rows in the unit cube. Along each axis, one falls in each of that many equal parts.
    fn latin_hypercube<'py>(
        &self,
        dimensions: &Object<'py>,
        points: &Object<'py>,
    ) -> PyResult<Object<'py>> {
        let shape = [number("points", points)?, number("dimensions", dimensions)?];
        self.0.lend(points.py(), |state| {
            arrays::fill(points.py(), &shape, None, &mut |slots| {
                state.generator().try_latin_hypercube_into(shape[1], slots).map_err(refuse_draw)
            })
        })
    }

    fn __eq__(&self, other: &Bound<'_, Self>) -> PyResult<bool> {
        Ok(self.copy(other.py())? == other.get().copy(other.py())?)
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<String> {
        self.state(py)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let state = self.copy(py)?;
        Ok(match &self.0 {
            Engine::Own(_) => format!("Rng.parse('{state}')"),
            Engine::Stream { name, .. } => {
                format!("<the stream {:?} at {state}>", name.to_str(py)?)
            }
        })
    }

    // Even the copy of a stream has a state of its own, and so is no part of the registry.
    fn __copy__(&self, py: Python<'_>) -> PyResult<Self> {
        self.copy(py).map(Self::from)
    }

    // A stream is stored with its registry, so that the two are still one when they are loaded.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, Object<'py>)> {
        Ok(match &self.0 {
            Engine::Own(_) => {
                (py.get_type::<Self>().getattr("parse")?, (self.state(py)?,).into_bound_py_any(py)?)
            }
            Engine::Stream { owner, name, .. } => {
                let stream = owner.bind(py).get_type().getattr("stream")?;
                (stream, (owner, name).into_bound_py_any(py)?)
            }
        })
    }
}
