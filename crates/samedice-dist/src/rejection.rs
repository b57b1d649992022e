//! The loop of a rejection sampler.

/// Every sampler accepts over half of its attempts, so a working generator uses these up less than
/// once in 2^256 draws. A mock that counts or repeats itself can, and must not hang its test.
const MAX_ATTEMPTS: u32 = 256;

/// The first accepted attempt, or `fallback` for a generator that is not random.
#[inline(always)]
pub(crate) fn until_accepted<T>(fallback: T, mut attempt: impl FnMut() -> Option<T>) -> T {
    for _ in 0..MAX_ATTEMPTS {
        if let Some(value) = attempt() {
            return value;
        }
    }
    fallback
}
