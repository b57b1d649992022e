//! The crate's tests, in one binary. All are seeded.

mod cellular;
mod evenness;
mod fills;
#[cfg(feature = "serde")]
mod forms;
mod scatter;
mod smooth;
mod support;
