//! The parts for games.

pub(crate) mod bag;
pub(crate) mod dice;
pub(crate) mod loot;
pub(crate) mod pity;
mod record;
pub(crate) mod seed_code;
pub(crate) mod stable_bag;
mod values;
