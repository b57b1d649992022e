//! The scalar side of bulk fills.

/// Writes one word after another. A tail takes the first bytes of a whole word.
#[inline]
pub(crate) fn with_words<const N: usize>(out: &mut [u8], mut next_word: impl FnMut() -> [u8; N]) {
    let (words, tail) = out.as_chunks_mut();
    for word in words {
        *word = next_word();
    }
    if !tail.is_empty() {
        tail.copy_from_slice(&next_word()[..tail.len()]);
    }
}
