//! Smooth noise, cells and scattered points.

use samedice::noise;

use crate::error::{Error, Result};
use crate::seed::Seed;

/// Smooth noise in 1 to 4 dimensions. Threads may share it.
pub(crate) struct Noise(pub(crate) noise::Noise);

/// Cellular noise in 1 to 4 dimensions. Threads may share it.
pub(crate) struct Cellular(pub(crate) noise::Cellular);

/// How the octaves of a noise are summed.
#[repr(i32)]
pub(crate) enum Fractal {
    /// Rolling hills.
    Plain = 0,
    /// Sharp crests.
    Ridged = 1,
}

/// How cellular noise measures distance.
#[repr(i32)]
pub(crate) enum Metric {
    /// In a straight line.
    Euclidean = 0,
    /// The sum of the distances along the axes.
    Manhattan = 1,
    /// The greatest of the distances along the axes.
    Chebyshev = 2,
}

/// Moves each point by another smooth noise, which bends and swirls the picture.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Warp {
    /// The most that a point moves along each axis: up to 1e12, or 0, the default, for no warp.
    distance: f64,
    /// The frequency of the noise that moves it. From 1e-12 to 1e12; 1 by default.
    frequency: f64,
    /// That noise's octaves. From 1, the default, to 32.
    octaves: u32,
}

/// What a noise looks like. Start from `samedice_noise_defaults`.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct NoiseSettings {
    /// The first octave's hills are about 1 / frequency wide. From 1e-12 to 1e12; 1 by default.
    frequency: f64,
    /// Each octave's frequency over that of the one before. From 1 to 16; 2 by default.
    lacunarity: f64,
    /// Each octave's strength over that of the one before. From 0 to 2; 0.5 by default.
    gain: f64,
    /// How many layers of ever finer detail are summed. From 1, the default, to 32.
    octaves: u32,
    /// A `samedice_fractal`; plain by default.
    fractal: i32,
    /// Moves each point before the noise is read there.
    warp: Warp,
    /// The length after which each axis repeats: from 1e-12 to 1e12, or 0, the default, for never.
    period: [f64; 4],
    /// Room for later settings. All must be 0.
    reserved: [u64; 8],
}

/// What cellular noise looks like. Start from `samedice_cellular_defaults`.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct CellularSettings {
    /// Cells are about 1 / frequency wide. From 1e-12 to 1e12; 1 by default.
    frequency: f64,
    /// How irregular the cells are: from 0, for squares, to 1, the default.
    jitter: f64,
    /// A `samedice_metric`; Euclidean by default.
    metric: i32,
    /// Moves each point before its cell is found.
    warp: Warp,
    /// The length after which each axis repeats: from 1e-12 to 1e12, or 0, the default, for never.
    period: [f64; 4],
    /// Room for later settings. All must be 0.
    reserved: [u64; 8],
}

/// A box of evenly spaced samples. Along each axis, sample i is at (start + i) * step, so chunks
/// meet without a seam. The first axis varies fastest.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Grid {
    /// How many axes there are, from 1 to 4. The other places of the arrays are not read.
    dimensions: usize,
    /// The first sample's number along each axis.
    start: [i64; 4],
    /// How many samples there are along each axis.
    size: [usize; 4],
    /// The distance between neighbouring samples. It must not be 0.
    step: f64,
    /// Room for later settings. All must be 0.
    reserved: [u64; 4],
}

/// The cell that holds a point. Distances are in cell widths, and unused axes are 0.
#[repr(C)]
pub(crate) struct Cell {
    /// The distance to the nearest site.
    distance: f64,
    /// The distance to the next nearest. It equals `distance` on a border.
    second_distance: f64,
    /// The nearest site.
    site: [f64; 4],
    /// The square of the lattice that holds that site.
    index: [i64; 4],
    /// The cell's own seed, for its biome, colour or name.
    seed: Seed,
    /// Room for later fields. It is written as 0.
    reserved: [u64; 2],
}

/// One layer of scattered points.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct ScatterLayer {
    /// As for `samedice_scatter_points`. Each layer needs its own.
    seed: Seed,
    /// As for `samedice_scatter_points`.
    gap: f64,
    /// The radius of its points: from 0 to the least gap of this layer and those before it.
    radius: f64,
    /// Room for later settings. All must be 0.
    reserved: [u64; 2],
}

/// A scattered point.
#[repr(C)]
pub(crate) struct Point {
    /// Where it is along the first axis.
    x: f64,
    /// Where it is along the second.
    y: f64,
    /// Uniform in [0, 1). To thin the points, keep those where your density is above it.
    threshold: f64,
    /// Its own seed, for its kind, size or contents.
    seed: Seed,
    /// Room for later fields. It is written as 0.
    reserved: [u64; 2],
}

impl ScatterLayer {
    pub(crate) fn get(&self) -> Result<(noise::Scatter, f64)> {
        ensure_unused(self.reserved)?;
        Ok((noise::Scatter::new(self.seed.get(), self.gap)?, self.radius))
    }
}

impl From<&(noise::Scatter, f64)> for ScatterLayer {
    fn from((scatter, radius): &(noise::Scatter, f64)) -> Self {
        Self { seed: scatter.seed().into(), gap: scatter.gap(), radius: *radius, reserved: [0; 2] }
    }
}

impl From<noise::Point> for Point {
    fn from(point: noise::Point) -> Self {
        let [x, y] = point.position;
        Self { x, y, threshold: point.threshold, seed: point.seed.into(), reserved: [0; 2] }
    }
}

impl Warp {
    const NONE: Self = Self { distance: 0.0, frequency: 1.0, octaves: 1 };

    fn get(self) -> Option<noise::Warp> {
        let warp = noise::Warp::new(self.distance, self.frequency).octaves(self.octaves);
        (self.distance != 0.0).then_some(warp)
    }
}

impl Default for NoiseSettings {
    fn default() -> Self {
        let noise::NoiseSettings { frequency, lacunarity, gain, octaves, period, .. } =
            noise::NoiseSettings::new();
        let (fractal, warp) = (Fractal::Plain as i32, Warp::NONE);
        Self { frequency, lacunarity, gain, octaves, fractal, warp, period, reserved: [0; 8] }
    }
}

impl Default for CellularSettings {
    fn default() -> Self {
        let noise::CellularSettings { frequency, jitter, period, .. } =
            noise::CellularSettings::new();
        let (metric, warp) = (Metric::Euclidean as i32, Warp::NONE);
        Self { frequency, jitter, metric, warp, period, reserved: [0; 8] }
    }
}

impl Noise {
    pub(crate) fn new(seed: Seed, given: &NoiseSettings) -> Result<Self> {
        ensure_unused(given.reserved)?;
        let fractal = match given.fractal {
            it if it == Fractal::Plain as i32 => noise::Fractal::Plain,
            it if it == Fractal::Ridged as i32 => noise::Fractal::Ridged,
            it => return Err(Error::invalid(format_args!("{it} is not a samedice_fractal"))),
        };
        let mut settings = noise::NoiseSettings::new()
            .frequency(given.frequency)
            .lacunarity(given.lacunarity)
            .gain(given.gain)
            .octaves(given.octaves)
            .fractal(fractal)
            .period(given.period);
        settings.warp = given.warp.get();
        Ok(Self(noise::Noise::with_settings(seed.get(), settings)?))
    }
}

impl Grid {
    pub(crate) fn get(&self) -> Result<noise::AnyGrid> {
        ensure_unused(self.reserved)?;
        // Both are what a C initialiser leaves, and a step of 0 would silently give a flat map.
        let Self { dimensions, start, size, step, .. } = *self;
        if step == 0.0 {
            return Err(Error::invalid("the grid's step must not be 0"));
        } else if !(1..=4).contains(&dimensions) {
            return Err(Error::invalid(format_args!(
                "dimensions must be from 1 to 4, not {dimensions}"
            )));
        }
        Ok(noise::AnyGrid::new(&start[..dimensions], &size[..dimensions], step)?)
    }
}

impl Cellular {
    pub(crate) fn new(seed: Seed, given: &CellularSettings) -> Result<Self> {
        ensure_unused(given.reserved)?;
        let metric = match given.metric {
            it if it == Metric::Euclidean as i32 => noise::Metric::Euclidean,
            it if it == Metric::Manhattan as i32 => noise::Metric::Manhattan,
            it if it == Metric::Chebyshev as i32 => noise::Metric::Chebyshev,
            it => return Err(Error::invalid(format_args!("{it} is not a samedice_metric"))),
        };
        let mut settings = noise::CellularSettings::new()
            .frequency(given.frequency)
            .jitter(given.jitter)
            .metric(metric)
            .period(given.period);
        settings.warp = given.warp.get();
        Ok(Self(noise::Cellular::with_settings(seed.get(), settings)?))
    }
}

impl From<noise::AnyCell> for Cell {
    fn from(cell: noise::AnyCell) -> Self {
        let noise::AnyCell { distance, second_distance, site, index, .. } = cell;
        Self { distance, second_distance, site, index, seed: cell.seed().into(), reserved: [0; 2] }
    }
}

/// A setting of a later release must not be ignored, or the map would silently differ.
pub(crate) fn ensure_unused<const N: usize>(reserved: [u64; N]) -> Result {
    if reserved == [0; N] {
        return Ok(());
    }
    Err(Error::invalid("the reserved words must be 0; start from the defaults, or from zeros"))
}
