//! The draws of an [`AliasTable`](crate::AliasTable), without the work of pairing its outcomes.
//!
//! Vose's pairing pours the excesses of the tall outcomes into the deficits of the short ones, both
//! from the last outcome to the first. So running totals of the two tell any one column.

use alloc::vec::Vec;

use samedice_core::Generator;

use super::{columns, vose};
use crate::memory::{self, OutOfMemory};
use crate::{Distribution, DrawError};

/// Totals are stored before each block of this many outcomes.
const BLOCK: usize = 32;

const DEFICIT: usize = 0;
const EXCESS: usize = 1;
const TALL: usize = 2;

/// For a few draws from many weights: it is built in half the time, and draws far more slowly.
#[derive(Debug)]
pub struct UnpairedAliases {
    /// From the last outcome to the first. An index into them is called a place.
    shares: Vec<u64>,
    capacity: u64,
    totals: Vec<[u64; 3]>,
}

impl UnpairedAliases {
    /// The weights must be finite, not negative and not all zero.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn new(weights: &[f64]) -> Result<Self, DrawError> {
        let mut shares = vose::shares(weights).map_err(OutOfMemory::from)?;
        shares.reverse();
        let (capacity, mut running) = (vose::capacity(weights.len()), [0; 3]);
        let mut totals = memory::filled([0; 3], shares.len().div_ceil(BLOCK))?;
        for (total, block) in totals[1..].iter_mut().zip(shares.as_chunks::<BLOCK>().0) {
            for &share in block {
                let amounts = amounts(share, capacity);
                running = core::array::from_fn(|kind| running[kind] + amounts[kind]);
            }
            *total = running;
        }
        Ok(Self { shares, capacity, totals })
    }

    /// Each place from the start of a block on, with the total of one kind up to and with it.
    fn running(&self, kind: usize, block: usize) -> impl Iterator<Item = (usize, u64)> {
        let mut total = self.totals[block][kind];
        (block * BLOCK..self.shares.len()).map(move |place| {
            total += amounts(self.shares[place], self.capacity)[kind];
            (place, total)
        })
    }

    fn total_through(&self, kind: usize, place: usize) -> u64 {
        self.running(kind, place / BLOCK).nth(place % BLOCK).expect("it is a place").1
    }

    /// The first place at which the total passes `limit`, and the total there.
    fn passing(&self, kind: usize, limit: u64) -> Option<(usize, u64)> {
        let block = self.totals.partition_point(|before| before[kind] <= limit) - 1;
        self.running(kind, block).find(|it| it.1 > limit)
    }

    /// What the outcome at a place keeps of its column, and the place of its alias. A full column
    /// has none.
    fn pair(&self, place: usize) -> Option<(u64, usize)> {
        let share = self.shares[place];
        if share < self.capacity {
            let earlier = self.total_through(DEFICIT, place) - (self.capacity - share);
            let alias = match earlier.checked_sub(1) {
                Some(limit) => self.passing(EXCESS, limit),
                None => self.passing(TALL, 0),
            };
            return Some((share, alias?.0));
        }
        let excess = self.total_through(EXCESS, place);
        let overdrawn = self.passing(DEFICIT, excess)?.1 - excess;
        Some((self.capacity - overdrawn, self.passing(TALL, self.total_through(TALL, place))?.0))
    }

    fn column(&self, own: usize) -> u64 {
        let last = self.shares.len() - 1;
        self.pair(last - own)
            .map_or(own as u64, |(kept, alias)| vose::column(kept, last - alias, self.capacity))
    }
}

/// What a share adds to each kind of total.
#[inline]
fn amounts(share: u64, capacity: u64) -> [u64; 3] {
    [capacity.saturating_sub(share), share.saturating_sub(capacity), (share >= capacity).into()]
}

impl Distribution for UnpairedAliases {
    type Output = usize;

    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> usize {
        columns::pick_by(self.shares.len(), rng.next_u64(), |own| self.column(own))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Draw, Seed};

    /// Equal weights, zeros and wide ranges, at lengths on either side of a block and of a word.
    fn lists() -> impl Iterator<Item = Vec<f64>> {
        let mut rng = Seed::new(1).rng();
        (0..600).map(move |case| {
            let (length, spread) = (1 + case / 4, [0, 1, 40, 900][case % 4]);
            let mut weight = || match rng.int(0..=case % 3) {
                0 => crate::math::exp(f64::from(rng.int(-spread..=spread)) * 0.7),
                1 => 1.0,
                _ => 0.0,
            };
            let mut weights: Vec<_> = (0..length).map(|_| weight()).collect();
            weights[case % length] = 1.0;
            weights
        })
    }

    #[test]
    fn each_column_is_that_of_the_paired_table() {
        for weights in lists() {
            let unpaired = UnpairedAliases::new(&weights).unwrap();
            let columns: Vec<_> = (0..weights.len()).map(|own| unpaired.column(own)).collect();
            assert_eq!(columns, vose::columns(&weights).unwrap(), "{weights:?}");
        }
    }

    #[test]
    fn shares_are_those_of_a_division_for_each() {
        for weights in lists() {
            let heaviest = weights.iter().copied().fold(0.0, f64::max);
            let wholes = weights.iter().map(|it| (it / heaviest * (1u64 << 63) as f64) as u128);
            let total = weights.len() as u128 * u128::from(vose::capacity(weights.len()));
            let (sum, mut carried) = (wholes.clone().sum::<u128>(), 0);
            let divided = wholes.map(|whole| {
                let owed = carried + whole * total;
                carried = owed % sum;
                (owed / sum) as u64
            });
            assert_eq!(vose::shares(&weights).unwrap(), divided.collect::<Vec<_>>(), "{weights:?}");
        }
    }
}
