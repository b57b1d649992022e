//! Reads what `ts/packing.ts` writes: words, lists and texts, each from a multiple of 8 bytes.

use bytemuck::Pod;

pub(super) struct Reader<'a>(pub(super) &'a [u64]);

impl<'a> Reader<'a> {
    pub(super) fn word<T: Pod>(&mut self) -> T {
        bytemuck::cast(*self.0.split_off_first().expect("the caller packed it"))
    }

    /// A length in bytes, and then the items.
    pub(super) fn list<T: Pod>(&mut self) -> &'a [T] {
        let bytes = self.word::<f64>() as usize;
        let words = self.0.split_off(..bytes.div_ceil(8)).expect("the caller packed it");
        &bytemuck::cast_slice(words)[..bytes / size_of::<T>()]
    }

    pub(super) fn text(&mut self) -> &'a str {
        str::from_utf8(self.list()).expect("the caller encoded it")
    }
}
