//! MT19937, from Matsumoto and Nishimura's paper of 1998, with their seeding of 2002.

use crate::RestoreError;
use crate::number::unit_from_53_bits;

const WORDS: usize = 624;
/// How far ahead the recurrence's middle word is.
const MIDDLE: usize = 397;
const TOP_BIT: u32 = 1 << 31;

/// The state of CPython's `random.Random` and of NumPy's `RandomState`, in the originals' terms.
///
/// | field | `random.getstate()` | `RandomState.get_state()` |
/// | --- | --- | --- |
/// | `key` | `[1][:624]` | `[1]` |
/// | `pos` | `[1][624]` | `[2]` |
/// | `gauss` | `[2]` | `[4]` if `[3]`, else `None` |
///
/// ```
/// use samedice_compat::{numpy::RandomState, python::Random};
///
/// let mut python = Random::new(42);
/// let mut numpy = RandomState::from_state(python.state().clone())?;
/// assert_eq!(numpy.random(), python.random());
/// # Ok::<(), samedice_compat::RestoreError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct MersenneState {
    /// The generator's words.
    pub key: [u32; WORDS],
    /// How many of them have been used, up to 624.
    pub pos: usize,
    /// The second of a pair of normal values, until it is used.
    pub gauss: Option<f64>,
}

impl MersenneState {
    /// A state is seeded in place, because each copy takes 2.5 KB of a small chip's stack.
    pub(crate) const UNSEEDED: Self = Self { key: [0; WORDS], pos: WORDS, gauss: None };

    pub(crate) fn seed_with_word(&mut self, seed: u32) {
        self.key[0] = seed;
        for place in 1..WORDS {
            self.key[place] = self.spread(place, 1_812_433_253).wrapping_add(place as u32);
        }
    }

    /// There must be at least one word.
    pub(crate) fn seed_with_words(&mut self, seed: impl ExactSizeIterator<Item = u32> + Clone) {
        self.seed_with_word(19_650_218);
        let mut place = 1;
        let rounds = seed.len().max(WORDS);
        for (number, word) in seed.enumerate().cycle().take(rounds) {
            place = self.stir(place, 1_664_525, word.wrapping_add(number as u32));
        }
        for _ in 1..WORDS {
            place = self.stir(place, 1_566_083_941, (place as u32).wrapping_neg());
        }
        self.key[0] = TOP_BIT;
    }

    /// What the word before `place` passes on while seeding.
    fn spread(&self, place: usize, multiplier: u32) -> u32 {
        let previous = self.key[place - 1];
        (previous ^ previous >> 30).wrapping_mul(multiplier)
    }

    /// Changes the word at `place`, and gives the next place.
    fn stir(&mut self, place: usize, multiplier: u32, addend: u32) -> usize {
        self.key[place] = (self.key[place] ^ self.spread(place, multiplier)).wrapping_add(addend);
        if place + 1 < WORDS {
            return place + 1;
        }
        self.key[0] = self.key[place];
        1
    }

    pub(crate) fn check(&self) -> Result<(), RestoreError> {
        if self.pos > WORDS {
            Err(RestoreError::PositionTooLarge)
        } else if self.key[0] < TOP_BIT && self.key[1..].iter().all(|&word| word == 0) {
            // The first word's other bits reach no later word.
            Err(RestoreError::Stuck)
        } else {
            Ok(())
        }
    }

    #[inline]
    pub(crate) fn next_u32(&mut self) -> u32 {
        if self.pos == WORDS {
            self.twist();
        }
        let mut word = self.key[self.pos];
        self.pos += 1;
        word ^= word >> 11;
        word ^= word << 7 & 0x9D2C_5680;
        word ^= word << 15 & 0xEFC6_0000;
        word ^ word >> 18
    }

    /// 27 bits of one word, and 26 of the next.
    #[inline]
    pub(crate) fn next_unit(&mut self) -> f64 {
        let (high, low) = (self.next_u32() >> 5, self.next_u32() >> 6);
        unit_from_53_bits(u64::from(high) << 26 | u64::from(low))
    }

    fn twist(&mut self) {
        for place in 0..WORDS {
            let joined = self.key[place] & TOP_BIT | self.key[(place + 1) % WORDS] & !TOP_BIT;
            let twisted = joined >> 1 ^ ((joined & 1) * 0x9908_B0DF);
            self.key[place] = self.key[(place + MIDDLE) % WORDS] ^ twisted;
        }
        self.pos = 0;
    }
}

/// For `#[serde(with)]`. `gauss` is stored as its bits, which no format rounds.
#[cfg(feature = "serde")]
pub(crate) mod stored {
    use core::fmt;

    use serde::de::{Error, SeqAccess, Visitor};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{MersenneState, WORDS};
    use crate::encoding::Word;

    #[derive(Serialize, Deserialize)]
    #[serde(rename = "MersenneState", deny_unknown_fields)]
    struct Saved {
        key: Key,
        pos: usize,
        gauss: Option<Word>,
    }

    pub(crate) fn serialize<S: Serializer>(
        state: &MersenneState,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        let gauss = state.gauss.map(|gauss| Word(gauss.to_bits()));
        Saved { key: Key(state.key), pos: state.pos, gauss }.serialize(serializer)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<MersenneState, D::Error> {
        let Saved { key: Key(key), pos, gauss } = Saved::deserialize(deserializer)?;
        let state = MersenneState { key, pos, gauss: gauss.map(|bits| f64::from_bits(bits.0)) };
        state.check().map_err(Error::custom)?;
        Ok(state)
    }

    /// Serde's own arrays end at 32 items.
    struct Key([u32; WORDS]);

    impl Serialize for Key {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_seq(self.0.iter())
        }
    }

    impl<'de> Deserialize<'de> for Key {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            deserializer.deserialize_seq(Self([0; WORDS]))
        }
    }

    impl<'de> Visitor<'de> for Key {
        type Value = Self;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "a key of {WORDS} words")
        }

        fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
            let mut count = 0;
            while let Some(word) = list.next_element()? {
                if let Some(place) = self.0.get_mut(count) {
                    *place = word;
                }
                count += 1;
            }
            if count == WORDS { Ok(self) } else { Err(Error::invalid_length(count, &self)) }
        }
    }
}
