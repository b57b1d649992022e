//! The truncated normal distribution.
//!
//! Differences of the normal's CDF cancel in a narrow range, and underflow in a far one. So this
//! measures outwards from the peak, the point of the range nearest to the mean, and takes the
//! density there as 1.

use super::Quantile;
use super::curve::{Curve, Support, Tail, Tails};
use super::normal::{ROOT_HALF_PI, mills_ratio, score};
use super::search::{Grid, Point};
use crate::TruncatedNormal;
use crate::float::clamp;
use crate::math::{exp, exp_m1, ln_1p};

impl Quantile for TruncatedNormal {}

impl Curve for TruncatedNormal {
    fn support(&self) -> Support {
        Support::between(self.min(), self.max())
    }

    fn tails_inside(&self, x: f64) -> Tails {
        let (peak, [left, right]) = slopes(self);
        let outwards = |near: &Slope, far: &Slope, end: f64| {
            let total = left.area + right.area;
            let Tails { lower, upper } = near.split((x - peak).abs(), (end - x).abs(), total);
            Tails { lower: far.area / total + lower, upper }
        };
        if x < peak {
            outwards(&left, &right, self.min()).mirrored()
        } else {
            outwards(&right, &left, self.max())
        }
    }

    fn invert(&self, tail: Tail) -> f64 {
        let (peak, [left, right]) = slopes(self);
        let total = left.area + right.area;
        let (near, far) = if tail.is_upper { (right, left) } else { (left, right) };
        let share = near.area / total;
        if tail.mass < share {
            peak + tail.sign() * near.distance(Tail::upper(tail.mass / share))
        } else {
            peak - tail.sign() * far.distance(Tail::lower((tail.mass - share) / (1.0 - share)))
        }
    }
}

/// The peak, and the slopes on its left and right. One of them may have no width.
fn slopes(normal: &TruncatedNormal) -> (f64, [Slope; 2]) {
    let (peak, std_dev) = (clamp(normal.mean(), normal.min(), normal.max()), normal.std_dev());
    let start = (peak - normal.mean()).abs() / std_dev;
    let slope = |width| Slope { start, std_dev, width, area: area(start, std_dev, width) };
    (peak, [peak - normal.min(), normal.max() - peak].map(slope))
}

/// The falling curve on one side of the peak.
#[derive(Clone, Copy)]
struct Slope {
    /// How many standard deviations the peak is from the mean.
    start: f64,
    std_dev: f64,
    width: f64,
    area: f64,
}

impl Slope {
    /// The areas up to `distance` from the peak, and over the `rest` of the width, as shares of
    /// a `total`.
    fn split(&self, distance: f64, rest: f64, total: f64) -> Tails {
        let Self { start, std_dev, .. } = *self;
        let steps = distance / std_dev;
        let height = exp(-fall(start, steps));
        let share = |start: f64, width: f64| area(start, std_dev, width) / total;
        let upper = if height > 0.0 { height * share(start + steps, rest) } else { 0.0 };
        Tails { lower: share(start, distance), upper }
    }

    /// The distance from the peak that cuts off this share of the slope's area.
    fn distance(&self, tail: Tail) -> f64 {
        Grid::new(1.0, self.width).invert(tail, Some(self.rough_distance(tail)), |distance| {
            let steps = distance / self.std_dev;
            Point {
                tails: self.split(distance, self.width - distance, self.area),
                density: distance * exp(-fall(self.start, steps)) / self.area,
                bend: 1.0 - steps * (self.start + steps),
            }
        })
    }

    /// A first guess: the textbook formula where it has digits left, and else an exponential's.
    fn rough_distance(&self, tail: Tail) -> f64 {
        let Self { start, std_dev, width, area } = *self;
        let (steps, outer) = (width / std_dev, tail.mirrored().cumulative());
        let beyond = exp(-fall(start, steps)) * mills_ratio(start + steps);
        let density = exp(-0.5 * start * start) / (2.0 * ROOT_HALF_PI);
        let mass = density * (beyond + outer * area / std_dev);
        let textbook =
            if mass > 0.0 && mass < 0.5 { score(Tail::upper(mass)) - start } else { 0.0 };
        if textbook > 1e-5 {
            return textbook * std_dev;
        }
        let rate = start / std_dev;
        if rate * area * tail.cumulative() < 1e-5 {
            return area * tail.cumulative();
        }
        -ln_1p(tail.cumulative() * exp_m1(-rate * width)) / rate
    }
}

/// How far the log of the standard normal's density falls from `start` to `start + steps`.
fn fall(start: f64, steps: f64) -> f64 {
    steps * (start + 0.5 * steps)
}

/// The area under the curve over `width`, from a point of height 1 that is `start` deviations out.
fn area(start: f64, std_dev: f64, width: f64) -> f64 {
    let steps = width / std_dev;
    let fall = fall(start, steps);
    if fall >= 0.25 {
        return std_dev * (mills_ratio(start) - exp(-fall) * mills_ratio(start + steps));
    }
    // That difference would cancel. The height's Taylor series follows Hermite's recurrence.
    let (mut before, mut term, mut sum) = (0.0, 1.0, 1.0);
    for n in (1..=24).map(f64::from) {
        (before, term) = (term, (start * steps * term + steps * steps * before) * (-1.0 / n));
        sum += term / (n + 1.0);
    }
    width * sum
}
