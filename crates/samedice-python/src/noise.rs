//! Smooth noise. `_noise.py` has its class.

use pyo3::prelude::*;
use samedice::noise::{Fractal, Grid, Noise, NoiseSettings, Warp};

use crate::arrays;
use crate::input::{Object, number, numbers, refuse};
use crate::seed::Seed;

#[pyclass(module = "samedice._native", frozen)]
pub(crate) struct NoiseField(Noise);

const AXES: &str = "noise has from 1 to 4 coordinates";

#[pymethods]
impl NoiseField {
    /// `settings` has the fields of `Noise`.
    #[new]
    fn new(seed: Seed, settings: &Object<'_>) -> PyResult<Self> {
        let float = |of: &Object<'_>, name| number::<f64>(name, &of.getattr(name)?);
        let octaves = |of: &Object<'_>| number::<u32>("octaves", &of.getattr("octaves")?);
        let fractal = match settings.getattr("fractal")?.extract::<String>().as_deref() {
            Ok("plain") => Fractal::Plain,
            Ok("ridged") => Fractal::Ridged,
            _ => return Err(refuse("fractal must be 'plain' or 'ridged'")),
        };
        let mut chosen = NoiseSettings::new()
            .frequency(float(settings, "frequency")?)
            .octaves(octaves(settings)?)
            .lacunarity(float(settings, "lacunarity")?)
            .gain(float(settings, "gain")?)
            .fractal(fractal);
        let period = numbers("period", &settings.getattr("period")?)?;
        chosen.period.get_mut(..period.len()).ok_or_else(|| refuse(AXES))?.copy_from_slice(&period);
        let warp = settings.getattr("warp")?;
        if !warp.is_none() {
            let plain = Warp::new(float(&warp, "distance")?, float(&warp, "frequency")?);
            chosen = chosen.warp(plain.octaves(octaves(&warp)?));
        }
        Noise::with_settings(seed.0, chosen).map(Self).map_err(refuse)
    }

    /// A flat array of the values at points that have `axes` coordinates each.
    fn at<'py>(&self, points: &Object<'py>, axes: usize) -> PyResult<Object<'py>> {
        let fill = [fill_at::<1>, fill_at::<2>, fill_at::<3>, fill_at::<4>];
        let fill = fill.get(axes.wrapping_sub(1)).ok_or_else(|| refuse(AXES))?;
        arrays::read(points, |coordinates| {
            arrays::fill(points.py(), &[coordinates.len() / axes], None, &mut |slots| {
                fill(&self.0, coordinates, slots);
                Ok(())
            })
        })
    }

    fn grid<'py>(
        &self,
        start: &Object<'py>,
        size: &Object<'py>,
        step: &Object<'py>,
        out: Option<&Object<'py>>,
    ) -> PyResult<Object<'py>> {
        let (py, step) = (step.py(), number("step", step)?);
        let (start, size) = (numbers("start", start)?, numbers("size", size)?);
        let fill = [fill_grid::<1>, fill_grid::<2>, fill_grid::<3>, fill_grid::<4>];
        let fill = fill.get(size.len().wrapping_sub(1)).ok_or_else(|| refuse(AXES))?;
        let shape: Vec<usize> = size.iter().rev().copied().collect();
        arrays::fill(py, &shape, out, &mut |slots| fill(&self.0, &start, &size, step, slots))
    }
}

fn fill_at<const N: usize>(noise: &Noise, coordinates: &[f64], slots: &mut [f64]) {
    let points = coordinates.as_chunks::<N>().0;
    slots.iter_mut().zip(points).for_each(|(slot, &point)| *slot = noise.at(point));
}

fn fill_grid<const N: usize>(
    noise: &Noise,
    start: &[i64],
    size: &[usize],
    step: f64,
    slots: &mut [f64],
) -> PyResult<()> {
    let (Ok(start), Ok(size)) = (start.try_into(), size.try_into()) else {
        return Err(refuse("start and size must have the same length"));
    };
    noise.try_fill(Grid::<N>::new(start, size, step), slots).map_err(refuse)
}
