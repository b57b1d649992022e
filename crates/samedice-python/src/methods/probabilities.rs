//! The two methods that take probabilities which must add up to 1.

use numpy::prelude::*;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyFloat;
use samedice::dist::__private::UnpairedAliases;
use samedice::dist::catalogue::{Argument, Buffer};
use samedice::dist::{AnyDistribution, math};
use samedice::{Distribution, DrawError, Generator};

use crate::arrays::{self, Request};
use crate::engine::State;
use crate::input::{Object, refuse, refuse_draw};
use crate::numeric::{as_array, as_numbers, floats, plain_integer};
use crate::pace::{self, FEW, MANY};
use crate::rng::Rng;
use crate::sampler::{Family, Walk, broadcast};

/// With fewer weights than this for each draw, an alias table repays pairing its outcomes.
const WEIGHTS_FOR_A_DRAW: u64 = 32;

#[pyfunction(signature = (rng, size, n, pvals, /))]
pub(super) fn multinomial<'py>(
    rng: &Rng,
    size: Option<&Object<'py>>,
    n: &Object<'py>,
    pvals: &Object<'py>,
) -> PyResult<Object<'py>> {
    static FAMILY: PyOnceLock<Family> = PyOnceLock::new();
    let (py, request) = (n.py(), Request { size, out: None });
    let (shape, mut weights) = floats("pvals", pvals)?;
    give_the_last_the_rest(&mut weights, shape.last().copied().unwrap_or(0))?;
    let labels = || Some(vec!["n".to_owned(), "pvals".to_owned()]);
    let family = FAMILY.get_or_try_init(py, || Family::new("multinomial", labels()))?;
    let build = |n| family.description().build(&[Argument::Count(n), Argument::Floats(&weights)]);
    if let [outcomes] = shape[..]
        && let Some(Ok(n)) = plain_integer(n).map(u64::try_from)
        && let Ok(law) = &pace::detached(py, outcomes, || build(n))
    {
        let mut shape = request.shape(0)?.unwrap_or_default();
        shape.push(outcomes);
        return counts(py, rng, law, &shape);
    }
    if let Some(counts) = multinomial_over(rng, request, n, (&shape, &weights))? {
        return Ok(counts);
    }
    rng.draw_from(py, family, vec![n.clone(), arrays::copied(py, &shape, &weights)?], request)
}

/// For arrays of parameters, whose rows of weights are known to be sound and so are built only once.
/// It gives None for what it leaves to `Sampler`, which words the errors.
fn multinomial_over<'py>(
    rng: &Rng,
    request: Request<'_, 'py>,
    n: &Object<'py>,
    (shape, weights): (&[usize], &[f64]),
) -> PyResult<Option<Object<'py>>> {
    let (py, (&width, rows)) = (n.py(), shape.split_last().expect("a row has outcomes"));
    let trials = as_numbers("n", n).ok().filter(|it| it.dtype().kind() == b'i' && !it.is_empty());
    let Some(trials) = trials else { return Ok(None) };
    let values = broadcast(trials.shape(), rows).and_then(|it| match request.shape(0).ok()? {
        Some(size) => broadcast(&it, &size).filter(|it| *it == size),
        None => Some(it),
    });
    let Some(values) = values.filter(|it| !it.contains(&0)) else { return Ok(None) };
    let shape = [&values[..], &[width]].concat();
    arrays::read(&trials, |counts: &[i64]| {
        let arguments = |n, row: usize| {
            [Argument::Count(n), Argument::Floats(&weights[row * width..][..width])]
        };
        // A negative count becomes one that is far too great.
        let counts: &[u64] = bytemuck::cast_slice(counts);
        let greatest = arguments(counts.iter().copied().fold(0, u64::max), 0);
        let (Ok(mut law), Ok(count)) =
            (AnyDistribution::new("multinomial", &greatest), arrays::count(&shape))
        else {
            return Ok(None);
        };
        let mut walk = Walk::new([trials.shape(), rows].into_iter(), &values);
        let run = walk.run() * width;
        let drawn = rng.0.lend(py, |state| {
            arrays::fill(py, &shape, None, &mut |slots: &mut [i64]| {
                pace::each(count / run, pace::first_part(run), |index| {
                    let places = walk.places();
                    law.rebuild(&arguments(counts[places[0]], places[1])).map_err(refuse)?;
                    walk.step();
                    fill_counts(state, &law, width, &mut slots[index * run..][..run])
                })
            })
        });
        drawn.map(Some)
    })
}

/// In each row, the last outcome gets whatever the others leave of 1. They are added from the left.
fn give_the_last_the_rest(rows: &mut [f64], outcomes: usize) -> PyResult<()> {
    if outcomes == 0 || !rows.iter().fold(true, |all, it| all & (0.0..=1.0).contains(it)) {
        return Err(refuse("pvals must be a list of probabilities, each from 0 to 1"));
    }
    for row in rows.chunks_mut(outcomes) {
        let others: f64 = row[..outcomes - 1].iter().sum();
        if others > 1.0 + 1e-12 {
            return Err(refuse("pvals without its last must sum to at most 1"));
        }
        row[outcomes - 1] = (1.0 - others).max(0.0);
    }
    Ok(())
}

/// An array of counts or indices. If a value is a vector, `shape` ends with its length.
fn counts<'py>(
    py: Python<'py>,
    rng: &Rng,
    law: &AnyDistribution,
    shape: &[usize],
) -> PyResult<Object<'py>> {
    let width = law.dimensions();
    rng.0.lend(py, |state| {
        arrays::fill(py, shape, None, &mut |slots| fill_counts(state, law, width, slots))
    })
}

#[inline]
fn fill_counts(
    state: &mut State<'_>,
    law: &AnyDistribution,
    width: usize,
    slots: &mut [i64],
) -> PyResult<()> {
    // A count costs no more in a longer vector.
    pace::in_parts(slots.len() / width, (MANY / width).max(FEW), |part| {
        let part = bytemuck::cast_slice_mut(&mut slots[part.start * width..part.end * width]);
        match state.as_default() {
            Some(rng) => law.fill(rng, Buffer::U64(part)),
            None => law.fill::<dyn Generator>(state.generator(), Buffer::U64(part)),
        }
        .map_err(refuse_draw)
    })
}

/// An array of indices below `population`, by the probabilities `p`. It has at least one.
#[pyfunction(signature = (rng, shape, population, p, replace, /))]
pub(super) fn weighted_choice<'py>(
    rng: &Rng,
    shape: Vec<usize>,
    population: u64,
    p: &Object<'py>,
    replace: bool,
) -> PyResult<Object<'py>> {
    let count = arrays::count(&shape)?;
    if replace && (count as u64) < population / WEIGHTS_FOR_A_DRAW {
        let law = with_probabilities(p, population, UnpairedAliases::new)?.map_err(refuse_draw)?;
        return rng.0.lend(p.py(), |state| {
            arrays::fill(p.py(), &shape, None, &mut |slots| {
                pace::fill_each(slots, MANY, |_| Ok(law.draw(state.generator()) as i64))
            })
        });
    }
    let law = with_probabilities(p, population, |p| {
        if replace {
            AnyDistribution::new("alias-table", &[Argument::Floats(p)])
        } else {
            let count = Argument::Count(count as u64);
            AnyDistribution::new("weighted-distinct", &[Argument::Floats(p), count])
        }
    })?;
    // All else that they refuse has been checked.
    let law = law.map_err(|error| {
        if error.is_out_of_memory() {
            refuse_draw(DrawError::TooLarge)
        } else {
            refuse(format_args!(
                "cannot take {count} items without replacement, as p has fewer above 0"
            ))
        }
    })?;
    counts(p.py(), rng, &law, &shape)
}

fn with_probabilities<T: Send>(
    p: &Object<'_>,
    population: u64,
    make: impl FnOnce(&[f64]) -> T + Send,
) -> PyResult<T> {
    let (py, array) = (p.py(), as_array("p", p)?);
    if array.dtype().has_object() {
        for item in array.getattr("flat")?.try_iter()? {
            if item?.is_none() {
                return Err(refuse("p must hold no None"));
            }
        }
    }
    let given = as_numbers("p", &array)?;
    if !matches!(given.shape(), &[length] if length as u64 == population) {
        return Err(refuse(format_args!(
            "p must have one probability for each of the {population} items"
        )));
    }
    let precision = match (given.dtype().kind(), given.dtype().itemsize()) {
        (b'f', bytes) if bytes != 8 => {
            let facts = arrays::numpy(py)?.call_method1("finfo", (given.dtype(),))?;
            facts.getattr("eps")?.extract()?
        }
        _ => f64::EPSILON,
    };
    arrays::read(&given, |p: &[f64]| {
        if !p.iter().fold(true, |are_sound, &it| are_sound & (it >= 0.0)) {
            return Err(refuse("p must hold no NaN, and nothing below 0"));
        }
        if (rough_sum(p) - 1.0).abs() > precision.sqrt() {
            let sum = PyFloat::new(py, math::sum(p));
            return Err(refuse(format_args!("p must sum to 1, not to {sum}")));
        }
        Ok(pace::detached(py, p.len(), || make(p)))
    })
}

/// In several parts, which the processor adds side by side.
fn rough_sum(numbers: &[f64]) -> f64 {
    let (rows, rest) = numbers.as_chunks::<8>();
    let add = |sums: [f64; 8], row: &[f64; 8]| std::array::from_fn(|it| sums[it] + row[it]);
    rows.iter().fold([0.0; 8], add).iter().chain(rest).sum()
}
