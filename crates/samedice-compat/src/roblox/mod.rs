//! Roblox's `Random` and Luau's `math.random`, which both draw from PCG32.
//!
//! [`MathRandom`] matches Luau 0.709. [`Random`] matches numbers that others recorded in Roblox
//! Studio; we ran no Roblox ourselves.
//!
//! Both originals cast doubles to integers in C++, so a NaN or a number that does not fit gives what
//! the processor gives. These types follow x86-64 on every platform.

mod math_random;
mod pcg;
mod random;

pub use math_random::MathRandom;
pub use random::Random;
