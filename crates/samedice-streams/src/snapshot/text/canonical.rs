//! From streams in any order to the one form that a snapshot has.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use samedice_core::{AnyGenerator, GeneratorKind, StateError};
use samedice_seed::Seed;

use crate::snapshot::{Contents, Record};
use crate::{Snapshot, SnapshotError};

/// The streams that a text lists. There may be a million, so they are packed.
#[derive(Default)]
pub(super) struct Listing {
    /// All the names, end to end. The limits keep their length within 32 bits.
    names: String,
    streams: Vec<Listed>,
}

struct Listed {
    /// Its place in the text's list.
    index: u32,
    name: Range<u32>,
    kind: GeneratorKind,
    padded_state: [u8; 32],
    position: u64,
}

impl Listed {
    fn record<'a>(&'a self, names: &'a str) -> Record<'a, &'a [u8]> {
        Record {
            name: &names[self.name.start as usize..self.name.end as usize],
            state: &self.padded_state[..self.kind.state_bytes()],
            position: self.position,
        }
    }
}

impl Listing {
    pub(super) fn len(&self) -> usize {
        self.streams.len()
    }

    pub(super) fn push(
        &mut self,
        name: &str,
        state: &AnyGenerator,
        position: u64,
    ) -> Result<(), SnapshotError> {
        let room = self.names.try_reserve(name.len()).and(self.streams.try_reserve(1));
        room.map_err(|_| SnapshotError::OutOfMemory)?;
        let mut padded_state = [0; 32];
        state.with_bytes(|bytes| padded_state[..bytes.len()].copy_from_slice(bytes));
        let start = self.names.len() as u32;
        self.names.push_str(name);
        let (index, name) = (self.streams.len() as u32, start..self.names.len() as u32);
        self.streams.push(Listed { index, name, kind: state.kind(), padded_state, position });
        Ok(())
    }

    /// Sorts the streams, and leaves out the fresh ones.
    pub(super) fn into_snapshot(
        self,
        kind: GeneratorKind,
        seed: Seed,
    ) -> Result<Snapshot, SnapshotError> {
        let Self { names, mut streams } = self;
        if let Some(other) = streams.iter().find(|stream| stream.kind != kind) {
            let cause = StateError::WrongGenerator { expected: kind, found: other.kind };
            return Err(SnapshotError::BadState { stream: other.index as usize, cause });
        }
        let by_name = |a: &Listed, b: &Listed| a.record(&names).name.cmp(b.record(&names).name);
        streams.sort_unstable_by(|a, b| by_name(a, b).then(a.index.cmp(&b.index)));
        if let Some([_, again]) = streams.array_windows().find(|[a, b]| by_name(a, b).is_eq()) {
            return Err(SnapshotError::DuplicateName { stream: again.index as usize });
        }
        streams.retain(|stream| {
            let Record { name, state, position } = stream.record(&names);
            position != 0 || seed.fork(name).any_generator(kind).with_bytes(|start| start != state)
        });
        let records = streams.iter().map(|stream| stream.record(&names));
        Snapshot::try_new(Contents { kind, seed, records })
    }
}
