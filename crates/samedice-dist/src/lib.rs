//! Ranges, shuffles and distributions that give the same bits on every platform.
//!
//! ```
//! use samedice_dist::Draw;
//! use samedice_seed::Seed;
//!
//! let mut rng = Seed::new(42).rng();
//! let roll = rng.int(1..=20);
//! let speed = rng.float(2.0..5.0);
//! let mood = rng.pick(&["patrol", "flee"]);
//! # assert!((1..=20).contains(&roll) && (2.0..5.0).contains(&speed) && mood.is_some());
//! ```

#![no_std]
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod below;
mod distribution;
mod draw;
mod draw_error;
mod float;
mod int;
pub mod math;
mod shuffle;

pub use distribution::Distribution;
pub use draw::Draw;
pub use draw_error::DrawError;
pub use int::{Int, IntRange};
pub use samedice_core::Generator;
