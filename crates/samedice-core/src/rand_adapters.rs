//! Bridges to and from `rand_core` 0.10.
//!
//! There is no `SeedableRng`: its `fork` draws from the parent, which moves the parent's later draws.

use core::convert::Infallible;

use crate::Generator;

/// Lets any [`Generator`] drive rand. Our own generators and streams need no wrapper.
///
/// The words are frozen, but what rand makes of them is outside our promise.
///
/// ```
/// use rand::RngExt;
/// use samedice_core::{AsRand, DefaultRng, Generator};
///
/// let rng: &mut dyn Generator = &mut DefaultRng::from_state([1, 2, 3, 4])?;
/// assert!(AsRand(rng).random_range(0..6) < 6);
/// # Ok::<(), samedice_core::StateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AsRand<G>(pub G);

impl<G: Generator> rand_core::TryRng for AsRand<G> {
    type Error = Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.0.next_u32())
    }

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(self.0.next_u64())
    }

    #[inline]
    fn try_fill_bytes(&mut self, out: &mut [u8]) -> Result<(), Infallible> {
        self.0.fill_bytes(out);
        Ok(())
    }
}

/// Lets one of rand's generators drive our samplers.
///
/// ```
/// use rand::{Rng, SeedableRng, rngs::StdRng};
/// use samedice_core::{FromRand, Generator};
///
/// let mut rng = FromRand(StdRng::seed_from_u64(1));
/// assert_eq!(rng.next_u64(), StdRng::seed_from_u64(1).next_u64());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FromRand<R>(pub R);

impl<R: rand_core::Rng> Generator for FromRand<R> {
    #[inline]
    fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    #[inline]
    fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    #[inline]
    fn fill_bytes(&mut self, out: &mut [u8]) {
        self.0.fill_bytes(out);
    }
}
