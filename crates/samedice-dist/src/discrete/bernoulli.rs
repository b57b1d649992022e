//! [`Draw::chance`](crate::Draw::chance) as a distribution.

use samedice_core::Generator;

use crate::{Distribution, ParameterError, Unit, bulk, float, limits};

/// The values of [`Draw::chance`](crate::Draw::chance), for a probability that is checked once.
/// Draws one `next_u64`.
///
/// ```
/// use samedice_dist::{Bernoulli, Draw, Seed};
///
/// let mut mines = [false; 81];
/// Seed::new(1).rng().draw_into(&Bernoulli::new(0.12)?, &mut mines);
/// # assert!(mines.contains(&true));
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bernoulli {
    p: f64,
}

row! {
    /// True or false.
    Bernoulli "bernoulli" {
        /// The probability of true.
        p: f64 where limits::PROBABILITY,
    }
    new: Self::new(p),
    gives: |it, &hit| if hit { it.p > 0.0 } else { it.p < 1.0 },
    quantiles: always,
    draws: [(0.3), (0.0), (1.0)],
    refuses: [(1.5)],
}

impl Bernoulli {
    /// `true` with the probability `p`.
    ///
    /// # Errors
    /// Unless `p` is from 0 to 1.
    #[inline]
    pub fn new(p: f64) -> Result<Self, ParameterError> {
        Self::check_limits(p)?;
        Ok(Self { p })
    }

    /// The probability of `true`.
    #[must_use]
    pub const fn p(&self) -> f64 {
        self.p
    }
}

impl Distribution for Bernoulli {
    type Output = bool;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> bool {
        float::unit(rng.next_u64()) < self.p
    }

    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [bool]) {
        if bulk::is_worth_narrowing(out.len()) {
            bulk::narrowed(out, |room| Unit.draw_into(rng, room), |u| u < self.p);
        } else if cfg!(target_family = "wasm") {
            bulk::batched(rng, out, |word| float::unit(word) < self.p);
        } else {
            out.fill_with(|| self.draw(rng));
        }
    }
}
