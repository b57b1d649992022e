//! Choices by weight.

#[cfg(feature = "alloc")]
mod alias_table;
#[cfg(feature = "alloc")]
mod categorical;
pub(crate) mod columns;
#[cfg(feature = "alloc")]
mod distinct;
#[cfg(feature = "alloc")]
mod error;
#[cfg(feature = "alloc")]
mod stable_table;
#[cfg(feature = "alloc")]
mod tree;
#[cfg(feature = "alloc")]
pub(crate) mod unpaired;
#[cfg(feature = "alloc")]
pub(crate) mod vose;

#[cfg(feature = "alloc")]
pub use self::{error::WeightError, tree::WeightTree};

#[cfg(feature = "alloc")]
family! {
    Weighted:
    alias_table::AliasTable,
    stable_table::StableTable<alloc::string::String>,
    distinct::WeightedDistinct,
    categorical::Categorical,
}
