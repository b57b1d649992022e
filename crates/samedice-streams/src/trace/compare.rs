//! Whether two traces agree.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::matching::Matching;
use super::{Entry, Trace};

/// How two traces compare over the ticks that both hold in full.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Comparison<'a> {
    /// They agree.
    #[non_exhaustive]
    Agreed {
        /// The ticks that were compared, unless neither trace has begun one.
        ticks: Option<RangeInclusive<u64>>,
        /// How many entries of the left trace were compared.
        entries: usize,
        /// Whether either holds entries from before its first tick that could not be compared,
        /// because the traces begin at different ticks or one has dropped entries.
        is_set_up_skipped: bool,
        /// The ticks that were not compared, because only the left trace holds them in full.
        only_left: Vec<RangeInclusive<u64>>,
        /// The same for the right trace.
        only_right: Vec<RangeInclusive<u64>>,
    },
    /// They do not.
    Parted(Parting<'a>),
    /// They have no such tick, or recorded nothing in those that they have, so nothing can be said.
    NothingInCommon,
}

impl Comparison<'_> {
    /// Whether it is [`Agreed`](Self::Agreed).
    #[must_use]
    pub const fn agrees(&self) -> bool {
        matches!(self, Self::Agreed { .. })
    }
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
    /// The same for the right side. If a strict comparison found another order, it has another name.
    pub right: Option<&'a Entry>,
    /// Whether the stream differed before this use, so that the cause lies outside the traces.
    pub is_inherited: bool,
    /// If sites are ignored, the other lines at which each side used the stream in this tick.
    pub(super) suspects: [Vec<&'a Entry>; 2],
}

/// What [`Trace::compare_with`] counts as a difference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(super) ignores_sites: bool,
    pub(super) is_strict: bool,
}

impl Rules {
    /// The rules of [`Trace::compare`].
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether to compare as [`Trace::compare_ignoring_sites`] does.
    #[must_use]
    pub fn ignore_sites(self, ignores_sites: bool) -> Self {
        Self { ignores_sites, ..self }
    }

    /// Whether both traces must hold the same ticks, with no entry dropped, and with the entries of
    /// different names in the same order too. Use it in a test that plays one game twice.
    #[must_use]
    pub fn strict(self, is_strict: bool) -> Self {
        Self { is_strict, ..self }
    }
}

/// A [`Comparison`] under some [`Rules`], with its verdict.
#[derive(Clone, Debug)]
pub struct Report<'a> {
    pub(super) comparison: Comparison<'a>,
    pub(super) traces: [&'a Trace; 2],
    rules: Rules,
}

impl<'a> Report<'a> {
    /// Whether the traces agree under the rules.
    #[must_use]
    pub fn agrees(&self) -> bool {
        self.comparison.agrees() && !self.is_incomplete()
    }

    /// How they compare in the ticks that both hold. Strict rules ask for more than this.
    #[must_use]
    pub fn comparison(&self) -> &Comparison<'a> {
        &self.comparison
    }

    /// Whether strict rules refuse the traces, because some part could not be compared.
    pub(super) fn is_incomplete(&self) -> bool {
        let [left, right] = self.traces;
        self.rules.is_strict && (left.ticks != right.ticks || left.dropped.max(right.dropped) > 0)
    }
}

impl Trace {
    /// Finds the first use of a stream that differs in its tick, steps, state or call site, or
    /// the first note that differs in its tick, value or call site.
    ///
    /// Each stream and each name of notes is followed alone, as the order between them changes no
    /// draw. The source may have been built in other folders or on other systems. See the
    /// [module](super) for an example.
    #[must_use]
    pub fn compare<'a>(&'a self, right: &'a Self) -> Comparison<'a> {
        self.compare_with(right, Rules::new()).comparison
    }

    /// [`compare`](Self::compare), for two programs, or two versions of one whose lines have shifted.
    ///
    /// One use may then stand for several that draw the same words, and a whole float equals that
    /// integer. To name a stray draw, it learns from the earlier ticks which lines correspond.
    #[must_use]
    pub fn compare_ignoring_sites<'a>(&'a self, right: &'a Self) -> Comparison<'a> {
        self.compare_with(right, Rules::new().ignore_sites(true)).comparison
    }

    /// [`compare`](Self::compare), under any rules.
    ///
    /// ```
    /// use samedice_streams::{Seed, Streams, trace::Rules};
    ///
    /// let [short, long] = [10, 100].map(|ticks| {
    ///     let mut dice = Streams::new(Seed::new(42));
    ///     dice.tracer().start(1000);
    ///     for tick in 0..ticks {
    ///         dice.begin_tick(tick);
    ///         dice.stream("loot").next_u64();
    ///     }
    ///     dice.tracer().trace().clone()
    /// });
    /// assert!(short.compare_with(&long, Rules::new()).agrees());
    ///
    /// let report = short.compare_with(&long, Rules::new().strict(true));
    /// assert!(!report.agrees());
    /// assert!(report.to_string().contains("only the right trace holds ticks 10 to 99"));
    /// ```
    #[must_use]
    pub fn compare_with<'a>(&'a self, right: &'a Self, rules: Rules) -> Report<'a> {
        let ticks = self.ticks_within(right.ticks());
        // What came before the first tick is comparable only if both began at the same point.
        let start = |trace: &Self| trace.ticks().map(|ticks| *ticks.start());
        let same_start = (self.dropped, right.dropped) == (0, 0) && start(self) == start(right);
        let is_shared = |entry: &&Entry| match entry.tick {
            Some(tick) => ticks.as_ref().is_some_and(|ticks| ticks.contains(&tick)),
            None => same_start,
        };
        let shared = [self, right].map(|trace| trace.entries().filter(is_shared));
        let entries = shared[0].clone().count();
        let comparison = match Matching::new(shared, rules).first_parting() {
            Some(parting) => Comparison::Parted(parting),
            // Silence is no agreement: the seeds may differ, or the tracers may be off.
            None if entries == 0 => Comparison::NothingInCommon,
            None => {
                let has_set_up = |trace: &Self| trace.entries().take(1).any(|it| it.tick.is_none());
                let is_set_up_skipped = !same_start && (has_set_up(self) || has_set_up(right));
                let [only_left, only_right] = [self, right].map(|it| it.ticks_beside(&ticks));
                Comparison::Agreed { ticks, entries, is_set_up_skipped, only_left, only_right }
            }
        };
        Report { comparison, traces: [self, right], rules }
    }

    /// The ticks that it holds in full before and after these.
    fn ticks_beside(&self, shared: &Option<RangeInclusive<u64>>) -> Vec<RangeInclusive<u64>> {
        let Some(shared) = shared else { return self.ticks().into_iter().collect() };
        let before = shared.start().checked_sub(1).map(|last| 0..=last);
        let after = shared.end().checked_add(1).map(|first| first..=u64::MAX);
        [before, after].into_iter().filter_map(|part| self.ticks_within(part)).collect()
    }
}
