//! What every distribution can do, and how its constructor refuses a parameter.

mod error;
pub(crate) mod limits;
#[macro_use]
mod row;
#[macro_use]
pub(crate) mod vector;

use samedice_core::Generator;

pub use self::error::ParameterError;
pub use self::vector::VectorDistribution;

/// A recipe for turning random words into a value. Use one through [`Draw::draw`](crate::Draw::draw).
///
/// ```
/// use samedice_dist::{Distribution, Draw, Generator, Seed};
///
/// struct TwoDice;
///
/// impl Distribution for TwoDice {
///     type Output = u8;
///
///     fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> u8 {
///         rng.int(1..=6) + rng.int(1..=6)
///     }
/// }
///
/// let mut rng = Seed::new(1).rng();
/// assert!((2..=12).contains(&rng.draw(&TwoDice)));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a distribution",
    note = "a constructor's `Result` needs `?`, a template needs `given`, and `Loot` needs `table`",
    note = "a bag or a pity takes the generator, as in `bag.draw(&mut rng)` or `pity.roll(&mut rng)`"
)]
pub trait Distribution {
    /// What one draw gives.
    type Output;

    /// One value.
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> Self::Output;

    /// The same values, and the same generator afterwards, as a loop of [`draw`](Self::draw).
    #[inline]
    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [Self::Output]) {
        out.fill_with(|| self.draw(rng));
    }
}

impl<D: Distribution + ?Sized> Distribution for &D {
    type Output = D::Output;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> D::Output {
        D::draw(self, rng)
    }

    #[inline]
    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [D::Output]) {
        D::draw_into(self, rng, out);
    }
}
