//! The text of `Xoshiro256`'s `serialize` and `deserialize`.

use core::fmt;
use core::str::FromStr;

use samedice_core::generators::Xoshiro256StarStar;

use super::Xoshiro256;
use crate::RestoreError;

impl Xoshiro256 {
    /// Resumes from four hex words joined by `:`. As in the original, a word may have either case,
    /// any number of digits and white space after it, and further words are ignored.
    ///
    /// # Errors
    /// If a word is empty or not hex. Also, unlike the original, if there are fewer than four, one
    /// of them exceeds 64 bits, or all are zero.
    #[doc(alias = "deserialize")]
    pub fn from_state(state: &str) -> Result<Self, RestoreError> {
        let fields = state.split(':').map(|field| field.trim_end_matches(is_javascript_space));
        if !fields.clone().all(is_hex) {
            return Err(RestoreError::BadDigits);
        }
        let found = fields.clone().count();
        if found < 4 {
            return Err(RestoreError::WrongWordCount { found });
        }
        let mut words = [0; 4];
        for (word, field) in words.iter_mut().zip(fields) {
            *word = u64::from_str_radix(field, 16).or(Err(RestoreError::WordTooLarge))?;
        }
        Xoshiro256StarStar::from_state(words).map(Self::from).or(Err(RestoreError::Stuck))
    }

    /// The text that the original's `deserialize` takes. Without alloc, use `Display`.
    #[cfg(feature = "alloc")]
    #[doc(alias = "serialize")]
    #[must_use]
    pub fn state(&self) -> alloc::string::String {
        alloc::string::ToString::to_string(self)
    }
}

fn is_hex(field: &str) -> bool {
    !field.is_empty() && field.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// JavaScript's white space is Unicode's, with the byte order mark and without "next line".
fn is_javascript_space(character: char) -> bool {
    character == '\u{FEFF}' || character.is_whitespace() && character != '\u{85}'
}

impl fmt::Display for Xoshiro256 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c, d] = self.generator().state();
        write!(f, "{a:016x}:{b:016x}:{c:016x}:{d:016x}")
    }
}

impl FromStr for Xoshiro256 {
    type Err = RestoreError;

    fn from_str(state: &str) -> Result<Self, Self::Err> {
        Self::from_state(state)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Xoshiro256 {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Xoshiro256 {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::encoding::deserialize_text(deserializer, "a state of four hex words joined by ':'")
    }
}
