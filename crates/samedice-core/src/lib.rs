//! Random generators whose outputs never change, on any platform or in any release.
//!
//! ```
//! use samedice_core::generators::Xoshiro256StarStar;
//!
//! let mut rng = Xoshiro256StarStar::from_state([1, 2, 3, 4])?;
//! let saved = rng.to_string();
//! let first = rng.next_u64();
//!
//! let mut resumed: Xoshiro256StarStar = saved.parse()?;
//! assert_eq!(resumed.next_u64(), first);
//! # Ok::<(), samedice_core::StateError>(())
//! ```
//!
//! This is the bottom layer of `samedice`. To start a generator from a seed, use `samedice-seed`;
//! for ranges and distributions, `samedice-dist`. None of these generators is fit for secrets.
//!
//! | feature | adds |
//! | --- | --- |
//! | `serde` | generators as text in human-readable formats, and as bytes in the others |
//! | `rand_core_0_10` | rand's traits on each generator, and the adapters `AsRand` and `FromRand` |
//! | `rand_core_0_9`, `rand_core_0_6` | the same for rand 0.9 and 0.8, with `FromRand09` and `FromRand06` |
//! | `rayon` | the `parallel` fills |

#![no_std]
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod any;
mod encoding;
mod error;
#[cfg(feature = "serde")]
mod exact_float;
mod fill;
mod forward;
pub mod generators;
mod jump;
mod kernels;
mod kind;
#[cfg(feature = "rayon")]
pub mod parallel;
#[cfg(any(feature = "rand_core_0_10", feature = "rand_core_0_9", feature = "rand_core_0_6"))]
mod rand_adapters;
mod rand_traits;
mod seed_words;
mod simd;
#[cfg(feature = "serde")]
mod stored_list;
mod table;
mod traits;

pub use any::AnyGenerator;
pub use error::StateError;
pub use kind::GeneratorKind;
#[cfg(any(feature = "rand_core_0_10", feature = "rand_core_0_9", feature = "rand_core_0_6"))]
pub use rand_adapters::AsRand;
#[cfg(feature = "rand_core_0_10")]
pub use rand_adapters::FromRand;
#[cfg(feature = "rand_core_0_6")]
pub use rand_adapters::FromRand06;
#[cfg(feature = "rand_core_0_9")]
pub use rand_adapters::FromRand09;
pub use seed_words::SeedWords;
pub use simd::{FillPath, fill_path};
pub use traits::{Advance, Algorithm, Generator};

/// The generator to use unless you have a reason to pick another. It will never change.
pub type DefaultRng = generators::Xoshiro256StarStar;

/// Shared with the other samedice crates. Not part of the public surface.
#[doc(hidden)]
pub mod __private {
    pub use crate::encoding::parse_hex;
    #[cfg(feature = "serde")]
    pub use crate::encoding::{deserialize_text_or_bytes, serialize_text_or_bytes};
    #[cfg(feature = "serde")]
    pub use crate::exact_float::{ExactFloat, JSON_NUMBER_KEY, number_in_map};
    pub use crate::kernels::{PhiloxBatch, mix_lanes};
    #[cfg(feature = "serde")]
    pub use crate::stored_list::deserialize_list;
    pub use crate::{
        __for_each_generator as for_each_generator, __forward_rand_core as forward_rand_core,
        __generator_table as generator_table, __with_generator_type as with_generator_type,
    };
    #[cfg(feature = "rand_core_0_10")]
    pub use rand_core;
    #[cfg(feature = "rand_core_0_6")]
    pub use rand_core_0_6;
    #[cfg(feature = "rand_core_0_9")]
    pub use rand_core_0_9;

    /// For `#[serde(with)]` on an `f64`.
    #[cfg(feature = "serde")]
    pub mod exact_float {
        pub use crate::exact_float::{deserialize, serialize};
    }

    /// Vector lanes. The private module of the same name says how to use them.
    pub mod simd {
        pub use crate::simd::{
            Backend, FillPath, Floats, Kernel, Lane, MAX_LANES_32, MAX_LANES_64, Mask, Vector,
            has_instruction_set, may_run_native, prefer, run, run_native, run_portable,
        };
    }
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
