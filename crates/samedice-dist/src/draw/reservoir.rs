//! One item from an iterator of unknown length, skipping straight to each replacement.
//!
//! After n items, the held one outlasts the first m with the chance n / m. So for a uniform u in
//! (0, 1], the next to replace it is at the index floor(n / u).

use samedice_core::Generator;

/// Never reads `size_hint`, so that the result depends on the items alone.
pub(crate) fn pick<G: Generator + ?Sized, I: Iterator>(
    rng: &mut G,
    mut items: I,
) -> Option<I::Item> {
    let mut held = items.next()?;
    let mut seen = 1u64;
    loop {
        let next_index = (u128::from(seen) << 64) / (u128::from(rng.next_u64()) + 1);
        let Ok(seen_by_then) = u64::try_from(next_index + 1) else { return Some(held) };
        let Some(item) = nth(&mut items, seen_by_then - seen - 1) else { return Some(held) };
        (held, seen) = (item, seen_by_then);
    }
}

/// [`Iterator::nth`], for a count that may not fit a `usize`.
fn nth<I: Iterator>(items: &mut I, mut skip: u64) -> Option<I::Item> {
    loop {
        if let Ok(skip) = usize::try_from(skip) {
            return items.nth(skip);
        }
        items.nth(usize::MAX - 1)?;
        skip -= usize::MAX as u64;
    }
}
