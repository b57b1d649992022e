//! Writing a snapshot through serde.

use core::fmt::Display;

use samedice_core::AnyGenerator;
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::FORMAT;
use crate::Snapshot;
use crate::snapshot::VERSION;

impl Serialize for Snapshot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() {
            return serializer.serialize_bytes(&self.bytes);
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
