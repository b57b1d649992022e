//! A snapshot as a value.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::{fmt, iter};

use samedice_core::{AnyGenerator, GeneratorKind};
use samedice_seed::Seed;

use super::binary::{self, View};
use super::{Contents, Record};
use crate::wording::{Escaped, Steps};
use crate::{Bookmark, SnapshotError};

/// A registry's seed, and the state and position of each stream that has moved.
///
/// It is canonical: registries that will draw alike and have counted alike give equal snapshots,
/// bytes and checksums, whatever they merely looked up, and in whatever order.
///
/// ```
/// use samedice_streams::{Seed, Snapshot, Streams};
///
/// let mut streams = Streams::new(Seed::new(42));
/// streams.stream("loot").next_u64();
/// let saved: Vec<u8> = streams.snapshot().to_bytes();
///
/// let mut resumed = Streams::new(Seed::new(0));
/// resumed.load(&Snapshot::from_bytes(&saved)?)?;
/// assert_eq!(resumed.stream("loot").next_u64(), streams.stream("loot").next_u64());
/// # Ok::<(), samedice_streams::SnapshotError>(())
/// ```
///
/// With the `serde` feature it can be a field of your own save struct: an object of texts in
/// human-readable formats, and the bytes of [`to_bytes`](Self::to_bytes) in the others.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Snapshot {
    /// The binary form, checked. Equal contents have equal bytes.
    pub(super) bytes: Box<[u8]>,
    pub(crate) bookmark: Bookmark,
}

impl Snapshot {
    pub(crate) fn new<'a>(
        contents: Contents<impl Iterator<Item = Record<'a, impl AsRef<[u8]>>> + Clone>,
    ) -> Self {
        let (count, length) = contents.measure();
        let mut bytes = vec![0; length].into_boxed_slice();
        contents.encode(count, &mut bytes);
        Self::of(bytes)
    }

    fn of(bytes: Box<[u8]>) -> Self {
        Self { bytes, bookmark: Bookmark::default() }
    }

    pub(crate) fn with_bookmark(self, bookmark: Bookmark) -> Self {
        Self { bookmark, ..self }
    }

    /// [`new`](Self::new), for contents whose size a file has chosen.
    #[cfg(feature = "serde")]
    pub(super) fn try_new<'a>(
        contents: Contents<impl Iterator<Item = Record<'a, &'a [u8]>> + Clone>,
    ) -> Result<Self, SnapshotError> {
        let (count, length) = contents.measure();
        let mut bytes = try_zeros(length)?;
        contents.encode(count, &mut bytes);
        Ok(Self::of(bytes))
    }

    pub(crate) fn view(&self) -> View<'_> {
        View::read_header(&self.bytes).expect("checked")
    }

    /// The binary form. It is the same on every platform, and carries a guard against damage.
    #[must_use]
    pub fn to_bytes(&self) -> Vec<u8> {
        self.bytes.to_vec()
    }

    /// Reads what [`to_bytes`](Self::to_bytes) or a registry's `write_snapshot` wrote.
    ///
    /// # Errors
    /// If the bytes are damaged, foreign or newer, or anything follows them.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SnapshotError> {
        let view = View::unseal(bytes)?;
        view.check_records(
            |state| AnyGenerator::from_bytes(view.kind, state),
            |seed| seed.any_generator(view.kind),
        )?;
        let mut copy = try_zeros(bytes.len())?;
        copy.copy_from_slice(bytes);
        Ok(Self::of(copy))
    }

    /// Every binary snapshot of this format version among other bytes, such as a dump of flash,
    /// with the offset at which it starts. One that was only partly written gives an error.
    ///
    /// ```
    /// use samedice_streams::{Seed, Snapshot, Streams};
    ///
    /// let snapshot = Streams::new(Seed::new(42)).snapshot();
    /// let dump = [&[0; 12], &snapshot.to_bytes()[..], &[0xFF; 100]].concat();
    /// assert!(Snapshot::find_all(&dump).eq([(12, Ok(snapshot))]));
    /// ```
    pub fn find_all(dump: &[u8]) -> impl Iterator<Item = (usize, Result<Self, SnapshotError>)> {
        let mut next = binary::find(dump);
        iter::from_fn(move || {
            let start = next?;
            next = binary::find(&dump[start + 1..]).map(|distance| start + 1 + distance);
            // Each ends before the next, so no byte is checked twice, whatever lengths they state.
            let room = &dump[start..next.unwrap_or(dump.len())];
            Some((start, binary::prefix(room).and_then(Self::from_bytes)))
        })
    }

    /// The registry's seed.
    #[must_use]
    pub fn seed(&self) -> Seed {
        self.view().seed
    }

    /// Which generator the registry uses.
    #[must_use]
    pub fn kind(&self) -> GeneratorKind {
        self.view().kind
    }

    /// The streams that have moved, in the order of their names' bytes.
    #[must_use]
    pub fn streams(&self) -> impl ExactSizeIterator<Item = SavedStream<'_>> + Clone {
        let View { kind, records, .. } = self.view();
        records.map(move |Record { name, state, position }| {
            let generator = AnyGenerator::from_bytes(kind, state).expect("checked");
            SavedStream { name, generator, position }
        })
    }

    /// What the registry's [`checksum`](crate::Streams::checksum) was.
    #[must_use]
    pub fn checksum(&self) -> u64 {
        self.view().checksum()
    }
}

fn try_zeros(length: usize) -> Result<Box<[u8]>, SnapshotError> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(length).map_err(|_| SnapshotError::OutOfMemory)?;
    bytes.resize(length, 0);
    Ok(bytes.into())
}

impl fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Snapshot")
            .field("kind", &self.kind())
            .field("seed", &self.seed())
            .field("streams", &fmt::from_fn(|f| f.debug_list().entries(self.streams()).finish()))
            .finish()
    }
}

/// A listing for people, with a line for each stream. Its wording may change.
impl fmt::Display for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "generator  {}", self.kind())?;
        writeln!(f, "seed       {}", self.seed())?;
        writeln!(f, "checksum   {:016x}", self.checksum())?;
        write!(f, "streams    {}", self.streams().len())?;
        self.streams().try_for_each(|stream| write!(f, "\n  {stream}"))
    }
}

/// One stream in a [`Snapshot`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SavedStream<'a> {
    /// Its name, which may hold control characters.
    pub name: &'a str,
    /// A generator in its state, which draws what the stream would draw next.
    pub generator: AnyGenerator,
    /// How many steps it had taken, modulo 2^64.
    pub position: u64,
}

/// One line, with control characters escaped.
impl fmt::Display for SavedStream<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}, {}", Escaped(self.name), Steps(self.position), self.generator)
    }
}
