//! A snapshot's serde form, which also reads the ways in which Lua may have written it.

use alloc::vec::Vec;
use core::fmt;

use serde::de::{self, IgnoredAny, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use super::words::to_word;
use super::{DEFAULT_SEED, Random, Snapshot};

type Streams = Vec<(Vec<u8>, Random)>;

impl Serialize for Snapshot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        #[serde(rename = "Snapshot")]
        struct Payload<'a> {
            seed: i32,
            #[serde(serialize_with = "serialize_streams")]
            streams: &'a Streams,
        }

        Payload { seed: self.seed(), streams: &self.streams }.serialize(serializer)
    }
}

fn serialize_streams<S: Serializer>(streams: &Streams, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(streams.iter().map(|(name, random)| (Name(name), random)))
}

impl<'de> Deserialize<'de> for Snapshot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        /// What we wrote ourselves. A binary format cannot say what else it might hold.
        #[derive(Deserialize)]
        #[serde(rename = "Snapshot")]
        struct Payload {
            seed: i32,
            streams: StreamTable,
        }

        if deserializer.is_human_readable() {
            return deserializer.deserialize_any(LuaPayload);
        }
        let Payload { seed, streams } = Payload::deserialize(deserializer)?;
        Ok(Self::sorted(seed.cast_unsigned(), streams.0))
    }
}

/// Lua cannot tell an empty map from an empty list, so its JSON may hold `[]` for either.
fn empty_table<'de, A: SeqAccess<'de>>(
    mut list: A,
    expected: &dyn de::Expected,
) -> Result<(), A::Error> {
    match list.next_element::<IgnoredAny>()? {
        None => Ok(()),
        Some(_) => Err(de::Error::invalid_type(Unexpected::Seq, expected)),
    }
}

/// A payload in which either field may be absent or null.
struct LuaPayload;

impl<'de> Visitor<'de> for LuaPayload {
    type Value = Snapshot;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a table with a seed and streams")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Snapshot, A::Error> {
        empty_table(list, &self)?;
        Ok(Snapshot::sorted(to_word(DEFAULT_SEED), Vec::new()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Snapshot, A::Error> {
        #[derive(Deserialize)]
        #[serde(field_identifier, rename_all = "lowercase")]
        enum Field {
            Seed,
            Streams,
            #[serde(other)]
            Other,
        }

        let mut seed: Option<Option<f64>> = None;
        let mut streams: Option<Option<StreamTable>> = None;
        let mut has_others = false;
        while let Some(field) = map.next_key()? {
            match field {
                Field::Seed if seed.is_some() => return Err(de::Error::duplicate_field("seed")),
                Field::Seed => seed = Some(map.next_value()?),
                Field::Streams if streams.is_some() => {
                    return Err(de::Error::duplicate_field("streams"));
                }
                Field::Streams => streams = Some(map.next_value()?),
                Field::Other => {
                    map.next_value::<IgnoredAny>()?;
                    has_others = true;
                }
            }
        }
        // Otherwise any object at all, such as the entry around the payload, would reset a world.
        if has_others && seed.is_none() && streams.is_none() {
            return Err(de::Error::custom("this is no payload: it has neither seed nor streams"));
        }
        let seed = to_word(seed.flatten().unwrap_or(DEFAULT_SEED));
        Ok(Snapshot::sorted(seed, streams.flatten().unwrap_or_default().0))
    }
}

#[derive(Default)]
struct StreamTable(Streams);

impl<'de> Deserialize<'de> for StreamTable {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(Self::default())
        } else {
            deserializer.deserialize_map(Self::default())
        }
    }
}

impl<'de> Visitor<'de> for StreamTable {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a table from names to state words")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self, A::Error> {
        empty_table(list, &self)?;
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((Name(name), random)) = map.next_entry()? {
            self.0.push((name, random));
        }
        Ok(self)
    }
}

/// A stream's name: text in human-readable formats, and bytes in the others.
struct Name<B>(B);

impl Serialize for Name<&Vec<u8>> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() {
            return serializer.serialize_bytes(self.0);
        }
        let text = str::from_utf8(self.0).map_err(|_| {
            ser::Error::custom(format_args!("the name \"{}\" is not UTF-8", self.0.escape_ascii()))
        })?;
        serializer.serialize_str(text)
    }
}

impl<'de> Deserialize<'de> for Name<Vec<u8>> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = if deserializer.is_human_readable() {
            deserializer.deserialize_string(TextOrBytes)
        } else {
            deserializer.deserialize_byte_buf(TextOrBytes)
        };
        name.map(Self)
    }
}

struct TextOrBytes;

impl Visitor<'_> for TextOrBytes {
    type Value = Vec<u8>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a stream's name")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Vec<u8>, E> {
        Ok(name.into())
    }

    fn visit_bytes<E: de::Error>(self, name: &[u8]) -> Result<Vec<u8>, E> {
        Ok(name.into())
    }
}
