//! A trace as JSON Lines: a header, and then one entry a line.

mod read;
mod values;
mod write;

/// A trace without notes is written in this version, which every release reads.
const VERSION_WITHOUT_NOTES: u64 = 1;
