//! Where two traces part.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::{Entry, Trace};

/// How two traces compare over the ticks that both hold in full.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Comparison<'a> {
    /// They agree.
    #[non_exhaustive]
    Agreed {
        /// The ticks that were compared, unless neither trace has begun one.
        ticks: Option<RangeInclusive<u64>>,
        /// How many entries of each were compared.
        entries: usize,
        /// Whether either holds entries from before its first tick that could not be compared,
        /// because the traces begin at different ticks or one has dropped entries.
        is_set_up_skipped: bool,
    },
    /// They do not.
    Parted(Parting<'a>),
    /// They have no such tick, or recorded nothing in those that they have, so nothing can be said.
    NothingInCommon,
}

/// The first use of a stream, or note, on which two traces disagree. At least one side has an entry.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parting<'a> {
    /// The tick, or `None` before the first one began.
    pub tick: Option<u64>,
    /// The name of the stream or of the note, which may hold control characters.
    pub stream: &'a str,
    /// What the left side did, or `None` if it did nothing more under this name in this tick.
    pub left: Option<&'a Entry>,
    /// The same for the right side.
    pub right: Option<&'a Entry>,
    /// Whether the stream differed before this use, so that the cause lies outside the traces.
    pub is_inherited: bool,
}

impl Trace {
    /// Finds the first use of a stream that differs in its tick, steps, state or call site, or
    /// the first note that differs in its tick, value or call site.
    ///
    /// Each stream and each name of notes is followed alone, as the order between them changes no
    /// draw. The source may have been built in other folders or on other systems: of an absolute
    /// path, only the part below `src` counts. See the [module](super) for an example.
    #[must_use]
    pub fn compare<'a>(&'a self, right: &'a Self) -> Comparison<'a> {
        self.compare_by(right, |a, b| a.is_same_event(b) && a.site.matches(&b.site))
    }

    /// [`compare`](Self::compare), for two versions of a program whose lines have shifted.
    ///
    /// It cannot tell two uses of equal length apart, so the culprit may be an earlier use of the
    /// same stream in the tick that it names.
    #[must_use]
    pub fn compare_ignoring_sites<'a>(&'a self, right: &'a Self) -> Comparison<'a> {
        self.compare_by(right, Entry::is_same_event)
    }

    fn compare_by<'a>(&'a self, right: &'a Self, same: Same) -> Comparison<'a> {
        let ticks = self.ticks_within(right.ticks());
        // What came before the first tick is comparable only if both began at the same point.
        let start = |trace: &Self| trace.ticks().map(|ticks| *ticks.start());
        let same_start = (self.dropped, right.dropped) == (0, 0) && start(self) == start(right);
        let is_shared = |entry: &Entry| match entry.tick {
            Some(tick) => ticks.as_ref().is_some_and(|ticks| ticks.contains(&tick)),
            None => same_start,
        };

        let mut uses: BTreeMap<(&str, bool), [Vec<Use<'a>>; 2]> = BTreeMap::new();
        for (side, trace) in [self, right].into_iter().enumerate() {
            for (order, entry) in trace.entries().filter(|entry| is_shared(entry)).enumerate() {
                let key = (entry.stream(), entry.note().is_some());
                uses.entry(key).or_default()[side].push(Use { order, entry });
            }
        }
        let partings = uses.values().filter_map(|[left, right]| first_parting(left, right, same));
        match partings.min_by_key(|(order, parting)| (parting.tick, *order)) {
            Some((_, parting)) => Comparison::Parted(parting),
            // Silence is no agreement: the seeds may differ, or the tracers may be off.
            None if uses.is_empty() => Comparison::NothingInCommon,
            None => {
                let entries = uses.values().map(|[left, _]| left.len()).sum();
                let has_set_up = |trace: &Self| trace.entries().take(1).any(|it| it.tick.is_none());
                let is_set_up_skipped = !same_start && (has_set_up(self) || has_set_up(right));
                Comparison::Agreed { ticks, entries, is_set_up_skipped }
            }
        }
    }
}

type Same = fn(&Entry, &Entry) -> bool;

/// An entry, and its place among those of its trace that are compared.
struct Use<'a> {
    order: usize,
    entry: &'a Entry,
}

/// Where the two sides' uses of one stream part, and how early in the traces that is.
fn first_parting<'a>(
    left: &[Use<'a>],
    right: &[Use<'a>],
    same: Same,
) -> Option<(usize, Parting<'a>)> {
    let agreed = left.iter().zip(right).take_while(|(a, b)| same(a.entry, b.entry)).count();
    let next = [left.get(agreed), right.get(agreed)];
    let first = next.into_iter().flatten().min_by_key(|next| (next.entry.tick, next.order))?;
    let Entry { tick, ref stream, .. } = *first.entry;
    let [left, right] = next.map(|next| Some(next?.entry).filter(|entry| entry.tick == tick));
    let is_inherited = left.zip(right).is_some_and(|(a, b)| a.before() != b.before());
    Some((first.order, Parting { tick, stream, left, right, is_inherited }))
}
