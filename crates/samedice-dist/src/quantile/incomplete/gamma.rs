//! The regularised incomplete gamma function.

use super::near_normal::NearNormal;
use super::parts::{SERIES_END, continued_fraction, deviance, power_series};
use crate::math::{exp, ln, ln_gamma, ln_gamma_1p, sqrt, stirling_ratio, wide_ln};
use crate::quantile::curve::{Tail, Tails, standardise};
use crate::quantile::normal::score;
use crate::quantile::search::{Grid, Point};
use crate::quantile::waits::wait;

/// A gamma distribution whose shape and scale are above zero.
pub(crate) struct IncompleteGamma {
    shape: f64,
    scale: f64,
    /// The density of ln x at the mean.
    peak: f64,
    near_normal: Option<NearNormal>,
}

impl IncompleteGamma {
    pub(crate) fn new(shape: f64, scale: f64) -> Self {
        let near_normal = NearNormal::new(shape, 1.0, 0.0);
        Self { shape, scale, peak: stirling_ratio(shape), near_normal }
    }

    pub(crate) fn tails(&self, x: f64) -> Tails {
        self.at(x).tails
    }

    pub(crate) fn invert(&self, tail: Tail) -> f64 {
        let guess = self.scale * rough_quantile(self.shape, tail);
        Grid::new(self.shape, f64::INFINITY).invert(tail, Some(guess), |x| self.at(x))
    }

    fn at(&self, value: f64) -> Point {
        let a = self.shape;
        let standard = standardise(value.into(), 0.0, self.scale);
        // The quotient may have underflowed, where its logarithm has not.
        let ln_x = || (wide_ln(value) - wide_ln(self.scale)).normalised();
        let (x, excess) = (standard.head, (standard - a).normalised());
        let bend = -excess.head;
        if a < 1.0 && x < SERIES_END {
            let exponent = (ln_x() * a - ln_gamma_1p(a)).normalised();
            let tails = power_series(a, Tails::from_lower(0.0), exponent, 0.0, x);
            return Point { tails, density: a * exp(exponent.head - x), bend };
        }
        let deviance = deviance(a, excess, || (ln_x() - wide_ln(a)).normalised());
        let density = self.peak * (-deviance).exp();
        let tails = (self.near_normal.as_ref())
            .and_then(|middle| middle.tails(excess.head, deviance.head, density))
            .unwrap_or_else(|| {
                Tails::symmetric(excess.head, density / density_over_tail(a, x, excess.head))
            });
        Point { tails, density, bend }
    }
}

/// The continued fraction for the tail that lies away from the mean.
fn density_over_tail(a: f64, x: f64, excess: f64) -> f64 {
    let gap = 1.0 + excess.abs();
    if excess >= 0.0 {
        return continued_fraction(gap, |n| (n * (a - n), gap + 2.0 * n));
    }
    continued_fraction(a / (a + 1.0) * gap, |n| {
        let share = x / (a + (2.0 * n - 1.0));
        let rest = (a + n) / (a + (2.0 * n + 1.0)) * (gap + 2.0 * n);
        ((a + (n - 1.0)) * share * (n * share), n + n * share + rest)
    })
}

/// A first guess for a scale of 1: Wilson and Hilferty's, or the leading term of either tail.
pub(super) fn rough_quantile(a: f64, tail: Tail) -> f64 {
    let root = 1.0 - 1.0 / (9.0 * a) + score(tail) / (3.0 * sqrt(a));
    let middle = a * root * root * root;
    if middle > 0.3 * a && a >= 0.5 {
        return middle;
    }
    let ln_factorial = if a < 1.0 { ln_gamma_1p(a).value() } else { ln_gamma(1.0 + a) };
    let low = exp((ln_factorial - wait(tail.mirrored())) / a);
    let far = ln(a) + wait(tail);
    if a < 1.0 && far > 1.5 { far - (1.0 - a) * ln(far) } else { low.max(middle) }
}
