//! A lock for brief work, which a forked process can take although its holder is gone.
//!
//! A `Mutex` would stay locked in the child for good.

use std::cell::UnsafeCell;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use pyo3::prelude::*;

static PROCESS: AtomicU32 = AtomicU32::new(1);

/// A number above 0 that differs from that of every process from which this one was forked.
#[inline]
pub(crate) fn process() -> u32 {
    PROCESS.load(Relaxed)
}

/// For `os.register_at_fork` alone, which calls it before the child has a second thread.
#[pyfunction]
pub(crate) fn after_fork() {
    PROCESS.fetch_add(1, Relaxed);
}

#[derive(Default)]
pub(crate) struct Latch<T> {
    /// The process of the thread that holds it, or 0.
    holder: AtomicU32,
    value: UnsafeCell<T>,
}

// SAFETY: `with` lends the value to one thread at a time.
unsafe impl<T: Send> Sync for Latch<T> {}

struct Held<'a>(&'a AtomicU32);

impl Drop for Held<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.store(0, Release);
    }
}

impl<T> Latch<T> {
    pub(crate) fn new(value: T) -> Self {
        Self { holder: AtomicU32::new(0), value: UnsafeCell::new(value) }
    }

    /// `work` must not run Python code or wait, since other threads spin with the GIL meanwhile.
    #[inline(always)]
    pub(crate) fn with<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        let process = process();
        while self.holder.swap(process, Acquire) == process {
            std::thread::yield_now();
        }
        let _held = Held(&self.holder);
        // SAFETY: no other thread of this process holds it. A thread that forks has the GIL, so a
        // holder that is gone was one of NumPy's callbacks, which only step a generator.
        work(unsafe { &mut *self.value.get() })
    }
}
