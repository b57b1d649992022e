//! The everyday draws, as methods of every generator.

use core::ops::Range;

use samedice_core::Generator;

use crate::draw_error::or_panic;
use crate::{Distribution, DrawError, Int, IntRange, below, float, shuffle};

/// The everyday draws. Import it, and every [`Generator`] has them.
///
/// Tuning a number shifts nothing after it: `int(5..=5)`, `float(x..x)`, `chance(0.0)` and
/// `chance(1.0)` all draw what their neighbours draw.
///
/// ```
/// use samedice_dist::Draw;
///
/// let mut rng = samedice_seed::Seed::new(42).rng();
/// let mut deck: Vec<u8> = (0..52).collect();
/// rng.shuffle(&mut deck);
/// let damage = if rng.chance(0.05) { 40 } else { rng.int(1..=20) };
/// # assert!(damage > 0);
/// ```
pub trait Draw: Generator {
    /// An integer from `a..b` or `a..=b`, without bias.
    ///
    /// Draws a `next_u32` for up to 2^24 values, a `next_u64` for up to 2^64, and two beyond that.
    /// It draws again with a chance below the count of values over the count of words.
    ///
    /// # Panics
    /// If the range is empty.
    #[inline]
    #[track_caller]
    fn int<T: Int>(&mut self, range: impl IntRange<T>) -> T {
        or_panic(self.try_int(range))
    }

    /// [`int`](Self::int), for a range that may be empty.
    ///
    /// # Errors
    /// If the range is empty.
    #[inline]
    fn try_int<T: Int>(&mut self, range: impl IntRange<T>) -> Result<T, DrawError> {
        let (first, last) = range.ends().ok_or(DrawError::EmptyRange)?;
        Ok(first.draw_up_to(last, self))
    }

    /// A multiple of 2^-53 in [0, 1). Draws one `next_u64`.
    #[inline]
    fn unit(&mut self) -> f64 {
        float::unit(self.next_u64())
    }

    /// A multiple of 2^-24 in [0, 1). Draws one `next_u32`.
    #[inline]
    fn unit_f32(&mut self) -> f32 {
        float::unit_f32(self.next_u32())
    }

    /// A float from `a..b`: never `b`, except that `x..x` gives `x`. Draws one `next_u64`.
    ///
    /// # Panics
    /// If a bound is NaN or infinite, or `a > b`.
    #[inline]
    #[track_caller]
    fn float(&mut self, range: Range<f64>) -> f64 {
        or_panic(self.try_float(range))
    }

    /// [`float`](Self::float), for bounds that may be bad.
    ///
    /// # Errors
    /// If a bound is NaN or infinite, or `a > b`.
    #[inline]
    fn try_float(&mut self, range: Range<f64>) -> Result<f64, DrawError> {
        float::check_range(&range, f64::is_finite)?;
        Ok(float::between(range, self.unit()))
    }

    /// [`float`](Self::float) in single precision. Draws one `next_u32`.
    ///
    /// # Panics
    /// If a bound is NaN or infinite, or `a > b`.
    #[inline]
    #[track_caller]
    fn float_f32(&mut self, range: Range<f32>) -> f32 {
        or_panic(self.try_float_f32(range))
    }

    /// [`float_f32`](Self::float_f32), for bounds that may be bad.
    ///
    /// # Errors
    /// If a bound is NaN or infinite, or `a > b`.
    #[inline]
    fn try_float_f32(&mut self, range: Range<f32>) -> Result<f32, DrawError> {
        float::check_range(&range, f32::is_finite)?;
        Ok(float::between_f32(range, self.unit_f32()))
    }

    /// Whether [`unit`](Self::unit) is below `probability`: never at 0 or less, always at 1 or
    /// more. Draws one `next_u64`.
    ///
    /// # Panics
    /// If the probability is NaN.
    #[inline]
    #[track_caller]
    fn chance(&mut self, probability: f64) -> bool {
        or_panic(self.try_chance(probability))
    }

    /// [`chance`](Self::chance), for a probability that may be NaN.
    ///
    /// # Errors
    /// If the probability is NaN.
    #[inline]
    fn try_chance(&mut self, probability: f64) -> Result<bool, DrawError> {
        if probability.is_nan() { Err(DrawError::NanChance) } else { Ok(self.unit() < probability) }
    }

    /// The item at `int(0..items.len())`. An empty slice gives `None` and draws nothing.
    #[inline]
    fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[below::index(self, items.len())])
    }

    /// Puts the items in a random order, with every order equally likely.
    ///
    /// Draws a `next_u64` for every four items (every two, while more than 2^14 remain), and
    /// rarely one more. Fewer than two items draw nothing.
    #[inline]
    fn shuffle<T>(&mut self, items: &mut [T]) {
        shuffle::shuffle_front(self, items, items.len());
    }

    /// One value from a distribution.
    #[inline]
    fn draw<D: Distribution + ?Sized>(&mut self, distribution: &D) -> D::Output {
        distribution.draw(self)
    }

    /// The same values as a loop of [`draw`](Self::draw), often faster.
    #[inline]
    fn draw_into<D: Distribution + ?Sized>(&mut self, distribution: &D, out: &mut [D::Output]) {
        distribution.draw_into(self, out);
    }
}

impl<G: Generator + ?Sized> Draw for G {}
