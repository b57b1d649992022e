//! A registry's snapshots.

use samedice_core::Algorithm;

use crate::snapshot::binary::View;
use crate::snapshot::contents;
use crate::{MAX_STREAMS, Snapshot, SnapshotError, Streams};

impl<G: Algorithm> Streams<G> {
    /// The seed, and every stream that has moved.
    #[must_use]
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::new(contents(self.seed, self.iter()))
    }

    /// Writes a binary snapshot at the start of `buffer` without allocating, and gives its length.
    ///
    /// # Errors
    /// If the buffer is too small. It is then left as it was.
    pub fn write_snapshot(&self, buffer: &mut [u8]) -> Result<usize, SnapshotError> {
        contents(self.seed, self.iter()).write(buffer)
    }

    /// A hash of all that a snapshot would hold, for peers to compare. It is a frozen output, and
    /// allocates nothing. Any part of it is as good as any other, so it may be truncated.
    #[must_use]
    pub fn checksum(&self) -> u64 {
        contents(self.seed, self.iter()).checksum()
    }

    /// Adopts a snapshot's seed and streams, and restarts the streams that it does not name.
    /// Handles stay valid.
    ///
    /// # Errors
    /// If it is of another generator, or would overfill the registry, which is then left as it was.
    pub fn load(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError> {
        self.load_view(snapshot.view().expect_kind(G::KIND)?)
    }

    /// [`load`](Self::load), straight from the binary form.
    ///
    /// # Errors
    /// As for `load` and [`Snapshot::from_bytes`].
    pub fn load_bytes(&mut self, bytes: &[u8]) -> Result<(), SnapshotError> {
        self.load_view(View::parse_for::<G>(bytes)?)
    }

    fn load_view(&mut self, view: View<'_>) -> Result<(), SnapshotError> {
        let room = MAX_STREAMS - self.slots.len();
        let new = view.records.clone().filter(|record| !self.by_name.contains_key(record.name));
        if view.records.len() > room && new.count() > room {
            return Err(SnapshotError::TooManyStreams);
        }
        self.reseed(view.seed);
        for (name, saved) in view.streams() {
            let index = self.find_or_make(name).expect("the name was checked, and there is room");
            self.slots[index].stream = saved;
        }
        Ok(())
    }
}

/// Registries are equal when their snapshots are.
impl<G: Algorithm> PartialEq for Streams<G> {
    fn eq(&self, other: &Self) -> bool {
        contents(self.seed, self.iter()).equals(contents(other.seed, other.iter()))
    }
}

impl<G: Algorithm> Eq for Streams<G> {}
