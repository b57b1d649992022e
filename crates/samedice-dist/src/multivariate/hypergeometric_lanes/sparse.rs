//! For far fewer items than kinds, where most counts are 0 and most others 1.
//!
//! The chance of a count above 0 is at most the mean, so lanes sift a vector's words by that. Let
//! `pairs` bound the mean number of pairs of items that are both of the kind. By Bonferroni's
//! inequalities, that chance is at least the mean less `pairs`, and that of 2 or more at most `pairs`.

use alloc::vec::Vec;

use samedice_core::__private::simd::{Floats, Kernel, MAX_LANES_64, Mask, Vector};

use super::search::{search, set_starts};
use crate::discrete::SLACK;
use crate::math::NAN;
use crate::open_unit::open_units;
use crate::{MultivariateHypergeometric, VectorDistribution, float, memory};

/// What [`Sparse`] knows of each kind but the last.
pub(super) struct Kinds {
    /// How many items are of this kind or a later one.
    populations: Vec<f64>,
    /// The kind's share of that population. It is NaN, which no test passes, if there is no item
    /// left, and for the lanes beyond the last kind.
    shares: Vec<f64>,
}

impl Kinds {
    pub(super) fn of(urn: &MultivariateHypergeometric) -> Option<Self> {
        let others = &urn.counts()[..urn.dimensions() - 1];
        let mut populations = memory::filled(0.0, others.len()).ok()?;
        let mut shares = memory::filled(NAN, others.len() + MAX_LANES_64).ok()?;
        let mut all = urn.population().cast_signed();
        for ((population, share), count) in populations.iter_mut().zip(&mut shares).zip(others) {
            (*population, *share) = (all as f64, count.cast_signed() as f64 / all as f64);
            all -= count.cast_signed();
        }
        Some(Self { populations, shares })
    }
}

/// Finds a batch of vectors, one by one. It says whether every count is sure.
pub(super) struct Sparse<'a> {
    pub(super) urn: &'a MultivariateHypergeometric,
    pub(super) kinds: &'a Kinds,
    /// There are enough after the batch's own to fill the lanes.
    pub(super) words: &'a [u64],
    pub(super) starts: &'a mut [f64],
    pub(super) out: &'a mut [u64],
}

impl Kernel for Sparse<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<V: Vector>(self) -> bool {
        let Self { urn, kinds, words, starts, out } = self;
        let places = urn.dimensions() - 1;
        out.fill(0);
        for (vector, counts) in out.chunks_exact_mut(places + 1).enumerate() {
            let (words, mut left) = (&words[vector * places..], urn.drawn());
            for first in (0..places).step_by(u64::BITS as usize) {
                if left == 0 {
                    break;
                }
                let length = (places - first).min(u64::BITS as usize);
                let mut possible = sift::<V>(&words[first..], &kinds.shares[first..], length, left);
                while possible != 0 && left > 0 {
                    let place = first + possible.trailing_zeros() as usize;
                    let (u, share) = (float::unit(words[place]), kinds.shares[place]);
                    let (drawn, above) = (left.cast_signed() as f64, 1.0 - u);
                    let (mean, pairs) =
                        (drawn * share, 0.5 * drawn * (drawn - 1.0) * share * share);
                    let is_one = (pairs + SLACK < above) & (above < mean - pairs - SLACK);
                    counts[place] = if is_one | (above > mean + SLACK) {
                        is_one.into()
                    } else {
                        let (all, marked) = (kinds.populations[place], urn.counts()[place] as f64);
                        if !set_starts(&mut starts[..=left as usize], all, marked) {
                            return false;
                        }
                        let (sizes, start) = ((all, marked, drawn.into()), starts[left as usize]);
                        let Some(found) = search::<V>(sizes, start.into(), u.into()) else {
                            return false;
                        };
                        found.lanes_64()[0]
                    };
                    (left, possible) = (left - counts[place], possible & (possible - 1));
                }
            }
            counts[places] = left;
        }
        !has_extreme::<V>(words)
    }
}

/// A bit for each of the first `length` words, which is set if its count may be above 0.
#[inline(always)]
fn sift<V: Vector>(words: &[u64], shares: &[f64], length: usize, left: u64) -> u64 {
    let (mut possible, left) = (0, left.cast_signed() as f64);
    let lanes = words.chunks_exact(V::LANES_64).zip(shares.chunks_exact(V::LANES_64));
    for (part, (words, shares)) in lanes.take(length.div_ceil(V::LANES_64)).enumerate() {
        let reach = open_units(V::load(words)) + Floats::load(shares) * left;
        possible |= u64::from(reach.gt(1.0 - SLACK).bits()) << (part * V::LANES_64);
    }
    possible
}

/// Whether a uniform number is within [`SLACK`] of 0 or 1, where even a sure count may need another word.
#[inline(always)]
fn has_extreme<V: Vector>(words: &[u64]) -> bool {
    let mut furthest = Floats::<V>::splat(0.0);
    for words in words.chunks_exact(V::LANES_64) {
        furthest = furthest.greater((open_units(V::load(words)) - 0.5).abs());
    }
    furthest.gt(0.5 - SLACK).any()
}
