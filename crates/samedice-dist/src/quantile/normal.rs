//! The normal and log-normal distributions.

use core::f64::consts::FRAC_1_SQRT_2;

use samedice_core::__private::simd::{Floats, Vector};

use super::Quantile;
use super::curve::{Curve, NEAR_MEDIAN, Support, Tail, Tails, standardise};
use crate::bulk::{InLanes, Outcomes, Words};
use crate::math::coefficients::{NORMAL_MIDDLE, NORMAL_TAILS};
use crate::math::{Real, Wide, ln, paired_polynomial, polynomial, scaled_erfc, sqrt, wide_ln};
use crate::open_unit::open_units;
use crate::{ByQuantile, LogNormal, Normal};

/// √(π/2).
pub(super) const ROOT_HALF_PI: f64 = 1.253_314_137_315_500_3;

/// The first polynomial serves up to this value of Giles's variable.
const MIDDLE_END: f64 = 6.25;

/// The standard normal's quantile, within 4 ulp.
///
/// The change of variable is from Giles, "Approximating the erfinv function" (2011). With it one
/// polynomial serves 99.9% of draws, so vector lanes seldom part ways.
#[inline]
pub(super) fn score(tail: Tail) -> f64 {
    let q = tail.mass;
    let w = -ln(4.0 * q * (1.0 - q));
    let size = if w < MIDDLE_END {
        (1.0 - 2.0 * q) * careful_polynomial(w - MIDDLE_END / 2.0, &NORMAL_MIDDLE)
    } else {
        far_score(sqrt(w))
    };
    tail.sign() * size
}

#[cold]
fn far_score(root: f64) -> f64 {
    // Each doubling has two slices.
    let slice = root.to_bits() >> 51;
    let centre = f64::from_bits(slice << 51 | 1 << 50);
    careful_polynomial(root - centre, &NORMAL_TAILS[(slice - (2f64.to_bits() >> 51)) as usize])
}

/// Sums blocks of eight terms side by side, and adds the two largest terms last, one at a time.
#[inline]
fn careful_polynomial(x: f64, coefficients: &[f64; 26]) -> f64 {
    let fourth = (x * x) * (x * x);
    let block = |n: usize| paired_polynomial(x, &coefficients[2 + 8 * n..][..8]);
    let higher = polynomial(fourth * fourth, [block(0), block(1), block(2)]);
    polynomial(x, [coefficients[0], coefficients[1], higher])
}

/// The middle case of [`score`], for a standard deviation above zero.
impl InLanes for ByQuantile<Normal> {
    #[inline(always)]
    fn attempt<V: Vector, const WORDS: usize>(
        &self,
        words: &mut Words<'_, V, WORDS>,
    ) -> Outcomes<V> {
        let flip = if self.is_antithetic() { u64::MAX } else { 0 };
        let p = open_units(words.next().xor(V::splat_64(flip)));
        let is_upper = p.gt(0.5);
        let q = Floats::select(is_upper, 1.0 - p, p);
        let w = -(4.0 * q * (1.0 - q)).ln();
        let size = (1.0 - 2.0 * q) * careful_polynomials(w - MIDDLE_END / 2.0, &NORMAL_MIDDLE);
        let (normal, scores) = (self.distribution(), Floats::select(is_upper, size, -size));
        let values = normal.mean() + normal.std_dev() * scores;
        Outcomes::kept_where(w.lt(MIDDLE_END) & q.lt(NEAR_MEDIAN), values.0)
    }
}

/// [`careful_polynomial`] of each lane.
#[inline(always)]
fn careful_polynomials<V: Vector>(x: Floats<V>, coefficients: &[f64; 26]) -> Floats<V> {
    let (square, mut blocks) = (x * x, [x; 3]);
    for (block, terms) in blocks.iter_mut().zip(coefficients[2..].as_chunks::<8>().0) {
        *block = terms[6] + x * terms[7];
        for even in [4, 2, 0] {
            *block = (terms[even] + x * terms[even + 1]) + square * *block;
        }
    }
    let eighth = (square * square) * (square * square);
    let higher = blocks[0] + eighth * (blocks[1] + eighth * blocks[2]);
    coefficients[0] + x * (coefficients[1] + x * higher)
}

/// The standard normal's tails.
pub(super) fn standard_tails(z: Wide) -> Tails {
    let size = z.head.abs();
    let smaller = if size < 40.0 {
        0.5 * scaled_erfc(size * FRAC_1_SQRT_2).value() * (z * z).scaled(-0.5).exp()
    } else {
        0.0
    };
    Tails::symmetric(z.head, smaller)
}

/// Mills' ratio: the standard normal's upper tail over its density, at a z of 0 or more.
pub(super) fn mills_ratio(z: f64) -> f64 {
    const ASYMPTOTIC: [f64; 8] = [1.0, -1.0, 3.0, -15.0, 105.0, -945.0, 10_395.0, -135_135.0];
    if z < 40.0 {
        ROOT_HALF_PI * scaled_erfc(z * FRAC_1_SQRT_2).value()
    } else {
        polynomial(1.0 / (z * z), ASYMPTOTIC) / z
    }
}

impl Quantile for Normal {}

impl Curve for Normal {
    #[inline]
    fn support(&self) -> Support {
        Support::around(self.mean(), self.std_dev())
    }

    fn tails_inside(&self, x: f64) -> Tails {
        standard_tails(standardise(x.into(), self.mean(), self.std_dev()))
    }

    #[inline]
    fn invert(&self, tail: Tail) -> f64 {
        self.mean() + self.std_dev() * score(tail)
    }

    #[inline]
    fn as_normal(&self) -> Option<Normal> {
        Some(*self)
    }
}

impl Quantile for LogNormal {}

impl Curve for LogNormal {
    fn support(&self) -> Support {
        if self.sigma() > 0.0 {
            Support::above(0.0, self.sigma())
        } else {
            Support::around(crate::math::exp(self.mu()), 0.0)
        }
    }

    fn tails_inside(&self, x: f64) -> Tails {
        standard_tails(standardise(wide_ln(x), self.mu(), self.sigma()))
    }

    fn invert(&self, tail: Tail) -> f64 {
        Wide::sum(self.mu(), self.sigma() * score(tail)).exp()
    }
}
