//! The two places through which values cross from JavaScript.

use alloc::boxed::Box;
use alloc::vec;

use samedice::Seed;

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

    #[cfg(feature = "full")]
    pub(crate) fn set_shader_key(&mut self, key: [u32; 4]) {
        [self.0[0], self.0[1]] = bytemuck::cast(key);
    }
}

/// A call's text or list, or room for the numbers that it gives. It is aligned for any of them.
#[derive(Default)]
pub(crate) struct Buffer {
    words: Box<[u64]>,
    bytes: usize,
}

impl Buffer {
    pub(crate) fn bytes(&mut self) -> &mut [u8] {
        &mut bytemuck::cast_slice_mut(&mut self.words)[..self.bytes]
    }

    pub(crate) fn items<T: bytemuck::Pod>(&mut self) -> &mut [T] {
        &mut bytemuck::cast_slice_mut(&mut self.words)[..self.bytes / size_of::<T>()]
    }

    /// Sets the length. It keeps what it held.
    pub(crate) fn reserve(&mut self, bytes: usize) -> *mut u64 {
        let (had, needed) = (self.words.len(), bytes.div_ceil(8));
        if needed > had {
            // A `Vec` that grows would add 1% to the small bundle.
            let mut words = vec![0; needed.max(2 * had)].into_boxed_slice();
            words[..had].copy_from_slice(&self.words);
            self.words = words;
        }
        self.bytes = bytes;
        self.words.as_mut_ptr()
    }
}
