//! Uniform floats with neither end, and with both.

use core::ops::RangeInclusive;

use samedice_core::__private::simd::{Floats, Vector};
use samedice_core::Generator;

use crate::bulk::{self, InLanes, Outcomes, Source, Words};
use crate::open_unit::open_unit;
use crate::{Distribution, ParameterError, limits};

/// An odd multiple of 2^-53 in (0, 1), so that its logarithm and that of 1 less it are finite.
/// Draws one `next_u64`.
///
/// ```
/// use samedice_dist::{Draw, OpenUnit, Seed, math};
///
/// let u = Seed::new(1).rng().draw(&OpenUnit);
/// assert!(math::ln(u / (1.0 - u)).is_finite());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct OpenUnit;

row! {
    /// A float in (0, 1).
    OpenUnit "open-unit" {}
    new: Ok::<_, ParameterError>(Self),
    gives: |_, x| 0.0 < *x && *x < 1.0,
    draws: [()],
    refuses: [],
    own_serde_form,
}

impl InLanes for OpenUnit {
    #[inline(always)]
    fn attempt<V: Vector, const WORDS: usize>(
        &self,
        words: &mut Words<'_, V, WORDS>,
    ) -> Outcomes<V> {
        Outcomes::all_kept(words.open_unit().0)
    }
}

impl Distribution for OpenUnit {
    type Output = f64;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> f64 {
        open_unit(rng.next_u64())
    }

    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [f64]) {
        if cfg!(target_family = "wasm") {
            return bulk::batched(rng, out, open_unit);
        }
        bulk::fill::<1, _, _>(self, rng, out);
    }
}

/// A float from `min..=max`, which can be either end. Draws one `next_u64`.
///
/// ```
/// use samedice_dist::{Draw, Seed, UniformInclusive};
///
/// let volume = UniformInclusive::new(0.8..=1.0)?;
/// assert!(Seed::new(1).rng().draw(&volume) <= 1.0);
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UniformInclusive {
    min: f64,
    max: f64,
}

row! {
    /// A float from a range, with both ends included.
    UniformInclusive "uniform-inclusive" {
        /// The least value.
        min: f64 where limits::FINITE,
        /// The greatest value. It is at least min.
        max: f64 where limits::FINITE,
    }
    new: Self::new(min..=max),
    gives: |it, x| (it.min..=it.max).contains(x),
    draws: [(2.0, 5.0), (f64::MIN, f64::MAX), (1.0, 1f64.next_up()), (0.0, -0.0)],
    refuses: [(2.0, 1.0), (f64::NEG_INFINITY, 0.0)],
}

impl UniformInclusive {
    /// Floats from `min..=max`.
    ///
    /// # Errors
    /// If a bound is NaN or infinite, or `min > max`.
    #[inline]
    pub fn new(range: RangeInclusive<f64>) -> Result<Self, ParameterError> {
        let (min, max) = range.into_inner();
        Self::check_limits(min, max)?;
        limits::require(min <= max, "max", "at least min")?;
        Ok(Self { min, max })
    }

    /// The least value.
    #[must_use]
    pub const fn min(&self) -> f64 {
        self.min
    }

    /// The greatest value.
    #[must_use]
    pub const fn max(&self) -> f64 {
        self.max
    }

    #[inline]
    fn at(self, word: u64) -> f64 {
        // The nearest multiple of 2^-53, where `unit` takes the one below.
        let u = (word >> 10).div_ceil(2).cast_signed() as f64 * (1.0 / (1u64 << 53) as f64);
        let Self { min, max } = self;
        let value =
            if (max - min).is_finite() { min + (max - min) * u } else { (1.0 - u) * min + u * max };
        // The width was rounded, so the far end could be missed or passed.
        if u < 1.0 && value < max { value } else { max }
    }
}

impl InLanes for UniformInclusive {
    #[inline(always)]
    fn attempt<V: Vector, const WORDS: usize>(
        &self,
        words: &mut Words<'_, V, WORDS>,
    ) -> Outcomes<V> {
        let steps = words.next().shr_64(10).add_64(V::splat_64(1)).shr_64(1);
        let u = Floats::from_i64(steps) * (1.0 / (1u64 << 53) as f64);
        // A width that overflows gives infinity or NaN here, and neither is kept.
        let values = self.min + (self.max - self.min) * u;
        Outcomes::kept_where(u.lt(1.0) & values.lt(self.max), values.0)
    }
}

impl Distribution for UniformInclusive {
    type Output = f64;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> f64 {
        self.at(rng.next_u64())
    }

    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [f64]) {
        if cfg!(target_family = "wasm") {
            return bulk::batched(rng, out, |word| self.at(word));
        }
        bulk::fill::<1, _, _>(self, rng, out);
    }
}
