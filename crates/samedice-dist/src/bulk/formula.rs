//! Samplers that are written once, for one value and for a vector of them.

use samedice_core::__private::simd::{Floats, Vector};
use samedice_core::Generator;

use super::{InLanes, Outcomes, Varies, Words};
use crate::Distribution;
use crate::continuous::standard_gamma::{Squeezes, StandardGamma};
use crate::math::{NAN, Real};
use crate::open_unit::open_unit;
use crate::ziggurat::{self, Bell, Decay};

/// A float that is worked out from simpler draws. `value` must be `#[inline(always)]`, and must
/// pass on any NaN, which in lanes marks a draw that left the common case.
pub(crate) trait Formula: Distribution<Output = f64> {
    fn value<R: Real>(&self, source: &mut impl Source<R>) -> R;

    /// The body of [`Distribution::draw`].
    #[inline(always)]
    fn draw_one<G: Generator + ?Sized>(&self, mut rng: &mut G) -> f64 {
        self.value(&mut rng)
    }
}

impl<F: Formula> InLanes for F {
    #[inline(always)]
    fn attempt<V: Vector, const WORDS: usize>(
        &self,
        words: &mut Words<'_, V, WORDS>,
    ) -> Outcomes<V> {
        Outcomes::unless_nan(self.value(words))
    }
}

/// A [`Formula`]'s common case, for parameters that may differ from lane to lane. Where they break
/// a rule that ties one to another, it gives NaN.
pub(crate) trait FormulaOf<const N: usize, const WORDS: usize = 1> {
    /// See [`Varies::LEAST`].
    const LEAST: [f64; N] = [f64::NEG_INFINITY; N];

    fn value_at<R: Real>(parameters: [R; N], source: &mut impl Source<R>) -> R;
}

impl<F: FormulaOf<N, WORDS>, const N: usize, const WORDS: usize> Varies<N, WORDS> for F {
    const LEAST: [f64; N] = <F as FormulaOf<N, WORDS>>::LEAST;

    #[inline(always)]
    fn attempt_at<V: Vector>(
        parameters: [Floats<V>; N],
        words: &mut Words<'_, V, WORDS>,
    ) -> Outcomes<V> {
        Outcomes::unless_nan(F::value_at(parameters, words))
    }
}

/// The simpler draws. Each takes one word in its common case, unless it says otherwise.
pub(crate) trait Source<R: Real> {
    /// See [`open_unit`].
    fn open_unit(&mut self) -> R;

    /// A standard normal value.
    fn normal(&mut self) -> R;

    /// A standard exponential value.
    fn wait(&mut self) -> R;

    /// A wait whose sign is bit 10 of its first word, which the ziggurat does not use.
    fn signed_wait(&mut self) -> R;

    /// See [`StandardGamma::body`]. Two words.
    fn gamma_body(&mut self, gamma: &StandardGamma) -> R;

    /// The body of a standard gamma value, which is all of it for a shape of 1 or more. Two words.
    fn gamma_body_at(&mut self, shape: R) -> R;

    /// Another formula's value, from as many words as that takes.
    fn value_of(&mut self, formula: &impl Formula) -> R;
}

impl<G: Generator + ?Sized> Source<f64> for &mut G {
    #[inline(always)]
    fn open_unit(&mut self) -> f64 {
        open_unit(G::next_u64(self))
    }

    #[inline(always)]
    fn normal(&mut self) -> f64 {
        ziggurat::standard(Bell, *self)
    }

    #[inline(always)]
    fn wait(&mut self) -> f64 {
        ziggurat::standard(Decay, *self)
    }

    #[inline(always)]
    fn signed_wait(&mut self) -> f64 {
        let word = G::next_u64(self);
        f64::from_bits(ziggurat::starting_with(word, Decay, *self).to_bits() | word >> 10 << 63)
    }

    #[inline(always)]
    fn gamma_body(&mut self, gamma: &StandardGamma) -> f64 {
        gamma.body(*self)
    }

    #[inline(always)]
    fn gamma_body_at(&mut self, shape: f64) -> f64 {
        StandardGamma::new(shape).body(*self)
    }

    #[inline(always)]
    fn value_of(&mut self, formula: &impl Formula) -> f64 {
        formula.draw(*self)
    }
}

impl<V: Vector, const WORDS: usize> Source<Floats<V>> for Words<'_, V, WORDS> {
    #[inline(always)]
    fn open_unit(&mut self) -> Floats<V> {
        crate::open_unit::open_units(self.next())
    }

    #[inline(always)]
    fn normal(&mut self) -> Floats<V> {
        let values = ziggurat::in_lanes(Bell, self).0;
        self.drawn(values)
    }

    #[inline(always)]
    fn wait(&mut self) -> Floats<V> {
        let values = ziggurat::in_lanes(Decay, self).0;
        self.drawn(values)
    }

    #[inline(always)]
    fn signed_wait(&mut self) -> Floats<V> {
        let (waits, words) = ziggurat::in_lanes(Decay, self);
        self.drawn(Floats(waits.0.or(words.shr_64(10).shl_64(63))))
    }

    #[inline(always)]
    fn gamma_body(&mut self, gamma: &StandardGamma) -> Floats<V> {
        gamma_bodies(gamma, self)
    }

    #[inline(always)]
    fn gamma_body_at(&mut self, shape: Floats<V>) -> Floats<V> {
        gamma_bodies(&StandardGamma::new(shape), self)
    }

    #[inline(always)]
    fn value_of(&mut self, formula: &impl Formula) -> Floats<V> {
        formula.value(self)
    }
}

#[inline(always)]
fn gamma_bodies<P: Real + Into<Floats<V>>, V: Vector, const WORDS: usize>(
    gamma: &StandardGamma<P>,
    words: &mut Words<'_, V, WORDS>,
) -> Floats<V> {
    let Outcomes { values, is_kept, is_rejected } = gamma.attempts(words, Squeezes::InTurn);
    words.reject(is_rejected);
    words.drawn(Floats::select(is_kept, Floats(values), NAN))
}
