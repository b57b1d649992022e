//! Uniform integers in lanes, by the method of [`below`](crate::below).

use bytemuck::{Pod, cast_slice_mut};
use samedice_core::__private::simd::{Mask, Vector};
use samedice_core::Generator;

use super::in_place::{self, Cursor, Pass};
use super::{InLanes, Outcomes, Words, fill_with};
use super::{is_worth_narrowing, is_worthwhile, narrowed};
use crate::Distribution;
use crate::below::{self, MAX_NARROW_COUNT};

const LOW_HALF: u64 = u32::MAX as u64;

/// Fills `out` with `first` plus numbers in `0..=max`. `wrap` keeps the low bits of a sum.
#[inline]
pub(crate) fn fill_ints<T: Pod, G: Generator + ?Sized>(
    rng: &mut G,
    (first, max): (u64, u64),
    out: &mut [T],
    wrap: impl Fn(u64) -> T,
) {
    // The sizes are tested as constants, so that a type compiles only the kernels that it can reach.
    let is_narrow = max < MAX_NARROW_COUNT;
    if const { size_of::<T>() == 8 } {
        if is_worthwhile(out.len()) {
            return if is_narrow {
                Narrow::<u64>::new(first, max).fill(rng, cast_slice_mut(out));
            } else {
                Wide::new(first, max).fill(rng, cast_slice_mut(out));
            };
        }
    } else if const { size_of::<T>() == 4 } {
        if is_narrow && is_worthwhile(out.len()) {
            return Narrow::<u32>::new(first, max).fill(rng, cast_slice_mut(out));
        } else if is_worth_narrowing(out.len()) {
            let wide = Wide::new(first, max);
            return narrowed(out, |room| wide.fill(rng, room), wrap);
        }
    } else if is_worth_narrowing(out.len()) {
        let narrow = Narrow::<u32>::new(first, max);
        return narrowed(out, |room| narrow.fill(rng, room), |sum: u32| wrap(sum.into()));
    }
    out.fill_with(|| wrap(first.wrapping_add(below::up_to(rng, max))));
}

/// A range that draws 32-bit words, for values of the type `T`. It seldom rejects one.
struct Narrow<T> {
    first: T,
    count: u32,
    /// The least low half of a product that is kept.
    threshold: u32,
}

/// `u32` or `u64`.
trait Sum: Pod + Into<u64> {
    fn wrap(sum: u64) -> Self;
}

impl Sum for u32 {
    #[inline]
    fn wrap(sum: u64) -> Self {
        sum as Self
    }
}

impl Sum for u64 {
    #[inline]
    fn wrap(sum: u64) -> Self {
        sum
    }
}

impl<T: Sum> Narrow<T> {
    #[inline]
    fn new(first: u64, max: u64) -> Self {
        let count = max as u32 + 1;
        Self { first: T::wrap(first), count, threshold: count.wrapping_neg() % count }
    }

    #[inline]
    fn fill<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [T]) {
        in_place::fill(self, self, rng, out);
    }
}

impl<T: Sum> Distribution for Narrow<T> {
    type Output = T;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> T {
        T::wrap(self.first.into().wrapping_add(below::below_narrow(rng, self.count).into()))
    }
}

impl<T: Sum> Pass for Narrow<T> {
    type Word = u32;

    #[inline(always)]
    fn convert<V: Vector>(&self, slots: &mut [u32], mut at: Cursor) -> Cursor {
        let (span, first) = (size_of::<T>() / 4, self.first.into());
        let (count, threshold) = (V::splat_32(self.count), V::splat_64(self.threshold.into()));
        let low_half = V::splat_64(LOW_HALF);
        while let Some(words) = slots[at.read..].get(..V::LANES_32) {
            let words = V::load(words);
            let [a, b] = if span == 1 { [words, words.shr_64(32)] } else { words.widen_32() };
            let [a, b] = [a.widening_mul(count), b.widening_mul(count)];
            let out = &mut slots[at.written..][..span * V::LANES_32];
            if span == 1 {
                let offsets = a.shr_64(32).or(b.and(V::splat_64(!LOW_HALF)));
                offsets.add_32(V::splat_32(first as u32)).store(out);
            } else {
                let out: &mut [u64] = cast_slice_mut(out);
                a.shr_64(32).add_64(V::splat_64(first)).store(out);
                b.shr_64(32).add_64(V::splat_64(first)).store(&mut out[V::LANES_64..]);
            }

            let [a, b] = [a.and(low_half).lt_i64(threshold), b.and(low_half).lt_i64(threshold)];
            if (a | b).any() {
                let [a, b] = [a.bits(), b.bits()];
                let kept = if span == 1 {
                    (2 * a.trailing_zeros()).min(2 * b.trailing_zeros() + 1)
                } else {
                    (a | b << V::LANES_64).trailing_zeros()
                } as usize;
                return Cursor { read: at.read + kept, written: at.written + span * kept };
            }
            at = Cursor { read: at.read + V::LANES_32, written: at.written + span * V::LANES_32 };
        }
        at
    }
}

/// A range that draws 64-bit words. It may reject up to half of them.
struct Wide {
    first: u64,
    /// Zero stands for 2^64.
    count: u64,
    /// The least low half of a product that is kept.
    threshold: u64,
}

impl Wide {
    #[inline]
    fn new(first: u64, max: u64) -> Self {
        let count = max.wrapping_add(1);
        Self { first, count, threshold: count.wrapping_neg().checked_rem(count).unwrap_or(0) }
    }

    #[inline]
    fn fill<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [u64]) {
        if self.count != 0 {
            return fill_with::<1, _, _>(self, self, rng, out);
        }
        super::from_one_word(rng, out, |word| self.first.wrapping_add(word));
    }
}

impl Distribution for Wide {
    type Output = u64;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> u64 {
        self.first.wrapping_add(below::below_wide(rng, self.count))
    }
}

impl InLanes for Wide {
    const REJECTS: bool = true;

    /// Long multiplication. A product of two halves, plus another half, always fits a lane.
    #[inline(always)]
    fn attempt<V: Vector, const WORDS: usize>(
        &self,
        words: &mut Words<'_, V, WORDS>,
    ) -> Outcomes<V> {
        let (word, low_half) = (words.next(), V::splat_64(LOW_HALF));
        let (a0, a1) = (word, word.shr_64(32));
        let (b0, b1) = (V::splat_64(self.count), V::splat_64(self.count >> 32));
        let lowest = a0.widening_mul(b0);
        let partial = a1.widening_mul(b0).add_64(lowest.shr_64(32));
        let middle = a0.widening_mul(b1).add_64(partial.and(low_half));
        let low = lowest.and(low_half).or(middle.shl_64(32));
        let high = a1.widening_mul(b1).add_64(partial.shr_64(32)).add_64(middle.shr_64(32));

        let is_rejected = low.lt_u64(V::splat_64(self.threshold));
        Outcomes {
            values: high.add_64(V::splat_64(self.first)),
            is_kept: !is_rejected,
            is_rejected,
        }
    }
}
