//! substrate-rng's `PCG64` class.

use samedice_core::generators::Pcg32;

use crate::number::{scale_down, unit_from_53_bits};

/// The class that the original calls `PCG64`.
///
/// **Warning:** it is really PCG32, with 32 bits a step and a period of 2^64. The real one is
/// `samedice::generators::Pcg64`.
///
/// ```
/// let mut rng = samedice_compat::substrate::Pcg64::with_stream(42, 54);
/// assert_eq!(rng.next_u64(), 2707161783);
/// ```
///
/// The original has no saved form. Its serde form is that of its [`generator`](Self::generator).
#[doc(alias = "PCG64")]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Pcg64 {
    generator: Pcg32,
}

impl Pcg64 {
    /// Starts from a seed, on stream 1. For a string, pass
    /// [`string_to_seed`](super::string_to_seed) of it.
    #[must_use]
    pub fn new(seed: u64) -> Self {
        Self::with_stream(seed, 1)
    }

    /// Starts from a seed on another stream. The stream's top bit is ignored.
    #[must_use]
    pub fn with_stream(seed: u64, stream: u64) -> Self {
        crate::pcg::seeded(seed, stream << 1 | 1).into()
    }

    /// The generator inside. Samedice's own draws give other numbers from it than these methods.
    #[must_use]
    pub fn generator(&self) -> &Pcg32 {
        &self.generator
    }

    /// One step.
    ///
    /// **Warning:** the top 32 bits are always zero. `samedice::generators::Pcg64` fills all 64.
    #[doc(alias = "nextU64")]
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.generator.next_u32().into()
    }

    /// A float in [0, 1), from two steps.
    #[doc(alias = "next")]
    #[inline]
    pub fn next_float(&mut self) -> f64 {
        unit_from_53_bits(self.generator.next_u64() >> 11)
    }

    /// An integer from 0 to `count - 1`, from two steps. Like the original it checks nothing: a
    /// `count` below 1 gives a value from `count` to 0.
    #[doc(alias = "nextInt")]
    #[inline]
    pub fn next_int(&mut self, count: i64) -> i64 {
        self.next_int_f64(count as f64) as i64
    }

    /// [`next_int`](Self::next_int) for any JavaScript number.
    #[doc(alias = "nextInt")]
    #[inline]
    pub fn next_int_f64(&mut self, count: f64) -> f64 {
        scale_down(self.next_float(), count)
    }
}

impl From<Pcg32> for Pcg64 {
    fn from(generator: Pcg32) -> Self {
        Self { generator }
    }
}
