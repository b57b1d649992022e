//! Seeds and generators as components.

use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut};

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use samedice::{DefaultRng, Generator, Seed};
use serde::{Deserialize, Serialize};

/// An entity's own generator. What it draws depends neither on the order of a query nor on any
/// other entity, so `par_iter_mut` is safe. It can also be a field of a reflected type.
///
/// ```
/// use bevy::prelude::*;
/// use bevy_samedice::prelude::*;
///
/// fn wander(mut goblins: Query<(&mut Transform, &mut EntityRng)>) {
///     goblins.par_iter_mut().for_each(|(mut place, mut rng)| {
///         place.translation.x += rng.int(-1..=1) as f32;
///     });
/// }
/// # bevy::ecs::system::assert_is_system(wander);
/// ```
#[derive(Component, Reflect, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[reflect(opaque, Component, Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[type_path = "bevy_samedice"]
#[serde(deny_unknown_fields)]
pub struct EntityRng {
    number: u64,
    generator: DefaultRng,
}

impl EntityRng {
    /// The generator of `seed.index(number)`.
    ///
    /// The number must be one that the game controls, such as a count of spawns that is saved and
    /// rolled back with the rest. An `Entity` will not do: it differs between machines, after a
    /// load and after a rollback.
    #[must_use]
    pub fn new(seed: Seed, number: u64) -> Self {
        Self { number, generator: seed.index(number).rng() }
    }

    /// The number that it was made with: a key to sort a query by, and to name in a note.
    #[inline]
    #[must_use]
    pub fn number(&self) -> u64 {
        self.number
    }

    /// A hash of the number and the state. It is the same on every platform and in every release:
    /// the first 8 bytes, little-endian, of `Seed::from_text("entity").at([number, state…])`.
    #[must_use]
    pub fn checksum(&self) -> u64 {
        const ROOT: Seed = Seed::from_text("entity");
        let [a, b, c, d] = self.generator.state();
        let hash = ROOT.at([self.number, a, b, c, d].map(u64::cast_signed));
        u128::from_le_bytes(hash.to_bytes()) as u64
    }
}

/// It hashes the bytes of the checksum, which are the same on every platform.
impl Hash for EntityRng {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write(&self.checksum().to_le_bytes());
    }
}

impl Deref for EntityRng {
    type Target = DefaultRng;

    #[inline]
    fn deref(&self) -> &DefaultRng {
        &self.generator
    }
}

impl DerefMut for EntityRng {
    #[inline]
    fn deref_mut(&mut self) -> &mut DefaultRng {
        &mut self.generator
    }
}

impl Generator for EntityRng {
    #[inline]
    fn next_u32(&mut self) -> u32 {
        self.generator.next_u32()
    }

    #[inline]
    fn next_u64(&mut self) -> u64 {
        self.generator.next_u64()
    }

    #[inline]
    fn fill_bytes(&mut self, out: &mut [u8]) {
        self.generator.fill_bytes(out);
    }

    #[inline]
    fn fill_u32(&mut self, out: &mut [u32]) {
        self.generator.fill_u32(out);
    }

    #[inline]
    fn fill_u64(&mut self, out: &mut [u64]) {
        self.generator.fill_u64(out);
    }
}

/// A [`Seed`] that goes through scenes, as a component or as a field of a reflected type.
///
/// ```
/// use bevy::prelude::*;
/// use bevy_samedice::prelude::*;
///
/// #[derive(Component, Reflect)]
/// struct Dungeon {
///     seed: EntitySeed,
/// }
///
/// let crypt = Dungeon { seed: EntitySeed(Seed::new(42).fork("crypt")) };
/// let rooms = crypt.seed.fork("rooms").rng().int(5..=9);
/// ```
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[reflect(opaque, Component, Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[type_path = "bevy_samedice"]
#[serde(transparent)]
pub struct EntitySeed(pub Seed);

/// It hashes the seed's bytes alone, which are the same on every platform.
impl Hash for EntitySeed {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write(&self.0.to_bytes());
    }
}

impl Deref for EntitySeed {
    type Target = Seed;

    fn deref(&self) -> &Seed {
        &self.0
    }
}

impl From<Seed> for EntitySeed {
    fn from(seed: Seed) -> Self {
        Self(seed)
    }
}
