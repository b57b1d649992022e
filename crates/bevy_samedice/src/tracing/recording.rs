//! How systems feed the tracer.

use std::borrow::Cow;
use std::panic::Location;
use std::sync::{Mutex, PoisonError};

use bevy_ecs::prelude::*;
use samedice::trace::{Comparison, Trace, Tracer};
use samedice::{Note, Stream};

use super::WorldTracer;
use crate::WorldStreams;

type SystemName = Cow<'static, str>;

#[derive(Debug, Default)]
pub(super) struct Recording {
    /// Outside the lock, so that no system takes that while the tracer is off.
    is_on: bool,
    tracer: Mutex<Tracer>,
    first: Option<TickStart>,
    latest: Option<TickStart>,
    before_rollback: Trace,
}

/// A tick, and the checksum of the streams as it began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct TickStart {
    tick: u64,
    checksum: u64,
}

impl WorldTracer {
    /// Starts a new trace, which keeps the latest `capacity` entries. Call it between ticks.
    pub fn start(&mut self, capacity: usize) {
        self.recording = Recording { is_on: true, ..Recording::default() };
        self.recording.tracer().start(capacity);
    }

    /// Stops recording, and keeps the trace. Call it between ticks.
    pub fn stop(&mut self) {
        self.recording.is_on = false;
    }

    /// Whether it is recording.
    #[inline]
    #[must_use]
    pub fn is_on(&self) -> bool {
        self.recording.is_on
    }

    /// What has been recorded since the start. Take it between ticks.
    #[must_use]
    pub fn trace(&mut self) -> &Trace {
        self.recording.tracer().trace()
    }

    /// Compares the trace as it stood before the latest rollback, on the left, with the replay.
    /// When a sync test fails, this says where. Between peers a replay may rightly differ, as it
    /// corrects a guessed input.
    #[must_use]
    pub fn compare_with_replay(&mut self) -> Comparison<'_> {
        let Recording { tracer, before_rollback, .. } = &mut self.recording;
        before_rollback.compare(tracer.get_mut().unwrap_or_else(PoisonError::into_inner).trace())
    }

    /// A watcher for one run of a system, if the tracer is on.
    #[inline]
    pub(crate) fn watcher(&self, system: impl FnOnce() -> SystemName) -> Option<Watcher<'_>> {
        self.is_on().then(|| Watcher { recording: &self.recording, system: system(), loan: None })
    }
}

impl Recording {
    fn tracer(&mut self) -> &mut Tracer {
        self.tracer.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    /// Follows the game's count of ticks, which may have risen, fallen or stood still.
    pub(super) fn follow(
        &mut self,
        tick: u64,
        is_written: bool,
        mut streams: ResMut<WorldStreams>,
    ) {
        if !self.is_on {
            return;
        }
        let now = TickStart { tick, checksum: streams.bypass_change_detection().checksum() };
        let is_replay = is_written && self.latest == Some(now);
        if self.latest.is_some_and(|latest| latest.tick == tick) && !is_replay {
            return;
        }
        if self.latest.is_some_and(|latest| latest.tick >= tick) {
            self.before_rollback = self.tracer().trace().clone();
        }
        if self.first == Some(now) {
            self.tracer().mark_rollback();
        }
        self.tracer().begin_tick(tick);
        self.first = self.first.filter(|first| first.tick < tick).or(Some(now));
        self.latest = Some(now);
    }

    #[track_caller]
    pub(super) fn note(&self, system: SystemName, name: &str, value: Note<'_>) {
        self.record(system, Location::caller(), |tracer| tracer.note(name, value));
    }

    fn record(&self, system: SystemName, at: &Location<'static>, entry: impl FnOnce(&mut Tracer)) {
        let mut tracer = self.tracer.lock().unwrap_or_else(PoisonError::into_inner);
        tracer.attribute_next_in(system, at.file(), at.line());
        entry(&mut tracer);
    }
}

/// Follows a stream through one run of a system. How far the stream has moved by the next loan, or
/// by the end of the run, is what the last borrower drew.
pub(crate) struct Watcher<'w> {
    recording: &'w Recording,
    system: SystemName,
    /// Who borrowed the stream last, and where it stood then.
    loan: Option<(&'static Location<'static>, Stream)>,
}

impl Watcher<'_> {
    #[cold]
    #[track_caller]
    pub(crate) fn lend(&mut self, name: &str, stream: Stream) {
        self.end_loan(name, stream.clone());
        self.loan = Some((Location::caller(), stream));
    }

    #[cold]
    pub(crate) fn end_loan(&mut self, name: &str, after: Stream) {
        if let Some((borrower, mut before)) = self.loan.take() {
            self.recording.record(self.system.clone(), borrower, |tracer| {
                tracer.watch_stream(name, &mut before, |stream| *stream = after);
            });
        }
    }
}
