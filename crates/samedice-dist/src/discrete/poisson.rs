//! The Poisson distribution.

use core::f64::consts::TAU;
use core::fmt;

use samedice_core::Generator;

use super::counts::{Counts, Law, Offset, Steps};
use super::saddle_point::{deviance, stirling_error};
use crate::math::{Real, exp, sqrt};
use crate::{Distribution, ParameterError, limits};

/// The number of independent events in an interval. It is exact at every allowed mean.
///
/// Draws one `next_u64` for a mean below 28. From there on an attempt draws a
/// [`Normal`](crate::Normal) value and a `next_u64`, and over 87% of attempts are kept.
///
/// ```
/// use samedice_dist::{Draw, Poisson, Seed};
///
/// let per_hour = Poisson::new(4.2)?;
/// let customers: u64 = Seed::new(1).rng().draw(&per_hour);
/// # assert!(customers < 20);
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, Copy, PartialEq)]
pub struct Poisson {
    law: PoissonLaw,
    counts: Counts,
}

row! {
    /// The number of independent events in an interval.
    Poisson "poisson" {
        /// The mean, which is also the variance.
        mean: f64 where limits::COUNT,
    }
    new: Self::new(mean),
    gives: |it, &k| (k as f64 - it.mean()).abs() <= 14.0 * sqrt(it.mean()) + 40.0,
    quantiles: always,
    each: |[mean], rngs, out| super::counts::fill_each(rngs, out, |place, rng| {
        Some(Self::law(mean.float(place)).ok()?.count(Offset::Above(0), rng))
    }),
    draws: [(4.2), (100.0)],
    refuses: [(-1.0)],
}

impl Poisson {
    /// The distribution with this mean.
    ///
    /// # Errors
    /// Unless `mean` is from 0 to 1e15.
    // Inlined, or a draw with new parameters waits for a copy of the stored sums.
    #[cfg_attr(target_os = "none", inline)]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn new(mean: f64) -> Result<Self, ParameterError> {
        let law = Self::law(mean)?;
        Ok(Self { law, counts: Counts::new(&law) })
    }

    /// `new` and one `draw`, in less time.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(crate) fn draw_once<G: Generator + ?Sized>(
        mean: f64,
        rng: &mut G,
    ) -> Result<u64, ParameterError> {
        Ok(Self::law(mean)?.draw_once(rng))
    }

    #[inline(always)]
    fn law(mean: f64) -> Result<PoissonLaw, ParameterError> {
        Self::check_limits(mean).map(|()| PoissonLaw { mean })
    }

    /// The mean, which is also the variance.
    #[must_use]
    pub const fn mean(&self) -> f64 {
        self.law.mean
    }
}

impl Distribution for Poisson {
    type Output = u64;

    #[cfg_attr(target_os = "none", inline)]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> u64 {
        self.counts.draw(&self.law, rng)
    }

    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [u64]) {
        self.counts.fill((&self.law, Offset::Above(0)), self, rng, out);
    }
}

impl fmt::Debug for Poisson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Poisson").field("mean", &self.mean()).finish_non_exhaustive()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct PoissonLaw {
    pub(super) mean: f64,
}

impl Steps<3> for PoissonLaw {
    #[inline(always)]
    fn terms(&self) -> [f64; 3] {
        [self.mean, 0.0, 0.0]
    }

    #[inline(always)]
    fn chance_of_zero_from<R: Real>([mean, ..]: [R; 3]) -> R {
        (-mean).exp()
    }

    #[inline(always)]
    fn growth_from<R: Real>([mean, ..]: [R; 3], _k: f64) -> R {
        mean
    }
}

impl Law for PoissonLaw {
    #[inline]
    fn mean(&self) -> f64 {
        self.mean
    }

    #[inline]
    fn p(&self) -> f64 {
        0.0
    }

    fn probability(&self, k: i64) -> f64 {
        if k == 0 {
            return self.chance_of_zero();
        }
        let deviance = deviance(k as f64, self.mean, k as f64 - self.mean);
        exp(-stirling_error(k) - deviance) / sqrt(TAU * k as f64)
    }
}
