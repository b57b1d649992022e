//! A distribution that is chosen at run time.

use core::fmt;

use samedice_core::Generator;

use super::field::Field;
use super::output::{Output, Source};
use super::row::{Examples, Family, Row, Visitor};
use super::{Argument, Buffer, CatalogueError, Description, Element, Value};
use crate::multivariate::Multivariate;
use crate::{Distribution, DrawError, Indexed, Seed};

macro_rules! families {
    ($($module:ident::$family:ident),+) => {
        #[derive(Clone, PartialEq)]
        #[allow(clippy::large_enum_variant, reason = "a box for each item would be slower")]
        pub(crate) enum Member {
            $($family(crate::$module::$family),)+
        }

        pub(super) static DESCRIPTIONS: &[&[Description]] =
            &[$(crate::$module::$family::DESCRIPTIONS),+];
        pub(crate) static EXAMPLES: &[&[[Examples; 2]]] = &[$(crate::$module::$family::EXAMPLES),+];

        impl AnyDistribution {
            // It only chooses another call, and each call costs WebAssembly a frame and a check.
            #[cfg_attr(not(target_arch = "wasm32"), inline)]
            #[cfg_attr(target_arch = "wasm32", inline(always))]
            pub(crate) fn visit<'a, V: Visitor<'a>>(&'a self, visitor: V) -> V::Output {
                match &self.0 {
                    $(Member::$family(member) => member.visit(visitor),)+
                }
            }

            /// Reads the parameters of the distribution that is so described.
            #[cfg(feature = "serde")]
            pub(crate) fn read<'de, D: serde::Deserializer<'de>>(
                description: &Description,
                parameters: D,
            ) -> Result<Self, D::Error> {
                $(let parameters = match Family::read(description.name(), parameters) {
                    Ok(read) => return read.map(|member| Self(Member::$family(member))),
                    Err(unread) => unread,
                };)+
                drop(parameters);
                unreachable!("every description comes from a family")
            }
        }
    };
}

families!(
    continuous::Continuous,
    discrete::Discrete,
    uniform::Uniforms,
    weighted::Weighted,
    multivariate::Multivariate,
    float_free::FloatFree
);

/// Any distribution of the [catalogue](super), chosen by name. It draws what its own type draws.
///
/// ```
/// use samedice_dist::catalogue::Buffer;
/// use samedice_dist::{AnyDistribution, Draw, Normal, Seed};
///
/// let height = AnyDistribution::new("normal", &[170.0.into(), 8.0.into()])?;
/// let mut rng = Seed::new(1).rng();
/// let hero = rng.draw(&height).as_f64();
/// assert_eq!(hero, Some(Seed::new(1).rng().draw(&Normal::new(170.0, 8.0)?)));
///
/// let mut crowd = vec![0.0; 10_000];
/// height.fill(&mut rng, Buffer::F64(&mut crowd))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Through serde it is a map from its name to its parameters, in every format:
/// `{"normal": {"mean": 170, "std_dev": 8}}` in JSON, or `normal = { mean = 170, std_dev = 8 }` in
/// TOML. One that has none is `{"unit": {}}`.
///
/// A program that uses it holds the code of every distribution.
#[derive(Clone, PartialEq)]
pub struct AnyDistribution(pub(crate) Member);

impl AnyDistribution {
    /// [`find`](super::find), and then [`build`](Description::build).
    ///
    /// # Errors
    /// If no distribution has that name, or it refuses the arguments.
    pub fn new(name: &str, arguments: &[Argument<'_>]) -> Result<Self, CatalogueError> {
        super::find(name)?.build(arguments)
    }

    /// Gives this distribution other arguments, as [`build`](Description::build) would. It keeps
    /// the factor of a covariance that has not changed, so many means cost one factorisation, and
    /// likewise what follows from a multinomial's weights.
    ///
    /// # Errors
    /// As for `build`. The distribution is then left as it was.
    #[doc(hidden)]
    pub fn rebuild(&mut self, arguments: &[Argument<'_>]) -> Result<(), CatalogueError> {
        if let Member::Multivariate(Multivariate::MultivariateNormal(normal)) = &mut self.0
            && let &[Argument::Floats(mean), Argument::Floats(covariance)] = arguments
            && covariance == normal.covariance()
            && normal.set_mean(mean).is_ok()
        {
            return Ok(());
        }
        if let Member::Multivariate(Multivariate::Multinomial(multinomial)) = &mut self.0
            && let &[n, Argument::Floats(weights)] = arguments
            && weights.len() == multinomial.weights().len()
            && let Ok(n) = <u64 as Field>::from_argument(n)
            && multinomial.set(n, weights).is_ok()
        {
            return Ok(());
        }
        *self = self.description().build(arguments)?;
        Ok(())
    }

    /// The description's element, without the search for the description.
    #[inline]
    pub(crate) fn element(&self) -> Element {
        struct ElementOf;
        impl Visitor<'_> for ElementOf {
            type Output = Element;

            fn visit<R: Row>(self, _: &R) -> Element {
                R::Output::ELEMENT
            }
        }
        self.visit(ElementOf)
    }

    /// Which distribution this is.
    #[must_use]
    pub fn description(&self) -> &'static Description {
        struct Name;
        impl Visitor<'_> for Name {
            type Output = &'static str;

            fn visit<R: Row>(self, _: &R) -> &'static str {
                R::NAME
            }
        }
        let name = self.visit(Name);
        super::all().find(|it| it.name() == name).expect("a family describes all its members")
    }

    /// How many elements one value has: 1, unless it is a vector.
    #[must_use]
    pub fn dimensions(&self) -> usize {
        struct Dimensions;
        impl Visitor<'_> for Dimensions {
            type Output = usize;

            fn visit<R: Row>(self, distribution: &R) -> usize {
                R::Output::dimensions(distribution)
            }
        }
        self.visit(Dimensions)
    }

    /// The values of a loop of draws, as fast as `draw_into` on the distribution's own type.
    ///
    /// # Errors
    /// If the buffer is not of the description's [`element`](Description::element), or its length
    /// is not a multiple of the [`dimensions`](Self::dimensions), or the work does not fit in
    /// memory. Then nothing is drawn.
    pub fn fill<G: Generator + ?Sized>(
        &self,
        rng: &mut G,
        out: Buffer<'_>,
    ) -> Result<(), DrawError> {
        self.visit(Fill(rng, out))
    }

    /// The values for the indices from `first` on, as [`Indexed::draw_into`] gives them.
    ///
    /// # Errors
    /// As for [`fill`](Self::fill).
    // Inline, so that only a program that calls it compiles it for every distribution.
    #[inline]
    pub fn fill_indexed(
        &self,
        indexed: &Indexed,
        first: u64,
        out: Buffer<'_>,
    ) -> Result<(), DrawError> {
        self.visit(Fill((indexed, first), out))
    }

    /// The first value of each seed's default generator, for a binding's `Keyed`. The buffer must
    /// hold as many values as there are seeds.
    #[doc(hidden)]
    #[inline]
    pub fn fill_seeded(&self, seeds: &[Seed], out: Buffer<'_>) -> Result<(), DrawError> {
        self.visit(Fill(seeds, out))
    }
}

struct Fill<'a, S>(S, Buffer<'a>);

impl<S: Source> Visitor<'_> for Fill<'_, S> {
    type Output = Result<(), DrawError>;

    fn visit<R: Row>(self, distribution: &R) -> Result<(), DrawError> {
        R::Output::fill(distribution, self.0, self.1)
    }
}

impl Distribution for AnyDistribution {
    type Output = Value;

    #[cfg_attr(target_arch = "wasm32", inline(always))]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> Value {
        struct DrawOne<'a, G: ?Sized>(&'a mut G);
        impl<G: Generator + ?Sized> Visitor<'_> for DrawOne<'_, G> {
            type Output = Value;

            #[inline(never)]
            fn visit<R: Row>(self, distribution: &R) -> Value {
                distribution.draw(self.0).into_value()
            }
        }
        self.visit(DrawOne(rng))
    }
}

impl fmt::Debug for AnyDistribution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        struct Show<'a, 'b>(&'a mut fmt::Formatter<'b>);
        impl Visitor<'_> for Show<'_, '_> {
            type Output = fmt::Result;

            fn visit<R: Row>(self, distribution: &R) -> fmt::Result {
                distribution.fmt(self.0)
            }
        }
        self.visit(Show(f))
    }
}
