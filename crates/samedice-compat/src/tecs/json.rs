//! A snapshot as JSON text.

use alloc::string::String;
use core::fmt;

use super::Snapshot;

impl Snapshot {
    /// Reads a payload as leniently as tecs does. Words may be signed or unsigned, an empty table
    /// may be `[]`, and without a `seed` the default one counts.
    ///
    /// ```
    /// use samedice_compat::tecs::Snapshot;
    ///
    /// let snapshot = Snapshot::from_json(r#"{"streams": [], "seed": 4294967295}"#)?;
    /// assert_eq!(snapshot.to_json()?, r#"{"seed":-1,"streams":{}}"#);
    /// # Ok::<(), samedice_compat::tecs::JsonError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not such a payload, or a stream has other than four words or only zeros.
    pub fn from_json(text: &str) -> Result<Self, JsonError> {
        let without_byte_order_mark = text.strip_prefix('\u{FEFF}').unwrap_or(text);
        serde_json::from_str(without_byte_order_mark).map_err(JsonError)
    }

    /// The payload, on one line and with its streams sorted.
    ///
    /// # Errors
    /// If a stream's name is not UTF-8, which JSON cannot hold.
    pub fn to_json(&self) -> Result<String, JsonError> {
        serde_json::to_string(self).map_err(JsonError)
    }
}

/// Why a [`Snapshot`] could not be read from JSON or written to it. It displays the cause and place.
#[derive(Debug)]
pub struct JsonError(serde_json::Error);

impl fmt::Display for JsonError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl core::error::Error for JsonError {}
