//! Steele, Lea and Flood, "Fast splittable pseudorandom number generators" (2014).

use crate::forward::forward_traits;
use crate::{SeedWords, StateError, fill};

/// SplitMix64: a counter that goes through a mixing function. Any state is valid.
///
/// ```
/// use samedice_core::generators::SplitMix64;
///
/// let mut rng = SplitMix64::from_state([0])?;
/// assert_eq!(rng.next_u64(), 0xE220_A839_7B1D_CDAF);
/// # Ok::<(), samedice_core::StateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SplitMix64 {
    pub(crate) state: [u64; 1],
}

impl SplitMix64 {
    /// What each step adds to the state: 2^64 over the golden ratio.
    pub const GAMMA: u64 = 0x9E37_79B9_7F4A_7C15;

    pub(crate) const MULTIPLIERS: [u64; 2] = [0xBF58_476D_1CE4_E5B9, 0x94D0_49BB_1331_11EB];

    /// The mixing function (Stafford's variant 13): a bijection that maps zero to zero.
    #[inline]
    #[must_use]
    pub const fn mix(word: u64) -> u64 {
        let word = (word ^ word >> 30).wrapping_mul(Self::MULTIPLIERS[0]);
        let word = (word ^ word >> 27).wrapping_mul(Self::MULTIPLIERS[1]);
        word ^ word >> 31
    }

    /// The generator with exactly this state. This resumes; it does not seed.
    ///
    /// # Errors
    /// Never; the signature matches the other generators.
    #[inline]
    pub const fn from_state(state: [u64; 1]) -> Result<Self, StateError> {
        Ok(Self { state })
    }

    /// The current state. It draws nothing.
    #[inline]
    #[must_use]
    pub const fn state(&self) -> [u64; 1] {
        self.state
    }

    #[inline]
    const fn seeded(words: SeedWords) -> Self {
        Self { state: [words.0[0]] }
    }

    /// The high half of one step.
    #[inline]
    pub const fn next_u32(&mut self) -> u32 {
        (self.next_u64() >> 32) as u32
    }

    /// One step.
    #[inline]
    pub const fn next_u64(&mut self) -> u64 {
        self.state[0] = self.state[0].wrapping_add(Self::GAMMA);
        Self::mix(self.state[0])
    }

    /// Writes words little-endian. A tail shorter than a word costs a whole step.
    #[inline]
    pub fn fill_bytes(&mut self, out: &mut [u8]) {
        fill::bytes(self, out);
    }

    /// Skips this many steps, in logarithmic time.
    pub fn advance(&mut self, steps: u128) {
        self.state[0] = self.state[0].wrapping_add(Self::GAMMA.wrapping_mul(steps as u64));
    }
}

forward_traits!(SplitMix64, [u64; 1]);
