//! Reproducible randomness: the same seed gives the same bits on every platform, in every release.

#![no_std]
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod self_test;

#[cfg(feature = "compat")]
#[doc(inline)]
pub use samedice_compat as compat;

#[cfg(feature = "rayon")]
pub use samedice_core::parallel;
pub use samedice_core::{
    Advance, Algorithm, AnyGenerator, DefaultRng, FillPath, Generator, GeneratorKind, SeedWords,
    StateError, fill_path, generators,
};
#[cfg(feature = "rand_core_0_10")]
pub use samedice_core::{AsRand, FromRand};

#[doc(inline)]
pub use samedice_dist as dist;
pub use samedice_dist::{Distribution, Draw, DrawError};

#[cfg(feature = "entropy")]
pub use samedice_seed::EntropyError;
pub use samedice_seed::{Seed, SeedError, classic};

pub use self_test::{SelfTestError, self_test};

/// For the project's own tools. Not part of the public surface.
#[doc(hidden)]
pub mod __private {
    pub use crate::self_test::parts::self_test_digests;
}

#[cfg(feature = "json")]
pub use samedice_streams::FileKind;
#[cfg(feature = "trace")]
#[doc(inline)]
pub use samedice_streams::trace;
#[cfg(feature = "alloc")]
pub use samedice_streams::{Checkpoint, SavedStream, Snapshot, SnapshotDifference, Streams};
pub use samedice_streams::{
    FixedStreams, MAX_NAME_BYTES, MAX_STREAMS, SnapshotError, Stream, StreamError, StreamId,
};

#[cfg(all(doctest, feature = "json"))]
#[doc = include_str!("../README.md")]
struct Readme;
