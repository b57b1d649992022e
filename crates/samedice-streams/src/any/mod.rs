//! The registry whose generator is chosen at run time.
//!
//! Every method is inline, so that only a program that calls it compiles it for every generator.

mod stream;

use alloc::boxed::Box;
use core::any::Any;
use core::fmt;
use core::ops::{Index, IndexMut};

use samedice_core::__private::{generator_table, with_generator_type};
use samedice_core::{Advance, Algorithm, GeneratorKind, generators};
use samedice_seed::Seed;
pub use stream::AnyStream;

use crate::error::or_panic;
use crate::{Checkpoint, Note, Snapshot, SnapshotError, StreamError, StreamId, Streams};

macro_rules! define_variants {
    ($([$type:ident $($_:tt)*])*) => {
        #[derive(Clone, PartialEq, Eq)]
        enum Registry {
            $($type(Streams<generators::$type>),)*
        }

        #[derive(Clone, Debug)]
        enum Saved {
            $($type(Checkpoint<generators::$type>),)*
        }

        /// Evaluates `$body` with the value that is inside a `Registry` or a `Saved`.
        macro_rules! inside {
            ($enum:ident, $any:expr, $inner:ident => $body:expr) => {
                match $any {
                    $($enum::$type($inner) => $body,)*
                }
            };
        }

        /// The `Registry` or the `Saved` that holds a value, which is generic over its generator.
        macro_rules! wrap {
            ($enum:ident, $value:expr) => {{
                let slot: &mut dyn Any = &mut Some($value);
                None$(.or_else(|| take(slot).map($enum::$type)))*.expect("all are in the table")
            }};
        }
    };
}

generator_table!(define_variants! {});

/// Evaluates `$body` with `$streams` bound to the `Streams` inside.
macro_rules! typed {
    ($registry:expr, $streams:ident => $body:expr) => {
        inside!(Registry, $registry, $streams => $body)
    };
}

fn take<T: 'static>(slot: &mut dyn Any) -> Option<T> {
    slot.downcast_mut::<Option<T>>()?.take()
}

fn kind_of<G: Algorithm>(_: &Streams<G>) -> GeneratorKind {
    G::KIND
}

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
#[derive(Clone, PartialEq, Eq)]
pub struct AnyStreams(Registry);

/// A [`Checkpoint`] of an [`AnyStreams`].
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
#[derive(Clone, Debug)]
pub struct AnyCheckpoint(Saved);

impl AnyCheckpoint {
    fn of<G: Algorithm>(&self) -> Result<&Checkpoint<G>, StreamError> {
        let inner = inside!(Saved, &self.0, checkpoint => checkpoint as &dyn Any);
        inner.downcast_ref().ok_or(StreamError::ForeignCheckpoint)
    }

    fn of_mut<G: Algorithm>(&mut self) -> Option<&mut Checkpoint<G>> {
        inside!(Saved, &mut self.0, checkpoint => checkpoint as &mut dyn Any).downcast_mut()
    }
}

impl AnyStreams {
    /// An empty registry of this generator.
    #[must_use]
    #[inline]
    pub fn new(kind: GeneratorKind, seed: Seed) -> Self {
        with_generator_type!(kind, G => Streams::<G>::with_generator(seed).into())
    }

    /// A new registry that goes on from a snapshot, with its generator.
    #[must_use]
    #[inline]
    pub fn from_snapshot(snapshot: &Snapshot) -> Self {
        let mut streams = Self::new(snapshot.kind(), snapshot.seed());
        streams.load(snapshot).expect("an empty registry has room for a snapshot of its kind");
        streams
    }

    /// Which generator it uses.
    #[must_use]
    #[inline]
    pub fn kind(&self) -> GeneratorKind {
        typed!(&self.0, it => kind_of(it))
    }

    /// See [`Streams::seed`].
    #[must_use]
    #[inline]
    pub fn seed(&self) -> Seed {
        typed!(&self.0, it => it.seed())
    }

    /// See [`Streams::id`].
    #[track_caller]
    #[inline]
    pub fn id(&mut self, name: &str) -> StreamId {
        or_panic(self.try_id(name))
    }

    /// See [`Streams::try_id`].
    ///
    /// # Errors
    /// If the name is empty or too long, or the registry is full.
    #[inline]
    pub fn try_id(&mut self, name: &str) -> Result<StreamId, StreamError> {
        typed!(&mut self.0, it => it.try_id(name))
    }

    /// See [`Streams::find`].
    #[must_use]
    #[inline]
    pub fn find(&self, name: &str) -> Option<StreamId> {
        typed!(&self.0, it => it.find(name))
    }

    /// See [`Streams::name`].
    #[must_use]
    #[inline]
    pub fn name(&self, id: StreamId) -> Option<&str> {
        typed!(&self.0, it => it.name(id))
    }

    /// See [`Streams::stream`].
    #[track_caller]
    #[inline]
    pub fn stream(&mut self, name: &str) -> &mut dyn AnyStream {
        or_panic(self.try_stream(name))
    }

    /// See [`Streams::try_stream`].
    ///
    /// # Errors
    /// If the name is empty or too long, or the registry is full.
    #[track_caller]
    #[inline]
    pub fn try_stream(&mut self, name: &str) -> Result<&mut dyn AnyStream, StreamError> {
        let id = self.try_id(name)?;
        Ok(&mut self[id])
    }

    /// See [`Streams::get`].
    #[must_use]
    #[inline]
    pub fn get(&self, id: StreamId) -> Option<&dyn AnyStream> {
        typed!(&self.0, it => Some(it.get(id)?))
    }

    /// See [`Streams::get_mut`].
    #[must_use]
    #[track_caller]
    #[inline]
    pub fn get_mut(&mut self, id: StreamId) -> Option<&mut dyn AnyStream> {
        typed!(&mut self.0, it => Some(it.get_mut(id)?))
    }

    /// Indexing, for a caller that comes back for each word of one draw. If nothing else has
    /// happened since this stream was last borrowed, a trace counts it all as that one use.
    ///
    /// # Panics
    /// If the handle is another registry's.
    #[track_caller]
    #[inline]
    #[doc(hidden)]
    pub fn continue_use(&mut self, id: StreamId) -> &mut (dyn AnyStream + 'static) {
        typed!(&mut self.0, it => it.continue_use(id))
    }

    /// See [`Streams::iter`].
    #[must_use]
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &dyn AnyStream)> {
        typed!(&self.0, it => {
            let streams = it.iter().map(|(name, stream)| (name, stream as &dyn AnyStream));
            Box::new(streams) as Box<dyn ExactSizeIterator<Item = _>>
        })
    }

    /// See [`Streams::restart`].
    #[track_caller]
    #[inline]
    pub fn restart(&mut self, id: StreamId) {
        or_panic(self.try_restart(id));
    }

    /// See [`Streams::try_restart`].
    ///
    /// # Errors
    /// If the handle is another registry's.
    #[track_caller]
    #[inline]
    pub fn try_restart(&mut self, id: StreamId) -> Result<(), StreamError> {
        typed!(&mut self.0, it => it.try_restart(id))
    }

    /// See [`Streams::reseed`].
    #[inline]
    pub fn reseed(&mut self, seed: Seed) {
        typed!(&mut self.0, it => it.reseed(seed));
    }

    /// See [`Streams::checksum`].
    #[must_use]
    #[inline]
    pub fn checksum(&self) -> u64 {
        typed!(&self.0, it => it.checksum())
    }

    /// See [`Streams::snapshot`].
    #[must_use]
    #[inline]
    pub fn snapshot(&self) -> Snapshot {
        typed!(&self.0, it => it.snapshot())
    }

    /// See [`Streams::load`]. To adopt the snapshot's generator too, use
    /// [`from_snapshot`](Self::from_snapshot).
    ///
    /// # Errors
    /// If it is of another generator, or would overfill the registry, which is then left as it was.
    #[inline]
    pub fn load(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError> {
        typed!(&mut self.0, it => it.load(snapshot))
    }

    /// See [`Streams::load_bytes`].
    ///
    /// # Errors
    /// As for [`load`](Self::load) and [`Snapshot::from_bytes`].
    #[inline]
    pub fn load_bytes(&mut self, bytes: &[u8]) -> Result<(), SnapshotError> {
        self.load(&Snapshot::from_bytes(bytes)?)
    }

    /// See [`Streams::checkpoint`].
    #[must_use]
    #[inline]
    pub fn checkpoint(&self) -> AnyCheckpoint {
        AnyCheckpoint(typed!(&self.0, it => wrap!(Saved, it.checkpoint())))
    }

    /// See [`Streams::checkpoint_into`].
    #[inline]
    pub fn checkpoint_into(&self, checkpoint: &mut AnyCheckpoint) {
        let reused = typed!(&self.0, it => checkpoint.of_mut().map(|old| it.checkpoint_into(old)));
        reused.unwrap_or_else(|| *checkpoint = self.checkpoint());
    }

    /// See [`Streams::snapshot_of`].
    ///
    /// # Errors
    /// As for [`try_restore`](Self::try_restore).
    #[inline]
    pub fn snapshot_of(&self, checkpoint: &AnyCheckpoint) -> Result<Snapshot, StreamError> {
        typed!(&self.0, it => it.snapshot_of(checkpoint.of()?))
    }

    /// See [`Streams::restore`].
    #[track_caller]
    #[inline]
    pub fn restore(&mut self, checkpoint: &AnyCheckpoint) {
        or_panic(self.try_restore(checkpoint));
    }

    /// See [`Streams::try_restore`].
    ///
    /// # Errors
    /// Unless this registry has the checkpoint's generator, and made its streams first, and in the
    /// same order.
    #[inline]
    pub fn try_restore(&mut self, checkpoint: &AnyCheckpoint) -> Result<(), StreamError> {
        typed!(&mut self.0, it => it.try_restore(checkpoint.of()?))
    }

    /// See [`Streams::tracer`].
    #[cfg(feature = "trace")]
    #[inline]
    pub fn tracer(&mut self) -> &mut crate::trace::Tracer {
        typed!(&mut self.0, it => it.tracer())
    }

    /// See [`Streams::is_tracing`].
    #[must_use]
    #[inline]
    pub fn is_tracing(&self) -> bool {
        typed!(&self.0, it => it.is_tracing())
    }

    /// See [`Streams::begin_tick`].
    #[cfg_attr(not(feature = "trace"), expect(unused_variables, reason = "there is no tracer"))]
    #[inline]
    pub fn begin_tick(&mut self, tick: u64) {
        #[cfg(feature = "trace")]
        typed!(&mut self.0, it => it.begin_tick(tick));
    }

    /// Tells the tracer that the next tick to begin is a replay. A restore or a load says so itself.
    #[inline]
    pub fn mark_rollback(&mut self) {
        #[cfg(feature = "trace")]
        self.tracer().mark_rollback();
    }

    /// Names the line, in another language, on whose behalf the next stream is borrowed or the next
    /// note is made. It does nothing unless the tracer is on.
    ///
    /// ```
    /// use samedice_streams::{AnyStreams, Seed};
    ///
    /// let mut dice = AnyStreams::new("pcg32".parse()?, Seed::new(42));
    /// let loot = dice.id("loot");
    /// dice.at("chest.js", 12, Some(9))[loot].next_u32();
    /// dice.at("chest.js", 13, None).note("gold", 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg_attr(not(feature = "trace"), expect(unused_variables, reason = "there is no tracer"))]
    #[inline]
    pub fn at(&mut self, file: &str, line: u32, column: Option<u32>) -> &mut Self {
        #[cfg(feature = "trace")]
        self.tracer().attribute_next_at(file, line, column);
        self
    }

    /// See [`Streams::note`].
    #[track_caller]
    #[cfg_attr(not(feature = "trace"), expect(unused_variables, reason = "there is no tracer"))]
    #[inline]
    pub fn note<'a>(&mut self, name: &str, value: impl Into<Note<'a>>) {
        #[cfg(feature = "trace")]
        self.tracer().note(name, value);
    }
}

/// Its handles and its trace stay valid.
impl<G: Advance> From<Streams<G>> for AnyStreams {
    fn from(streams: Streams<G>) -> Self {
        Self(wrap!(Registry, streams))
    }
}

/// Panics on another registry's handle.
impl Index<StreamId> for AnyStreams {
    type Output = dyn AnyStream;

    #[track_caller]
    #[inline]
    fn index(&self, id: StreamId) -> &Self::Output {
        typed!(&self.0, it => &it[id])
    }
}

/// Panics on another registry's handle.
impl IndexMut<StreamId> for AnyStreams {
    #[track_caller]
    #[inline]
    fn index_mut(&mut self, id: StreamId) -> &mut Self::Output {
        typed!(&mut self.0, it => &mut it[id])
    }
}

impl fmt::Debug for AnyStreams {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        typed!(&self.0, it => it.fmt(f))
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
