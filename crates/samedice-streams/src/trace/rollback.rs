//! Which entries a rollback undoes.

use alloc::collections::BTreeMap;
use alloc::string::String;
use core::hash::{Hash, Hasher};
use core::ops::Range;

use super::ring::Shared;
use super::saves::{Saves, Stored};
use super::{Entry, Trace};

/// Where the trace stood when a checkpoint or a snapshot was taken. It is no part of their value.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bookmark(pub(super) Option<(Shared<u8>, Mark)>);

impl PartialEq for Bookmark {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Bookmark {}

impl Hash for Bookmark {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

/// A moment in a trace.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mark {
    /// That of the next entry.
    pub(super) serial: u64,
    pub(super) tick: Option<u64>,
}

/// What is known of the moment that the streams went back to.
#[derive(Clone, Debug)]
pub(super) enum Target {
    /// All of it.
    Mark(Mark),
    /// Another seed is a new game, unless the states show that a reseed is being undone.
    States { states: States, is_same_seed: bool, stored: Option<Stored> },
    /// Only that it is the start of the tick that begins again.
    Tick,
}

/// The hash of each stream's state, by its name.
#[derive(Clone, Debug)]
pub(super) struct States(pub(super) BTreeMap<String, u64>);

/// The entries from a tick that begins again up to some moment, by their serial numbers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Replayed {
    pub(super) tick: u64,
    pub(super) from: u64,
    /// Where the later ticks start.
    later: u64,
    pub(super) until: u64,
    /// Whether the trace held the tick in full.
    was_whole: bool,
}

/// The first entry that is undone.
pub(super) struct Cut {
    pub(super) index: usize,
    /// The tick that had last begun at that point, if it is known.
    pub(super) tick: Option<Option<u64>>,
}

impl Replayed {
    pub(super) fn of(trace: &Trace, tick: u64, until: u64) -> Self {
        let serial_at = |index| {
            let entry = trace.entries.range(index..trace.entries.len()).next();
            entry.map_or(until, |entry| entry.stamp.serial.min(until))
        };
        let from = serial_at(trace.entries.partition_point(|entry| entry.tick < Some(tick)));
        let later = serial_at(trace.entries.partition_point(|entry| entry.tick <= Some(tick)));
        let was_whole = trace.ticks().is_some_and(|ticks| ticks.contains(&tick));
        Self { tick, from, later, until, was_whole }
    }

    /// Only the entries from here on, all of one round of the tick.
    pub(super) fn last_round(self, from: u64) -> Self {
        Self { from, later: from, ..self }
    }

    /// Rolls back after the tick has begun, and says whether it was a rollback.
    pub(super) fn undo(self, to: &Target, saves: &Saves, trace: &mut Trace) -> bool {
        // A mark that lies ticks further back belongs to a tick that has yet to begin.
        let is_here = |cut: &Cut| cut.tick.is_some() || !matches!(to, Target::Mark(_));
        let Some(cut) = to.cut(trace, saves, self, 0..0).filter(is_here) else { return false };
        let [from, later, until] = [self.from, self.later, self.until].map(|it| trace.index_of(it));
        // What stands of the tick was taken for an earlier level's.
        if (from..=later).contains(&cut.index) && cut.tick.flatten() <= Some(self.tick) {
            trace.set_tick(from..cut.index, Some(self.tick));
        }
        trace.ticks.take_if(|_| !self.was_whole && cut.tick == Some(Some(self.tick)));
        trace.entries.remove(cut.index..until);
        true
    }
}

impl Target {
    /// Where the wrong guess starts, unless this is no rollback. The entries at `since` were made
    /// after the streams went back, and before the tick began.
    pub(super) fn cut(
        &self,
        trace: &Trace,
        saves: &Saves,
        replayed: Replayed,
        since: Range<usize>,
    ) -> Option<Cut> {
        let [from, until] = [replayed.from, replayed.until].map(|serial| trace.index_of(serial));
        let (index, states, stored) = match self {
            Self::Mark(mark) => return Some(mark.cut(trace, from..until, !since.is_empty())),
            Self::States { states, is_same_seed, stored } => {
                (states.cut(trace, replayed, *is_same_seed)?, Some(states), *stored)
            }
            Self::Tick => (from, None, None),
        };
        // The save may be a little older than the tick.
        let run_up =
            || repeated_run_up(trace, from, since).or_else(|| states?.undone_run_up(trace, from));
        let cut = (index == from).then(run_up).flatten().unwrap_or(Cut { index, tick: None });
        let undone = trace.entries.range(cut.index..trace.entries.len()).next();
        let save = stored.zip(undone).and_then(|(stored, undone)| {
            saves.last_possible(stored, replayed, undone.stamp.serial)
        });
        let standing = save.map_or(0, |serial| trace.index_of(serial));
        Some(if cut.index < standing { Cut { index: standing, tick: None } } else { cut })
    }
}

impl Mark {
    fn cut(self, trace: &Trace, replayed: Range<usize>, has_run_up: bool) -> Cut {
        let index = trace.index_of(self.serial).min(replayed.end);
        let mut before_tick = trace.entries.range(index.min(replayed.start)..replayed.start);
        // Whole ticks that are not played again stay, as when a game reuses its first state.
        if before_tick.clone().next_back().is_some_and(|last| last.tick != self.tick) {
            return Cut { index: replayed.start, tick: None };
        }
        // So do notes that followed the checkpoint, if the replay does not start that early.
        let is_undone = has_run_up || before_tick.any(|entry| entry.note().is_none());
        Cut {
            index: if is_undone { index } else { index.max(replayed.start) },
            tick: Some(self.tick),
        }
    }
}

impl States {
    fn holds(&self, entry: &Entry, state: Option<u64>) -> bool {
        state.is_some() && self.0.get(&entry.stream) == state.as_ref()
    }

    /// The states show which uses are undone. The notes between the last use that stands and the
    /// first that does not are undone only from where the tick last began.
    fn cut(&self, trace: &Trace, replayed: Replayed, is_same_seed: bool) -> Option<usize> {
        let [from, later, until] =
            [replayed.from, replayed.later, replayed.until].map(|serial| trace.index_of(serial));
        let entries = |indices: Range<usize>| indices.clone().zip(trace.entries.range(indices));
        let after_last = |indices: Range<usize>, is_it: &dyn Fn(&Entry) -> bool| {
            entries(indices).rfind(|(_, entry)| is_it(entry)).map(|(index, _)| index + 1)
        };

        let stands = |entry: &Entry| entry.steps() > 0 && self.holds(entry, entry.after());
        let searched = after_last(from..until, &stands).unwrap_or(from)..until;
        let first_undone = entries(searched).find(|(_, it)| self.holds(it, it.before()));
        let latest = first_undone.map(|(index, _)| index).or(is_same_seed.then_some(until))?;
        let earliest = after_last(from..latest, &|it| it.note().is_none()).unwrap_or(from);
        let rounds = earliest.saturating_sub(1).max(from)..later;
        let last_round = after_last(rounds, &|it| it.stamp.ends_round);
        Some(last_round.or((earliest == from).then_some(from)).map_or(latest, |it| it.min(latest)))
    }

    /// Finds the uses just before `end` that are undone.
    fn undone_run_up(&self, trace: &Trace, end: usize) -> Option<Cut> {
        let entries = (0..end).zip(trace.entries.range(0..end)).rev();
        let tick = entries.clone().next()?.1.tick;
        let may_be_undone =
            |it: &Entry| it.tick == tick && it.note().is_none() && !self.holds(it, it.after());
        let run_up = entries.take_while(|(_, entry)| may_be_undone(entry));
        let (index, _) = run_up.filter(|(_, it)| self.holds(it, it.before())).last()?;
        Some(Cut { index, tick: Some(tick) })
    }
}

/// Finds the entries just before `end` that those at `since` repeat, from the same states.
fn repeated_run_up(trace: &Trace, end: usize, since: Range<usize>) -> Option<Cut> {
    let index = end.checked_sub(since.len())?;
    let (old, new) = (trace.entries.range(index..end), trace.entries.range(since));
    let tick = old.clone().next()?.tick;
    // Notes before the first use may be older than the save, so another value is no repeat.
    let first_use = new.clone().position(|entry| entry.note().is_none())?;
    let is_repeated = old.zip(new).enumerate().all(|(place, (old, new))| {
        (old.tick, &old.stream, old.before()) == (tick, &new.stream, new.before())
            && (place >= first_use || old.event == new.event)
    });
    is_repeated.then_some(Cut { index, tick: Some(tick) })
}
