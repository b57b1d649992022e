//! Gamma values with a shape below 1, in vector lanes.
//!
//! A value takes three words, but a rejected attempt only two, which moves the words of every later
//! value. So the lanes start over about once in 30 values. To lose little each time, they first only
//! gather bodies and waits, and work out the costly powers later.

use samedice_core::__private::simd::{Floats, Mask, Vector};
use samedice_core::Generator;

use super::standard_gamma::{Squeezes, StandardGamma};
use crate::bulk::{Cursor, Outcomes, Pass, Source, Words};
use crate::math::{Real, exp};

/// The most values that are gathered at a time.
const ROOM: usize = 256;

/// Makes `body * exp(-wait / shape + ln_scale)`.
pub(super) struct SmallGamma {
    pub(super) gamma: StandardGamma,
    pub(super) ln_scale: f64,
}

impl Pass for SmallGamma {
    type Word = u64;
    const LEAST_WORDS: usize = 3;

    #[inline(always)]
    fn convert<V: Vector>(&self, slots: &mut [u64], mut at: Cursor) -> Cursor {
        // This spares clearing the lists.
        if slots.len() - at.read < 3 * V::LANES_64 {
            return at;
        }
        let (mut bodies, mut waits) = ([0.0; ROOM], [0.0; ROOM]);
        loop {
            let (count, taken) = self.gather::<V>(&slots[at.read..], &mut bodies, &mut waits);
            if count == 0 {
                return at;
            }
            self.finish::<V::Paired>(count, &bodies, &mut waits, &mut slots[at.written..]);
            at = Cursor { read: at.read + taken, written: at.written + count };
        }
    }
}

impl SmallGamma {
    /// Writes `count` values, and may spoil the rest of a vector after them.
    #[inline(always)]
    fn finish<V: Vector>(
        &self,
        count: usize,
        bodies: &[f64; ROOM],
        waits: &mut [f64; ROOM],
        out: &mut [u64],
    ) {
        // The division has a loop of its own, as the processor overlaps short loops better.
        let exponents = &mut waits[..count.next_multiple_of(V::LANES_64)];
        for lanes in exponents.chunks_exact_mut(V::LANES_64) {
            (-Floats::<V>::load(lanes) / self.gamma.shape + self.ln_scale).store(lanes);
        }
        let parts = bodies.chunks_exact(V::LANES_64).zip(exponents.chunks_exact(V::LANES_64));
        let (out, mut sum) = (&mut out[..exponents.len()], Floats::<V>::splat(0.0));
        for (slots, (bodies, exponents)) in out.chunks_exact_mut(V::LANES_64).zip(parts) {
            let values = Floats::<V>::load(bodies) * Floats::load(exponents).exp();
            values.0.store(slots);
            sum = sum + values;
        }
        // The lanes give NaN for an exponent that they do not know.
        if !sum.eq(sum).all() {
            for (place, slot) in out[..count].iter_mut().enumerate() {
                if f64::from_bits(*slot).is_nan() {
                    *slot = (bodies[place] * exp(exponents[place])).to_bits();
                }
            }
        }
    }

    /// Says how many values it drew a body and a wait for, and how many words those took.
    #[inline(always)]
    fn gather<V: Vector>(
        &self,
        words: &[u64],
        bodies: &mut [f64; ROOM],
        waits: &mut [f64; ROOM],
    ) -> (usize, usize) {
        // `next` is ahead of `taken` if the value under way has had an attempt rejected.
        let (mut count, mut taken, mut next) = (0, 0, 0);
        // A copy stays in registers.
        let gamma = self.gamma;
        // With eight lanes, the close squeezes are needed too often for a branch to repay.
        let squeezes = if V::LANES_64 < 8 { Squeezes::InTurn } else { Squeezes::CloseAlone };
        while count <= ROOM - V::LANES_64
            && let Some(attempts) = words.get(next..).and_then(|rest| rest.get(..3 * V::LANES_64))
        {
            let attempts = &mut Words::<V, 3>::new(attempts);
            let Outcomes { values, is_kept, is_rejected } = gamma.attempts(attempts, squeezes);
            let lanes: Floats<V> = attempts.wait();
            values.store(&mut bodies[count..]);
            lanes.store(&mut waits[count..]);
            let is_kept = is_kept & lanes.eq(lanes);
            if is_kept.all() {
                count += V::LANES_64;
                next += 3 * V::LANES_64;
                taken = next;
                continue;
            }
            let kept = is_kept.bits().trailing_ones() as usize;
            // Only `body` counts a run of rejections, and gives up at its limit.
            if kept > 0 || next == taken {
                count += kept;
                taken = next + 3 * kept;
                if is_rejected.bits() >> kept & 1 == 1 {
                    next = taken + 2;
                    continue;
                }
            }
            let mut rng = &mut Ahead { words, taken };
            (bodies[count], waits[count]) = (self.gamma.body(rng), rng.wait());
            if rng.taken > words.len() {
                break;
            }
            (count, taken, next) = (count + 1, rng.taken, rng.taken);
        }
        (count, taken)
    }
}

/// Gives the words that were drawn ahead, and then zeros.
struct Ahead<'a> {
    words: &'a [u64],
    taken: usize,
}

impl Generator for Ahead<'_> {
    fn next_u32(&mut self) -> u32 {
        unreachable!("a gamma value takes 64-bit words");
    }

    #[inline]
    fn next_u64(&mut self) -> u64 {
        self.taken += 1;
        self.words.get(self.taken - 1).copied().unwrap_or(0)
    }

    fn fill_bytes(&mut self, _: &mut [u8]) {
        unreachable!("a gamma value takes 64-bit words");
    }
}

#[cfg(test)]
mod tests {
    use samedice_core::__private::simd::{Backend, Kernel};
    use samedice_seed::Seed;

    use super::*;
    use crate::math::ln;
    use crate::{Draw, Gamma};

    const GAP: usize = 8;

    /// One run of the lanes, for a shape and a count of words.
    struct OneRun(f64, usize);

    impl Kernel for OneRun {
        type Output = ();

        #[inline(always)]
        fn run<V: Vector>(self) {
            let (Self(shape, words), mut slots) = (self, [0; GAP + 2000]);
            let (slots, seed) = (&mut slots[..GAP + words], Seed::new(words as u64));
            seed.rng().fill_u64(&mut slots[GAP..]);
            let lanes = SmallGamma { gamma: StandardGamma::new(shape), ln_scale: ln(3.0) };
            let at = lanes.convert::<V>(slots, Cursor { read: GAP, written: 0 });

            let (mut looped, mut skipped) = (seed.rng(), seed.rng());
            let gamma = Gamma::new(shape, 3.0).unwrap();
            assert!(slots[..at.written].iter().all(|&bits| bits == looped.draw(&gamma).to_bits()));
            skipped.advance((at.read - GAP) as u128);
            assert_eq!(looped, skipped);
            assert!(slots.len() - at.read < 40, "the lanes stopped early");
        }
    }

    /// With the least shape, half of the exponents are beyond those that the lanes know.
    #[test]
    fn every_back_end_draws_the_plain_loop_until_the_words_run_out() {
        for backend in Backend::all() {
            for shape in [0.001, 0.5, 0.999] {
                (0..2000).step_by(71).for_each(|words| backend.run(OneRun(shape, words)));
            }
        }
    }
}
