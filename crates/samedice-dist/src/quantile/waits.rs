//! The distributions that are a function of one exponential wait.

use super::Quantile;
use super::curve::{Curve, Support, Tail, Tails, standardise};
use crate::math::{Wide, exp, exp_m1, ln, ln_1p, sqrt, wide_ln};
use crate::{Exponential, Frechet, Gumbel, Pareto, Rayleigh, Weibull};

/// The standard exponential's quantile.
#[inline]
pub(super) fn wait(tail: Tail) -> f64 {
    if tail.is_upper { -ln(tail.mass) } else { -ln_1p(-tail.mass) }
}

/// The standard exponential's tails.
pub(super) fn wait_tails(wait: f64) -> Tails {
    Tails { lower: -exp_m1(-wait), upper: exp(-wait) }
}

/// ln(x / scale), to its own last bits even where x is near the scale.
pub(super) fn ln_ratio(x: Wide, scale: f64) -> Wide {
    if x.head > 0.5 * scale && x.head < 2.0 * scale {
        (standardise(x, scale, scale) + 1.0).ln()
    } else {
        (x.ln() - wide_ln(scale)).normalised()
    }
}

/// `scale * exp(exponent / shape)`, with no overflow on the way.
fn stretched(scale: f64, exponent: Wide, shape: f64) -> f64 {
    (exponent / shape + wide_ln(scale)).normalised().exp()
}

impl Quantile for Exponential {}

impl Curve for Exponential {
    #[inline]
    fn support(&self) -> Support {
        Support::above(0.0, self.rate())
    }

    fn tails_inside(&self, x: f64) -> Tails {
        wait_tails(x * self.rate())
    }

    #[inline]
    fn invert(&self, tail: Tail) -> f64 {
        wait(tail) / self.rate()
    }
}

impl Quantile for Rayleigh {}

impl Curve for Rayleigh {
    fn support(&self) -> Support {
        Support::above(0.0, self.scale())
    }

    fn tails_inside(&self, x: f64) -> Tails {
        let z = x / self.scale();
        wait_tails(0.5 * z * z)
    }

    fn invert(&self, tail: Tail) -> f64 {
        self.scale() * sqrt(2.0 * wait(tail))
    }
}

impl Quantile for Weibull {}

impl Curve for Weibull {
    fn support(&self) -> Support {
        Support::above(0.0, self.scale())
    }

    fn tails_inside(&self, x: f64) -> Tails {
        wait_tails((ln_ratio(x.into(), self.scale()) * self.shape()).exp())
    }

    fn invert(&self, tail: Tail) -> f64 {
        stretched(self.scale(), wide_ln(wait(tail)), self.shape())
    }
}

impl Quantile for Pareto {}

impl Curve for Pareto {
    fn support(&self) -> Support {
        Support::above(self.scale(), self.scale())
    }

    fn tails_inside(&self, x: f64) -> Tails {
        wait_tails((ln_ratio(x.into(), self.scale()) * self.shape()).value())
    }

    fn invert(&self, tail: Tail) -> f64 {
        stretched(self.scale(), wait(tail).into(), self.shape())
    }
}

impl Quantile for Frechet {}

impl Curve for Frechet {
    fn support(&self) -> Support {
        Support::above(self.location(), self.scale())
    }

    fn tails_inside(&self, x: f64) -> Tails {
        let offset = Wide::sum(x, -self.location());
        wait_tails((ln_ratio(offset, self.scale()) * -self.shape()).exp()).mirrored()
    }

    fn invert(&self, tail: Tail) -> f64 {
        self.location() + stretched(self.scale(), -wide_ln(wait(tail.mirrored())), self.shape())
    }
}

impl Quantile for Gumbel {}

impl Curve for Gumbel {
    fn support(&self) -> Support {
        Support::around(self.location(), self.scale())
    }

    fn tails_inside(&self, x: f64) -> Tails {
        wait_tails((-standardise(x.into(), self.location(), self.scale())).exp()).mirrored()
    }

    fn invert(&self, tail: Tail) -> f64 {
        self.location() - self.scale() * wide_ln(wait(tail.mirrored())).head
    }
}
