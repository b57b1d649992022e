//! The allowed range of each kind of parameter.
//!
//! A limit can widen in a later release without changing an output, but can never narrow. So each
//! stops where the tests stop, and far short of where a result could overflow.

use crate::ParameterError;

/// A closed range, and the words for it in an error.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits(f64, f64, &'static str);

pub(crate) const LOCATION: Limits = Limits(-1e100, 1e100, "from -1e100 to 1e100");
pub(crate) const SPREAD: Limits = Limits(0.0, 1e100, "from 0 to 1e100");
pub(crate) const SCALE: Limits = Limits(1e-100, 1e100, "from 1e-100 to 1e100");
pub(crate) const SHAPE: Limits = Limits(1e-100, 1e15, "from 1e-100 to 1e15");
pub(crate) const PROBABILITY: Limits = Limits(0.0, 1.0, "from 0 to 1");
pub(crate) const FINITE: Limits = Limits(f64::MIN, f64::MAX, "finite");
#[cfg(feature = "alloc")]
pub(crate) const WEIGHT: Limits = Limits(0.0, f64::MAX, "finite and at least 0");

/// A standard normal draw is within 13 of zero, and e^(300 + 13 * 30) is finite.
pub(crate) const LOG_LOCATION: Limits = Limits(-300.0, 300.0, "from -300 to 300");
pub(crate) const LOG_SPREAD: Limits = Limits(0.0, 30.0, "from 0 to 30");

/// These two keep every count below 2^53, where floats still hold all the integers.
pub(crate) const COUNT: Limits = Limits(0.0, 1e15, "from 0 to 1e15");
pub(crate) const POSITIVE_PROBABILITY: Limits = Limits(1e-12, 1.0, "from 1e-12 to 1");

impl Limits {
    pub(crate) const fn new(min: f64, max: f64, words: &'static str) -> Self {
        Self(min, max, words)
    }

    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) const fn range(self) -> core::ops::RangeInclusive<f64> {
        self.0..=self.1
    }

    #[cfg(feature = "alloc")]
    pub(crate) const fn words(self) -> &'static str {
        self.2
    }

    /// The error for a value outside these limits, for a constructor that compares no floats.
    pub(crate) const fn refusal(self, parameter: &'static str) -> ParameterError {
        ParameterError::new(parameter, self.2)
    }

    /// NaN is within no limits.
    #[inline]
    pub(crate) fn check(self, parameter: &'static str, value: f64) -> Result<(), ParameterError> {
        let Self(min, max, allowed) = self;
        require((min..=max).contains(&value), parameter, allowed)
    }
}

/// A number, or a list of numbers, that limits apply to.
pub(crate) trait Limited: Copy {
    fn check(self, limits: Limits, parameter: &'static str) -> Result<(), ParameterError>;
}

impl Limited for f64 {
    #[inline]
    fn check(self, limits: Limits, parameter: &'static str) -> Result<(), ParameterError> {
        limits.check(parameter, self)
    }
}

impl Limited for u64 {
    #[inline]
    fn check(self, limits: Limits, parameter: &'static str) -> Result<(), ParameterError> {
        limits.check(parameter, self as f64)
    }
}

impl<T: Limited> Limited for &[T] {
    fn check(self, limits: Limits, parameter: &'static str) -> Result<(), ParameterError> {
        let is_sound = |number: &T| number.check(limits, parameter).is_ok();
        require(all_hold(self.iter().map(is_sound)), parameter, limits.2)
    }
}

/// Unlike `all`, it does not stop early, which lets the compiler use vector lanes.
#[inline(always)]
pub(crate) fn all_hold(tests: impl Iterator<Item = bool>) -> bool {
    tests.fold(true, |all, holds| all & holds)
}

/// For a rule that ties one parameter to another.
#[inline]
pub(crate) fn require(
    holds: bool,
    parameter: &'static str,
    allowed: &'static str,
) -> Result<(), ParameterError> {
    if holds { Ok(()) } else { Err(ParameterError::new(parameter, allowed)) }
}
