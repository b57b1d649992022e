//! A registry's snapshots.

use samedice_core::Algorithm;

use crate::snapshot::binary::View;
use crate::snapshot::{Contents, Record, of_moved};
use crate::{Bookmark, MAX_STREAMS, Snapshot, SnapshotError, Stream, Streams};

impl Streams {
    /// A new registry that goes on from a snapshot. For another generator than the default, use
    /// `Streams::<Pcg32>::try_from(&snapshot)`.
    ///
    /// ```
    /// use samedice_streams::{Seed, Streams};
    ///
    /// let mut streams = Streams::new(Seed::new(42));
    /// streams.stream("loot").next_u64();
    /// let mut resumed = Streams::from_snapshot(&streams.snapshot())?;
    /// assert_eq!(resumed.stream("loot").next_u64(), streams.stream("loot").next_u64());
    /// # Ok::<(), samedice_streams::SnapshotError>(())
    /// ```
    ///
    /// # Errors
    /// If it is of another generator.
    pub fn from_snapshot(snapshot: &Snapshot) -> Result<Self, SnapshotError> {
        snapshot.try_into()
    }
}

/// [`Streams::from_snapshot`], for any generator.
impl<G: Algorithm> TryFrom<&Snapshot> for Streams<G> {
    type Error = SnapshotError;

    fn try_from(snapshot: &Snapshot) -> Result<Self, SnapshotError> {
        let mut streams = Self::with_generator(snapshot.seed());
        streams.load(snapshot).map(|()| streams)
    }
}

impl<G: Algorithm> Streams<G> {
    /// The seed, and every stream that has moved.
    #[must_use]
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::new(self.contents()).with_bookmark(self.bookmark())
    }

    /// Writes a binary snapshot at the start of `buffer` without allocating, and gives its length.
    ///
    /// # Errors
    /// If the buffer is too small. It is then left as it was.
    pub fn write_snapshot(&self, buffer: &mut [u8]) -> Result<usize, SnapshotError> {
        self.report_save();
        self.contents().write(buffer)
    }

    /// A hash of all that a snapshot would hold, for peers to compare. It is a frozen output, and
    /// allocates nothing. Any part of it is as good as any other, so it may be truncated.
    #[must_use]
    pub fn checksum(&self) -> u64 {
        // It is a sum, so the streams may come in the order in which they lie in memory.
        let streams = self.slots.iter().map(|slot| &slot.stream).zip(&self.starts).zip(&self.names);
        let moved = streams.filter(|((stream, start), _)| has_moved(stream, start));
        of_moved(self.seed, moved.map(|((stream, _), name)| (&**name, stream))).checksum()
    }

    /// Adopts a snapshot's seed and streams, and restarts the streams that it does not name.
    /// Handles stay valid.
    ///
    /// # Errors
    /// If it is of another generator, or would overfill the registry, which is then left as it was.
    pub fn load(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError> {
        self.load_view(snapshot.view().expect_kind(G::KIND)?, &snapshot.bookmark)
    }

    /// [`load`](Self::load), straight from the binary form.
    ///
    /// # Errors
    /// As for `load` and [`Snapshot::from_bytes`].
    pub fn load_bytes(&mut self, bytes: &[u8]) -> Result<(), SnapshotError> {
        self.load_view(View::parse_for::<G>(bytes)?, &Bookmark::default())
    }

    fn load_view(&mut self, view: View<'_>, bookmark: &Bookmark) -> Result<(), SnapshotError> {
        let room = MAX_STREAMS - self.slots.len();
        let new = view.records.clone().filter(|record| !self.by_name.contains_key(record.name));
        if view.records.len() > room && new.count() > room {
            return Err(SnapshotError::TooManyStreams);
        }
        self.end_loans();
        let is_same_seed = view.seed == self.seed;
        self.reseed_from(0, view.seed);
        for (name, saved) in view.streams() {
            let index = self.find_or_make(name).expect("the name was checked, and there is room");
            self.slots[index].stream = saved;
        }
        self.report_return(bookmark, is_same_seed);
        Ok(())
    }

    /// What the checksum has gained since this stream was as `before`.
    #[cfg(feature = "trace")]
    pub(super) fn checksum_gain(&self, index: usize, before: &Stream<G>) -> u64 {
        let [before, now] = [before, &self.slots[index].stream].map(|stream| {
            let moved =
                has_moved(stream, &self.starts[index]).then_some((&*self.names[index], stream));
            of_moved(self.seed, moved.into_iter()).checksum()
        });
        now.wrapping_sub(before)
    }

    fn contents(&self) -> Contents<impl Iterator<Item = Record<'_, G::Bytes>> + Clone> {
        let moved = self.by_name.iter().filter_map(|(name, &index)| {
            let stream = &self.slots[index].stream;
            has_moved(stream, &self.starts[index]).then_some((&**name, stream))
        });
        of_moved(self.seed, moved)
    }
}

#[inline]
fn has_moved<G: Algorithm>(stream: &Stream<G>, start: &G) -> bool {
    stream.position != 0 || stream.generator != *start
}

/// Registries are equal when their snapshots are.
impl<G: Algorithm> PartialEq for Streams<G> {
    fn eq(&self, other: &Self) -> bool {
        self.contents().equals(other.contents())
    }
}

impl<G: Algorithm> Eq for Streams<G> {}

/// A registry is stored as its [`Snapshot`].
#[cfg(feature = "serde")]
impl<G: Algorithm> serde::Serialize for Streams<G> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.snapshot().serialize(serializer)
    }
}

/// This makes a new registry, which has no trace, and needs handles of its own. To keep those,
/// read a [`Snapshot`] and [`load`](Streams::load) it.
#[cfg(feature = "serde")]
impl<'de, G: Algorithm> serde::Deserialize<'de> for Streams<G> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::try_from(&Snapshot::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
