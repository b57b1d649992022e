//! Salmon, Moraes, Dror and Shaw, "Parallel random numbers: as easy as 1, 2, 3" (2011).

use core::fmt;
use core::hash::{Hash, Hasher};

use crate::forward::forward_traits;
use crate::{SeedWords, StateError, fill};

pub(crate) const MULTIPLIERS: [u32; 2] = [0xD251_1F53, 0xCD9E_8D57];
const KEY_STEPS: [u32; 2] = [0x9E37_79B9, 0xBB67_AE85];
const ROUNDS: usize = 10;
const BLOCK_WORDS: u32 = 4;

/// Philox4x32-10, from Random123: a 128-bit counter, enciphered into blocks of four 32-bit words.
///
/// Its state is the key, the counter's low and high halves, and the place in the block, from 0 to 3.
/// The counter names the block that holds the next word.
///
/// ```
/// use samedice_core::generators::Philox4x32;
///
/// let mut rng = Philox4x32::from_state([0, 0, 0, 0])?;
/// assert_eq!(rng.next_u32(), 0x6627_E8D5);
/// assert_eq!(rng.state(), [0, 0, 0, 1]);
/// # Ok::<(), samedice_core::StateError>(())
/// ```
#[derive(Clone)]
pub struct Philox4x32 {
    key: u64,
    /// The counter of the first block that is not made yet.
    next_counter: u128,
    /// What is left of the block before that, with the next word lowest.
    unread: u128,
    unread_words: u32,
}

impl Philox4x32 {
    /// The generator with exactly this state. This resumes; it does not seed.
    ///
    /// # Errors
    /// If the place in the block is above 3.
    #[inline]
    pub const fn from_state([key, low, high, place]: [u64; 4]) -> Result<Self, StateError> {
        if place < BLOCK_WORDS as u64 {
            Ok(Self::at(key, low as u128 | (high as u128) << 64, place as u32))
        } else {
            Err(StateError::PlaceOutsideBlock)
        }
    }

    /// The current state. It draws nothing.
    #[inline]
    #[must_use]
    pub const fn state(&self) -> [u64; 4] {
        let (counter, place) = self.position();
        [self.key, counter as u64, (counter >> 64) as u64, place as u64]
    }

    #[inline]
    const fn seeded(words: SeedWords) -> Self {
        Self::at(words.0[0], (words.0[1] as u128) << 64, 0)
    }

    #[inline]
    const fn at(key: u64, counter: u128, place: u32) -> Self {
        let mut rng = Self { key, next_counter: counter, unread: 0, unread_words: 0 };
        if place > 0 {
            rng.make_block();
            rng.take(place);
        }
        rng
    }

    /// At the start of `block`, which must be the one for this key and counter.
    #[inline]
    pub(crate) const fn at_known_block(key: u64, counter: u128, block: u128) -> Self {
        Self {
            key,
            next_counter: counter.wrapping_add(1),
            unread: block,
            unread_words: BLOCK_WORDS,
        }
    }

    /// The counter and the place of the next word.
    #[inline]
    const fn position(&self) -> (u128, u32) {
        match self.unread_words {
            0 => (self.next_counter, 0),
            unread => (self.next_counter.wrapping_sub(1), BLOCK_WORDS - unread),
        }
    }

    #[inline]
    const fn make_block(&mut self) {
        *self =
            Self::at_known_block(self.key, self.next_counter, block(self.key, self.next_counter));
    }

    /// Uses up this many of the unread words. They are the lowest of the result.
    #[inline]
    const fn take(&mut self, words: u32) -> u128 {
        let unread = self.unread;
        self.unread >>= 32 * words;
        self.unread_words -= words;
        unread
    }

    /// One step.
    #[inline]
    pub const fn next_u32(&mut self) -> u32 {
        if self.unread_words == 0 {
            self.make_block();
        }
        self.take(1) as u32
    }

    /// Two steps, the low half first.
    #[inline]
    pub const fn next_u64(&mut self) -> u64 {
        if self.unread_words < 2 {
            let (straddles, last_word) = (self.unread_words == 1, self.unread as u64);
            self.make_block();
            if straddles {
                return last_word | (self.take(1) as u64) << 32;
            }
        }
        self.take(2) as u64
    }

    /// Writes words little-endian. A tail shorter than a word costs a whole step.
    #[inline]
    pub fn fill_bytes(&mut self, out: &mut [u8]) {
        fill::bytes(self, out);
    }

    /// Skips this many steps, in constant time.
    pub fn advance(&mut self, steps: u128) {
        let (counter, place) = self.position();
        let place = place + steps as u32 % BLOCK_WORDS;
        let blocks = steps / u128::from(BLOCK_WORDS) + u128::from(place / BLOCK_WORDS);
        *self = Self::at(self.key, counter.wrapping_add(blocks), place % BLOCK_WORDS);
    }
}

/// The four words for a counter, with the first lowest.
const fn block(key: u64, counter: u128) -> u128 {
    let [mut a, mut b, mut c, mut d] =
        [counter as u32, (counter >> 32) as u32, (counter >> 64) as u32, (counter >> 96) as u32];
    let keys = round_keys(key);
    let mut round = 0;
    while round < ROUNDS {
        let [k0, k1] = keys[round];
        let (p, q) = (a as u64 * MULTIPLIERS[0] as u64, c as u64 * MULTIPLIERS[1] as u64);
        [a, b, c, d] = [(q >> 32) as u32 ^ b ^ k0, q as u32, (p >> 32) as u32 ^ d ^ k1, p as u32];
        round += 1;
    }
    a as u128 | (b as u128) << 32 | (c as u128) << 64 | (d as u128) << 96
}

#[inline(always)]
pub(crate) const fn round_keys(key: u64) -> [[u32; 2]; ROUNDS] {
    let mut keys = [[key as u32, (key >> 32) as u32]; ROUNDS];
    let mut round = 1;
    while round < ROUNDS {
        let [k0, k1] = keys[round - 1];
        keys[round] = [k0.wrapping_add(KEY_STEPS[0]), k1.wrapping_add(KEY_STEPS[1])];
        round += 1;
    }
    keys
}

// Whether a block is made yet is no part of the state.

impl PartialEq for Philox4x32 {
    fn eq(&self, other: &Self) -> bool {
        self.state() == other.state()
    }
}

impl Eq for Philox4x32 {}

impl Hash for Philox4x32 {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.state().hash(hasher);
    }
}

impl fmt::Debug for Philox4x32 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Philox4x32").field("state", &self.state()).finish()
    }
}

forward_traits!(Philox4x32, [u64; 4]);
