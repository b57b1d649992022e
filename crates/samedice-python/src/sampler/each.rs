//! Arrays of parameters, broadcast in blocks for the library's `fill_each`.

use std::borrow::Cow;
use std::ops::Range;

use pyo3::prelude::*;
use samedice::dist::AnyDistribution;
use samedice::dist::catalogue::{Buffer, Column};

use super::law::{length, part};
use super::walk::Stretch;
use super::words::Words;
use crate::pace::{self, MANY};

/// Enough values for the generator's full speed, and few enough that the copies stay in the cache.
pub(crate) const BLOCK: usize = 1 << 14;

/// Turns a method's arguments into as many of a parameter's. False if it refuses one.
pub(crate) type Convert<'a> = &'a (dyn Fn(&[u64], &mut [u64]) -> bool + Sync);

/// One parameter's numbers, as the bits that a [`Column`] takes.
pub(super) struct Numbers<'a> {
    pub(super) shape: &'a [usize],
    pub(super) bits: Cow<'a, [u64]>,
    pub(super) convert: Option<Convert<'a>>,
}

/// Draws the values of one shape in order.
pub(super) struct Each<'a> {
    kind: &'a AnyDistribution,
    parameters: Vec<Stretched<'a>>,
    done: usize,
}

struct Stretched<'a> {
    numbers: &'a Numbers<'a>,
    /// None for one number, and for as many as there are values.
    stretch: Option<Stretch>,
    copy: Vec<u64>,
    converted: Vec<u64>,
}

impl<'a> Each<'a> {
    /// `kind` is any distribution of the family. The parameters must broadcast to `shape`.
    pub(super) fn new(
        kind: &'a AnyDistribution,
        parameters: &'a [Numbers<'a>],
        shape: &[usize],
    ) -> Self {
        let stretched = |numbers: &'a Numbers<'a>| {
            let fits = [1, shape.iter().product()].contains(&numbers.bits.len());
            let stretch = (!fits).then(|| Stretch::new(numbers.shape, shape));
            Stretched { numbers, stretch, copy: Vec::new(), converted: Vec::new() }
        };
        Self { kind, parameters: parameters.iter().map(stretched).collect(), done: 0 }
    }

    /// Draws the next values. False as for `fill_each`.
    pub(super) fn fill(&mut self, words: &mut Words<'_>, slots: &mut Buffer<'_>) -> PyResult<bool> {
        let mut is_sound = true;
        pace::in_parts(length(slots), MANY, |values| {
            for first in values.clone().step_by(BLOCK) {
                let block = first..values.end.min(first + BLOCK);
                is_sound = is_sound && self.fill_block(words, part(slots, block))?;
            }
            Ok(())
        })?;
        Ok(is_sound)
    }

    fn fill_block(&mut self, words: &mut Words<'_>, slots: Buffer<'_>) -> PyResult<bool> {
        let values = self.done..self.done + length(&slots);
        self.done = values.end;
        let columns = self.parameters.iter_mut().map(|it| it.column(values.clone()));
        match columns.collect::<Option<Vec<_>>>() {
            Some(columns) => words.fill_each(self.kind, &columns, slots),
            None => Ok(false),
        }
    }
}

impl Stretched<'_> {
    fn column(&mut self, values: Range<usize>) -> Option<Column<'_>> {
        let Numbers { bits, convert, .. } = self.numbers;
        let bits = match &self.stretch {
            Some(stretch) => {
                self.copy.resize(values.len(), 0);
                stretch.copy(bits, values.start, &mut self.copy);
                &self.copy
            }
            None if bits.len() == 1 => &bits[..],
            None => &bits[values],
        };
        let Some(convert) = convert else { return Some(Column(bits)) };
        self.converted.resize(bits.len(), 0);
        convert(bits, &mut self.converted).then_some(Column(&self.converted))
    }
}
