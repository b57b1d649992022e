//! `tecs.ecs.random`, from the tecs entity-component system.
//!
//! Everything here matches the Teal module itself, run under LuaJIT 2.1 on x86-64.
//!
//! Its seeds and state words are Lua numbers, which it rounds to the nearest integer (ties to even)
//! and takes modulo 2^32. Beyond 2^51 that depends on the processor, and we follow x86-64.

#[cfg(feature = "json")]
mod json;
#[cfg(all(feature = "alloc", feature = "serde"))]
mod payload;
mod random;
#[cfg(feature = "alloc")]
mod snapshot;
mod words;
#[cfg(feature = "alloc")]
mod world;

#[cfg(feature = "json")]
pub use json::JsonError;
pub use random::Random;
#[cfg(feature = "alloc")]
pub use snapshot::Snapshot;
#[cfg(feature = "alloc")]
pub use world::{StreamId, World};

/// The seed of a generator or a world that was given none.
pub const DEFAULT_SEED: f64 = 0x5EED_1234 as f64;
