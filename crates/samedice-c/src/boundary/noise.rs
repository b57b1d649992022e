//! Smooth noise, cells and scattered points.

use std::ffi::c_char;

use samedice::noise::{Scatter, ScatterLayers};

use super::input::{array, from_json, need, read};
use super::output::{fill, give, give_new, place, put_json, put_list};
use crate::error::{Result, Status, guard};
use crate::memory::collect;
use crate::noise::{
    Cell, Cellular, CellularSettings, Grid, Noise, NoiseSettings, Point, ScatterLayer,
};
use crate::seed::Seed;

/// # Noise and scattered points
///
/// The settings of one octave, whose hills and hollows are about 1 wide.
#[unsafe(no_mangle)]
extern "C" fn samedice_noise_defaults() -> NoiseSettings {
    NoiseSettings::default()
}

/// The smooth noise of this seed.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_noise_new(
    seed: Seed,
    settings: *const NoiseSettings,
    out: *mut Box<Noise>,
) -> Status {
    give_new(out, || Noise::new(seed, &read(settings, "settings")?))
}

/// The value at a point of 1 to 4 coordinates. It is always in [-1, 1].
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_noise_at(
    noise: Option<&Noise>,
    point: *const f64,
    dimensions: usize,
    out: *mut f64,
) -> Status {
    give(out, || Ok(need(noise, "noise")?.0.at_slice(&array(point, dimensions, "point")?)?))
}

/// The same value as `samedice_noise_at`. It also writes to `out` the exact slope there, which is one
/// number for each dimension, and points uphill.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_noise_at_with_slope(
    noise: Option<&Noise>,
    point: *const f64,
    dimensions: usize,
    value: *mut f64,
    out: *mut f64,
) -> Status {
    guard(|| {
        let (noise, point) = (need(noise, "noise")?, array(point, dimensions, "point")?);
        let (value, mut found) = (place(value, "value")?, [0.0]);
        fill(out, dimensions, |out| {
            Ok(noise.0.at_each_with_slope(dimensions, &point, &mut found, out)?)
        })?;
        Ok(value.write(found[0]))
    })
}

/// Writes what `samedice_noise_at` gives at each sample of a grid, and is often much faster.
/// `length` must be the number of samples.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_noise_fill(
    noise: Option<&Noise>,
    grid: *const Grid,
    out: *mut f64,
    length: usize,
) -> Status {
    guard(|| {
        let (noise, grid) = (need(noise, "noise")?, read(grid, "grid")?.get()?);
        fill(out, length, |out| Ok(noise.0.fill_any(grid, out)?))
    })
}

/// Writes the seed and the settings.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_noise_to_json(
    noise: Option<&Noise>,
    out: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> Status {
    guard(|| put_json(out, capacity, length, &need(noise, "noise")?.0))
}

/// Reads what `samedice_noise_to_json` wrote.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_noise_from_json(
    json: *const c_char,
    length: usize,
    out: *mut Box<Noise>,
) -> Status {
    give_new(out, || from_json(json, length).map(Noise))
}

/// Frees a noise.
#[unsafe(no_mangle)]
extern "C" fn samedice_noise_free(noise: Option<Box<Noise>>) {
    drop(noise);
}

/// The settings of fully irregular cells, about 1 wide.
#[unsafe(no_mangle)]
extern "C" fn samedice_cellular_defaults() -> CellularSettings {
    CellularSettings::default()
}

/// The cells of this seed.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_cellular_new(
    seed: Seed,
    settings: *const CellularSettings,
    out: *mut Box<Cellular>,
) -> Status {
    give_new(out, || Cellular::new(seed, &read(settings, "settings")?))
}

/// The cell that holds a point of 1 to 4 coordinates.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_cellular_at(
    cellular: Option<&Cellular>,
    point: *const f64,
    dimensions: usize,
    out: *mut Cell,
) -> Status {
    give(out, || {
        Ok(need(cellular, "cellular")?.0.at_slice(&array(point, dimensions, "point")?)?.into())
    })
}

/// Writes the seed and the settings.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_cellular_to_json(
    cellular: Option<&Cellular>,
    out: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> Status {
    guard(|| put_json(out, capacity, length, &need(cellular, "cellular")?.0))
}

/// Reads what `samedice_cellular_to_json` wrote.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_cellular_from_json(
    json: *const c_char,
    length: usize,
    out: *mut Box<Cellular>,
) -> Status {
    give_new(out, || from_json(json, length).map(Cellular))
}

/// Frees cellular noise.
#[unsafe(no_mangle)]
extern "C" fn samedice_cellular_free(cellular: Option<Box<Cellular>>) {
    drop(cellular);
}

/// The seed strews points over an endless plane, at least `gap` apart and about 0.58 for each gap
/// squared. Lists those with `min_x <= x < max_x` and `min_y <= y < max_y`.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_scatter_points(
    seed: Seed,
    gap: f64,
    min_x: f64,
    min_y: f64,
    max_x: f64,
    max_y: f64,
    out: *mut Point,
    capacity: usize,
    length: *mut usize,
) -> Status {
    guard(|| {
        let points = Scatter::new(seed.get(), gap)?.points([min_x, min_y], [max_x, max_y])?;
        put_list(out, capacity, length, points.map(Point::from))
    })
}

/// Writes the seed and the gap of scattered points.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_scatter_to_json(
    seed: Seed,
    gap: f64,
    out: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> Status {
    guard(|| put_json(out, capacity, length, &Scatter::new(seed.get(), gap)?))
}

/// Reads what `samedice_scatter_to_json` wrote.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_scatter_from_json(
    json: *const c_char,
    length: usize,
    seed: *mut Seed,
    gap: *mut f64,
) -> Status {
    guard(|| {
        let (seed, gap) = (place(seed, "seed")?, place(gap, "gap")?);
        let scatter: Scatter = from_json(json, length)?;
        seed.write(scatter.seed().into());
        Ok(gap.write(scatter.gap()))
    })
}

/// Of up to 8 layers, lists the points of the one at the index `layer`. They are those of
/// `samedice_scatter_points`, less any whose circle would overlap that of a point in an earlier layer.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_scatter_layer_points(
    layers: *const ScatterLayer,
    layer_count: usize,
    layer: usize,
    min_x: f64,
    min_y: f64,
    max_x: f64,
    max_y: f64,
    out: *mut Point,
    capacity: usize,
    length: *mut usize,
) -> Status {
    guard(|| {
        let layers = read_layers(layers, layer_count)?;
        let points = layers.points(layer, [min_x, min_y], [max_x, max_y])?;
        put_list(out, capacity, length, points.map(Point::from))
    })
}

/// Writes the seed, the gap and the radius of each layer.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_scatter_layers_to_json(
    layers: *const ScatterLayer,
    layer_count: usize,
    out: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> Status {
    guard(|| put_json(out, capacity, length, &read_layers(layers, layer_count)?))
}

/// Lists the layers that `samedice_scatter_layers_to_json` wrote.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_scatter_layers_from_json(
    json: *const c_char,
    json_length: usize,
    out: *mut ScatterLayer,
    capacity: usize,
    length: *mut usize,
) -> Status {
    guard(|| {
        let layers: ScatterLayers = from_json(json, json_length)?;
        put_list(out, capacity, length, layers.layers().iter().map(ScatterLayer::from))
    })
}

unsafe fn read_layers(layers: *const ScatterLayer, count: usize) -> Result<ScatterLayers> {
    Ok(ScatterLayers::new(collect(array(layers, count, "layers")?.iter().map(ScatterLayer::get))?)?)
}
