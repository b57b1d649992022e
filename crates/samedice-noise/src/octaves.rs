//! The sum of octaves, and what keeps it in range.

use crate::domain::Period;
use crate::gradient::{self, Span, scaled};
use crate::lattice::{Axis, GOLDEN, hash_share};
use crate::{Fractal, NoiseSettings};

/// Each octave's lattice is this many cells further along every axis than the last, so that they do
/// not line up at the origin. It is near the golden section, and has few bits, so it adds exactly.
const STAGGER: f64 = 49.0 / 128.0;

/// A fractal sum, with no warp.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Octaves {
    first: Octave,
    count: u32,
    lacunarity: f64,
    gain: f64,
    pub(crate) fractal: Fractal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Octave {
    key: u64,
    frequency: f64,
    shift: f64,
    amplitude: f64,
}

impl Octaves {
    pub(crate) fn new(key: u64, settings: &NoiseSettings) -> Self {
        let &NoiseSettings { frequency, octaves: count, lacunarity, gain, fractal, .. } = settings;
        let first = Octave { key, frequency, shift: 0.0, amplitude: 1.0 };
        let mut octaves = Self { first, count, lacunarity, gain, fractal };
        let amplitudes = octaves.iter().map(|octave| octave.amplitude);
        octaves.first.amplitude /= match fractal {
            Fractal::Plain => libm::sqrt(amplitudes.map(|amplitude| amplitude * amplitude).sum()),
            Fractal::Ridged => amplitudes.sum(),
        };
        octaves
    }

    pub(crate) fn with_key(self, key: u64) -> Self {
        Self { first: Octave { key, ..self.first }, ..self }
    }

    #[inline(always)]
    pub(crate) fn iter(&self) -> impl Iterator<Item = Octave> + use<> {
        let Self { first: mut next, count, lacunarity, gain, .. } = *self;
        (0..count).map(move |_| {
            let octave = next;
            next.key = octave.key.wrapping_add(GOLDEN);
            next.frequency *= lacunarity;
            next.shift += STAGGER;
            next.amplitude *= gain;
            octave
        })
    }

    /// The sum at a point that is already within the first period.
    #[inline(always)]
    pub(crate) fn at<const N: usize>(&self, point: [f64; N], period: &Period) -> f64 {
        let mut sum = 0.0;
        for octave in self.iter() {
            if let Some(spans) = octave.spans(point, period) {
                sum += octave.term::<N>(self.fractal, gradient::height(&spans));
            }
        }
        finish::<N>(self.fractal, sum)
    }
}

impl Octave {
    #[inline(always)]
    fn spans<const N: usize>(&self, point: [f64; N], period: &Period) -> Option<[Span; N]> {
        let mut spans = [Span::default(); N];
        for axis in 0..N {
            spans[axis] = self.span(axis, point[axis], period[axis])?;
        }
        Some(spans)
    }

    /// None where the coordinate is beyond the lattice's reach. The octave then adds nothing.
    #[inline(always)]
    pub(crate) fn span(&self, axis: usize, x: f64, period: f64) -> Option<Span> {
        let line = Axis::new(self.frequency, period);
        let (cell, from_middle) = line.locate(x, self.shift)?;
        let share = |corner| hash_share(self.key, axis, line.wrap(corner));
        Some(Span::new([share(cell), share(cell + 1)], from_middle))
    }

    /// What the octave adds to the sum.
    #[inline(always)]
    pub(crate) fn term<const N: usize>(&self, fractal: Fractal, height: f64) -> f64 {
        match fractal {
            Fractal::Plain => self.amplitude * height,
            Fractal::Ridged => self.amplitude * (1.0 - 2.0 * squash(scaled::<N>(height)).abs()),
        }
    }
}

/// From the sum of the terms to a value in [-1, 1].
#[inline(always)]
pub(crate) fn finish<const N: usize>(fractal: Fractal, sum: f64) -> f64 {
    match fractal {
        Fractal::Plain => squash(scaled::<N>(sum)),
        // The amplitudes add up to 1, but only to within rounding.
        Fractal::Ridged => sum.clamp(-1.0, 1.0),
    }
}

/// Eases any number into (-1, 1).
///
/// The cubic rises to 1 at 1, where it is level. At the limit it is still over 2^-40 short of that,
/// and its four roundings add less than 2^-51. The limit is four standard deviations out.
#[inline(always)]
fn squash(x: f64) -> f64 {
    const LIMIT: f64 = 1.0 - 1.0 / (1 << 20) as f64;
    let x = x.clamp(-LIMIT, LIMIT);
    x * (1.5 - 0.5 * (x * x))
}
