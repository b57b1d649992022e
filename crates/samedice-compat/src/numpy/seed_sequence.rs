//! How NumPy turns seeds into states. The design is O'Neill's `seed_seq_fe`.

use crate::integer::words_of;

const POOL_SIZE: usize = 4;

/// `numpy.random.SeedSequence`, with the default `pool_size`.
///
/// ```
/// use samedice_compat::numpy::{Generator, SeedSequence};
///
/// let mut root = SeedSequence::new(42);
/// let mut workers: Vec<_> = root.spawn(3).map(|child| Generator::new(&child)).collect();
/// assert_eq!(workers[2].random(), 0.07123920291270869);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SeedSequence {
    pool: [u32; POOL_SIZE],
    /// As the last word left it. A child's key is mixed in after its parent's, so it goes on from here.
    hash: Hash,
    children_spawned: u64,
}

impl SeedSequence {
    /// `SeedSequence(entropy)`.
    #[must_use]
    pub fn new(entropy: u128) -> Self {
        Self::from_list(&[entropy])
    }

    /// `SeedSequence([a, b, ...])`. For an integer beyond 128 bits, list its 32-bit words, lowest first.
    #[must_use]
    pub fn from_list(entropy: &[u128]) -> Self {
        let mut words = entropy.iter().copied().flat_map(words_of);
        let mut hash = Hash { factor: 0x43B0_D7E5, multiplier: 0x931E_8875 };
        let mut pool = [(); POOL_SIZE].map(|()| hash.next(words.next().unwrap_or(0)));
        for source in 0..POOL_SIZE {
            for target in (0..POOL_SIZE).filter(|&target| target != source) {
                pool[target] = mix(pool[target], hash.next(pool[source]));
            }
        }
        Self { pool, hash, children_spawned: 0 }.extended(words)
    }

    /// The sequence whose `spawn_key` is this one's and then `key`. The children that
    /// [`spawn`](Self::spawn) gives have the keys 0, 1, and so on.
    #[doc(alias = "spawn_key")]
    #[must_use]
    pub fn child(&self, key: u64) -> Self {
        self.extended(words_of(key.into()))
    }

    /// The next `count` children. A generator's `spawn` makes a generator of each.
    pub fn spawn(&mut self, count: u32) -> impl ExactSizeIterator<Item = Self> + use<> {
        let parent = self.clone();
        self.children_spawned += u64::from(count);
        (0..count).map(move |number| parent.child(parent.children_spawned + u64::from(number)))
    }

    /// `generate_state(len(out))`. With `dtype=uint64`, each result is two of these, the low one first.
    pub fn generate_state(&self, out: &mut [u32]) {
        let mut hash = Hash { factor: 0x8B51_F9DD, multiplier: 0x58F3_8DED };
        for (word, &source) in out.iter_mut().zip(self.pool.iter().cycle()) {
            *word = hash.next(source);
        }
    }

    fn extended(&self, words: impl Iterator<Item = u32>) -> Self {
        let Self { mut pool, mut hash, .. } = *self;
        for word in words {
            pool = pool.map(|pooled| mix(pooled, hash.next(word)));
        }
        Self { pool, hash, children_spawned: 0 }
    }
}

/// A hash that changes with each use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Hash {
    factor: u32,
    multiplier: u32,
}

impl Hash {
    fn next(&mut self, word: u32) -> u32 {
        let word = word ^ self.factor;
        self.factor = self.factor.wrapping_mul(self.multiplier);
        fold(word.wrapping_mul(self.factor))
    }
}

fn mix(pooled: u32, hashed: u32) -> u32 {
    fold(pooled.wrapping_mul(0xCA01_F9DD).wrapping_sub(hashed.wrapping_mul(0x4973_F715)))
}

fn fold(word: u32) -> u32 {
    word ^ word >> 16
}
