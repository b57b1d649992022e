//! Arrays of parameters: each value comes from a distribution of its own.
//!
//! The values and the words are those of a loop that builds and draws. Every row whose parameters
//! are numbers gets that loop, compiled for its type. A row's `each` part replaces it with a faster
//! one.

mod lanes;

use samedice_core::Generator;

pub(crate) use self::lanes::{in_lanes, in_uneven_lanes};
use super::output::Output;
use super::row::{Row, Visitor};
use super::{AnyDistribution, Buffer};

/// For a binding: one parameter's number for each value, or one number for all of them.
///
/// It holds the bits of an `f64`, a `u64` or an `i64`, as the parameter's kind says.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Column<'a>(pub &'a [u64]);

impl Column<'_> {
    #[inline(always)]
    pub(crate) fn count(self, place: usize) -> u64 {
        self.0[if place < self.0.len() { place } else { 0 }]
    }

    #[inline(always)]
    pub(crate) fn float(self, place: usize) -> f64 {
        f64::from_bits(self.count(place))
    }
}

/// The generator of each value in turn.
pub(crate) trait Rngs {
    type Rng: Generator + ?Sized;

    fn next(&mut self) -> &mut Self::Rng;

    /// The generator, if all values draw from the same one.
    fn shared(&mut self) -> Option<&mut dyn Generator>;
}

impl<G: Generator + ?Sized> Rngs for &mut G {
    type Rng = G;

    #[inline(always)]
    fn next(&mut self) -> &mut G {
        self
    }

    #[inline(always)]
    fn shared(&mut self) -> Option<&mut dyn Generator> {
        Some(self)
    }
}

struct Apart<'a, G> {
    rngs: &'a mut dyn Iterator<Item = G>,
    current: Option<G>,
}

impl<G: Generator> Rngs for Apart<'_, G> {
    type Rng = G;

    #[inline(always)]
    fn next(&mut self) -> &mut G {
        self.current = self.rngs.next();
        self.current.as_mut().expect("there is a generator for each value")
    }

    #[inline(always)]
    fn shared(&mut self) -> Option<&mut dyn Generator> {
        None
    }
}

/// The loop of a row that has no `each` part.
#[inline]
pub(crate) fn build_and_draw<R: Row>(
    columns: &[Column<'_>],
    rngs: &mut impl Rngs,
    out: &mut [R::Output],
) -> Option<()> {
    one_by_one(rngs, out, |place, rng| Some(R::at(columns, place)?.draw(rng)))
}

/// Has `draw` make the value of each place, until it refuses one.
#[inline(always)]
pub(crate) fn one_by_one<S: Rngs, T>(
    rngs: &mut S,
    out: &mut [T],
    draw: impl Fn(usize, &mut S::Rng) -> Option<T>,
) -> Option<()> {
    for (place, slot) in out.iter_mut().enumerate() {
        *slot = draw(place, rngs.next())?;
    }
    Some(())
}

impl AnyDistribution {
    /// For a binding: draws each value from the distribution of this one's kind whose arguments are
    /// at that place of the columns. This one's own arguments do not count.
    ///
    /// It gives false, having drawn nothing, unless each parameter and the value is one number or
    /// boolean of the buffer's type. It also gives false if some arguments are refused. Then the
    /// generator has moved, so draw from a copy or check them first.
    ///
    /// # Panics
    /// If a column has neither one number nor one for each value.
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub fn fill_each<G: Generator + ?Sized>(
        &self,
        columns: &[Column<'_>],
        rng: &mut G,
        out: Buffer<'_>,
    ) -> bool {
        self.visit(FillEach { columns, rngs: rng, out }).is_some()
    }

    /// The same, with a generator for each value.
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub fn fill_each_apart<G: Generator>(
        &self,
        columns: &[Column<'_>],
        rngs: &mut dyn Iterator<Item = G>,
        out: Buffer<'_>,
    ) -> bool {
        self.visit(FillEach { columns, rngs: Apart { rngs, current: None }, out }).is_some()
    }
}

struct FillEach<'a, S> {
    columns: &'a [Column<'a>],
    rngs: S,
    out: Buffer<'a>,
}

impl<S: Rngs> Visitor<'_> for FillEach<'_, S> {
    type Output = Option<()>;

    // Each distribution's loop is compiled alone, as it is when its type is known.
    #[inline(never)]
    fn visit<R: Row>(mut self, _: &R) -> Option<()> {
        if const { !R::TAKES_NUMBERS || R::PARAMETERS.is_empty() || R::Output::IS_VECTOR } {
            return None;
        }
        let out = R::Output::slots(self.out)?;
        let fits = |column: &Column<'_>| column.0.len() == 1 || column.0.len() == out.len();
        assert!(self.columns.iter().all(fits), "a column has a number for each value, or one");
        R::fill_each(self.columns, &mut self.rngs, out)
    }
}
