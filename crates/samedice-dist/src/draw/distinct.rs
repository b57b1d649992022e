//! Distinct indices: the first steps of a Fisher-Yates shuffle of `0..len`. A large result takes about
//! twice its own memory.
//!
//! The result itself serves as the front of the list. A swap with a place behind it settles one
//! index and has no effect on later swaps within the front, so those far swaps can wait. Most are
//! alone at their place, and only the others are played out, in a table. A short list is simply stored.

use alloc::vec::Vec;

use bytemuck::{cast_slice, cast_slice_mut};
use samedice_core::Generator;

use crate::{DrawError, below, memory};

/// Loops take this many indices at a time, so that they wait for memory together. A byte holds an
/// offset among them.
const BATCH: usize = 256;

/// `count` must be at most `len`.
pub(crate) fn indices<G: Generator + ?Sized>(
    rng: &mut G,
    len: usize,
    count: usize,
) -> Result<Vec<usize>, DrawError> {
    // Small chips and web pages are spared that path's code and memory.
    if usize::BITS == 64 && len <= most_stored(count) && u32::try_from(len).is_ok() {
        return from_whole_list(rng, len, count);
    }
    // All is reserved before the first draw.
    let mut front = memory::with_room(count)?;
    let visits = Visits::new(len, count)?;
    // It holds the displaced numbers, and then the table.
    let mut work = memory::with_room(work_size(len, count, &visits))?;
    front.extend(0..count);
    // A far swap mostly sends away the number of its own step. The others are displaced.
    for step in 0..count {
        let target = step + below::index(rng, len - step);
        if target < count {
            front.swap(step, target);
            continue;
        }
        if front[step] != step {
            work.push((step, front[step]));
        }
        front[step] = target;
    }
    play_far_swaps(&mut front, work, visits);
    Ok(front)
}

/// The longest list that is simply stored. It takes under twice the result's memory, or 2 MB.
fn most_stored(count: usize) -> usize {
    (count / 2).saturating_mul(7).max(count.min(1 << 15) << 4)
}

/// The list has 32 bits for each number, and lies in the memory that becomes the result.
fn from_whole_list<G: Generator + ?Sized>(
    rng: &mut G,
    len: usize,
    count: usize,
) -> Result<Vec<usize>, DrawError> {
    let mut front: Vec<usize> = memory::filled(0, count.max(len.div_ceil(2)))?;
    let list: &mut [u32] = cast_slice_mut(&mut front);
    list.iter_mut().enumerate().for_each(|(number, slot)| *slot = number as u32);
    // With the draws out of their way, many swaps can wait for memory at once.
    for first in (0..count).step_by(BATCH) {
        let (steps, mut targets) = (first..count.min(first + BATCH), [0; BATCH]);
        for (step, target) in steps.clone().zip(&mut targets) {
            *target = (step + below::index(rng, len - step)) as u32;
        }
        steps.zip(targets).for_each(|(step, target)| list.swap(step, target as usize));
    }
    // From the end, so that no index is overwritten before it is widened.
    for place in (0..count).rev() {
        front[place] = cast_slice::<_, u32>(&front)[place] as usize;
    }
    front.truncate(count);
    front.shrink_to_fit();
    Ok(front)
}

/// Enough for both parts of the work. On average, under count² / 2len numbers and under count / 4
/// are displaced. So many visits are not the first of their class, with the number of classes in
/// place of `len`. The margin is ten standard deviations, so only a mock generator needs more.
fn work_size(len: usize, count: usize, visits: &Visits) -> usize {
    let most = |places: usize| {
        let quarters_of_count = places / count.div_ceil(4).max(1);
        let mean = count / quarters_of_count.max(8) * 2;
        (mean + 10 * mean.isqrt() + 32).min(count)
    };
    // Classes of unequal sizes meet up to 9/8 as often.
    let classes = if visits.is_exact { len } else { visits.classes() / 9 * 8 };
    most(len) + SparseList::size(visits.shared_places(most(classes)))
}

/// Replaces each far place in `front` with what that place held at the time.
fn play_far_swaps(front: &mut [usize], mut work: Vec<(usize, usize)>, mut visits: Visits) {
    let (count, displaced) = (front.len(), work.len());
    let repeats = front.iter().map(|&place| usize::from(visits.add(place))).sum();
    work.resize(displaced + SparseList::size(visits.shared_places(repeats)), (VACANT, 0));
    let (displaced, slots) = work.split_at_mut(displaced);
    let (mut displaced, mut far) = (displaced.iter().peekable(), SparseList { slots });
    for (first, batch) in (0..).step_by(BATCH).zip(front.chunks_mut(BATCH)) {
        // These are sifted out with no branch, since that would often be mispredicted.
        let (mut shared, mut found) = ([0; BATCH], 0);
        for (offset, &place) in batch.iter().enumerate() {
            shared[found % BATCH] = offset as u8;
            found += usize::from(visits.is_shared(place) & (place >= count));
        }
        for offset in shared[..found].iter().map(|&it| usize::from(it)) {
            let step = first + offset;
            while displaced.next_if(|it| it.0 < step).is_some() {}
            let sent = displaced.next_if(|it| it.0 == step).map_or(step, |it| it.1);
            batch[offset] = far.replace(batch[offset], sent);
        }
    }
}

/// Two bits for each class of places: whether it has had a visit, and whether it has had two. A
/// place's class is its remainder by the number of classes.
struct Visits {
    words: Vec<u32>,
    /// Whether each place has a class to itself.
    is_exact: bool,
}

impl Visits {
    const CLASSES_FOR_AN_INDEX: usize = 8;
    const CLASSES_IN_A_WORD: usize = 16;

    fn new(len: usize, count: usize) -> Result<Self, DrawError> {
        let classes = len.min(count.saturating_mul(Self::CLASSES_FOR_AN_INDEX));
        let words = classes.div_ceil(Self::CLASSES_IN_A_WORD).next_power_of_two();
        let is_exact = len.div_ceil(Self::CLASSES_IN_A_WORD) <= words;
        Ok(Self { words: memory::filled(0, words)?, is_exact })
    }

    fn classes(&self) -> usize {
        self.words.len().saturating_mul(Self::CLASSES_IN_A_WORD)
    }

    /// A class's word, and the first of its bits.
    #[inline]
    fn find(&self, place: usize) -> (usize, u32) {
        let (word, class) = (place / Self::CLASSES_IN_A_WORD, place % Self::CLASSES_IN_A_WORD);
        (word & (self.words.len() - 1), 1 << (2 * class))
    }

    /// Says whether the class had been visited before.
    #[inline]
    fn add(&mut self, place: usize) -> bool {
        let (word, bit) = self.find(place);
        let earlier = self.words[word] & bit;
        self.words[word] |= bit | earlier << 1;
        earlier != 0
    }

    #[inline]
    fn is_shared(&self, place: usize) -> bool {
        let (word, bit) = self.find(place);
        self.words[word] & bit << 1 != 0
    }

    /// The most places in the classes that are shared, if this many visits were not the first.
    fn shared_places(&self, repeats: usize) -> usize {
        if self.is_exact { repeats } else { 2 * repeats }
    }
}

/// A hash table with linear probing. No place is `usize::MAX`, as each is below a length.
struct SparseList<'a> {
    slots: &'a mut [(usize, usize)],
}

const VACANT: usize = usize::MAX;

impl SparseList<'_> {
    const fn size(places: usize) -> usize {
        places + places / 2 + 1
    }

    /// Gives what this place held, which at first is its own number.
    #[inline]
    fn replace(&mut self, place: usize, value: usize) -> usize {
        // Multiplying by 2^64 over the golden ratio spreads a run of places evenly.
        let hash = (place as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let mut slot = hash.carrying_mul(self.slots.len() as u64, 0).1 as usize;
        while self.slots[slot].0 != VACANT && self.slots[slot].0 != place {
            slot = if slot + 1 < self.slots.len() { slot + 1 } else { 0 };
        }
        let (owner, old) = core::mem::replace(&mut self.slots[slot], (place, value));
        if owner == place { old } else { place }
    }
}
