//! Fisher-Yates from the front, with several indices from each word: Brackett-Rozinsky and Lemire,
//! "Batched ranged random integer generation" (2024).
//!
//! Multiplying a word by n, the low half of that by n - 1, and so on, gives as high halves the
//! digits of one draw below the product of those counts. The last low half decides on rejection.

use samedice_core::Generator;

use crate::below;
use crate::rejection::Rejections;

/// A batch's counts multiply to no more than this, so under one word in 256 needs a closer look.
const MAX_PRODUCT: u64 = 1 << 56;

/// Shuffles until the first `count` items are final. They are the ones that a whole shuffle gives.
#[inline]
pub(crate) fn shuffle_front<G: Generator + ?Sized, T>(rng: &mut G, items: &mut [T], count: usize) {
    let left = items.len().saturating_sub(count).max(1) as u64;
    let mut rest = items;
    while rest.len() as u64 > left.max(1 << 28) {
        rest.swap(0, below::index(rng, rest.len()));
        rest = &mut rest[1..];
    }
    if rest.len() > 1 << 14 {
        rest = place_until::<2, _, _>(rng, rest, left.max(1 << 14));
    }
    rest = place_until::<4, _, _>(rng, rest, left);
    place_until::<2, _, _>(rng, rest, left);
}

/// Settles `BATCH` items with each word, while there are that many and more than `left`. Returns
/// the others.
///
/// Not inlined: alone, the loop has enough registers.
#[inline(never)]
fn place_until<'a, const BATCH: usize, G: Generator + ?Sized, T>(
    rng: &mut G,
    mut items: &'a mut [T],
    left: u64,
) -> &'a mut [T] {
    let mut close_call = CloseCall::default();
    while items.len() as u64 > left.max(BATCH as u64 - 1) {
        let len = items.len() as u64;
        let (mut offsets, mut low) = ([0; BATCH], rng.next_u64());
        for (placed, offset) in offsets.iter_mut().enumerate() {
            (low, *offset) = low.carrying_mul(len - placed as u64, 0);
        }
        if low >= MAX_PRODUCT || close_call.accept::<BATCH>(low, len) {
            for (placed, offset) in offsets.into_iter().enumerate() {
                items.swap(placed, placed + offset as usize);
            }
            items = &mut items[BATCH..];
        }
    }
    items
}

/// The latest batch that needed a closer look, and how often it has been rejected.
#[derive(Default)]
struct CloseCall {
    len: u64,
    rejections: Rejections,
}

impl CloseCall {
    #[cold]
    #[inline(never)]
    fn accept<const BATCH: usize>(&mut self, low: u64, len: u64) -> bool {
        if len != self.len {
            *self = Self { len, ..Self::default() };
        }
        let product = (0..BATCH as u64).map(|placed| len - placed).product();
        low >= product || below::is_fair(low, product) || self.rejections.exhaust_limit()
    }
}
