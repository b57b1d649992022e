//! `numpy.random`: `default_rng` and its [`Generator`], [`SeedSequence`], and the legacy
//! [`RandomState`].
//!
//! ```
//! use samedice_compat::numpy::default_rng;
//!
//! let mut rng = default_rng(42);
//! assert_eq!(rng.random(), 0.7739560485559633);
//! assert_eq!(rng.integers(0..100)?, 65);
//! # Ok::<(), samedice_compat::ArgumentError>(())
//! ```
//!
//! These are the numbers of NumPy 2.4 on x86-64. NumPy may change those of its `Generator`; we will
//! not. A call with `size=` gives what that many single calls give, in C order, unless there is a
//! method for it here. Where `choice` has a `size`, the result is a list of indices.
//!
//! The original's normal and exponential values pass through the platform's maths, so now and then
//! one differs from ours in its last bits. Each method says which.

mod bounded;
#[cfg(feature = "alloc")]
mod choice;
mod generator;
mod parameters;
mod random_state;
mod seed_sequence;
#[cfg(feature = "alloc")]
mod weighted;
mod ziggurat;
mod ziggurat_tables;

pub use generator::{Generator, Pcg64State, default_rng};
pub use random_state::RandomState;
pub use seed_sequence::SeedSequence;
