//! What every sampler is built from: random words, turned into uniform numbers.

pub(crate) mod below;
pub(crate) mod float;
pub(crate) mod open_unit;
pub(crate) mod rejection;
