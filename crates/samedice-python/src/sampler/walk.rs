//! NumPy's rule of broadcasting, as a walk over the places of several arrays at once.

/// The shape to which both stretch, if there is one.
pub(crate) fn broadcast(one: &[usize], other: &[usize]) -> Option<Vec<usize>> {
    let (short, long) = if one.len() < other.len() { (one, other) } else { (other, one) };
    let mut shape = long.to_vec();
    for (length, &other) in shape.iter_mut().rev().zip(short.iter().rev()) {
        if *length == 1 {
            *length = other;
        } else if other != 1 && other != *length {
            return None;
        }
    }
    Some(shape)
}

/// Goes through a shape in C order, by runs of values over which no array changes its place.
pub(crate) struct Walk {
    /// The axes that are not within a run, from the last to the first.
    axes: Vec<Axis>,
    places: Vec<usize>,
    run: usize,
}

struct Axis {
    length: usize,
    index: usize,
    strides: Vec<usize>,
}

impl Walk {
    /// Each of `arrays` must broadcast to `shape`.
    pub(crate) fn new<'a>(arrays: impl Iterator<Item = &'a [usize]>, shape: &[usize]) -> Self {
        let arrays: Vec<_> = arrays.collect();
        let mut walk = Self { axes: Vec::new(), places: vec![0; arrays.len()], run: 1 };
        for (from_end, &length) in shape.iter().rev().enumerate().filter(|it| *it.1 != 1) {
            let stride = |array: &&[usize]| match array.len().checked_sub(from_end + 1) {
                Some(axis) if array[axis] != 1 => array[axis + 1..].iter().product(),
                _ => 0,
            };
            let strides: Vec<usize> = arrays.iter().map(stride).collect();
            if walk.axes.is_empty() && strides.iter().all(|&stride| stride == 0) {
                walk.run *= length;
            } else {
                walk.axes.push(Axis { length, index: 0, strides });
            }
        }
        walk
    }

    /// How many values a run has.
    pub(crate) fn run(&self) -> usize {
        self.run
    }

    /// Where each array is during this run.
    #[inline]
    pub(crate) fn places(&self) -> &[usize] {
        &self.places
    }

    #[inline]
    pub(crate) fn step(&mut self) {
        for axis in &mut self.axes {
            let places = self.places.iter_mut().zip(&axis.strides);
            if axis.index + 1 < axis.length {
                axis.index += 1;
                return places.for_each(|(place, stride)| *place += stride);
            }
            places.for_each(|(place, stride)| *place -= stride * axis.index);
            axis.index = 0;
        }
    }
}

/// One array, as it is broadcast to a larger shape.
pub(crate) struct Stretch(Vec<Span>);

/// Neighbouring axes along all of which the array either moves or is repeated.
struct Span {
    /// How many values, and how many of the array's items, one step passes.
    values: usize,
    items: usize,
}

impl Stretch {
    /// `array` must broadcast to `shape`, which is not empty.
    pub(crate) fn new(array: &[usize], shape: &[usize]) -> Self {
        let (mut spans, mut values, mut items) = (Vec::<Span>::new(), 1, 1);
        let own_lengths = array.iter().rev().chain(std::iter::repeat(&1));
        for (&length, &own) in shape.iter().rev().zip(own_lengths).filter(|it| *it.0 != 1) {
            if spans.last().is_none_or(|last| (last.items == 0) != (own == 1)) {
                spans.push(Span { values, items: if own == 1 { 0 } else { items } });
            }
            (values, items) = (values * length, items * own);
        }
        Self(spans)
    }

    /// Copies the items of the values from `first` on.
    pub(crate) fn copy(&self, items: &[u64], first: usize, out: &mut [u64]) {
        copy(&self.0, items, first, out);
    }
}

/// The outermost span is the last.
fn copy(spans: &[Span], items: &[u64], first: usize, mut out: &mut [u64]) {
    match *spans {
        [] | [Span { items: 0, .. }] => out.fill(items[0]),
        [_] => out.copy_from_slice(&items[first..][..out.len()]),
        [ref inner @ .., Span { values, items: stride }] => {
            let (mut step, skipped) = (first / values, first % values);
            let head = out.split_off_mut(..out.len().min(values - skipped)).expect("it fits");
            copy(inner, &items[step * stride..], skipped, head);
            if stride == 0 && out.len() > values {
                // Short rows would each cost a call, so the part that is done is doubled.
                copy(inner, items, 0, &mut out[..values]);
                let (mut done, length) = (values, out.len());
                while done < length {
                    out.copy_within(..done.min(length - done), done);
                    done *= 2;
                }
                return;
            }
            for part in out.chunks_mut(values) {
                step += 1;
                match inner {
                    [Span { items: 0, .. }] => part.fill(items[step]),
                    _ => copy(inner, &items[step * stride..], 0, part),
                }
            }
        }
    }
}
