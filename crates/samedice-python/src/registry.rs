//! The streams behind a `Streams` object, and the line of Python that uses them.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyString;
use samedice::AnyStreams;

use crate::input::Object;
use crate::turns::Shared;

/// These draw on behalf of their callers, so a trace names the line that called them.
const LIBRARIES: [&str; 4] = ["samedice", "numpy", "scipy", "pandas"];

pub(crate) struct Registry {
    pub(crate) streams: Shared<AnyStreams>,
    /// Apart from the streams, since the caller must be looked up before they are locked.
    pub(crate) is_tracing: AtomicBool,
}

impl Registry {
    pub(crate) fn new(streams: AnyStreams) -> Arc<Self> {
        Arc::new(Self { streams: Shared::new(streams), is_tracing: AtomicBool::new(false) })
    }

    /// For one use of a stream, or one note, which a trace puts down to the user's line.
    #[inline(always)]
    pub(crate) fn for_caller<T>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut AnyStreams) -> T,
    ) -> PyResult<T> {
        if self.is_tracing.load(Relaxed) {
            return self.traced(py, work);
        }
        self.streams.with(py, work)
    }

    #[cold]
    fn traced<T>(&self, py: Python<'_>, work: impl FnOnce(&mut AnyStreams) -> T) -> PyResult<T> {
        let (file, line) = caller(py)?;
        self.streams.with(py, |streams| work(streams.at(&file, line, None)))
    }
}

/// The innermost line of the user's own code. A thread that was given one of our methods has none.
fn caller(py: Python<'_>) -> PyResult<(String, u32)> {
    let mut frame = py.import(intern!(py, "sys"))?.call_method0(intern!(py, "_getframe")).ok();
    while let Some(current) = frame.filter(|it| !it.is_none()) {
        let package =
            current.getattr(intern!(py, "f_globals"))?.get_item(intern!(py, "__package__"));
        let package: String = package.and_then(|it| it.extract()).unwrap_or_default();
        if !package.split('.').next().is_some_and(|top| LIBRARIES.contains(&top)) {
            let line = current.getattr(intern!(py, "f_lineno"))?.extract().unwrap_or(0);
            return Ok((file_of(&current, &package)?, line));
        }
        frame = Some(current.getattr(intern!(py, "f_back"))?);
    }
    Ok(("<unknown>".to_owned(), 0))
}

/// The path from the top package down, which is the same wherever the code is installed.
fn file_of(frame: &Object<'_>, package: &str) -> PyResult<String> {
    let py = frame.py();
    let path = frame.getattr(intern!(py, "f_code"))?.getattr(intern!(py, "co_filename"))?;
    let path = path.cast::<PyString>()?.to_string_lossy();
    let folders = package.split('.').filter(|it| !it.is_empty());
    Ok(folders.chain(path.rsplit(['/', '\\']).next()).collect::<Vec<_>>().join("/"))
}
