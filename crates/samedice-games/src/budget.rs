//! A bound on the time and memory that working out odds may take.

use core::fmt;

/// The steps left. One step is about a multiplication and an addition.
pub(crate) struct Budget(u64);

impl Budget {
    /// A second or two of work.
    pub(crate) const fn new() -> Self {
        Self(1_000_000_000)
    }

    /// Pays, before the work is done, for as many steps as the product of `factors`.
    pub(crate) fn spend<const N: usize>(&mut self, factors: [usize; N]) -> Result<(), OddsError> {
        let steps = factors.into_iter().fold(1, |steps: u64, it| steps.saturating_mul(it as u64));
        self.0 = self.0.checked_sub(steps).ok_or(OddsError)?;
        Ok(())
    }
}

/// Exact odds would take too much time or memory. Drawing still works, so sample instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OddsError;

impl fmt::Display for OddsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("there are too many outcomes to work out exact odds")
    }
}

impl core::error::Error for OddsError {}
