//! The search for the two nearest sites, which serves every point.

use crate::Metric;
use crate::lattice::{Axis, hash_share, word};

/// A length is built up an axis at a time, and orders as the distance does.
impl Metric {
    #[inline]
    pub(super) fn extend(self, length: f64, along_axis: f64) -> f64 {
        match self {
            Self::Euclidean => length + along_axis * along_axis,
            Self::Manhattan => length + along_axis.abs(),
            Self::Chebyshev => greater(length, along_axis.abs()),
        }
    }

    #[inline]
    pub(super) fn distance(self, length: f64) -> f64 {
        if self == Self::Euclidean { libm::sqrt(length) } else { length }
    }
}

/// The sites around a point.
pub(super) struct Sites<'a, const N: usize> {
    pub(super) key: u64,
    pub(super) jitter: f64,
    pub(super) axes: &'a [Axis; 4],
    /// The point's square, and the way from its middle.
    pub(super) home: [(i64, f64); N],
}

impl<const N: usize> Sites<'_, N> {
    #[inline(always)]
    pub(super) fn share(&self, axis: usize, index: i64) -> u64 {
        hash_share(self.key, axis, self.axes[axis].wrap(index))
    }

    /// The least way along an axis to a site whose square's middle is this far off.
    #[inline(always)]
    pub(super) fn gap(&self, to_middle: f64) -> f64 {
        greater(to_middle.abs() - 0.5 * self.jitter, 0.0)
    }

    /// The way from a square's middle to its site, given the square's random bits.
    #[inline(always)]
    pub(super) fn offsets(&self, bits: u64) -> [f64; N] {
        core::array::from_fn(|axis| {
            (f64::from((bits >> (16 * axis)) as u16) - 32767.5) * (self.jitter / 65536.0)
        })
    }

    /// Either of the two nearest can lie beyond the neighbouring squares, so it goes on outwards
    /// until no square could hold a nearer one.
    #[inline(never)]
    pub(super) fn search(&self, metric: Metric) -> Nearest<N> {
        let nearest = Nearest::none();
        let mut search = Search { sites: self, visiting: [0; N], to_middle: [0.0; N], nearest };
        // Each arm is compiled for its own metric.
        match metric {
            Metric::Euclidean => search.run(Metric::Euclidean),
            Metric::Manhattan => search.run(Metric::Manhattan),
            Metric::Chebyshev => search.run(Metric::Chebyshev),
        }
        search.nearest
    }
}

/// The nearest site's square and random bits, and the lengths to the nearest two.
#[derive(Debug, PartialEq)]
pub(super) struct Nearest<const N: usize> {
    pub(super) square: [i64; N],
    pub(super) bits: u64,
    pub(super) lengths: [f64; 2],
}

impl<const N: usize> Nearest<N> {
    #[inline(always)]
    pub(super) const fn none() -> Self {
        Self { square: [0; N], bits: 0, lengths: [f64::INFINITY; 2] }
    }
}

struct Search<'a, const N: usize> {
    sites: &'a Sites<'a, N>,
    visiting: [i64; N],
    to_middle: [f64; N],
    /// Of the squares so far.
    nearest: Nearest<N>,
}

impl<const N: usize> Search<'_, N> {
    #[inline(always)]
    fn run(&mut self, metric: Metric) {
        self.sweep(
            metric,
            0,
            (0.0, 0),
            #[inline(always)]
            |search, x| {
                search.sweep(
                    metric,
                    1,
                    x,
                    #[inline(always)]
                    |search, xy| {
                        search.sweep(
                            metric,
                            2,
                            xy,
                            #[inline(always)]
                            |search, xyz| {
                                search.sweep(
                                    metric,
                                    3,
                                    xyz,
                                    #[inline(always)]
                                    |search, (_, hash)| search.measure(metric, hash),
                                );
                            },
                        );
                    },
                );
            },
        );
    }

    /// Visits the squares along `axis`, nearest first. The earlier axes are fixed, and give a length
    /// of at least `least`, and their shares of the hash.
    #[inline(always)]
    fn sweep(
        &mut self,
        metric: Metric,
        axis: usize,
        (least, hash): (f64, u64),
        visit: impl Fn(&mut Self, (f64, u64)),
    ) {
        let Some(&(home, from_middle)) = self.sites.home.get(axis) else {
            return visit(self, (least, hash));
        };
        let nearer_side = if from_middle < 0.0 { -1 } else { 1 };
        let mut step: i64 = 0;
        loop {
            let to_middle = step as f64 - from_middle;
            let least = metric.extend(least, self.sites.gap(to_middle));
            if least > self.nearest.lengths[1] {
                return;
            }
            (self.visiting[axis], self.to_middle[axis]) = (home + step, to_middle);
            let share = self.sites.share(axis, home + step);
            visit(self, (least, hash ^ share));
            step = if step * nearer_side > 0 { -step } else { nearer_side - step };
        }
    }

    #[inline(always)]
    fn measure(&mut self, metric: Metric, hash: u64) {
        let bits = word(hash, 0);
        let offsets = self.sites.offsets(bits);
        let length =
            (0..N).fold(0.0, |length, i| metric.extend(length, self.to_middle[i] + offsets[i]));
        let [first, second] = self.nearest.lengths;
        if length < first || (length == first && self.visiting > self.nearest.square) {
            self.nearest = Nearest { square: self.visiting, bits, lengths: [length, first] };
        } else if length < second {
            self.nearest.lengths[1] = length;
        }
    }
}

/// Quicker than `f64::max`, which must also pass over a NaN.
#[inline(always)]
pub(super) fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

#[inline(always)]
pub(super) fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}
