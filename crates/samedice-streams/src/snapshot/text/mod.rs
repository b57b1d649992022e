//! The text form: an object in JSON, or in any other human-readable format of serde's.

mod canonical;
#[cfg(feature = "json")]
mod json;
mod read;
mod write;

const FORMAT: &str = "samedice-snapshot";
