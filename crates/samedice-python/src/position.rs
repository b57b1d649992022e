//! Draws by position. `_position.py` has their classes, and checks the indices.

use pyo3::prelude::*;
use samedice::dist::{Permutation, Sobol};
use samedice::{AnyGenerator, Indexed};

use crate::arrays::{self, Request};
use crate::input::{Object, number, refuse};
use crate::json;
use crate::keys::{Keys, Quantity};
use crate::pace::{self, FEW, MANY};
use crate::rng::Rng;
use crate::sampler::{Positions, Sampler, Source};
use crate::seed::Seed;

#[pyfunction]
pub(crate) fn indexed_rng<'py>(seed: &Seed, index: &Object<'py>) -> PyResult<Bound<'py, Rng>> {
    let generator = Indexed::new(seed.0).rng(number("index", index)?);
    Bound::new(index.py(), Rng::from(AnyGenerator::from(generator)))
}

#[pyfunction]
pub(crate) fn indexed_shader_key(seed: Seed) -> (u32, u32, u32, u32) {
    Indexed::new(seed.0).shader_key().into()
}

/// The values at rows of `length` consecutive indices, one row from each of `starts`. Without a
/// length, `starts` is the first index of a single row.
#[pyfunction]
pub(crate) fn indexed_draw<'py>(
    seed: &Seed,
    distribution: &Object<'py>,
    starts: &Object<'py>,
    length: Option<usize>,
    size: Option<&Object<'py>>,
    out: Option<&Object<'py>>,
) -> PyResult<Object<'py>> {
    let (sampler, indexed) = (Sampler::of(distribution)?, Indexed::new(seed.0));
    let (py, request) = (sampler.py(), Request { size, out });
    let Some(length) = length else {
        let starts = &[number("start", starts)?];
        let source = Source::Indexed(Positions { indexed, starts, length: usize::MAX });
        return sampler.get().draw(py, source, request);
    };
    arrays::read(starts, |starts| {
        sampler.get().draw(py, Source::Indexed(Positions { indexed, starts, length }), request)
    })
}

/// Each row's value, under the seed of one quantity.
#[pyfunction]
pub(crate) fn keyed_draw<'py>(
    keys: &Keys,
    quantity: Seed,
    distribution: &Object<'py>,
    out: Option<&Object<'py>>,
) -> PyResult<Object<'py>> {
    let (py, sampler) = (distribution.py(), Sampler::of(distribution)?);
    let source = Source::Keyed(Quantity { keys, seed: quantity.0 });
    let size = keys.rows.into_pyobject(py)?.into_any();
    sampler.get().draw(py, source, Request { size: Some(&size), out })
}

/// A flat array of `Permutation::get`, or of its inverse, at each of `numbers`.
#[pyfunction]
pub(crate) fn permute<'py>(
    seed: Seed,
    n: &Object<'py>,
    numbers: &Object<'py>,
    inverse: bool,
) -> PyResult<Object<'py>> {
    let order = Permutation::new(seed.0, number("n", n)?);
    let look_up = if inverse { Permutation::try_position } else { Permutation::try_get };
    arrays::read(numbers, |numbers: &[u64]| {
        arrays::fill(n.py(), &[numbers.len()], None, &mut |slots| {
            pace::fill_each(slots, MANY, |place| look_up(&order, numbers[place]).map_err(refuse))
        })
    })
}

#[pyfunction]
pub(crate) fn write_permutation(seed: Seed, n: &Object<'_>) -> PyResult<String> {
    json::write(&Permutation::new(seed.0, number("n", n)?))
}

#[pyfunction]
pub(crate) fn read_permutation(text: &str) -> PyResult<(Seed, u64)> {
    json::read(text).map(|it: Permutation| (Seed(it.seed()), it.len()))
}

/// The points are unscrambled without a seed.
fn sobol(seed: Option<Seed>, dimensions: &Object<'_>) -> PyResult<Sobol> {
    let dimensions = number("dimensions", dimensions)?;
    seed.map_or_else(|| Sobol::unscrambled(dimensions), |seed| Sobol::new(seed.0, dimensions))
        .map_err(refuse)
}

#[pyfunction]
pub(crate) fn write_sobol(seed: Option<Seed>, dimensions: &Object<'_>) -> PyResult<String> {
    json::write(&sobol(seed, dimensions)?)
}

#[pyfunction]
pub(crate) fn read_sobol(text: &str) -> PyResult<(Option<Seed>, usize)> {
    json::read(text).map(|it: Sobol| (it.seed().map(Seed), it.dimensions()))
}

#[pyfunction]
pub(crate) fn sobol_points<'py>(
    seed: Option<Seed>,
    dimensions: &Object<'py>,
    start: &Object<'py>,
    count: &Object<'py>,
    out: Option<&Object<'py>>,
) -> PyResult<Object<'py>> {
    let (py, sobol) = (start.py(), sobol(seed, dimensions)?);
    let dimensions = sobol.dimensions();
    let (start, count): (u32, usize) = (number("start", start)?, number("count", count)?);
    if count as u64 > (1 << 32) - u64::from(start) {
        return Err(refuse("start + count must be at most 2^32, the number of points"));
    }
    arrays::fill(py, &[count, dimensions], out, &mut |slots| {
        pace::in_parts(count, FEW, |points| {
            let slots = &mut slots[points.start * dimensions..points.end * dimensions];
            sobol.try_points_into(start + points.start as u32, slots).map_err(refuse)
        })
    })
}
