//! What JSON snapshots and traces have in common.

use alloc::string::String;
use core::fmt;

use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};

pub(crate) const TRACE_FORMAT: &str = "samedice-trace";

/// Windows tools put a byte-order mark in front of the UTF-8 that they save.
pub(crate) fn without_bom(json: &str) -> &str {
    json.strip_prefix('\u{FEFF}').unwrap_or(json)
}

/// Whether the first value in `json` calls itself a trace, of whatever version. It reads no
/// further than that word, so the rest may be cut or damaged.
pub(crate) fn is_trace(json: &str) -> bool {
    let mut is_trace = false;
    _ = serde_json::Deserializer::from_str(json).deserialize_map(FindFormat(&mut is_trace));
    is_trace
}

struct FindFormat<'a>(&'a mut bool);

impl<'de> Visitor<'de> for FindFormat<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            if key == "format" {
                *self.0 = map.next_value::<String>()? == TRACE_FORMAT;
                break;
            }
            map.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}
