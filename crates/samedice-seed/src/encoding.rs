//! A seed as text, as bytes, and as a user types it.

use core::fmt;
use core::str::FromStr;

use samedice_core::__private as shared;

use crate::{Seed, SeedError};

const PREFIX: &str = "seed:";

impl Seed {
    /// The rule for a command line or a config file. After trimming white space:
    ///
    /// - text that starts with `seed:`, in any letter case, must be a written seed;
    /// - an optional sign and ASCII digits that fit `u64` or `i64` go to [`new`](Self::new),
    ///   negatives in two's complement;
    /// - anything else goes to [`from_text`](Self::from_text), with no Unicode normalisation: a
    ///   composed and a decomposed `café` are different seeds.
    ///
    /// A generator's written state counts as any other text. To resume from one, `parse` it as
    /// that generator.
    ///
    /// ```
    /// use samedice_seed::Seed;
    ///
    /// assert_eq!(Seed::from_input(" 007\n")?, Seed::new(7));
    /// assert_eq!(Seed::from_input("-1")?, Seed::new(u64::MAX));
    /// assert_eq!(Seed::from_input("misty isles")?, Seed::from_text("misty isles"));
    /// # Ok::<(), samedice_seed::SeedError>(())
    /// ```
    ///
    /// # Errors
    /// If the input is empty, or is a damaged written seed.
    pub fn from_input(input: &str) -> Result<Self, SeedError> {
        match Self::from_strict_input(input) {
            Err(SeedError::NotNumberOrSeed) => Ok(Self::from_text(input.trim())),
            read => read,
        }
    }

    /// As [`from_input`](Self::from_input), but it takes no free text. Use it where a slip must not
    /// replay another run, as in a test's environment variable.
    ///
    /// ```
    /// use samedice_seed::Seed;
    ///
    /// assert_eq!(Seed::from_strict_input("42\n"), Ok(Seed::new(42)));
    /// assert!(Seed::from_strict_input("0x2a").is_err());
    /// ```
    ///
    /// # Errors
    /// Unless the input is a decimal number that fits 64 bits, or a written seed.
    pub fn from_strict_input(input: &str) -> Result<Self, SeedError> {
        let input = input.trim();
        if input.is_empty() {
            Err(SeedError::Empty)
        } else if after_prefix(input).is_some() {
            input.parse()
        } else {
            let number = input.parse().or_else(|_| input.parse().map(i64::cast_unsigned));
            number.map(Self::new).map_err(|_| SeedError::NotNumberOrSeed)
        }
    }

    /// The seed's two words, each little-endian.
    #[inline]
    #[must_use]
    pub const fn to_bytes(self) -> [u8; 16] {
        (self.0[0] as u128 | (self.0[1] as u128) << 64).to_le_bytes()
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote. It does not hash; see
    /// [`from_data`](Self::from_data) for that.
    #[inline]
    #[must_use]
    pub const fn from_bytes(bytes: [u8; 16]) -> Self {
        let both = u128::from_le_bytes(bytes);
        Self([both as u64, (both >> 64) as u64])
    }
}

fn after_prefix(text: &str) -> Option<&str> {
    let (prefix, digits) = text.split_at_checked(PREFIX.len())?;
    prefix.eq_ignore_ascii_case(PREFIX).then_some(digits)
}

/// `seed:` and 32 hex digits.
impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{PREFIX}{:016x}{:016x}", self.0[0], self.0[1])
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads a written seed, in any letter case, and nothing else.
impl FromStr for Seed {
    type Err = SeedError;

    fn from_str(text: &str) -> Result<Self, SeedError> {
        let digits = after_prefix(text).ok_or(SeedError::MissingPrefix)?;
        let mut words = [[0; 8]; 2];
        shared::parse_hex(digits, words.as_flattened_mut()).ok_or(SeedError::BadDigits)?;
        Ok(Self(words.map(u64::from_be_bytes)))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Seed {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        shared::serialize_text_or_bytes(serializer, self, &self.to_bytes())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Seed {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        shared::deserialize_text_or_bytes(deserializer, "\"seed:\" and 32 hex digits", |bytes| {
            bytes.try_into().map(Self::from_bytes).map_err(|_| SeedError::WrongLength)
        })
    }
}
