//! The integer types that NumPy's and Python's ranges may have.

use core::ops::{Bound, RangeBounds};

use crate::ArgumentError;

/// `bool`, or an integer type of up to 64 bits. To NumPy it is the `dtype`, and `usize` and `isize`
/// have 64 bits on every platform.
///
/// Other crates cannot implement it.
pub trait Integer: Copy + sealed::Sealed {}

mod sealed {
    #[expect(unnameable_types, reason = "that is what seals `Integer`")]
    pub trait Sealed {
        const WIDTH: u32;
        const LEAST: i128;
        const GREATEST: i128;

        fn widen(self) -> i128;
        fn narrow(value: i128) -> Self;
    }
}

macro_rules! impl_integer {
    ($($int:ty: $width:literal),*) => {$(
        impl Integer for $int {}

        impl sealed::Sealed for $int {
            const WIDTH: u32 = $width;
            const LEAST: i128 = Self::MIN as i128;
            const GREATEST: i128 = Self::MAX as i128;

            fn widen(self) -> i128 {
                self as i128
            }

            fn narrow(value: i128) -> Self {
                value as Self
            }
        }
    )*};
}

impl_integer!(u8: 8, u16: 16, u32: 32, u64: 64, usize: 64);
impl_integer!(i8: 8, i16: 16, i32: 32, i64: 64, isize: 64);

impl Integer for bool {}

impl sealed::Sealed for bool {
    const WIDTH: u32 = 1;
    const LEAST: i128 = 0;
    const GREATEST: i128 = 1;

    fn widen(self) -> i128 {
        self.into()
    }

    fn narrow(value: i128) -> Self {
        value != 0
    }
}

/// A range's least value, and how far above that its greatest is.
pub(crate) fn least_and_span<T: Integer>(
    range: &impl RangeBounds<T>,
) -> Result<(i128, u64), ArgumentError> {
    let least = match range.start_bound() {
        Bound::Included(start) => start.widen(),
        Bound::Excluded(start) => start.widen() + 1,
        Bound::Unbounded => T::LEAST,
    };
    let greatest = match range.end_bound() {
        Bound::Included(end) => end.widen(),
        Bound::Excluded(end) => end.widen() - 1,
        Bound::Unbounded => T::GREATEST,
    };
    Ok((least, u64::try_from(greatest - least).or(Err(ArgumentError::EmptyRange))?))
}

/// The 32-bit words of a Python integer, lowest first. Zero has one.
pub(crate) fn words_of(number: u128) -> impl ExactSizeIterator<Item = u32> + Clone {
    let count = number.checked_ilog2().unwrap_or(0) / 32 + 1;
    (0..count).map(move |place| (number >> (32 * place)) as u32)
}
