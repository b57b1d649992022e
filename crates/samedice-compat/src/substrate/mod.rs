//! The TypeScript package substrate-rng, at commit `00f940aed6ca`.
//!
//! Everything here matches the package itself, run on Node.js 20 on x86-64.
//!
//! ```
//! use samedice_compat::substrate::{Exponential, Xoshiro256, string_to_seed};
//!
//! let mut rng = Xoshiro256::new(string_to_seed("cell-witness"));
//! assert_eq!(rng.next_u64(), 12878806301018642266);
//! assert!(Exponential::new(2.0).sample(&mut rng) > 0.0);
//! ```
//!
//! A `BigInt` seed or stream counts modulo 2^64, so pass a negative one `as u64`.

mod distributions;
#[cfg(feature = "alloc")]
mod lists;
mod pcg64;
mod seeds;
mod splitmix64;
mod state_text;
mod xoshiro256;

pub use distributions::{Bernoulli, Exponential, Poisson, UniformInt};
#[cfg(feature = "alloc")]
pub use lists::latin_hypercube;
pub use pcg64::Pcg64;
#[cfg(feature = "std")]
pub use seeds::time_seed;
pub use seeds::{number_to_seed, string_to_seed, utf16_to_seed};
pub use splitmix64::SplitMix64;
pub use xoshiro256::Xoshiro256;
