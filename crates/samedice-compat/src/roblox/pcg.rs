//! Luau's use of PCG32, and its casts.

use samedice_core::generators::Pcg32;

const INCREMENT: u64 = 105;

/// PCG32 with Luau's increment, which leaves one word of state.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(from = "crate::encoding::Word", into = "crate::encoding::Word")
)]
pub(super) struct Pcg(pub(super) Pcg32);

impl Pcg {
    pub(super) fn seeded(seed: i64) -> Self {
        Self(crate::pcg::seeded(seed.cast_unsigned(), INCREMENT))
    }

    pub(super) fn from_state(state: u64) -> Self {
        Self(crate::pcg::with_state(state, INCREMENT))
    }

    pub(super) fn state(&self) -> u64 {
        self.0.state()[0]
    }

    /// All 64 bits are rounded to a double, so 1 is possible.
    #[inline]
    pub(super) fn unit(&mut self) -> f64 {
        self.0.next_u64() as f64 / (1u128 << 64) as f64
    }

    /// One word scaled to `0..count`, without rejection.
    #[inline]
    pub(super) fn below(&mut self, count: u32) -> u32 {
        ((u64::from(count) * u64::from(self.0.next_u32())) >> 32) as u32
    }
}

#[cfg(feature = "serde")]
impl From<crate::encoding::Word> for Pcg {
    fn from(word: crate::encoding::Word) -> Self {
        Self::from_state(word.0)
    }
}

#[cfg(feature = "serde")]
impl From<Pcg> for crate::encoding::Word {
    fn from(pcg: Pcg) -> Self {
        Self(pcg.state())
    }
}

/// Truncates as x86-64 does: whatever does not fit becomes the lowest integer.
pub(super) fn cast_to_i32(number: f64) -> i32 {
    if number < -f64::from(i32::MIN) { number as i32 } else { i32::MIN }
}

/// [`cast_to_i32`] for 64 bits.
pub(super) fn cast_to_i64(number: f64) -> i64 {
    if number < -(i64::MIN as f64) { number as i64 } else { i64::MIN }
}
