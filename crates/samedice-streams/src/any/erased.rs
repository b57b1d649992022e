//! `Streams`, with its generator's type out of sight.

use alloc::boxed::Box;
use core::any::Any;
use core::fmt::Debug;

use samedice_core::{Advance, GeneratorKind};
use samedice_seed::Seed;

use super::AnyStream;
#[cfg(feature = "trace")]
use crate::trace::Tracer;
use crate::{Checkpoint, Snapshot, SnapshotError, StreamError, StreamId, Streams};

pub(super) trait ErasedCheckpoint: Any + Debug + Send + Sync {
    fn boxed_clone(&self) -> Box<dyn ErasedCheckpoint>;
}

impl<G: Advance> ErasedCheckpoint for Checkpoint<G> {
    fn boxed_clone(&self) -> Box<dyn ErasedCheckpoint> {
        Box::new(self.clone())
    }
}

/// Each method is that of `Streams`.
pub(super) trait Registry: Any + Debug + Send + Sync {
    fn kind(&self) -> GeneratorKind;
    fn seed(&self) -> Seed;
    fn try_id(&mut self, name: &str) -> Result<StreamId, StreamError>;
    fn find(&self, name: &str) -> Option<StreamId>;
    fn get(&self, id: StreamId) -> Option<&(dyn AnyStream + 'static)>;
    #[track_caller]
    fn get_mut(&mut self, id: StreamId) -> Option<&mut (dyn AnyStream + 'static)>;
    fn iter(&self) -> Box<dyn ExactSizeIterator<Item = (&str, &dyn AnyStream)> + '_>;
    #[track_caller]
    fn try_restart(&mut self, id: StreamId) -> Result<(), StreamError>;
    fn reseed(&mut self, seed: Seed);
    fn checksum(&self) -> u64;
    fn snapshot(&self) -> Snapshot;
    fn load(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError>;
    fn checkpoint(&self) -> Box<dyn ErasedCheckpoint>;
    fn try_restore(&mut self, checkpoint: &dyn Any) -> Result<(), StreamError>;
    #[cfg(feature = "trace")]
    fn tracer(&mut self) -> &mut Tracer;
    fn is_tracing(&self) -> bool;
    fn boxed_clone(&self) -> Box<dyn Registry>;
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<G: Advance> Registry for Streams<G> {
    fn kind(&self) -> GeneratorKind {
        G::KIND
    }

    fn seed(&self) -> Seed {
        self.seed()
    }

    fn try_id(&mut self, name: &str) -> Result<StreamId, StreamError> {
        self.try_id(name)
    }

    fn find(&self, name: &str) -> Option<StreamId> {
        self.find(name)
    }

    fn get(&self, id: StreamId) -> Option<&(dyn AnyStream + 'static)> {
        Some(self.get(id)?)
    }

    fn get_mut(&mut self, id: StreamId) -> Option<&mut (dyn AnyStream + 'static)> {
        Some(self.get_mut(id)?)
    }

    fn iter(&self) -> Box<dyn ExactSizeIterator<Item = (&str, &dyn AnyStream)> + '_> {
        Box::new(self.iter().map(|(name, stream)| (name, stream as &dyn AnyStream)))
    }

    fn try_restart(&mut self, id: StreamId) -> Result<(), StreamError> {
        self.try_restart(id)
    }

    fn reseed(&mut self, seed: Seed) {
        self.reseed(seed);
    }

    fn checksum(&self) -> u64 {
        self.checksum()
    }

    fn snapshot(&self) -> Snapshot {
        self.snapshot()
    }

    fn load(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError> {
        self.load(snapshot)
    }

    fn checkpoint(&self) -> Box<dyn ErasedCheckpoint> {
        Box::new(self.checkpoint())
    }

    fn try_restore(&mut self, checkpoint: &dyn Any) -> Result<(), StreamError> {
        let checkpoint = checkpoint.downcast_ref::<Checkpoint<G>>();
        self.try_restore(checkpoint.ok_or(StreamError::ForeignCheckpoint)?)
    }

    #[cfg(feature = "trace")]
    fn tracer(&mut self) -> &mut Tracer {
        self.tracer()
    }

    fn is_tracing(&self) -> bool {
        self.is_tracing()
    }

    fn boxed_clone(&self) -> Box<dyn Registry> {
        Box::new(self.clone())
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}
