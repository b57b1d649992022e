//! Traces, and their comparison.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyByteArray, PyBytes, PyDelta, PyDict, PyFloat, PyRange, PyString};
use samedice::Note;
use samedice::trace::{self, Entry, Rules};

use crate::arrays::numpy;
use crate::input::{Object, number, refuse, wrong_type};
use crate::registry::Registry;

/// NumPy's units of time that are a fixed and whole number of nanoseconds.
const TIME_UNITS: [(&str, Duration); 8] = [
    ("W", Duration::from_hours(7 * 24)),
    ("D", Duration::from_hours(24)),
    ("h", Duration::from_hours(1)),
    ("m", Duration::from_mins(1)),
    ("s", Duration::from_secs(1)),
    ("ms", Duration::from_millis(1)),
    ("us", Duration::from_micros(1)),
    ("ns", Duration::from_nanos(1)),
];

/// Records each use of a stream, and each note, with the line of Python that made it.
///
/// It is `streams.tracer`, and is off until it is started. It changes no draw.
#[pyclass(module = "samedice", frozen)]
pub(crate) struct Tracer {
    pub(crate) registry: Arc<Registry>,
    /// The Python object of the registry.
    pub(crate) owner: Py<PyAny>,
}

impl Tracer {
    fn with<T>(&self, py: Python<'_>, work: impl FnOnce(&mut trace::Tracer) -> T) -> PyResult<T> {
        self.registry.streams.with(py, |streams| {
            let outcome = work(streams.tracer());
            self.registry.is_tracing.store(streams.is_tracing(), Relaxed);
            outcome
        })
    }
}

#[pymethods]
impl Tracer {
    /// Start a new trace, which keeps the latest `capacity` entries. Call it between ticks.
    fn start(&self, capacity: &Object<'_>) -> PyResult<()> {
        let (py, capacity) = (capacity.py(), number("capacity", capacity)?);
        self.with(py, |tracer| tracer.start(capacity))
    }

    /// Stop recording, and keep the trace.
    fn stop(&self, py: Python<'_>) -> PyResult<()> {
        self.with(py, trace::Tracer::stop)
    }

    /// Whether it is recording.
    #[getter]
    fn is_on(&self) -> bool {
        self.registry.is_tracing.load(Relaxed)
    }

    /// Say that the game went back to an earlier state. `restore` and `load` say so themselves.
    fn mark_rollback(&self, py: Python<'_>) -> PyResult<()> {
        self.with(py, trace::Tracer::mark_rollback)
    }

    /// A copy of what has been recorded since the start. Take it between ticks.
    fn trace(&self, py: Python<'_>) -> PyResult<Trace> {
        self.with(py, |tracer| Trace(tracer.trace().clone()))
    }

    // As in Rust, the streams are stored without their trace.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        (py.import("builtins")?.getattr("getattr")?, (&self.owner, "tracer")).into_bound_py_any(py)
    }
}

/// The latest uses of streams, and the notes, that a `Tracer` recorded. `str` lists them.
#[pyclass(module = "samedice", frozen, eq)]
#[derive(PartialEq)]
pub(crate) struct Trace(trace::Trace);

#[pymethods]
impl Trace {
    /// The trace that `to_json_lines` wrote, in any language.
    #[staticmethod]
    fn from_json_lines(py: Python<'_>, text: &str) -> PyResult<Self> {
        let read = py.detach(|| trace::Trace::from_json_lines(text));
        read.map(Self).map_err(|error| refuse(error.explain(text)))
    }

    /// The text of a trace file, which `samedice diff` and `samedice inspect` read.
    fn to_json_lines(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.to_json_lines())
    }

    /// The entries, oldest first.
    fn entries<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        self.0.entries().map(|entry| to_entry(py, entry)).collect()
    }

    /// How many older entries were dropped to make room.
    #[getter]
    fn dropped(&self) -> u64 {
        self.0.dropped()
    }

    /// The range of the ticks of which no entry was dropped.
    #[getter]
    fn ticks<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let ends = self.0.ticks().map_or((0, 0), |it| (*it.start(), u128::from(*it.end()) + 1));
        py.get_type::<PyRange>().call1(ends)
    }

    /// Find where another trace first differs, in the ticks that both hold.
    ///
    /// `ignore_sites` is for a trace from other code, such as another language's. With `strict`,
    /// both must also hold the same ticks, and have dropped nothing.
    #[pyo3(signature = (other, *, ignore_sites=false, strict=false))]
    fn compare(
        this: &Bound<'_, Self>,
        other: Py<Self>,
        ignore_sites: bool,
        strict: bool,
    ) -> PyResult<Comparison> {
        Comparison::_of(this.py(), this.clone().unbind(), other, ignore_sites, strict)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Trace of {} entries>", self.0.entries().len())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (String,))> {
        Ok((py.get_type::<Self>().getattr("from_json_lines")?, (self.to_json_lines(py),)))
    }
}

/// What `Trace.compare` found. It is true if the traces agree, and `str` explains it.
#[pyclass(module = "samedice", frozen)]
pub(crate) struct Comparison {
    /// Whether the traces agree. Those that have no tick in common do not.
    #[pyo3(get)]
    agrees: bool,
    /// The tick in which they part. None if they do not, or do so before the first tick.
    #[pyo3(get)]
    tick: Option<u64>,
    /// The name of the stream or the note at which they part, or None.
    #[pyo3(get)]
    stream: Option<String>,
    /// The first trace's entry there, or None if it has no further one in that tick.
    #[pyo3(get)]
    left: Option<Py<PyAny>>,
    /// The same for the other trace.
    #[pyo3(get)]
    right: Option<Py<PyAny>>,
    text: String,
    arguments: (Py<Trace>, Py<Trace>, bool, bool),
}

#[pymethods]
impl Comparison {
    // Pickles name this.
    #[staticmethod]
    fn _of(
        py: Python<'_>,
        left: Py<Trace>,
        right: Py<Trace>,
        ignore_sites: bool,
        strict: bool,
    ) -> PyResult<Self> {
        let rules = Rules::new().ignore_sites(ignore_sites).strict(strict);
        let report = py.detach(|| left.get().0.compare_with(&right.get().0, rules));
        let parting =
            if let trace::Comparison::Parted(it) = report.comparison() { Some(it) } else { None };
        let entry =
            |entry: Option<&Entry>| entry.map(|it| to_entry(py, it).map(Bound::unbind)).transpose();
        Ok(Self {
            agrees: report.agrees(),
            tick: parting.and_then(|it| it.tick),
            stream: parting.map(|it| it.stream.to_owned()),
            left: entry(parting.and_then(|it| it.left))?,
            right: entry(parting.and_then(|it| it.right))?,
            text: report.to_string(),
            arguments: (left.clone_ref(py), right.clone_ref(py), ignore_sites, strict),
        })
    }

    fn __bool__(&self) -> bool {
        self.agrees
    }

    fn __str__(&self) -> &str {
        &self.text
    }

    fn __repr__(&self) -> String {
        format!("<Comparison: {}>", self.text)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        (py.get_type::<Self>().getattr("_of")?, &self.arguments).into_bound_py_any(py)
    }
}

fn to_entry<'py>(py: Python<'py>, entry: &Entry) -> PyResult<Object<'py>> {
    static CLASS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let note = entry.note().map(|note| match note {
        Note::Int(number) => number.into_bound_py_any(py),
        Note::FloatBits(bits) => f64::from_bits(*bits).into_bound_py_any(py),
        Note::Text(text) => text.into_bound_py_any(py),
        Note::LargeInt { value, .. } => value.into_bound_py_any(py),
        Note::Bytes(bytes) => PyBytes::new(py, bytes).into_bound_py_any(py),
        Note::Duration(duration) => from_duration(py, *duration),
        other => other.to_string().into_bound_py_any(py),
    });
    let fields = PyDict::new(py);
    fields.set_item("tick", entry.tick())?;
    fields.set_item("stream", entry.stream())?;
    fields.set_item("file", entry.file())?;
    fields.set_item("line", entry.line())?;
    fields.set_item("column", entry.column())?;
    fields.set_item("system", entry.system())?;
    fields.set_item("steps", entry.steps())?;
    fields.set_item("note", note.transpose()?)?;
    CLASS.import(py, "samedice._trace_entry", "TraceEntry")?.call((), Some(&fields))
}

pub(crate) fn to_note<'a>(value: &'a Object<'_>) -> PyResult<Note<'a>> {
    if let Ok(text) = value.cast::<PyString>() {
        Ok(text.to_str()?.into())
    } else if let Ok(bytes) = value.cast::<PyBytes>() {
        Ok(bytes.as_bytes().into())
    } else if let Ok(bytes) = value.cast::<PyByteArray>() {
        Ok(bytes.to_vec().into())
    } else if let Ok(flag) = value.extract::<bool>() {
        Ok(flag.into())
    } else if value.is_instance_of::<PyFloat>()
        || value.is_instance(&numpy(value.py())?.getattr("floating")?)?
    {
        Ok(number::<f64>("value", value)?.into())
    } else if value.getattr("ndim").is_ok_and(|it| it.gt(0).unwrap_or(false)) {
        Err(wrong_type("value", "a single value, such as samedice.math.sum of an array", value))
    } else if value.hasattr("__index__")? {
        let signed = || number::<i128>("value", value).map(Note::from);
        if value.lt(0)? { signed() } else { number::<u128>("value", value).map(Note::from) }
    } else {
        let wanted = "an integer, a float, a text, bytes or a timedelta";
        to_duration(value)?.map(Note::from).ok_or_else(|| wrong_type("value", wanted, value))
    }
}

/// The exact length of a `timedelta` of Python, NumPy or pandas, or None for any other object.
fn to_duration(value: &Object<'_>) -> PyResult<Option<Duration>> {
    let numpy = numpy(value.py())?;
    let duration = if value.is_instance_of::<PyDelta>() {
        let more_nanos = value.getattr("nanoseconds").map_or(Ok(0), |it| it.extract())?;
        value.extract::<Duration>().ok().map(|it| it + Duration::from_nanos(more_nanos))
    } else if value.is_instance(&numpy.getattr("timedelta64")?)? {
        let (unit, step): (String, u32) =
            numpy.call_method1("datetime_data", (value.getattr("dtype")?,))?.extract()?;
        let Some((_, unit)) = TIME_UNITS.iter().find(|it| it.0 == unit) else {
            return Err(refuse("a timedelta64 must have a unit from weeks to nanoseconds"));
        };
        let count = value.call_method1("astype", ("i8",))?.extract::<u64>().ok();
        let nanos =
            count.and_then(|it| (unit.as_nanos() * u128::from(step)).checked_mul(it.into()));
        nanos.filter(|&it| it <= Duration::MAX.as_nanos()).map(Duration::from_nanos_u128)
    } else {
        return Ok(None);
    };
    duration.map(Some).ok_or_else(|| refuse("a duration must be from 0 to 2^64 seconds"))
}

/// A `timedelta`, or the first of NumPy's and a text that is exact where that would not be.
fn from_duration(py: Python<'_>, duration: Duration) -> PyResult<Object<'_>> {
    if duration.subsec_nanos().is_multiple_of(1000)
        && let Ok(exact) = duration.into_bound_py_any(py)
    {
        Ok(exact)
    } else if let Ok(nanos) = i64::try_from(duration.as_nanos()) {
        numpy(py)?.call_method1("timedelta64", (nanos, "ns"))
    } else {
        Note::from(duration).to_string().into_bound_py_any(py)
    }
}
