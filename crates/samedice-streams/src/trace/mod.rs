//! Finds the line of code at which two runs parted.
//!
//! A [`Tracer`] keeps a bounded log of which stream was used in which tick, from which line, for
//! how many steps. It changes no output. Take a [`Trace`] of each run, and compare them:
//!
//! ```
//! use samedice_streams::{Seed, Streams};
//! use samedice_streams::trace::{Comparison, Trace};
//!
//! fn play(has_bug: bool) -> Trace {
//!     let mut streams = Streams::new(Seed::new(42));
//!     streams.tracer().start(10_000);
//!     for tick in 0..100 {
//!         streams.begin_tick(tick);
//!         if has_bug && tick == 70 {
//!             streams.stream("loot").next_u32();
//!         }
//!         streams.stream("loot").next_u64();
//!     }
//!     streams.tracer().trace().clone()
//! }
//!
//! let (good, bad) = (play(false), play(true));
//! let Comparison::Parted(parting) = good.compare(&bad) else { panic!() };
//! assert_eq!((parting.tick, parting.stream), (Some(70), "loot"));
//! println!("{parting}"); // Names both lines.
//! ```
//!
//! Equal draws may still be put to different uses. To see that, add
//! [notes](crate::Streams::note).

mod clock;
mod compare;
mod entry;
#[cfg(feature = "json")]
mod error;
#[cfg(feature = "json")]
mod json_lines;
mod loan;
mod log;
mod matching;
#[cfg(feature = "json")]
mod outcome;
mod report;
mod ring;
mod rollback;
mod saves;
mod site;
mod tracer;

pub use compare::{Comparison, Parting, Report, Rules};
pub use entry::Entry;
#[cfg(feature = "json")]
pub use error::TraceError;
pub(crate) use loan::{Loan, state_hash};
pub use log::Trace;
#[cfg(feature = "json")]
#[doc(hidden)] // For the bindings.
pub use outcome::{Outcome, UnreadableTrace, compare_texts};
pub(crate) use rollback::Bookmark;
pub use tracer::Tracer;
