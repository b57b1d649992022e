//! NumPy's rule of broadcasting, as a walk over the places of several arrays at once.

/// The shape to which both stretch, if there is one.
pub(super) fn broadcast(one: &[usize], other: &[usize]) -> Option<Vec<usize>> {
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
pub(super) struct Walk {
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
    pub(super) fn new<'a>(arrays: impl Iterator<Item = &'a [usize]>, shape: &[usize]) -> Self {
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
    pub(super) fn run(&self) -> usize {
        self.run
    }

    /// Leaves the innermost axis to the caller, and gives its length and each array's stride on it.
    pub(super) fn take_row(&mut self) -> (usize, Vec<usize>) {
        if self.axes.is_empty() {
            return (1, vec![0; self.places.len()]);
        }
        let Axis { length, strides, .. } = self.axes.remove(0);
        (length, strides)
    }

    /// Where each array is during this run.
    #[inline]
    pub(super) fn places(&self) -> &[usize] {
        &self.places
    }

    #[inline]
    pub(super) fn step(&mut self) {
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
