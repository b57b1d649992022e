//! The two macros that declare the catalogue. docs/architecture.md shows them at work.

/// A distribution's row, which stands in its own file.
///
/// | part | is |
/// | --- | --- |
/// | the head | a one-line summary, the type, and its name in kebab case |
/// | the parameters | in the constructor's order. Each has a getter of its name. The last may have a default. `as matrix` marks a list that is a square matrix |
/// | `new` | the distribution, from those parameters |
/// | `gives` | what holds for every value, besides being finite |
/// | `quantiles`, if it has them | `always`, or a function that gives them for the parameters that have some |
/// | `each`, if it has one | a faster loop over [arrays of parameters](crate::catalogue::each) than building each distribution |
/// | `has`, if any holds | `WIDE_VALUES`, `MEAN_CV`: see `Description`'s methods |
/// | `draws`, `refuses` | examples, which become vectors. The gallery shows the first that draws |
///
/// It defines `check_limits` for the constructor to call, and the type's serde form: a struct of
/// the parameters. A type that has another form ends its row with `own_serde_form`.
macro_rules! row {
    (
        $(#[doc = $summary:literal])+
        $type:ident $(<$generic:ty>)? $name:literal {$(
            $(#[doc = $doc:literal])+
            $field:ident: $field_type:ty $(= $default:literal)? $(as $shape:ident)? where $limits:expr,
        )*}
        new: $new:expr,
        gives: $gives:expr,
        $(quantiles: $quantiles:expr,)?
        $(each: $each:expr,)?
        $(has: [$($fact:ident),+],)?
        draws: [$($drawn:tt),+ $(,)?],
        refuses: [$($refused:tt),* $(,)?],
        $($own_serde_form:ident,)?
    ) => {
        impl $type $(<$generic>)? {
            #[inline]
            #[allow(dead_code, reason = "not every constructor has limits to check")]
            fn check_limits(
                $($field: impl $crate::limits::Limited),*
            ) -> Result<(), $crate::ParameterError> {
                $($crate::limits::Limited::check($field, $limits, stringify!($field))?;)*
                Ok(())
            }
        }

        #[cfg(feature = "alloc")]
        const _: () = {
            #[allow(unused_imports, reason = "a row may have no parameters")]
            use $crate::catalogue::field::Field;
            use $crate::catalogue::{Argument, CatalogueError, Column, Parameter, row};

            const ARITY: usize = <[&str]>::len(&[$(stringify!($field)),*]);

            const fn example(
                $($field: <$field_type as Field>::Example),*
            ) -> [Argument<'static>; ARITY] {
                [$($crate::catalogue::field::Example::<$field_type>::argument($field)),*]
            }

            impl row::Row for $type $(<$generic>)? {
                const NAME: &str = $name;
                const TYPE_NAME: &str = stringify!($type);
                const SUMMARY: &str = concat!($($summary),+);
                const PARAMETERS: &[Parameter] = &[$(
                    Parameter::new::<$field_type>(stringify!($field), concat!($($doc),+), $limits)
                        $(.or($crate::catalogue::field::Example::<$field_type>::argument($default)))?
                        $(.$shape())?
                ),*];
                const TAKES_NUMBERS: bool = true $(&& <$field_type>::KIND.is_number())*;
                $(const QUANTILES: Option<row::Quantiles<Self>> = {
                    #[allow(unused_imports, reason = "a row may bring a function of its own")]
                    use row::always;
                    Some($quantiles)
                };)?
                $($(const $fact: bool = true;)+)?
                const DRAWS: row::Examples = &[$(&example $drawn),+];
                const REFUSES: row::Examples = &[$(&example $refused),*];

                #[inline]
                fn build(arguments: &[Argument<'_>]) -> Result<Self, CatalogueError> {
                    let [$($field),*] = row::pair_up(Self::PARAMETERS, arguments)?;
                    $(let $field = $crate::catalogue::field::take::<$field_type>($field)?;)*
                    $new.map_err(row::Refusal::into_error)
                }

                #[inline(always)]
                fn at(columns: &[Column<'_>], _place: usize) -> Option<Self> {
                    let &[$($field),*] = columns else { return None };
                    $(let $field = <$field_type as Field>::from_bits($field.count(_place))?;)*
                    $new.ok()
                }

                $(#[inline]
                fn fill_each<S: $crate::catalogue::each::Rngs>(
                    columns: &[Column<'_>],
                    rngs: &mut S,
                    out: &mut [Self::Output],
                ) -> Option<()> {
                    #[allow(unused_imports, reason = "a row may bring a function of its own")]
                    use $crate::catalogue::each::{in_lanes, in_uneven_lanes, one_by_one};
                    let each: fn([Column<'_>; ARITY], &mut S, &mut [Self::Output]) -> _ = $each;
                    each(columns.try_into().ok()?, rngs, out)
                })?

                #[inline]
                fn gives(&self, value: &Self::Output) -> bool {
                    let rule: fn(&Self, &Self::Output) -> bool = $gives;
                    rule(self, value)
                }
            }
        };

        #[cfg(feature = "serde")]
        serde_form! {
            $($own_serde_form)?
            ($type $(<$generic>)?, $new) {$($field: $field_type $(= $default)?,)*}
        }
    };
}

/// A struct of the parameters, which is read back through the constructor.
#[cfg(feature = "serde")]
macro_rules! serde_form {
    (own_serde_form $($unused:tt)*) => {};
    (($type:ident $(<$generic:ty>)?, $new:expr) {
        $($field:ident: $field_type:ty $(= $default:literal)?,)*
    }) => {
        const _: () = {
            use serde::{Deserialize, Deserializer, Serialize, Serializer};

            // Some formats write a struct's name, so this one has the type's own.
            type Checked = self::$type $(<$generic>)?;
            #[derive(Serialize, Deserialize)]
            #[serde(deny_unknown_fields)]
            struct $type {$(
                #[serde(serialize_with = "crate::serde_forms::field::Field::write")]
                #[serde(deserialize_with = "crate::serde_forms::field::Field::read")]
                $(#[doc = stringify!($default)] #[serde(default = "default")])?
                $field: $field_type,
            )*}

            $($(fn default() -> $field_type { $default })?)*

            impl Serialize for Checked {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    $type { $($field: self.$field().into()),* }.serialize(serializer)
                }
            }

            impl<'de> Deserialize<'de> for Checked {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    let $type { $($field),* } = Deserialize::deserialize(deserializer)?;
                    $new.map_err(serde::de::Error::custom)
                }
            }
        };
    };
}

/// Exports a folder's distributions, and lists their rows in the catalogue.
macro_rules! family {
    ($family:ident: $($(#[$cfg:meta])? $module:ident::$type:ident $(<$generic:ty>)?,)+) => {
        $($(#[$cfg])? pub use self::$module::$type;)+

        #[cfg(feature = "alloc")]
        #[derive(Clone, PartialEq)]
        #[allow(clippy::large_enum_variant, reason = "a box for each item would be slower")]
        pub(crate) enum $family {
            $($type($type $(<$generic>)?),)+
        }

        #[cfg(feature = "alloc")]
        const _: () = {
            use $crate::catalogue::{AnyDistribution, Description, any::Member, row};

            impl row::Family for $family {
                const DESCRIPTIONS: &[Description] = &[$(
                    Description::of::<$type $(<$generic>)?>(|arguments| {
                        let built = row::Row::build(arguments)?;
                        Ok(AnyDistribution(Member::$family(Self::$type(built))))
                    }),
                )+];
                const EXAMPLES: &[[row::Examples; 2]] = &[$([
                    <$type $(<$generic>)? as row::Row>::DRAWS,
                    <$type $(<$generic>)? as row::Row>::REFUSES,
                ],)+];

                #[cfg_attr(not(target_arch = "wasm32"), inline)]
                #[cfg_attr(target_arch = "wasm32", inline(always))]
                fn visit<'a, V: row::Visitor<'a>>(&'a self, visitor: V) -> V::Output {
                    match self {
                        $(Self::$type(distribution) => visitor.visit(distribution),)+
                    }
                }

                #[cfg(feature = "serde")]
                fn read<'de, D: serde::Deserializer<'de>>(
                    name: &str,
                    parameters: D,
                ) -> Result<Result<Self, D::Error>, D> {
                    match name {
                        $(<$type $(<$generic>)? as row::Row>::NAME => {
                            Ok(serde::Deserialize::deserialize(parameters).map(Self::$type))
                        })+
                        _ => Err(parameters),
                    }
                }
            }
        };
    };
}
