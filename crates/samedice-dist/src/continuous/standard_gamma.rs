//! The gamma distribution with a scale of 1: Marsaglia and Tsang, "A simple method for generating
//! gamma variables" (2000), with a tighter squeeze.

use core::fmt;

use samedice_core::Generator;

use crate::math::{ln, sqrt};
use crate::open_unit::open_unit;
use crate::rejection::until_accepted;
use crate::ziggurat::{self, Bell, Decay};

/// A value is `body * e^exponent`. They are kept apart because the product can underflow.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct StandardGamma {
    pub(crate) shape: f64,
    /// The paper's d and c: a candidate is d (1 + c x)^3, for a normal x.
    d: f64,
    c: f64,
    squeeze: f64,
}

impl StandardGamma {
    #[inline]
    pub(crate) fn new(shape: f64) -> Self {
        let d = if shape < 1.0 { shape + 1.0 } else { shape } - 1.0 / 3.0;
        Self { shape, d, c: 1.0 / sqrt(9.0 * d), squeeze: 108.0 * d }
    }

    /// The method needs a shape of 1 or more. A smaller one is raised by 1, and the value is then
    /// multiplied by u^(1 / shape) for a uniform u.
    #[inline]
    pub(crate) fn has_exponent(&self) -> bool {
        self.shape < 1.0
    }

    /// Always above zero.
    #[inline]
    pub(crate) fn body<G: Generator + ?Sized>(&self, rng: &mut G) -> f64 {
        until_accepted(self.d, || {
            let x = ziggurat::standard(Bell, rng);
            let u = open_unit(rng.next_u64());
            let root = 1.0 + self.c * x;
            let cube = root * root * root;
            // By the series of ln(root), the chance to reject is below x^4 / (108 d min(root, 1)).
            let is_sure = (x * x) * (x * x) < self.squeeze * u * root.min(1.0);
            (is_sure || self.accepts(x, cube, u)).then_some(self.d * cube)
        })
    }

    #[cold]
    fn accepts(&self, x: f64, cube: f64, u: f64) -> bool {
        cube > 0.0 && ln(1.0 - u) < 0.5 * x * x + self.d * (1.0 - cube + ln(cube))
    }

    /// Zero or less. Draws nothing unless [`has_exponent`](Self::has_exponent).
    #[inline]
    pub(crate) fn exponent<G: Generator + ?Sized>(&self, rng: &mut G) -> f64 {
        if self.has_exponent() { -ziggurat::standard(Decay, rng) / self.shape } else { 0.0 }
    }
}

/// The rest follows from the shape.
impl fmt::Debug for StandardGamma {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.shape.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_squeeze_accepts_only_what_the_full_test_accepts() {
        for shape in [0.01, 1.0, 1.5, 4.0, 100.0] {
            let gamma = StandardGamma::new(shape);
            for x in (-1000..1000).map(|step| f64::from(step) / 100.0 + 0.005) {
                let root = 1.0 + gamma.c * x;
                let least_sure = x * x * x * x / (gamma.squeeze * root.min(1.0)) + 1e-12;
                if root > 0.0 && least_sure < 1.0 {
                    assert!(gamma.accepts(x, root * root * root, least_sure), "{shape} at {x}");
                }
            }
        }
    }
}
