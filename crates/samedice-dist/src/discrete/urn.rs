//! The chances of a hypergeometric count.

use core::f64::consts::TAU;

use super::counts::NormalHat;
use super::saddle_point::{deviance, stirling_error};
use crate::math::{Real, exp, sqrt};

/// `marked + drawn` is at most `population`, so the count can be 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Urn {
    pub(super) population: u64,
    pub(super) marked: u64,
    pub(super) drawn: u64,
}

impl Urn {
    #[inline]
    fn sizes(&self) -> [i64; 3] {
        [self.population, self.marked, self.drawn].map(u64::cast_signed)
    }

    /// How many items two independent groups of these sizes share, on average.
    #[inline]
    fn overlap(&self, first: i64, second: i64) -> f64 {
        first as f64 * second as f64 / self.population.max(1).cast_signed() as f64
    }

    #[inline]
    pub(super) fn mean(&self) -> f64 {
        let [_, marked, drawn] = self.sizes();
        self.overlap(marked, drawn)
    }

    /// (k + 1) times the chance of k + 1, over the chance of k.
    #[inline]
    pub(super) fn growth(&self, k: f64) -> f64 {
        growth(self.sizes().map(|size| size as f64), k)
    }

    #[inline]
    pub(super) fn hat(&self) -> NormalHat {
        let [all, marked, drawn] = self.sizes().map(|size| size as f64);
        let variance = self.mean() * ((all - marked) * (all - drawn) / (all * (all - 1.0)));
        let lean = (all - 2.0 * marked) * (all - 2.0 * drawn) / (all * (all - 2.0));
        NormalHat::new(self.mean(), variance, lean)
    }

    /// The chance of exactly `k`, which is not negative.
    pub(super) fn probability(&self, k: i64) -> f64 {
        self.chance_of(k)
    }

    /// A copy of its own, in which a cell drops out and two others are margins.
    pub(super) fn chance_of_zero(&self) -> f64 {
        if crate::SPARES_FLASH { self.probability(0) } else { self.chance_of(0) }
    }

    /// Whether [`short_product`](Self::short_product) serves. It cannot overflow, as 1e15^20 is finite.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(super) fn has_few_marked(&self) -> bool {
        !crate::SPARES_FLASH && !cfg!(target_family = "wasm") && self.marked <= 20
    }

    /// The chance that each marked item in turn is not drawn. It is far quicker than
    /// [`chance_of_zero`](Self::chance_of_zero), but rounds differently.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(super) fn short_product(&self) -> f64 {
        let [all, marked, drawn] = self.sizes();
        let (above, below) = (0..marked).fold((1.0, 1.0), |(above, below), k| {
            (above * (all - drawn - k) as f64, below * (all - k) as f64)
        });
        above / below
    }

    /// Sort the items into a table of two by two: marked or not, and drawn or not. The chance is the
    /// product of the factorials of its four margins, over those of its four cells and its total.
    #[inline(always)]
    fn chance_of(&self, k: i64) -> f64 {
        let [all, marked, drawn] = self.sizes();
        if k > marked.min(drawn) {
            return 0.0;
        }
        let (plain, left, excess) = (all - marked, all - drawn, k as f64 - self.mean());
        let cells = [k, marked - k, drawn - k, plain - drawn + k];
        let margins = [(marked, drawn), (marked, left), (plain, drawn), (plain, left)];
        let mut deviances = 0.0;
        for ((cell, (row, column)), sign) in
            cells.into_iter().zip(margins).zip([1.0, -1.0, -1.0, 1.0])
        {
            let mean = self.overlap(row, column);
            deviances += if cell == 0 { mean } else { deviance(cell as f64, mean, sign * excess) };
        }
        let (errors_above, above) = stirling_parts(&[marked, plain, drawn, left]);
        let (errors_below, below) = stirling_parts(&[all, cells[0], cells[1], cells[2], cells[3]]);
        exp((errors_above - errors_below) - deviances) * sqrt(above / below)
    }
}

#[inline(always)]
fn growth<R: Real>([all, marked, drawn]: [R; 3], k: f64) -> R {
    (marked - k) * (drawn - k) / (all - marked - drawn + 1.0 + k)
}

/// An urn with its chance of 0, which has too many branches for vector lanes.
#[cfg(feature = "alloc")]
pub(super) struct Started(pub(super) Urn, pub(super) f64);

#[cfg(feature = "alloc")]
impl super::counts::Steps<4> for Started {
    #[inline(always)]
    fn terms(&self) -> [f64; 4] {
        let [all, marked, drawn] = self.0.sizes().map(|size| size as f64);
        [self.1, all, marked, drawn]
    }

    #[inline(always)]
    fn chance_of_zero_from<R: Real>([chance, ..]: [R; 4]) -> R {
        chance
    }

    #[inline(always)]
    fn growth_from<R: Real>([_, sizes @ ..]: [R; 4], k: f64) -> R {
        growth(sizes, k)
    }
}

/// The product of the counts' factorials, without its factors of (k / e)^k, is e^sum √product.
#[cfg_attr(not(target_os = "none"), inline(always))]
fn stirling_parts(counts: &[i64]) -> (f64, f64) {
    counts.iter().filter(|&&k| k > 0).fold((0.0, 1.0), |(sum, product), &k| {
        (sum + stirling_error(k), product * (TAU * k as f64))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discrete::counts::MIN_HAT_MEAN;

    #[test]
    fn probabilities_match_mpmath() {
        for ([population, marked, drawn], k, expected) in [
            ([0, 0, 0], 0, 1.0),
            ([9, 0, 4], 0, 1.0),
            ([52, 13, 5], 0, 0.22153361344537814),
            ([52, 13, 5], 5, 0.0004951980792316927),
            ([100, 50, 50], 0, 9.911653021418339e-30),
            ([100, 50, 49], 24, 0.1553388022928433),
            ([1_000_000, 1_000, 900_000], 880, 0.004731171029187291),
            ([1_000_000_000_000_000, 100_000_000, 200_000_000], 0, 2.061147438985887e-09),
            (
                [1_000_000_000_000_000, 250_000_000_000_000, 500_000_000_000_000],
                125_000_020_000_000,
                8.174282374215249e-10,
            ),
        ] {
            let urn = Urn { population, marked, drawn };
            let found = urn.probability(k);
            assert!((found / expected - 1.0).abs() < 1e-13, "{found} for {k} from {urn:?}");
        }
    }

    #[cfg(feature = "alloc")]
    #[test]
    fn the_short_product_is_as_near_as_inversion_needs() {
        use crate::{Draw, Seed};

        let rng = &mut Seed::new(1).rng();
        for _ in 0..20_000 {
            let marked = rng.int(0..=20);
            let population = 2 * marked + (rng.int(0..=999_999_999_999_960u64) >> rng.int(0..50));
            let urn = Urn { population, marked, drawn: rng.int(marked..=population / 2) };
            let error = (urn.short_product() / urn.chance_of_zero() - 1.0).abs();
            assert!(error < crate::math::power_of_two(-41), "{error} for {urn:?}");
        }
    }

    /// For the urns that `Hypergeometric` gives to the hat.
    fn assert_hat_holds(population: u64, marked: u64, drawn: u64) -> bool {
        let urn = Urn { population, marked, drawn };
        let fewest = drawn.min(population - drawn);
        let is_wide = marked <= fewest && Urn { drawn: fewest, ..urn }.mean() >= MIN_HAT_MEAN;
        if is_wide {
            urn.hat().assert_bounds_hold(|k| urn.probability(k), &urn);
        }
        is_wide
    }

    /// The variance can be as low as 7 here, where a binomial count's is at least 16.
    #[test]
    fn the_hat_holds_for_the_narrowest_wide_urns() {
        for population in (112..160u64).chain((160..1500).step_by(97)) {
            for drawn in (56..=population - 56).step_by(1 + population as usize / 100) {
                let marked = (28 * population).div_ceil(drawn.min(population - drawn));
                assert_hat_holds(population, marked, drawn);
            }
        }
    }

    #[test]
    fn the_hat_holds_at_every_size() {
        let shares = [1e-9, 1e-4, 0.01, 0.1, 0.3, 0.5, 0.7, 0.9, 0.99, 0.9999, 1.0 - 1e-6];
        let mut wide = 0;
        for population in (0..=12).map(|step| 1e15 / 10f64.powi(step)) {
            for (marked, drawn) in shares.iter().flat_map(|&a| shares.map(|b| (a, b))) {
                let [all, marked, drawn] =
                    [1.0, marked, drawn].map(|share| (share * population) as u64);
                wide += u32::from(assert_hat_holds(all, marked, drawn));
            }
        }
        assert!(wide > 200, "{wide}");
    }
}
