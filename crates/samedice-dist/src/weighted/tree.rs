//! Weights that change, as the leaves of a binary tree of sums: Wong and Easton, "An efficient method
//! for weighted sampling without replacement" (1980).
//!
//! A sum is always worked out again from its two halves, never adjusted. So no error builds up, and
//! a draw depends on the present weights alone.

use alloc::vec::Vec;
use core::fmt;
use core::hint::{black_box, select_unpredictable};

use samedice_core::Generator;

use crate::bulk::Replay;
use crate::{Distribution, SPARES_FLASH, WeightError, float, memory};

/// The tree holds each weight times this, so that a share of the least float is still exact.
const BOOST: f64 = (1u128 << 64) as f64;

/// With that factor, 2^64 of these have a finite sum.
pub(super) const MAX_WEIGHT: f64 = 1e250;

pub(super) const ROOT: usize = 1;

/// A tree of more leaves than this outgrows a level 2 cache.
const CACHED_LEAVES: usize = 1 << 15;

/// How many paths are fetched from memory at once.
const PATHS: usize = 16;

/// An index, with a chance in proportion to a weight that can change between draws. It gives `None`
/// while no weight is above 0.
///
/// Draws one `next_u64`, even then. A draw and a change each take logarithmic time.
///
/// ```
/// use samedice_dist::{Draw, Seed, WeightTree};
///
/// let mut rng = Seed::new(1).rng();
/// let mut threat = WeightTree::new(&[5.0, 1.0, 0.0])?;
/// threat.set(2, 12.0)?;
/// let target = rng.draw(&threat);
/// # assert!(target.is_some());
///
/// // Without replacement.
/// let order = Vec::from_iter(std::iter::from_fn(|| threat.take(&mut rng)));
/// assert_eq!(order.len(), 3);
/// # assert!(threat.len() == 3 && !threat.is_empty() && WeightTree::new(&[])?.is_empty());
/// # Ok::<(), samedice_dist::WeightError>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct WeightTree {
    /// The children of node i are 2i and 2i + 1. The second half holds the leaves, and then zeros.
    pub(super) sums: Vec<f64>,
    len: usize,
}

impl WeightTree {
    /// There may be no weights, and all may be 0.
    ///
    /// # Errors
    /// If a weight is NaN, negative or above 1e250, or memory runs out.
    pub fn new(weights: &[f64]) -> Result<Self, WeightError> {
        Self::of(weights.len(), weights.iter().copied())
    }

    fn of(len: usize, weights: impl Iterator<Item = f64>) -> Result<Self, WeightError> {
        let leaves = len.next_power_of_two();
        let mut sums = memory::filled(0.0, 2 * leaves)?;
        for (index, weight) in weights.enumerate() {
            sums[leaves + index] = boosted(index, weight)?;
        }
        (ROOT..leaves).rev().for_each(|node| sums[node] = sums[2 * node] + sums[2 * node + 1]);
        Ok(Self { sums, len })
    }

    /// How many weights there are, those of 0 included.
    #[must_use]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no weights at all.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The weights, in order.
    #[must_use]
    pub fn weights(&self) -> impl ExactSizeIterator<Item = f64> + Clone {
        self.sums[self.first_leaf()..][..self.len].iter().map(|leaf| leaf / BOOST)
    }

    /// The weight at this index, if there is one.
    #[must_use]
    pub fn get(&self, index: usize) -> Option<f64> {
        (index < self.len).then(|| self.sums[self.first_leaf() + index] / BOOST)
    }

    /// The sum of the weights.
    #[must_use]
    pub fn total(&self) -> f64 {
        self.sums[ROOT] / BOOST
    }

    /// Changes one weight.
    ///
    /// # Errors
    /// If there is no such index, or the weight is NaN, negative or above 1e250. Nothing changes.
    #[inline]
    pub fn set(&mut self, index: usize, weight: f64) -> Result<(), WeightError> {
        if index >= self.len {
            return Err(WeightError::NoSuchIndex { index });
        }
        self.set_leaf(index, boosted(index, weight)?);
        Ok(())
    }

    /// Adds a weight after the others, and gives its index.
    ///
    /// # Errors
    /// If the weight is NaN, negative or above 1e250, or memory runs out. Nothing changes.
    pub fn push(&mut self, weight: f64) -> Result<usize, WeightError> {
        let index = self.len;
        let leaf = boosted(index, weight)?;
        if index == self.first_leaf() {
            *self = Self::of(index + 1, self.weights().chain([weight]))?;
        } else {
            self.len += 1;
            self.set_leaf(index, leaf);
        }
        Ok(index)
    }

    /// Draws an index and sets its weight to 0, so that it does not come again.
    #[inline]
    pub fn take<G: Generator + ?Sized>(&mut self, rng: &mut G) -> Option<usize> {
        self.draw(rng).inspect(|&index| self.set_leaf(index, 0.0))
    }

    /// A loop of [`take`](Self::take). Enough weights must be above 0.
    pub(super) fn take_into<G: Generator + ?Sized>(&mut self, rng: &mut G, mut out: &mut [usize]) {
        const ENOUGH: &str = "enough weights are above 0";
        let is_large = !SPARES_FLASH && self.first_leaf() > CACHED_LEAVES;
        while is_large && let Some(indices) = out.split_off_mut(..PATHS) {
            let words = [(); PATHS].map(|()| rng.next_u64());
            self.fetch_paths(words);
            let replay = &mut Replay { unread: words.iter(), rng };
            indices.fill_with(|| self.take(replay).expect(ENOUGH));
        }
        out.fill_with(|| self.take(rng).expect(ENOUGH));
    }

    /// Each take waits for the last, and so for memory at each level. But a few takes hardly move
    /// the next ones' paths, and this walks those side by side, to bring them into the cache.
    fn fetch_paths(&self, words: [u64; PATHS]) {
        let mut paths = words.map(|word| (ROOT, float::unit(word) * self.sums[ROOT]));
        for _ in 0..self.first_leaf().ilog2() {
            for (node, target) in &mut paths {
                let (side, within) = descend(*target, self.sums.as_chunks().0[*node]);
                (*node, *target) = (2 * *node + side, within);
            }
        }
        black_box(paths);
    }

    pub(super) fn try_clone(&self) -> Result<Self, memory::OutOfMemory> {
        Ok(Self { sums: memory::copy(&self.sums)?, len: self.len })
    }

    pub(super) fn first_leaf(&self) -> usize {
        self.sums.len() / 2
    }

    #[inline]
    fn set_leaf(&mut self, index: usize, mut sum: f64) {
        let mut node = self.first_leaf() + index;
        while node > ROOT {
            self.sums[node] = sum;
            sum += self.sums[node ^ 1];
            node /= 2;
        }
        self.sums[ROOT] = sum;
    }
}

#[inline]
fn boosted(index: usize, weight: f64) -> Result<f64, WeightError> {
    if (0.0..=MAX_WEIGHT).contains(&weight) {
        Ok(weight.abs() * BOOST)
    } else if weight.is_finite() && weight > 0.0 {
        Err(WeightError::TooHeavy { index })
    } else {
        Err(WeightError::BadWeight { index })
    }
}

/// Which of two halves holds the target, and how far into that half it lies. Rounding can leave a
/// target beyond both, but never leads into an empty one.
#[inline]
pub(super) fn descend(target: f64, [left, right]: [f64; 2]) -> (usize, f64) {
    let goes_right = (target >= left) & (right > 0.0);
    // As bits, since a choice between floats would be compiled to a branch.
    let within = select_unpredictable(goes_right, (target - left).to_bits(), target.to_bits());
    (goes_right.into(), f64::from_bits(within))
}

impl Distribution for WeightTree {
    type Output = Option<usize>;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> Option<usize> {
        let (mut node, mut target) = (ROOT, float::unit(rng.next_u64()) * self.sums[ROOT]);
        while let Some(&halves) = self.sums.as_chunks().0.get(node) {
            let (side, within) = descend(target, halves);
            (node, target) = (2 * node + side, within);
        }
        (self.sums[ROOT] > 0.0).then(|| node - self.first_leaf())
    }
}

impl fmt::Debug for WeightTree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let weights = Vec::from_iter(self.weights());
        f.debug_struct("WeightTree").field("weights", &weights).finish_non_exhaustive()
    }
}
