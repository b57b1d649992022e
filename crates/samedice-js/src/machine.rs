//! All that the module remembers, and the places through which values cross to JavaScript.

use alloc::vec::Vec;

use samedice::Seed;

#[cfg(feature = "full")]
use crate::full::{replies::Reply, shelf::Shelf};
use crate::source::Source;

pub(crate) struct Machine {
    pub(crate) registers: Registers,
    pub(crate) buffer: Buffer,
    /// The generator that drew last. Every other one is parked in its JavaScript object.
    pub(crate) rng: Source,
    #[cfg(feature = "full")]
    pub(crate) reply: Reply,
    #[cfg(feature = "full")]
    pub(crate) shelf: Shelf,
}

impl Machine {
    pub(crate) fn new() -> Self {
        Self {
            registers: Registers::default(),
            buffer: Buffer::default(),
            rng: Source::new(),
            #[cfg(feature = "full")]
            reply: Reply::default(),
            #[cfg(feature = "full")]
            shelf: Shelf::default(),
        }
    }
}

/// A seed in the first two words, or a generator: four words of state, a count of steps and a kind.
#[derive(Default)]
pub(crate) struct Registers(pub(crate) [u64; 6]);

impl Registers {
    pub(crate) fn seed(&self) -> Seed {
        Seed::from_bytes(bytemuck::cast([self.0[0], self.0[1]]))
    }

    pub(crate) fn set_seed(&mut self, seed: Seed) {
        [self.0[0], self.0[1]] = bytemuck::cast(seed.to_bytes());
    }
}

/// A call's text or list, or room for the numbers that it gives. It is aligned for any of them.
#[derive(Default)]
pub(crate) struct Buffer {
    words: Vec<u64>,
    bytes: usize,
}

impl Buffer {
    pub(crate) fn bytes(&mut self) -> &mut [u8] {
        &mut bytemuck::cast_slice_mut(&mut self.words)[..self.bytes]
    }

    pub(crate) fn items<T: bytemuck::Pod>(&mut self) -> &mut [T] {
        &mut bytemuck::cast_slice_mut(&mut self.words)[..self.bytes / size_of::<T>()]
    }
}

pub(crate) fn registers(machine: &mut Machine) -> *mut u64 {
    machine.registers.0.as_mut_ptr()
}

/// Sets the buffer's length. It keeps what it held.
pub(crate) fn reserve(Machine { buffer, .. }: &mut Machine, bytes: usize) -> *mut u64 {
    buffer.words.resize(buffer.words.len().max(bytes.div_ceil(8)), 0);
    buffer.bytes = bytes;
    buffer.words.as_mut_ptr()
}
