//! Named random streams with snapshots, rollback checkpoints and desync tracing.

#![no_std]
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
#![forbid(unsafe_code)]
