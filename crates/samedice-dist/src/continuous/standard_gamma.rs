//! The gamma distribution with a scale of 1: Marsaglia and Tsang, "A simple method for generating
//! gamma variables" (2000), with a tighter squeeze.

use core::fmt;

use samedice_core::__private::simd::{FillPath, Floats, Mask, Vector};
use samedice_core::Generator;

use super::small_gamma::SmallGamma;
use crate::bulk::{self, Formula, InLanes, Outcomes, Source, Words};
use crate::math::{Real, ln};
use crate::open_unit::open_unit;
use crate::rejection::until_accepted;
use crate::ziggurat::{self, Bell};

/// A value is `body * e^exponent`. They are kept apart because the product can underflow.
///
/// `P` is a vector of floats if each lane has a shape of its own.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct StandardGamma<P = f64> {
    pub(crate) shape: P,
    /// The paper's d and c: a candidate is d (1 + c x)^3, for a normal x.
    d: P,
    c: P,
    squeeze: P,
}

/// How lanes combine the plain squeeze with the close ones.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Squeezes {
    /// A branch spares the close ones, which suits a loop that must branch at a rejection anyway.
    InTurn,
    Together,
    /// The plain one adds nothing for a small shape.
    CloseAlone,
}

impl<P: Real> StandardGamma<P> {
    #[cfg_attr(target_os = "none", inline)]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(crate) fn new(shape: P) -> Self {
        let d = shape + P::select(shape.is_below(1.0), 1.0, 0.0) - 1.0 / 3.0;
        Self { shape, d, c: P::from(1.0) / (d * 9.0).sqrt(), squeeze: d * 108.0 }
    }

    /// (1 + c x)^3, and whether the squeeze accepts it.
    #[inline(always)]
    fn candidate<R: Real>(&self, x: R, u: R) -> (R, R::Truth)
    where
        P: Into<R>,
    {
        let root = x * Into::<R>::into(self.c) + 1.0;
        // By the series of ln(root), the chance to reject is below x^4 / (108 d min(root, 1)).
        let is_sure =
            ((x * x) * (x * x)).is_below(u * Into::<R>::into(self.squeeze) * root.at_most(1.0));
        (root * root * root, is_sure)
    }

    /// Whether [`accepts`](StandardGamma::accepts) is sure to be true, and sure to be false, without a logarithm.
    ///
    /// It asks whether -ln(1 - u) is above x^4 / (108 d) times the mean of 1 / (1 + c x s), where s
    /// has the density 4 s^3. That function is convex in s, so its mean lies between its value at
    /// 4/5 and its chord. And -ln(1 - u) lies between u / (1 - u/2) and u (1 - u/2) / (1 - u).
    #[inline(always)]
    fn close_squeezes<V: Vector>(&self, x: Floats<V>, u: Floats<V>) -> [V::Mask; 2]
    where
        P: Into<Floats<V>>,
    {
        let [d, c, squeeze]: [Floats<V>; 3] = [self.d.into(), self.c.into(), self.squeeze.into()];
        // Far more than rounding can move the full test.
        let slack = 1e-9 + 1e-12 * d;
        let (root, square, middle) = (1.0 + c * x, x * x, 1.0 - 0.5 * u);
        // The lanes wait for this test, so its factors are paired.
        let chord = (square * middle) * (square * (1.0 + 0.2 * c * x));
        let is_kept = chord.lt(squeeze * (u - slack) * root);
        let is_rejected =
            (squeeze * (u * middle + slack) * (0.2 + 0.8 * root)).lt(square * square * (1.0 - u));
        [is_kept & root.gt(0.0), is_rejected | root.le(0.0)]
    }

    /// One attempt at a body in each lane, from two words.
    #[inline(always)]
    pub(crate) fn attempts<V: Vector, const WORDS: usize>(
        &self,
        words: &mut Words<'_, V, WORDS>,
        squeezes: Squeezes,
    ) -> Outcomes<V>
    where
        P: Into<Floats<V>>,
    {
        let (x, u): (Floats<V>, Floats<V>) = (words.normal(), words.open_unit());
        let (cube, is_sure) = self.candidate(x, u);
        let values = (cube * self.d).0;
        if squeezes == Squeezes::InTurn && is_sure.all() {
            return Outcomes::all_kept(values);
        }
        let [is_kept, is_rejected] = self.close_squeezes(x, u);
        let is_kept = if squeezes == Squeezes::CloseAlone { is_kept } else { is_sure | is_kept };
        Outcomes { values, is_kept, is_rejected }
    }
}

impl StandardGamma {
    /// The method needs a shape of 1 or more. A smaller one is raised by 1, and the value is then
    /// multiplied by u^(1 / shape) for a uniform u.
    #[inline]
    pub(crate) fn has_exponent(&self) -> bool {
        self.shape < 1.0
    }

    /// The words that a body and an exponent take in the common case.
    #[inline]
    pub(crate) fn words(&self) -> usize {
        2 + usize::from(self.has_exponent())
    }

    /// Always above zero.
    #[cfg_attr(any(target_os = "none", target_family = "wasm"), inline)]
    #[cfg_attr(not(any(target_os = "none", target_family = "wasm")), inline(always))]
    pub(crate) fn body<G: Generator + ?Sized>(&self, rng: &mut G) -> f64 {
        until_accepted(
            self.d,
            #[cfg_attr(not(target_os = "none"), inline(always))]
            || {
                let x = ziggurat::standard(Bell, rng);
                let u = open_unit(rng.next_u64());
                let (cube, is_sure) = self.candidate(x, u);
                (is_sure || self.accepts(x, cube, u)).then_some(self.d * cube)
            },
        )
    }

    #[cold]
    fn accepts(&self, x: f64, cube: f64, u: f64) -> bool {
        cube > 0.0 && ln(1.0 - u) < 0.5 * x * x + self.d * (1.0 - cube + ln(cube))
    }

    /// `draw_into`, for a distribution that gives this one's values times `scale`. With an exponent,
    /// it adds `ln_scale` to that instead.
    #[inline]
    pub(crate) fn fill_scaled<G: Generator + ?Sized>(
        &self,
        scale: f64,
        ln_scale: Option<f64>,
        distribution: &impl Formula,
        rng: &mut G,
        out: &mut [f64],
    ) {
        if !bulk::is_worthwhile(out.len()) {
            out.fill_with(|| distribution.draw(rng));
        } else if let Some(ln_scale) = ln_scale {
            bulk::fill_in_place(&SmallGamma { gamma: *self, ln_scale }, distribution, rng, out);
        } else {
            bulk::fill_with::<2, _, _>(&ScaledBody { gamma: *self, scale }, distribution, rng, out);
        }
    }

    /// Zero or less. Draws nothing unless [`has_exponent`](Self::has_exponent).
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(crate) fn exponent<R: Real>(&self, source: &mut impl Source<R>) -> R {
        if self.has_exponent() { -source.wait() / self.shape } else { R::from(0.0) }
    }
}

/// A body with no other draw beside it. So a rejected attempt leaves the next one's words in step,
/// and the lanes need not stop.
struct ScaledBody {
    gamma: StandardGamma,
    scale: f64,
}

impl InLanes for ScaledBody {
    const REJECTS: bool = true;
    /// Its lanes are too few to repay the close squeezes, which `draw` does without.
    const NO_GAIN_FROM: &'static [FillPath] = &[FillPath::Neon];

    #[inline(always)]
    fn attempt<V: Vector, const WORDS: usize>(
        &self,
        words: &mut Words<'_, V, WORDS>,
    ) -> Outcomes<V> {
        let bodies = self.gamma.attempts(words, Squeezes::Together);
        Outcomes { values: (Floats(bodies.values) * self.scale).0, ..bodies }
    }
}

/// The rest follows from the shape.
impl fmt::Debug for StandardGamma {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.shape.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use samedice_core::__private::simd::{self, Kernel};

    use super::*;

    /// Checks the close squeezes on either side of the u at which the full test changes its mind.
    struct AroundTheEdge(StandardGamma, f64);

    impl Kernel for AroundTheEdge {
        type Output = ();

        #[inline(always)]
        fn run<V: Vector>(self) {
            let Self(gamma, x) = self;
            let (cube, _) = gamma.candidate(x, 0.5);
            let with_bit = |word: u64, bit: u32| {
                word | u64::from(!gamma.accepts(x, cube, open_unit(word | 1 << bit))) << bit
            };
            let edge = (12..64).rev().fold(0, with_bit);
            for u in [edge, edge.saturating_add(1 << 12)].map(open_unit) {
                let [is_kept, is_rejected] = gamma.close_squeezes::<V>(x.into(), u.into());
                let is_wrong = if gamma.accepts(x, cube, u) { is_rejected } else { is_kept };
                assert!(!is_wrong.any(), "{gamma:?} at {x}, {u}");
            }
        }
    }

    #[test]
    fn the_close_squeezes_agree_with_the_full_test() {
        for shape in [1.0, 1.5, 4.0, 100.0, 1e4, 1e6, 1e9, 1e12, 1e15] {
            for x in (-1300..1300).map(|step| f64::from(step) / 100.0 + 0.001) {
                simd::run(AroundTheEdge(StandardGamma::new(shape), x));
            }
        }
    }

    #[test]
    fn the_squeeze_accepts_only_what_the_full_test_accepts() {
        for shape in [0.01, 1.0, 1.5, 4.0, 100.0] {
            let gamma = StandardGamma::new(shape);
            for x in (-1000..1000).map(|step| f64::from(step) / 100.0 + 0.005) {
                let root = 1.0 + gamma.c * x;
                let least_sure = x * x * x * x / (gamma.squeeze * root.min(1.0)) + 1e-12;
                if root > 0.0 && least_sure < 1.0 {
                    assert!(gamma.accepts(x, root * root * root, least_sure), "{shape} at {x}");
                }
            }
        }
    }
}
