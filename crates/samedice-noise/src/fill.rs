//! A grid of smooth noise, with the bits of the loop of points.
//!
//! All the rows that cross one row of cells blend the same corners along x, with the same weights.
//! So that is done once, and a row is then one blend of two stored lines, with weights that are the
//! same all along it. In 3D the layers share their blends along y in the same way.

use core::ops::Range;

use crate::domain::wrap;
use crate::error::{NoiseError, require};
use crate::gradient::{Corner, Span, edge};
use crate::octaves::{Octave, finish};
use crate::{Fractal, Grid, Noise, SMALL_STACK};

/// The most samples that a block has along an axis.
const BLOCK: usize = if SMALL_STACK { 4 } else { 64 };

/// With fewer samples than this, setting up a block costs more than it saves.
const FEW: usize = 32;

impl Noise {
    /// Writes the value at each of the grid's samples: exactly what [`at`](Self::at) gives there,
    /// and in 2D and 3D many times faster, unless there is a warp.
    ///
    /// ```
    /// use samedice_noise::{Grid, Noise, Seed};
    ///
    /// let noise = Noise::new(Seed::new(42));
    /// let mut chunk = [0.0; 16 * 8];
    /// noise.fill(Grid::new([-16, 24], [16, 8], 0.1), &mut chunk);
    /// assert_eq!(chunk[3 + 16 * 2], noise.at([-13.0 * 0.1, 26.0 * 0.1]));
    /// ```
    ///
    /// # Panics
    /// Where [`try_fill`](Self::try_fill) gives an error.
    #[track_caller]
    pub fn fill<const N: usize>(&self, grid: Grid<N>, out: &mut [f64]) {
        if let Err(error) = self.try_fill(grid, out) {
            panic!("{error}");
        }
    }

    /// [`fill`](Self::fill), for a grid that comes from outside.
    ///
    /// # Errors
    /// If [`Grid::points`] refuses the grid, or `out` has another length. It is then left as it was.
    pub fn try_fill<const N: usize>(
        &self,
        grid: Grid<N>,
        out: &mut [f64],
    ) -> Result<(), NoiseError> {
        require(out.len() == grid.count()?, "out", "as long as the product of the grid's size")?;
        let shares_work = matches!(N, 2 | 3) && !self.domain.is_warped() && out.len() >= FEW;
        if !(shares_work && Blocks { noise: self, grid, out }.fill().is_some()) {
            for (value, point) in out.iter_mut().zip(grid.points()?) {
                *value = self.at(point);
            }
        }
        Ok(())
    }
}

/// A fill in 2D or 3D. A 2D grid has one layer.
struct Blocks<'a, const N: usize> {
    noise: &'a Noise,
    grid: Grid<N>,
    out: &'a mut [f64],
}

/// The samples of a block, along x, y and z.
type Block = [Range<usize>; 3];

impl<const N: usize> Blocks<'_, N> {
    /// None if an octave is beyond reach somewhere, which the loop of points knows how to treat.
    fn fill(&mut self) -> Option<()> {
        let mut spans = [[Span::default(); BLOCK]; N];
        let mut lines = Lines { edges: [const { [Edges::EMPTY; 2] }; 2], ends: [Ends::EMPTY; 2] };
        for z in self.pieces(2) {
            for y in self.pieces(1) {
                for x in self.pieces(0) {
                    self.fill_block(&[x, y.clone(), z.clone()], &mut spans, &mut lines)?;
                }
            }
        }
        Some(())
    }

    fn pieces(&self, axis: usize) -> impl Iterator<Item = Range<usize>> + use<N> {
        let size = self.grid.size.get(axis).copied().unwrap_or(1);
        (0..size).step_by(BLOCK).map(move |first| first..size.min(first + BLOCK))
    }

    fn fill_block(
        &mut self,
        block: &Block,
        spans: &mut [[Span; BLOCK]; N],
        lines: &mut Lines<N>,
    ) -> Option<()> {
        let octaves = self.noise.octaves;
        self.each_row(block, |row| row.fill(0.0));
        for octave in octaves.iter() {
            for (axis, spans) in spans.iter_mut().enumerate() {
                let period = self.noise.domain.period[axis];
                let line = octave.axis(period);
                for (span, sample) in spans.iter_mut().zip(block[axis].clone()) {
                    let coordinate = wrap(self.grid.coordinate(axis, sample), period);
                    *span = octave
                        .reaches(line, coordinate)
                        .then(|| octave.span(axis, line, coordinate))?;
                }
            }
            let spans = core::array::from_fn(|axis| &spans[axis][..block[axis].len()]);
            match N {
                2 => self.add_plane(block, &octave, spans, &mut lines.ends),
                _ => self.add_volume(block, &octave, spans, lines),
            }
        }
        self.each_row(block, |row| {
            row.iter_mut().for_each(|sum| *sum = finish::<N>(octaves.fractal, *sum));
        });
        Some(())
    }

    fn add_plane(
        &mut self,
        block: &Block,
        octave: &Octave,
        spans: [&[Span]; N],
        [lower, upper]: &mut [Ends; 2],
    ) {
        let fractal = self.noise.octaves.fractal;
        let mut edges = Sides::new(lower, upper);
        for (y, span) in block[1].clone().zip(spans[1]) {
            edges.move_to(span.hashes, |ends, hash| {
                ends.set_each(spans[0].iter().map(|x| edge::<N>(x, hash)));
            });
            add_row::<N>(self.row(block, y, 0), octave, fractal, span, edges.lower, edges.upper);
        }
    }

    fn add_volume(
        &mut self,
        block: &Block,
        octave: &Octave,
        spans: [&[Span]; N],
        Lines { edges, ends: [near, far] }: &mut Lines<N>,
    ) {
        let fractal = self.noise.octaves.fractal;
        let columns = spans[0];
        let mut faces = edges.each_mut().map(|[lower, upper]| Sides::new(lower, upper));
        for (first_z, layers) in cells(block[2].start, spans[2]) {
            for (first_y, rows) in cells(block[1].start, spans[1]) {
                for (face, z_hash) in faces.iter_mut().zip(layers[0].hashes) {
                    face.move_to(rows[0].hashes.map(|y_hash| y_hash ^ z_hash), |edges, hash| {
                        edges.set_each(columns.iter().map(|x| edge(x, hash)));
                    });
                }
                for (y, row) in (first_y..).zip(rows) {
                    for (ends, Sides { lower, upper, .. }) in
                        [&mut *near, far].into_iter().zip(&faces)
                    {
                        let columns = 0..columns.len().min(BLOCK);
                        ends.set_each(columns.map(|x| row.blend(1, lower.get(x), upper.get(x))));
                    }
                    for (z, layer) in (first_z..).zip(layers) {
                        add_row::<N>(self.row(block, y, z), octave, fractal, layer, near, far);
                    }
                }
            }
        }
    }

    fn each_row(&mut self, block: &Block, change: impl Fn(&mut [f64])) {
        for z in block[2].clone() {
            block[1].clone().for_each(|y| change(self.row(block, y, z)));
        }
    }

    fn row(&mut self, block: &Block, y: usize, z: usize) -> &mut [f64] {
        let first = self.grid.size[0] * (y + self.grid.size[1] * z);
        &mut self.out[first..][block[0].clone()]
    }
}

/// The runs of samples that lie in one cell, each with its first sample's number.
fn cells(mut next: usize, spans: &[Span]) -> impl Iterator<Item = (usize, &[Span])> {
    spans.chunk_by(|a, b| a.hashes == b.hashes).map(move |run| {
        next += run.len();
        (next - run.len(), run)
    })
}

/// Blends along the last axis, and adds the octave's term to each sum.
#[inline]
fn add_row<const N: usize>(
    sums: &mut [f64],
    octave: &Octave,
    fractal: Fractal,
    span: &Span,
    lower: &Ends,
    upper: &Ends,
) {
    for (column, sum) in (0..BLOCK).zip(sums) {
        *sum += octave.term::<N>(fractal, span.join(lower.get(column), upper.get(column)));
    }
}

/// What the rows of a block share. Each kind of number has an array of its own, with a place for
/// each column, so that the compiler can use vector registers.
struct Lines<const N: usize> {
    /// In 3D, the lower and upper edges of the cells' near and far faces.
    edges: [[Edges<N>; 2]; 2],
    ends: [Ends; 2],
}

/// Corners that are blended along x.
struct Edges<const N: usize> {
    heights: [f64; BLOCK],
    slopes: [[f64; BLOCK]; N],
}

impl<const N: usize> Edges<N> {
    const EMPTY: Self = Self { heights: [0.0; BLOCK], slopes: [[0.0; BLOCK]; N] };

    #[inline(always)]
    fn get(&self, column: usize) -> Corner<N> {
        let slopes = core::array::from_fn(|axis| self.slopes[axis][column]);
        Corner { height: self.heights[column], slopes }
    }

    #[inline(always)]
    fn set_each(&mut self, corners: impl Iterator<Item = Corner<N>>) {
        for (column, corner) in (0..BLOCK).zip(corners) {
            self.heights[column] = corner.height;
            (0..N).for_each(|axis| self.slopes[axis][column] = corner.slopes[axis]);
        }
    }
}

/// The [ends](Corner::end) of corners that are blended along all axes but the last.
struct Ends {
    heights: [f64; BLOCK],
    slopes: [f64; BLOCK],
}

impl Ends {
    const EMPTY: Self = Self { heights: [0.0; BLOCK], slopes: [0.0; BLOCK] };

    #[inline(always)]
    fn get(&self, column: usize) -> [f64; 2] {
        [self.heights[column], self.slopes[column]]
    }

    #[inline(always)]
    fn set_each<const N: usize>(&mut self, corners: impl Iterator<Item = Corner<N>>) {
        for (column, corner) in (0..BLOCK).zip(corners) {
            [self.heights[column], self.slopes[column]] = corner.end();
        }
    }
}

/// The lines along the lower and upper side of a row of cells.
struct Sides<'a, Line> {
    lower: &'a mut Line,
    upper: &'a mut Line,
    hashes: Option<[u64; 2]>,
}

impl<'a, Line> Sides<'a, Line> {
    fn new(lower: &'a mut Line, upper: &'a mut Line) -> Self {
        Self { lower, upper, hashes: None }
    }

    /// Goes to the row with these hashes, and computes only the lines that are new.
    #[inline(always)]
    fn move_to(&mut self, hashes: [u64; 2], compute: impl Fn(&mut Line, u64)) {
        match self.hashes.replace(hashes) {
            Some(old) if old == hashes => return,
            Some([_, upper]) if upper == hashes[0] => {
                core::mem::swap(&mut self.lower, &mut self.upper);
            }
            _ => compute(self.lower, hashes[0]),
        }
        compute(self.upper, hashes[1]);
    }
}
