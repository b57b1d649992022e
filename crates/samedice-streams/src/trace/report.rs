//! Traces and comparisons, worded for people.

use core::fmt::{self, Display, Formatter};
use core::ops::RangeInclusive;

use super::{Comparison, Entry, Parting, Report, Trace};
use crate::wording::{Escaped, Steps};

const MAX_SUSPECTS: usize = 5;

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
            Self::Agreed { ticks, entries, is_set_up_skipped, only_left, only_right } => {
                f.write_str("the traces agree")?;
                if let Some(ticks) = ticks {
                    write!(f, " from tick {} to tick {}", ticks.start(), ticks.end())?;
                }
                write!(f, " (entries compared: {entries})")?;
                for (side, lacking) in [("left", only_left), ("right", only_right)] {
                    for ticks in lacking {
                        write!(f, "\nonly the {side} trace holds {}", span(ticks))?;
                    }
                }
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
impl Display for Report<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.comparison == Comparison::NothingInCommon {
            let sides = ["left", "right"].into_iter().zip(self.traces);
            let mut empty = sides.filter(|(_, trace)| trace.entries().next().is_none());
            empty.try_for_each(|(side, _)| write!(f, "the {side} trace is empty; "))?;
        } else if self.comparison.agrees() && self.is_incomplete() {
            f.write_str(
                "a strict comparison needs the same ticks on both sides, and no dropped entry\n",
            )?;
        }
        self.comparison.fmt(f)
    }
}

/// A few lines for people, with control characters escaped. Their wording may change.
impl Display for Parting<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let is_note = self.left.or(self.right).and_then(Entry::note).is_some();
        let (kind, event) = if is_note { ("the note ", "note") } else { ("", "use") };
        write!(f, "the traces part {}, at {kind}{}", when(self.tick), Escaped(self.stream))?;
        if let Some((left, right)) = self.left.zip(self.right).filter(|(a, b)| !a.is_same_name(b)) {
            for (side, entry) in [("left: ", left), ("right:", right)] {
                write!(f, "\n  {side} {}: {}", Escaped(&entry.stream), what_and_where(entry))?;
            }
            return f.write_str("\nthe same entries came in another order");
        }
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
            Some((a, b)) if !a.is_same_tick(b) => "",
            Some((a, b)) if a.is_same_event(b) && a.site.is_same_line(&b.site) => {
                "\nthe same line was run by different systems"
            }
            Some((a, b)) if a.is_same_event(b) && is_note => {
                "\nthe same value was noted at different lines"
            }
            Some((a, b)) if a.is_same_event(b) => "\nthe same words went to different lines",
            Some((a, b)) if (a.steps(), a.before()) == (b.steps(), b.before()) && !is_note => {
                "\nthe stream was left in different states"
            }
            _ => "",
        })?;
        for (side, suspects) in ["left", "right"].into_iter().zip(&self.suspects) {
            for entry in suspects.iter().take(MAX_SUSPECTS) {
                write!(f, "\nin this tick the {side} side also drew from it at {}", entry.site)?;
            }
            if let more @ 1.. = suspects.len().saturating_sub(MAX_SUSPECTS) {
                write!(f, ", and at {more} more")?;
            }
        }
        Ok(())
    }
}

fn span(ticks: &RangeInclusive<u64>) -> impl Display {
    fmt::from_fn(|f| match (ticks.start(), ticks.end()) {
        (first, last) if first == last => write!(f, "tick {first}"),
        (first, last) => write!(f, "ticks {first} to {last}"),
    })
}

fn when(tick: Option<u64>) -> impl Display {
    fmt::from_fn(move |f| match tick {
        Some(tick) => write!(f, "in tick {tick}"),
        None => f.write_str("before the first tick"),
    })
}

fn what_and_where(entry: &Entry) -> impl Display {
    fmt::from_fn(|f| {
        match entry.note() {
            Some(note) => write!(f, "noted {note} at {}", entry.site),
            None => write!(f, "{} at {}", Steps(entry.steps()), entry.site),
        }?;
        entry.was.map_or(Ok(()), |was| write!(f, ", made in tick {was} before the count fell"))
    })
}
