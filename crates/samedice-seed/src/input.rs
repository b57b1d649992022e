//! A seed in a config file.

use core::fmt;

use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Seed, SeedError};

/// A seed that serde reads as a person writes it: a whole number, or any text that
/// [`Seed::from_input`] takes. A plain [`Seed`] reads only what it wrote.
///
/// It is written as a plain seed is, so `42` is saved again as `seed:` and 32 hex digits.
///
/// ```
/// use samedice_seed::{Seed, SeedInput};
///
/// #[derive(serde::Deserialize)]
/// struct Config {
///     map: SeedInput,
///     weather: Option<SeedInput>,
/// }
///
/// let config: Config = serde_json::from_str(r#"{"map": "misty isles", "weather": 42}"#)?;
/// assert_eq!(config.map.0, Seed::from_text("misty isles"));
/// assert_eq!(config.weather, Some(SeedInput(Seed::new(42))));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SeedInput(pub Seed);

impl Serialize for SeedInput {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SeedInput {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(Input).map(Self)
        } else {
            Seed::deserialize(deserializer).map(Self)
        }
    }
}

/// It takes no float: a parser may have rounded it, and `from_input` reads `42.0` as text.
struct Input;

impl Visitor<'_> for Input {
    type Value = Seed;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a seed: text in quotes, or a whole number that fits 64 bits")
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Seed, E> {
        Ok(Seed::new(number))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Seed, E> {
        Ok(Seed::new(number.cast_unsigned()))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Seed, E> {
        Seed::from_input(text).map_err(E::custom)
    }

    /// Under `flatten` and in tagged enums, serde calls a binary format human-readable too.
    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<Seed, E> {
        bytes.try_into().map(Seed::from_bytes).map_err(|_| E::custom(SeedError::WrongLength))
    }
}
