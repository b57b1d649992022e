//! What the project's tests, vectors, tools and bindings share. It is no part of the public surface.

use core::fmt;

use samedice_core::{DefaultRng, Generator};
use samedice_seed::Seed;

#[cfg(feature = "alloc")]
pub use self::rows::{Examples, draw_checked, examples};
pub use crate::__math_functions as math_functions;
pub use crate::math::arrays::ArrayFunction;
pub use crate::math::list::{MATH_FUNCTIONS, MathFunction};
pub use crate::uniform::unit_f32::BetweenF32;
#[cfg(feature = "alloc")]
pub use crate::weighted::unpaired::UnpairedAliases;

/// The tables of `IntNormal` and `IntExponential`, which a shader needs too.
pub mod knots {
    pub use crate::float_free::knots::{EXPONENTIAL, NORMAL};
}

/// A mock 64-bit generator that gives chosen words. It prints as the number of words taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script<'a> {
    words: &'a [u64],
    taken: usize,
    afterwards: Option<DefaultRng>,
}

impl<'a> Script<'a> {
    /// Gives the words over and over.
    #[must_use]
    pub const fn repeating(words: &'a [u64]) -> Self {
        Self { words, taken: 0, afterwards: None }
    }

    /// Gives the words once, and then ordinary ones.
    #[must_use]
    pub fn then_random(words: &'a [u64]) -> Self {
        Self { afterwards: Some(Seed::new(1).rng()), ..Self::repeating(words) }
    }
}

impl Generator for Script<'_> {
    fn next_u32(&mut self) -> u32 {
        (self.next_u64() >> 32) as u32
    }

    fn next_u64(&mut self) -> u64 {
        let place = self.taken;
        self.taken += 1;
        match &mut self.afterwards {
            Some(rng) if place >= self.words.len() => rng.next_u64(),
            _ => self.words[place % self.words.len()],
        }
    }

    fn fill_bytes(&mut self, _: &mut [u8]) {
        unreachable!("samplers draw whole words");
    }
}

impl fmt::Display for Script<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.taken.fmt(f)
    }
}

#[cfg(feature = "alloc")]
mod rows {
    use samedice_core::Generator;

    use crate::catalogue::output::Output;
    use crate::catalogue::row::{Row, Visitor};
    use crate::catalogue::{self, AnyDistribution, Argument, Description, Value, any};

    /// A row's examples.
    #[derive(Clone, Copy, Debug)]
    pub struct Examples {
        /// The row.
        pub description: &'static Description,
        /// Arguments that it must accept. The first are typical.
        pub draws: &'static [&'static [Argument<'static>]],
        /// Arguments that it must refuse.
        pub refuses: &'static [&'static [Argument<'static>]],
    }

    /// The examples of every row.
    pub fn examples() -> impl Iterator<Item = Examples> {
        let rows = catalogue::all().zip(any::EXAMPLES.iter().copied().flatten());
        rows.map(|(description, &[draws, refuses])| Examples { description, draws, refuses })
    }

    /// A draw, and whether the distribution's row allows it.
    pub fn draw_checked<G: Generator>(
        distribution: &AnyDistribution,
        rng: &mut G,
    ) -> (Value, bool) {
        struct Checked<'a, G>(&'a mut G);
        impl<G: Generator> Visitor<'_> for Checked<'_, G> {
            type Output = (Value, bool);

            fn visit<R: Row>(self, distribution: &R) -> (Value, bool) {
                let value = distribution.draw(self.0);
                let is_allowed = distribution.gives(&value);
                (value.into_value(), is_allowed)
            }
        }
        distribution.visit(Checked(rng))
    }
}
