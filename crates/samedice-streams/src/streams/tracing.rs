//! How a registry feeds its tracer.
//!
//! A stream knows nothing of tracing, so that a draw costs the same either way. Instead the registry
//! notes where each stream stood when it was lent out. By the next `&mut self` call that loan has
//! ended, and how far the stream has moved is what the borrower drew.

use alloc::vec::Vec;
use core::mem;
use core::panic::Location;
use core::sync::atomic::{AtomicBool, Ordering};

use samedice_core::Algorithm;

use crate::Streams;
use crate::trace::{Bookmark, Loan, Tracer, state_hash};

/// Each tick needs the checksum. With this many streams for each use, to update it is cheaper than
/// to take it afresh.
const STREAMS_PER_UPDATE: usize = 16;

#[derive(Clone)]
pub(super) struct Tracing<G> {
    pub(super) tracer: Tracer,
    /// The streams that were last lent out, by index. It is empty while the tracer is off.
    loans: Vec<(usize, Loan<G>)>,
    is_saved: Flag,
    /// How many more uses may update the checksum before the next save.
    updates_left: usize,
}

/// A save takes `&self`, so it only raises this, and the next `&mut self` call tells the tracer.
#[derive(Default)]
struct Flag(AtomicBool);

impl Clone for Flag {
    fn clone(&self) -> Self {
        Self(self.0.load(Ordering::Relaxed).into())
    }
}

impl<G> Tracing<G> {
    pub(super) fn new() -> Self {
        Self {
            tracer: Tracer::in_registry(),
            loans: Vec::new(),
            is_saved: Flag::default(),
            updates_left: 0,
        }
    }
}

impl<G: Algorithm> Streams<G> {
    /// The registry's tracer, which is off until you [`start`](Tracer::start) it.
    ///
    /// It then records every use of a stream, at the line that borrowed the stream from the
    /// registry. See the [`trace`](crate::trace) module for an example.
    #[inline]
    pub fn tracer(&mut self) -> &mut Tracer {
        if !self.tracing.loans.is_empty() || *self.tracing.is_saved.0.get_mut() {
            self.catch_up();
        }
        &mut self.tracing.tracer
    }

    #[inline]
    #[track_caller]
    pub(super) fn open_loans<const K: usize>(&mut self, indices: [usize; K]) {
        if self.is_tracing() {
            self.replace_loans(&{ indices }, Location::caller());
        }
    }

    #[cold]
    fn replace_loans(&mut self, indices: &[usize], caller: &'static Location<'static>) {
        let site = self.tracer().take_site(caller);
        let loans = indices.iter().map(|&index| {
            (index, Loan { site: site.clone(), before: self.slots[index].stream.clone() })
        });
        self.tracing.loans.extend(loans);
    }

    #[cold]
    fn catch_up(&mut self) {
        let left = self.tracing.updates_left.checked_sub(self.tracing.loans.len());
        self.tracing.tracer.checksum = left.and(self.tracing.tracer.checksum).map(|checksum| {
            let loans = self.tracing.loans.iter();
            loans
                .map(|(index, loan)| self.checksum_gain(*index, &loan.before))
                .fold(checksum, u64::wrapping_add)
        });
        self.tracing.updates_left = left.unwrap_or(0);
        for (index, loan) in self.tracing.loans.drain(..) {
            self.tracing.tracer.close(&loan, &self.names[index], &self.slots[index].stream);
        }
        if mem::take(self.tracing.is_saved.0.get_mut()) {
            let checksum = self.tracing.tracer.checksum.unwrap_or_else(|| self.checksum());
            self.tracing.tracer.streams_saved(checksum);
            self.tracing.updates_left = self.slots.len() / STREAMS_PER_UPDATE;
        }
    }

    /// Whether the stream's use is still open, so that more draws would count as part of it.
    pub(super) fn is_lent(&self, index: usize) -> bool {
        let Tracing { loans, is_saved, .. } = &self.tracing;
        loans.iter().any(|&(lent, _)| lent == index) && !is_saved.0.load(Ordering::Relaxed)
    }

    /// The streams are saved here, or another machine's may be.
    #[inline]
    pub(super) fn report_save(&self) {
        if self.is_tracing() {
            self.tracing.is_saved.0.store(true, Ordering::Relaxed);
        }
    }

    /// The present moment in the trace, for a save.
    #[inline]
    pub(super) fn bookmark(&self) -> Bookmark {
        if !self.is_tracing() {
            return Bookmark::default();
        }
        let Tracing { tracer, loans, .. } = &self.tracing;
        self.report_save();
        tracer.bookmark(loans.iter().filter(|(at, it)| it.before != self.slots[*at].stream).count())
    }

    /// Comes before a load, a reseed or a restore, which is no use of a stream.
    pub(super) fn end_loans(&mut self) {
        self.tracer().checksum = None;
    }

    /// Comes after a load or a restore.
    #[inline]
    pub(super) fn report_return(&mut self, bookmark: &Bookmark, is_same_seed: bool) {
        if self.is_tracing() && !self.tracing.tracer.return_to(bookmark) {
            let checksum = self.checksum();
            let streams = self.names.iter().zip(&self.slots);
            let mut states = streams.map(|(name, slot)| (&**name, state_hash(&slot.stream)));
            self.tracing.tracer.streams_replaced(checksum, is_same_seed, &mut states);
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use samedice_seed::Seed;

    use super::*;

    #[test]
    fn a_tick_updates_the_checksum_of_many_streams_and_gets_it_right() {
        let (mut streams, mut rng) = (Streams::new(Seed::new(1)), Seed::new(2).rng());
        let ids = Vec::from_iter((0..3 * STREAMS_PER_UPDATE).map(|it| streams.id(&it.to_string())));
        let (mut saves, mut updated) = ((streams.checkpoint(), streams.snapshot()), 0);
        for tick in 0..3000 {
            let [id, other] = [(); 2].map(|()| ids[rng.next_u32() as usize % 4]);
            match rng.next_u32() % 30 {
                0 => streams.tracer().stop(),
                1..4 => streams.tracer().start(9),
                4 => saves = (streams.checkpoint(), streams.snapshot()),
                5 => streams.restore(&saves.0),
                6 => streams.load(&saves.1).unwrap(),
                7 => streams.reseed(Seed::new(tick % 2)),
                8 => streams.restart(id),
                9..12 => {
                    let pair = streams.get_disjoint_mut([id, other]).into_iter().flatten();
                    pair.for_each(|stream| _ = stream.next_u64());
                }
                12..20 => _ = streams[id].next_u64(),
                _ if streams.is_tracing() => {
                    updated += u32::from(streams.tracer().checksum.is_some());
                    streams.begin_tick(tick);
                    assert_eq!(streams.tracing.tracer.checksum, Some(streams.checksum()), "{tick}");
                }
                _ => (),
            }
        }
        assert!(updated > 300, "{updated}");
    }
}
