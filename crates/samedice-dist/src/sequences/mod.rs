//! The algorithms behind the [`Draw`](crate::Draw) methods that work on many items.

#[cfg(feature = "alloc")]
pub(crate) mod distinct;
pub(crate) mod latin_hypercube;
pub(crate) mod reservoir;
