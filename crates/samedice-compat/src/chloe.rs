//! ChloeKernel's `Rng`: a Roblox [`Random`] that remembers its seed and forks by name.
//!
//! The seeds of forks match the published derivation, run on Luau 0.709. The rest of the original's
//! source is not public, so which call of `Random` each method makes is our reading of its
//! documentation.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::fmt;

use samedice_core::generators::Pcg32;
use samedice_seed::classic::fnv_fold_fork;

use crate::ArgumentError;
use crate::roblox::Random;

/// An object made by `Rng.new`.
///
/// ```
/// use samedice_compat::chloe::Rng;
///
/// let mut npcs = Rng::new(90210.0).fork("Npcs");
/// assert_eq!(npcs.seed(), 3_968_183_531.0);
/// assert!((1..=6).contains(&npcs.int(1, 6)));
/// assert!(npcs.choice(&["patrol", "flee"]).is_some());
/// ```
///
/// Its serde form has the fields `seed` (the bits of the double) and `state`, each 16 hex digits or
/// 8 bytes.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rng {
    /// Kept as bits, so that a NaN equals itself.
    seed_bits: u64,
    random: Random,
}

impl Rng {
    /// Draws as [`Random::new`] does from this seed. Forks use the seed untruncated.
    #[must_use]
    pub fn new(seed: f64) -> Self {
        Self { seed_bits: seed.to_bits(), random: Random::new(seed) }
    }

    /// Resumes from a [`seed`](Self::seed) and a [`state`](Self::state).
    #[must_use]
    pub fn from_state(seed: f64, state: u64) -> Self {
        Self { seed_bits: seed.to_bits(), random: Random::from_state(state) }
    }

    /// The number that it was made from, unchanged.
    #[doc(alias = "Seed")]
    #[must_use]
    pub fn seed(&self) -> f64 {
        f64::from_bits(self.seed_bits)
    }

    /// The state of the `Random` inside. A Roblox script can neither read nor set it.
    #[must_use]
    pub fn state(&self) -> u64 {
        self.random.state()
    }

    /// The generator inside. Samedice's own draws give other numbers from it than these methods.
    #[must_use]
    pub fn generator(&self) -> &Pcg32 {
        self.random.generator()
    }

    /// The child of this name. It depends on the seed and the name alone, and draws nothing.
    ///
    /// **Warning:** below the first level, names that differ only in their last character usually
    /// give the very same stream. `samedice::Seed::fork` keeps them apart.
    ///
    /// ```
    /// let npcs = samedice_compat::chloe::Rng::new(90210.0).fork("Npcs");
    /// assert_eq!(npcs.fork("npc0"), npcs.fork("npc9"));
    /// ```
    #[must_use]
    pub fn fork(&self, name: impl AsRef<[u8]>) -> Self {
        Self::new(fnv_fold_fork(self.seed(), name.as_ref()))
    }

    /// `float()`: see [`Random::next_number`].
    #[inline]
    pub fn float(&mut self) -> f64 {
        self.random.next_number()
    }

    /// `float(max)`: a float between 0 and `max`.
    #[inline]
    pub fn float_up_to(&mut self, max: f64) -> f64 {
        self.float_between(0.0, max)
    }

    /// `float(min, max)`: see [`Random::next_number_between`].
    #[inline]
    pub fn float_between(&mut self, min: f64, max: f64) -> f64 {
        self.random.next_number_between(min, max)
    }

    /// See [`Random::next_integer`].
    #[inline]
    pub fn int(&mut self, min: i64, max: i64) -> i64 {
        self.random.next_integer(min, max)
    }

    /// See [`Random::next_integer_f64`].
    pub fn int_f64(&mut self, min: f64, max: f64) -> i64 {
        self.random.next_integer_f64(min, max)
    }

    /// A Luau index: **from 1** to `count` inclusive.
    ///
    /// # Errors
    /// If `count` is below 1.
    pub fn index(&mut self, count: i64) -> Result<i64, ArgumentError> {
        if count < 1 { Err(ArgumentError::EmptyRange) } else { Ok(self.int(1, count)) }
    }

    /// One of the items. If there are none, it draws nothing.
    pub fn choice<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.random.index_below(items.len())])
    }

    /// A shuffled copy, in the order that [`Random::shuffle`] gives.
    #[cfg(feature = "alloc")]
    #[must_use = "the items themselves are left as they were"]
    pub fn shuffle<T: Clone>(&mut self, items: &[T]) -> Vec<T> {
        let mut copy = items.to_vec();
        self.random.shuffle(&mut copy);
        copy
    }
}

impl fmt::Debug for Rng {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rng").field("seed", &self.seed()).field("state", &self.state()).finish()
    }
}

#[cfg(feature = "serde")]
mod form {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Random, Rng};
    use crate::encoding::Word;

    /// The seed is saved as bits: JSON has no NaN, and a last digit misread would move every fork.
    #[derive(Serialize, Deserialize)]
    #[serde(rename = "Rng", deny_unknown_fields)]
    struct Saved {
        seed: Word,
        state: Random,
    }

    impl Serialize for Rng {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            Saved { seed: Word(self.seed_bits), state: self.random.clone() }.serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Rng {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let Saved { seed, state } = Saved::deserialize(deserializer)?;
            Ok(Self { seed_bits: seed.0, random: state })
        }
    }
}
