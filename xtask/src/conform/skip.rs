//! Why a case may be left without a verdict.

use std::fmt;

use anyhow::Result;

#[derive(Debug)]
pub(super) enum Skip {
    Inexpressible(String),
    /// We differ from the original on purpose.
    Deliberate(String),
}

impl Skip {
    pub(super) fn inexpressible<T>(input: impl fmt::Display) -> Result<T> {
        Err(Self::Inexpressible(input.to_string()).into())
    }

    pub(super) fn excuses(&self, case_name: &str) -> bool {
        matches!(self, Self::Inexpressible(_)) || case_name.starts_with("quirk/")
    }
}

impl fmt::Display for Skip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Inexpressible(input) => write!(f, "the Rust types cannot express {input}"),
            Self::Deliberate(difference) => write!(f, "unlike the original, {difference}"),
        }
    }
}

impl std::error::Error for Skip {}
