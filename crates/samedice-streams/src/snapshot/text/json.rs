//! The text form as JSON.

use alloc::string::{String, ToString};

use super::read::{Checked, Refusal};
use crate::json::without_bom;
use crate::lenient::Lenient;
use crate::{Snapshot, SnapshotError};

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
    /// If the text is malformed, foreign or newer. [`SnapshotError::explain`] words the error best.
    pub fn from_json(json: &str) -> Result<Self, SnapshotError> {
        parse(json).map_err(|refusal| refusal.error)
    }
}

impl SnapshotError {
    /// The message for an error that [`Snapshot::from_json`] gave for this text. It names an
    /// unknown field, which the error alone cannot, as it holds no text.
    ///
    /// ```
    /// use samedice_streams::{Seed, Snapshot, Streams};
    ///
    /// let json = Streams::new(Seed::new(42)).snapshot().to_json().replace('{', r#"{"gold":7,"#);
    /// let message = Snapshot::from_json(&json).unwrap_err().explain(&json);
    /// assert_eq!(message, r#"the snapshot has an unknown field, "gold""#);
    /// ```
    #[must_use]
    pub fn explain(self, json: &str) -> String {
        let again = matches!(self, Self::UnknownField { .. }).then(|| parse(json).err());
        let refusal = again.flatten().filter(|refusal| refusal.error == self);
        refusal.unwrap_or(Refusal::from(self)).to_string()
    }
}

fn parse(json: &str) -> Checked<Snapshot> {
    use SnapshotError::{NotASnapshot, NotJson, Truncated};

    let json = without_bom(json);
    if !json.trim_start().starts_with('{') {
        return Err(NotASnapshot.into());
    }
    match serde_json::from_str(json) {
        Ok(Lenient(read)) => read.unwrap_or(Err(NotASnapshot.into())),
        Err(error) if error.is_eof() => Err(Truncated.into()),
        Err(error) => Err(NotJson { line: error.line(), column: error.column() }.into()),
    }
}
