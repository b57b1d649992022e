//! The continuous distributions that come from the incomplete gamma and beta functions.

use super::Quantile;
use super::curve::{Curve, Support, Tail, Tails};
use super::incomplete::{IncompleteBeta, IncompleteGamma, Odds};
use crate::math::{Wide, power_of_two};
use crate::{Beta, ChiSquared, FisherF, Gamma, Pert, StudentT};

impl Quantile for Gamma {}

impl Curve for Gamma {
    fn support(&self) -> Support {
        Support::above(0.0, if self.shape() > 0.0 { self.scale() } else { 0.0 })
    }

    fn tails_inside(&self, x: f64) -> Tails {
        IncompleteGamma::new(self.shape(), self.scale()).tails(x)
    }

    fn invert(&self, tail: Tail) -> f64 {
        IncompleteGamma::new(self.shape(), self.scale()).invert(tail)
    }
}

impl Quantile for ChiSquared {}

impl Curve for ChiSquared {
    fn support(&self) -> Support {
        Support::above(0.0, 0.5 * self.degrees())
    }

    fn tails_inside(&self, x: f64) -> Tails {
        IncompleteGamma::new(0.5 * self.degrees(), 2.0).tails(x)
    }

    fn invert(&self, tail: Tail) -> f64 {
        IncompleteGamma::new(0.5 * self.degrees(), 2.0).invert(tail)
    }
}

/// The beta distribution's quantile. The search is for x / (1 - x), which resolves both ends.
fn beta_quantile(beta: &IncompleteBeta, tail: Tail) -> f64 {
    let odds = beta.invert(tail, 1.0, 1.0, |odds| Odds::new(odds, 1.0, 1.0.into()));
    // With the odds in one place only, rounding cannot make this fall as they rise.
    if odds < power_of_two(-60) { odds } else { 1.0 / (1.0 + 1.0 / odds) }
}

impl Quantile for Beta {}

impl Curve for Beta {
    fn support(&self) -> Support {
        Support::between(0.0, 1.0)
    }

    fn tails_inside(&self, x: f64) -> Tails {
        IncompleteBeta::new(self.alpha(), self.beta()).tails(Odds::of_share(x))
    }

    fn invert(&self, tail: Tail) -> f64 {
        beta_quantile(&IncompleteBeta::new(self.alpha(), self.beta()), tail)
    }
}

fn pert_shape(pert: &Pert) -> IncompleteBeta {
    let pull = |side: f64| 1.0 + pert.shape() * (side / (pert.max() - pert.min()));
    IncompleteBeta::new(pull(pert.mode() - pert.min()), pull(pert.max() - pert.mode()))
}

impl Quantile for Pert {}

impl Curve for Pert {
    fn support(&self) -> Support {
        Support::between(self.min(), self.max())
    }

    fn tails_inside(&self, x: f64) -> Tails {
        let width = self.max() - self.min();
        let [below, above] = [x - self.min(), self.max() - x].map(|side| side / width);
        if below == 0.0 || above == 0.0 {
            return Tails { lower: below, upper: above };
        }
        pert_shape(self).tails(Odds::new(below, 1.0, above.into()))
    }

    fn invert(&self, tail: Tail) -> f64 {
        self.min() + (self.max() - self.min()) * beta_quantile(&pert_shape(self), tail)
    }
}

/// The beta distribution behind an F distribution, and the odds at each of the latter's values.
fn fisher_shape(fisher: &FisherF) -> (IncompleteBeta, impl Fn(f64) -> Odds) {
    let (top, bottom) = (fisher.numerator_degrees(), fisher.denominator_degrees());
    (IncompleteBeta::new(0.5 * top, 0.5 * bottom), move |x| Odds::new(top, x, Wide::from(bottom)))
}

impl Quantile for FisherF {}

impl Curve for FisherF {
    fn support(&self) -> Support {
        Support::between(0.0, f64::INFINITY)
    }

    fn tails_inside(&self, x: f64) -> Tails {
        let (beta, odds) = fisher_shape(self);
        beta.tails(odds(x))
    }

    fn invert(&self, tail: Tail) -> f64 {
        let (beta, odds) = fisher_shape(self);
        beta.invert(tail, self.numerator_degrees() / self.denominator_degrees(), 1.0, odds)
    }
}

/// The same for the size of Student's t.
fn student_shape(student: &StudentT) -> (IncompleteBeta, impl Fn(f64) -> Odds) {
    let degrees = student.degrees();
    (IncompleteBeta::new(0.5, 0.5 * degrees), move |t| Odds::new(t, t, Wide::from(degrees)))
}

impl Quantile for StudentT {}

impl Curve for StudentT {
    fn support(&self) -> Support {
        Support::around(0.0, 1.0)
    }

    fn tails_inside(&self, x: f64) -> Tails {
        let (beta, odds) = student_shape(self);
        Tails::symmetric(x, if x == 0.0 { 0.5 } else { 0.5 * beta.tails(odds(x.abs())).upper })
    }

    fn invert(&self, tail: Tail) -> f64 {
        let (beta, odds) = student_shape(self);
        let size = beta.invert(Tail::upper(2.0 * tail.mass), 1.0 / self.degrees(), 2.0, odds);
        // Adding 0 makes the median +0.
        0.0 + tail.sign() * size
    }
}
