//! The seeding of O'Neill's reference code, which Luau and substrate-rng both follow.

use samedice_core::generators::Pcg32;

/// The increment's lowest bit is always set.
pub(crate) fn with_state(state: u64, increment: u64) -> Pcg32 {
    Pcg32::from_state([state, increment | 1]).expect("the increment is odd")
}

pub(crate) fn seeded(seed: u64, increment: u64) -> Pcg32 {
    // The reference first steps from zero, which leaves the increment as the state.
    let mut generator = with_state(increment.wrapping_add(seed), increment);
    generator.next_u32();
    generator
}
