//! The binomial distribution.

use core::f64::consts::TAU;
use core::fmt;

use samedice_core::Generator;

use super::counts::{Counts, Law, Offset, Steps};
use super::saddle_point::{deviance, stirling_error};
use crate::math::{Real, exp, ln, sqrt};
use crate::{Distribution, ParameterError, limits};

/// The number of successes in `n` independent trials. It is exact at every allowed size.
///
/// Draws one `next_u64` if `n * p` or `n * (1 - p)` is below 28, or the variance below 16.
/// Otherwise an attempt draws a [`Normal`](crate::Normal) value and a `next_u64`, and over 87% of
/// attempts are kept.
///
/// ```
/// use samedice_dist::{Binomial, Draw, Seed};
///
/// let volley = Binomial::new(300, 0.25)?;
/// let hits = Seed::new(1).rng().draw(&volley);
/// assert!(hits <= 300);
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, Copy, PartialEq)]
pub struct Binomial {
    p: f64,
    /// Counts the rarer of success and failure.
    law: BinomialLaw,
    counts: Counts,
}

row! {
    /// The number of successes in independent trials.
    Binomial "binomial" {
        /// The number of trials.
        n: u64 where limits::COUNT,
        /// The probability that a trial succeeds.
        p: f64 where limits::PROBABILITY,
    }
    new: Self::new(n, p),
    gives: |it, &k| k <= it.n(),
    quantiles: always,
    each: |[n, p], rngs, out| super::counts::fill_each(rngs, out, |place, rng| {
        let (n, p) = (n.count(place), p.float(place));
        Some(Self::law(n, p).ok()?.count(offset(n, p), rng))
    }),
    draws: [(20, 0.8), (1000, 0.3), (16_000_000, 3.14e-10)],
    refuses: [(u64::MAX, 0.5), (5, 1.5)],
}

impl Binomial {
    /// For `n` trials that each succeed with the probability `p`.
    ///
    /// # Errors
    /// Unless `n` is at most 1e15, and `p` is from 0 to 1.
    // Inlined, or a draw with new parameters waits for a copy of the stored sums.
    #[cfg_attr(target_os = "none", inline)]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn new(n: u64, p: f64) -> Result<Self, ParameterError> {
        let law = Self::law(n, p)?;
        Ok(Self { p, law, counts: Counts::new(&law) })
    }

    #[inline(always)]
    fn law(n: u64, p: f64) -> Result<BinomialLaw, ParameterError> {
        Self::check_limits(n, p)?;
        Ok(BinomialLaw::new(n.cast_signed(), if p > 0.5 { 1.0 - p } else { p }))
    }

    /// `new` and one `draw`, in less time, for a chain of counts.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) fn draw_once<G: Generator + ?Sized>(
        n: u64,
        p: f64,
        rng: &mut G,
    ) -> Result<u64, ParameterError> {
        let law = Self::law(n, p)?;
        Ok(offset(n, p).apply(if !crate::SPARES_FLASH && law.is_narrow() {
            let start = (law.mean(), || law.chance_of_zero());
            let growth = |k| law.growth(k);
            let short_cut =
                |u| super::counts::Inversion::clear_count(law.short_power()?, growth, u);
            super::counts::draw_link(start, growth, short_cut, || rng.next_u64())
        } else {
            law.draw_once(rng)
        }))
    }

    /// The number of trials.
    #[must_use]
    pub const fn n(&self) -> u64 {
        self.law.n.cast_unsigned()
    }

    /// The probability that a trial succeeds.
    #[must_use]
    pub const fn p(&self) -> f64 {
        self.p
    }
}

impl Distribution for Binomial {
    type Output = u64;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> u64 {
        offset(self.n(), self.p).apply(self.counts.draw(&self.law, rng))
    }

    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [u64]) {
        self.counts.fill((&self.law, offset(self.n(), self.p)), self, rng, out);
    }
}

/// From the count of the rarer outcome to that of successes.
#[inline(always)]
fn offset(n: u64, p: f64) -> Offset {
    if p > 0.5 { Offset::Below(n) } else { Offset::Above(0) }
}

impl fmt::Debug for Binomial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Binomial").field("n", &self.n()).field("p", &self.p).finish_non_exhaustive()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct BinomialLaw {
    n: i64,
    p: f64,
    odds: f64,
}

impl BinomialLaw {
    #[inline]
    pub(super) fn new(n: i64, p: f64) -> Self {
        Self { n, p, odds: p / (1.0 - p) }
    }

    /// For few trials, the chance that each in turn fails. It is far quicker than
    /// [`chance_of_zero`](Steps::chance_of_zero), but rounds differently.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn short_power(&self) -> Option<f64> {
        let is_short = !cfg!(target_family = "wasm") && self.n <= 8;
        is_short.then(|| (0..self.n).fold(1.0, |power, _| power * (1.0 - self.p)))
    }
}

impl Steps<3> for BinomialLaw {
    #[inline(always)]
    fn terms(&self) -> [f64; 3] {
        [self.n as f64, self.p, self.odds]
    }

    #[inline(always)]
    fn chance_of_zero_from<R: Real>([n, p, _]: [R; 3]) -> R {
        (n * (-p).ln_1p()).exp()
    }

    #[inline(always)]
    fn growth_from<R: Real>([n, _, odds]: [R; 3], k: f64) -> R {
        (n - k) * odds
    }
}

impl Law for BinomialLaw {
    #[inline]
    fn mean(&self) -> f64 {
        self.n as f64 * self.p
    }

    #[inline]
    fn p(&self) -> f64 {
        self.p
    }

    fn probability(&self, k: i64) -> f64 {
        let (n, mean) = (self.n as f64, self.mean());
        match self.n - k {
            ..0 => 0.0,
            _ if k == 0 => self.chance_of_zero(),
            0 => exp(n * ln(self.p)),
            failures => {
                let errors = stirling_error(self.n) - stirling_error(k) - stirling_error(failures);
                let (k, failures) = (k as f64, failures as f64);
                let deviances =
                    deviance(k, mean, k - mean) + deviance(failures, n - mean, mean - k);
                exp(errors - deviances) * sqrt(n / (TAU * k * failures))
            }
        }
    }
}

#[cfg(all(test, feature = "alloc"))]
mod tests {
    use super::*;
    use crate::__private::Script;
    use crate::{Draw, Seed};

    #[test]
    fn a_single_draw_steps_at_the_words_where_a_kept_distribution_does() {
        let rng = &mut Seed::new(1).rng();
        for n in (0..=9).cycle().take(300) {
            let p = rng.unit() / f64::from(1 << rng.int(0..4).max(rng.int(-60..30)));
            let kept = Binomial::new(n, p).unwrap();
            let mut sum = 0.0;
            for k in 0..=n {
                sum += kept.law.probability(k.cast_signed());
                let step = (sum * crate::math::power_of_two(53)) as i64;
                for offset in (-8..=8).chain([1 << 16, -1 << 16, 1 << 18, -1 << 18]) {
                    let words = [(step + offset).clamp(0, (1 << 53) - 1).cast_unsigned() << 11];
                    let [mut once, mut again] = [&words; 2].map(|it| Script::then_random(it));
                    let found = Binomial::draw_once(n, p, &mut once).unwrap();
                    assert_eq!((found, once), (kept.draw(&mut again), again), "{kept:?}");
                }
            }
        }
    }
}
