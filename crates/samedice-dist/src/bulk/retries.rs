//! How lanes go on past a rejected attempt at a gamma value.
//!
//! Such an attempt changes nothing but which words come next. So its two words are moved to before
//! those of the value that it belongs to, and the lanes start that value again from behind them.

use samedice_core::__private::simd::Vector;

use super::Cursor;

/// The words of one attempt.
pub(super) const SPENT: usize = 2;

/// Where a run of the lanes ended.
pub(crate) struct Stop {
    pub(crate) at: Cursor,
    /// Where among the next value's words a rejected attempt starts, if that is why.
    pub(crate) rejected: Option<usize>,
}

/// Lanes that each write their value to its own place.
pub(crate) trait InStep {
    /// Runs until a lane is not kept, or the words run out.
    fn in_step<V: Vector>(&self, slots: &mut [u64], from: Cursor) -> Stop;

    /// The body of [`Pass::convert`](super::Pass::convert).
    #[inline(always)]
    fn past_rejections<V: Vector>(&self, slots: &mut [u64], mut from: Cursor) -> Cursor {
        let mut moved: Option<(Cursor, usize)> = None;
        loop {
            let stop = self.in_step::<V::Paired>(slots, from);
            // Only `draw` counts a run of rejections and gives up at its limit, so it must see them all.
            if let Some((last, place)) = moved
                && last.written == stop.at.written
            {
                (last.read..last.read + place).for_each(|word| slots.swap(word, word + SPENT));
                return last;
            }
            let Stop { at, rejected: Some(place) } = stop else { return stop.at };
            (at.read..at.read + place).rev().for_each(|word| slots.swap(word, word + SPENT));
            (moved, from) = (Some((at, place)), Cursor { read: at.read + SPENT, ..at });
        }
    }
}
