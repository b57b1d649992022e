//! The bounded and the symmetric distributions whose quantiles have a formula.

use core::f64::consts::PI;

use super::Quantile;
use super::curve::{Curve, Support, Tail, Tails};
use super::waits::ln_ratio;
use crate::float::clamp;
use crate::math::{atan2, exp, ln, ln_1p, power_of_two, sqrt, tan, wide_ln};
use crate::{Cauchy, Laplace, LogUniform, Logistic, Triangular, Uniform, Unit};

impl Quantile for Unit {}

impl Curve for Unit {
    fn support(&self) -> Support {
        Support::between(0.0, 1.0)
    }

    fn tails_inside(&self, x: f64) -> Tails {
        Tails::from_lower(x)
    }

    fn invert(&self, tail: Tail) -> f64 {
        clamp(tail.cumulative(), 0.0, 1f64.next_down())
    }
}

/// The ends, halved if their distance would overflow, and the factor that was used.
fn moderate_ends(start: f64, end: f64) -> (f64, f64, f64) {
    let factor = if (end - start).is_finite() { 1.0 } else { 0.5 };
    (factor * start, factor * end, factor)
}

impl Quantile for Uniform {}

impl Curve for Uniform {
    fn support(&self) -> Support {
        Support::between(self.start(), self.end())
    }

    fn tails_inside(&self, x: f64) -> Tails {
        let (start, end, factor) = moderate_ends(self.start(), self.end());
        let (x, width) = (factor * x, end - start);
        Tails { lower: (x - start) / width, upper: (end - x) / width }
    }

    fn invert(&self, tail: Tail) -> f64 {
        let (start, end, factor) = moderate_ends(self.start(), self.end());
        let reach = (end - start) * tail.mass;
        let value = if tail.is_upper { end - reach } else { start + reach };
        clamp(value / factor, self.start(), self.end().next_down())
    }
}

impl Quantile for LogUniform {}

impl Curve for LogUniform {
    fn support(&self) -> Support {
        Support::between(self.min(), self.max())
    }

    fn tails_inside(&self, x: f64) -> Tails {
        let span = ln_ratio(self.max().into(), self.min()).value();
        let share = |high: f64, low: f64| ln_ratio(high.into(), low).value() / span;
        Tails { lower: share(x, self.min()), upper: share(self.max(), x) }
    }

    fn invert(&self, tail: Tail) -> f64 {
        let (near, far) = ends(tail, self.min(), self.max());
        (wide_ln(near) + ln_ratio(far.into(), near) * tail.mass).normalised().exp()
    }
}

/// The end that holds the tail, and the other.
fn ends(tail: Tail, min: f64, max: f64) -> (f64, f64) {
    if tail.is_upper { (max, min) } else { (min, max) }
}

impl Quantile for Triangular {}

impl Curve for Triangular {
    fn support(&self) -> Support {
        Support::between(self.min(), self.max())
    }

    fn tails_inside(&self, x: f64) -> Tails {
        let mode = self.mode();
        let from_corner = |near: f64, far: f64| {
            let (width, height) = (far - near, (x - near) / (mode - near));
            let beyond = (far - mode) / width + (mode - x) / width * (1.0 + height);
            Tails { lower: (x - near) / width * height, upper: beyond }
        };
        if x <= mode {
            from_corner(self.min(), self.max())
        } else {
            from_corner(self.max(), self.min()).mirrored()
        }
    }

    fn invert(&self, tail: Tail) -> f64 {
        let (near, far) = ends(tail, self.min(), self.max());
        let (width, q) = (far - near, tail.mass);
        let peak = (self.mode() - near) / width;
        let share = if q <= peak {
            sqrt(q) * sqrt(peak)
        } else {
            // This is 1 - √((1 - q)(1 - peak)), with nothing left to cancel.
            (peak + q * (1.0 - peak)) / (1.0 + sqrt((1.0 - q) * (1.0 - peak)))
        };
        near + width * if q <= peak { clamp(share, 0.0, peak) } else { clamp(share, peak, 1.0) }
    }
}

impl Quantile for Cauchy {}

impl Curve for Cauchy {
    fn support(&self) -> Support {
        Support::around(self.location(), self.scale())
    }

    fn tails_inside(&self, x: f64) -> Tails {
        let offset = x - self.location();
        Tails::symmetric(offset, atan2(self.scale(), offset.abs()) / PI)
    }

    fn invert(&self, tail: Tail) -> f64 {
        let (q, scale) = (tail.mass, self.scale());
        let size = if q < 0.25 { scale / tan(PI * q) } else { scale * tan(PI * (0.5 - q)) };
        self.location() + tail.sign() * size
    }
}

impl Quantile for Laplace {}

impl Curve for Laplace {
    fn support(&self) -> Support {
        Support::around(self.location(), self.scale())
    }

    fn tails_inside(&self, x: f64) -> Tails {
        let z = (x - self.location()) / self.scale();
        Tails::symmetric(z, 0.5 * exp(-z.abs()))
    }

    fn invert(&self, tail: Tail) -> f64 {
        self.location() - tail.sign() * self.scale() * ln(2.0 * tail.mass)
    }
}

impl Quantile for Logistic {}

impl Curve for Logistic {
    fn support(&self) -> Support {
        Support::around(self.location(), self.scale())
    }

    fn tails_inside(&self, x: f64) -> Tails {
        let z = (x - self.location()) / self.scale();
        let odds = exp(-z.abs());
        Tails::symmetric(z, odds / (1.0 + odds))
    }

    fn invert(&self, tail: Tail) -> f64 {
        let q = tail.mass;
        let size = if q < power_of_two(-60) { -ln(q) } else { ln_1p((1.0 - 2.0 * q) / q) };
        self.location() + tail.sign() * self.scale() * size
    }
}
