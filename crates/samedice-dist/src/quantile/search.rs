//! Inverts a cumulative distribution that has no formula for it.
//!
//! An iteration's last bits are noise, so its result could fall as the probability rises. This
//! finds the cell of a fixed grid that holds the answer, and draws a straight line across it. A
//! cell is too wide for noise to reorder its ends, and too narrow for its curve to show. So the
//! result never falls, and does not depend on the first guess or on the steps taken.

use super::curve::{Tail, Tails};
use crate::math::{exp, ln, power_of_two};

/// After this many steps of Halley's method, the search falls back on halving.
const MAX_STEPS: u32 = 12;

/// A distribution at one x. The last two fields only guide the search.
#[derive(Clone, Copy)]
pub(super) struct Point {
    pub(super) tails: Tails,
    /// The density of ln x.
    pub(super) density: f64,
    /// The slope of that density's logarithm, against ln x.
    pub(super) bend: f64,
}

/// The floats from 0 to `end` whose last bits are zero.
pub(super) struct Grid {
    zero_bits: u32,
    end: f64,
}

impl Grid {
    /// For a distribution whose width is about 1 / √`shape` of its place.
    pub(super) fn new(shape: f64, end: f64) -> Self {
        let exponent = ((shape.to_bits() >> 52) as u32).saturating_sub(1023);
        Self { zero_bits: 22 - exponent / 4, end }
    }

    /// The x that cuts off `tail`: 0 if that is not a normal float. With no guess, it only halves.
    pub(super) fn invert(&self, tail: Tail, guess: Option<f64>, at: impl Fn(f64) -> Point) -> f64 {
        if tail.mass == 0.0 {
            return if tail.is_upper { self.end } else { 0.0 };
        }
        let first = self.cell(f64::MIN_POSITIVE);
        let last = self.cell(self.end.next_down()) + 1;
        let mut low = (first - 1, Tails::from_lower(0.0).like(tail));
        let mut high = (last, Tails::from_upper(0.0).like(tail));
        // Subnormal tails are too coarse to be in order, and only halving is then repeatable.
        let mut guess = guess.filter(|_| tail.mass > power_of_two(-1000));
        let mut steps = 0;
        while low.0 + 1 < high.0 {
            let cell = match guess.filter(|x| !x.is_nan() && steps < MAX_STEPS) {
                Some(x) => self.cell(x.abs()).clamp(low.0 + 1, high.0 - 1),
                None => low.0.midpoint(high.0),
            };
            let x = self.start(cell);
            let point = at(x);
            let mass = point.tails.like(tail);
            let is_reached = if tail.is_upper { mass <= tail.mass } else { mass >= tail.mass };
            *(if is_reached { &mut high } else { &mut low }) = (cell, mass);
            guess = guess.map(|_| x * exp(halley_step(tail, point)));
            steps += 1;
        }
        if low.0 < first {
            return 0.0;
        }
        let (start, end) = (self.start(low.0), self.start(high.0));
        let end = if high.0 == last { self.end } else { end };
        let share = (tail.mass - low.1) / (high.1 - low.1);
        if end.is_finite() { start + share * (end - start) } else { end }
    }

    fn cell(&self, x: f64) -> u64 {
        x.to_bits() >> self.zero_bits
    }

    fn start(&self, cell: u64) -> f64 {
        f64::from_bits(cell << self.zero_bits)
    }
}

/// The change in ln x that should bring the tail's logarithm to its goal. NaN if there is no telling.
fn halley_step(tail: Tail, point: Point) -> f64 {
    let mass = point.tails.like(tail);
    let slope = -tail.sign() * point.density / mass;
    let newton = (ln(tail.mass) - ln(mass)) / slope;
    let damping = 1.0 + 0.5 * newton * (point.bend - slope);
    if damping > 0.5 && damping < 2.0 { newton / damping } else { newton }
}
