//! How a registry feeds its tracer.
//!
//! A stream knows nothing of tracing, so that a draw costs the same either way. Instead the registry
//! notes where each stream stood when it was lent out. By the next `&mut self` call that loan has
//! ended, and how far the stream has moved is what the borrower drew.

use alloc::vec::Vec;
use core::panic::Location;

use samedice_core::Algorithm;

use crate::Streams;
use crate::trace::{Loan, Tracer};

#[derive(Clone, Default)]
pub(super) struct Tracing {
    tracer: Tracer,
    /// The streams that were last lent out, by index. It is empty while the tracer is off.
    loans: Vec<(usize, Loan)>,
}

impl<G: Algorithm> Streams<G> {
    /// The registry's tracer, which is off until you [`start`](Tracer::start) it.
    ///
    /// It then records every use of a stream, at the line that borrowed the stream from the
    /// registry. See the [`trace`](crate::trace) module for an example.
    pub fn tracer(&mut self) -> &mut Tracer {
        self.close_loans();
        &mut self.tracing.tracer
    }

    #[inline]
    #[track_caller]
    pub(super) fn open_loans<const K: usize>(&mut self, indices: [usize; K]) {
        if self.tracing.tracer.is_on() {
            self.replace_loans(&{ indices }, Location::caller());
        }
    }

    #[cold]
    fn replace_loans(&mut self, indices: &[usize], site: &'static Location<'static>) {
        self.close_loans();
        let loans =
            indices.iter().map(|&index| (index, Loan::open(&self.slots[index].stream, site)));
        self.tracing.loans.extend(loans);
    }

    pub(super) fn close_loans(&mut self) {
        for (index, loan) in self.tracing.loans.drain(..) {
            self.tracing.tracer.close(&loan, &self.names[index], &self.slots[index].stream);
        }
    }
}
