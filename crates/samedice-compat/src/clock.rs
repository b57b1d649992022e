//! Seeds that differ from run to run.

use std::hash::{BuildHasher, RandomState};
use std::time::{SystemTime, UNIX_EPOCH};

/// The time, hashed under a fresh random key, so that two calls in one tick differ too.
pub(crate) fn word() -> u64 {
    RandomState::new().hash_one(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default())
}

/// A whole number below 2^53, which every Luau seeding takes unchanged.
pub(crate) fn number() -> f64 {
    (word() >> 11) as f64
}
