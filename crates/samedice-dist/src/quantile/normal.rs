//! The normal and log-normal distributions.

use core::f64::consts::FRAC_1_SQRT_2;
use core::ops::Range;

use samedice_core::__private::simd::{self, FillPath, Floats, Kernel, MAX_LANES_64, Vector};

use super::Quantile;
use super::curve::{self, Curve, NEAR_MEDIAN, Support, Tail, Tails, standardise};
use crate::bulk::{InLanes, Outcomes, Words};
use crate::math::coefficients::{NORMAL_MIDDLE, NORMAL_TAILS};
use crate::math::{Real, Wide, ln, paired_polynomial, polynomial, scaled_erfc, sqrt, wide_ln};
use crate::open_unit::open_units;
use crate::{ByQuantile, LogNormal, Normal};

/// √(π/2).
pub(super) const ROOT_HALF_PI: f64 = 1.253_314_137_315_500_3;

/// The first polynomial serves up to this value of Giles's variable.
const MIDDLE_END: f64 = 6.25;

/// This far from 1/2, a probability is not [`NEAR_MEDIAN`], and is well short of [`MIDDLE_END`].
const PLAINLY_MIDDLE: Range<f64> = 1e-9..0.4995;

/// The standard normal's quantile, within 4 ulp.
///
/// The change of variable is from Giles, "Approximating the erfinv function" (2011). With it one
/// polynomial serves 99.9% of draws, so vector lanes seldom part ways.
#[inline]
pub(super) fn score(tail: Tail) -> f64 {
    let q = tail.mass;
    let w = -ln(4.0 * q * (1.0 - q));
    let size = if w < MIDDLE_END {
        (1.0 - 2.0 * q) * careful_polynomial(w - MIDDLE_END / 2.0, &NORMAL_MIDDLE)
    } else {
        far_score(sqrt(w))
    };
    tail.sign() * size
}

#[cold]
fn far_score(root: f64) -> f64 {
    // Each doubling has two slices.
    let slice = root.to_bits() >> 51;
    let centre = f64::from_bits(slice << 51 | 1 << 50);
    careful_polynomial(root - centre, &NORMAL_TAILS[(slice - (2f64.to_bits() >> 51)) as usize])
}

/// Sums blocks of eight terms side by side, and adds the two largest terms last, one at a time.
#[inline]
fn careful_polynomial(x: f64, coefficients: &[f64; 26]) -> f64 {
    let block = |n: usize| paired_polynomial(x, &coefficients[2 + 8 * n..][..8]);
    join_blocks(x, [block(0), block(1), block(2)], coefficients)
}

#[inline(always)]
fn join_blocks<R: Real>(x: R, blocks: [R; 3], coefficients: &[f64; 26]) -> R {
    let fourth = (x * x) * (x * x);
    let higher = blocks[0] + fourth * fourth * (blocks[1] + fourth * fourth * blocks[2]);
    x * (x * higher + coefficients[1]) + coefficients[0]
}

/// The middle case of [`score`], for a standard deviation above zero.
impl InLanes for ByQuantile<Normal> {
    #[inline(always)]
    fn attempt<V: Vector, const WORDS: usize>(
        &self,
        words: &mut Words<'_, V, WORDS>,
    ) -> Outcomes<V> {
        let flip = if self.is_antithetic() { u64::MAX } else { 0 };
        let p = open_units(words.next().xor(V::splat_64(flip)));
        let is_upper = p.gt(0.5);
        let q = Floats::select(is_upper, 1.0 - p, p);
        let w = -(4.0 * q * (1.0 - q)).ln();
        let size = (1.0 - 2.0 * q) * careful_polynomials(w - MIDDLE_END / 2.0, &NORMAL_MIDDLE);
        let (normal, scores) = (self.distribution(), Floats::select(is_upper, size, -size));
        let values = normal.mean() + normal.std_dev() * scores;
        Outcomes::kept_where(w.lt(MIDDLE_END) & q.lt(NEAR_MEDIAN), values.0)
    }
}

/// [`careful_polynomial`] of each lane.
#[inline(always)]
fn careful_polynomials<V: Vector>(x: Floats<V>, coefficients: &[f64; 26]) -> Floats<V> {
    let mut blocks = [x; 3];
    for (block, terms) in blocks.iter_mut().zip(coefficients[2..].as_chunks().0) {
        *block = block_in_lanes(x, *terms);
    }
    join_blocks(x, blocks, coefficients)
}

/// [`paired_polynomial`] of each lane.
#[inline(always)]
fn block_in_lanes<V: Vector>(x: Floats<V>, terms: [impl Into<Floats<V>> + Copy; 8]) -> Floats<V> {
    let mut sum = x * terms[7] + terms[6];
    for even in [4, 2, 0] {
        sum = (x * terms[even + 1] + terms[even]) + (x * x) * sum;
    }
    sum
}

/// The [`score`] of one probability that is [`PLAINLY_MIDDLE`]. Each block of terms has a lane.
///
/// It treats both tails alike: above 1/2, 1 - p is exact, and so q (1 - q) is p (1 - p).
struct MiddleScore(f64);

impl Kernel for MiddleScore {
    type Output = f64;
    /// Three blocks cannot fill the first, and would need two registers of the second.
    const NO_GAIN_FROM: &'static [FillPath] = &[FillPath::Avx512, FillPath::Neon];

    #[inline(always)]
    fn run<V: Vector>(self) -> f64 {
        const TERMS: [[f64; MAX_LANES_64]; 8] = {
            let (mut terms, mut place) = ([[0.0; _]; _], 0);
            while place < 24 {
                terms[place % 8][place / 8] = NORMAL_MIDDLE[2 + place];
                place += 1;
            }
            terms
        };
        let Self(p) = self;
        if V::LANES_64 < 3 {
            return score(Tail::lower(p));
        }
        let x = -ln(4.0 * p * (1.0 - p)) - MIDDLE_END / 2.0;
        let mut terms = [Floats::<V>::splat(0.0); 8];
        for (lanes, term) in terms.iter_mut().zip(&TERMS) {
            *lanes = Floats::load(term);
        }
        let lanes = block_in_lanes(x.into(), terms).0.lanes_64();
        let blocks = [lanes[0], lanes[1], lanes[2]].map(f64::from_bits);
        (2.0 * p - 1.0) * join_blocks(x, blocks, &NORMAL_MIDDLE)
    }
}

/// The standard normal's tails.
pub(super) fn standard_tails(z: Wide) -> Tails {
    let size = z.head.abs();
    let smaller = if size < 40.0 {
        0.5 * scaled_erfc(size * FRAC_1_SQRT_2).value() * (z * z).scaled(-0.5).exp()
    } else {
        0.0
    };
    Tails::symmetric(z.head, smaller)
}

/// Mills' ratio: the standard normal's upper tail over its density, at a z of 0 or more.
pub(super) fn mills_ratio(z: f64) -> f64 {
    const ASYMPTOTIC: [f64; 8] = [1.0, -1.0, 3.0, -15.0, 105.0, -945.0, 10_395.0, -135_135.0];
    if z < 40.0 {
        ROOT_HALF_PI * scaled_erfc(z * FRAC_1_SQRT_2).value()
    } else {
        polynomial(1.0 / (z * z), ASYMPTOTIC) / z
    }
}

impl Quantile for Normal {
    #[inline]
    fn quantile(&self, p: f64) -> f64 {
        if const { simd::may_run_native(MiddleScore::NO_GAIN_FROM) }
            && PLAINLY_MIDDLE.contains(&(p - 0.5).abs())
            && self.std_dev() > 0.0
            && let Ok(score) = simd::run_native(MiddleScore(p))
        {
            return self.mean() + self.std_dev() * score;
        }
        curve::value(self, Tail::lower(p))
    }
}

impl Curve for Normal {
    #[inline]
    fn support(&self) -> Support {
        Support::around(self.mean(), self.std_dev())
    }

    fn tails_inside(&self, x: f64) -> Tails {
        standard_tails(standardise(x.into(), self.mean(), self.std_dev()))
    }

    #[inline]
    fn invert(&self, tail: Tail) -> f64 {
        self.mean() + self.std_dev() * score(tail)
    }

    #[inline]
    fn as_normal(&self) -> Option<Normal> {
        Some(*self)
    }
}

impl Quantile for LogNormal {}

impl Curve for LogNormal {
    fn support(&self) -> Support {
        if self.sigma() > 0.0 {
            Support::above(0.0, self.sigma())
        } else {
            Support::around(crate::math::exp(self.mu()), 0.0)
        }
    }

    fn tails_inside(&self, x: f64) -> Tails {
        standard_tails(standardise(wide_ln(x), self.mu(), self.sigma()))
    }

    fn invert(&self, tail: Tail) -> f64 {
        Wide::sum(self.mu(), self.sigma() * score(tail)).exp()
    }
}

#[cfg(test)]
mod tests {
    use samedice_core::__private::simd::Backend;
    use samedice_seed::Seed;

    use super::*;
    use crate::Draw;

    #[test]
    fn the_short_cut_gives_the_plain_quantile() {
        let (rng, Range { start, end }) = (&mut Seed::new(1).rng(), PLAINLY_MIDDLE);
        let normals = [(0.0, 1.0), (-3.0, 0.7), (-0.0, 0.0)]
            .map(|(mean, std_dev)| Normal::new(mean, std_dev).unwrap());
        for _ in 0..20_000 {
            let near = *rng.pick(&[0.0, 0.5 - end, 0.5 - start, 0.5, 0.5 + end, 1.0]).unwrap();
            let p = near + rng.float(-1.0..1.0) / (1u64 << rng.int(0..60)) as f64;
            for normal in normals {
                let expected = curve::value(&normal, Tail::lower(p));
                assert_eq!(normal.quantile(p).to_bits(), expected.to_bits(), "{normal:?} at {p}");
            }
            for backend in Backend::all().filter(|_| PLAINLY_MIDDLE.contains(&(p - 0.5).abs())) {
                assert_eq!(backend.run(MiddleScore(p)), score(Tail::lower(p)), "{backend} at {p}");
            }
        }
    }
}
