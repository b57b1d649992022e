//! The middle of a gamma or beta distribution with large shapes, where a continued fraction would
//! take ever more steps. The change of variable is that of Temme, "The asymptotic expansion of the
//! incomplete gamma functions" (1979).
//!
//! Let z²/2 be the deviance, and w the excess over the mean in standard deviations. The density of
//! z is then the normal's times z / w, and w w' = z (1 + skew w - squeeze w²). That gives z / w as a
//! power series, which integrates term by term.

use core::iter::zip;

use crate::math::sqrt;
use crate::quantile::curve::Tails;
use crate::quantile::normal::mills_ratio;

const TERMS: usize = 16;

/// From this variance of the excess on, those terms are enough up to [`MAX_DEVIANCE`].
const MIN_VARIANCE: f64 = 100.0;
const MAX_DEVIANCE: f64 = 8.0;

pub(super) struct NearNormal {
    std_dev: f64,
    /// The coefficients of z / w.
    terms: [f64; TERMS],
}

impl NearNormal {
    /// For shapes a and b, `variance` is ab / (a + b), `lean` is (b - a) / (a + b), and `squeeze` is
    /// 1 / (a + b). `None` if the shapes are too small.
    pub(super) fn new(variance: f64, lean: f64, squeeze: f64) -> Option<Self> {
        if variance < MIN_VARIANCE {
            return None;
        }
        let std_dev = sqrt(variance);
        let skew = lean / std_dev;
        // The series of w / z, of its square, and of its inverse.
        let [mut ratio, mut square, mut terms] = [[1.0; TERMS]; 3];
        for k in 1..TERMS {
            let squeezed = if k > 1 { squeeze * square[k - 2] } else { 0.0 };
            square[k] = (skew * ratio[k - 1] - squeezed) * (2.0 / (k + 2) as f64);
            ratio[k] = 0.5 * (square[k] - convolution(&ratio[1..k], &ratio[1..k]));
            terms[k] = -convolution(&ratio[1..=k], &terms[..k]);
        }
        Some(Self { std_dev, terms })
    }

    /// The tails at a point with this density of its logarithm, unless it is too far out.
    pub(super) fn tails(&self, excess: f64, deviance: f64, density: f64) -> Option<Tails> {
        if deviance >= MAX_DEVIANCE {
            return None;
        }
        let z = sqrt(2.0 * deviance.abs());
        let sign = if excess < 0.0 { -1.0 } else { 1.0 };
        // The integrals of t^k from z outwards, against the normal density over its value at z.
        let (mut even, mut odd) = (mills_ratio(z), 1.0);
        let (mut power, mut sum) = (z, 0.0);
        for (k, [even_term, odd_term]) in zip((1u8..).step_by(2), self.terms.as_chunks().0) {
            sum += even_term * even + sign * odd_term * odd;
            even = power + f64::from(k) * even;
            odd = power * z + f64::from(k + 1) * odd;
            power *= z * z;
        }
        Some(Tails::symmetric(excess, density / self.std_dev * sum))
    }
}

/// `a[0] b[last] + a[1] b[last - 1] + ..`, summed from the left.
fn convolution(a: &[f64], b: &[f64]) -> f64 {
    zip(a, b.iter().rev()).fold(0.0, |sum, (a, b)| sum + a * b)
}
