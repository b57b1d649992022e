//! Vigna, "Further scramblings of Marsaglia's xorshift generators" (2017).

use crate::forward::forward_traits;
use crate::jump::{self, Modulus, Squares};
use crate::{SeedWords, StateError, fill};

/// The step's characteristic polynomial, found by Berlekamp-Massey.
pub(crate) const MODULUS: Modulus<2> = Modulus([0xBD82_FD40_E017_30F9, 0x01F9_F801_F6FD_0098]);

const SQUARES: Option<&Squares<2>> = Squares::new(&MODULUS).as_ref();

/// xorshift128+ with shifts 23, 17 and 26, as in V8. The word is the sum of the state after the step.
///
/// Its lowest bits fail tests of linearity, so pick it only to match another program.
///
/// ```
/// use samedice_core::generators::Xorshift128Plus;
///
/// let mut rng = Xorshift128Plus::from_state([1, 2])?;
/// assert_eq!(rng.next_u64(), 8_388_677);
/// # Ok::<(), samedice_core::StateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Xorshift128Plus {
    pub(crate) state: [u64; 2],
}

impl Xorshift128Plus {
    /// The generator with exactly this state. This resumes; it does not seed.
    ///
    /// # Errors
    /// If every word is zero.
    #[inline]
    pub const fn from_state(state: [u64; 2]) -> Result<Self, StateError> {
        match state {
            [0, 0] => Err(StateError::AllZero),
            _ => Ok(Self { state }),
        }
    }

    /// The current state. It draws nothing.
    #[inline]
    #[must_use]
    pub const fn state(&self) -> [u64; 2] {
        self.state
    }

    #[inline]
    const fn seeded(words: SeedWords) -> Self {
        Self { state: words.nonzero_pair() }
    }

    /// The high half of one step.
    #[inline]
    pub const fn next_u32(&mut self) -> u32 {
        (self.next_u64() >> 32) as u32
    }

    /// One step.
    #[inline]
    pub const fn next_u64(&mut self) -> u64 {
        step(&mut self.state);
        self.state[0].wrapping_add(self.state[1])
    }

    /// Writes words little-endian. A tail shorter than a word costs a whole step.
    #[inline]
    pub fn fill_bytes(&mut self, out: &mut [u8]) {
        fill::bytes(self, out);
    }

    /// Skips this many steps, in logarithmic time.
    pub fn advance(&mut self, steps: u128) {
        self.state = jump::apply(&MODULUS.power_of_x(steps, SQUARES), self.state, step);
    }
}

#[inline]
pub(crate) const fn step(state: &mut [u64; 2]) {
    let [a, b] = *state;
    let t = a ^ a << 23;
    *state = [b, t ^ t >> 17 ^ b ^ b >> 26];
}

forward_traits!(Xorshift128Plus, [u64; 2]);
