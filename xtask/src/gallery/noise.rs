//! The pictures of noise and scattered points: strips of square grey panels, as PNG.

use std::f64::consts::TAU;
use std::fs;
use std::io::Cursor;

use anyhow::{Context, Result, ensure};
use samedice::dist::math;
use samedice::noise::{
    Cellular, CellularSettings, Fractal, Grid, Metric, Noise, NoiseSettings, Point, Scatter, Warp,
};
use samedice::{Draw, Seed};

use crate::workspace;

const SEED: Seed = Seed::new(42);
const SIDE: usize = 192;
const GUTTER: usize = 8;
const PIXELS: Grid<2> = Grid::new([0; 2], [SIDE; 2], 1.0);

/// Each pixel's brightness, from 0 to 1.
type Panel = Vec<f64>;

pub(super) fn refresh(check: bool) -> Result<()> {
    for (name, panels) in [
        ("noise", smooth()?),
        ("terrain", terrain()?),
        ("cells", cells()?),
        ("scatter", scatter()?),
    ] {
        refresh_strip(&format!("docs/gallery/{name}.png"), &panels, check)?;
    }
    Ok(())
}

fn paint(brightness: impl Fn([f64; 2]) -> f64) -> Result<Panel> {
    Ok(PIXELS.points()?.map(brightness).collect())
}

fn grey(settings: NoiseSettings) -> Result<Panel> {
    let noise = Noise::with_settings(SEED, settings)?;
    paint(|point| 0.5 + 0.5 * noise.at(point))
}

fn smooth() -> Result<Vec<Panel>> {
    let settings = NoiseSettings::new().frequency(1.0 / 16.0);
    let noise = Noise::with_settings(SEED, settings)?;
    Ok(vec![
        grey(settings)?,
        paint(|point| 0.5 + 0.5 * noise.at(point.map(|x| x + 16e12)))?,
        paint(|[x, y]| 0.5 + 0.5 * noise.at([x, y, 0.0]))?,
        paint(|point| if noise.at(point.map(|x| 2.0 * x)) > 0.0 { 0.9 } else { 0.2 })?,
    ])
}

fn terrain() -> Result<Vec<Panel>> {
    let sum = NoiseSettings::new().frequency(1.0 / 48.0).octaves(5);
    let warped = sum.warp(Warp::new(60.0, 1.0 / 70.0).octaves(2));
    let tiled = sum.frequency(1.0 / 32.0).period([96.0; 2]);
    [sum, sum.fractal(Fractal::Ridged), warped, tiled].into_iter().map(grey).collect()
}

fn cells() -> Result<Vec<Panel>> {
    let settings = CellularSettings::new().frequency(1.0 / 28.0);
    let plain = Cellular::with_settings(SEED, settings)?;
    let shaded = |settings| {
        let cells = Cellular::with_settings(SEED, settings)?;
        paint(|point| cells.at(point).seed().rng().float(0.1..0.9))
    };
    Ok(vec![
        paint(|point| plain.at(point).distance)?,
        paint(|point| 2.0 * (plain.at(point).second_distance - plain.at(point).distance))?,
        shaded(settings.metric(Metric::Manhattan))?,
        shaded(settings.warp(Warp::new(14.0, 1.0 / 30.0).octaves(4)))?,
    ])
}

fn scatter() -> Result<Vec<Panel>> {
    let all = |gap| Scatter::new(SEED, gap)?.points([0.0; 2], [SIDE as f64; 2]);
    let forest = Noise::with_settings(SEED, NoiseSettings::new().frequency(1.0 / 48.0))?;
    Ok(vec![
        dots(all(9.0)?, 2.2),
        dots(all(3.5)?, 1.2),
        dots(all(3.5)?.thinned(|at| 0.4 + 2.0 * forest.at(at)), 1.2),
        spectrum()?,
    ])
}

fn dots(points: impl Iterator<Item = Point>, radius: f64) -> Panel {
    let mut panel = vec![0.95_f64; SIDE * SIDE];
    for Point { position: [x, y], .. } in points {
        let around =
            |middle: f64| (middle as usize).saturating_sub(3)..SIDE.min(middle as usize + 4);
        for (column, row) in around(y).flat_map(|row| around(x).map(move |column| (column, row))) {
            let [dx, dy] = [column as f64 + 0.5 - x, row as f64 + 0.5 - y];
            let pixel = &mut panel[column + SIDE * row];
            *pixel = pixel.min((dx * dx + dy * dy).sqrt() - radius + 0.5);
        }
    }
    panel
}

/// The points' power spectrum, averaged over some patches, out to two turns for each gap.
fn spectrum() -> Result<Panel> {
    const PATCHES: u32 = 24;
    const WAVES: usize = SIDE / 3;
    const WIDTH: f64 = WAVES as f64 / 4.0;
    let turns = |x: f64| -> [[f64; 2]; WAVES] {
        std::array::from_fn(|wave| {
            let phase = TAU * (wave as f64 - (WAVES / 2) as f64) * x / WIDTH;
            [math::cos(phase), math::sin(phase)]
        })
    };
    let mut power = vec![0.0; WAVES * WAVES];
    for patch in 0..PATCHES {
        let points = Scatter::new(SEED.index(patch.into()), 1.0)?.points([0.0; 2], [WIDTH; 2])?;
        let waves: Vec<_> = points.map(|point| point.position.map(turns)).collect();
        for (wave, power) in power.iter_mut().enumerate() {
            let (cos, sin) = waves.iter().fold((0.0, 0.0), |(cos, sin), [along_x, along_y]| {
                let ([a, b], [c, d]) = (along_x[wave % WAVES], along_y[wave / WAVES]);
                (cos + (a * c - b * d), sin + (a * d + b * c))
            });
            *power += (cos * cos + sin * sin) / (waves.len() as f64 * f64::from(PATCHES));
        }
    }
    paint(|[x, y]| 0.45 * power[x as usize / 3 + WAVES * (y as usize / 3)])
}

/// Compares pixels, not bytes, since another version of the encoder may compress otherwise.
fn refresh_strip(file: &str, panels: &[Panel], check: bool) -> Result<()> {
    let pixels = strip(panels);
    let path = workspace::root().join(file);
    if fs::read(&path).is_ok_and(|stored| decode(&stored).is_ok_and(|stored| stored == pixels)) {
        println!("{file} is up to date");
        return Ok(());
    }
    ensure!(!check, "{file} is not what `cargo xtask gallery` writes; run that");
    fs::write(&path, encode(&pixels)?).with_context(|| format!("cannot write {file}"))?;
    println!("wrote {file}");
    Ok(())
}

/// 52 shades are enough for the eye, and keep the files small.
fn strip(panels: &[Panel]) -> Vec<u8> {
    let shade = |brightness: &f64| (brightness.clamp(0.0, 1.0) * 51.0).round() as u8 * 5;
    let row = |row: usize| {
        let parts =
            panels.iter().map(|panel| panel[row * SIDE..][..SIDE].iter().map(shade).collect());
        parts.collect::<Vec<Vec<u8>>>().join(&[u8::MAX; GUTTER][..])
    };
    (0..SIDE).flat_map(row).collect()
}

fn encode(pixels: &[u8]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, (pixels.len() / SIDE) as u32, SIDE as u32);
    encoder.set_compression(png::Compression::High);
    encoder.write_header()?.write_image_data(pixels)?;
    Ok(bytes)
}

fn decode(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size().context("the picture is too large")?];
    reader.next_frame(&mut pixels)?;
    Ok(pixels)
}
