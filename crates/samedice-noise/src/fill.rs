//! A grid of smooth noise, with the bits of the loop of points.
//!
//! All the rows that cross one row of cells blend the same corners along x, with the same weights.
//! So that is done once, into two [`Line`]s, and a row is then one blend of those, with weights
//! that are the same all along it. In 3D the layers share their blends along y in the same way.

use core::ops::Range;

use crate::domain::wrap;
use crate::error::{NoiseError, require};
use crate::gradient::{Corner, Span, edge};
use crate::octaves::{Octave, finish};
use crate::{Fractal, Grid, Noise};

/// The most samples that a block has along an axis. No value depends on it, so a chip spares its
/// stack.
const BLOCK: usize = if cfg!(target_os = "none") { 4 } else { 64 };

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
        let mut lines = [Line::EMPTY; 6];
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
        lines: &mut [Line<N>; 6],
    ) -> Option<()> {
        let octaves = self.noise.octaves;
        self.each_row(block, |row| row.fill(0.0));
        for octave in octaves.iter() {
            for (axis, spans) in spans.iter_mut().enumerate() {
                let period = self.noise.domain.period[axis];
                for (span, sample) in spans.iter_mut().zip(block[axis].clone()) {
                    let coordinate = wrap(self.grid.coordinate(axis, sample), period);
                    *span = octave.span(axis, coordinate, period)?;
                }
            }
            let spans = core::array::from_fn(|axis| &spans[axis][..block[axis].len()]);
            match N {
                2 => self.add_plane(block, &octave, spans, lines),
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
        [first, second, ..]: &mut [Line<N>; 6],
    ) {
        let fractal = self.noise.octaves.fractal;
        let mut edges = Edges::new(first, second);
        for (y, span) in block[1].clone().zip(spans[1]) {
            edges.move_to(spans[0], span.hashes);
            add_row(self.row(block, y, 0), octave, fractal, span, edges.lower, edges.upper);
        }
    }

    fn add_volume(
        &mut self,
        block: &Block,
        octave: &Octave,
        spans: [&[Span]; N],
        [a, b, c, d, near, far]: &mut [Line<N>; 6],
    ) {
        let fractal = self.noise.octaves.fractal;
        let columns = spans[0];
        // The edges along x of the cells' near and far faces.
        let mut edges = [Edges::new(a, b), Edges::new(c, d)];
        for (first_z, layers) in cells(block[2].start, spans[2]) {
            for (first_y, rows) in cells(block[1].start, spans[1]) {
                for (edges, z_hash) in edges.iter_mut().zip(layers[0].hashes) {
                    edges.move_to(columns, rows[0].hashes.map(|y_hash| y_hash ^ z_hash));
                }
                for (y, row) in (first_y..).zip(rows) {
                    near.blend_along_y(row, &edges[0], columns.len());
                    far.blend_along_y(row, &edges[1], columns.len());
                    for (z, layer) in (first_z..).zip(layers) {
                        add_row(self.row(block, y, z), octave, fractal, layer, near, far);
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
    lower: &Line<N>,
    upper: &Line<N>,
) {
    for (column, sum) in (0..BLOCK).zip(sums) {
        let height = span.blend(N - 1, lower.get(column), upper.get(column)).height;
        *sum += octave.term::<N>(fractal, height);
    }
}

/// A [`Corner`] for each column of a block, laid out so that the compiler can use vector registers.
struct Line<const N: usize> {
    heights: [f64; BLOCK],
    slopes: [[f64; BLOCK]; N],
}

impl<const N: usize> Line<N> {
    const EMPTY: Self = Self { heights: [0.0; BLOCK], slopes: [[0.0; BLOCK]; N] };

    #[inline(always)]
    fn get(&self, column: usize) -> Corner<N> {
        let slopes = core::array::from_fn(|axis| self.slopes[axis][column]);
        Corner { height: self.heights[column], slopes }
    }

    /// Keeps what is of use after a blend along `axis`.
    #[inline(always)]
    fn set(&mut self, column: usize, axis: usize, corner: Corner<N>) {
        self.heights[column] = corner.height;
        for later in axis + 1..N {
            self.slopes[later][column] = corner.slopes[later];
        }
    }

    fn blend_along_x(&mut self, columns: &[Span], hash: u64) {
        for (column, span) in (0..BLOCK).zip(columns) {
            self.set(column, 0, edge(span, hash));
        }
    }

    fn blend_along_y(&mut self, span: &Span, edges: &Edges<'_, N>, columns: usize) {
        for column in 0..columns.min(BLOCK) {
            self.set(column, 1, span.blend(1, edges.lower.get(column), edges.upper.get(column)));
        }
    }
}

/// The lower and upper edges of a row of cells, blended along x.
struct Edges<'a, const N: usize> {
    lower: &'a mut Line<N>,
    upper: &'a mut Line<N>,
    hashes: Option<[u64; 2]>,
}

impl<'a, const N: usize> Edges<'a, N> {
    fn new(lower: &'a mut Line<N>, upper: &'a mut Line<N>) -> Self {
        Self { lower, upper, hashes: None }
    }

    fn move_to(&mut self, columns: &[Span], hashes: [u64; 2]) {
        match self.hashes.replace(hashes) {
            Some(old) if old == hashes => return,
            Some([_, upper]) if upper == hashes[0] => {
                core::mem::swap(&mut self.lower, &mut self.upper);
            }
            _ => self.lower.blend_along_x(columns, hashes[0]),
        }
        self.upper.blend_along_x(columns, hashes[1]);
    }
}
