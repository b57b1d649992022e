//! Weighted choice without replacement: the draws of [`WeightTree::take`], from a copy of the tree.
//! For a few of very many, only the sums that a take changes are copied.

use alloc::vec::Vec;

use samedice_core::Generator;

use super::tree::{MAX_WEIGHT, ROOT, descend};
use crate::distribution::vector;
use crate::draw::error::or_panic;
use crate::limits::{self, Limits};
use crate::memory::{self, OutOfMemory};
use crate::{DrawError, Indexed, ParameterError, VectorDistribution, WeightTree, float};

const WEIGHT: Limits = Limits::new(0.0, MAX_WEIGHT, "from 0 to 1e250");
const COUNT: Limits = Limits::new(1.0, 1e15, "from 1 to the number of weights above 0");

/// Up to here, copying the whole tree is the faster.
const LEAVES_FOR_EACH_INDEX: usize = 64;

/// Several different indices, in the order drawn. Each comes with a chance in proportion to its
/// weight among those that are left, and a greater count keeps the earlier ones.
///
/// Draws one `next_u64` for each index, in logarithmic time. The indices are those that
/// [`WeightTree::take`] would give.
///
/// ```
/// use samedice_dist::{Draw, Seed, WeightedDistinct};
///
/// let three_perks = WeightedDistinct::new(&[10.0, 10.0, 5.0, 5.0, 1.0], 3)?;
/// let offer: Vec<usize> = Seed::new(1).rng().draw(&three_perks);
/// assert!(offer[0] != offer[1] && offer[1] != offer[2] && offer[0] != offer[2]);
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct WeightedDistinct {
    tree: WeightTree,
    count: usize,
}

row! {
    /// Different indices from 0, each drawn by weight from those that are left.
    WeightedDistinct "weighted-distinct" {
        /// The weight of each index.
        weights: Vec<f64> where WEIGHT,
        /// How many indices are drawn.
        count: u64 where COUNT,
    }
    new: Self::new(&weights, count),
    gives: |it, indices| indices.iter().enumerate().all(|(place, index)| {
        it.tree.get(*index) > Some(0.0) && !indices[..place].contains(index)
    }),
    draws: [
        (&[6.0, 3.0, 0.0, 1.0, 2.0], 3),
        (&[4.1e-5, 3.7e-9, 2.1e-8], 2),
        (&[5e-324, 1e250, 1e-323], 3),
        (&[2.0], 1),
    ],
    refuses: [(&[1.0, 0.0, 0.0], 2), (&[1.0], 0), (&[1.0, -1.0], 1)],
}

impl WeightedDistinct {
    /// For `count` indices into `weights`. An index with a weight of 0 is never drawn.
    ///
    /// # Errors
    /// Unless each weight is from 0 to 1e250, and `count` from 1 to the number that are above 0.
    /// Also if memory runs out.
    pub fn new(weights: &[f64], count: u64) -> Result<Self, ParameterError> {
        Self::check_limits(weights, count)?;
        let possible = weights.iter().filter(|&&weight| weight > 0.0).count();
        limits::require(count <= possible as u64, "count", COUNT.words())?;
        // The limits are the tree's, so it can only lack memory.
        let tree = WeightTree::new(weights).or(Err(OutOfMemory.of("weights")))?;
        Ok(Self { tree, count: count as usize })
    }

    /// The weights, in order.
    #[must_use]
    pub fn weights(&self) -> Vec<f64> {
        self.tree.weights().collect()
    }

    /// How many indices a value has.
    #[must_use]
    pub const fn count(&self) -> u64 {
        self.count as u64
    }

    /// All the memory that draws need.
    fn work(&self) -> Result<Work, DrawError> {
        let leaves = self.tree.first_leaf();
        Ok(if leaves / LEAVES_FOR_EACH_INDEX <= self.count {
            Work::Copy { tree: self.tree.try_clone()?, is_used: false }
        } else {
            Work::Patches(memory::with_room(self.count * leaves.ilog2() as usize)?)
        })
    }

    fn draw_with<G: Generator + ?Sized>(&self, work: &mut Work, rng: &mut G, out: &mut [usize]) {
        match work {
            Work::Copy { tree, is_used } => {
                if core::mem::replace(is_used, true) {
                    tree.sums.copy_from_slice(&self.tree.sums);
                }
                tree.take_into(rng, out);
            }
            Work::Patches(patches) => {
                patches.clear();
                let mut total = self.tree.sums[ROOT];
                for index in out {
                    let target = float::unit(rng.next_u64()) * total;
                    let (leaf, left) = self.take(patches, ROOT, 0, target);
                    (*index, total) = (leaf - self.tree.first_leaf(), left);
                }
            }
        }
    }

    /// Takes the leaf at `target` within `node`. Gives that leaf, and the node's new sum.
    ///
    /// `patch` is the node's place in `patches`, or their length if it has none yet.
    fn take(
        &self,
        patches: &mut Vec<Patch>,
        node: usize,
        patch: usize,
        target: f64,
    ) -> (usize, f64) {
        let Some(&halves) = self.tree.sums.as_chunks().0.get(node) else { return (node, 0.0) };
        if patch == patches.len() {
            patches.push(Patch { halves, children: [0; 2] });
        }
        let (side, within) = descend(target, patches[patch].halves);
        if patches[patch].children[side] == 0 {
            patches[patch].children[side] = patches.len();
        }
        let (leaf, sum) =
            self.take(patches, 2 * node + side, patches[patch].children[side], within);
        let halves = &mut patches[patch].halves;
        halves[side] = sum;
        (leaf, halves[0] + halves[1])
    }
}

/// Where a draw keeps the sums that it changes.
enum Work {
    Copy { tree: WeightTree, is_used: bool },
    Patches(Vec<Patch>),
}

/// A node that has lost a leaf.
struct Patch {
    halves: [f64; 2],
    /// Where the patches of its children are. 0 is the root's place, and stands for none.
    children: [usize; 2],
}

impl VectorDistribution for WeightedDistinct {
    type Element = usize;

    fn dimensions(&self) -> usize {
        self.count
    }

    #[track_caller]
    fn draw_vector<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [usize]) {
        vector::assert_fits(self, out);
        self.draw_with(&mut or_panic(self.work()), rng, out);
    }

    fn fill<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [usize]) -> Result<(), DrawError> {
        let (vectors, mut work) = (vector::vectors(out, self.count)?, self.work()?);
        vectors.for_each(|indices| self.draw_with(&mut work, rng, indices));
        Ok(())
    }

    fn fill_indexed(
        &self,
        indexed: &Indexed,
        first: u64,
        out: &mut [usize],
    ) -> Result<(), DrawError> {
        let (vectors, mut work) = (vector::vectors(out, self.count)?, self.work()?);
        for (indices, mut rng) in vector::with_rngs(vectors, indexed, first) {
            self.draw_with(&mut work, &mut rng, indices);
        }
        Ok(())
    }
}

draws_a_vec!(WeightedDistinct);
