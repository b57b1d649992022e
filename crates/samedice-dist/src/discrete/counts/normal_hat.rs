//! For a wide distribution: rejection from a bent and slightly widened normal distribution.
//!
//! For a normal z, the Cornish-Fisher expansion mean + 1/2 + s z + lean (z^2 - 1) / 6, rounded
//! down, has nearly the right distribution when s is the standard deviation. The main error is that
//! its density slopes across each step of the true one, by a factor of e^(|z| / 2s). Adding 1/4 to s
//! bounds that error, and a test against the true chance then removes it.
//!
//! The terms in 1 / s below come from that argument. Those in 1 / s^2 cover what it leaves, and
//! were found numerically; `assert_bounds_hold` checks them for each distribution that uses this.

use core::f64::consts::TAU;

use samedice_core::__private::simd::{Floats, Vector};
use samedice_core::Generator;

use crate::bulk::{InLanes, Outcomes, Source, Words};
use crate::math::{Real, exp, sqrt};
use crate::open_unit::open_unit;
use crate::rejection::until_accepted;
use crate::ziggurat::{self, Bell};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::discrete) struct NormalHat {
    /// The mean's whole part. It is added last: a float near 1e15 would lose most of a fraction.
    whole: i64,
    /// The curve is `start + (slope + bend z) z`.
    start: f64,
    slope: f64,
    bend: f64,
    /// One over the standard deviation.
    narrowness: f64,
}

impl NormalHat {
    /// `lean` is the third central moment over the variance: 1 - 2p for a binomial count.
    #[inline]
    pub(in crate::discrete) fn new(mean: f64, variance: f64, lean: f64) -> Self {
        let (whole, std_dev) = (mean as i64, sqrt(variance));
        let bend = lean / 6.0;
        let start = (mean - whole as f64) + 0.5 - bend;
        Self { whole, start, slope: std_dev + 0.25, bend, narrowness: 1.0 / std_dev }
    }

    #[inline]
    pub(in crate::discrete) fn draw<G: Generator + ?Sized>(
        &self,
        probability: impl Fn(i64) -> f64,
        rng: &mut G,
    ) -> u64 {
        let count = until_accepted(
            self.whole,
            #[cfg_attr(target_arch = "wasm32", inline(always))]
            || {
                let z = ziggurat::standard(Bell, rng);
                let u = open_unit(rng.next_u64());
                let (k, _) = self.curve_at(z);
                (u < self.rough_squeeze(z) || self.accepts(&probability, z, u)).then_some(k)
            },
        );
        count.cast_unsigned()
    }

    #[inline(always)]
    fn curve<R: Real>(&self, z: R) -> R {
        (z * self.bend + self.slope) * z + self.start
    }

    /// The curve's whole part, which is the count, and its fraction.
    ///
    /// Far to the left the parabola turns back up, but no normal draw takes it above zero again.
    #[inline]
    fn curve_at(&self, z: f64) -> (i64, f64) {
        let x = self.curve(z);
        // `floor` would be a call on processors that have no such instruction.
        let truncated = x as i64;
        let floor = truncated - i64::from(x < truncated as f64);
        (self.whole + floor, x - floor as f64)
    }

    /// The chance to accept is at least this.
    #[inline(always)]
    fn rough_squeeze<R: Real>(&self, z: R) -> R {
        let (r, distance) = (self.narrowness, z.abs() + 1.0);
        R::from(1.0 - 0.5 * r * r) - (distance * distance) * (0.25 * r)
    }

    /// Closer bounds on the chance to accept, from below and above.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn fine_squeeze<R: Real>(&self, z: R, fraction: R) -> [R; 2] {
        let (r, square) = (self.narrowness, z * z);
        let estimate = (z * (fraction - 0.5) - (square + 1.0) * 0.25) * r + 1.0;
        let below = square * (square * 0.02 + 0.1) + 0.46;
        let above = square * (square * 0.125 + 0.3) + 0.15;
        [estimate - below * (r * r), estimate + above * (r * r)]
    }

    /// The density of the curve's values at z, raised until it is above every chance.
    #[inline]
    fn hat(&self, z: f64) -> f64 {
        let r = self.narrowness;
        let raise = 1.0 + 0.5 * r + 0.25 * r * r;
        raise * exp(-0.5 * z * z) / (sqrt(TAU) * (self.slope + 2.0 * self.bend * z))
    }

    #[cold]
    fn accepts(&self, probability: impl Fn(i64) -> f64, z: f64, u: f64) -> bool {
        let (k, fraction) = self.curve_at(z);
        let [at_least, at_most] = self.fine_squeeze(z, fraction);
        k >= 0 && u < at_most && (u < at_least || u * self.hat(z) < probability(k))
    }
}

/// The squeezes alone. They leave about 1.5 attempts in every `variance` undecided.
impl InLanes for NormalHat {
    const REJECTS: bool = true;

    #[inline(always)]
    fn attempt<V: Vector, const WORDS: usize>(
        &self,
        words: &mut Words<'_, V, WORDS>,
    ) -> Outcomes<V> {
        let (z, u): (Floats<V>, Floats<V>) = (words.normal(), words.open_unit());
        let x = self.curve(z);
        let floor = x.floor();
        let [at_least, at_most] = self.fine_squeeze(z, x - floor);
        let is_possible = floor.ge(-(self.whole as f64)) & u.lt(at_most);
        let is_kept = u.lt(self.rough_squeeze(z)) | (is_possible & u.lt(at_least));
        Outcomes {
            values: floor.to_small_i64().add_64(V::splat_64(self.whole.cast_unsigned())),
            is_kept,
            is_rejected: !is_kept & u.ge(at_most),
        }
    }
}

#[cfg(test)]
impl NormalHat {
    /// The method is exact if the hat is above the law and the squeezes around it, at every z that a
    /// normal draw can be. Across one count all are smooth, so this tries its ends and middle.
    pub(in crate::discrete) fn assert_bounds_hold(
        &self,
        probability: impl Fn(i64) -> f64,
        case: &dyn core::fmt::Debug,
    ) {
        // The z at which the curve reaches a whole number, by the stable root of its quadratic.
        let z_of = |k: i64| {
            let rise = (k - self.whole) as f64 - self.start;
            2.0 * rise / (self.slope + sqrt(self.slope * self.slope + 4.0 * self.bend * rise))
        };
        let mut previous = None;
        for z in (-1300..=1300).map(|step| f64::from(step) / 100.0) {
            let (k, _) = self.curve_at(z);
            if k < 0 {
                assert!(self.rough_squeeze(z) <= 0.0 && previous.is_none(), "{case:?}, z {z}");
            } else if previous.replace(k) != Some(k) {
                let middle = z_of(k).midpoint(z_of(k + 1));
                let places =
                    [(z_of(k), 0.0), (middle, self.curve_at(middle).1), (z_of(k + 1), 1.0)];
                for (z, fraction) in places {
                    let share = probability(k) / self.hat(z);
                    let [at_least, at_most] = self.fine_squeeze(z, fraction);
                    let at_least = at_least.max(self.rough_squeeze(z));
                    let bounds = at_least - 1e-13..=at_most.min(1.0) + 1e-13;
                    assert!(bounds.contains(&share), "{share} for {case:?}, z {z}");
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Law, MIN_HAT_VARIANCE};
    use super::*;
    use crate::discrete::binomial::BinomialLaw;
    use crate::discrete::poisson::PoissonLaw;

    fn assert_bounds_hold(law: &impl Law) {
        let (mean, p) = (law.mean(), law.p());
        let hat = NormalHat::new(mean, mean * (1.0 - p), 1.0 - 2.0 * p);
        hat.assert_bounds_hold(|k| law.probability(k), &(mean, p));
    }

    #[test]
    fn the_hat_and_the_squeeze_hold_for_every_wide_law() {
        let near = (0..400).map(|step| MIN_HAT_VARIANCE + 0.037 * f64::from(step));
        let far = core::iter::successors(Some(MIN_HAT_VARIANCE), |size| Some(size * 1.23));
        for variance in near.chain(far.take_while(|&size| size < 1e15)).chain([1e15]) {
            assert_bounds_hold(&PoissonLaw { mean: variance });
            for p in [0.5, 0.43, 0.3, 0.17, 0.05, 1e-3] {
                let n = variance / (p * (1.0 - p)) + 1.0;
                if n <= 1e15 {
                    assert_bounds_hold(&BinomialLaw::new(n as i64, p));
                }
            }
        }
    }
}
