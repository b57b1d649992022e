//! What JSON snapshots and traces have in common.

use alloc::string::String;

use serde::Deserialize;

pub(crate) const TRACE_FORMAT: &str = "samedice-trace";

/// Windows tools put a byte-order mark in front of the UTF-8 that they save.
pub(crate) fn without_bom(json: &str) -> &str {
    json.strip_prefix('\u{FEFF}').unwrap_or(json)
}

/// Reads the first value in `json`, and ignores what follows it.
pub(crate) fn first_value<'a, T: Deserialize<'a>>(json: &'a str) -> serde_json::Result<T> {
    T::deserialize(&mut serde_json::Deserializer::from_str(json))
}

/// Whether the first value in `json` calls itself a trace, of whatever version.
pub(crate) fn is_trace(json: &str) -> bool {
    #[derive(Deserialize)]
    struct Label {
        format: String,
    }
    first_value(json).is_ok_and(|Label { format }| format == TRACE_FORMAT)
}
