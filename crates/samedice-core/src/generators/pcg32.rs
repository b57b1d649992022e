//! O'Neill, "PCG: a family of simple fast space-efficient statistically good algorithms for random
//! number generation" (2014).

use super::lcg::Lcg;
use crate::forward::forward_traits;
use crate::{SeedWords, StateError, fill};

const MULTIPLIER: u64 = 6_364_136_223_846_793_005;

/// PCG XSH-RR 64/32, by O'Neill. Its state is the LCG's state and then its odd increment.
///
/// ```
/// use samedice_core::generators::Pcg32;
///
/// let mut rng = Pcg32::from_state([1 << 30, 1])?;
/// assert_eq!(rng.next_u32(), 8);
/// # Ok::<(), samedice_core::StateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pcg32 {
    pub(crate) state: [u64; 2],
}

impl Pcg32 {
    /// The generator with exactly this state. This resumes; it does not seed.
    ///
    /// # Errors
    /// If the increment is even.
    #[inline]
    pub const fn from_state(state: [u64; 2]) -> Result<Self, StateError> {
        if state[1] & 1 == 1 { Ok(Self { state }) } else { Err(StateError::EvenIncrement) }
    }

    /// The current state. It draws nothing.
    #[inline]
    #[must_use]
    pub const fn state(&self) -> [u64; 2] {
        self.state
    }

    #[inline]
    const fn seeded(words: SeedWords) -> Self {
        Self { state: [words.0[0], words.0[1] | 1] }
    }

    /// One step.
    #[inline]
    pub const fn next_u32(&mut self) -> u32 {
        let [old, increment] = self.state;
        self.state[0] = old.wrapping_mul(MULTIPLIER).wrapping_add(increment);
        (((old ^ old >> 18) >> 27) as u32).rotate_right((old >> 59) as u32)
    }

    /// Two steps, the low half first.
    #[inline]
    pub const fn next_u64(&mut self) -> u64 {
        self.next_u32() as u64 | (self.next_u32() as u64) << 32
    }

    /// Writes words little-endian. A tail shorter than a word costs a whole step.
    #[inline]
    pub fn fill_bytes(&mut self, out: &mut [u8]) {
        fill::bytes(self, out);
    }

    /// Skips this many steps, in logarithmic time.
    pub fn advance(&mut self, steps: u128) {
        self.state[0] = self.lcg().advance(self.state[0].into(), steps) as u64;
    }

    #[inline]
    pub(crate) const fn lcg(&self) -> Lcg {
        Lcg { multiplier: MULTIPLIER as u128, increment: self.state[1] as u128 }
    }
}

forward_traits!(Pcg32, [u64; 2]);
