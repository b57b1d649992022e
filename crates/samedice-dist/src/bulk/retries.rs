//! How lanes go on past a rejected attempt at a gamma value.
//!
//! Such an attempt changes nothing but which words come next. So its two words are moved to before
//! those of the value that it belongs to, and the lanes start that value again from behind them.

use core::ops::ControlFlow;

use super::Cursor;

/// The words of one attempt.
const SPENT: usize = 2;

/// Where a run of the lanes ended.
pub(crate) struct Stop {
    pub(crate) at: Cursor,
    /// Where among the next value's words a rejected attempt starts, if that is why.
    pub(crate) rejected: Option<usize>,
}

/// Holds the last stop whose words were moved.
#[derive(Default)]
pub(crate) struct Retries(Option<(Cursor, usize)>);

impl Retries {
    /// Where the lanes go on from, or where `draw` must.
    #[inline(always)]
    pub(crate) fn after(&mut self, stop: Stop, slots: &mut [u64]) -> ControlFlow<Cursor, Cursor> {
        // Only `draw` counts a run of rejections and gives up at its limit, so it must see them all.
        if let Some((last, place)) = self.0
            && last.written == stop.at.written
        {
            (last.read..last.read + place).for_each(|word| slots.swap(word, word + SPENT));
            return ControlFlow::Break(last);
        }
        let Stop { at, rejected: Some(place) } = stop else { return ControlFlow::Break(stop.at) };
        (at.read..at.read + place).rev().for_each(|word| slots.swap(word, word + SPENT));
        self.0 = Some((at, place));
        ControlFlow::Continue(Cursor { read: at.read + SPENT, ..at })
    }
}
