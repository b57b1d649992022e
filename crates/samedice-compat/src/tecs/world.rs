//! A world's named streams.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use samedice_seed::classic::{fnv1a_32, fnv1a_64};

use super::words::{mix, to_word};
use super::{DEFAULT_SEED, Random, Snapshot};
use crate::ArgumentError;

/// The random part of a tecs world: a seed, and streams that are made from it by name.
///
/// ```
/// use samedice_compat::tecs::World;
///
/// let mut world = World::new();
/// world.seed(20260726.0);
/// let loot = world.id("game.loot")?;
///
/// let saved = world.save().unwrap();
/// assert_eq!(world[loot].integer(1, 20)?, 11);
/// assert!(world.load(&saved));
/// assert_eq!(world[loot].integer(1, 20)?, 11);
/// # Ok::<(), samedice_compat::ArgumentError>(())
/// ```
///
/// Two worlds are equal if they would save the same.
#[derive(Clone, Debug)]
pub struct World {
    seed: u32,
    is_active: bool,
    /// In the order they were made, which handles rely on.
    streams: Vec<Stream>,
    /// Indices into `streams`.
    by_name: BTreeMap<Vec<u8>, usize>,
}

#[derive(Clone, Debug)]
struct Stream {
    fingerprint: u64,
    random: Random,
}

/// A handle to one stream of a [`World`], in place of the reference that Lua code would keep.
///
/// It stays valid across [`seed`](World::seed) and [`load`](World::load), and in later clones of
/// the world. It carries a fingerprint of the name, so a world that has another stream in its place
/// refuses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StreamId {
    index: usize,
    fingerprint: u64,
}

impl World {
    /// A world with the default seed, which is not yet [active](Self::is_active).
    #[must_use]
    pub fn new() -> Self {
        let seed = to_word(DEFAULT_SEED);
        Self { seed, is_active: false, streams: Vec::new(), by_name: BTreeMap::new() }
    }

    /// An active world that goes on from a snapshot.
    #[must_use]
    pub fn from_snapshot(snapshot: &Snapshot) -> Self {
        let mut world = Self::new();
        world.adopt(snapshot);
        world
    }

    /// Whether it has been seeded, or asked for a stream. Until then it neither saves nor loads.
    #[must_use]
    pub fn is_active(&self) -> bool {
        self.is_active
    }

    /// Sets the seed, of which 32 bits count, and restarts every stream from it in place.
    pub fn seed(&mut self, seed: f64) {
        self.restart(to_word(seed));
    }

    /// The stream of this name, which is made if it is new.
    ///
    /// **Warning:** names are hashed to 32 bits, and two with one hash, such as "costarring" and
    /// "liquid", draw the same numbers under every seed. `samedice::Streams` keeps them apart.
    ///
    /// # Errors
    /// If the name is empty.
    pub fn stream(&mut self, name: impl AsRef<[u8]>) -> Result<&mut Random, ArgumentError> {
        let id = self.id(name)?;
        Ok(&mut self[id])
    }

    /// A handle to what [`stream`](Self::stream) gives. Index the world with it.
    ///
    /// # Errors
    /// If the name is empty.
    pub fn id(&mut self, name: impl AsRef<[u8]>) -> Result<StreamId, ArgumentError> {
        let name = name.as_ref();
        if name.is_empty() {
            return Err(ArgumentError::EmptyName);
        }
        self.is_active = true;
        let index = self.find_or_make(name);
        Ok(StreamId { index, fingerprint: self.streams[index].fingerprint })
    }

    /// The stream behind a handle, or `None` if the handle is another world's.
    #[must_use]
    pub fn get(&self, id: StreamId) -> Option<&Random> {
        let stream = self.streams.get(id.index)?;
        (stream.fingerprint == id.fingerprint).then_some(&stream.random)
    }

    /// [`get`](Self::get), to draw from.
    #[must_use]
    pub fn get_mut(&mut self, id: StreamId) -> Option<&mut Random> {
        let stream = self.streams.get_mut(id.index)?;
        (stream.fingerprint == id.fingerprint).then_some(&mut stream.random)
    }

    /// The seed and every stream, drawn from or not. A world that is not active saves nothing.
    #[must_use]
    pub fn save(&self) -> Option<Snapshot> {
        let named = self.by_name.iter();
        let streams = named
            .map(|(name, &index)| (name.clone(), self.streams[index].random.clone()))
            .collect();
        self.is_active.then_some(Snapshot { seed: self.seed, streams })
    }

    /// Takes on a snapshot's seed and streams, in place. A stream that it does not name is kept,
    /// and restarts from that seed.
    ///
    /// **Warning:** as in tecs, a world that is not [active](Self::is_active) ignores the snapshot,
    /// and the result is then `false`. [`from_snapshot`](Self::from_snapshot) always takes it.
    #[must_use = "a world that is not active ignores the snapshot"]
    pub fn load(&mut self, snapshot: &Snapshot) -> bool {
        if self.is_active {
            self.adopt(snapshot);
        }
        self.is_active
    }

    fn adopt(&mut self, snapshot: &Snapshot) {
        self.restart(snapshot.seed);
        for (name, random) in snapshot.streams() {
            let index = self.find_or_make(name);
            self.streams[index].random = random.clone();
        }
    }

    fn restart(&mut self, seed: u32) {
        self.seed = seed;
        self.is_active = true;
        for (name, &index) in &self.by_name {
            self.streams[index].random = start_of_stream(seed, name);
        }
    }

    fn find_or_make(&mut self, name: &[u8]) -> usize {
        if let Some(&index) = self.by_name.get(name) {
            return index;
        }
        let index = self.streams.len();
        let random = start_of_stream(self.seed, name);
        self.streams.push(Stream { fingerprint: fnv1a_64(name), random });
        self.by_name.insert(name.into(), index);
        index
    }
}

fn start_of_stream(world_seed: u32, name: &[u8]) -> Random {
    Random::from_seed_word(mix(fnv1a_32(name) ^ mix(world_seed)))
}

impl Default for World {
    fn default() -> Self {
        Self::new()
    }
}

impl PartialEq for World {
    fn eq(&self, other: &Self) -> bool {
        self.save() == other.save()
    }
}

impl Eq for World {}

const FOREIGN_ID: &str = "the handle belongs to another world";

/// Panics if the handle is another world's.
impl Index<StreamId> for World {
    type Output = Random;

    #[track_caller]
    fn index(&self, id: StreamId) -> &Random {
        self.get(id).expect(FOREIGN_ID)
    }
}

impl IndexMut<StreamId> for World {
    #[track_caller]
    fn index_mut(&mut self, id: StreamId) -> &mut Random {
        self.get_mut(id).expect(FOREIGN_ID)
    }
}
