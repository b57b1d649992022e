//! Blackman and Vigna, "Scrambled linear pseudorandom number generators" (2021).

use crate::forward::forward_traits;
use crate::jump::{self, Modulus, Squares};
use crate::{SeedWords, StateError, fill};

/// The step's characteristic polynomial, found by Berlekamp-Massey.
pub(crate) const MODULUS: Modulus<2> = Modulus([0x1B48_9DB6_DE18_FC01, 0x00FC_65A2_0062_54B1]);

const SQUARES: Option<&Squares<2>> = Squares::new(&MODULUS).as_ref();

/// xoshiro128\*\* 1.1, by Blackman and Vigna. It needs only 32-bit arithmetic.
///
/// ```
/// use samedice_core::generators::Xoshiro128StarStar;
///
/// let mut rng = Xoshiro128StarStar::from_state([1, 2, 3, 4])?;
/// assert_eq!(rng.next_u32(), 11520);
/// # Ok::<(), samedice_core::StateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Xoshiro128StarStar {
    pub(crate) state: [u32; 4],
}

impl Xoshiro128StarStar {
    /// The generator with exactly this state. This resumes; it does not seed.
    ///
    /// # Errors
    /// If every word is zero.
    #[inline]
    pub const fn from_state(state: [u32; 4]) -> Result<Self, StateError> {
        match state {
            [0, 0, 0, 0] => Err(StateError::AllZero),
            _ => Ok(Self { state }),
        }
    }

    /// The current state. It draws nothing.
    #[inline]
    #[must_use]
    pub const fn state(&self) -> [u32; 4] {
        self.state
    }

    #[inline]
    const fn seeded(words: SeedWords) -> Self {
        let [a, b] = words.nonzero_pair();
        Self { state: [a as u32, (a >> 32) as u32, b as u32, (b >> 32) as u32] }
    }

    /// One step.
    #[inline]
    pub const fn next_u32(&mut self) -> u32 {
        let word = self.state[1].wrapping_mul(5).rotate_left(7).wrapping_mul(9);
        step(&mut self.state);
        word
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
        self.state = jump::apply(&MODULUS.power_of_x(steps, SQUARES), self.state, step);
    }
}

#[inline]
pub(crate) const fn step([s0, s1, s2, s3]: &mut [u32; 4]) {
    let shifted = *s1 << 9;
    *s2 ^= *s0;
    *s3 ^= *s1;
    *s1 ^= *s2;
    *s0 ^= *s3;
    *s2 ^= shifted;
    *s3 = s3.rotate_left(11);
}

forward_traits!(Xoshiro128StarStar, [u32; 4]);
