//! The values that a program may record in a trace.

use alloc::borrow::Cow;
use alloc::string::String;
use core::fmt;

use crate::wording::Escaped;

/// A value for [`Streams::note`](crate::Streams::note), which makes one from an integer, a `bool`,
/// a float or a text.
///
/// It is the same on every platform, which a `Hash` or a `Debug` form is not.
///
/// ```
/// use samedice_streams::Note;
///
/// assert_eq!(Note::from(7_usize), Note::from(7_i8));
/// assert_ne!(Note::from(0.0), Note::from(-0.0));
/// assert_eq!(Note::from("goblin").to_string(), r#""goblin""#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Note<'a> {
    /// An integer, whatever its type was. A `bool` is 0 or 1.
    Int(i128),
    /// The bits of an `f64`, to which an `f32` is widened. All NaNs become one, since processors
    /// differ in which they make.
    FloatBits(u64),
    /// A text.
    Text(Cow<'a, str>),
}

impl Note<'_> {
    /// The same value, with its own copy of a text.
    #[must_use]
    pub fn into_owned(self) -> Note<'static> {
        match self {
            Self::Int(number) => Note::Int(number),
            Self::FloatBits(bits) => Note::FloatBits(bits),
            Self::Text(text) => Note::Text(text.into_owned().into()),
        }
    }

    #[inline]
    fn float(number: f64) -> Self {
        const QUIET_NAN: u64 = 0x7FF8 << 48;
        Self::FloatBits(if number.is_nan() { QUIET_NAN } else { number.to_bits() })
    }
}

/// By reference too, as a map's keys come that way.
macro_rules! from_numbers {
    ($make:path, $wide:ty: $($number:ty),*) => {$(
        impl From<$number> for Note<'_> {
            #[inline]
            fn from(number: $number) -> Self {
                $make(number as $wide)
            }
        }

        impl From<&$number> for Note<'_> {
            #[inline]
            fn from(&number: &$number) -> Self {
                number.into()
            }
        }
    )*};
}

from_numbers!(Self::Int, i128: bool, u8, u16, u32, u64, usize, i8, i16, i32, i64, i128, isize);
from_numbers!(Self::float, f64: f32, f64);

impl<'a> From<&'a str> for Note<'a> {
    #[inline]
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl<'a> From<&'a String> for Note<'a> {
    #[inline]
    fn from(text: &'a String) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Note<'_> {
    #[inline]
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

/// A float has all the digits that tell it from its neighbours. A text is quoted, with control
/// characters escaped.
impl fmt::Display for Note<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(number) => write!(f, "{number}"),
            Self::FloatBits(bits) => write!(f, "{:?}", f64::from_bits(*bits)),
            Self::Text(text) => write!(f, "\"{}\"", Escaped(text)),
        }
    }
}
