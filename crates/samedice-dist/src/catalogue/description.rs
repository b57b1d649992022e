//! What the catalogue says of a distribution.

use core::ops::RangeInclusive;

use super::field::Field;
use super::output::Output;
use super::row::Row;
use super::{AnyDistribution, Argument, CatalogueError, Element, ParameterKind};
use crate::limits::Limits;

type Build = fn(&[Argument<'_>]) -> Result<AnyDistribution, CatalogueError>;

/// A distribution's name, parameters and output. Get one from [`all`](super::all) or
/// [`find`](super::find).
///
/// ```
/// use samedice_dist::{Draw, Seed, catalogue};
///
/// // Look the name up once, and build as often as the parameters change.
/// let poisson = catalogue::find("poisson")?;
/// let mut rng = Seed::new(1).rng();
/// for mean in [0.5, 4.0, 120.0] {
///     println!("{}", rng.draw(&poisson.build(&[mean.into()])?));
/// }
/// # Ok::<(), catalogue::CatalogueError>(())
/// ```
#[derive(Debug)]
pub struct Description {
    name: &'static str,
    type_name: &'static str,
    summary: &'static str,
    parameters: &'static [Parameter],
    element: Element,
    is_vector: bool,
    has_quantiles: bool,
    has_wide_values: bool,
    has_mean_cv: bool,
    build: Build,
}

impl Description {
    pub(crate) const fn of<R: Row>(build: Build) -> Self {
        Self {
            name: R::NAME,
            type_name: R::TYPE_NAME,
            summary: R::SUMMARY.trim_ascii(),
            parameters: R::PARAMETERS,
            element: R::Output::ELEMENT,
            is_vector: R::Output::IS_VECTOR,
            has_quantiles: R::QUANTILES.is_some(),
            has_wide_values: R::WIDE_VALUES,
            has_mean_cv: R::MEAN_CV,
            build,
        }
    }

    /// The name in stored forms and in the program, such as `log-normal`.
    #[must_use]
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The name of the Rust type, such as `LogNormal`.
    #[must_use]
    pub const fn type_name(&self) -> &'static str {
        self.type_name
    }

    /// A sentence on what it gives. The wording may change.
    #[must_use]
    pub const fn summary(&self) -> &'static str {
        self.summary
    }

    /// The parameters, in the constructor's order.
    #[must_use]
    pub const fn parameters(&self) -> &'static [Parameter] {
        self.parameters
    }

    /// The type of a value, or of each of its coordinates.
    #[must_use]
    pub const fn element(&self) -> Element {
        self.element
    }

    /// Whether a value is a list, of [`AnyDistribution::dimensions`] elements.
    #[must_use]
    pub const fn is_vector(&self) -> bool {
        self.is_vector
    }

    /// Whether [`AnyDistribution::as_quantile`] answers for it. For `uniform-int`, that also
    /// depends on the arguments.
    #[must_use]
    pub const fn has_quantiles(&self) -> bool {
        self.has_quantiles
    }

    /// Whether its values are of [`Element::U64`], and may be too great for an `i64`.
    #[must_use]
    #[doc(hidden)]
    pub const fn has_wide_values(&self) -> bool {
        self.has_wide_values
    }

    /// Whether its type can also be built from a mean and a coefficient of variation, as by
    /// [`LogNormal::from_mean_cv`](crate::LogNormal::from_mean_cv).
    #[must_use]
    #[doc(hidden)]
    pub const fn has_mean_cv(&self) -> bool {
        self.has_mean_cv
    }

    /// The distribution with these arguments, in the order of [`parameters`](Self::parameters). One
    /// that has a default may be left off the end. It allocates only for lists and text.
    ///
    /// # Errors
    /// If there are too few or too many, or one is of the wrong kind or outside its limits, or
    /// the distribution does not fit in memory.
    #[inline]
    pub fn build(&self, arguments: &[Argument<'_>]) -> Result<AnyDistribution, CatalogueError> {
        (self.build)(arguments)
    }
}

/// One parameter of a distribution.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    name: &'static str,
    summary: &'static str,
    kind: ParameterKind,
    limits: Limits,
    default: Option<Argument<'static>>,
    is_matrix: bool,
}

impl Parameter {
    pub(crate) const fn new<F: Field>(
        name: &'static str,
        summary: &'static str,
        limits: Limits,
    ) -> Self {
        let summary = summary.trim_ascii();
        Self { name, summary, kind: F::KIND, limits, default: None, is_matrix: false }
    }

    pub(crate) const fn matrix(self) -> Self {
        Self { is_matrix: true, ..self }
    }

    pub(crate) const fn or(self, default: Argument<'static>) -> Self {
        Self { default: Some(default), ..self }
    }

    /// The name in stored forms and in errors, such as `std_dev`.
    #[must_use]
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// A sentence on what it means. The wording may change.
    #[must_use]
    pub const fn summary(&self) -> &'static str {
        self.summary
    }

    /// The kind of argument that it takes.
    #[must_use]
    pub const fn kind(&self) -> ParameterKind {
        self.kind
    }

    /// Whether its list is a square matrix, row after row.
    #[must_use]
    pub const fn is_matrix(&self) -> bool {
        self.is_matrix
    }

    /// The range that holds every allowed number, or each number of a list. Another parameter may
    /// narrow it, and a later release may widen it.
    #[inline]
    #[must_use]
    pub const fn limits(&self) -> RangeInclusive<f64> {
        self.limits.range()
    }

    /// The limits in words, such as `from 0 to 1`.
    #[must_use]
    pub const fn allowed(&self) -> &'static str {
        self.limits.words()
    }

    /// Its value if it is left out, if it may be.
    #[must_use]
    pub const fn default(&self) -> Option<Argument<'static>> {
        self.default
    }
}
