//! The generators' names and sizes.

use core::fmt;
use core::str::FromStr;

use crate::StateError;

/// Names one of the [`generators`](crate::generators), for a choice that is made at run time.
///
/// ```
/// use samedice_core::GeneratorKind;
///
/// assert_eq!("pcg64".parse(), Ok(GeneratorKind::Pcg64));
/// assert_eq!(GeneratorKind::default().name(), "xoshiro256starstar");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GeneratorKind {
    /// `xoshiro256starstar`
    #[default]
    Xoshiro256StarStar,
    /// `xoshiro128starstar`
    Xoshiro128StarStar,
    /// `xorshift128plus`
    Xorshift128Plus,
    /// `splitmix64`
    SplitMix64,
    /// `pcg32`
    Pcg32,
    /// `pcg64`
    Pcg64,
}

impl GeneratorKind {
    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::Xoshiro256StarStar,
        Self::Xoshiro128StarStar,
        Self::Xorshift128Plus,
        Self::SplitMix64,
        Self::Pcg32,
        Self::Pcg64,
    ];

    /// The name in text forms and snapshots.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Xoshiro256StarStar => "xoshiro256starstar",
            Self::Xoshiro128StarStar => "xoshiro128starstar",
            Self::Xorshift128Plus => "xorshift128plus",
            Self::SplitMix64 => "splitmix64",
            Self::Pcg32 => "pcg32",
            Self::Pcg64 => "pcg64",
        }
    }

    /// The size of the word that one step makes: 4 or 8.
    #[must_use]
    pub const fn step_bytes(self) -> usize {
        match self {
            Self::Xoshiro128StarStar | Self::Pcg32 => 4,
            Self::Xoshiro256StarStar | Self::Xorshift128Plus | Self::SplitMix64 | Self::Pcg64 => 8,
        }
    }

    /// The size of the state.
    #[must_use]
    pub const fn state_bytes(self) -> usize {
        match self {
            Self::SplitMix64 => 8,
            Self::Xoshiro128StarStar | Self::Xorshift128Plus | Self::Pcg32 => 16,
            Self::Xoshiro256StarStar | Self::Pcg64 => 32,
        }
    }
}

impl fmt::Display for GeneratorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for GeneratorKind {
    type Err = StateError;

    fn from_str(name: &str) -> Result<Self, StateError> {
        let known = Self::ALL.iter().find(|kind| kind.name() == name);
        known.copied().ok_or(StateError::UnknownGenerator)
    }
}
