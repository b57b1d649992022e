//! Named random streams with snapshots, rollback checkpoints and desync tracing.

#![no_std]
#![forbid(unsafe_code)]
