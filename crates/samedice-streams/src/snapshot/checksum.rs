//! The checksum that peers compare. It is a frozen output, and no part of any stored form.

use super::{Contents, Record};
use crate::hash::{child, first_word};

impl<'a, Bytes: AsRef<[u8]>, Records: Iterator<Item = Record<'a, Bytes>>> Contents<Records> {
    /// A sum of keyed hashes, not a chain, so that the processor can overlap them.
    pub(crate) fn checksum(self) -> u64 {
        let root = child(self.seed, self.kind.name());
        self.records.fold(first_word(root), |sum, record| {
            let mut words = [record.position.cast_signed(), 0, 0, 0, 0];
            for (word, bytes) in words[1..].iter_mut().zip(record.state.as_ref().as_chunks().0) {
                *word = i64::from_le_bytes(*bytes);
            }
            sum.wrapping_add(first_word(child(root, record.name).at(words)))
        })
    }
}

#[cfg(test)]
mod tests {
    use samedice_core::GeneratorKind;

    #[test]
    fn every_state_is_up_to_four_whole_words() {
        for kind in GeneratorKind::ALL {
            assert!(matches!(kind.state_bytes(), 8 | 16 | 24 | 32), "{kind}");
        }
    }
}
