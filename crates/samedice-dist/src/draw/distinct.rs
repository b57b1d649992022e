//! Distinct indices: the first steps of a Fisher-Yates shuffle of `0..len`, on a list that stores
//! only the places that were swapped.

use alloc::vec;
use alloc::vec::Vec;

use samedice_core::Generator;

use crate::below;

/// `count` must be at most `len`.
pub(crate) fn indices<G: Generator + ?Sized>(rng: &mut G, len: usize, count: usize) -> Vec<usize> {
    let mut chosen = Vec::with_capacity(count);
    let mut list = SparseList::new(len, count);
    chosen.extend((0..count).map(|front| {
        let target = front + below::index(rng, len - front);
        list.replace(target, list.get(front))
    }));
    chosen
}

/// A list in which each place holds its own index until it is written.
///
/// It is a hash table with linear probing. The written places are uniformly random, so each is its
/// own hash. No place is `usize::MAX`, as each is below a length.
struct SparseList {
    slots: Vec<(usize, usize)>,
}

const VACANT: usize = usize::MAX;

impl SparseList {
    /// With a slot for every place there are no collisions; otherwise at most half are in use.
    fn new(len: usize, writes: usize) -> Self {
        Self { slots: vec![(VACANT, 0); len.min(2 * writes).next_power_of_two()] }
    }

    #[inline]
    fn slot_of(&self, place: usize) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = place & mask;
        while self.slots[slot].0 != VACANT && self.slots[slot].0 != place {
            slot = (slot + 1) & mask;
        }
        slot
    }

    #[inline]
    fn get(&self, place: usize) -> usize {
        let (owner, value) = self.slots[self.slot_of(place)];
        if owner == VACANT { place } else { value }
    }

    #[inline]
    fn replace(&mut self, place: usize, value: usize) -> usize {
        let (old, slot) = (self.get(place), self.slot_of(place));
        self.slots[slot] = (place, value);
        old
    }
}
