//! One distribution, and the way in which it is drawn.

use std::ops::Range;

use pyo3::prelude::*;
use samedice::dist::catalogue::{Buffer, Element, Value};
use samedice::dist::{AnyDistribution, ByQuantile};
use samedice::games::Dice;
use samedice::{Draw, DrawError, Generator};

use crate::input::refuse;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Method {
    Plain,
    ByQuantile { antithetic: bool },
}

#[derive(Clone, Copy)]
pub(super) enum Law<'a> {
    Plain(&'a AnyDistribution),
    ByQuantile(&'a AnyDistribution, bool),
    Dice(&'a Dice),
}

impl<'a> Law<'a> {
    #[inline]
    pub(super) fn new(distribution: &'a AnyDistribution, method: Method) -> Self {
        match method {
            Method::Plain => Self::Plain(distribution),
            Method::ByQuantile { antithetic } => Self::ByQuantile(distribution, antithetic),
        }
    }

    #[inline]
    pub(super) fn draw(self, rng: &mut dyn Generator) -> Value {
        match self {
            Self::Plain(distribution) => rng.draw(distribution),
            Self::Dice(dice) => Value::I64(rng.draw(dice)),
            Self::ByQuantile(distribution, antithetic) => {
                let value = by_quantile(distribution, antithetic, rng);
                match distribution.description().element() {
                    Element::U64 => Value::U64(value as u64),
                    Element::Bool => Value::Bool(value > 0.0),
                    _ => Value::F64(value),
                }
            }
        }
    }

    #[inline]
    pub(super) fn fill(self, rng: &mut dyn Generator, slots: Buffer<'_>) -> PyResult<()> {
        match (self, slots) {
            (Self::Plain(distribution), slots) => distribution.fill(rng, slots).map_err(refuse)?,
            (Self::Dice(dice), Buffer::I64(slots)) => rng.draw_into(dice, slots),
            (Self::ByQuantile(it, antithetic), Buffer::F64(slots)) => {
                slots.fill_with(|| by_quantile(it, antithetic, rng));
            }
            (Self::ByQuantile(it, antithetic), Buffer::U64(slots)) => {
                slots.fill_with(|| by_quantile(it, antithetic, rng) as u64);
            }
            (Self::ByQuantile(it, antithetic), Buffer::Bool(slots)) => {
                slots.fill_with(|| by_quantile(it, antithetic, rng) > 0.0);
            }
            _ => return Err(refuse(DrawError::WrongElement)),
        }
        Ok(())
    }
}

fn by_quantile(distribution: &AnyDistribution, antithetic: bool, rng: &mut dyn Generator) -> f64 {
    let plain = ByQuantile::new(distribution.as_quantile().expect("its class has quantiles"));
    rng.draw(&if antithetic { plain.antithetic() } else { plain })
}

pub(super) fn length(slots: &Buffer<'_>) -> usize {
    match slots {
        Buffer::F64(slots) => slots.len(),
        Buffer::F32(slots) => slots.len(),
        Buffer::U64(slots) => slots.len(),
        Buffer::I64(slots) => slots.len(),
        Buffer::Bool(slots) => slots.len(),
        Buffer::Text(slots) => slots.len(),
        _ => unreachable!("no array is of another type"),
    }
}

#[inline]
pub(super) fn part<'a>(slots: &'a mut Buffer<'_>, range: Range<usize>) -> Buffer<'a> {
    match slots {
        Buffer::F64(slots) => Buffer::F64(&mut slots[range]),
        Buffer::F32(slots) => Buffer::F32(&mut slots[range]),
        Buffer::U64(slots) => Buffer::U64(&mut slots[range]),
        Buffer::I64(slots) => Buffer::I64(&mut slots[range]),
        Buffer::Bool(slots) => Buffer::Bool(&mut slots[range]),
        Buffer::Text(slots) => Buffer::Text(&mut slots[range]),
        _ => unreachable!("no array is of another type"),
    }
}
