//! A trace as JSON Lines: a header, and then one entry a line.

mod read;
mod values;
mod write;

/// A trace without notes or systems is written in this version, which every release reads.
const FIRST_VERSION: u64 = 1;
