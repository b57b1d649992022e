//! Recording a trace.

use alloc::borrow::Cow;
use alloc::string::String;
use core::mem;
use core::num::NonZeroU32;
use core::panic::Location;

use samedice_core::Algorithm;

use super::clock::Clock;
use super::entry::Event;
use super::ring::Ring;
use super::rollback::{States, Target};
use super::site::Site;
use super::{Bookmark, Entry, Loan, Trace};
use crate::{Note, Stream};

/// Records a [`Trace`]. Each [`Streams`](crate::Streams) has one, and one can stand alone:
///
/// ```
/// use samedice_streams::{Seed, trace::Tracer};
///
/// let mut tracer = Tracer::new();
/// tracer.start(1000);
/// tracer.begin_tick(7);
///
/// let mut npc = Seed::new(42).fork("npcs").index(17).rng();
/// let mood = tracer.watch("npc 17", &mut npc, |rng| rng.next_u32());
///
/// let entry = tracer.trace().entries().next().unwrap();
/// assert_eq!((entry.tick(), entry.stream(), entry.steps()), (Some(7), "npc 17", 1));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Tracer {
    is_on: bool,
    capacity: usize,
    clock: Clock,
    /// Where the next use or note counts as made, if not at its caller.
    next_site: Option<Site>,
    trace: Trace,
    /// Its registry's checksum, if that is known. A new trace forgets it, as uses may have gone unseen.
    pub(crate) checksum: Option<u64>,
}

impl Tracer {
    /// A tracer that is off.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    pub(crate) fn in_registry() -> Self {
        let mut tracer = Self::new();
        tracer.clock.has_registry = true;
        tracer
    }

    /// Starts a new trace, which keeps the latest `capacity` entries. Call it between ticks.
    pub fn start(&mut self, capacity: usize) {
        let clock = Clock::started(self.clock.has_registry, capacity);
        *self = Self { is_on: true, capacity, clock, ..Self::new() };
        self.trace.entries = Ring::new(capacity);
    }

    /// Stops recording, and keeps the trace. Call it between ticks.
    pub fn stop(&mut self) {
        self.is_on = false;
    }

    /// Whether it is recording.
    #[inline]
    #[must_use]
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    /// Says that a tick (a frame, a turn, a time step) begins. It does nothing while off.
    ///
    /// A tick that begins again is a rollback if the streams go back too, or after
    /// [`mark_rollback`](Self::mark_rollback). The entries that are undone are then discarded, so
    /// a trace holds only the final version of each tick.
    ///
    /// Otherwise nothing is discarded. The same tick simply goes on. If the count falls, as for a
    /// new level, the entries from that tick on are kept as if made just before it.
    #[inline]
    pub fn begin_tick(&mut self, tick: u64) {
        if self.is_on {
            self.clock.begin(tick, &mut self.trace);
        }
    }

    /// Says that the game has been put back, so that the next tick to begin is a replay. A registry
    /// says this itself when it is restored or loaded.
    ///
    /// ```
    /// use samedice_streams::trace::Tracer;
    ///
    /// let mut tracer = Tracer::new();
    /// tracer.start(1000);
    /// tracer.begin_tick(0);
    /// tracer.note("guessed input", 1);
    /// tracer.mark_rollback();
    /// tracer.begin_tick(0);
    /// assert_eq!(tracer.trace().entries().len(), 0);
    /// ```
    pub fn mark_rollback(&mut self) {
        if self.is_on {
            self.clock.went_back(Target::Tick, &mut self.trace);
        }
    }

    /// Records a value, as [`Streams::note`](crate::Streams::note) does. It does nothing while off.
    #[inline]
    #[track_caller]
    pub fn note<'a>(&mut self, name: &str, value: impl Into<Note<'a>>) {
        if self.is_on {
            let site = self.take_site(Location::caller());
            self.record(name, site, Event::Note(value.into().into_owned()));
        }
    }

    /// Names the place of the next borrow of a stream, or of the next note, in place of its
    /// caller. It is for code that draws on behalf of another language, or of a script.
    ///
    /// ```
    /// use samedice_streams::{Seed, Streams};
    ///
    /// let mut dice = Streams::new(Seed::new(42));
    /// dice.tracer().start(1000);
    /// dice.tracer().attribute_next("chest.lua", 12);
    /// dice.stream("loot").next_u64();
    /// assert!(dice.tracer().trace().to_string().ends_with("loot: 1 step at chest.lua:12"));
    /// ```
    pub fn attribute_next(&mut self, file: impl Into<Cow<'static, str>>, line: u32) {
        if self.is_on {
            self.next_site = Some(Site::new(file.into(), line));
        }
    }

    /// [`attribute_next`](Self::attribute_next), with a column from 1 if it is known. It copies
    /// the file's name only while it is on.
    #[inline]
    pub fn attribute_next_at(&mut self, file: &str, line: u32, column: Option<u32>) {
        if self.is_on {
            let column = column.and_then(NonZeroU32::new);
            self.next_site = Some(Site { column, ..Site::new(String::from(file).into(), line) });
        }
    }

    /// [`attribute_next`](Self::attribute_next), with the name of the game engine's system that
    /// runs the line. Two systems that draw through one helper are then told apart.
    ///
    /// ```
    /// use samedice_streams::{Seed, Streams};
    ///
    /// let mut dice = Streams::new(Seed::new(42));
    /// dice.tracer().start(1000);
    /// dice.tracer().attribute_next_in("open_chests", "loot.rs", 12);
    /// dice.stream("loot").next_u64();
    /// assert!(dice.tracer().trace().to_string().ends_with("at loot.rs:12 in open_chests"));
    /// ```
    pub fn attribute_next_in(
        &mut self,
        system: impl Into<Cow<'static, str>>,
        file: impl Into<Cow<'static, str>>,
        line: u32,
    ) {
        if self.is_on {
            self.next_site =
                Some(Site { system: Some(system.into()), ..Site::new(file.into(), line) });
        }
    }

    /// What has been recorded since the start. Take it between ticks.
    #[must_use]
    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    /// Lends `draw` a generator that is in no registry, and records the use under `name`.
    /// The draws are the same whether the tracer is on or off.
    #[track_caller]
    pub fn watch<G: Algorithm, T>(
        &mut self,
        name: &str,
        generator: &mut G,
        draw: impl FnOnce(&mut Stream<G>) -> T,
    ) -> T {
        let stream = Stream { generator: generator.clone(), position: 0 };
        let mut counted = Counted { stream, original: generator };
        self.watch_stream(name, &mut counted.stream, draw)
    }

    /// [`watch`](Self::watch), for a stream of a [`FixedStreams`](crate::FixedStreams).
    #[track_caller]
    pub fn watch_stream<G: Algorithm, T>(
        &mut self,
        name: &str,
        stream: &mut Stream<G>,
        draw: impl FnOnce(&mut Stream<G>) -> T,
    ) -> T {
        if !self.is_on {
            return draw(stream);
        }
        let loan = Loan { site: self.take_site(Location::caller()), before: stream.clone() };
        let watched = Watched { tracer: self, name, loan, stream };
        draw(watched.stream)
    }

    pub(crate) fn take_site(&mut self, caller: &'static Location<'static>) -> Site {
        self.next_site.take().unwrap_or_else(|| Site::new(caller.file().into(), caller.line()))
    }

    /// Records what has become of a stream since it was lent out.
    pub(crate) fn close<G: Algorithm>(&mut self, loan: &Loan<G>, name: &str, stream: &Stream<G>) {
        if let Some(event @ Event::Use { before, .. }) = loan.event(stream) {
            self.clock.generator_used(name, before, &mut self.trace);
            self.record(name, loan.site.clone(), event);
        }
    }

    /// The present moment, for a checkpoint or a snapshot. Some uses may not be recorded yet.
    pub(crate) fn bookmark(&self, unrecorded: usize) -> Bookmark {
        self.clock.bookmark(unrecorded)
    }

    /// The registry, which has this checksum, has been saved since the last entry.
    pub(crate) fn streams_saved(&mut self, checksum: u64) {
        self.checksum = Some(checksum);
        self.clock.saved(checksum);
    }

    /// Goes back to a bookmark, and says whether it is one of this trace.
    pub(crate) fn return_to(&mut self, bookmark: &Bookmark) -> bool {
        let Some(mark) = self.clock.find(bookmark) else { return false };
        self.clock.went_back(Target::Mark(mark), &mut self.trace);
        true
    }

    /// The registry has taken its streams from a save that has no bookmark of this trace. `states`
    /// are the hashes of their states.
    pub(crate) fn streams_replaced(
        &mut self,
        checksum: u64,
        is_same_seed: bool,
        states: &mut dyn Iterator<Item = (&str, u64)>,
    ) {
        let states = States(states.map(|(name, state)| (name.into(), state)).collect());
        let to = Target::States {
            states,
            is_same_seed,
            stored: Some(self.clock.saves.loaded(checksum)),
        };
        self.clock.went_back(to, &mut self.trace);
    }

    fn record(&mut self, name: &str, site: Site, event: Event) {
        let (tick, stamp) = (self.clock.now, self.clock.stamp());
        self.trace.entries.push_with(|removed| {
            let mut stream = removed.map(|old| mem::take(&mut old.stream)).unwrap_or_default();
            stream.replace_range(.., name);
            Entry { tick, was: None, stream, site, event, stamp }
        });
        if self.trace.entries.len() > self.capacity {
            self.drop_oldest();
        }
    }

    fn drop_oldest(&mut self) {
        let partial = self.trace.entries().next().and_then(Entry::tick);
        self.trace.entries.remove_oldest();
        self.trace.dropped += 1;
        if let (Some(partial), Some(now)) = (partial, self.clock.now) {
            self.trace.ticks = (partial < now).then(|| partial + 1..=now);
        }
    }
}

/// A stream that is lent out. Its use is recorded when this drops, even in a panic.
struct Watched<'a, G: Algorithm> {
    tracer: &'a mut Tracer,
    name: &'a str,
    loan: Loan<G>,
    stream: &'a mut Stream<G>,
}

impl<G: Algorithm> Drop for Watched<'_, G> {
    fn drop(&mut self) {
        self.tracer.close(&self.loan, self.name, self.stream);
    }
}

/// A counting copy of a generator. The original catches up when this drops, even in a panic.
struct Counted<'a, G: Clone> {
    stream: Stream<G>,
    original: &'a mut G,
}

impl<G: Clone> Drop for Counted<'_, G> {
    fn drop(&mut self) {
        self.original.clone_from(&self.stream.generator);
    }
}
