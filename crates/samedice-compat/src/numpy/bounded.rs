//! NumPy's two ways to draw an integer in a range.

use core::ops::RangeBounds;

use crate::integer::least_and_span;
use crate::{ArgumentError, Integer};

/// What a bit generator gives.
pub(super) trait Words {
    fn next_u32(&mut self) -> u32;
    fn next_u64(&mut self) -> u64;
}

#[derive(Clone, Copy)]
pub(super) enum Method {
    /// Lemire's (2019): multiply, and reject a few low halves.
    Multiply,
    /// Keep as many bits as the span has, and reject what is above it.
    Mask,
}

impl Method {
    pub(super) fn one<T: Integer>(
        self,
        words: &mut impl Words,
        range: &impl RangeBounds<T>,
    ) -> Result<T, ArgumentError> {
        let mut out = [T::narrow(0)];
        self.fill(words, range, &mut out)?;
        Ok(out[0])
    }

    pub(super) fn fill<T: Integer>(
        self,
        words: &mut impl Words,
        range: &impl RangeBounds<T>,
        out: &mut [T],
    ) -> Result<(), ArgumentError> {
        // NumPy does not look at the range of an empty array.
        if !out.is_empty() {
            let (least, span) = least_and_span(range)?;
            let mut pieces = Pieces::new(words, T::WIDTH, span);
            out.fill_with(|| T::narrow(least + i128::from(self.up_to(&mut pieces, span))));
        }
        Ok(())
    }

    /// An index below `count`, which is not 0.
    pub(super) fn index(self, words: &mut impl Words, count: usize) -> usize {
        let span = count as u64 - 1;
        self.up_to(&mut Pieces::new(words, 64, span), span) as usize
    }

    pub(super) fn pick<'a, T>(
        self,
        words: &mut impl Words,
        items: &'a [T],
    ) -> Result<&'a T, ArgumentError> {
        if items.is_empty() {
            Err(ArgumentError::EmptyList)
        } else {
            Ok(&items[self.index(words, items.len())])
        }
    }

    #[inline]
    fn up_to(self, pieces: &mut Pieces<'_, impl Words>, span: u64) -> u64 {
        if span == 0 {
            return 0;
        }
        loop {
            let piece = pieces.next();
            let accepted = match self {
                Self::Multiply => multiply(piece, pieces.width, span),
                Self::Mask => {
                    Some(piece & u64::MAX >> span.leading_zeros()).filter(|&it| it <= span)
                }
            };
            if let Some(value) = accepted {
                return value;
            }
        }
    }
}

#[inline]
fn multiply(piece: u64, width: u32, span: u64) -> Option<u64> {
    let count = u128::from(span) + 1;
    let product = u128::from(piece) * count;
    let low = product & ((1 << width) - 1);
    // The first test only spares the division.
    (low >= count || low >= (1 << width) % count).then_some((product >> width) as u64)
}

/// Words of one width. Narrow ones are cut from 32 bits, lowest first, and the rest is lost when
/// the call ends.
struct Pieces<'a, W> {
    words: &'a mut W,
    width: u32,
    unused: u64,
    unused_bits: u32,
}

impl<'a, W: Words> Pieces<'a, W> {
    fn new(words: &'a mut W, type_width: u32, span: u64) -> Self {
        let width = if span <= u32::MAX.into() { type_width.min(32) } else { 64 };
        Self { words, width, unused: 0, unused_bits: 0 }
    }

    #[inline]
    fn next(&mut self) -> u64 {
        if self.width == 64 {
            return self.words.next_u64();
        }
        if self.unused_bits == 0 {
            (self.unused, self.unused_bits) = (self.words.next_u32().into(), 32);
        }
        let piece = self.unused & ((1 << self.width) - 1);
        self.unused >>= self.width;
        self.unused_bits -= self.width;
        piece
    }
}
