//! A running hash of results, for the self-test and the vectors.

use crate::classic::{fnv1a_64, fnv1a_64_continue};

/// FNV-1a 64 over all that was added.
#[derive(Debug)]
pub struct Digest(u64);

impl Default for Digest {
    fn default() -> Self {
        Self(fnv1a_64(&[]))
    }
}

impl Digest {
    /// Adds bytes.
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.0 = fnv1a_64_continue(self.0, bytes);
    }

    pub(super) fn word(&mut self, word: impl Into<u64>) {
        self.bytes(&word.into().to_le_bytes());
    }

    pub(super) fn float(&mut self, float: impl Into<f64>) {
        self.word(float.into().to_bits());
    }

    /// The hash.
    #[must_use]
    pub fn finish(self) -> u64 {
        self.0
    }
}
