//! The types that a row may give its parameters.

use alloc::string::String;
use alloc::vec::Vec;
use core::marker::PhantomData;

use super::{Argument, CatalogueError, Parameter, ParameterKind};

pub(crate) trait Field: Sized {
    const KIND: ParameterKind;
    /// What an argument must be, for an error.
    const WANTED: &str;
    /// How a row's examples write it.
    type Example;

    fn from_argument(argument: Argument<'_>) -> Option<Self>;
}

/// Turns a value in a row's example into an argument. A trait's method could not be `const`.
pub(crate) struct Example<F>(PhantomData<F>);

macro_rules! fields {
    ($($type:ty, $kind:ident($example:ty), $wanted:literal, $convert:expr;)+) => {$(
        impl Field for $type {
            const KIND: ParameterKind = ParameterKind::$kind;
            const WANTED: &str = $wanted;
            type Example = $example;

            #[inline]
            fn from_argument(argument: Argument<'_>) -> Option<Self> {
                let convert: fn(Argument<'_>) -> Option<Self> = $convert;
                convert(argument)
            }
        }

        impl Example<$type> {
            pub(crate) const fn argument(example: $example) -> Argument<'static> {
                Argument::$kind(example)
            }
        }
    )+};
}

fields! {
    f64, Float(f64), "a number that a float holds", |argument| match argument {
        Argument::Float(number) => Some(number),
        _ => argument.whole().filter(|&whole| whole as f64 as i128 == whole).map(|it| it as f64),
    };
    u64, Count(u64), "a whole number", |argument| argument.whole()?.try_into().ok();
    i64, Integer(i64), "a whole number", |argument| argument.whole()?.try_into().ok();
    Vec<f64>, Floats(&'static [f64]), "a list of numbers", |argument| match argument {
        Argument::Floats(numbers) => Some(numbers.into()),
        Argument::Counts(counts) => convert_each(counts, Argument::Count),
        _ => None,
    };
    Vec<u64>, Counts(&'static [u64]), "a list of whole numbers", |argument| match argument {
        Argument::Counts(counts) => Some(counts.into()),
        Argument::Floats(numbers) => convert_each(numbers, Argument::Float),
        _ => None,
    };
    Vec<(String, f64)>, Weights(&'static [(&'static str, f64)]), "a list of names and weights",
    |argument| match argument {
        Argument::Weights(list) => Some(list.iter().map(|it| (it.0.into(), it.1)).collect()),
        _ => None,
    };
    char, Text(&'static str), "one character", |argument| match argument {
        Argument::Text(text) => text.parse().ok(),
        _ => None,
    };
    String, Text(&'static str), "a text", |argument| match argument {
        Argument::Text(text) => Some(text.into()),
        _ => None,
    };
}

fn convert_each<T: Copy, F: Field>(list: &[T], wrap: fn(T) -> Argument<'static>) -> Option<Vec<F>> {
    list.iter().map(|&item| F::from_argument(wrap(item))).collect()
}

/// The argument as the parameter's own type.
#[inline]
pub(crate) fn take<F: Field>(
    (parameter, argument): (&Parameter, Argument<'_>),
) -> Result<F, CatalogueError> {
    F::from_argument(argument).ok_or_else(|| mismatch(parameter, F::WANTED))
}

#[cold]
fn mismatch(parameter: &Parameter, wanted: &str) -> CatalogueError {
    let (name, allowed) = (parameter.name(), parameter.allowed());
    CatalogueError::new(Some(name), format_args!("{name} must be {wanted}, {allowed}"))
}
