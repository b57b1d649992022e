//! A tree of seeds, so that a draw in one place never moves a draw in another.
//!
//! ```
//! use samedice_seed::Seed;
//!
//! const WORLD: Seed = Seed::new(42);
//! let mut loot = WORLD.fork("loot").rng();
//! let mut npc = WORLD.fork("npcs").index(17).rng();
//! let mut ore = WORLD.fork("ore").at([-3, 12]).rng();
//!
//! npc.next_u64(); // However much the others draw,
//! ore.next_u64();
//! assert_eq!(loot.next_u64(), 10764847002954328376); // this stays the same.
//! ```
//!
//! | feature | adds |
//! | --- | --- |
//! | `serde` | seeds as text in human-readable formats, and as bytes in the others; `SeedInput`, for config files |
//! | `entropy` | `Seed::from_entropy` |

#![no_std]
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

pub mod classic;
mod encoding;
#[cfg(feature = "entropy")]
mod entropy;
mod error;
#[cfg(feature = "serde")]
mod input;
mod seed;
mod siphash;

#[cfg(feature = "entropy")]
pub use entropy::EntropyError;
pub use error::SeedError;
#[cfg(feature = "serde")]
pub use input::SeedInput;
pub use samedice_core::{
    Algorithm, AnyGenerator, DefaultRng, Generator, GeneratorKind, generators,
};
pub use seed::Seed;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
