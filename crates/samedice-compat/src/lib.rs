//! The random numbers of Luau, Roblox, tecs, V8 and substrate-rng, bit for bit.

#![no_std]
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
#![forbid(unsafe_code)]
