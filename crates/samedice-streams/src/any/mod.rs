//! The registry whose generator is chosen at run time.

mod erased;
mod stream;

use alloc::boxed::Box;
use core::fmt;
use core::ops::{Index, IndexMut};

use erased::{ErasedCheckpoint, Registry};
use samedice_core::__private::with_generator_type;
use samedice_core::{Advance, GeneratorKind};
use samedice_seed::Seed;
pub use stream::AnyStream;

use crate::error::or_panic;
use crate::{Note, Snapshot, SnapshotError, StreamError, StreamId, Streams};

/// [`Streams`] of a generator that is chosen at run time, for tools and other languages.
///
/// It draws, saves and traces exactly as `Streams` does, at the cost of an indirect call for each
/// word or fill.
///
/// ```
/// use samedice_streams::{AnyStreams, Seed, Streams, generators::Pcg32};
///
/// let mut chosen = AnyStreams::new("pcg32".parse()?, Seed::new(42));
/// let mut typed = Streams::<Pcg32>::with_generator(Seed::new(42));
/// assert_eq!(chosen.stream("loot").next_u64(), typed.stream("loot").next_u64());
/// assert_eq!(AnyStreams::from_snapshot(&typed.snapshot()), chosen);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct AnyStreams(Box<dyn Registry>);

/// A [`Checkpoint`](crate::Checkpoint) of an [`AnyStreams`].
///
/// ```
/// use samedice_streams::{AnyStreams, Seed};
///
/// let mut dice = AnyStreams::new("pcg32".parse()?, Seed::new(42));
/// dice.stream("loot").advance(5);
/// let history = vec![dice.checkpoint(); 8];
/// dice.stream("loot").advance(2);
/// dice.restore(&history[0]);
/// assert_eq!(dice.stream("loot").position(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct AnyCheckpoint(Box<dyn ErasedCheckpoint>);

impl Clone for AnyCheckpoint {
    fn clone(&self) -> Self {
        Self(self.0.boxed_clone())
    }
}

impl AnyStreams {
    /// An empty registry of this generator.
    // Inline, so that only a program that calls it compiles a registry for every generator.
    #[inline]
    #[must_use]
    pub fn new(kind: GeneratorKind, seed: Seed) -> Self {
        with_generator_type!(kind, G => Streams::<G>::with_generator(seed).into())
    }

    /// A new registry that goes on from a snapshot, with its generator.
    #[inline]
    #[must_use]
    pub fn from_snapshot(snapshot: &Snapshot) -> Self {
        let mut streams = Self::new(snapshot.kind(), snapshot.seed());
        streams.load(snapshot).expect("an empty registry has room for a snapshot of its kind");
        streams
    }

    /// Which generator it uses.
    #[must_use]
    pub fn kind(&self) -> GeneratorKind {
        self.0.kind()
    }

    /// See [`Streams::seed`].
    #[must_use]
    pub fn seed(&self) -> Seed {
        self.0.seed()
    }

    /// See [`Streams::id`].
    #[track_caller]
    pub fn id(&mut self, name: &str) -> StreamId {
        or_panic(self.try_id(name))
    }

    /// See [`Streams::try_id`].
    ///
    /// # Errors
    /// If the name is empty or too long, or the registry is full.
    pub fn try_id(&mut self, name: &str) -> Result<StreamId, StreamError> {
        self.0.try_id(name)
    }

    /// See [`Streams::find`].
    #[must_use]
    pub fn find(&self, name: &str) -> Option<StreamId> {
        self.0.find(name)
    }

    /// See [`Streams::stream`].
    #[track_caller]
    pub fn stream(&mut self, name: &str) -> &mut dyn AnyStream {
        or_panic(self.try_stream(name))
    }

    /// See [`Streams::try_stream`].
    ///
    /// # Errors
    /// If the name is empty or too long, or the registry is full.
    #[track_caller]
    pub fn try_stream(&mut self, name: &str) -> Result<&mut dyn AnyStream, StreamError> {
        let id = self.try_id(name)?;
        Ok(&mut self[id])
    }

    /// See [`Streams::get`].
    #[must_use]
    pub fn get(&self, id: StreamId) -> Option<&dyn AnyStream> {
        self.0.get(id)
    }

    /// See [`Streams::get_mut`].
    #[must_use]
    #[track_caller]
    pub fn get_mut(&mut self, id: StreamId) -> Option<&mut dyn AnyStream> {
        self.0.get_mut(id).map(|stream| stream as _)
    }

    /// See [`Streams::iter`].
    #[must_use]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &dyn AnyStream)> {
        self.0.iter()
    }

    /// See [`Streams::restart`].
    #[track_caller]
    pub fn restart(&mut self, id: StreamId) {
        or_panic(self.try_restart(id));
    }

    /// See [`Streams::try_restart`].
    ///
    /// # Errors
    /// If the handle is another registry's.
    #[track_caller]
    pub fn try_restart(&mut self, id: StreamId) -> Result<(), StreamError> {
        self.0.try_restart(id)
    }

    /// See [`Streams::reseed`].
    pub fn reseed(&mut self, seed: Seed) {
        self.0.reseed(seed);
    }

    /// See [`Streams::checksum`].
    #[must_use]
    pub fn checksum(&self) -> u64 {
        self.0.checksum()
    }

    /// See [`Streams::snapshot`].
    #[must_use]
    pub fn snapshot(&self) -> Snapshot {
        self.0.snapshot()
    }

    /// See [`Streams::load`]. To adopt the snapshot's generator too, use
    /// [`from_snapshot`](Self::from_snapshot).
    ///
    /// # Errors
    /// If it is of another generator, or would overfill the registry, which is then left as it was.
    pub fn load(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError> {
        self.0.load(snapshot)
    }

    /// See [`Streams::checkpoint`].
    #[must_use]
    pub fn checkpoint(&self) -> AnyCheckpoint {
        AnyCheckpoint(self.0.checkpoint())
    }

    /// See [`Streams::restore`].
    #[track_caller]
    pub fn restore(&mut self, checkpoint: &AnyCheckpoint) {
        or_panic(self.try_restore(checkpoint));
    }

    /// See [`Streams::try_restore`].
    ///
    /// # Errors
    /// Unless this registry has the checkpoint's generator, and made its streams first, and in the
    /// same order.
    pub fn try_restore(&mut self, checkpoint: &AnyCheckpoint) -> Result<(), StreamError> {
        self.0.try_restore(&*checkpoint.0)
    }

    /// See [`Streams::tracer`].
    #[cfg(feature = "trace")]
    pub fn tracer(&mut self) -> &mut crate::trace::Tracer {
        self.0.tracer()
    }

    /// See [`Streams::is_tracing`].
    #[must_use]
    pub fn is_tracing(&self) -> bool {
        self.0.is_tracing()
    }

    /// See [`Streams::begin_tick`].
    #[inline]
    #[cfg_attr(not(feature = "trace"), expect(unused_variables, reason = "there is no tracer"))]
    pub fn begin_tick(&mut self, tick: u64) {
        #[cfg(feature = "trace")]
        self.tracer().begin_tick(tick);
    }

    /// See [`Streams::note`].
    #[inline]
    #[track_caller]
    #[cfg_attr(not(feature = "trace"), expect(unused_variables, reason = "there is no tracer"))]
    pub fn note<'a>(&mut self, name: &str, value: impl Into<Note<'a>>) {
        #[cfg(feature = "trace")]
        self.tracer().note(name, value);
    }
}

/// Its handles and its trace stay valid.
impl<G: Advance> From<Streams<G>> for AnyStreams {
    fn from(streams: Streams<G>) -> Self {
        Self(Box::new(streams))
    }
}

/// Panics on another registry's handle.
impl Index<StreamId> for AnyStreams {
    type Output = dyn AnyStream;

    #[track_caller]
    fn index(&self, id: StreamId) -> &Self::Output {
        or_panic(self.0.get(id).ok_or(StreamError::ForeignId))
    }
}

/// Panics on another registry's handle.
impl IndexMut<StreamId> for AnyStreams {
    #[track_caller]
    fn index_mut(&mut self, id: StreamId) -> &mut Self::Output {
        or_panic(self.0.get_mut(id).ok_or(StreamError::ForeignId))
    }
}

impl Clone for AnyStreams {
    fn clone(&self) -> Self {
        Self(self.0.boxed_clone())
    }
}

/// Registries are equal when their snapshots are.
impl PartialEq for AnyStreams {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

impl Eq for AnyStreams {}

impl fmt::Debug for AnyStreams {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A registry is stored as its [`Snapshot`].
#[cfg(feature = "serde")]
impl serde::Serialize for AnyStreams {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.snapshot().serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for AnyStreams {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Snapshot::deserialize(deserializer).map(|snapshot| Self::from_snapshot(&snapshot))
    }
}
