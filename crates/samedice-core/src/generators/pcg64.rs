//! O'Neill, "PCG: a family of simple fast space-efficient statistically good algorithms for random
//! number generation" (2014).

use super::lcg::Lcg;
use crate::forward::forward_traits;
use crate::{SeedWords, StateError, fill};

const MULTIPLIER: u128 = 0x2360_ED05_1FC6_5DA4_4385_DF64_9FCC_F645;

/// PCG XSL-RR 128/64, by O'Neill, as in NumPy. Its state is the LCG's state and then its odd increment.
///
/// ```
/// use samedice_core::generators::Pcg64;
///
/// let mut rng = Pcg64::from_state([1, 1])?;
/// assert_eq!(rng.next_u64(), 0xE260_E532_6180_0AAB);
/// # Ok::<(), samedice_core::StateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pcg64 {
    pub(crate) state: [u128; 2],
}

impl Pcg64 {
    /// The generator with exactly this state. This resumes; it does not seed.
    ///
    /// # Errors
    /// If the increment is even.
    #[inline]
    pub const fn from_state(state: [u128; 2]) -> Result<Self, StateError> {
        if state[1] & 1 == 1 { Ok(Self { state }) } else { Err(StateError::EvenIncrement) }
    }

    /// The current state. It draws nothing.
    #[inline]
    #[must_use]
    pub const fn state(&self) -> [u128; 2] {
        self.state
    }

    #[inline]
    const fn seeded(words: SeedWords) -> Self {
        let [w0, w1, w2, w3] = words.0;
        Self { state: [w0 as u128 | (w1 as u128) << 64, w2 as u128 | (w3 as u128) << 64 | 1] }
    }

    /// The high half of one step.
    #[inline]
    pub const fn next_u32(&mut self) -> u32 {
        (self.next_u64() >> 32) as u32
    }

    /// One step.
    #[inline]
    pub const fn next_u64(&mut self) -> u64 {
        let new = self.lcg().apply(self.state[0]);
        self.state[0] = new;
        ((new >> 64) as u64 ^ new as u64).rotate_right((new >> 122) as u32)
    }

    /// Writes words little-endian. A tail shorter than a word costs a whole step.
    #[inline]
    pub fn fill_bytes(&mut self, out: &mut [u8]) {
        fill::bytes(self, out);
    }

    /// Skips this many steps, in logarithmic time.
    pub fn advance(&mut self, steps: u128) {
        self.state[0] = self.lcg().advance(self.state[0], steps);
    }

    #[inline]
    pub(crate) const fn lcg(&self) -> Lcg {
        Lcg { multiplier: MULTIPLIER, increment: self.state[1] }
    }
}

forward_traits!(Pcg64, [u128; 2]);
