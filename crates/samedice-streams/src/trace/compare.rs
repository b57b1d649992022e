//! Where two traces part.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;

use super::log::When;
use super::{Entry, Trace};
use crate::snapshot::owned::Steps;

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
    },
    /// They do not.
    Parted(Parting<'a>),
    /// They have no such tick, or nothing was recorded at all, so nothing can be said.
    NothingInCommon,
}

/// The first use of a stream on which two traces disagree. At least one side has an entry.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parting<'a> {
    /// The tick, or `None` before the first one began.
    pub tick: Option<u64>,
    /// The stream's name, which may hold control characters.
    pub stream: &'a str,
    /// What the left side did, or `None` if it did nothing more with the stream in this tick.
    pub left: Option<&'a Entry>,
    /// The same for the right side.
    pub right: Option<&'a Entry>,
    /// Whether the stream differed before this use, so that the cause lies outside the traces.
    pub is_inherited: bool,
}

impl Trace {
    /// Finds the first use of a stream that differs in its tick, steps, state or call site.
    ///
    /// Each stream is followed alone, as the order between streams changes no draw. Call sites
    /// agree if their lines and their files' last names do, so the source may have been built in
    /// other folders or on other systems. See the [module](super) for an example.
    #[must_use]
    pub fn compare<'a>(&'a self, right: &'a Self) -> Comparison<'a> {
        self.compare_by(right, |a, b| same_draws(a, b) && site(a) == site(b))
    }

    /// [`compare`](Self::compare), for two versions of a program whose lines have shifted.
    ///
    /// It cannot tell two uses of equal length apart, so the culprit may be an earlier use of the
    /// same stream in the tick that it names.
    #[must_use]
    pub fn compare_ignoring_sites<'a>(&'a self, right: &'a Self) -> Comparison<'a> {
        self.compare_by(right, same_draws)
    }

    fn compare_by<'a>(&'a self, right: &'a Self, same: Same) -> Comparison<'a> {
        let both = self.ticks().zip(right.ticks());
        let ticks = both.map(|(a, b)| *a.start().max(b.start())..=*a.end().min(b.end()));
        let ticks = ticks.filter(|ticks| !ticks.is_empty());
        // What came before the first tick is comparable only if both began at the same point.
        let start = |trace: &Self| trace.ticks().map(|ticks| *ticks.start());
        let same_start = (self.dropped, right.dropped) == (0, 0) && start(self) == start(right);
        if ticks.is_none() && !same_start {
            return Comparison::NothingInCommon;
        }
        let is_shared = |entry: &Entry| match entry.tick {
            Some(tick) => ticks.as_ref().is_some_and(|ticks| ticks.contains(&tick)),
            None => same_start,
        };

        let mut uses: BTreeMap<&str, [Vec<Use<'a>>; 2]> = BTreeMap::new();
        for (side, trace) in [self, right].into_iter().enumerate() {
            for (order, entry) in trace.entries().filter(|entry| is_shared(entry)).enumerate() {
                uses.entry(&entry.stream).or_default()[side].push(Use { order, entry });
            }
        }
        let partings = uses.values().filter_map(|[left, right]| first_parting(left, right, same));
        match partings.min_by_key(|(order, parting)| (parting.tick, *order)) {
            Some((_, parting)) => Comparison::Parted(parting),
            // Most likely neither tracer was started, which is no agreement.
            None if ticks.is_none() && uses.is_empty() => Comparison::NothingInCommon,
            None => {
                let entries = uses.values().map(|[left, _]| left.len()).sum();
                Comparison::Agreed { ticks, entries }
            }
        }
    }
}

type Same = fn(&Entry, &Entry) -> bool;

fn same_draws(a: &Entry, b: &Entry) -> bool {
    (a.tick, a.steps, a.before, a.after) == (b.tick, b.steps, b.before, b.after)
}

fn site(entry: &Entry) -> (Option<&str>, u32) {
    (entry.file.rsplit(['/', '\\']).next(), entry.line)
}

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
    let is_inherited = left.zip(right).is_some_and(|(a, b)| a.before != b.before);
    Some((first.order, Parting { tick, stream, left, right, is_inherited }))
}

/// A few lines for people, with control characters escaped. Their wording may change.
impl fmt::Display for Comparison<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Agreed { ticks, entries } => {
                f.write_str("the traces agree")?;
                if let Some(ticks) = ticks {
                    write!(f, " from tick {} to tick {}", ticks.start(), ticks.end())?;
                }
                write!(f, " (entries compared: {entries})")
            }
            Self::Parted(parting) => parting.fmt(f),
            Self::NothingInCommon => f.write_str(
                "no tick is held in full by both traces; start both tracers, take the traces closer \
                 together, or keep more entries",
            ),
        }
    }
}

/// A few lines for people, with control characters escaped. Their wording may change.
impl fmt::Display for Parting<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the traces part {}, at {}", When(self.tick), self.stream.escape_debug())?;
        for (side, entry) in [("left: ", self.left), ("right:", self.right)] {
            match entry {
                Some(entry) => write!(f, "\n  {side} {} at {}", Steps(entry.steps), entry.site())?,
                None => write!(f, "\n  {side} no further use in this tick")?,
            }
        }
        f.write_str(match self.left.zip(self.right) {
            _ if self.is_inherited => {
                "\nthe stream differed already: by its seed, a load, or a use that was not compared"
            }
            Some((a, b)) if same_draws(a, b) => "\nthe same words went to different lines",
            Some((a, b)) if a.steps == b.steps => "\nthe stream was left in different states",
            _ => "",
        })
    }
}
