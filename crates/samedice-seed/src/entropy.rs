//! A seed from the operating system.

use core::fmt;

use crate::Seed;

impl Seed {
    /// A new, unpredictable seed. Log or save it, or the run cannot be repeated.
    ///
    /// ```
    /// let seed = samedice_seed::Seed::from_entropy()?;
    /// println!("to replay this run, pass {seed}");
    /// # Ok::<(), samedice_seed::EntropyError>(())
    /// ```
    ///
    /// # Errors
    /// If the operating system has no randomness to give.
    pub fn from_entropy() -> Result<Self, EntropyError> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(EntropyError)?;
        Ok(Self::from_bytes(bytes))
    }
}

/// The operating system had no randomness to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EntropyError(getrandom::Error);

impl fmt::Display for EntropyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the operating system gave no entropy: {}", self.0)
    }
}

impl core::error::Error for EntropyError {}
