//! The random numbers of NumPy, Python, Luau, Roblox, tecs, V8 and substrate-rng, bit for bit.
//!
//! ```
//! use samedice_compat::v8::{MathRandom, Variant};
//!
//! // node --random-seed=42 -p "Math.random()"
//! let mut math = MathRandom::new(Variant::for_node(20).unwrap(), 42)?;
//! assert_eq!(math.random(), 0.7939112874678715);
//! # Ok::<(), samedice_compat::ArgumentError>(())
//! ```
//!
//! Each module has one system's calls under Rust names; search these pages for the original name.
//! The originals' defects are reproduced, and carry a warning. Use this crate to agree with an
//! existing program, and the rest of `samedice` for anything new.
//!
//! - Where the original fails, the call returns an error and draws nothing.
//! - States that would be stuck are refused, and a load is all or nothing, whatever the original does.
//! - Lua and JavaScript have only doubles. Their methods for integers take integers, rounded to
//!   doubles beyond 2^53. Where the original also takes fractions, a twin that ends in `_f64`
//!   does too.
//! - A NaN result is always [`f64::NAN`].
//! - No type here implements `Generator`, whose draws would silently differ from the original's.
//!   A `generator` method gives the one inside, if it is one of samedice's.
//!
//! | feature | adds |
//! | --- | --- |
//! | `alloc` | calls that return a list or a string, and tecs's worlds |
//! | `std` | seeding from the clock |
//! | `serde` | saving every generator, and tecs's snapshots |
//! | `json` | tecs's snapshots to and from JSON text |

#![no_std]
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

pub mod chloe;
#[cfg(feature = "std")]
mod clock;
#[cfg(feature = "serde")]
mod encoding;
mod error;
#[cfg(feature = "alloc")]
mod indices;
mod integer;
pub mod luau;
mod mersenne;
mod nearest;
mod number;
pub mod numpy;
mod pcg;
pub mod python;
pub mod roblox;
mod shuffle;
pub mod substrate;
pub mod tecs;
pub mod v8;

pub use error::{ArgumentError, RestoreError};
pub use integer::Integer;
pub use mersenne::MersenneState;
#[doc(no_inline)]
pub use samedice_core::Generator;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
