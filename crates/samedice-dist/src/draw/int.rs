//! Integer ranges, for every primitive integer type.

use core::fmt::Debug;
use core::ops::{Range, RangeInclusive};

use samedice_core::Generator;

use crate::{below, bulk};

/// A primitive integer type. The type never affects a draw: `1..=6u8` and `1..=6usize` agree.
pub trait Int: Copy + Ord + Debug + sealed::Int {}

/// `a..b` or `a..=b`. Open ranges are left out, as their ends would depend on the type.
pub trait IntRange<T: Int>: sealed::IntRange<T> {}

#[expect(unnameable_types, reason = "that is what seals them")]
pub(crate) mod sealed {
    pub trait Int: core::fmt::Display + core::str::FromStr + Send + Sync {
        /// A value in `self..=last`, which must not be empty.
        fn draw_up_to<G: super::Generator + ?Sized>(self, last: Self, rng: &mut G) -> Self;

        /// A loop of [`draw_up_to`](Self::draw_up_to).
        fn fill_up_to<G: super::Generator + ?Sized>(
            self,
            last: Self,
            rng: &mut G,
            out: &mut [Self],
        );

        /// The value before this one, which must not be the least.
        fn previous(self) -> Self;

        /// The distance from zero.
        fn magnitude(self) -> u128;
    }

    pub trait IntRange<T> {
        /// The first and last values, unless the range is empty.
        fn ends(self) -> Option<(T, T)>;
    }
}

macro_rules! impl_int {
    ($up_to:path: $($int:ty),*) => {$(
        impl Int for $int {}

        impl sealed::Int for $int {
            #[cfg_attr(target_os = "none", inline)]
            #[cfg_attr(not(target_os = "none"), inline(always))]
            fn draw_up_to<G: Generator + ?Sized>(self, last: Self, rng: &mut G) -> Self {
                self.wrapping_add($up_to(rng, last.abs_diff(self) as _) as Self)
            }

            #[inline]
            fn fill_up_to<G: Generator + ?Sized>(self, last: Self, rng: &mut G, out: &mut [Self]) {
                if const { Self::BITS > u64::BITS } {
                    out.fill_with(|| self.draw_up_to(last, rng));
                } else {
                    let range = (self as u64, last.abs_diff(self) as u64);
                    bulk::fill_ints(rng, range, out, |sum| sum as Self);
                }
            }

            #[inline]
            fn previous(self) -> Self {
                self - 1
            }

            #[inline]
            fn magnitude(self) -> u128 {
                self.abs_diff(0) as _
            }
        }
    )*};
}

impl_int!(below::up_to: u8, u16, u32, u64, usize, i8, i16, i32, i64, isize);
impl_int!(below::up_to_u128: u128, i128);

impl<T: Int> IntRange<T> for Range<T> {}

impl<T: Int> sealed::IntRange<T> for Range<T> {
    #[inline]
    fn ends(self) -> Option<(T, T)> {
        (!self.is_empty()).then(|| (self.start, self.end.previous()))
    }
}

impl<T: Int> IntRange<T> for RangeInclusive<T> {}

impl<T: Int> sealed::IntRange<T> for RangeInclusive<T> {
    #[inline]
    fn ends(self) -> Option<(T, T)> {
        (!self.is_empty()).then(|| self.into_inner())
    }
}
