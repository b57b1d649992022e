//! How tecs turns numbers into 32-bit words, and mixes them.

/// LuaJIT's `bit.tobit`. Adding 2^52 + 2^51 leaves the rounded integer in the lowest bits.
pub(super) fn to_word(number: f64) -> u32 {
    // Processors disagree on what a sum keeps of a NaN's bits; x86-64 keeps these.
    let sum = if number.is_nan() { number } else { number + (3u64 << 51) as f64 };
    sum.to_bits() as u32
}

/// A bijection that maps zero to zero.
pub(super) fn mix(word: u32) -> u32 {
    let word = (word ^ word >> 16).wrapping_mul(0x21F0_AAAD);
    let word = (word ^ word >> 15).wrapping_mul(0x735A_2D97);
    word ^ word >> 15
}
