//! Older ways to derive a seed, for matching other programs.
//!
//! **Do not build on these.** Each gives related or equal results for different inputs, as its
//! description says. [`Seed`](crate::Seed) does not.

/// The 32-bit finaliser of Appleby's `MurmurHash3`: a bijection that maps zero to zero.
#[inline]
#[must_use]
pub const fn fmix32(word: u32) -> u32 {
    let word = (word ^ word >> 16).wrapping_mul(0x85EB_CA6B);
    let word = (word ^ word >> 13).wrapping_mul(0xC2B2_AE35);
    word ^ word >> 16
}

/// Spreads a double's bits over a xoshiro128\*\* state, as the Luau `Random` global does. The result
/// is never all zero. It is `None` if the seed is not finite; -0 counts as 0.
///
/// The generator's first word depends on the seed's upper 32 bits alone, so it is the same for
/// about a million consecutive millisecond timestamps.
///
/// ```
/// use samedice_seed::classic::fmix32_expand;
///
/// assert_eq!(fmix32_expand(42.0), Some([0x92CA2F0E, 0xAA64209E, 0x59489E0D, 0x87B32CAF]));
/// ```
#[must_use]
pub const fn fmix32_expand(seed: f64) -> Option<[u32; 4]> {
    if !seed.is_finite() {
        return None;
    }
    let bits = if seed == 0.0 { 0 } else { seed.to_bits() };
    let s0 = fmix32(bits as u32 ^ 0x9E37_79B9);
    let s1 = fmix32((bits >> 32) as u32 ^ 0x7F4A_7C15);
    let s2 = fmix32(s0 ^ s1.rotate_left(16) ^ 0x85EB_CA6B);
    let s3 = fmix32(s0.wrapping_add(s1) ^ 0xC2B2_AE35);
    Some([s0, s1, s2, s3])
}

const FNV_32_START: u32 = 0x811C_9DC5;
const FNV_32_PRIME: u32 = 0x0100_0193;

/// The 32-bit FNV-1a hash of Fowler, Noll and Vo. Real words collide:
///
/// ```
/// use samedice_seed::classic::fnv1a_32;
///
/// assert_eq!(fnv1a_32(b"costarring"), fnv1a_32(b"liquid"));
/// ```
#[must_use]
pub const fn fnv1a_32(mut bytes: &[u8]) -> u32 {
    let mut hash = FNV_32_START;
    while let [byte, rest @ ..] = bytes {
        hash = (hash ^ *byte as u32).wrapping_mul(FNV_32_PRIME);
        bytes = rest;
    }
    hash
}

/// The 64-bit FNV-1a hash of Fowler, Noll and Vo. Names that differ in their last byte hash alike
/// in most bits.
#[inline]
#[must_use]
pub const fn fnv1a_64(bytes: &[u8]) -> u64 {
    fnv1a_64_continue(0xCBF2_9CE4_8422_2325, bytes)
}

/// Goes on with a [`fnv1a_64`] hash, for a message that arrives in pieces.
///
/// ```
/// use samedice_seed::classic::{fnv1a_64, fnv1a_64_continue};
///
/// assert_eq!(fnv1a_64_continue(fnv1a_64(b"foo"), b"bar"), fnv1a_64(b"foobar"));
/// ```
#[inline]
#[must_use]
pub const fn fnv1a_64_continue(mut hash: u64, mut bytes: &[u8]) -> u64 {
    while let [byte, rest @ ..] = bytes {
        hash = (hash ^ *byte as u64).wrapping_mul(0x0100_0000_01B3);
        bytes = rest;
    }
    hash
}

/// The name hash inside [`fnv_fold_fork`]. It has FNV-1a's constants, but is another function.
#[must_use]
pub const fn fnv_fold(mut name: &[u8]) -> u32 {
    let mut hash = FNV_32_START;
    while let [byte, rest @ ..] = name {
        let folded = (hash & 0xFF_FFFF).wrapping_mul(FNV_32_PRIME);
        hash = folded.wrapping_add((hash as u8 ^ *byte) as u32);
        name = rest;
    }
    hash
}

/// The seed of a named child, as ChloeKernel's `Rng` derives it: in doubles, with their rounding.
/// It is [`f64::NAN`] if the parent is not finite or the product overflows.
///
/// The rounding erases the end of the name, so siblings below the first level are often one and
/// the same:
///
/// ```
/// use samedice_seed::classic::fnv_fold_fork;
///
/// let npcs = fnv_fold_fork(90210.0, b"Npcs");
/// assert_eq!(fnv_fold_fork(npcs, b"npc0"), fnv_fold_fork(npcs, b"npc9"));
/// ```
#[must_use]
pub const fn fnv_fold_fork(parent: f64, name: &[u8]) -> f64 {
    const TWO_TO_32: f64 = 4_294_967_296.0;
    let sum = parent * 2_654_435_761.0 + fnv_fold(name) as f64;
    if !sum.is_finite() {
        // Processors disagree on the sign of a computed NaN.
        return f64::NAN;
    }
    sum - floor(sum / TWO_TO_32) * TWO_TO_32
}

/// `f64::floor` needs std, and libm's is not `const`.
const fn floor(finite: f64) -> f64 {
    const ALWAYS_WHOLE: f64 = (1u64 << 52) as f64;
    if finite.abs() >= ALWAYS_WHOLE {
        return finite;
    }
    let truncated = finite as i64 as f64;
    if truncated > finite { truncated - 1.0 } else { truncated }
}
