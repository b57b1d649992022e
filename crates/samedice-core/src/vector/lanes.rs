//! What a kernel may ask of an instruction set.
//!
//! Everything that touches a [`Vector`] is `#[inline(always)]` and avoids closures: it must become
//! part of the one function for which the instruction set is enabled.

use bytemuck::Pod;

use crate::Algorithm;

/// A generator with a vector fill.
pub(crate) trait Kernel: Algorithm {
    /// Below this, the scalar loop is as fast.
    const MIN_BYTES: usize;

    /// Fills the front of `out` with whole words, and returns the rest.
    fn fill_lanes<'a, V: Vector>(&mut self, out: &'a mut [u8]) -> &'a mut [u8];
}

/// 32 little-endian bytes, seen as four 64-bit lanes or eight 32-bit ones. An instruction set with
/// narrower registers uses two.
pub(crate) trait Vector: Copy {
    fn load<Lanes: Pod>(lanes: Lanes) -> Self;
    fn store<Lanes: Pod>(self) -> Lanes;

    fn xor(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;

    fn add_64(self, other: Self) -> Self;
    fn shl_64(self, bits: i32) -> Self;
    fn shr_64(self, bits: i32) -> Self;
    /// Each lane by its own count, which is below 64.
    fn rotr_64(self, bits: Self) -> Self;
    /// The full products of the low halves of the 64-bit lanes.
    fn widening_mul(self, other: Self) -> Self;

    fn add_32(self, other: Self) -> Self;
    fn mul_32(self, other: Self) -> Self;
    fn shl_32(self, bits: i32) -> Self;
    fn shr_32(self, bits: i32) -> Self;
    /// Each lane by its own count, which is below 32.
    fn rotr_32(self, bits: Self) -> Self;

    /// The low and the high halves of eight 64-bit lanes, in whatever order is cheapest.
    fn split_halves(wide: [Self; 2]) -> [Self; 2];
    /// The inverse of [`split_halves`](Self::split_halves).
    fn join_halves(low: Self, high: Self) -> [Self; 2];

    /// Turns the words of two steps into 16 bytes for each of the four lanes.
    fn transpose_64(steps: [Self; 2]) -> [[u8; 16]; 4];
    /// Turns the words of four steps into 16 bytes for each of the eight lanes.
    fn transpose_32(steps: [Self; 4]) -> [[u8; 16]; 8];

    #[inline(always)]
    fn rotl_64(self, bits: i32) -> Self {
        self.shl_64(bits).or(self.shr_64(64 - bits))
    }

    #[inline(always)]
    fn rotl_32(self, bits: i32) -> Self {
        self.shl_32(bits).or(self.shr_32(32 - bits))
    }
}
