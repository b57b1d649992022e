//! `samedice._native`: the part of the Python package that calls Rust.
//!
//! The doc comments of its classes are their Python docstrings, and `_native.pyi` has their types.

#![allow(clippy::doc_markdown, reason = "the docstrings are read in Python")]

mod arrays;
mod boundary;
mod engine;
mod games;
mod input;
mod int_noise;
mod json;
mod keys;
mod lock;
mod math;
mod methods;
mod noise;
mod numeric;
mod pace;
mod position;
mod registry;
mod rng;
mod sampler;
mod seed;
mod sequences;
mod streams;
mod sum;
mod trace;
mod turns;
mod weight_tree;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyTuple};
use samedice::GeneratorKind;

/// Check that this machine computes the frozen outputs, and raise RuntimeError if it does not.
#[pyfunction]
fn self_test(py: Python<'_>) -> PyResult<()> {
    py.detach(samedice::self_test).map_err(|error| PyRuntimeError::new_err(error.to_string()))
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    // Windows has no fork.
    if let Ok(register) = module.py().import("os")?.getattr("register_at_fork") {
        let hook = [("after_in_child", wrap_pyfunction!(boundary::latch::after_fork, module)?)];
        register.call((), Some(&hook.into_py_dict(module.py())?))?;
    }
    let kinds = GeneratorKind::ALL.iter().map(|kind| kind.name());
    module.add("GENERATORS", PyTuple::new(module.py(), kinds)?)?;
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("MATH", math::functions(module.py())?)?;
    module.add("methods", methods::module(module.py())?)?;
    module.add("WGSL", samedice::WGSL)?;
    module.add_class::<games::bag::Bag>()?;
    module.add_class::<games::dice::DiceExpression>()?;
    module.add_class::<games::dice::OpenExpression>()?;
    module.add_class::<games::loot::LootTables>()?;
    module.add_class::<games::pity::Pity>()?;
    module.add_class::<games::seed_code::SeedCode>()?;
    module.add_class::<int_noise::IntField>()?;
    module.add_class::<keys::Keys>()?;
    module.add_class::<games::stable_bag::StableBag>()?;
    module.add_class::<lock::Lock>()?;
    module.add_class::<noise::CellField>()?;
    module.add_class::<noise::LayerField>()?;
    module.add_class::<noise::NoiseField>()?;
    module.add_class::<noise::PointField>()?;
    module.add_class::<rng::Rng>()?;
    module.add_class::<sampler::Family>()?;
    module.add_class::<sampler::Sampler>()?;
    module.add_class::<seed::Seed>()?;
    module.add_class::<streams::Checkpoint>()?;
    module.add_class::<streams::Snapshot>()?;
    module.add_class::<streams::Streams>()?;
    module.add_class::<sum::Sum>()?;
    module.add_class::<trace::Comparison>()?;
    module.add_class::<trace::Trace>()?;
    module.add_class::<trace::Tracer>()?;
    module.add_class::<weight_tree::WeightTree>()?;
    module.add_function(wrap_pyfunction!(boundary::capsule::connect, module)?)?;
    module.add_function(wrap_pyfunction!(boundary::numba::numba_address, module)?)?;
    module.add_function(wrap_pyfunction!(boundary::numba::numba_functions, module)?)?;
    module.add_function(wrap_pyfunction!(arrays::as_shape, module)?)?;
    module.add_function(wrap_pyfunction!(games::seed_code::read_seed_box, module)?)?;
    module.add_function(wrap_pyfunction!(input::in_order, module)?)?;
    module.add_function(wrap_pyfunction!(json::read_by_quantile, module)?)?;
    module.add_function(wrap_pyfunction!(json::read_distribution, module)?)?;
    module.add_function(wrap_pyfunction!(numeric::as_array, module)?)?;
    module.add_function(wrap_pyfunction!(numeric::as_numbers, module)?)?;
    module.add_function(wrap_pyfunction!(position::indexed_draw, module)?)?;
    module.add_function(wrap_pyfunction!(position::indexed_rng, module)?)?;
    module.add_function(wrap_pyfunction!(position::indexed_shader_key, module)?)?;
    module.add_function(wrap_pyfunction!(position::keyed_draw, module)?)?;
    module.add_function(wrap_pyfunction!(position::permute, module)?)?;
    module.add_function(wrap_pyfunction!(position::read_permutation, module)?)?;
    module.add_function(wrap_pyfunction!(position::read_sobol, module)?)?;
    module.add_function(wrap_pyfunction!(position::sobol_points, module)?)?;
    module.add_function(wrap_pyfunction!(position::write_permutation, module)?)?;
    module.add_function(wrap_pyfunction!(position::write_sobol, module)?)?;
    module.add_function(wrap_pyfunction!(sampler::log_normal_from_mean_cv, module)?)?;
    module.add_function(wrap_pyfunction!(sampler::mend_covariance, module)?)?;
    module.add_function(wrap_pyfunction!(seed::require_seed, module)?)?;
    module.add_function(wrap_pyfunction!(self_test, module)?)
}
