//! [`Draw::unit`](crate::Draw::unit) and [`Draw::float`](crate::Draw::float) as distributions.

use core::ops::Range;

use samedice_core::__private::simd::{Floats, Vector};
use samedice_core::Generator;

use crate::bulk::{self, InLanes, Outcomes, Varies, Words};
use crate::{Distribution, ParameterError, float, limits};

/// The values of [`Draw::unit`](crate::Draw::unit): multiples of 2^-53 in [0, 1). Draws one
/// `next_u64`.
///
/// ```
/// use samedice_dist::{Draw, Seed, Unit};
///
/// let mut noise = vec![0.0; 4096];
/// Seed::new(1).rng().draw_into(&Unit, &mut noise);
/// assert_eq!(noise[0], Seed::new(1).rng().unit());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Unit;

row! {
    /// A float in [0, 1).
    Unit "unit" {}
    new: Ok::<_, ParameterError>(Self),
    gives: |_, x| (0.0..1.0).contains(x),
    quantiles: always,
    draws: [()],
    refuses: [],
    own_serde_form,
}

impl InLanes for Unit {
    #[inline(always)]
    fn attempt<V: Vector, const WORDS: usize>(
        &self,
        words: &mut Words<'_, V, WORDS>,
    ) -> Outcomes<V> {
        Outcomes::all_kept(words.unit().0)
    }
}

impl Distribution for Unit {
    type Output = f64;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> f64 {
        float::unit(rng.next_u64())
    }

    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [f64]) {
        if cfg!(target_family = "wasm") {
            return bulk::batched(rng, out, float::unit);
        }
        bulk::fill_quick(self, rng, out);
    }
}

/// The values of [`Draw::float`](crate::Draw::float), for a range that is checked once. Draws one
/// `next_u64`.
///
/// ```
/// use samedice_dist::{Draw, Seed, Uniform};
///
/// let speed = Uniform::new(2.0..5.0)?;
/// let mut rng = Seed::new(1).rng();
/// assert_eq!(rng.clone().draw(&speed), rng.float(2.0..5.0));
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Uniform {
    start: f64,
    end: f64,
}

row! {
    /// A float from a range, without its end.
    Uniform "uniform" {
        /// The least value.
        start: f64 where limits::FINITE,
        /// The bound that is left out. It is at least start.
        end: f64 where limits::FINITE,
    }
    new: Self::new(start..end),
    gives: |it, x| (it.start..it.end).contains(x) || (it.start == it.end && *x == it.end),
    quantiles: always,
    each: in_lanes::<Self, _, _>,
    draws: [(2.0, 5.0), (f64::MIN, f64::MAX)],
    refuses: [(2.0, 1.0), (0.0, f64::INFINITY)],
}

impl Uniform {
    /// Floats from `start..end`: never `end`, except that `x..x` gives `x`.
    ///
    /// # Errors
    /// If a bound is NaN or infinite, or `start > end`.
    #[inline]
    pub fn new(range: Range<f64>) -> Result<Self, ParameterError> {
        let Range { start, end } = range;
        Self::check_limits(start, end)?;
        limits::require(start <= end, "end", "at least start")?;
        Ok(Self { start, end })
    }

    /// The lower bound, which can be drawn.
    #[must_use]
    pub const fn start(&self) -> f64 {
        self.start
    }

    /// The upper bound, which is left out.
    #[must_use]
    pub const fn end(&self) -> f64 {
        self.end
    }
}

impl InLanes for Uniform {
    #[inline(always)]
    fn attempt<V: Vector, const WORDS: usize>(
        &self,
        words: &mut Words<'_, V, WORDS>,
    ) -> Outcomes<V> {
        between(self.start.into(), self.end.into(), words.unit())
    }
}

impl Varies<2> for Uniform {
    #[inline(always)]
    fn attempt_at<V: Vector>(
        [start, end]: [Floats<V>; 2],
        words: &mut Words<'_, V, 1>,
    ) -> Outcomes<V> {
        let outcomes = between(start, end, words.unit());
        Outcomes::kept_where(outcomes.is_kept & start.le(end), outcomes.values)
    }
}

/// The common case of [`float::between`].
#[inline(always)]
fn between<V: Vector>(start: Floats<V>, end: Floats<V>, unit: Floats<V>) -> Outcomes<V> {
    let values = start + (end - start) * unit;
    Outcomes::kept_where(values.lt(end), values.0)
}

impl Distribution for Uniform {
    type Output = f64;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> f64 {
        float::between(self.start..self.end, float::unit(rng.next_u64()))
    }

    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [f64]) {
        if cfg!(target_family = "wasm") {
            let convert = |word| float::between(self.start..self.end, float::unit(word));
            return bulk::batched(rng, out, convert);
        }
        bulk::fill_quick(self, rng, out);
    }
}
