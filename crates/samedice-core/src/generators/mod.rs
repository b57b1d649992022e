//! The generators.
//!
//! | generator | state | period | pick it for |
//! | --- | --- | --- | --- |
//! | [`Xoshiro256StarStar`] | 32 bytes | 2^256 - 1 | anything; it is the default |
//! | [`Xoshiro128StarStar`] | 16 bytes | 2^128 - 1 | 32-bit chips |
//! | [`Philox4x32`] | 32 bytes | 2^130 | draws by position, and the same words in a shader |
//! | [`Pcg64`] | 32 bytes | 2^128 | the words of NumPy's `PCG64` |
//! | [`Pcg32`] | 16 bytes | 2^64 | matching the many programs that use it |
//! | [`SplitMix64`] | 8 bytes | 2^64 | the smallest state |
//! | [`Xorshift128Plus`] | 16 bytes | 2^128 - 1 | matching other programs only: its low bits are weak |
//!
//! They are `Clone` but never `Copy`, because a copy made by accident silently repeats draws.
//! Their main methods are inherent as well, so that calls stay unambiguous beside rand's prelude.

pub(crate) mod lcg;
#[cfg(target_pointer_width = "64")]
mod leap;
mod pcg32;
mod pcg64;
pub(crate) mod philox4x32;
mod splitmix64;
pub(crate) mod xorshift128_plus;
pub(crate) mod xoshiro128_star_star;
pub(crate) mod xoshiro256_star_star;

pub use pcg32::Pcg32;
pub use pcg64::Pcg64;
pub use philox4x32::Philox4x32;
pub use splitmix64::SplitMix64;
pub use xorshift128_plus::Xorshift128Plus;
pub use xoshiro128_star_star::Xoshiro128StarStar;
pub use xoshiro256_star_star::Xoshiro256StarStar;
