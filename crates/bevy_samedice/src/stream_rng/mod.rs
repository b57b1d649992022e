//! The system parameter for one stream.

mod claim;
mod param;

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use samedice::Stream;

use crate::cells::Cell;
#[cfg(feature = "trace")]
use crate::tracing::Watcher;

/// A type that stands for a stream.
///
/// ```
/// struct Loot;
///
/// impl bevy_samedice::StreamName for Loot {
///     const NAME: &str = "loot";
/// }
/// ```
#[diagnostic::on_unimplemented(
    note = "name the stream: `impl StreamName for {Self} {{ const NAME: &str = \"…\"; }}`"
)]
pub trait StreamName: 'static {
    /// The name, of 1 to 1,024 bytes. The draws and the saves depend on it and not on the type,
    /// which you may rename or move. No two types in a world may have the same.
    const NAME: &str;
}

/// A system's hold on the stream that `S` names. It dereferences to a [`Stream`], so it has all of
/// [`Draw`](samedice::Draw); pass `&mut *rng` to a function that takes a generator.
///
/// Systems on different streams run in parallel, with no lock. Two on one stream conflict as two
/// `ResMut` do: they never overlap, and Bevy's ambiguity check reports them if they have no order.
///
/// See the [crate's front page](crate) for an example.
///
/// # Panics
/// When the system is initialised, if another type has the same name, or if the system also takes
/// `ResMut<WorldStreams>` or this stream again. A name that is empty or too long does not compile:
///
/// ```compile_fail,E0080
/// # use bevy::prelude::*;
/// # use bevy_samedice::prelude::*;
/// struct Nameless;
///
/// impl StreamName for Nameless {
///     const NAME: &str = "";
/// }
///
/// App::new().add_systems(Update, |_: StreamRng<Nameless>| {});
/// ```
pub struct StreamRng<'w, S: StreamName> {
    /// A copy, which the compiler can keep in registers. It goes back to the cell on drop.
    stream: Stream,
    cell: &'w Cell,
    #[cfg(feature = "trace")]
    watcher: Option<Watcher<'w>>,
    name: PhantomData<fn() -> S>,
}

impl<S: StreamName> Deref for StreamRng<'_, S> {
    type Target = Stream;

    #[inline]
    fn deref(&self) -> &Stream {
        &self.stream
    }
}

/// In a trace, a use belongs to the line that comes through here.
impl<S: StreamName> DerefMut for StreamRng<'_, S> {
    #[inline]
    #[track_caller]
    fn deref_mut(&mut self) -> &mut Stream {
        #[cfg(feature = "trace")]
        if let Some(watcher) = &mut self.watcher {
            watcher.lend(S::NAME, self.stream.clone());
        }
        &mut self.stream
    }
}

impl<S: StreamName> Drop for StreamRng<'_, S> {
    #[inline]
    fn drop(&mut self) {
        self.cell.set(&self.stream);
        #[cfg(feature = "trace")]
        if let Some(watcher) = &mut self.watcher {
            watcher.end_loan(S::NAME, self.stream.clone());
        }
    }
}

impl<S: StreamName> fmt::Debug for StreamRng<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("StreamRng").field(&S::NAME).field(&self.stream).finish()
    }
}
