//! Traces and comparisons, worded for people.

use core::fmt::{self, Display, Formatter};

use super::{Comparison, Entry, Parting, Trace};
use crate::wording::{Escaped, Steps};

/// A listing for people, with a line for each entry. Its wording may change.
impl Display for Trace {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.ticks {
            Some(ticks) => writeln!(f, "ticks    {} to {}", ticks.start(), ticks.end())?,
            None => writeln!(f, "ticks    none in full")?,
        }
        writeln!(f, "dropped  {}", self.dropped)?;
        write!(f, "entries  {}", self.entries.len())?;
        self.entries().try_for_each(|entry| write!(f, "\n  {entry}"))
    }
}

/// One line, with control characters escaped. Its wording may change.
impl Display for Entry {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}: {}", when(self.tick), Escaped(&self.stream), what_and_where(self))
    }
}

/// A few lines for people, with control characters escaped. Their wording may change.
impl Display for Comparison<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Agreed { ticks, entries, is_set_up_skipped } => {
                f.write_str("the traces agree")?;
                if let Some(ticks) = ticks {
                    write!(f, " from tick {} to tick {}", ticks.start(), ticks.end())?;
                }
                write!(f, " (entries compared: {entries})")?;
                if *is_set_up_skipped {
                    f.write_str("\nthe set-up before the first tick was not compared")?;
                }
                Ok(())
            }
            Self::Parted(parting) => parting.fmt(f),
            Self::NothingInCommon => f.write_str(
                "no tick is held in full by both traces, or nothing was recorded in those that are; \
                 start both tracers, take the traces closer together, or keep more entries",
            ),
        }
    }
}

/// A few lines for people, with control characters escaped. Their wording may change.
impl Display for Parting<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let is_note = self.left.or(self.right).and_then(Entry::note).is_some();
        let (kind, event) = if is_note { ("the note ", "note") } else { ("", "use") };
        write!(f, "the traces part {}, at {kind}{}", when(self.tick), Escaped(self.stream))?;
        for (side, entry) in [("left: ", self.left), ("right:", self.right)] {
            match entry {
                Some(entry) => write!(f, "\n  {side} {}", what_and_where(entry))?,
                None => write!(f, "\n  {side} no further {event} in this tick")?,
            }
        }
        f.write_str(match self.left.zip(self.right) {
            _ if self.is_inherited => {
                "\nthe stream differed already: by its seed, a load, or a use that was not compared"
            }
            Some((a, b)) if a.is_same_event(b) && a.site.is_same_line(&b.site) => {
                "\nthe same line was run by different systems"
            }
            Some((a, b)) if a.is_same_event(b) && is_note => {
                "\nthe same value was noted at different lines"
            }
            Some((a, b)) if a.is_same_event(b) => "\nthe same words went to different lines",
            Some((a, b)) if a.steps() == b.steps() && !is_note => {
                "\nthe stream was left in different states"
            }
            _ => "",
        })
    }
}

fn when(tick: Option<u64>) -> impl Display {
    fmt::from_fn(move |f| match tick {
        Some(tick) => write!(f, "in tick {tick}"),
        None => f.write_str("before the first tick"),
    })
}

fn what_and_where(entry: &Entry) -> impl Display {
    fmt::from_fn(|f| match entry.note() {
        Some(note) => write!(f, "noted {note} at {}", entry.site),
        None => write!(f, "{} at {}", Steps(entry.steps()), entry.site),
    })
}
