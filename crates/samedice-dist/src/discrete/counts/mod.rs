//! The sampler behind both the Poisson and the binomial distribution. It is exact at every size.
//! Its two methods serve other counts too.

#[cfg(feature = "alloc")]
mod each;
mod inversion;
mod lanes;
mod normal_hat;

use samedice_core::Generator;

#[cfg(feature = "alloc")]
pub(super) use self::each::{Count, fill_each};
pub(super) use self::inversion::Inversion;
#[cfg(feature = "alloc")]
pub(crate) use self::inversion::SLACK;
#[cfg(feature = "alloc")]
pub(super) use self::inversion::draw_link;
use self::inversion::{FOR_ONE_DRAW, MOST_STORED};
pub(super) use self::lanes::{Offset, Reading};
pub(super) use self::normal_hat::NormalHat;
use crate::Distribution;
use crate::math::Real;

/// For a binomial count, the hat's bounds hold from this variance on.
const MIN_HAT_VARIANCE: f64 = 16.0;

/// Below this mean, a draw by inversion is the faster.
pub(crate) const MIN_HAT_MEAN: f64 = 28.0;

/// The chances that inversion adds up. They follow from `N` terms, which may be vectors.
pub(super) trait Steps<const N: usize>: Sized {
    fn terms(&self) -> [f64; N];

    fn chance_of_zero_from<R: Real>(terms: [R; N]) -> R;

    /// (k + 1) times the chance of k + 1, over the chance of k.
    fn growth_from<R: Real>(terms: [R; N], k: f64) -> R;

    #[inline]
    fn chance_of_zero(&self) -> f64 {
        Self::chance_of_zero_from(self.terms())
    }

    #[inline]
    fn growth(&self, k: f64) -> f64 {
        Self::growth_from(self.terms(), k)
    }
}

/// A binomial law with a p of at most one half, or the Poisson law, which is its limit as p goes
/// to 0.
pub(super) trait Law: Steps<3> {
    fn mean(&self) -> f64;

    /// The chance that one trial succeeds.
    fn p(&self) -> f64;

    /// The chance of exactly `k`, which is not negative.
    fn probability(&self, k: i64) -> f64;

    #[inline(always)]
    fn variance(&self) -> f64 {
        self.mean() * (1.0 - self.p())
    }

    /// Whether it is drawn by inversion.
    #[inline(always)]
    fn is_narrow(&self) -> bool {
        self.variance() < MIN_HAT_VARIANCE || self.mean() < MIN_HAT_MEAN
    }

    /// A count, without the sums that repay their cost only over many draws.
    #[inline(always)]
    fn draw_once<G: Generator + ?Sized>(&self, rng: &mut G) -> u64 {
        Counts::<FOR_ONE_DRAW>::new(self).draw(self, rng)
    }

    /// The same for an array of parameters.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn count<G: Generator + ?Sized>(self, offset: Offset, rng: &mut G) -> Count<Self> {
        if self.mean() == 0.0 {
            // Its chance of 0 is exactly 1, which the lanes would leave to a slow path.
            rng.next_u64();
            Count::Drawn(offset.apply(0))
        } else if self.is_narrow() {
            Count::Inverted(self, Reading::Plain, offset)
        } else {
            Count::Drawn(offset.apply(self.draw_once(rng)))
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Counts<const ROOM: usize = MOST_STORED> {
    Narrow(Inversion<ROOM>),
    Wide(NormalHat),
}

impl<const ROOM: usize> Counts<ROOM> {
    #[cfg_attr(target_os = "none", inline)]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn new(law: &impl Law) -> Self {
        let variance = law.variance();
        if law.is_narrow() {
            Self::Narrow(Inversion::new(
                law.chance_of_zero(),
                |k| law.growth(k),
                [law.mean(), variance],
            ))
        } else {
            Self::Wide(NormalHat::new(law.mean(), variance, 1.0 - 2.0 * law.p()))
        }
    }

    /// `law` must be the one that this was made for.
    #[cfg_attr(target_os = "none", inline)]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn draw<G: Generator + ?Sized>(&self, law: &impl Law, rng: &mut G) -> u64 {
        match self {
            Self::Narrow(inversion) => inversion.draw(|k| law.growth(k), || rng.next_u64()),
            Self::Wide(hat) => hat.draw(|k| law.probability(k), rng),
        }
    }
}

impl Counts {
    /// `draw_into`, for the distribution that holds this and `law`.
    #[inline]
    pub(super) fn fill<D: Distribution<Output = u64>, G: Generator + ?Sized>(
        &self,
        (law, offset): (&impl Law, Offset),
        distribution: &D,
        rng: &mut G,
        out: &mut [u64],
    ) {
        match self {
            Self::Narrow(inversion) => {
                inversion.fill((|k| law.growth(k), Reading::Plain, offset), distribution, rng, out);
            }
            Self::Wide(hat) => hat.fill(offset, distribution, rng, out),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Law;
    use crate::discrete::binomial::BinomialLaw;
    use crate::discrete::poisson::PoissonLaw;

    #[test]
    fn probabilities_match_mpmath() {
        for (found, expected) in [
            (PoissonLaw { mean: 0.5 }.probability(0), 0.6065306597126334),
            (PoissonLaw { mean: 4.0 }.probability(4), 0.1953668148131646),
            (PoissonLaw { mean: 60.5 }.probability(1), 3.2132108110558526e-25),
            (PoissonLaw { mean: 1000.0 }.probability(1_200), 7.992642848843571e-11),
            (PoissonLaw { mean: 1e15 }.probability(1_000_000_100_000_000), 8.500367594229786e-11),
            (BinomialLaw::new(20, 0.3).probability(0), 0.0007979226629761202),
            (BinomialLaw::new(20, 0.3).probability(7), 0.16426198521723648),
            (BinomialLaw::new(20, 0.3).probability(20), 3.4867844009999975e-11),
            (BinomialLaw::new(1_000, 0.5).probability(450), 0.00016939724527711568),
            (
                BinomialLaw::new(1_000_000_000_000_000, 0.25).probability(250_000_050_000_000),
                3.7077716844066906e-11,
            ),
            (BinomialLaw::new(1_000_000_000_000_000, 1e-14).probability(12), 0.09478033009176803),
        ] {
            assert!((found / expected - 1.0).abs() < 1e-13, "{found} is not {expected}");
        }
    }
}
