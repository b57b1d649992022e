//! What becomes of a trace when the count of ticks goes back.
//!
//! After a rollback, the entries from that tick on never happened, and are forgotten. But a count
//! that starts again for a new level looks the same, and forgetting the last level would hide
//! its desyncs. So going back to the very first tick is a rollback only if the streams go back too.

use alloc::collections::BTreeMap;
use alloc::string::String;
use core::ops::Range;

use super::Trace;

/// The count of ticks.
#[derive(Clone, Debug, Default)]
pub(super) struct Clock {
    pub(super) now: Option<u64>,
    first: Option<u64>,
    /// Whether a registry reports when its streams go back. Otherwise their states must show it.
    pub(super) has_registry: bool,
    /// Whether the streams are known to have gone back since the last tick began.
    pub(super) streams_went_back: bool,
    restart: Option<Restart>,
}

/// A restart of the count that may yet prove to be a rollback.
#[derive(Clone, Debug)]
struct Restart {
    /// The entries that it kept, counted from the first that the trace ever had.
    kept: Range<u64>,
    /// For a tracer that stands alone, the state in which those entries found each generator.
    states: BTreeMap<String, u64>,
}

impl Clock {
    pub(super) fn begin(&mut self, tick: u64, trace: &mut Trace) {
        let undone = trace.entries().rev().take_while(|entry| entry.tick >= Some(tick)).count();
        let standing = trace.entries.len() - undone;
        if self.first >= Some(tick) && !self.streams_went_back {
            self.keep_as_set_up(standing, trace);
        } else {
            trace.entries.truncate(standing);
        }
        let first_whole = trace.ticks().map_or(tick, |ticks| tick.min(*ticks.start()));
        trace.ticks = Some(first_whole..=tick);
        self.first = Some(self.first.map_or(tick, |first| first.min(tick)));
        (self.now, self.streams_went_back) = (Some(tick), false);
    }

    /// Moves the entries from index `from` on to before the first tick.
    fn keep_as_set_up(&mut self, from: usize, trace: &mut Trace) {
        let mut states = BTreeMap::new();
        for index in (from..trace.entries.len()).rev() {
            let entry = trace.entries.get_mut(index);
            entry.tick = None;
            if let Some(before) = entry.before().filter(|_| !self.has_registry) {
                states.insert(entry.stream.clone(), before);
            }
        }
        self.restart = Some(Restart { kept: trace.dropped + from as u64..total(trace), states });
    }

    /// A registry is about to replace its streams, by earlier ones or by those of another seed.
    pub(super) fn streams_replaced(&mut self, go_back: bool, trace: &mut Trace) {
        self.streams_went_back = go_back;
        // A rollback may begin its tick first, and restore the streams after that.
        let is_fresh = |restart: &Restart| {
            restart.kept.end == total(trace) && self.now == self.first && go_back
        };
        if let Some(restart) = self.restart.take().filter(is_fresh) {
            restart.undo(trace);
            self.streams_went_back = false;
        }
    }

    /// A generator is used from this state. The first that was in use before a restart settles it.
    pub(super) fn generator_used(&mut self, name: &str, before: u64, trace: &mut Trace) {
        if let Some(restart) = self.restart.take_if(|restart| restart.states.contains_key(name))
            && restart.states[name] == before
        {
            restart.undo(trace);
        }
    }
}

impl Restart {
    fn undo(self, trace: &mut Trace) {
        let stands = |index| !self.kept.contains(&(trace.dropped + index as u64));
        trace.entries = trace.entries.filtered(|index, _| stands(index));
    }
}

fn total(trace: &Trace) -> u64 {
    trace.dropped + trace.entries.len() as u64
}
