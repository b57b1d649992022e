//! The skew normal distribution: Henze, "A probabilistic representation of the 'skew-normal'
//! distribution" (1986).

use samedice_core::Generator;

use crate::bulk::{self, Formula, Source};
use crate::math::{Real, sqrt};
use crate::{Distribution, ParameterError, limits};

/// A normal distribution that leans to one side. Draws two [`Normal`](crate::Normal) values, whatever
/// the shape.
///
/// ```
/// use samedice_dist::{Draw, Seed, SkewNormal};
///
/// let journey = SkewNormal::new(25.0, 8.0, 4.0)?;
/// let minutes = Seed::new(1).rng().draw(&journey);
/// # assert!((0.0..130.0).contains(&minutes));
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SkewNormal {
    location: f64,
    scale: f64,
    shape: f64,
    /// The weights of a plain normal value and of one without its sign.
    plain: f64,
    folded: f64,
}

row! {
    /// A normal distribution that leans to one side.
    SkewNormal "skew-normal" {
        /// The mean that it would have with a shape of 0.
        location: f64 where limits::LOCATION,
        /// The standard deviation that it would have with a shape of 0.
        scale: f64 where limits::SPREAD,
        /// How far it leans to the right, often written α.
        shape: f64 where limits::LOCATION,
    }
    new: Self::new(location, scale, shape),
    gives: |_, _| true,
    draws: [(0.0, 1.0, 4.0), (5.0, 2.0, 0.0), (0.0, 1e100, -1e100)],
    refuses: [(0.0, -1.0, 0.0), (0.0, 1.0, f64::INFINITY)],
}

impl SkewNormal {
    /// With a `shape` of 0, this is a normal distribution. As the shape grows it nears the upper half
    /// of that one, and as it falls the lower half.
    ///
    /// # Errors
    /// Unless `location` and `shape` are from -1e100 to 1e100, and `scale` from 0 to 1e100.
    #[inline]
    pub fn new(location: f64, scale: f64, shape: f64) -> Result<Self, ParameterError> {
        Self::check_limits(location, scale, shape)?;
        let norm = sqrt(1.0 + shape * shape);
        Ok(Self { location, scale, shape, plain: scale / norm, folded: scale * (shape / norm) })
    }

    /// The mean that it would have with a shape of 0.
    #[must_use]
    pub const fn location(&self) -> f64 {
        self.location
    }

    /// The standard deviation that it would have with a shape of 0.
    #[must_use]
    pub const fn scale(&self) -> f64 {
        self.scale
    }

    /// How far it leans to the right, often written α.
    #[must_use]
    pub const fn shape(&self) -> f64 {
        self.shape
    }
}

impl Formula for SkewNormal {
    #[inline(always)]
    fn value<R: Real>(&self, source: &mut impl Source<R>) -> R {
        let plain = source.normal() * self.plain;
        (plain + source.normal().abs() * self.folded) + self.location
    }
}

impl Distribution for SkewNormal {
    type Output = f64;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> f64 {
        self.draw_one(rng)
    }

    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [f64]) {
        bulk::fill::<2, _, _>(self, rng, out);
    }
}
