//! The regularised incomplete beta function.

use super::gamma::rough_quantile;
use super::near_normal::NearNormal;
use super::parts::{SERIES_END, continued_fraction, deviance, power_series};
use crate::math::{Wide, exp, exp_m1, ln, ln_gamma_1p, ln_gamma_rise};
use crate::math::{power_of_two, sqrt, stirling_ratio, wide_ln};
use crate::quantile::curve::{Tail, Tails};
use crate::quantile::normal::score;
use crate::quantile::search::{Grid, Point};
use crate::quantile::waits::wait;

/// A point x of the unit interval, and y = 1 - x, each to its own last bits.
#[derive(Clone, Copy)]
pub(crate) struct Odds {
    x: Side,
    y: Side,
}

/// A share, and its logarithm, which lives on where the share underflows.
#[derive(Clone, Copy)]
struct Side {
    share: Wide,
    ln: Wide,
}

impl Odds {
    /// The x with x / y = `first * second / divisor`. The divisor is from 1e-100 to 1e15.
    pub(crate) fn new(first: f64, second: f64, divisor: Wide) -> Self {
        if (power_of_two(-500)..power_of_two(500)).contains(&(first * second)) {
            let product = (Wide::from(first) * second).normalised();
            let [x, y] = [product, divisor].map(|part| (part / (product + divisor)).normalised());
            return Self { x: Side { share: x, ln: x.ln() }, y: Side { share: y, ln: y.ln() } };
        }
        // The smaller share is below 1e-50, so it is the odds themselves, or their inverse.
        let ln_odds = (wide_ln(first) + wide_ln(second) - divisor.ln()).normalised();
        let ln = if ln_odds.head < 0.0 { ln_odds } else { -ln_odds };
        let small = Side { share: ln.exp().into(), ln };
        let large = Side { share: 1.0.into(), ln: -small.share };
        if ln_odds.head < 0.0 { Self { x: small, y: large } } else { Self { x: large, y: small } }
    }

    /// An x between 0 and 1.
    pub(crate) fn of_share(x: f64) -> Self {
        Self::new(x, 1.0, Wide::sum(1.0, -x))
    }
}

/// A beta distribution.
pub(crate) struct IncompleteBeta {
    a: f64,
    b: f64,
    /// ab / (a + b), which plays the part of the gamma distribution's shape.
    size: f64,
    /// The density of the log of the odds at the mean.
    peak: f64,
    /// -ln x and -ln y at the mean.
    depths: [Wide; 2],
    near_normal: Option<NearNormal>,
}

impl IncompleteBeta {
    pub(crate) fn new(a: f64, b: f64) -> Self {
        let sum = Wide::sum(a, b);
        let size = a * b / sum.head;
        Self {
            a,
            b,
            size,
            peak: stirling_ratio(a) * stirling_ratio(b) / stirling_ratio(sum.head),
            depths: [a, b].map(|shape| (sum / shape).ln()),
            near_normal: NearNormal::new(size, (b - a) / sum.head, 1.0 / sum.head),
        }
    }

    pub(crate) fn tails(&self, odds: Odds) -> Tails {
        self.at(odds).tails
    }

    /// The quantile of a variable whose odds are `odds(variable)`: `factor` times its `power`.
    pub(crate) fn invert(
        &self,
        tail: Tail,
        factor: f64,
        power: f64,
        odds: impl Fn(f64) -> Odds,
    ) -> f64 {
        // With two tiny shapes the curve is flatter than its noise, and only halving is repeatable.
        let guess = (self.a.max(self.b) >= power_of_two(-10) && tail.mass > 0.0)
            .then(|| exp((self.rough_ln_odds(tail) - ln(factor)) / power));
        Grid::new(self.size, f64::INFINITY).invert(tail, guess, |variable| {
            let Point { tails, density, bend } = self.at(odds(variable));
            Point { tails, density: power * density, bend: power * bend }
        })
    }

    fn at(&self, Odds { x, y }: Odds) -> Point {
        let Self { a, b, depths: [x_depth, y_depth], .. } = *self;
        let excess = (x.share * b - y.share * a).normalised();
        let deviance = deviance(a, excess, || (x.ln + x_depth).normalised())
            + deviance(b, -excess, || (y.ln + y_depth).normalised());
        let (excess, density) = (excess.head, self.peak * (-deviance).exp());
        let is_near_end = |a: f64, b: f64, x: f64| a < 1.0 && x <= 0.5 && b * x < SERIES_END;
        let middle = || self.near_normal.as_ref()?.tails(excess, deviance.value(), density);
        let tails = if is_near_end(a, b, x.share.head) {
            near_end(a, b, x)
        } else if is_near_end(b, a, y.share.head) {
            near_end(b, a, y).mirrored()
        } else if let Some(tails) = middle() {
            tails
        } else if excess < 0.0 {
            Tails::from_lower(density / density_over_tail(a, b, [x, y], -excess))
        } else {
            Tails::from_upper(density / density_over_tail(b, a, [y, x], excess))
        };
        Point { tails, density, bend: -excess }
    }

    /// A first guess: Cornish and Fisher's for large shapes, and else the nearest gamma
    /// distribution's. The leading term of each tail bounds it.
    fn rough_ln_odds(&self, tail: Tail) -> f64 {
        let Self { a, b, size, .. } = *self;
        let z = score(tail);
        if size > 2.0 && z * z < 4.0 * size {
            return ln(a / b) + z / sqrt(size) + (z * z + 2.0) / 6.0 * (1.0 / b - 1.0 / a);
        }
        let like_gamma = |small: f64, large: f64, tail: Tail| {
            let rate = (large + 0.5 * (small - 1.0)).max(0.5 * large);
            ln(exp_m1(rough_quantile(small, tail) / rate))
        };
        let guess = if a < b { like_gamma(a, b, tail) } else { -like_gamma(b, a, tail.mirrored()) };
        let ln_beta = -(a * self.depths[0].value() + b * self.depths[1].value() + ln(self.peak));
        let least = (ln(a) + ln_beta - wait(tail.mirrored())) / a;
        let most = (wait(tail) - ln(b) - ln_beta) / b;
        guess.max(least).min(most)
    }
}

/// The tails by the power series in x, for an a below 1.
fn near_end(a: f64, b: f64, x: Side) -> Tails {
    let exponent = x.ln * a + ln_gamma_rise(1.0 + b, a) - ln_gamma_1p(a);
    let mean = Tails { lower: a / (a + b), upper: b / (a + b) };
    power_series(a, mean, exponent.normalised(), x.share.head, b * x.share.head)
}

/// The continued fraction for the lower tail, where (a + b) x is short of a by `shortfall`.
fn density_over_tail(a: f64, b: f64, sides: [Side; 2], shortfall: f64) -> f64 {
    let [x, y] = sides.map(|side| side.share.head);
    let gap = 1.0 + shortfall;
    continued_fraction(a / (a + 1.0) * gap, |n| {
        let share = x / (a + (2.0 * n - 1.0));
        let (rising, pull) = (a + (n - 1.0), n * (b - n) * share);
        let rest = (a + n) / (a + (2.0 * n + 1.0)) * (gap + n * (1.0 + y));
        (rising * ((rising + b) * share) * pull, n + pull + rest)
    })
}
