//! From a seed's two words to a generator's state.

use crate::generators::SplitMix64;

/// The four well-mixed words that a seed offers to a generator. `Seed::generator` makes them for you.
///
/// They have a type of their own so that a saved state cannot be passed off as a seed:
///
/// ```compile_fail,E0308
/// use samedice_core::{Algorithm, DefaultRng};
///
/// let saved = DefaultRng::from_state([1, 2, 3, 4]).unwrap().state();
/// DefaultRng::from_seed_words(saved);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SeedWords(pub(crate) [u64; 4]);

impl SeedWords {
    /// Spreads a seed's two words over four.
    #[inline]
    #[must_use]
    pub const fn expand(k0: u64, k1: u64) -> Self {
        let a = SplitMix64::mix(k0.wrapping_add(SplitMix64::GAMMA));
        let w0 = SplitMix64::mix(k1.wrapping_add(a));
        let w1 = SplitMix64::mix(w0.wrapping_add(a));
        let w2 = SplitMix64::mix(w0.wrapping_add(SplitMix64::GAMMA));
        let w3 = SplitMix64::mix(w1.wrapping_add(SplitMix64::GAMMA));
        Self([w0, w1, w2, w3])
    }

    /// Two words that are not both zero. Only zero mixes to zero, so w2 is not zero when w0 is.
    #[inline]
    pub(crate) const fn nonzero_pair(self) -> [u64; 2] {
        match self.0 {
            [0, 0, w2, w3] => [w2, w3],
            [w0, w1, ..] => [w0, w1],
        }
    }
}
