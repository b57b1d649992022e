//! A trace and its entries.

use alloc::borrow::Cow;
use alloc::collections::VecDeque;
use alloc::string::String;
use core::fmt;
use core::ops::RangeInclusive;

use crate::snapshot::owned::Steps;

/// What a [`Tracer`](super::Tracer) has recorded: the latest uses of streams, oldest first.
///
/// See the [module](super) for an example.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace {
    /// Their ticks never go down.
    pub(super) entries: VecDeque<Entry>,
    pub(super) dropped: u64,
    pub(super) ticks: Option<RangeInclusive<u64>>,
}

impl Trace {
    /// The entries, oldest first.
    #[must_use]
    pub fn entries(&self) -> impl ExactSizeIterator<Item = &Entry> + DoubleEndedIterator + Clone {
        self.entries.iter()
    }

    /// How many older entries were dropped to make room.
    #[must_use]
    pub fn dropped(&self) -> u64 {
        self.dropped
    }

    /// The ticks of which no entry was dropped, if there are any.
    #[must_use]
    pub fn ticks(&self) -> Option<RangeInclusive<u64>> {
        self.ticks.clone()
    }
}

/// A listing for people, with a line for each entry. Its wording may change.
impl fmt::Display for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.ticks {
            Some(ticks) => writeln!(f, "ticks    {} to {}", ticks.start(), ticks.end())?,
            None => writeln!(f, "ticks    none in full")?,
        }
        writeln!(f, "dropped  {}", self.dropped)?;
        write!(f, "entries  {}", self.entries.len())?;
        self.entries.iter().try_for_each(|entry| write!(f, "\n  {entry}"))
    }
}

/// One use of a stream: all that was done with it from one borrow to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub(super) tick: Option<u64>,
    pub(super) stream: String,
    pub(super) file: Cow<'static, str>,
    pub(super) line: u32,
    pub(super) steps: u64,
    pub(super) before: u64,
    pub(super) after: u64,
}

impl Entry {
    /// The tick, or `None` before the first one began.
    #[must_use]
    pub fn tick(&self) -> Option<u64> {
        self.tick
    }

    /// The stream's name, which may hold control characters.
    #[must_use]
    pub fn stream(&self) -> &str {
        &self.stream
    }

    /// The source file that borrowed the stream, as the compiler named it.
    #[must_use]
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The line in that file, from 1.
    #[must_use]
    pub fn line(&self) -> u32 {
        self.line
    }

    /// How far the stream's position rose. It is 0 for a restart, or where only the state was set.
    #[must_use]
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The file and the line, with control characters escaped.
    pub(super) fn site(&self) -> impl fmt::Display {
        fmt::from_fn(|f| write!(f, "{}:{}", self.file.replace('\\', "/").escape_debug(), self.line))
    }
}

/// One line, with control characters escaped. Its wording may change.
impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (when, stream) = (When(self.tick), self.stream.escape_debug());
        write!(f, "{when}, {stream}: {} at {}", Steps(self.steps), self.site())
    }
}

pub(super) struct When(pub(super) Option<u64>);

impl fmt::Display for When {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(tick) => write!(f, "in tick {tick}"),
            None => f.write_str("before the first tick"),
        }
    }
}
