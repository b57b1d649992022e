//! The text form: an object in JSON, or in any other human-readable format of serde's.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Display;
use core::marker::PhantomData;

use samedice_core::{AnyGenerator, GeneratorKind, StateError};
use samedice_seed::Seed;
use serde::de::{Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::lenient::{AnyShape, Field, Lenient, Shape};
use super::{Contents, Record, VERSION};
use crate::error::check_name;
use crate::{MAX_STREAMS, Snapshot, SnapshotError};

const FORMAT: &str = "samedice-snapshot";

#[cfg(feature = "json")]
impl Snapshot {
    /// The text form, on one line. Every 64-bit value is a string, so JavaScript rounds nothing.
    ///
    /// ```
    /// use samedice_streams::{Seed, Snapshot, Streams};
    ///
    /// let mut streams = Streams::new(Seed::new(42));
    /// streams.stream("loot").advance(41);
    /// let json = streams.snapshot().to_json();
    /// assert!(json.contains(r#""position":"41""#));
    /// assert_eq!(Snapshot::from_json(&json)?, streams.snapshot());
    /// # Ok::<(), samedice_streams::SnapshotError>(())
    /// ```
    #[must_use]
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a snapshot is texts and lists")
    }

    /// Reads what [`to_json`](Self::to_json) wrote, whatever the white space and the order of
    /// fields and streams, and with or without a byte-order mark.
    ///
    /// # Errors
    /// If the text is malformed, foreign or newer.
    pub fn from_json(json: &str) -> Result<Self, SnapshotError> {
        let json = crate::json::without_bom(json);
        if !json.trim_start().starts_with('{') {
            return Err(SnapshotError::NotASnapshot);
        }
        match serde_json::from_str(json) {
            Ok(Lenient(read)) => read.unwrap_or(Err(SnapshotError::NotASnapshot)),
            Err(error) if error.is_eof() => Err(SnapshotError::Truncated),
            Err(error) => {
                Err(SnapshotError::NotJson { line: error.line(), column: error.column() })
            }
        }
    }
}

impl Serialize for Snapshot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() {
            return serializer.serialize_bytes(&self.to_bytes());
        }
        let mut object = serializer.serialize_struct("Snapshot", 5)?;
        object.serialize_field("format", FORMAT)?;
        object.serialize_field("version", &VERSION)?;
        object.serialize_field("generator", self.kind().name())?;
        object.serialize_field("seed", &Text(self.seed()))?;
        object.serialize_field("streams", &StreamsOf(self))?;
        object.end()
    }
}

/// Writes a value as a string, in any format.
struct Text<T>(T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

struct StreamsOf<'a>(&'a Snapshot);

impl Serialize for StreamsOf<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Stream<'a> {
            name: &'a str,
            state: Text<AnyGenerator>,
            position: Text<u64>,
        }
        serializer.collect_seq(self.0.streams().map(|stream| Stream {
            name: stream.name,
            state: Text(stream.generator),
            position: Text(stream.position),
        }))
    }
}

/// Either form is accepted from any format: under `flatten` and in tagged enums, serde buffers the
/// value and then calls itself human-readable whatever the format was.
impl<'de> Deserialize<'de> for Snapshot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let read: Option<Checked<Self>> = if deserializer.is_human_readable() {
            Lenient::deserialize(deserializer)?.0
        } else {
            // Some formats lend out only short byte strings, so ask for an owned one.
            deserializer.deserialize_byte_buf(AnyShape(PhantomData))?
        };
        read.unwrap_or(Err(SnapshotError::NotASnapshot)).map_err(D::Error::custom)
    }
}

/// A part that has been read to its end, whether or not it is sound.
type Checked<T> = Result<T, SnapshotError>;

impl Shape for Checked<Snapshot> {
    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        Some(Snapshot::from_bytes(bytes))
    }

    fn from_map<'de, A: MapAccess<'de>>(mut map: A) -> Result<Option<Self>, A::Error> {
        let mut object = SnapshotObject::EMPTY;
        while let Some(key) = map.next_key::<String>()? {
            match key.as_str() {
                "format" => object.format.read(&mut map)?,
                "version" => object.version.read(&mut map)?,
                "generator" => object.generator.read(&mut map)?,
                "seed" => object.seed.read(&mut map)?,
                "streams" => object.streams.read(&mut map)?,
                _ => object.unknown = Some(map.next_value()?),
            }
        }
        Ok(Some(object.check()))
    }
}

struct SnapshotObject {
    format: Field<String>,
    version: Field<u64>,
    generator: Field<String>,
    seed: Field<String>,
    streams: Field<Checked<Vec<Listed>>>,
    unknown: Option<IgnoredAny>,
}

impl SnapshotObject {
    const EMPTY: Self = Self {
        format: Field::MISSING,
        version: Field::MISSING,
        generator: Field::MISSING,
        seed: Field::MISSING,
        streams: Field::MISSING,
        unknown: None,
    };

    fn check(self) -> Checked<Snapshot> {
        let bad = |field| SnapshotError::BadField { stream: None, field };
        if self.format.value.as_deref() != Some(FORMAT) {
            return Err(SnapshotError::NotASnapshot);
        }
        let version = self.version.value.filter(|&version| version > 0).ok_or(bad("version"))?;
        if version > VERSION.into() {
            return Err(SnapshotError::Newer { version });
        }
        let generator = self.generator.value.ok_or(bad("generator"))?;
        let kind = generator.parse().map_err(|_| SnapshotError::UnknownGenerator)?;
        let seed = self.seed.value.and_then(|seed| seed.parse().ok()).ok_or(bad("seed"))?;
        let streams = self.streams.value.ok_or(bad("streams"))??;
        match self.unknown {
            Some(_) => Err(SnapshotError::UnknownField { stream: None }),
            None => canonical(kind, seed, streams),
        }
    }
}

/// Sorts the streams, and leaves out the fresh ones.
fn canonical(kind: GeneratorKind, seed: Seed, mut streams: Vec<Listed>) -> Checked<Snapshot> {
    if let Some(other) = streams.iter().find(|stream| stream.state.kind() != kind) {
        let cause = StateError::WrongGenerator { expected: kind, found: other.state.kind() };
        return Err(SnapshotError::BadState { stream: other.index, cause });
    }
    streams.sort_unstable_by(|a, b| (&a.name, a.index).cmp(&(&b.name, b.index)));
    if let Some([_, again]) = streams.array_windows().find(|[a, b]| a.name == b.name) {
        return Err(SnapshotError::DuplicateName { stream: again.index });
    }
    streams.retain(|stream| {
        stream.position != 0 || stream.state != seed.fork(&stream.name).any_generator(kind)
    });
    let records = streams.iter().map(|stream| Record {
        name: &stream.name,
        state: stream.state.with_bytes(<[u8]>::to_vec),
        position: stream.position,
    });
    Ok(Snapshot::new(Contents { kind, seed, records }))
}

/// A sound stream, and its place in the input's list.
struct Listed {
    index: usize,
    name: String,
    state: AnyGenerator,
    position: u64,
}

impl Shape for Checked<Vec<Listed>> {
    fn from_list<'de, A: SeqAccess<'de>>(mut list: A) -> Result<Option<Self>, A::Error> {
        let mut streams = Vec::new();
        while let Some(Lenient(object)) = list.next_element()? {
            match object.unwrap_or(StreamObject::EMPTY).check(streams.len()) {
                Ok(stream) => streams.push(stream),
                Err(error) => return IgnoredAny.visit_seq(list).map(|_| Some(Err(error))),
            }
        }
        Ok(Some(Ok(streams)))
    }
}

struct StreamObject {
    name: Field<String>,
    state: Field<String>,
    position: Field<String>,
    unknown: Option<IgnoredAny>,
}

impl Shape for StreamObject {
    fn from_map<'de, A: MapAccess<'de>>(mut map: A) -> Result<Option<Self>, A::Error> {
        let mut object = Self::EMPTY;
        while let Some(key) = map.next_key::<String>()? {
            match key.as_str() {
                "name" => object.name.read(&mut map)?,
                "state" => object.state.read(&mut map)?,
                "position" => object.position.read(&mut map)?,
                _ => object.unknown = Some(map.next_value()?),
            }
        }
        Ok(Some(object))
    }
}

impl StreamObject {
    const EMPTY: Self = Self {
        name: Field::MISSING,
        state: Field::MISSING,
        position: Field::MISSING,
        unknown: None,
    };

    fn check(self, stream: usize) -> Checked<Listed> {
        let bad = |field| SnapshotError::BadField { stream: Some(stream), field };
        if stream == MAX_STREAMS {
            return Err(SnapshotError::TooManyStreams);
        }
        let name = self.name.value.ok_or(bad("name"))?;
        check_name(&name).map_err(|_| SnapshotError::BadName { stream })?;
        let state = self.state.value.ok_or(bad("state"))?;
        let state = state.parse().map_err(|cause| SnapshotError::BadState { stream, cause })?;
        let position = self.position.value.as_deref().and_then(parse_decimal);
        let position = position.ok_or(bad("position"))?;
        match self.unknown {
            Some(_) => Err(SnapshotError::UnknownField { stream: Some(stream) }),
            None => Ok(Listed { index: stream, name, state, position }),
        }
    }
}

/// ASCII digits and nothing else: `parse` alone would let a `+` pass.
pub(crate) fn parse_decimal(digits: &str) -> Option<u64> {
    digits.parse().ok().filter(|_| !digits.starts_with('+'))
}
