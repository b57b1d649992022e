//! What a distribution of vectors can do.

use samedice_core::Generator;

use crate::DrawError;
use crate::draw::error::or_panic;

/// A distribution whose values are lists, of a length that is set at run time. It writes them into
/// your slice, one after another.
///
/// Ours are each a [`Distribution`](crate::Distribution) too, which gives one value as a `Vec`.
pub trait VectorDistribution {
    /// The type of a coordinate.
    type Element;

    /// How many coordinates a value has. It is never 0.
    fn dimensions(&self) -> usize;

    /// Writes one value.
    ///
    /// # Panics
    /// Unless the length of `out` is [`dimensions`](Self::dimensions).
    fn draw_vector<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [Self::Element]);

    /// Writes as many values as `out` holds.
    ///
    /// # Panics
    /// If the length of `out` is not a multiple of the dimensions.
    #[track_caller]
    fn fill<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [Self::Element]) {
        or_panic(self.try_fill(rng, out));
    }

    /// [`fill`](Self::fill), for a buffer that may not fit.
    ///
    /// # Errors
    /// If the length of `out` is not a multiple of the dimensions.
    fn try_fill<G: Generator + ?Sized>(
        &self,
        rng: &mut G,
        out: &mut [Self::Element],
    ) -> Result<(), DrawError> {
        vectors(out, self.dimensions())?.for_each(|vector| self.draw_vector(rng, vector));
        Ok(())
    }
}

fn vectors<T>(
    out: &mut [T],
    dimensions: usize,
) -> Result<impl Iterator<Item = &mut [T]>, DrawError> {
    let is_whole = out.len().is_multiple_of(dimensions);
    is_whole.then(|| out.chunks_exact_mut(dimensions)).ok_or(DrawError::PartialPoint)
}
