//! Lists whose length a caller chooses, with an error where `Vec` would abort.

use alloc::collections::TryReserveError;
use alloc::string::String;
use alloc::vec::Vec;

use crate::{DrawError, ParameterError, WeightError};

#[derive(Clone, Copy, Debug)]
pub(crate) struct OutOfMemory;

impl OutOfMemory {
    /// The error of a constructor, for the parameter that is too long.
    pub(crate) const fn of(self, parameter: &'static str) -> ParameterError {
        ParameterError::out_of_memory(parameter)
    }
}

impl From<TryReserveError> for OutOfMemory {
    fn from(_: TryReserveError) -> Self {
        Self
    }
}

impl From<OutOfMemory> for DrawError {
    fn from(_: OutOfMemory) -> Self {
        Self::TooLarge
    }
}

impl From<OutOfMemory> for WeightError {
    fn from(_: OutOfMemory) -> Self {
        Self::TooLarge
    }
}

pub(crate) fn with_room<T>(capacity: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut list = Vec::new();
    list.try_reserve_exact(capacity)?;
    Ok(list)
}

pub(crate) fn filled<T: Clone>(item: T, length: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut list = with_room(length)?;
    list.resize(length, item);
    Ok(list)
}

pub(crate) fn copy<T: Copy>(items: &[T]) -> Result<Vec<T>, OutOfMemory> {
    let mut list = with_room(items.len())?;
    list.extend_from_slice(items);
    Ok(list)
}

pub(crate) fn copy_text(text: &str) -> Result<String, OutOfMemory> {
    let mut copy = String::new();
    copy.try_reserve_exact(text.len())?;
    copy.push_str(text);
    Ok(copy)
}

pub(crate) fn collect<T>(mut items: impl Iterator<Item = T>) -> Result<Vec<T>, OutOfMemory> {
    let promised = items.size_hint().0;
    let mut list = with_room(promised)?;
    list.extend(items.by_ref().take(promised));
    for item in items {
        list.try_reserve(1)?;
        list.push(item);
    }
    Ok(list)
}
