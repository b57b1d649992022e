//! Named streams, and their snapshots.

use std::collections::BTreeMap;
use std::sync::Arc;

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use samedice::{AnyCheckpoint, AnyStreams, SnapshotError};

use crate::engine::Engine;
use crate::input::{Object, generator_kind, number, refuse};
use crate::registry::Registry;
use crate::rng::Rng;
use crate::seed::{Seed, require_seed};
use crate::trace::{Tracer, to_note};

/// Generators by name. A draw from one never moves another, and one snapshot saves them all.
#[pyclass(module = "samedice", frozen)]
pub(crate) struct Streams(Arc<Registry>);

impl Streams {
    fn with<T>(&self, py: Python<'_>, work: impl FnOnce(&mut AnyStreams) -> T) -> PyResult<T> {
        self.0.streams.with(py, work)
    }
}

#[pymethods]
impl Streams {
    #[new]
    #[pyo3(signature = (seed, kind=None))]
    fn new(seed: &Object<'_>, kind: Option<&str>) -> PyResult<Self> {
        let seed = require_seed(seed)?;
        Ok(Self(Registry::new(AnyStreams::new(generator_kind(kind)?, seed.0))))
    }

    /// New streams that go on from a snapshot.
    #[staticmethod]
    fn from_snapshot(snapshot: &Snapshot) -> Self {
        Self(Registry::new(AnyStreams::from_snapshot(&snapshot.0)))
    }

    /// The seed from which each stream is forked.
    #[getter]
    fn seed(&self, py: Python<'_>) -> PyResult<Seed> {
        self.with(py, |streams| Seed(streams.seed()))
    }

    /// Which of `GENERATORS` the streams are.
    #[getter]
    fn kind(&self, py: Python<'_>) -> PyResult<&'static str> {
        self.with(py, |streams| streams.kind().name())
    }

    /// The stream with this name. It stays a part of these streams, also after `load`.
    fn stream(this: Bound<'_, Self>, name: Bound<'_, PyString>) -> PyResult<Rng> {
        let text = name.to_str()?;
        let id = this.get().with(this.py(), |streams| streams.try_id(text))?.map_err(refuse)?;
        Ok(Rng(Engine::Stream {
            registry: this.get().0.clone(),
            owner: this.into_any().unbind(),
            id,
            name: name.unbind(),
        }))
    }

    /// Put one stream back at its start.
    fn restart(&self, py: Python<'_>, name: &str) -> PyResult<()> {
        let restart = |it: &mut AnyStreams| it.try_id(name).and_then(|id| it.try_restart(id));
        self.0.for_caller(py, restart)?.map_err(refuse)
    }

    /// Start every stream again, from another seed.
    fn reseed(&self, py: Python<'_>, seed: &Object<'_>) -> PyResult<()> {
        let seed = require_seed(seed)?;
        self.with(py, |streams| streams.reseed(seed.0))
    }

    /// A 64-bit number that is equal for two runs while their streams agree.
    fn checksum(&self, py: Python<'_>) -> PyResult<u64> {
        self.with(py, |streams| streams.checksum())
    }

    /// The state of every stream.
    fn snapshot(&self, py: Python<'_>) -> PyResult<Snapshot> {
        self.with(py, |streams| Snapshot(streams.snapshot()))
    }

    /// Go back, or on, to a snapshot of the same kind of generator.
    fn load(&self, py: Python<'_>, snapshot: &Snapshot) -> PyResult<()> {
        self.with(py, |streams| streams.load(&snapshot.0))?.map_err(refuse)
    }

    /// The state of every stream, for `restore`. It is quicker than a snapshot.
    fn checkpoint(&self, py: Python<'_>) -> PyResult<Checkpoint> {
        self.with(py, |streams| Checkpoint {
            saved: streams.checkpoint(),
            registry: self.0.clone(),
        })
    }

    /// Go back to a checkpoint. One of other streams is loaded as a snapshot would be.
    fn restore(&self, py: Python<'_>, checkpoint: &Checkpoint) -> PyResult<()> {
        if !Arc::ptr_eq(&self.0, &checkpoint.registry) {
            return self.load(py, &checkpoint.snapshot(py)?);
        }
        self.with(py, |streams| streams.try_restore(&checkpoint.saved))?.map_err(refuse)
    }

    /// What records a trace of these streams.
    #[getter]
    fn tracer(this: Bound<'_, Self>) -> Tracer {
        Tracer { registry: this.get().0.clone(), owner: this.into_any().unbind() }
    }

    /// Tell the tracer that a tick (a frame, a turn, a time step) begins.
    fn begin_tick(&self, tick: &Object<'_>) -> PyResult<()> {
        let (py, tick) = (tick.py(), number("tick", tick)?);
        self.with(py, |streams| streams.begin_tick(tick))
    }

    /// Put an integer, a float, a text, bytes or a timedelta into the trace, if one is running.
    fn note(&self, name: &str, value: &Object<'_>) -> PyResult<()> {
        let note = to_note(value)?;
        self.0.for_caller(value.py(), |streams| streams.note(name, note))
    }

    fn __eq__(&self, other: &Bound<'_, Self>) -> PyResult<bool> {
        Ok(self.snapshot(other.py())? == other.get().snapshot(other.py())?)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("<Streams of {} from {}>", self.kind(py)?, self.seed(py)?.0))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (Snapshot,))> {
        Ok((py.get_type::<Self>().getattr("from_snapshot")?, (self.snapshot(py)?,)))
    }
}

/// A moment of some `Streams`, to which `restore` goes back.
#[pyclass(module = "samedice", frozen)]
pub(crate) struct Checkpoint {
    saved: AnyCheckpoint,
    /// It has the streams' names.
    registry: Arc<Registry>,
}

#[pymethods]
impl Checkpoint {
    /// The snapshot of that moment, for a save.
    fn snapshot(&self, py: Python<'_>) -> PyResult<Snapshot> {
        let snapshot =
            self.registry.streams.with(py, |streams| streams.snapshot_of(&self.saved))?;
        snapshot.map(Snapshot).map_err(refuse)
    }

    fn __eq__(&self, other: &Bound<'_, Self>) -> PyResult<bool> {
        Ok(self.snapshot(other.py())? == other.get().snapshot(other.py())?)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("<Checkpoint with the checksum {}>", self.snapshot(py)?.checksum()))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (Streams,))> {
        Ok((
            py.get_type::<Streams>().getattr("checkpoint")?,
            (Streams::from_snapshot(&self.snapshot(py)?),),
        ))
    }
}

/// The state of some `Streams`. Its text and its bytes are the same in every language.
#[pyclass(module = "samedice", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Snapshot(samedice::Snapshot);

fn refuse_snapshot(error: SnapshotError, message: String) -> PyErr {
    match error {
        SnapshotError::OutOfMemory => PyMemoryError::new_err(message),
        _ => refuse(message),
    }
}

#[pymethods]
impl Snapshot {
    /// The snapshot that `to_json` wrote.
    #[staticmethod]
    fn from_json(text: &str) -> PyResult<Self> {
        let read = samedice::Snapshot::from_json(text);
        read.map(Self).map_err(|error| refuse_snapshot(error, error.explain(text)))
    }

    /// The snapshot that `to_bytes` wrote.
    #[staticmethod]
    fn from_bytes(data: &[u8]) -> PyResult<Self> {
        let read = samedice::Snapshot::from_bytes(data);
        read.map(Self).map_err(|error| refuse_snapshot(error, error.to_string()))
    }

    /// Its form as text.
    fn to_json(&self) -> String {
        self.0.to_json()
    }

    /// Its form as bytes, which is shorter and detects damage.
    fn to_bytes(&self) -> Vec<u8> {
        self.0.to_bytes()
    }

    /// The seed of the streams.
    #[getter]
    fn seed(&self) -> Seed {
        Seed(self.0.seed())
    }

    /// Which of `GENERATORS` the streams are.
    #[getter]
    fn kind(&self) -> &'static str {
        self.0.kind().name()
    }

    /// How many steps each stream that was used has taken.
    fn positions(&self) -> BTreeMap<&str, u64> {
        self.0.streams().map(|stream| (stream.name, stream.position)).collect()
    }

    /// What `Streams.checksum` gave when the snapshot was taken.
    fn checksum(&self) -> u64 {
        self.0.checksum()
    }

    /// A line for each way in which another snapshot differs.
    fn diff(&self, other: &Self) -> Vec<String> {
        self.0.diff(&other.0).iter().map(ToString::to_string).collect()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Snapshot with the checksum {}>", self.0.checksum())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (Vec<u8>,))> {
        Ok((py.get_type::<Self>().getattr("from_bytes")?, (self.to_bytes(),)))
    }
}
