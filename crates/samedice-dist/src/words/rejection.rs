//! How long a rejection sampler keeps trying.

/// Every sampler accepts half of its attempts or more, so a working generator uses these up no more
/// than once in 2^256 draws. A mock that counts or repeats itself can, and must not hang its test.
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

/// The same limit, for a sampler that can fall back on its last attempt.
#[derive(Default)]
pub(crate) struct Rejections(u32);

impl Rejections {
    /// Counts a rejected attempt, and says whether it was the last one allowed.
    #[inline]
    pub(crate) fn exhaust_limit(&mut self) -> bool {
        self.0 += 1;
        self.0 == MAX_ATTEMPTS
    }
}
