//! A value that threads share. Brief work is done at once, and long work takes a turn.

use std::collections::VecDeque;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use pyo3::prelude::*;

use crate::boundary::latch::{Latch, process};
use crate::pace::SIGNAL_INTERVAL;

pub(crate) struct Shared<T> {
    pub(crate) turns: Turns,
    pub(crate) value: Latch<T>,
}

impl<T> Shared<T> {
    pub(crate) fn new(value: T) -> Self {
        Self { turns: Turns::default(), value: Latch::new(value) }
    }

    /// For brief work that runs no Python code. It fails only if Ctrl-C ends a wait.
    #[inline(always)]
    pub(crate) fn with<R>(&self, py: Python<'_>, work: impl FnOnce(&mut T) -> R) -> PyResult<R> {
        // No turn can begin, or get under way, while this thread has the GIL.
        if self.turns.holder.load(Relaxed) != NOBODY {
            self.turns.wait(py)?;
        }
        Ok(self.value.with(work))
    }
}

/// A reentrant lock that serves threads in order. It is only ever changed with the GIL.
#[derive(Default)]
pub(crate) struct Turns {
    holder: AtomicU64,
    /// The process in which the holder's turn began.
    process: AtomicU32,
    /// How many times the holder has entered.
    depth: AtomicU64,
    /// Whether `line` may hold a thread.
    has_line: AtomicBool,
    line: Latch<VecDeque<Place>>,
}

const NOBODY: u64 = 0;

struct Place {
    thread: u64,
    process: u32,
    sleeper: Thread,
}

/// Unlike `thread::current`, it counts no references.
fn this_thread() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(NOBODY + 1);
    thread_local!(static NUMBER: u64 = NEXT.fetch_add(1, Relaxed));
    NUMBER.with(|number| *number)
}

/// Ends a turn when it is dropped.
pub(crate) struct Turn<'a>(&'a Turns, Python<'a>);

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.0.leave(self.1);
    }
}

impl Turns {
    #[cold]
    fn wait(&self, py: Python<'_>) -> PyResult<()> {
        self.take(py).map(drop)
    }

    pub(crate) fn take<'a>(&'a self, py: Python<'a>) -> PyResult<Turn<'a>> {
        self.enter(py, None).map(|_| Turn(self, py))
    }

    /// Whether the turn came before the deadline.
    #[inline]
    pub(crate) fn enter(&self, py: Python<'_>, deadline: Option<Instant>) -> PyResult<bool> {
        let thread = this_thread();
        match self.holder.load(Relaxed) {
            NOBODY => self.give_to(thread, process()),
            holder if holder == thread => self.depth.store(self.depth.load(Relaxed) + 1, Relaxed),
            _ => return self.stand_in_line(py, thread, deadline),
        }
        Ok(true)
    }

    /// Whether this thread had the turn.
    #[inline]
    pub(crate) fn leave(&self, _: Python<'_>) -> bool {
        let is_holder = self.holder.load(Relaxed) == this_thread();
        match self.depth.load(Relaxed) {
            _ if !is_holder => {}
            1 if self.has_line.load(Relaxed) => self.pass_on(),
            1 => self.holder.store(NOBODY, Relaxed),
            depth => self.depth.store(depth - 1, Relaxed),
        }
        is_holder
    }

    #[inline]
    fn give_to(&self, thread: u64, process: u32) {
        self.holder.store(thread, Relaxed);
        self.process.store(process, Relaxed);
        self.depth.store(1, Relaxed);
    }

    #[cold]
    fn pass_on(&self) {
        // Only the thread that forked lives on in a child.
        let is_alive = |it: &Place| it.process == process() || it.thread == this_thread();
        match self.line.with(|line| std::iter::from_fn(|| line.pop_front()).find(is_alive)) {
            Some(next) => {
                self.give_to(next.thread, process());
                next.sleeper.unpark();
            }
            None => {
                self.holder.store(NOBODY, Relaxed);
                self.has_line.store(false, Relaxed);
            }
        }
    }

    #[cold]
    fn stand_in_line(
        &self,
        py: Python<'_>,
        thread: u64,
        deadline: Option<Instant>,
    ) -> PyResult<bool> {
        let place = Place { thread, process: process(), sleeper: thread::current() };
        self.line.with(|line| line.push_back(place));
        self.has_line.store(true, Relaxed);
        loop {
            let signals = py.check_signals();
            if self.holder.load(Relaxed) != thread && self.process.load(Relaxed) != process() {
                self.pass_on();
            }
            if self.holder.load(Relaxed) == thread {
                return signals.map(|()| true).inspect_err(|_| _ = self.leave(py));
            }
            let left =
                deadline.map_or(Duration::MAX, |it| it.saturating_duration_since(Instant::now()));
            if left.is_zero() || signals.is_err() {
                self.line.with(|line| {
                    line.iter().position(|it| it.thread == thread).and_then(|it| line.remove(it))
                });
                return signals.map(|()| false);
            }
            py.detach(|| thread::park_timeout(left.min(SIGNAL_INTERVAL)));
        }
    }
}
