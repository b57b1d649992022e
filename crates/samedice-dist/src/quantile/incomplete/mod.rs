//! The incomplete gamma and beta functions, for any shapes, in a bounded count of steps.
//!
//! The regions, and the continued fraction, follow Didonato and Morris, "Significant digit
//! computation of the incomplete beta function ratios" (1992).
//!
//! | where | method |
//! | --- | --- |
//! | a shape below 1, near its end of the range | a power series |
//! | large shapes, within 4 standard deviations | an expansion about the normal distribution |
//! | elsewhere | a continued fraction for the tail that lies away from the mean |

mod beta;
mod gamma;
mod near_normal;
mod parts;

pub(super) use beta::{IncompleteBeta, Odds};
pub(super) use gamma::IncompleteGamma;
