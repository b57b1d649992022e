//! What differs between the releases of V8 that use xorshift128+.

use core::fmt;
use core::str::FromStr;

use crate::ArgumentError;
use crate::number::unit_from_53_bits;

/// One of the ways in which V8 has turned xorshift128+ into `Math.random`.
///
/// It displays, parses and serialises as its [`name`](Self::name).
///
/// ```
/// use samedice_compat::v8::Variant;
///
/// assert_eq!(Variant::for_node(22), Some(Variant::Top52));
/// assert_eq!("top52".parse(), Ok(Variant::Top52));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// `sum52-intact`, in Node.js 6: [`Sum52`](Self::Sum52) without its defect. How a seed becomes
    /// its state is not known, so it can only be resumed from a state.
    Sum52Intact,
    /// `sum52`, in Node.js 8 to 11: the low 52 bits of the sum of the state's words.
    ///
    /// **Warning:** small seeds give values close to zero at the end of the first batch, and about
    /// one batch in 1000 loses a word of state, which V8 kept as a double. Samedice's own
    /// generators have neither defect.
    Sum52,
    /// `top52`, in Node.js 12 to 23: the top 52 bits of the state's first word.
    Top52,
    /// `top53`, in Node.js 24 and 25: the top 53 bits of that word. Half of its values equal
    /// [`Top52`](Self::Top52)'s, so compare many before you tell the two apart.
    Top53,
    /// `sum53`, in Node.js 26: the top 53 bits of the sum of the state's words.
    Sum53,
    /// `sum53-forward`, in Chromium 156: the values of [`Sum53`](Self::Sum53), in the order in which
    /// they are made. None is ever left unread.
    Sum53Forward,
}

impl Variant {
    /// Every variant, oldest first.
    pub const ALL: &[Self] = &[
        Self::Sum52Intact,
        Self::Sum52,
        Self::Top52,
        Self::Top53,
        Self::Sum53,
        Self::Sum53Forward,
    ];

    /// The variant in this major version of Node.js. It is `None` where that is not known: for 7,
    /// after 26, and before 6 (Node.js 4 has [`Mwc1616`](super::Mwc1616)).
    #[must_use]
    pub const fn for_node(major: u32) -> Option<Self> {
        match major {
            6 => Some(Self::Sum52Intact),
            8..=11 => Some(Self::Sum52),
            12..=23 => Some(Self::Top52),
            24 | 25 => Some(Self::Top53),
            26 => Some(Self::Sum53),
            _ => None,
        }
    }

    /// Our name for it. V8 has none.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Sum52Intact => "sum52-intact",
            Self::Sum52 => "sum52",
            Self::Top52 => "top52",
            Self::Top53 => "top53",
            Self::Sum53 => "sum53",
            Self::Sum53Forward => "sum53-forward",
        }
    }

    pub(super) const fn batch_len(self) -> u8 {
        match self {
            Self::Sum52Intact | Self::Sum52 => 62,
            Self::Top52 | Self::Top53 | Self::Sum53 => 64,
            // Batches that are read first to last cannot be told from single values.
            Self::Sum53Forward => 1,
        }
    }

    pub(super) fn first_state(self, seed: i32) -> Result<[u64; 2], ArgumentError> {
        let word = i64::from(seed).cast_unsigned();
        match self {
            Self::Sum52Intact => Err(ArgumentError::UnknownSeeding),
            _ if seed == 0 => Err(ArgumentError::ZeroSeed),
            Self::Sum52 => Ok([word, word]),
            Self::Top52 | Self::Top53 | Self::Sum53 | Self::Sum53Forward => {
                Ok([fmix64(word), fmix64(!word)])
            }
        }
    }

    /// The value of the step that led to this state.
    #[inline]
    pub(super) fn value(self, [a, b]: [u64; 2]) -> f64 {
        unit_from_53_bits(match self {
            Self::Sum52Intact | Self::Sum52 => (a.wrapping_add(b) % (1 << 52)) << 1,
            Self::Top52 => (a >> 12) << 1,
            Self::Top53 => a >> 11,
            Self::Sum53 | Self::Sum53Forward => a.wrapping_add(b) >> 11,
        })
    }

    /// What is left of a word of state when the next batch starts.
    pub(super) fn carried_over(self, word: u64) -> u64 {
        const INFINITY: u64 = 0x7FF0_0000_0000_0000;
        const QUIET_NAN: u64 = 0x7FF8_0000_0000_0000;
        if self == Self::Sum52 && word % (1 << 63) > INFINITY { QUIET_NAN } else { word }
    }
}

/// The 64-bit finaliser of Appleby's `MurmurHash3`: a bijection that maps zero to zero.
fn fmix64(word: u64) -> u64 {
    let word = (word ^ word >> 33).wrapping_mul(0xFF51_AFD7_ED55_8CCD);
    let word = (word ^ word >> 33).wrapping_mul(0xC4CE_B9FE_1A85_EC53);
    word ^ word >> 33
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Variant {
    type Err = ArgumentError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.iter().find(|variant| variant.name() == name);
        found.copied().ok_or(ArgumentError::UnknownVariant)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Variant {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Variant {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::encoding::deserialize_text(deserializer, "the name of a variant of Math.random")
    }
}
