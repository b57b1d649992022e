//! substrate-rng's `SplitMix64` class.

use samedice_core::generators;

use crate::number::unit_from_53_bits;

/// The standard SplitMix64, whose state starts as its seed.
///
/// ```
/// let mut rng = samedice_compat::substrate::SplitMix64::new(42);
/// assert_eq!(rng.next_u64(), 13679457532755275413);
/// ```
///
/// The original has no saved form. Its serde form is that of its [`generator`](Self::generator).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct SplitMix64 {
    generator: generators::SplitMix64,
}

impl SplitMix64 {
    /// Starts from a seed. For a string, pass [`string_to_seed`](super::string_to_seed) of it.
    #[must_use]
    pub fn new(seed: u64) -> Self {
        generators::SplitMix64::from_state([seed]).expect("every state is valid").into()
    }

    /// The generator inside. Samedice's own draws give other numbers from it than these methods.
    #[must_use]
    pub fn generator(&self) -> &generators::SplitMix64 {
        &self.generator
    }

    /// One step.
    #[doc(alias = "nextU64")]
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.generator.next_u64()
    }

    /// A float in [0, 1), from one step.
    #[doc(alias = "next")]
    #[inline]
    pub fn next_float(&mut self) -> f64 {
        unit_from_53_bits(self.next_u64() >> 11)
    }
}

impl From<generators::SplitMix64> for SplitMix64 {
    fn from(generator: generators::SplitMix64) -> Self {
        Self { generator }
    }
}
