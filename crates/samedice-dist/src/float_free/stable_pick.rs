//! A pick that survives edits, by Thaler and Ravishankar's rendezvous hashing: each id has a score,
//! and the highest wins. A score depends on the drawn word and that id alone.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::hint::select_unpredictable;

use samedice_core::__private::simd::{MAX_LANES_32, Vector};
use samedice_core::Generator;

use crate::bulk::{self, OfWord32};
use crate::{Distribution, ParameterError};

/// One of a list of ids, each equally likely, without floats or an allocator.
///
/// Adding or removing an id changes only the outcomes that move to or from that id, where
/// [`Draw::pick`](crate::Draw::pick) would change most of them. The order of the ids does not
/// matter, and an id that is listed twice counts once.
///
/// Draws one `next_u32`, in time that grows with the number of ids.
///
/// ```
/// use samedice_dist::{Draw, Seed, StablePick};
///
/// let (before, after) = (StablePick::new(&[11, 26, 15])?, StablePick::new(&[11, 15])?);
/// for turret in 0..1000 {
///     let target = |enemies| Seed::new(1).index(turret).rng().draw(enemies);
///     assert!(target(&after) == target(&before) || target(&before) == 26);
/// }
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StablePick<List = &'static [u32]> {
    ids: List,
}

#[cfg(feature = "alloc")]
row! {
    /// One of a list of ids, such that adding or removing an id moves only its own draws.
    StablePick<Vec<u32>> "stable-pick" {
        /// One id or more, in any order. An id that is listed twice counts once.
        ids: Vec<u32> where super::ANY_U32,
    }
    new: Self::from_vec(ids),
    gives: |it, id| it.ids.contains(id),
    draws: [(&[1, 2, 3, 5, 8]), (&[8, 5, 2, 8, 1]), (&[4_294_967_295, 0]), (&[7])],
    refuses: [(&[])],
}

impl<'a> StablePick<&'a [u32]> {
    /// A pick among these ids.
    ///
    /// # Errors
    /// If there are none.
    #[inline]
    pub const fn new(ids: &'a [u32]) -> Result<Self, ParameterError> {
        if ids.is_empty() {
            return Err(ParameterError::new("ids", "a list of at least one id"));
        }
        Ok(Self { ids })
    }

    /// [`new`](Self::new), for a `const` or a `static`.
    ///
    /// # Panics
    /// Where `new` gives an error. In a `const`, that stops the build. For outside data, use `new`.
    #[must_use]
    #[track_caller]
    pub const fn new_const(ids: &'a [u32]) -> Self {
        match Self::new(ids) {
            Ok(pick) => pick,
            Err(_) => panic!("there must be at least one id"),
        }
    }
}

#[cfg(feature = "alloc")]
impl StablePick<Vec<u32>> {
    /// [`new`](StablePick::new), for ids that it keeps.
    ///
    /// # Errors
    /// If there are none.
    pub fn from_vec(ids: Vec<u32>) -> Result<Self, ParameterError> {
        StablePick::new(&ids)?;
        Ok(Self { ids })
    }
}

impl<List: AsRef<[u32]>> StablePick<List> {
    /// The ids, as they were given.
    #[must_use]
    pub fn ids(&self) -> &[u32] {
        self.ids.as_ref()
    }
}

impl<List: AsRef<[u32]>> Distribution for StablePick<List> {
    type Output = u32;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> u32 {
        self.of_word(rng.next_u32())
    }

    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [u32]) {
        bulk::fill_32(self, rng, out);
    }
}

impl<List: AsRef<[u32]>> OfWord32 for StablePick<List> {
    #[inline(always)]
    fn of_word(&self, word: u32) -> u32 {
        let [leader] = leaders(self.ids(), [word]);
        leader
    }

    #[inline(always)]
    fn convert<V: Vector>(&self, words: &mut [u32]) {
        for group in words.as_chunks_mut::<MAX_LANES_32>().0 {
            *group = leaders(self.ids(), *group);
        }
    }
}

/// The id with the highest score, for each word.
#[inline(always)]
fn leaders<const N: usize>(ids: &[u32], words: [u32; N]) -> [u32; N] {
    let (mut leaders, mut best_scores) = ([0; N], [0; N]);
    for &id in ids {
        for lane in 0..N {
            // Each step can be undone, so two ids never tie. With one round, ids that differ in a
            // few bits would have related scores, and unequal chances.
            let score = mix(mix(id ^ words[lane]).wrapping_add(words[lane]));
            leaders[lane] = select_unpredictable(score >= best_scores[lane], id, leaders[lane]);
            best_scores[lane] = score.max(best_scores[lane]);
        }
    }
    leaders
}

/// The constants are those of Chris Wellons's `lowbias32`.
#[cfg_attr(target_os = "none", inline)]
#[cfg_attr(not(target_os = "none"), inline(always))]
fn mix(bits: u32) -> u32 {
    let bits = (bits ^ bits >> 16).wrapping_mul(0x7feb_352d);
    let bits = (bits ^ bits >> 15).wrapping_mul(0x846c_a68b);
    bits ^ bits >> 16
}

#[cfg(test)]
#[test]
fn every_back_end_picks_as_one_word_does() {
    for ids in [&[7][..], &[8, 5, 2, 8, 1, 0, u32::MAX]] {
        bulk::assert_lanes_32(&StablePick::new_const(ids), &[0, 7, u32::MAX]);
    }
}
