//! What a distribution that was chosen at run time gives.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

/// The type of a value, or of each coordinate of a vector. It names the [`Buffer`] to fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Element {
    /// A float.
    F64,
    /// A float in single precision.
    F32,
    /// A count, an index, or a duration in nanoseconds.
    U64,
    /// An integer.
    I64,
    /// A boolean.
    Bool,
    /// A name, a text, or one character.
    Text,
}

/// One draw from an [`AnyDistribution`](super::AnyDistribution).
///
/// It prints with the fewest digits that parse back exactly, and a space between coordinates.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// A float.
    F64(f64),
    /// A float in single precision.
    F32(f32),
    /// A count, an index, or a duration in nanoseconds.
    U64(u64),
    /// An integer.
    I64(i64),
    /// A boolean.
    Bool(bool),
    /// A name, a text, or one character.
    Text(String),
    /// A vector of floats.
    F64s(Vec<f64>),
    /// A vector of counts.
    U64s(Vec<u64>),
}

impl Value {
    /// The nearest float, if this is a single number.
    #[inline]
    #[must_use]
    pub fn as_f64(&self) -> Option<f64> {
        match *self {
            Self::F64(number) => Some(number),
            Self::F32(number) => Some(number.into()),
            Self::U64(number) => Some(number as f64),
            Self::I64(number) => Some(number as f64),
            _ => None,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // `Debug` uses an exponent where that is shorter.
        fn spaced(f: &mut fmt::Formatter<'_>, items: &[impl fmt::Debug]) -> fmt::Result {
            let gaps = core::iter::once("").chain(core::iter::repeat(" "));
            gaps.zip(items).try_for_each(|(gap, item)| f.write_str(gap).and_then(|()| item.fmt(f)))
        }
        match self {
            Self::F64(number) => fmt::Debug::fmt(number, f),
            Self::F32(number) => fmt::Debug::fmt(number, f),
            Self::U64(number) => number.fmt(f),
            Self::I64(number) => number.fmt(f),
            Self::Bool(flag) => flag.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::F64s(numbers) => spaced(f, numbers),
            Self::U64s(numbers) => spaced(f, numbers),
        }
    }
}

/// A slice to fill, of one of the [`Element`] types. Vectors go into it one after another.
#[derive(Debug)]
#[non_exhaustive]
pub enum Buffer<'a> {
    /// For [`Element::F64`].
    F64(&'a mut [f64]),
    /// For [`Element::F32`].
    F32(&'a mut [f32]),
    /// For [`Element::U64`].
    U64(&'a mut [u64]),
    /// For [`Element::I64`].
    I64(&'a mut [i64]),
    /// For [`Element::Bool`].
    Bool(&'a mut [bool]),
    /// For [`Element::Text`].
    Text(&'a mut [String]),
}
