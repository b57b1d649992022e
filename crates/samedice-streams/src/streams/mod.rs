//! The registry that makes streams on demand.

pub(crate) mod checkpoint;
mod saving;
#[cfg(feature = "trace")]
mod tracing;

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::fmt;
use core::ops::{Index, IndexMut};

use samedice_core::generators::SplitMix64;
use samedice_core::{Algorithm, DefaultRng};
use samedice_seed::Seed;

use crate::error::{check_name, or_panic};
use crate::hash::child;
use crate::slot::{self, Slot};
use crate::{MAX_STREAMS, Note, Stream, StreamError, StreamId};

/// A registry of named streams, each made on first use at `seed.fork(name)`.
///
/// Give each system its own stream. A draw from one then never moves a draw from another, and one
/// snapshot saves them all.
///
/// ```
/// use samedice_streams::{Seed, Streams};
///
/// let mut streams = Streams::new(Seed::new(42));
/// let loot = streams.id("game.loot");
/// let saved = streams.snapshot();
/// let roll = streams[loot].next_u64();
///
/// streams.load(&saved)?;
/// streams.stream("game.spawns").next_u64();
/// assert_eq!(streams[loot].next_u64(), roll);
/// # Ok::<(), samedice_streams::SnapshotError>(())
/// ```
///
/// Streams are never removed, so that handles stay valid. For things that come and go, derive a
/// generator from the seed instead.
#[derive(Clone)]
pub struct Streams<G = DefaultRng> {
    seed: Seed,
    by_name: BTreeMap<Box<str>, usize>,
    // These four are in the order of first use. They are apart so that a checkpoint is a plain copy.
    names: Vec<Box<str>>,
    slots: Vec<Slot<G>>,
    /// Where each stream starts, so that a fresh one is known without hashing its name.
    starts: Vec<G>,
    /// For each stream, a hash of its name and all earlier ones. Checkpoints are checked by it.
    lineages: Vec<u64>,
    #[cfg(feature = "trace")]
    tracing: tracing::Tracing<G>,
}

impl Streams {
    /// An empty registry of the default generator.
    #[must_use]
    pub fn new(seed: Seed) -> Self {
        Self::with_generator(seed)
    }
}

impl<G: Algorithm> Streams<G> {
    /// An empty registry of any generator: `Streams::<Pcg32>::with_generator(seed)`.
    #[must_use]
    pub fn with_generator(seed: Seed) -> Self {
        Self {
            seed,
            by_name: BTreeMap::new(),
            names: Vec::new(),
            slots: Vec::new(),
            starts: Vec::new(),
            lineages: Vec::new(),
            #[cfg(feature = "trace")]
            tracing: tracing::Tracing::new(),
        }
    }

    /// The seed that every stream is forked from.
    #[must_use]
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The handle to the stream of this name, which is made if need be. Index the registry with it.
    ///
    /// # Panics
    /// If the name is empty or too long, or the registry is full.
    #[track_caller]
    pub fn id(&mut self, name: &str) -> StreamId {
        or_panic(self.try_id(name))
    }

    /// [`id`](Self::id), for a name that may be bad.
    ///
    /// # Errors
    /// If the name is empty or too long, or the registry is full.
    pub fn try_id(&mut self, name: &str) -> Result<StreamId, StreamError> {
        self.find_or_make(name).map(|index| slot::id_at(&self.slots, index))
    }

    /// The handle to the stream of this name, if it has been made.
    #[must_use]
    pub fn find(&self, name: &str) -> Option<StreamId> {
        self.by_name.get(name).map(|&index| slot::id_at(&self.slots, index))
    }

    /// The stream's name, or `None` for another registry's handle.
    #[must_use]
    pub fn name(&self, id: StreamId) -> Option<&str> {
        Some(&self.names[slot::index_of(&self.slots, id).ok()?])
    }

    /// The stream of this name, which is made if need be. In a hot loop, keep its handle instead.
    ///
    /// # Panics
    /// If the name is empty or too long, or the registry is full.
    #[track_caller]
    pub fn stream(&mut self, name: &str) -> &mut Stream<G> {
        or_panic(self.try_stream(name))
    }

    /// [`stream`](Self::stream), for a name that may be bad.
    ///
    /// # Errors
    /// If the name is empty or too long, or the registry is full.
    #[track_caller]
    pub fn try_stream(&mut self, name: &str) -> Result<&mut Stream<G>, StreamError> {
        let index = self.find_or_make(name)?;
        Ok(self.lend(index))
    }

    fn find_or_make(&mut self, name: &str) -> Result<usize, StreamError> {
        if let Some(&index) = self.by_name.get(name) {
            return Ok(index);
        }
        check_name(name)?;
        let index = self.slots.len();
        if index == MAX_STREAMS {
            return Err(StreamError::TooManyStreams);
        }
        self.by_name.insert(name.into(), index);
        self.names.push(name.into());
        let slot = Slot::<G>::new(self.seed, name);
        self.lineages.push(SplitMix64::mix(self.lineages.last().unwrap_or(&0) ^ slot.fingerprint));
        self.starts.push(slot.stream.generator.clone());
        self.slots.push(slot);
        Ok(index)
    }

    /// The stream, or `None` for another registry's handle.
    #[inline]
    #[must_use]
    pub fn get(&self, id: StreamId) -> Option<&Stream<G>> {
        Some(&self.slots[slot::index_of(&self.slots, id).ok()?].stream)
    }

    /// The stream to draw from, or `None` for another registry's handle.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn get_mut(&mut self, id: StreamId) -> Option<&mut Stream<G>> {
        Some(self.lend(slot::index_of(&self.slots, id).ok()?))
    }

    /// Indexing, except that a trace adds the draws to the last use if that was of this stream.
    #[inline]
    #[track_caller]
    pub(crate) fn continue_use(&mut self, id: StreamId) -> &mut Stream<G> {
        let index = or_panic(slot::index_of(&self.slots, id));
        if self.is_lent(index) { &mut self.slots[index].stream } else { self.lend(index) }
    }

    /// Several streams at once, to hand to different threads for instance.
    ///
    /// ```
    /// # use samedice_streams::{Seed, Streams};
    /// let mut streams = Streams::new(Seed::new(42));
    /// let ids = [streams.id("terrain"), streams.id("weather")];
    /// let [terrain, weather] = streams.get_disjoint_mut(ids)?;
    /// std::thread::scope(|scope| {
    ///     scope.spawn(|| terrain.next_u64());
    ///     scope.spawn(|| weather.next_u64());
    /// });
    /// # Ok::<(), samedice_streams::StreamError>(())
    /// ```
    ///
    /// # Errors
    /// If a handle is another registry's, or is given twice.
    #[track_caller]
    pub fn get_disjoint_mut<const K: usize>(
        &mut self,
        ids: [StreamId; K],
    ) -> Result<[&mut Stream<G>; K], StreamError> {
        let indices = slot::indices_of(&self.slots, ids)?;
        self.open_loans(indices);
        slot::disjoint(&mut self.slots, indices)
    }

    #[inline]
    #[track_caller]
    fn lend(&mut self, index: usize) -> &mut Stream<G> {
        self.open_loans([index]);
        &mut self.slots[index].stream
    }

    /// Every stream that has been made, with its name, in the order of the names' bytes.
    #[must_use]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &Stream<G>)> + Clone {
        self.by_name.iter().map(|(name, &index)| (&**name, &self.slots[index].stream))
    }

    /// Takes one stream back to its start.
    ///
    /// # Panics
    /// If the handle is another registry's.
    #[track_caller]
    pub fn restart(&mut self, id: StreamId) {
        or_panic(self.try_restart(id));
    }

    /// [`restart`](Self::restart), for a handle that may be foreign.
    ///
    /// # Errors
    /// If the handle is another registry's.
    #[track_caller]
    pub fn try_restart(&mut self, id: StreamId) -> Result<(), StreamError> {
        let index = slot::index_of(&self.slots, id)?;
        *self.lend(index) = Stream { generator: self.starts[index].clone(), position: 0 };
        Ok(())
    }

    /// Restarts every stream from another seed. Handles stay valid.
    pub fn reseed(&mut self, seed: Seed) {
        self.end_loans();
        self.reseed_from(0, seed);
        self.report_save();
    }

    /// Adopts a seed, and restarts the streams from index `first` on.
    fn reseed_from(&mut self, first: usize, seed: Seed) {
        if seed != self.seed {
            self.seed = seed;
            for (start, name) in self.starts.iter_mut().zip(&self.names) {
                *start = child(seed, name).generator();
            }
        }
        for (slot, start) in self.slots[first..].iter_mut().zip(&self.starts[first..]) {
            slot.stream = Stream { generator: start.clone(), position: 0 };
        }
    }

    /// Whether the tracer is on, so that a costly note can be skipped. Without the `trace` feature
    /// it never is.
    #[inline]
    #[must_use]
    pub fn is_tracing(&self) -> bool {
        #[cfg(feature = "trace")]
        return self.tracing.tracer.is_on();
        #[cfg(not(feature = "trace"))]
        false
    }

    /// Tells the tracer that a tick (a frame, a turn, a time step) begins.
    ///
    /// It does nothing until the tracer is started, and compiles to nothing without the `trace`
    /// feature, so it can stay in a game for good.
    #[inline]
    #[cfg_attr(not(feature = "trace"), expect(unused_variables, reason = "there is no tracer"))]
    pub fn begin_tick(&mut self, tick: u64) {
        #[cfg(feature = "trace")]
        if self.is_tracing() {
            self.report_save();
            self.tracer().begin_tick(tick);
        }
    }

    /// Records a value in the trace: who drew, say, or what came out.
    ///
    /// The same words may go to other entities on two machines, or into another range, and no
    /// checksum of the dice shows that. A note does. The notes of one name are compared in order,
    /// apart from those of other names and from a stream of the same name.
    ///
    /// ```
    /// use samedice_streams::{Seed, Streams};
    ///
    /// let mut dice = Streams::new(Seed::new(42));
    /// dice.begin_tick(0);
    /// for goblin in [17, 4, 9] {
    ///     let damage = dice.stream("combat").next_u32() % 8;
    ///     dice.note("who was hit", goblin);
    ///     dice.note("damage", damage);
    /// }
    /// ```
    ///
    /// Like [`begin_tick`](Self::begin_tick), it is always there, and compiles to nothing without
    /// the `trace` feature.
    #[inline]
    #[track_caller]
    #[cfg_attr(not(feature = "trace"), expect(unused_variables, reason = "there is no tracer"))]
    pub fn note<'a>(&mut self, name: &str, value: impl Into<Note<'a>>) {
        #[cfg(feature = "trace")]
        self.tracer().note(name, value);
    }
}

/// Without the `trace` feature, nothing follows a borrowed stream.
#[cfg(not(feature = "trace"))]
impl<G> Streams<G> {
    #[inline]
    fn open_loans<const K: usize>(&mut self, _indices: [usize; K]) {}

    fn is_lent(&self, _index: usize) -> bool {
        false
    }

    #[inline]
    fn bookmark(&self) -> crate::Bookmark {
        crate::Bookmark {}
    }

    #[inline]
    fn report_save(&self) {}

    #[inline]
    fn end_loans(&mut self) {}

    #[inline]
    fn report_return(&mut self, _bookmark: &crate::Bookmark, _is_same_seed: bool) {}
}

/// Panics on another registry's handle.
impl<G: Algorithm> Index<StreamId> for Streams<G> {
    type Output = Stream<G>;

    #[inline]
    #[track_caller]
    fn index(&self, id: StreamId) -> &Stream<G> {
        &self.slots[or_panic(slot::index_of(&self.slots, id))].stream
    }
}

/// Panics on another registry's handle.
impl<G: Algorithm> IndexMut<StreamId> for Streams<G> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, id: StreamId) -> &mut Stream<G> {
        self.lend(or_panic(slot::index_of(&self.slots, id)))
    }
}

impl<G: Algorithm> fmt::Debug for Streams<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Streams({}) ", self.seed)?;
        f.debug_map().entries(self.iter()).finish()
    }
}
