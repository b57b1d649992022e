//! Where a draw's random words come from.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use samedice::dist::AnyDistribution;
use samedice::dist::catalogue::{Buffer, Column, Value};
use samedice::generators::Philox4x32;
use samedice::{AnyGenerator, DefaultRng, Generator, Indexed, Seed};

use super::law::{Law, length, part};
use crate::engine::{Engine, State};
use crate::input::{Object, refuse, refuse_draw};
use crate::keys::{Quantity, Seeds};
use crate::pace;

/// Below this many values, a call that fills a whole slice does not repay its cost.
pub(super) const LONG_RUN: usize = 32;

#[derive(Clone, Copy)]
pub(crate) enum Source<'a> {
    Engine(&'a Engine),
    Indexed(Positions<'a>),
    Keyed(Quantity<'a>),
}

/// Rows of `length` consecutive indices, one from each of `starts`.
#[derive(Clone, Copy)]
pub(crate) struct Positions<'a> {
    pub(crate) indexed: Indexed,
    pub(crate) starts: &'a [u64],
    pub(crate) length: usize,
}

/// A source, while an array is being drawn from it.
pub(super) enum Supply<'a, 'b> {
    State(&'a mut State<'b>),
    Indexed(Positions<'a>),
    Keyed(Quantity<'a>),
}

/// The form of a supply that suits the draw.
pub(super) enum Words<'a> {
    /// Apart from the others, so that the samplers' loops are compiled for it.
    Default(&'a mut DefaultRng),
    Other(&'a mut dyn Generator),
    Rows {
        positions: Positions<'a>,
        done: usize,
    },
    Each(&'a mut dyn Iterator<Item = Philox4x32>),
    Seeded(Seeds<'a>),
}

impl Source<'_> {
    #[inline(always)]
    pub(super) fn one<'py>(self, py: Python<'py>, law: Law<'_>) -> PyResult<Object<'py>> {
        let value = match (self, law) {
            (Self::Engine(engine), Law::Plain(it)) => engine.with(
                py,
                #[inline(always)]
                |mut state| to_python(py, state.draw(it)),
            )?,
            (Self::Engine(engine), Law::Dice(it)) => {
                return engine.draw(py, it)?.into_bound_py_any(py);
            }
            (Self::Engine(engine), _) => engine.one(py, |rng| to_python(py, law.draw(rng)))?,
            (Self::Indexed(Positions { indexed, starts, .. }), Law::Dice(it)) => {
                return indexed.draw(starts[0], it).into_bound_py_any(py);
            }
            (Self::Indexed(Positions { indexed, starts, .. }), _) => {
                to_python(py, law.draw(&mut indexed.rng(starts[0])))
            }
            (Self::Keyed(_), _) => unreachable!("a draw by key always has a size"),
        };
        value.ok_or_else(|| refuse("a vector must be drawn into an array"))
    }

    pub(super) fn check_room(self, count: usize) -> PyResult<()> {
        match self {
            Self::Indexed(it) if it.starts.len().saturating_mul(it.length) < count => {
                Err(refuse("there are more values than indices"))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn lend<T>(
        self,
        py: Python<'_>,
        work: impl FnOnce(&mut Supply<'_, '_>) -> PyResult<T>,
    ) -> PyResult<T> {
        match self {
            Self::Engine(engine) => engine.lend(py, |state| work(&mut Supply::State(state))),
            Self::Indexed(positions) => work(&mut Supply::Indexed(positions)),
            Self::Keyed(quantity) => work(&mut Supply::Keyed(quantity)),
        }
    }
}

/// None for a vector. Making a number or a text runs no Python code, so this is called right where
/// the value is drawn: a copy of the value would wait for the stores that wrote it.
#[inline(always)]
fn to_python(py: Python<'_>, value: Value) -> Option<Object<'_>> {
    let number = match &value {
        Value::F64(number) => number.into_bound_py_any(py),
        Value::F32(number) => number.into_bound_py_any(py),
        Value::U64(number) => number.into_bound_py_any(py),
        Value::I64(number) => number.into_bound_py_any(py),
        Value::Bool(flag) => flag.into_bound_py_any(py),
        Value::Text(text) => return text.into_bound_py_any(py).ok(),
        _ => return None,
    };
    // Its drop would be a call that does nothing.
    std::mem::forget(value);
    number.ok()
}

impl Supply<'_, '_> {
    /// `in_bulk` promises long runs of values that are drawn by one plain sampler.
    pub(super) fn words<T>(&mut self, in_bulk: bool, work: impl FnOnce(&mut Words<'_>) -> T) -> T {
        match self {
            Self::State(State::Own(AnyGenerator::Xoshiro256StarStar(rng))) => {
                work(&mut Words::Default(rng))
            }
            Self::State(other) => work(&mut Words::Other(other.generator())),
            Self::Indexed(positions) if in_bulk && positions.length >= LONG_RUN => {
                work(&mut Words::Rows { positions: *positions, done: 0 })
            }
            Self::Indexed(Positions { indexed, starts, length }) => {
                let row = |&start: &u64| (0..*length as u64).map(move |it| start.wrapping_add(it));
                work(&mut Words::Each(&mut indexed.rngs(starts.iter().flat_map(row))))
            }
            Self::Keyed(quantity) => work(&mut Words::Seeded(quantity.seeds())),
        }
    }
}

impl Words<'_> {
    /// Draws the next values, each of which takes `width` slots.
    #[inline]
    pub(super) fn fill(
        &mut self,
        law: Law<'_>,
        width: usize,
        mut slots: Buffer<'_>,
    ) -> PyResult<()> {
        let is_quick = matches!(law, Law::Plain(_)) && !matches!(slots, Buffer::Text(_));
        let length = length(&slots);
        let first_part = if is_quick { pace::first_part(width) } else { pace::FEW };
        if length <= first_part * width {
            return self.fill_part(law, width, slots);
        }
        pace::in_parts(length / width, first_part, |values| {
            self.fill_part(law, width, part(&mut slots, values.start * width..values.end * width))
        })
    }

    #[inline]
    fn fill_part(&mut self, law: Law<'_>, width: usize, mut slots: Buffer<'_>) -> PyResult<()> {
        match (self, law) {
            (Self::Default(rng), Law::Plain(it)) => it.fill(*rng, slots).map_err(refuse_draw),
            (Self::Default(rng), _) => law.fill(*rng, slots),
            (Self::Other(rng), _) => law.fill(*rng, slots),
            (Self::Each(rngs), _) => {
                (0..length(&slots)).step_by(width).zip(rngs).try_for_each(|(first, mut rng)| {
                    law.fill(&mut rng, part(&mut slots, first..first + width))
                })
            }
            (Self::Rows { positions, done }, Law::Plain(it)) => {
                let (mut first, end) = (0, length(&slots));
                while first < end {
                    let (row, column) = (*done / positions.length, *done % positions.length);
                    let count = (positions.length - column).min((end - first) / width);
                    let index = positions.starts[row].wrapping_add(column as u64);
                    let slots = part(&mut slots, first..first + count * width);
                    it.fill_indexed(&positions.indexed, index, slots).map_err(refuse_draw)?;
                    (first, *done) = (first + count * width, *done + count);
                }
                Ok(())
            }
            (Self::Rows { .. }, _) => unreachable!("rows are lent to plain samplers only"),
            (Self::Seeded(seeds), _) => {
                let (mut first, end) = (0, length(&slots));
                while first < end {
                    let is_plain = matches!(law, Law::Plain(_));
                    let seeds = seeds.take(if is_plain { (end - first) / width } else { 1 })?;
                    let slots = part(&mut slots, first..first + seeds.len() * width);
                    match law {
                        Law::Plain(it) => it.fill_seeded(seeds, slots).map_err(refuse_draw)?,
                        _ => law.fill(&mut seeds[0].rng(), slots)?,
                    }
                    first += seeds.len() * width;
                }
                Ok(())
            }
        }
    }

    /// The library's `fill_each`, for the next values.
    pub(super) fn fill_each(
        &mut self,
        kind: &AnyDistribution,
        columns: &[Column<'_>],
        mut slots: Buffer<'_>,
    ) -> PyResult<bool> {
        Ok(match self {
            Self::Default(rng) => kind.fill_each(columns, *rng, slots),
            Self::Other(rng) => kind.fill_each(columns, *rng, slots),
            Self::Each(rngs) => kind.fill_each_apart(columns, *rngs, slots),
            Self::Seeded(seeds) => {
                // A row that it does not serve must leave the seeds for the caller's own loop.
                let firsts = Vec::from_iter(columns.iter().map(|it| Column(&it.0[..1])));
                let no_rngs = &mut std::iter::empty::<DefaultRng>();
                if !kind.fill_each_apart(&firsts, no_rngs, part(&mut slots, 0..0)) {
                    return Ok(false);
                }
                let mut taken = Vec::with_capacity(length(&slots));
                while taken.len() < length(&slots) {
                    taken.extend_from_slice(seeds.take(length(&slots) - taken.len())?);
                }
                kind.fill_each_apart(columns, &mut taken.into_iter().map(Seed::rng), slots)
            }
            Self::Rows { .. } => unreachable!("rows are lent for long runs only"),
        })
    }
}
