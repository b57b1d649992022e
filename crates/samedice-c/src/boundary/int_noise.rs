//! Noise without floats.

use std::ffi::c_char;

use samedice::noise::{self, IntGrid};

use super::input::{array, from_json, need, read};
use super::output::{fill, give, give_new, put_json};
use super::shaders::ShaderKey;
use crate::error::{Status, guard};
use crate::noise::ensure_unused;
use crate::seed::Seed;

/// Smooth noise in 2D and 3D, in 32-bit integers. Threads may share it.
struct IntNoise(noise::IntNoise);

/// What a noise without floats looks like. Start from `samedice_int_noise_defaults`.
#[derive(Clone, Copy)]
#[repr(C)]
struct IntNoiseSettings {
    /// The first octave's hills are about this wide. From 2^octaves to 2^28.
    width: u32,
    /// Values are from `-amplitude` to `amplitude`, which is below 2^31.
    amplitude: u32,
    /// How many layers of ever finer detail are summed. From 1, the default, to 16.
    octaves: u32,
    /// Each octave's strength, in percent of the one before. At most 100; 50 by default.
    gain_percent: u32,
    /// Room for later settings. All must be 0.
    reserved: [u64; 4],
}

/// # Noise without floats
///
/// The settings for one octave of this width and amplitude.
#[unsafe(no_mangle)]
extern "C" fn samedice_int_noise_defaults(width: u32, amplitude: u32) -> IntNoiseSettings {
    let noise::IntNoiseSettings { octaves, gain_percent, .. } =
        noise::IntNoiseSettings::new(width, amplitude);
    IntNoiseSettings { width, amplitude, octaves, gain_percent, reserved: [0; 4] }
}

/// Makes a noise from its settings.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_int_noise_new(
    seed: Seed,
    settings: *const IntNoiseSettings,
    out: *mut Box<IntNoise>,
) -> Status {
    give_new(out, || {
        let given = read(settings, "settings")?;
        ensure_unused(given.reserved)?;
        let settings = noise::IntNoiseSettings::new(given.width, given.amplitude)
            .octaves(given.octaves)
            .gain_percent(given.gain_percent);
        Ok(IntNoise(noise::IntNoise::new(seed.get(), settings)?))
    })
}

/// The value at a point of 2 or 3 coordinates.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_int_noise_at(
    noise: Option<&IntNoise>,
    point: *const i32,
    dimensions: usize,
    out: *mut i32,
) -> Status {
    give(out, || Ok(need(noise, "noise")?.0.at_slice(&array(point, dimensions, "point")?)?))
}

/// Writes what `samedice_int_noise_at` gives at each sample of a grid, and is much faster. `start` and
/// `size` have a number for each axis. Sample i along an axis is at (start + i) * step, and the first
/// axis varies fastest. `length` must be the number of samples.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_int_noise_fill(
    noise: Option<&IntNoise>,
    start: *const i32,
    size: *const usize,
    dimensions: usize,
    step: u32,
    out: *mut i32,
    length: usize,
) -> Status {
    guard(|| {
        let (noise, start) = (need(noise, "noise")?, array(start, dimensions, "start")?);
        let grid = IntGrid::new(&start, &array(size, dimensions, "size")?, step)?;
        fill(out, length, |out| Ok(noise.0.try_fill(grid, out)?))
    })
}

/// The key with which a shader gives the same values. It holds the settings too.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_int_noise_shader_key(
    noise: Option<&IntNoise>,
    out: *mut ShaderKey,
) -> Status {
    give(out, || Ok(ShaderKey { words: need(noise, "noise")?.0.shader_key() }))
}

/// Writes the seed and the settings.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_int_noise_to_json(
    noise: Option<&IntNoise>,
    out: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> Status {
    guard(|| put_json(out, capacity, length, &need(noise, "noise")?.0))
}

/// Reads what `samedice_int_noise_to_json` wrote.
#[unsafe(no_mangle)]
unsafe extern "C" fn samedice_int_noise_from_json(
    json: *const c_char,
    length: usize,
    out: *mut Box<IntNoise>,
) -> Status {
    give_new(out, || from_json(json, length).map(IntNoise))
}

/// Frees integer noise.
#[unsafe(no_mangle)]
extern "C" fn samedice_int_noise_free(noise: Option<Box<IntNoise>>) {
    drop(noise);
}
