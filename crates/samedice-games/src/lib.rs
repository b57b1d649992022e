//! What a game draws, with the same results on every platform and in every release.
//!
//! ```
//! # #[cfg(feature = "alloc")] {
//! use samedice_games::{Dice, Draw, SeedCode};
//!
//! let world = "7k3qm-x9d2m".parse::<SeedCode>().unwrap().seed();
//! let attack: Dice = "2d20kh1 + 5".parse().unwrap();
//! let total = world.fork("combat").rng().draw(&attack);
//! assert!((6..=25).contains(&total));
//! # }
//! ```
//!
//! | for | use | needs |
//! | --- | --- | --- |
//! | dice as players type them, and their odds | `Dice`, `DiceTemplate` | `alloc` |
//! | a deck of cards, or a bag that gives each item before any repeats | `Bag` | `alloc` |
//! | a deck whose order survives a patch | `StableBag` | `alloc` |
//! | a chance without long dry spells | [`Pity`] | |
//! | nested loot tables that depend on the player, and that a patch does not scramble | `Loot` | `alloc` |
//! | a world's seed, short enough to read aloud | [`SeedCode`] | |
//! | a box that takes a code, a number or any text | [`SeedBox`] | |
//!
//! | feature | adds |
//! | --- | --- |
//! | `serde` | dice, bags, pity, loot and codes in a save, and `Loot` from a designer's file in any format |
//! | `json` | `alloc`, `serde`, `Loot::from_json` and `Loot::to_json` |
//! | `toml` | `json`, `Loot::from_toml` and `Loot::from_bytes` |

#![no_std]
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "alloc")]
extern crate alloc;

#[cfg(feature = "alloc")]
mod bag;
#[cfg(feature = "alloc")]
mod budget;
#[cfg(feature = "alloc")]
mod dice;
#[cfg(feature = "alloc")]
mod loot;
#[cfg(feature = "json")]
mod loot_file;
mod pity;
mod seed_box;
mod seed_code;
#[cfg(feature = "serde")]
mod serde_forms;
#[cfg(feature = "alloc")]
mod stable_bag;
#[cfg(feature = "alloc")]
mod values;

#[cfg(feature = "alloc")]
pub use bag::Bag;
#[cfg(feature = "alloc")]
pub use budget::OddsError;
#[cfg(feature = "alloc")]
pub use dice::{Dice, DiceError, DiceTemplate, DiceValueError, Die, Roll, RollPart};
#[cfg(feature = "alloc")]
pub use loot::{
    GivenTable, Loot, LootDrop, LootEntry, LootError, LootOdds, LootStack, LootTable, LootTemplate,
    Property, PropertyRule,
};
#[cfg(feature = "json")]
pub use loot_file::LootFileError;
#[cfg(feature = "toml")]
pub use loot_file::LootFormat;
pub use pity::{Pity, PityError};
pub use seed_box::{SeedBox, SeedBoxError};
pub use seed_code::{NewSeedCode, SeedCode, SeedCodeError};
#[cfg(feature = "alloc")]
pub use stable_bag::StableBag;
#[cfg(feature = "alloc")]
pub use values::{Value, Values};

// Enough of the layers below to use this crate alone.
#[doc(no_inline)]
pub use samedice_dist::{Distribution, Draw, Generator, Seed};
#[doc(no_inline)]
pub use samedice_seed::SeedError;

/// For the `samedice` program and the bindings. It may change in any release.
#[doc(hidden)]
#[cfg(feature = "alloc")]
pub mod __private {
    pub use crate::dice::{dice_warning, odds_with_tails};
    pub use crate::loot::changes::{CHANGES_LISTED, LootChange, LootSide, changes};
    pub use crate::loot::comparison::{LootComparison, OddsByItem, odds_by_item};
    pub use crate::loot::roll::roll_with_steps;
    pub use crate::loot::{loot_texts, loot_values};
    pub use crate::values::Kind as ValueKind;
}

#[cfg(all(doctest, feature = "alloc"))]
#[doc = include_str!("../README.md")]
struct Readme;
