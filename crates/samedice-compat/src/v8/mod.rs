//! `Math.random` in V8, the engine of Node.js and Chrome, as `--random-seed` makes it repeatable.
//!
//! V8 has changed its numbers several times, so a [`MathRandom`] names its [`Variant`]. Before
//! V8 4.9 the generator was [`Mwc1616`]. Each was compared with Node.js or Chromium on x86-64 Linux.
//!
//! Plain xorshift128+, without V8's cache or conversions, is
//! [`Xorshift128Plus`](samedice_core::generators::Xorshift128Plus).

mod math_random;
mod mwc1616;
mod variant;

pub use math_random::MathRandom;
pub use mwc1616::Mwc1616;
pub use variant::Variant;
