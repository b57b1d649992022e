//! The methods whose arrays of parameters, or whose values, are not quite those of the catalogue.
//!
//! Each gives None for what it leaves to `_generator.py`, which words the errors.

use bytemuck::{cast_slice, cast_slice_mut};
use numpy::prelude::*;
use numpy::{Element, PyArrayDescr};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::PyFloat;
use samedice::__private::simd::{self, Kernel, Vector};
use samedice::dist::Exponential;
use samedice::dist::catalogue::Buffer;

use super::laws::EXPONENTIAL_SCALES;
use crate::arrays::{self, Request};
use crate::engine::State;
use crate::input::{Object, refuse};
use crate::numeric::as_numbers;
use crate::pace::{self, MANY};
use crate::rng::Rng;
use crate::sampler::{BLOCK, Borrowed, Convert, Family, Stretch, broadcast};

/// The words do not depend on the scale, so standard values are drawn in bulk and then scaled.
#[pyfunction(signature = (rng, size, scale, /))]
pub(super) fn exponential_over<'py>(
    rng: &Rng,
    size: Option<&Object<'py>>,
    scale: &Object<'py>,
) -> PyResult<Option<Object<'py>>> {
    let (py, given) = (scale.py(), as_numbers("scale", scale)?);
    let Ok(size) = Request { size, out: None }.shape(0) else { return Ok(None) };
    let shape = size.as_deref().unwrap_or(given.shape());
    let fits =
        || shape == given.shape() || broadcast(given.shape(), shape).is_some_and(|it| it == shape);
    if shape.is_empty() || shape.contains(&0) || arrays::count(shape).is_err() || !fits() {
        return Ok(None);
    }
    let stretch = (shape != given.shape()).then(|| Stretch::new(given.shape(), shape));
    let (standard, mut room) = (Exponential::new(1.0).map_err(refuse)?, Vec::new());
    let drawn = arrays::read(&given, |scales: &[f64]| {
        let mut fill_block = |state: &mut State<'_>, first: usize, block: &mut [f64]| {
            let scales = match &stretch {
                Some(stretch) => {
                    room.resize(block.len(), 0);
                    stretch.copy(cast_slice(scales), first, &mut room);
                    cast_slice(&room)
                }
                None => &scales[first..][..block.len()],
            };
            state.draw_into(&standard, block);
            let is_sound = simd::run(Scale(scales, block));
            is_sound.then_some(()).ok_or_else(|| refuse("scale must be 0, or from 1e-100 to 1e100"))
        };
        rng.0.lend(py, |state| {
            arrays::fill(py, shape, None, &mut |slots| {
                pace::in_parts(slots.len(), MANY, |part| {
                    let mut blocks = part.clone().step_by(BLOCK).zip(slots[part].chunks_mut(BLOCK));
                    blocks.try_for_each(|(first, block)| fill_block(state, first, block))
                })
            })
        })
    });
    match drawn {
        // An error in the scales goes before a lack of memory.
        Err(error) if error.is_instance_of::<PyMemoryError>(py) => Ok(None),
        drawn => drawn.map(Some),
    }
}

/// Multiplies standard values by their scales, and says whether all of those were sound.
///
/// It is a plain loop, which as a kernel is compiled for the widest division that the processor has.
struct Scale<'a>(&'a [f64], &'a mut [f64]);

impl Kernel for Scale<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<V: Vector>(self) -> bool {
        let ((least, most), mut sound) = (EXPONENTIAL_SCALES.into_inner(), 0);
        for (&scale, value) in self.0.iter().zip(self.1) {
            // The mean of `Exponential(1 / scale)`, which can differ from the scale in its last bit.
            *value *= 1.0 / (1.0 / scale.abs());
            sound += usize::from((least <= scale) & (scale <= most) | (scale == 0.0));
        }
        sound == self.0.len()
    }
}

#[pyfunction(signature = (rng, family, size, shape, /))]
pub(super) fn standard_gamma_f32_over<'py>(
    rng: &Rng,
    family: &Family,
    size: Option<&Object<'py>>,
    shape: &Object<'py>,
) -> PyResult<Option<Object<'py>>> {
    let scale = PyFloat::new(shape.py(), 1.0).into_any();
    let borrowed = Borrowed::new(
        family,
        [(shape, None), (&scale, None)].into_iter(),
        Request { size, out: None },
    );
    borrowed.map_or(Ok(None), |it| it.draw_narrowed(&rng.0, |it| Buffer::F64(it), |it| it as f32))
}

#[pyfunction(signature = (rng, family, size, low, high, dtype, endpoint, /))]
pub(super) fn integers_over<'py>(
    rng: &Rng,
    family: &Family,
    size: Option<&Object<'py>>,
    low: &Object<'py>,
    high: &Object<'py>,
    dtype: &Object<'py>,
    endpoint: bool,
) -> PyResult<Option<Object<'py>>> {
    let Some(kind) = arrays::as_dtype(dtype) else { return Ok(None) };
    let call = Integers { rng, family, size, ends: [low, high], kind, beyond: (!endpoint).into() };
    match (call.kind.kind(), call.kind.itemsize()) {
        (b'i', 8) => call.draw(i64::MIN, i64::MAX, |it| it),
        (b'i', 4) => call.draw(i32::MIN, i32::MAX, |it| it as _),
        (b'i', 2) => call.draw(i16::MIN, i16::MAX, |it| it as _),
        (b'i', 1) => call.draw(i8::MIN, i8::MAX, |it| it as _),
        (b'u', 8) => call.draw(0, i64::MAX.cast_unsigned(), i64::cast_unsigned),
        (b'u', 4) => call.draw(0, u32::MAX, |it| it as _),
        (b'u', 2) => call.draw(0, u16::MAX, |it| it as _),
        (b'u', 1) => call.draw(0, u8::MAX, |it| it as _),
        (b'b', _) => call.draw(false, true, |it| it != 0),
        _ => Ok(None),
    }
}

struct Integers<'a, 'py> {
    rng: &'a Rng,
    family: &'a Family,
    size: Option<&'a Object<'py>>,
    ends: [&'a Object<'py>; 2],
    kind: Bound<'py, PyArrayDescr>,
    /// How far `high` is beyond the greatest value.
    beyond: i64,
}

impl<'py> Integers<'_, 'py> {
    fn draw<T: Element + Into<i128>>(
        &self,
        least: T,
        most: T,
        narrow: impl Fn(i64) -> T + Sync,
    ) -> PyResult<Option<Object<'py>>> {
        let (least, most) = (least.into() as i64, most.into() as i64);
        let to_min: Convert<'_> = &|lows, mins| {
            mins.copy_from_slice(lows);
            lows.iter().all(|low| low.cast_signed() >= least)
        };
        let beyond = self.beyond;
        let to_max: Convert<'_> =
            &|highs, maxima| to_maxima(cast_slice(highs), cast_slice_mut(maxima), [beyond, most]);
        let ends =
            [(self.ends[0], (least > i64::MIN).then_some(to_min)), (self.ends[1], Some(to_max))];
        let borrowed =
            Borrowed::new(self.family, ends.into_iter(), Request { size: self.size, out: None });
        // Another dtype of the same size may have another byte order.
        match borrowed.filter(|_| self.kind.is(T::get_dtype(self.kind.py()))) {
            None => Ok(None),
            Some(borrowed) if least == i64::MIN => borrowed.draw(&self.rng.0),
            Some(borrowed) => borrowed.draw_narrowed(&self.rng.0, |it| Buffer::I64(it), narrow),
        }
    }
}

/// False if one is above `most`, or has wrapped.
fn to_maxima(highs: &[i64], maxima: &mut [i64], [beyond, most]: [i64; 2]) -> bool {
    // Both faults show in a sign bit. Comparisons of 64-bit lanes would not be vectorised.
    let mut faults = 0;
    for (&high, max) in highs.iter().zip(maxima) {
        *max = high.wrapping_sub(beyond);
        faults |= (high | most.wrapping_sub(*max)) & !*max;
    }
    faults >= 0
}
