//! The random numbers of Luau, Roblox, tecs, V8 and substrate-rng, bit for bit.

#![no_std]
#![forbid(unsafe_code)]
