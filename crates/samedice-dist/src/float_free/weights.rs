//! An index by whole weights: a number below their total, and the weight in which it falls.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;

use samedice_core::Generator;

use crate::{Distribution, ParameterError, below};

/// An index, with a chance in exact proportion to its whole weight, without floats or an allocator.
///
/// Draws one `next_u32`. To stay exact it rejects some words and draws again, with a chance below
/// the total of the weights / 2^32. A greater word never gives a smaller index, so a small change
/// of a weight changes few draws.
///
/// [`new`](Self::new) borrows the weights, and each draw reads them all. For a long list,
/// `from_vec` takes them and draws the same indices by a binary search.
///
/// ```
/// use samedice_dist::{Draw, IntWeights, Seed};
///
/// const RARITY: IntWeights = IntWeights::new_const(&[70, 25, 5]);
/// let rarity = ["common", "rare", "epic"][Seed::new(1).rng().draw(&RARITY)];
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IntWeights<List = &'static [u32]> {
    weights: List,
    /// The running sums of weights that are owned. Borrowed ones have none.
    sums: List,
    total: u32,
}

#[cfg(feature = "alloc")]
row! {
    /// An index from 0, exactly by whole weights and without floats.
    IntWeights<Vec<u32>> "int-weights" {
        /// The weight of each index. Their total is from 1 to 2^32 - 1.
        weights: Vec<u32> where super::ANY_U32,
    }
    new: Self::from_vec(weights),
    gives: |it, &index| it.weights[index] > 0,
    draws: [(&[70, 25, 0, 5]), (&[0, 2_000_000_000, 1_000_000_000, 0]), (&[4_294_967_295])],
    refuses: [(&[]), (&[0, 0]), (&[4_294_967_295, 1])],
}

impl<'a> IntWeights<&'a [u32]> {
    /// An index with a weight of 0 is never drawn.
    ///
    /// # Errors
    /// Unless the weights add up to at least 1, and at most `u32::MAX`.
    #[inline]
    pub const fn new(weights: &'a [u32]) -> Result<Self, ParameterError> {
        match total(weights) {
            None | Some(0) => {
                Err(ParameterError::new("weights", "a list whose total is from 1 to 2^32 - 1"))
            }
            Some(total) => Ok(Self { weights, sums: &[], total }),
        }
    }

    /// [`new`](Self::new), for a `const` or a `static`.
    ///
    /// # Panics
    /// Where `new` gives an error. In a `const`, that stops the build. For outside data, use `new`.
    #[must_use]
    #[track_caller]
    pub const fn new_const(weights: &'a [u32]) -> Self {
        match Self::new(weights) {
            Ok(weights) => weights,
            Err(_) => panic!("the total of the weights must be from 1 to 2^32 - 1"),
        }
    }
}

#[cfg(feature = "alloc")]
impl IntWeights<Vec<u32>> {
    /// [`new`](IntWeights::new), for weights that it keeps.
    ///
    /// # Errors
    /// As for `new`, or if memory runs out.
    pub fn from_vec(weights: Vec<u32>) -> Result<Self, ParameterError> {
        let total = IntWeights::new(&weights)?.total;
        let sums = crate::memory::collect(running_sums(&weights)).map_err(|it| it.of("weights"))?;
        Ok(Self { weights, sums, total })
    }
}

impl<List: AsRef<[u32]>> IntWeights<List> {
    /// The weights, as they were given.
    #[must_use]
    pub fn weights(&self) -> &[u32] {
        self.weights.as_ref()
    }
}

#[inline]
const fn total(mut weights: &[u32]) -> Option<u32> {
    let mut total = 0u32;
    while let [weight, rest @ ..] = weights {
        let Some(sum) = total.checked_add(*weight) else { return None };
        (total, weights) = (sum, rest);
    }
    Some(total)
}

#[inline]
fn running_sums(weights: &[u32]) -> impl Iterator<Item = u32> {
    let mut sum = 0;
    weights.iter().map(move |weight| {
        sum += weight;
        sum
    })
}

impl Distribution for IntWeights<&[u32]> {
    type Output = usize;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> usize {
        let ticket = below::below_narrow(rng, self.total);
        // To stop at the index would cost a mispredicted branch, which is more than a short list does.
        running_sums(self.weights).filter(|&sum| sum <= ticket).count()
    }
}

#[cfg(feature = "alloc")]
impl Distribution for IntWeights<Vec<u32>> {
    type Output = usize;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> usize {
        let ticket = below::below_narrow(rng, self.total);
        self.sums.partition_point(|&sum| sum <= ticket)
    }
}
