//! A short cut with no branch to mispredict: it measures the point's square and all that touch it.
//!
//! A vector holds a row of three squares along the first axis. Each stage goes through all the rows
//! before the next starts, so that the processor always has work that need not wait.

use samedice_core::__private::mix_lanes;
use samedice_core::__private::simd::{self, FillPath, Floats, Kernel, MAX_LANES_64, Mask, Vector};

use super::search::{Nearest, Sites, greater, lesser};
use crate::Metric;
use crate::lattice::GOLDEN;

/// The steps from the point's square along a row. Any further lanes are infinitely far.
const STEPS: [f64; MAX_LANES_64] = {
    let mut steps = [f64::INFINITY; _];
    (steps[0], steps[1], steps[2]) = (-1.0, 0.0, 1.0);
    steps
};

/// Each row's place on the second and third axes, as an index into [`STEPS`].
const SIDES: [[usize; 2]; 9] =
    [[0, 0], [1, 0], [2, 0], [0, 1], [1, 1], [2, 1], [0, 2], [1, 2], [2, 2]];

/// Finds what [`Sites::search`] finds, unless there is a tie or a farther square could matter.
#[inline(always)]
pub(super) fn try_find<const N: usize>(
    sites: &Sites<'_, N>,
    metric: Metric,
    nearest: &mut Nearest<N>,
) -> bool {
    // It costs flash, so bare metal does without it. In 4D it has too many squares to pay.
    if const { cfg!(target_os = "none") || N > 3 } {
        false
    } else if const { N == 3 } {
        Neighbours::<N, 9> { sites, metric, nearest }.try_find()
    } else if const { N == 2 } {
        Neighbours::<N, 3> { sites, metric, nearest }.try_find()
    } else {
        Neighbours::<N, 1> { sites, metric, nearest }.try_find()
    }
}

/// `ROWS` is 3 to the power N - 1.
struct Neighbours<'a, const N: usize, const ROWS: usize> {
    sites: &'a Sites<'a, N>,
    metric: Metric,
    /// Returning it would copy it, which stalls on the stores just made.
    nearest: &'a mut Nearest<N>,
}

impl<const N: usize, const ROWS: usize> Kernel for Neighbours<'_, N, ROWS> {
    type Output = bool;
    /// A row cannot fill the first, and the second has no product of 64-bit lanes.
    const NO_GAIN_FROM: &'static [FillPath] = &[FillPath::Avx512, FillPath::Neon];

    #[inline(always)]
    fn run<V: Vector>(self) -> bool {
        if V::LANES_64 < 3 {
            return false;
        }
        let Self { sites, metric, .. } = self;
        let bits = self.bits::<V>();
        let lengths = match metric {
            Metric::Euclidean => self.lengths(Metric::Euclidean, &bits),
            Metric::Manhattan => self.lengths(Metric::Manhattan, &bits),
            Metric::Chebyshev => self.lengths(Metric::Chebyshev, &bits),
        };
        let [first, second] = least_two(&lengths);
        let off_middle = (1..N)
            .fold(sites.home[0].1.abs(), |most, axis| greater(sites.home[axis].1.abs(), most));
        if first == second || metric.extend(0.0, sites.gap(2.0 - off_middle)) <= second {
            return false;
        }

        // Each row takes four places.
        let (mut is_first, mut all_bits) = (0, [[0; 4]; ROWS]);
        for (row, lengths) in lengths.iter().enumerate() {
            is_first |= u64::from(lengths.eq(first).bits()) << (4 * row);
            all_bits[row].copy_from_slice(&bits[row].lanes_64()[..4]);
        }
        let place = is_first.trailing_zeros() as usize;
        // On the x87, rounding can leave a length unequal to its own copy.
        let Some(&bits) = all_bits.as_flattened().get(place) else { return false };
        let (row, lane) = (place / 4, place % 4);
        let sides = [lane, SIDES[row][0], SIDES[row][1]];
        let square = core::array::from_fn(|axis| sites.home[axis].0 + sides[axis] as i64 - 1);
        *self.nearest = Nearest { square, bits, lengths: [first, second] };
        true
    }
}

impl<const N: usize, const ROWS: usize> Neighbours<'_, N, ROWS> {
    #[inline(always)]
    fn try_find(self) -> bool {
        simd::run_native(self).unwrap_or_else(simd::run_portable::<_, 3>)
    }

    /// Each square's random bits.
    #[inline(always)]
    fn bits<V: Vector>(&self) -> [V; ROWS] {
        let mut shares = [[0; 3]; N];
        for (axis, &(home, _)) in self.sites.home.iter().enumerate() {
            for (side, step) in [-1, 0, 1].into_iter().enumerate() {
                shares[axis][side] = self.sites.share(axis, home + step);
            }
        }
        let along_row = V::from_fn_64(|lane| shares[0].get(lane).copied().unwrap_or(0));
        let mut bits = [V::splat_64(0); ROWS];
        for (bits, sides) in bits.iter_mut().zip(&SIDES) {
            let row = (1..N).fold(0, |hash, axis| hash ^ shares[axis][sides[axis - 1]]);
            *bits = along_row.xor(V::splat_64(row)).add_64(V::splat_64(GOLDEN));
        }
        mix_lanes(&mut bits);
        bits
    }

    /// The length to each square's site.
    #[inline(always)]
    fn lengths<V: Vector>(&self, metric: Metric, bits: &[V; ROWS]) -> [Floats<V>; ROWS] {
        let mut lengths = [Floats::splat(0.0); ROWS];
        // The compiler would not unroll a loop over the axes.
        self.extend(&mut lengths, 0, metric, bits);
        self.extend(&mut lengths, 1, metric, bits);
        self.extend(&mut lengths, 2, metric, bits);
        lengths
    }

    /// [`Metric::extend`] along one axis, if there is such an axis.
    #[inline(always)]
    fn extend<V: Vector>(
        &self,
        lengths: &mut [Floats<V>; ROWS],
        axis: usize,
        metric: Metric,
        bits: &[V; ROWS],
    ) {
        let Some(&(_, from_middle)) = self.sites.home.get(axis) else { return };
        for row in 0..ROWS {
            let steps =
                if axis == 0 { Floats::load(&STEPS) } else { STEPS[SIDES[row][axis - 1]].into() };
            let way = (steps - from_middle) + self.offsets(bits[row], axis);
            let size = if metric == Metric::Euclidean { way * way } else { way.abs() };
            lengths[row] = match metric {
                _ if axis == 0 => size,
                Metric::Chebyshev => lengths[row].greater(size),
                _ => lengths[row] + size,
            };
        }
    }

    /// [`Sites::offsets`] along one axis. The axis's 16 bits are written into a float that is so
    /// large that they count in ones. The lowest must move up, to leave room for the half.
    #[inline(always)]
    fn offsets<V: Vector>(&self, bits: V, axis: usize) -> Floats<V> {
        let (bits, place) = if axis == 0 { (bits.shl_64(16), 16) } else { (bits, 16 * axis) };
        let large = (1u64 << (52 - place)) as f64;
        let sum = Floats(bits.and(V::splat_64(0xffff << place)).or(Floats::splat(large).0));
        (sum - (large + 32767.5)) * (self.sites.jitter / 65536.0)
    }
}

/// The two least lengths, from the two least of each lane.
#[inline(always)]
fn least_two<V: Vector>(rows: &[Floats<V>]) -> [f64; 2] {
    let (mut firsts, mut seconds) = (rows[0], Floats::splat(f64::INFINITY));
    for &row in &rows[1..] {
        (firsts, seconds) = (firsts.lesser(row), firsts.greater(row).lesser(seconds));
    }
    let (firsts, seconds) = (firsts.0.lanes_64(), seconds.0.lanes_64());
    let of_lane = |lane: usize| [f64::from_bits(firsts[lane]), f64::from_bits(seconds[lane])];
    let merge = |a: [f64; 2], b: [f64; 2]| {
        [lesser(a[0], b[0]), lesser(greater(a[0], b[0]), lesser(a[1], b[1]))]
    };
    merge(merge(of_lane(0), of_lane(1)), of_lane(2))
}

#[cfg(test)]
mod tests {
    use samedice_core::__private::simd::Backend;

    use super::*;
    use crate::lattice::{Axis, word};

    /// Says at how many of 800 points the short cut served.
    fn check<const N: usize, const ROWS: usize>(metric: Metric, jitter: f64, period: f64) -> usize {
        let axes = &[Axis::new(1.0, period); 4];
        let serves = |&key: &u64| {
            // Without jitter, eighths of a cell fall on many ties.
            let coordinate = |axis| (word(key, axis as u64) % 512) as f64 / 8.0 - 32.0;
            let home = core::array::from_fn(|axis| axes[axis].locate(coordinate(axis), -0.5));
            let sites = &Sites { key, jitter, axes, home };
            let expected = sites.search(metric);
            for backend in Backend::all() {
                let nearest = &mut Nearest::none();
                let has_served = backend.run(Neighbours::<N, ROWS> { sites, metric, nearest });
                assert!(!has_served || *nearest == expected, "{backend}: {metric:?} at {home:?}");
            }
            let nearest = &mut Nearest::none();
            let has_served =
                simd::run_portable::<_, 3>(Neighbours::<N, ROWS> { sites, metric, nearest });
            assert!(!has_served || *nearest == expected, "{metric:?} at {home:?}");
            assert_eq!(try_find(sites, metric, nearest), has_served);
            has_served
        };
        (0..800).filter(serves).count()
    }

    #[test]
    fn the_short_cut_finds_what_the_search_finds() {
        for metric in [Metric::Euclidean, Metric::Manhattan, Metric::Chebyshev] {
            for (jitter, period) in [(1.0, 0.0), (0.0, 0.0), (0.6, 2.0)] {
                let checks = [check::<1, 1>, check::<2, 3>, check::<3, 9>];
                let served = checks.map(|check| check(metric, jitter, period));
                assert!(served.iter().all(|&points| points > 200), "{metric:?}: {served:?}");
            }
        }
    }
}
