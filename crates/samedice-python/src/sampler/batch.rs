//! An array of distributions of one family, each of which is built when it is drawn from.

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use samedice::dist::catalogue::{Argument, Buffer, CatalogueError, Description, ParameterKind};
use samedice::dist::{self, AnyDistribution, Quantile};

use super::column::Column;
use super::each::{Each, Numbers};
use super::family::Family;
use super::law::{Law, Method, length, part};
use super::walk::{Walk, broadcast};
use super::words::{LONG_RUN, Supply};
use crate::arrays::{self, shown};
use crate::input::{refuse, with_room};
use crate::pace::{self, FEW};

pub(super) struct Batch {
    description: &'static Description,
    columns: Vec<Column>,
    shape: Vec<usize>,
    /// The length of a value, if it is a vector.
    dimensions: Option<usize>,
    /// Any one of them, unless there are none.
    member: Option<AnyDistribution>,
}

/// Builds the distribution at some places of the columns.
struct Builder<'a> {
    batch: &'a Batch,
    entries: &'a [(&'a str, f64)],
    arguments: Vec<Argument<'a>>,
    last: Option<AnyDistribution>,
}

impl Builder<'_> {
    #[inline]
    fn look_up(&mut self, places: &[usize]) {
        let columns = self.batch.columns.iter().zip(places);
        self.arguments.clear();
        self.arguments.extend(columns.map(|(column, &place)| column.argument(place, self.entries)));
    }

    fn build(&mut self, places: &[usize]) -> Result<&AnyDistribution, CatalogueError> {
        self.look_up(places);
        match &mut self.last {
            // It may keep what the last member worked out from a list.
            Some(last) if self.batch.description.is_vector() => last.rebuild(&self.arguments)?,
            last => *last = Some(self.batch.description.build(&self.arguments)?),
        }
        Ok(self.last.as_ref().expect("it has just been built"))
    }

    /// `build`, without the cost of moving a member that need not be kept.
    #[inline]
    fn lend(
        &mut self,
        places: &[usize],
        work: impl FnOnce(&AnyDistribution) -> PyResult<()>,
    ) -> PyResult<()> {
        if self.batch.description.is_vector() {
            return work(self.build(places).map_err(|error| refuse_member(&error))?);
        }
        self.look_up(places);
        work(self.batch.description.build(&self.arguments).as_ref().map_err(refuse_member)?)
    }
}

/// The members were all checked, so only memory can be lacking.
fn refuse_member(error: &CatalogueError) -> PyErr {
    if error.is_out_of_memory() { PyMemoryError::new_err(error.to_string()) } else { refuse(error) }
}

impl Batch {
    /// Checks every member now, so that no draw can fail halfway.
    pub(super) fn new(family: &Family, columns: Vec<Column>) -> PyResult<Self> {
        let description = family.description();
        let shape = columns.iter().try_fold(Vec::new(), |shape, it| broadcast(&shape, it.shape()));
        let shape = shape.ok_or_else(|| {
            let shapes: Vec<_> = columns.iter().map(|column| shown(column.shape())).collect();
            refuse(format_args!(
                "parameters of the shapes {} do not broadcast",
                shapes.join(" and ")
            ))
        })?;
        let mut batch = Self { description, columns, shape, dimensions: None, member: None };
        let member = batch.check(family)?;
        if description.is_vector() {
            let of_list = || batch.columns.iter().find_map(Column::list_length);
            batch.dimensions = member.as_ref().map(AnyDistribution::dimensions).or_else(of_list);
        }
        batch.member = member;
        Ok(batch)
    }

    /// Some member, if there is one and all are sound.
    fn check(&self, family: &Family) -> PyResult<Option<AnyDistribution>> {
        let count = arrays::count(&self.shape)?;
        if count == 0 {
            return Ok(None);
        }
        let entries: Vec<_> = self.columns.iter().flat_map(Column::entries).collect();
        let at = |place: usize, error| family.refusal(&error, &self.where_is(place));
        if count == 1 {
            let arguments = Vec::from_iter(self.columns.iter().map(|it| it.argument(0, &entries)));
            return self.description.build(&arguments).map(Some).map_err(|error| at(0, error));
        }
        let (mut builder, mut walk) = (self.builder(&entries), self.walk(&self.shape));
        let dimensions = builder.build(walk.places()).map_err(|error| at(0, error))?.dimensions();
        if !self.has_sound_corners(&mut builder, dimensions) {
            // Parameters that broadcast to more values than memory holds would take hours.
            std::hint::black_box(with_room::<f64>(count)?);
            pace::each(count - 1, FEW, |before| {
                walk.step();
                let member = builder.build(walk.places()).map_err(|error| at(before + 1, error))?;
                if self.description.is_vector() && member.dimensions() != dimensions {
                    return Err(refuse("the parameters must give vectors of one length"));
                }
                Ok(())
            })?;
        }
        Ok(builder.last)
    }

    /// With the other parameters fixed, the numbers that one may take form an interval. So if every
    /// combination of their extremes is sound, so are all the members.
    fn has_sound_corners(&self, builder: &mut Builder<'_>, dimensions: usize) -> bool {
        let ends =
            self.columns.iter().zip(self.description.parameters()).map(|(column, parameter)| {
                if column.shape().is_empty() {
                    Some([0; 2])
                } else {
                    column.extremes(parameter.kind())
                }
            });
        let Some(ends) = ends.collect::<Option<Vec<_>>>() else { return false };
        (0..1_usize << ends.len()).all(|corner| {
            let places = ends.iter().enumerate().map(|(which, ends)| ends[corner >> which & 1]);
            builder.build(&places.collect::<Vec<_>>()).is_ok_and(|it| it.dimensions() == dimensions)
        })
    }

    fn where_is(&self, mut place: usize) -> String {
        let mut index = vec![0; self.shape.len()];
        for (slot, length) in index.iter_mut().zip(&self.shape).rev() {
            (*slot, place) = (place % length, place / length);
        }
        if index.is_empty() { String::new() } else { format!(", but at index {index:?} it is not") }
    }

    fn builder<'a>(&'a self, entries: &'a [(&'a str, f64)]) -> Builder<'a> {
        Builder { batch: self, entries, arguments: Vec::new(), last: None }
    }

    fn walk(&self, shape: &[usize]) -> Walk {
        Walk::new(self.columns.iter().map(Column::shape), shape)
    }

    pub(super) fn description(&self) -> &'static Description {
        self.description
    }

    pub(super) fn columns(&self) -> &[Column] {
        &self.columns
    }

    pub(super) fn shape(&self) -> &[usize] {
        &self.shape
    }

    pub(super) fn dimensions(&self) -> Option<usize> {
        self.dimensions
    }

    /// The distribution, if no parameter is an array.
    pub(super) fn only(&self) -> Option<&AnyDistribution> {
        self.member.as_ref().filter(|_| self.shape.is_empty())
    }

    /// About the most bytes that a value of text takes: a name, or a count of characters.
    pub(super) fn text_bytes(&self) -> usize {
        let size = |(column, parameter): (&Column, &dist::catalogue::Parameter)| {
            if parameter.kind() == ParameterKind::Count {
                column.extremes(parameter.kind()).map_or(0, |it| column.float(it[1]) as usize)
            } else {
                column.entries().map(|(name, _)| name.len()).max().unwrap_or(0)
            }
        };
        self.columns.iter().zip(self.description.parameters()).map(size).sum()
    }

    /// Draws values of this shape, to which the parameters must broadcast.
    pub(super) fn fill(
        &self,
        method: Method,
        supply: &mut Supply<'_, '_>,
        shape: &[usize],
        mut slots: Buffer<'_>,
    ) -> PyResult<()> {
        let (mut walk, width) = (self.walk(shape), self.dimensions.unwrap_or(1));
        let (is_plain, length) = (method == Method::Plain, length(&slots));
        let Some(member) = self.member.as_ref().filter(|_| length > 0) else { return Ok(()) };
        supply.words(is_plain && walk.run() >= LONG_RUN, |words| {
            if let Some(only) = self.only() {
                return words.fill(Law::new(only, method)?, width, slots);
            }
            if is_plain
                && walk.run() < LONG_RUN
                && let Some(parameters) = self.numbers()?
                && Each::new(member, &parameters, shape).fill(words, &mut slots)?
            {
                return Ok(());
            }
            let (mut builder, run) = (self.builder(&[]), walk.run() * width);
            pace::each(length / run, FEW, |index| {
                let slots = part(&mut slots, index * run..(index + 1) * run);
                builder
                    .lend(walk.places(), |it| words.fill(Law::new(it, method)?, width, slots))?;
                walk.step();
                Ok(())
            })
        })
    }

    /// The parameters, if `fill_each` takes them all.
    fn numbers(&self) -> PyResult<Option<Vec<Numbers<'_>>>> {
        let pairs = self.columns.iter().zip(self.description.parameters());
        pairs.map(|(column, parameter)| column.numbers(parameter.kind())).collect()
    }

    /// Both the parameters and `at` must broadcast to `shape`.
    pub(super) fn evaluate(
        &self,
        function: fn(&dyn Quantile, f64) -> f64,
        at: &Column,
        shape: &[usize],
        slots: &mut [f64],
    ) -> PyResult<()> {
        let (mut builder, mut walk) = (self.builder(&[]), self.walk(shape));
        let mut points = Walk::new([at.shape(), shape].into_iter(), shape);
        let run = walk.run().max(1);
        pace::each(slots.len() / run, FEW, |index| {
            builder.lend(walk.places(), |member| {
                let member = member.try_quantile().map_err(refuse)?;
                pace::fill_each(&mut slots[index * run..][..run], FEW, |_| {
                    let value = function(member, at.float(points.places()[0]));
                    points.step();
                    Ok(value)
                })
            })?;
            walk.step();
            Ok(())
        })
    }
}
