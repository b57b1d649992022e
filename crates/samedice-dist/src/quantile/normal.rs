//! The normal and log-normal distributions.

use core::f64::consts::FRAC_1_SQRT_2;

use super::Quantile;
use super::curve::{Curve, Support, Tail, Tails, standardise};
use crate::math::coefficients::{NORMAL_MIDDLE, NORMAL_TAILS};
use crate::math::{Wide, ln, paired_polynomial, polynomial, scaled_erfc, sqrt, wide_ln};
use crate::{LogNormal, Normal};

/// √(π/2).
pub(super) const ROOT_HALF_PI: f64 = 1.253_314_137_315_500_3;

/// The standard normal's quantile, within 4 ulp.
///
/// The change of variable is from Giles, "Approximating the erfinv function" (2011). With it one
/// polynomial serves 99.9% of draws, so vector lanes seldom part ways.
#[inline]
pub(super) fn score(tail: Tail) -> f64 {
    let q = tail.mass;
    let w = -ln(4.0 * q * (1.0 - q));
    let size = if w < 6.25 {
        (1.0 - 2.0 * q) * careful_polynomial(w - 3.125, &NORMAL_MIDDLE)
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
