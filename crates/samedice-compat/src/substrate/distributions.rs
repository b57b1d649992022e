//! substrate-rng's four distributions.
//!
//! The originals hold their generator. These borrow it for each sample, so several can share one.

use samedice_dist::math::{exp, floor, sqrt};

use super::Xoshiro256;
use crate::ArgumentError;
use crate::number::fix_nan;

/// Integers between two inclusive bounds, as [`Xoshiro256::next_range`] draws them.
///
/// ```
/// use samedice_compat::substrate::{UniformInt, Xoshiro256};
///
/// assert_eq!(UniformInt::new(1, 6).sample(&mut Xoshiro256::new(42)), Ok(3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UniformInt {
    min: i64,
    max: i64,
}

impl UniformInt {
    /// Like the original, it checks nothing until a sample is drawn.
    #[must_use]
    pub const fn new(min: i64, max: i64) -> Self {
        Self { min, max }
    }

    /// Takes one step.
    ///
    /// # Errors
    /// If `min` is above `max`.
    pub fn sample(&self, rng: &mut Xoshiro256) -> Result<i64, ArgumentError> {
        rng.next_range(self.min, self.max)
    }
}

/// True with some probability, as [`Xoshiro256::next_bool`] draws it.
///
/// ```
/// use samedice_compat::substrate::{Bernoulli, Xoshiro256};
///
/// assert!(Bernoulli::new(0.9).sample(&mut Xoshiro256::new(42)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bernoulli {
    probability: f64,
}

impl Bernoulli {
    /// Like the original, it checks nothing.
    #[must_use]
    pub const fn new(probability: f64) -> Self {
        Self { probability }
    }

    /// Takes one step.
    pub fn sample(&self, rng: &mut Xoshiro256) -> bool {
        rng.next_bool(self.probability)
    }
}

/// The waiting time for an event that comes at some rate.
///
/// ```
/// use samedice_compat::substrate::{Exponential, Xoshiro256};
///
/// assert!(Exponential::new(2.0).sample(&mut Xoshiro256::new(42)) > 0.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exponential {
    rate: f64,
}

impl Exponential {
    /// Like the original, it checks nothing: a rate of 0 gives infinity, and a negative one gives
    /// negative times.
    #[must_use]
    pub const fn new(rate: f64) -> Self {
        Self { rate }
    }

    /// Takes one step.
    pub fn sample(&self, rng: &mut Xoshiro256) -> f64 {
        fix_nan(-rng.next_logarithm() / self.rate)
    }
}

/// The number of events in a span where `mean` are expected.
///
/// **Warning: from a mean of 30 up, this is not a Poisson distribution.** Its values centre on
/// `mean + sqrt(mean)`, with a variance near 1. `samedice::dist::Poisson` is right at every mean.
///
/// ```
/// use samedice_compat::substrate::{Poisson, Xoshiro256};
///
/// let mut rng = Xoshiro256::new(42);
/// assert!((0..1000).all(|_| Poisson::new(100.0).sample(&mut rng) > 104));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Poisson {
    mean: f64,
}

impl Poisson {
    /// Like the original, it checks nothing: a mean of 0 or less gives 0.
    #[must_use]
    pub const fn new(mean: f64) -> Self {
        Self { mean }
    }

    /// Takes one step more than its result, or two steps from a mean of 30 up.
    ///
    /// A result beyond `u64` saturates, and a NaN mean gives 0; [`sample_f64`](Self::sample_f64)
    /// has the original's answer to those.
    pub fn sample(&self, rng: &mut Xoshiro256) -> u64 {
        self.sample_f64(rng) as u64
    }

    /// [`sample`](Self::sample) as the JavaScript number that the original returns.
    pub fn sample_f64(&self, rng: &mut Xoshiro256) -> f64 {
        if self.mean < 30.0 {
            return count_events(rng, self.mean).into();
        }
        // The defect: the deviation is passed as the Gaussian's mean.
        round_half_up(self.mean + rng.next_gaussian(sqrt(self.mean), 1.0))
    }
}

/// Knuth's method.
fn count_events(rng: &mut Xoshiro256, mean: f64) -> u32 {
    let threshold = exp(-mean);
    let (mut product, mut events) = (rng.next_float(), 0);
    while product > threshold {
        product *= rng.next_float();
        events += 1;
    }
    events
}

/// `Math.round`, for a positive number. Adding a half first would itself round.
fn round_half_up(number: f64) -> f64 {
    let whole = floor(number);
    if number - whole >= 0.5 { whole + 1.0 } else { whole }
}
