//! Results of any length, written to the caller's buffer.

use std::mem::MaybeUninit;

use crate::error::{Error, Result, Status};

/// The caller's room for a result, and the place for that result's length.
pub(crate) struct Output<'a, T> {
    pub(crate) room: &'a mut [MaybeUninit<T>],
    pub(crate) length: Option<&'a mut MaybeUninit<usize>>,
}

impl<T> Output<'_, T> {
    /// Writes the items that fit, and counts them all.
    pub(crate) fn list(self, items: impl IntoIterator<Item = T>) -> Result {
        let length = self.length.ok_or_else(|| Error::null("length"))?;
        let mut items = items.into_iter().fuse();
        let written = self.room.iter_mut().zip(&mut items).map(|(slot, item)| slot.write(item));
        let needed = *length.write(written.count() + items.count());
        ensure_room(self.room.len(), needed)
    }
}

impl Output<'_, u8> {
    pub(crate) fn bytes(self, bytes: &[u8]) -> Result {
        self.list(bytes.iter().copied())
    }

    /// Writes the text and a NUL, which the length leaves out.
    pub(crate) fn text(self, text: &str) -> Result {
        if let Some(length) = self.length {
            length.write(text.len());
        }
        ensure_room(self.room.len(), text.len() + 1)?;
        self.room[..text.len()].write_copy_of_slice(text.as_bytes());
        self.room[text.len()].write(0);
        Ok(())
    }
}

fn ensure_room(capacity: usize, needed: usize) -> Result {
    if needed <= capacity {
        return Ok(());
    }
    let message = format_args!("the capacity is {capacity}, and the result needs {needed}");
    Err(Error::new(Status::ShortBuffer, message))
}
