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
//!         streams.tracer().begin_tick(tick);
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

mod compare;
#[cfg(feature = "json")]
mod error;
#[cfg(feature = "json")]
mod json_lines;
mod log;
mod tracer;

pub use compare::{Comparison, Parting};
#[cfg(feature = "json")]
pub use error::TraceError;
pub use log::{Entry, Trace};
pub(crate) use tracer::Loan;
pub use tracer::Tracer;
