//! Recording a trace.

use alloc::string::String;
use core::panic::Location;

use samedice_core::Algorithm;
use samedice_seed::classic::fnv1a_64;

use super::{Entry, Trace};
use crate::Stream;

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
    tick: Option<u64>,
    trace: Trace,
}

impl Tracer {
    /// A tracer that is off.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts a new trace, which keeps the latest `capacity` entries. Call it between ticks.
    pub fn start(&mut self, capacity: usize) {
        *self = Self { is_on: true, capacity, ..Self::default() };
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
    /// Beginning a tick again, as after a rollback, forgets the entries from that tick on. So a
    /// trace holds the timeline that led to the present, however often it was replayed.
    pub fn begin_tick(&mut self, tick: u64) {
        if !self.is_on {
            return;
        }
        let Trace { entries, ticks, .. } = &mut self.trace;
        while entries.pop_back_if(|entry| entry.tick >= Some(tick)).is_some() {}
        *ticks = Some(ticks.as_ref().map_or(tick, |ticks| tick.min(*ticks.start()))..=tick);
        self.tick = Some(tick);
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
        let loan = Loan::open(stream, Location::caller());
        let drawn = draw(stream);
        self.close(&loan, name, stream);
        drawn
    }

    /// Records what has become of a stream since it was lent out.
    pub(crate) fn close<G: Algorithm>(&mut self, loan: &Loan, name: &str, stream: &Stream<G>) {
        let (before, after) = (loan.state, state_hash(stream));
        if (loan.position, before) == (stream.position, after) {
            return;
        }
        let is_full = self.trace.entries.len() >= self.capacity;
        // A full log reuses the oldest entry's memory.
        let mut stream_name = if is_full { self.drop_oldest() } else { String::new() };
        if self.capacity > 0 {
            stream_name.replace_range(.., name);
            self.trace.entries.push_back(Entry {
                tick: self.tick,
                stream: stream_name,
                file: loan.site.file().into(),
                line: loan.site.line(),
                steps: stream.position.saturating_sub(loan.position),
                before,
                after,
            });
        }
    }

    /// Drops the oldest entry (the coming one, if there is no room at all), and gives its name.
    fn drop_oldest(&mut self) -> String {
        let oldest = self.trace.entries.pop_front();
        let (tick, name) = oldest.map_or((self.tick, String::new()), |old| (old.tick, old.stream));
        self.trace.dropped += 1;
        if let (Some(partial), Some(current)) = (tick, self.tick) {
            self.trace.ticks = (partial < current).then(|| partial + 1..=current);
        }
        name
    }
}

/// Where a stream stood when it was lent out, and who borrowed it.
#[derive(Clone)]
pub(crate) struct Loan {
    site: &'static Location<'static>,
    position: u64,
    state: u64,
}

impl Loan {
    pub(crate) fn open<G: Algorithm>(stream: &Stream<G>, site: &'static Location<'static>) -> Self {
        Self { site, position: stream.position, state: state_hash(stream) }
    }
}

fn state_hash<G: Algorithm>(stream: &Stream<G>) -> u64 {
    fnv1a_64(stream.generator.to_bytes().as_ref())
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
