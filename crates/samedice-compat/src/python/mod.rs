//! CPython's `random` module, as of version 3.11.
//!
//! Calls that give a list give indices: `sample(items, k)` is the items at
//! `sample(items.len(), k)`.

#[cfg(feature = "alloc")]
mod lists;
mod random;

pub use random::Random;
