//! The crate's tests, as one binary.

mod dice;
mod dice_odds;
mod loot_edits;
mod loot_files;
mod loot_odds;
mod seed_codes;
mod state;
mod support;
