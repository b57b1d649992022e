//! An iterator of draws.

use core::iter::FusedIterator;

use samedice_core::Generator;

use crate::Distribution;

/// The endless iterator from [`Draw::draw_iter`](crate::Draw::draw_iter).
#[derive(Debug)]
#[must_use = "it draws nothing until it is iterated"]
pub struct DrawIter<'a, G: ?Sized, D: ?Sized> {
    pub(crate) rng: &'a mut G,
    pub(crate) distribution: &'a D,
}

impl<G: Generator + ?Sized, D: Distribution + ?Sized> Iterator for DrawIter<'_, G, D> {
    type Item = D::Output;

    #[inline]
    fn next(&mut self) -> Option<D::Output> {
        Some(self.distribution.draw(self.rng))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (usize::MAX, None)
    }
}

impl<G: Generator + ?Sized, D: Distribution + ?Sized> FusedIterator for DrawIter<'_, G, D> {}
