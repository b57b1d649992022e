//! A running hash of results.

use crate::classic::{fnv1a_64, fnv1a_64_continue};

pub(super) struct Digest(u64);

impl Digest {
    pub(super) fn new() -> Self {
        Self(fnv1a_64(&[]))
    }

    pub(super) fn bytes(&mut self, bytes: &[u8]) {
        self.0 = fnv1a_64_continue(self.0, bytes);
    }

    pub(super) fn word(&mut self, word: impl Into<u64>) {
        self.bytes(&word.into().to_le_bytes());
    }

    pub(super) fn float(&mut self, float: impl Into<f64>) {
        self.word(float.into().to_bits());
    }

    pub(super) fn finish(self) -> u64 {
        self.0
    }
}
