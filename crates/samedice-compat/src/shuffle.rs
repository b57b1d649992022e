//! The order of swaps that every original's shuffle has.

/// Fisher-Yates from the last item down. `index_below` is each original's own way to draw.
#[inline]
pub(crate) fn shuffle_from_end<T>(items: &mut [T], mut index_below: impl FnMut(usize) -> usize) {
    for last in (1..items.len()).rev() {
        items.swap(last, index_below(last + 1));
    }
}
