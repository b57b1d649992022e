//! Picks and shuffles of Python's sequences.

use numpy::PyUntypedArray;
use numpy::prelude::*;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyEllipsis, PyList, PyRange, PySequence, PyString, PyTuple};
use samedice::Draw;
use samedice::dist::UniformInt;

use crate::arrays;
use crate::boundary::ndarray;
use crate::engine::{Engine, State};
use crate::input::{Object, in_order, refuse, refuse_draw, with_room, wrong_type};
use crate::pace::{self, FEW, in_parts};

/// A shuffle copies no more bytes than this at a time, unless one column has more.
const MOST_COPIED: usize = 1 << 26;

/// Rows of this many bytes move sooner by swaps than by way of a copy.
const LONG_ROW: usize = 256;

/// So do up to this many rows of any length.
const FEW_ROWS: usize = 256;

pub(crate) fn pick<'py>(engine: &Engine, items: &Object<'py>) -> PyResult<Object<'py>> {
    let is_built_in = items.is_exact_instance_of::<PyList>()
        || is_plain_array(items)
        || items.is_exact_instance_of::<PyTuple>()
        || items.is_exact_instance_of::<PyString>()
        || items.is_exact_instance_of::<PyRange>();
    if !is_built_in
        && !items.is_instance_of::<PyUntypedArray>()
        && items.cast::<PySequence>().is_err()
    {
        return Err(wrong_type("items", "a sequence or an array", items));
    }
    let empty = |_| refuse("there are no items to pick from");
    let index = &UniformInt::new(0..length(items)?).map_err(empty)?;
    if let Ok(list) = items.cast_exact::<PyList>() {
        list.get_item(engine.draw(items.py(), index)?)
    } else if is_built_in {
        items.get_item(engine.draw(items.py(), index)?)
    } else {
        // Another class may fail to give the item.
        engine.lend(items.py(), |it| items.get_item(it.generator().draw(index)))
    }
}

pub(crate) fn pick_from_iter<'py>(
    state: &mut State<'_>,
    items: &Object<'py>,
) -> PyResult<Object<'py>> {
    let (rng, empty) = (state.generator(), || refuse("there are no items to pick from"));
    if items.cast::<PySequence>().is_ok() {
        // Its items can be skipped without being read.
        return items.get_item(rng.pick_from_iter(0..length(items)?).ok_or_else(empty)?);
    }
    let mut outcome = Ok(());
    let read = in_order("items", items)?.map(|item| items.py().check_signals().and(item));
    let picked =
        rng.pick_from_iter(read.map_while(|it| it.map_err(|error| outcome = Err(error)).ok()));
    outcome.and(picked.ok_or_else(empty))
}

fn is_plain_array(items: &Object<'_>) -> bool {
    items.is_exact_instance_of::<PyUntypedArray>()
}

fn length(items: &Object<'_>) -> PyResult<usize> {
    items.len().map_err(|error| refuse(format_args!("the items cannot be counted: {error}")))
}

/// Rows of the numbers below `length`, in each of which the first `count` are shuffled.
pub(crate) fn orders<'py>(
    state: &mut State<'_>,
    py: Python<'py>,
    rows: &[usize],
    length: usize,
    count: usize,
) -> PyResult<Object<'py>> {
    arrays::fill(py, &[rows, &[length]].concat(), None, &mut |slots: &mut [i64]| {
        let length = length.max(1);
        in_parts(slots.len() / length, FEW, |rows| {
            for row in slots[rows.start * length..rows.end * length].chunks_mut(length) {
                row.iter_mut().zip(0..).for_each(|(slot, number)| *slot = number);
                shuffle_slice(state, row, count);
            }
            Ok(())
        })
    })
}

fn shuffle_slice<T>(state: &mut State<'_>, items: &mut [T], count: usize) {
    match state.as_default() {
        Some(rng) => rng.partial_shuffle(items, count),
        None => state.generator().partial_shuffle(items, count),
    };
}

pub(crate) fn shuffle(engine: &Engine, items: &Object<'_>, count: usize) -> PyResult<()> {
    let py = items.py();
    if let Ok(array) = items.cast::<PyUntypedArray>() {
        arrays::check_writeable("the array", array)?;
        return engine.lend(py, |state| shuffle_array(state, array, count));
    }
    if let Ok(list) = items.cast_exact::<PyList>() {
        let mut shuffled = with_room(list.len())?;
        shuffled.extend(list);
        engine.with(py, |mut state| shuffle_slice(&mut state, &mut shuffled, count))?;
        return shuffled
            .into_iter()
            .enumerate()
            .try_for_each(|(place, it)| list.set_item(place, it));
    }
    let is_sequence = items.is_instance_of::<PyList>()
        || items.is_instance(&py.import("collections.abc")?.getattr("MutableSequence")?)?;
    if !is_sequence {
        return Err(wrong_type("items", "a mutable sequence or an array", items));
    }
    let mut shuffled = with_room(length(items)?)?;
    for item in items.try_iter()? {
        shuffled.push(item?);
    }
    // Another class may refuse an item.
    engine.lend(py, |state| {
        shuffle_slice(state, &mut shuffled, count);
        shuffled.into_iter().enumerate().try_for_each(|(place, it)| items.set_item(place, it))
    })
}

fn shuffle_array(
    state: &mut State<'_>,
    array: &Bound<'_, PyUntypedArray>,
    count: usize,
) -> PyResult<()> {
    let (py, rows) = (array.py(), length(array)?);
    let row_bytes = array.shape()[1..].iter().product::<usize>() * array.dtype().itemsize();
    let is_plain =
        is_plain_array(array) || array.is_instance(&arrays::numpy(py)?.getattr("memmap")?)?;
    if !is_plain && array.getattr("hardmask").and_then(|it| it.is_truthy()).unwrap_or(false) {
        return Err(PyTypeError::new_err("a hard mask cannot move: call soften_mask first"));
    }
    let is_quick = matches!(row_bytes, 1 | 2 | 4 | 8 | LONG_ROW..) || rows <= FEW_ROWS;
    if !(is_plain && is_quick && row_bytes > 0 && ndarray::is_bytes(array)) {
        return gather(array, &orders(state, py, &[], rows, count)?);
    }
    move_items(array, |bytes| {
        match row_bytes {
            1 => shuffle_slice(state, bytes, count),
            2 => shuffle_slice(state, bytes.as_chunks_mut::<2>().0, count),
            4 => shuffle_slice(state, bytes.as_chunks_mut::<4>().0, count),
            8 => shuffle_slice(state, bytes.as_chunks_mut::<8>().0, count),
            _ => {
                let mut order = with_room(rows)?;
                order.extend(0..rows);
                shuffle_slice(state, &mut order, count);
                swap_into_order(bytes, row_bytes, order);
            }
        }
        Ok(())
    })
}

fn move_items(
    array: &Bound<'_, PyUntypedArray>,
    rearrange: impl FnOnce(&mut [u8]) -> PyResult<()> + Send,
) -> PyResult<()> {
    let (py, items) = (array.py(), array.len());
    ndarray::move_items(array, |bytes| pace::detached(py, items, || rearrange(bytes)))
        .map_err(arrays::in_use)?
}

/// Shuffles each line along an axis on its own, in the C order of the other axes. Without an axis,
/// all the items are one line. An error may leave the array half shuffled.
pub(crate) fn shuffle_lines(
    state: &mut State<'_>,
    array: &Bound<'_, PyUntypedArray>,
    axis: Option<usize>,
) -> PyResult<()> {
    let (py, shape, item_bytes) = (array.py(), array.shape(), array.dtype().itemsize());
    if array.is_empty() {
        return Ok(());
    }
    let (length, step) =
        axis.map_or((array.len(), 1), |axis| (shape[axis], shape[axis + 1..].iter().product()));
    if is_plain_array(array) && ndarray::is_bytes(array) && matches!(item_bytes, 1 | 2 | 4 | 8) {
        return move_items(array, |bytes| match item_bytes {
            1 => shuffle_strided(state, bytes.as_chunks_mut::<1>().0, length, step),
            2 => shuffle_strided(state, bytes.as_chunks_mut::<2>().0, length, step),
            4 => shuffle_strided(state, bytes.as_chunks_mut::<4>().0, length, step),
            _ => shuffle_strided(state, bytes.as_chunks_mut::<8>().0, length, step),
        });
    }
    let places = arrays::fill(py, shape, None, &mut |slots: &mut [i64]| {
        slots.iter_mut().zip(0..).for_each(|(slot, place)| *slot = place);
        shuffle_strided(state, bytemuck::cast_slice_mut::<_, [u8; 8]>(slots), length, step)
    })?;
    // Flat places make `take` give an array, even of one object.
    let taken = array.call_method1("take", (places.call_method0("ravel")?,))?;
    array.set_item(PyEllipsis::get(py), taken.call_method1("reshape", (shape,))?)
}

/// Each line has `length` items, which lie `step` apart.
fn shuffle_strided<T: Copy>(
    state: &mut State<'_>,
    items: &mut [T],
    length: usize,
    step: usize,
) -> PyResult<()> {
    if step == 1 {
        return pace::each(items.len() / length, FEW, |line| {
            shuffle_slice(state, &mut items[line * length..][..length], usize::MAX);
            Ok(())
        });
    }
    let mut copy = with_room(length)?;
    pace::each(items.len() / length, FEW, |line| {
        let line = &mut items[line / step * step * length + line % step..];
        copy.clear();
        copy.extend((0..length).map(|place| line[place * step]));
        shuffle_slice(state, &mut copy, usize::MAX);
        copy.iter().enumerate().for_each(|(place, &item)| line[place * step] = item);
        Ok(())
    })
}

/// Row `i` becomes what row `order[i]` was.
fn swap_into_order(bytes: &mut [u8], row_bytes: usize, mut order: Vec<usize>) {
    for first in 0..order.len() {
        let mut place = first;
        loop {
            let source = std::mem::replace(&mut order[place], place);
            if source == first {
                break;
            }
            let (front, back) = bytes.split_at_mut(place.max(source) * row_bytes);
            front[place.min(source) * row_bytes..][..row_bytes]
                .swap_with_slice(&mut back[..row_bytes]);
            place = source;
        }
    }
}

/// The same for any array, by way of a copy of some columns at a time.
fn gather(array: &Bound<'_, PyUntypedArray>, order: &Object<'_>) -> PyResult<()> {
    let (py, shape) = (array.py(), array.shape());
    match (1..shape.len()).find(|&axis| shape[axis] > 1) {
        Some(axis) if array.len() * array.dtype().itemsize() > MOST_COPIED => {
            let halves = arrays::numpy(py)?.call_method1("array_split", (array, 2, axis))?;
            halves.try_iter()?.try_for_each(|half| gather(half?.cast()?, order))
        }
        _ => array.set_item(PyEllipsis::get(py), array.get_item(order)?),
    }
}

pub(crate) fn distinct_indices<'py>(
    state: &mut State<'_>,
    py: Python<'py>,
    length: usize,
    count: usize,
) -> PyResult<Object<'py>> {
    arrays::fill(py, &[count], None, &mut |slots: &mut [i64]| {
        let indices = state.generator().try_distinct_indices(length, count).map_err(refuse_draw)?;
        slots.iter_mut().zip(indices).for_each(|(slot, index)| *slot = index as i64);
        Ok(())
    })
}
