//! Vector lanes, for every samedice crate, with no `unsafe` of its own.
//!
//! A [`Kernel`] is written once over the [`Vector`] trait. [`run`] hands it the best back end that
//! this processor has, and a test hands it each of [`Backend::all`] in turn.
//!
//! ```
//! use samedice_core::__private::simd::{self, Backend, Floats, Kernel, Vector};
//!
//! struct Square<'a>(&'a mut [f64]);
//!
//! impl Kernel for Square<'_> {
//!     type Output = ();
//!
//!     #[inline(always)]
//!     fn run<V: Vector>(self) {
//!         let mut vectors = self.0.chunks_exact_mut(V::LANES_64);
//!         for lanes in &mut vectors {
//!             let x = Floats::<V>::load(lanes);
//!             (x * x).store(lanes);
//!         }
//!         vectors.into_remainder().iter_mut().for_each(|x| *x *= *x);
//!     }
//! }
//!
//! simd::run(Square(&mut [1.5; 100]));
//! for backend in Backend::all() {
//!     let mut values = [1.5; 11];
//!     backend.run(Square(&mut values));
//!     assert_eq!(values, [2.25; 11], "{backend}");
//! }
//! ```

// Targets for operating systems turn SSE2 off, as their vector registers are not saved.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx512;
mod backends;
mod floats;
// A big-endian target numbers the lanes otherwise, a soft-float one turns Neon off, and bare metal
// spares its flash and stack.
#[cfg(all(
    target_arch = "aarch64",
    target_feature = "neon",
    target_endian = "little",
    not(target_os = "none")
))]
mod neon;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod pair;
mod portable;
mod vector;

pub use backends::{
    Backend, FillPath, fill_path, has_instruction_set, may_run_native, prefer, run, run_native,
    run_portable,
};
pub use floats::Floats;
pub(crate) use portable::Portable;
pub use vector::{Kernel, Lane, MAX_LANES_32, MAX_LANES_64, Mask, Vector};
