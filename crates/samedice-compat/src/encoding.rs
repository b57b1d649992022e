//! How serde stores a word or a name.

use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

use samedice_core::__private::{deserialize_text_or_bytes, parse_hex, serialize_text_or_bytes};
use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A 64-bit word: 16 hex digits in human-readable formats, whose readers may round a number, and
/// little-endian bytes in the others.
#[derive(Clone, Copy)]
pub(crate) struct Word(pub(crate) u64);

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for Word {
    type Err = &'static str;

    fn from_str(digits: &str) -> Result<Self, Self::Err> {
        let mut bytes = [0; 8];
        parse_hex(digits, &mut bytes).ok_or("a word must have 16 hex digits")?;
        Ok(Self(u64::from_be_bytes(bytes)))
    }
}

impl Serialize for Word {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_text_or_bytes(serializer, self, &self.0.to_le_bytes())
    }
}

impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_text_or_bytes(deserializer, "a word of 16 hex digits", |bytes| {
            Ok(Self(u64::from_le_bytes(bytes.try_into().or(Err("a word must have 8 bytes"))?)))
        })
    }
}

/// Parses a string, whether the format lends it or not.
pub(crate) fn deserialize_text<'de, D: Deserializer<'de>, T: FromStr<Err: fmt::Display>>(
    deserializer: D,
    expecting: &'static str,
) -> Result<T, D::Error> {
    struct Text<T>(&'static str, PhantomData<T>);

    impl<T: FromStr<Err: fmt::Display>> Visitor<'_> for Text<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str(self.0)
        }

        fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
            text.parse().map_err(E::custom)
        }
    }

    deserializer.deserialize_str(Text(expecting, PhantomData))
}
