//! An unbiased number up to a limit, by multiplying and rejecting: Lemire, "Fast random integer
//! generation in an interval" (2019).
//!
//! The value is the high half of word * count. The word is rejected if the low half is below
//! 2^bits mod count, which leaves every value with equally many words.

use samedice_core::Generator;

use crate::rejection::Rejections;

/// Up to this many values, a 32-bit word is rejected less than once in 256 draws.
pub(crate) const MAX_NARROW_COUNT: u64 = 1 << 24;

/// A number in `0..=max`.
#[cfg_attr(target_os = "none", inline)]
#[cfg_attr(not(target_os = "none"), inline(always))]
pub(crate) fn up_to<G: Generator + ?Sized>(rng: &mut G, max: u64) -> u64 {
    if max < MAX_NARROW_COUNT {
        below_narrow(rng, max as u32 + 1).into()
    } else if let Some(count) = max.checked_add(1) {
        below_wide(rng, count)
    } else {
        rng.next_u64()
    }
}

/// A number in `0..=max`, which agrees with [`up_to`] wherever both apply.
#[inline]
pub(crate) fn up_to_u128<G: Generator + ?Sized>(rng: &mut G, max: u128) -> u128 {
    if let Ok(max) = u64::try_from(max) {
        return up_to(rng, max).into();
    }
    let mut rejections = Rejections::default();
    loop {
        let word = u128::from(rng.next_u64()) | u128::from(rng.next_u64()) << 64;
        let Some(count) = max.checked_add(1) else { return word };
        let (low, high) = word.carrying_mul(count, 0);
        if low >= count || low >= count.wrapping_neg() % count || rejections.exhaust_limit() {
            return high;
        }
    }
}

/// An index into a non-empty slice.
#[inline]
pub(crate) fn index<G: Generator + ?Sized>(rng: &mut G, len: usize) -> usize {
    up_to(rng, len as u64 - 1) as usize
}

#[cfg_attr(target_os = "none", inline)]
#[cfg_attr(not(target_os = "none"), inline(always))]
pub(crate) fn below_narrow<G: Generator + ?Sized>(rng: &mut G, count: u32) -> u32 {
    let mut rejections = Rejections::default();
    loop {
        let (low, high) = rng.next_u32().carrying_mul(count, 0);
        // Shifting both up turns the test modulo 2^32 into the one modulo 2^64.
        if low >= count
            || is_fair(u64::from(low) << 32, u64::from(count) << 32)
            || rejections.exhaust_limit()
        {
            return high;
        }
    }
}

#[cfg_attr(target_os = "none", inline)]
#[cfg_attr(not(target_os = "none"), inline(always))]
pub(crate) fn below_wide<G: Generator + ?Sized>(rng: &mut G, count: u64) -> u64 {
    let mut rejections = Rejections::default();
    loop {
        let (low, high) = wide_product(rng.next_u64(), count);
        if low >= count || is_fair(low, count) || rejections.exhaust_limit() {
            return high;
        }
    }
}

/// The low and the high half.
#[inline(always)]
fn wide_product(word: u64, count: u64) -> (u64, u64) {
    // In WebAssembly a product of 128 bits is a call, which answers through memory. LLVM would turn
    // the schoolbook form back into that call, so the last carry is read from the low half.
    if cfg!(target_arch = "wasm32") {
        let halves = |number: u64| (number & 0xffff_ffff, number >> 32);
        let ((word_low, word_high), (count_low, count_high)) = (halves(word), halves(count));
        let (cross_low, cross_high) = halves(word_low * count_high);
        let (low, middle) = (word.wrapping_mul(count), word_high * count_low + cross_low);
        (low, word_high * count_high + cross_high + (middle >> 32) + u64::from(low < middle << 32))
    } else {
        word.carrying_mul(count, 0)
    }
}

/// Whether `low` is at least 2^64 mod `count`.
///
/// Long division by hand: a call is as rare as its loop is long, and `%` would cost a small chip
/// more flash than the rest of `int`.
#[cold]
#[cfg_attr(not(target_arch = "wasm32"), inline)]
#[cfg_attr(target_arch = "wasm32", inline(never))]
pub(crate) fn is_fair(low: u64, count: u64) -> bool {
    let mut remainder = count.wrapping_neg();
    let mut multiple = count;
    while multiple <= remainder >> 1 {
        multiple <<= 1;
    }
    while remainder >= count {
        remainder = remainder.checked_sub(multiple).unwrap_or(remainder);
        multiple >>= 1;
    }
    low >= remainder
}
