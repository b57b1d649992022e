//! The `math` functions against 192-bit arithmetic, over their whole domains.
//!
//! `SAMEDICE_MATH_POINTS` sets the number of random arguments of each kind, for a longer run.

mod angles;
mod classic;
mod measure;
mod powers;
mod special;
