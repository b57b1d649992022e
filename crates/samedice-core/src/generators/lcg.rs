//! Skipping ahead in the linear congruential generator under PCG.

/// The map `state * multiplier + increment`, modulo 2^128. Its low halves are the map modulo 2^64.
#[derive(Clone, Copy)]
pub(crate) struct Lcg {
    pub(crate) multiplier: u128,
    pub(crate) increment: u128,
}

impl Lcg {
    #[inline]
    pub(crate) const fn apply(self, state: u128) -> u128 {
        state.wrapping_mul(self.multiplier).wrapping_add(self.increment)
    }

    /// The map that takes two steps at once.
    #[inline]
    const fn doubled(self) -> Self {
        Self {
            multiplier: self.multiplier.wrapping_mul(self.multiplier),
            increment: self.apply(self.increment),
        }
    }

    /// The map that takes `steps` at once, which is a power of two.
    #[inline]
    pub(crate) fn leap(self, steps: usize) -> Self {
        (0..steps.ilog2()).fold(self, |map, _| map.doubled())
    }

    /// Brown, "Random number generation with arbitrary strides" (1994).
    pub(crate) const fn advance(mut self, mut state: u128, mut steps: u128) -> u128 {
        while steps > 0 {
            if steps & 1 == 1 {
                state = self.apply(state);
            }
            self = self.doubled();
            steps >>= 1;
        }
        state
    }
}
