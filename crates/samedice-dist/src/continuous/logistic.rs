//! The logistic distribution, by inverting its cumulative distribution: Devroye, "Non-Uniform
//! Random Variate Generation" (1986), section II.2.

use samedice_core::Generator;

use crate::math::ln;
use crate::open_unit::open_unit;
use crate::{Distribution, ParameterError, bulk, limits};

/// The logistic distribution: the log odds of a uniform chance. It is a bell with exponential
/// tails. Draws one `next_u64`.
///
/// ```
/// use samedice_dist::{Draw, Logistic, Seed};
///
/// let luck = Logistic::new(0.0, 174.0)?;
/// let (rating, rival) = (1600.0, 1500.0);
/// let wins = rating + Seed::new(1).rng().draw(&luck) > rival;
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Logistic {
    location: f64,
    scale: f64,
}

row! {
    /// The log odds of a uniform chance: a bell with exponential tails.
    Logistic "logistic" {
        /// The mean, which is also the median.
        location: f64 where limits::LOCATION,
        /// The distance over which the log odds rise by 1.
        scale: f64 where limits::SPREAD,
    }
    new: Self::new(location, scale),
    gives: |_, _| true,
    draws: [(0.0, 1.0), (-1e100, 1e100)],
    refuses: [(0.0, -1.0), (f64::INFINITY, 1.0)],
}

impl Logistic {
    /// The distribution with a mean of `location` and a standard deviation of `scale` times π / √3.
    ///
    /// # Errors
    /// Unless `location` is from -1e100 to 1e100, and `scale` from 0 to 1e100.
    #[inline]
    pub fn new(location: f64, scale: f64) -> Result<Self, ParameterError> {
        Self::check_limits(location, scale)?;
        Ok(Self { location, scale })
    }

    /// The mean, which is also the median.
    #[must_use]
    pub const fn location(&self) -> f64 {
        self.location
    }

    /// The distance over which the log odds rise by 1.
    #[must_use]
    pub const fn scale(&self) -> f64 {
        self.scale
    }

    #[inline]
    fn at(self, word: u64) -> f64 {
        let u = open_unit(word);
        self.location + self.scale * ln(u / (1.0 - u))
    }
}

impl Distribution for Logistic {
    type Output = f64;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> f64 {
        self.at(rng.next_u64())
    }

    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [f64]) {
        bulk::from_one_word(rng, out, |word| self.at(word));
    }
}
