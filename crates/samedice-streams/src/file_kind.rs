//! Telling our files apart.

use crate::json;
use crate::snapshot::binary::MAGIC;

/// Which reader a file is for.
///
/// ```
/// use samedice_streams::{FileKind, Seed, Streams};
///
/// let snapshot = Streams::new(Seed::new(42)).snapshot();
/// assert_eq!(FileKind::of(&snapshot.to_bytes()), Some(FileKind::BinarySnapshot));
/// assert_eq!(FileKind::of(snapshot.to_json().as_bytes()), Some(FileKind::JsonSnapshot));
/// assert_eq!(FileKind::of(b"GIF89a"), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FileKind {
    /// For [`Snapshot::from_bytes`](crate::Snapshot::from_bytes).
    BinarySnapshot,
    /// For [`Snapshot::from_json`](crate::Snapshot::from_json).
    JsonSnapshot,
    /// For `Trace::from_json_lines`.
    Trace,
}

impl FileKind {
    /// Judges by how the file starts; text must be UTF-8. It checks nothing, and takes any JSON
    /// object that is not a trace's header for a snapshot, so that the reader can name the fault.
    #[must_use]
    pub fn of(file: &[u8]) -> Option<Self> {
        if file.starts_with(&MAGIC) {
            return Some(Self::BinarySnapshot);
        }
        let text = json::without_bom(file.utf8_chunks().next()?.valid());
        let is_object = text.trim_start().starts_with('{');
        is_object.then(|| if json::is_trace(text) { Self::Trace } else { Self::JsonSnapshot })
    }
}
