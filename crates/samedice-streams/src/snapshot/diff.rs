//! Where two snapshots differ.

use alloc::vec::Vec;
use core::fmt;

use samedice_core::GeneratorKind;
use samedice_seed::Seed;

use crate::wording::{Escaped, Steps};
use crate::{SavedStream, Snapshot};

/// One way in which two snapshots differ. Each pair is the left one's, then the right one's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SnapshotDifference<'a> {
    /// The registries use different generators.
    Generator(GeneratorKind, GeneratorKind),
    /// The registries have different seeds.
    Seed(Seed, Seed),
    /// A stream has moved on the left only.
    OnlyLeft(SavedStream<'a>),
    /// A stream has moved on the right only.
    OnlyRight(SavedStream<'a>),
    /// A stream has taken different numbers of steps.
    Position(SavedStream<'a>, SavedStream<'a>),
    /// A stream has taken equally many steps, but is in different states.
    State(SavedStream<'a>, SavedStream<'a>),
}

impl Snapshot {
    /// Every difference from `right`: the generator, the seed, and then the streams by name.
    /// It is empty exactly when the snapshots are equal.
    ///
    /// ```
    /// use samedice_streams::{Seed, Streams};
    ///
    /// let mut streams = Streams::new(Seed::new(42));
    /// streams.stream("game.loot").advance(41);
    /// let ours = streams.snapshot();
    /// streams.stream("game.loot").next_u64();
    /// let theirs = streams.snapshot();
    /// assert_eq!(ours.diff(&theirs)[0].to_string(), "game.loot: 41 steps against 42");
    /// ```
    #[must_use]
    pub fn diff<'a>(&'a self, right: &'a Self) -> Vec<SnapshotDifference<'a>> {
        let mut differences = Vec::new();
        if self.kind() != right.kind() {
            differences.push(SnapshotDifference::Generator(self.kind(), right.kind()));
        }
        if self.seed() != right.seed() {
            differences.push(SnapshotDifference::Seed(self.seed(), right.seed()));
        }
        let mut rights = right.streams().peekable();
        for left in self.streams() {
            while let Some(right) = rights.next_if(|right| right.name < left.name) {
                differences.push(SnapshotDifference::OnlyRight(right));
            }
            differences.push(match rights.next_if(|right| right.name == left.name) {
                None => SnapshotDifference::OnlyLeft(left),
                Some(right) if left == right => continue,
                Some(right) if left.position == right.position => {
                    SnapshotDifference::State(left, right)
                }
                Some(right) => SnapshotDifference::Position(left, right),
            });
        }
        differences.extend(rights.map(SnapshotDifference::OnlyRight));
        differences
    }
}

/// One line, with control characters escaped. Its wording may change.
impl fmt::Display for SnapshotDifference<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut about = |stream: &SavedStream<'_>, what: fmt::Arguments<'_>| {
            write!(f, "{}: {}{what}", Escaped(stream.name), Steps(stream.position))
        };
        match self {
            Self::Generator(left, right) => write!(f, "the generator is {left} against {right}"),
            Self::Seed(left, right) => write!(f, "the seed is {left} against {right}"),
            Self::OnlyLeft(left) => about(left, format_args!(" on the left, unused on the right")),
            Self::OnlyRight(right) => {
                about(right, format_args!(" on the right, unused on the left"))
            }
            Self::Position(left, right) => about(left, format_args!(" against {}", right.position)),
            Self::State(left, _) => {
                about(left, format_args!(" on both sides, but different states"))
            }
        }
    }
}
