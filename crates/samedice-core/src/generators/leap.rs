//! Skipping a few hundred steps of xoshiro256\*\*, which are too few to repay a jump.
//!
//! A step is linear over GF(2). So the state after a leap is the sum of what the leap makes of each
//! hex digit of the state alone.

use super::xoshiro256_star_star::{Xoshiro256StarStar, step};
use crate::jump::sum;

/// From this many steps on, a jump is the quicker.
const FAR: usize = 1024;

/// A leap takes as long as about 45 steps.
const SHORTEST: usize = 64;

static LEAPS: [Leap; 2] = [Leap::new(2 * SHORTEST), Leap::new(SHORTEST)];

/// `advance`, for steps that may be few.
#[inline]
pub(super) fn skip(rng: &mut Xoshiro256StarStar, mut steps: usize) {
    if steps >= FAR {
        return rng.advance(steps as u128);
    }
    let mut state = rng.state;
    (0..steps % SHORTEST).for_each(|_| step(&mut state));
    for leap in &LEAPS {
        while steps >= leap.steps {
            (state, steps) = (leap.after(state), steps - leap.steps);
        }
    }
    rng.state = state;
}

#[repr(C, align(32))]
struct Leap {
    /// By the place of a digit, and its value.
    images: [[[u64; 4]; 16]; 64],
    steps: usize,
}

impl Leap {
    const fn new(steps: usize) -> Self {
        let (mut images, mut bit) = ([[[0; 4]; 16]; 64], 0);
        while bit < 256 {
            let (mut image, mut taken) = ([0; 4], 0);
            image[bit / 64] = 1 << (bit % 64);
            while taken < steps {
                step(&mut image);
                taken += 1;
            }
            let (place, own, mut lower) = (&mut images[bit / 4], 1 << (bit % 4), 0);
            while lower < own {
                place[own | lower] = sum(place[lower], &image);
                lower += 1;
            }
            bit += 1;
        }
        Self { images, steps }
    }

    fn after(&self, state: [u64; 4]) -> [u64; 4] {
        let mut leapt = [0; 4];
        for (word, places) in state.into_iter().zip(self.images.as_chunks::<16>().0) {
            for (place, images) in places.iter().enumerate() {
                leapt = sum(leapt, &images[(word >> (4 * place) & 15) as usize]);
            }
        }
        leapt
    }
}
