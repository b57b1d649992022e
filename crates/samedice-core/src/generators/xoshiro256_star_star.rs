//! Blackman and Vigna, "Scrambled linear pseudorandom number generators" (2021).

use crate::forward::forward_traits;
use crate::jump::{self, Modulus, Squares};
use crate::{SeedWords, StateError, fill};

/// The step's characteristic polynomial, found by Berlekamp-Massey.
pub(crate) const MODULUS: Modulus<4> = Modulus([
    0x9D11_6F2B_B0F0_F001,
    0x0280_002B_CEFD_1A5E,
    0x04B4_EDCF_2625_9F85,
    0x0003_C03C_3F3E_CB19,
]);

const SQUARES: Option<&Squares<4>> = Squares::new(&MODULUS).as_ref();

/// xoshiro256\*\* 1.0, by Blackman and Vigna: the default generator.
///
/// ```
/// use samedice_core::generators::Xoshiro256StarStar;
///
/// let mut rng = Xoshiro256StarStar::from_state([1, 2, 3, 4])?;
/// assert_eq!(rng.next_u64(), 11520);
/// # Ok::<(), samedice_core::StateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Xoshiro256StarStar {
    pub(crate) state: [u64; 4],
}

impl Xoshiro256StarStar {
    /// The generator with exactly this state. This resumes; it does not seed.
    ///
    /// # Errors
    /// If every word is zero.
    #[inline]
    pub const fn from_state(state: [u64; 4]) -> Result<Self, StateError> {
        match state {
            [0, 0, 0, 0] => Err(StateError::AllZero),
            _ => Ok(Self { state }),
        }
    }

    /// The current state. It draws nothing.
    #[inline]
    #[must_use]
    pub const fn state(&self) -> [u64; 4] {
        self.state
    }

    #[inline]
    const fn seeded(words: SeedWords) -> Self {
        Self { state: words.0 }
    }

    /// The high half of one step.
    #[inline]
    pub const fn next_u32(&mut self) -> u32 {
        (self.next_u64() >> 32) as u32
    }

    /// One step.
    #[inline]
    pub const fn next_u64(&mut self) -> u64 {
        let word = self.state[1].wrapping_mul(5).rotate_left(7).wrapping_mul(9);
        step(&mut self.state);
        word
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
pub(crate) const fn step([s0, s1, s2, s3]: &mut [u64; 4]) {
    let shifted = *s1 << 17;
    *s2 ^= *s0;
    *s3 ^= *s1;
    *s1 ^= *s2;
    *s0 ^= *s3;
    *s2 ^= shifted;
    *s3 = s3.rotate_left(45);
}

forward_traits!(Xoshiro256StarStar, [u64; 4], super::leap::skip);
