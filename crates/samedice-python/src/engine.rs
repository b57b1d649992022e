//! A generator's state, which is its own or lies in a registry.

use std::sync::Arc;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use samedice::{
    AnyGenerator, AnyStream, DefaultRng, Distribution, Generator, StateError, StreamId,
};

use crate::input::refuse;
use crate::registry::Registry;
use crate::turns::{Shared, Turns};

pub(crate) enum Engine {
    Own(Shared<AnyGenerator>),
    /// `owner` is the Python object of the registry.
    Stream {
        registry: Arc<Registry>,
        owner: Py<PyAny>,
        id: StreamId,
        name: Py<PyString>,
    },
}

/// The state, while it is being drawn from.
pub(crate) enum State<'a> {
    Own(&'a mut AnyGenerator),
    Stream(&'a mut (dyn AnyStream + 'static)),
}

/// A copy of the state, with the position if it is a stream's.
#[derive(PartialEq)]
pub(crate) struct Saved {
    pub(crate) generator: AnyGenerator,
    pub(crate) position: Option<u64>,
}

impl Engine {
    /// For brief work that runs no Python code. A single draw has no time to spare for calls.
    #[inline(always)]
    pub(crate) fn with<T>(&self, py: Python<'_>, work: impl FnOnce(State<'_>) -> T) -> PyResult<T> {
        match self {
            Self::Own(shared) => shared.with(py, |generator| work(State::Own(generator))),
            Self::Stream { registry, id, .. } => {
                registry.for_caller(py, |streams| work(State::Stream(&mut streams[*id])))
            }
        }
    }

    #[inline(always)]
    pub(crate) fn one<T>(
        &self,
        py: Python<'_>,
        draw: impl FnOnce(&mut dyn Generator) -> T,
    ) -> PyResult<T> {
        self.with(
            py,
            #[inline(always)]
            |mut state| draw(state.generator()),
        )
    }

    #[inline(always)]
    pub(crate) fn draw<D: Distribution>(&self, py: Python<'_>, law: &D) -> PyResult<D::Output> {
        self.with(
            py,
            #[inline(always)]
            |mut state| state.draw(law),
        )
    }

    /// For NumPy's samplers, which have a turn already and may not have the GIL.
    pub(crate) fn in_callback<T>(&self, draw: impl FnOnce(&mut dyn Generator) -> T) -> T {
        match self {
            Self::Own(shared) => shared.value.with(|it| draw(State::Own(it).generator())),
            Self::Stream { registry, id, .. } => {
                registry.streams.value.with(|it| draw(it.continue_use(*id)))
            }
        }
    }

    /// For compiled code, which may not have the GIL. `draw` gets the default generator by its own
    /// type, so that a sampler can be inlined, and `draw_any` gets the others.
    #[inline(always)]
    pub(crate) fn in_compiled_code<T, R>(
        &self,
        task: T,
        draw: impl FnOnce(T, &mut DefaultRng) -> R,
        draw_any: impl FnOnce(T, &mut dyn Generator) -> R,
    ) -> R {
        match self {
            Self::Own(shared) => shared.value.with(|generator| match generator {
                AnyGenerator::Xoshiro256StarStar(generator) => draw(task, generator),
                other => draw_any(task, other),
            }),
            Self::Stream { registry, id, .. } => {
                registry.streams.value.with(|it| draw_any(task, it.continue_use(*id)))
            }
        }
    }

    /// For long work, or work that can fail. It draws from a copy, which is kept if it succeeds.
    /// So neither an error nor a forked process sees half a draw.
    pub(crate) fn lend<T>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut State<'_>) -> PyResult<T>,
    ) -> PyResult<T> {
        let _turn = self.turns().take(py)?;
        let (mut generator, mut stream);
        let mut copy = match self {
            Self::Own(shared) => {
                generator = shared.value.with(|it| it.clone());
                State::Own(&mut generator)
            }
            Self::Stream { registry, id, .. } => {
                stream = registry.streams.value.with(|streams| streams[*id].to_boxed());
                State::Stream(&mut *stream)
            }
        };
        let before = copy.save();
        let outcome = work(&mut copy)?;
        py.check_signals()?;
        let after = copy.save();
        self.with(py, |mut state| {
            if state.save() != before {
                return Err(PyRuntimeError::new_err(
                    "the generator was used in the middle of a draw",
                ));
            }
            state.set(&after)
        })??;
        Ok(outcome)
    }

    pub(crate) fn turns(&self) -> &Turns {
        match self {
            Self::Own(shared) => &shared.turns,
            Self::Stream { registry, .. } => &registry.streams.turns,
        }
    }

    pub(crate) fn save(&self, py: Python<'_>) -> PyResult<Saved> {
        match self {
            Self::Own(shared) => shared.with(py, |generator| State::Own(generator).save()),
            Self::Stream { registry, id, .. } => {
                registry.streams.with(py, |it| save_stream(&it[*id]))
            }
        }
    }

    pub(crate) fn set(&self, py: Python<'_>, saved: &Saved) -> PyResult<()> {
        self.with(py, |mut state| state.set(saved))?
    }
}

/// Out of line, so that a caller holds the sampler's code only once.
#[inline(never)]
pub(crate) fn draw_any<D: Distribution>(law: &D, rng: &mut dyn Generator) -> D::Output {
    law.draw(rng)
}

impl State<'_> {
    /// The generator by its own type, for which a sampler can be compiled, if it is the default.
    #[inline]
    pub(crate) fn as_default(&mut self) -> Option<&mut DefaultRng> {
        match self {
            Self::Own(AnyGenerator::Xoshiro256StarStar(generator)) => Some(generator),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn generator(&mut self) -> &mut (dyn Generator + Send) {
        match self {
            Self::Own(AnyGenerator::Xoshiro256StarStar(generator)) => generator,
            Self::Own(generator) => *generator,
            Self::Stream(stream) => *stream,
        }
    }

    #[inline(always)]
    pub(crate) fn draw<D: Distribution>(&mut self, law: &D) -> D::Output {
        match self.as_default() {
            Some(rng) => law.draw(rng),
            None => draw_any(law, self.generator()),
        }
    }

    #[inline]
    pub(crate) fn draw_into<D: Distribution>(&mut self, law: &D, slots: &mut [D::Output]) {
        match self.as_default() {
            Some(rng) => law.draw_into(rng, slots),
            None => law.draw_into::<dyn Generator>(self.generator(), slots),
        }
    }

    /// Without a position, a stream keeps the one that it has.
    fn set(&mut self, saved: &Saved) -> PyResult<()> {
        let new = &saved.generator;
        let outcome = match self {
            Self::Stream(stream) => stream.set(new, saved.position.unwrap_or(stream.position())),
            Self::Own(old) if old.kind() != new.kind() => {
                Err(StateError::WrongGenerator { expected: old.kind(), found: new.kind() })
            }
            Self::Own(old) => {
                **old = new.clone();
                Ok(())
            }
        };
        outcome.map_err(refuse)
    }

    fn save(&self) -> Saved {
        match self {
            Self::Own(generator) => Saved { generator: (*generator).clone(), position: None },
            Self::Stream(stream) => save_stream(*stream),
        }
    }
}

fn save_stream(stream: &dyn AnyStream) -> Saved {
    Saved { generator: stream.to_generator(), position: Some(stream.position()) }
}
