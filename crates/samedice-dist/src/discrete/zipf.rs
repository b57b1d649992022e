//! Zipf's distribution, by octaves, with a table of their weights.

use core::f64::consts::LN_2;
use core::fmt;

use samedice_core::Generator;

use super::octave::is_kept;
use crate::below::is_fair;
use crate::limits::{self, Limits};
use crate::math::exp;
use crate::open_unit::open_unit;
use crate::rejection::until_accepted;
use crate::ziggurat::{self, Decay};
use crate::{Distribution, ParameterError, float};

const RANKS: Limits = Limits::new(1.0, 1e15, "from 1 to 1e15");

/// Enough for that many ranks.
const OCTAVES: usize = 50;

/// Zipf's distribution: a rank from 1 to `n`, where rank k has the weight `k^-exponent`. NumPy's
/// `zipf` has no last rank, and is our [`Zeta`](crate::Zeta).
///
/// An attempt draws two `next_u64` and an [`Exponential`](crate::Exponential) value, and over 69% of
/// attempts are kept.
///
/// ```
/// use samedice_dist::{Draw, Seed, Zipf};
///
/// let popularity = Zipf::new(1_000_000, 0.99)?;
/// let key = Seed::new(1).rng().draw(&popularity);
/// assert!((1..=1_000_000).contains(&key));
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, Copy, PartialEq)]
pub struct Zipf {
    n: u64,
    exponent: f64,
    /// The hat's area up to the end of each octave.
    sums: [f64; OCTAVES],
    area: f64,
}

row! {
    /// A rank from 1 to n, whose chance falls by a power.
    Zipf "zipf" {
        /// The last rank.
        n: u64 where RANKS,
        /// The power by which the weights fall, often written s.
        exponent: f64 where limits::COUNT,
    }
    new: Self::new(n, exponent),
    gives: |this, k| (1..=this.n()).contains(k),
    draws: [(20, 1.0), (1_000_000_000_000_000, 0.0), (1_000_000, 0.99), (1, 2.0)],
    refuses: [(0, 1.0), (10, -1.0), (10, f64::INFINITY)],
}

impl Zipf {
    /// The distribution over `1..=n`. An `exponent` of 0 is uniform.
    ///
    /// # Errors
    /// Unless `n` is from 1 to 1e15, and `exponent` from 0 to 1e15.
    #[inline]
    pub fn new(n: u64, exponent: f64) -> Result<Self, ParameterError> {
        Self::check_limits(n, exponent)?;
        let (fall, last) = (exp(-exponent * LN_2), n.ilog2() as usize);
        let (mut sums, mut area, mut height) = ([0.0; OCTAVES], 0.0, 1.0);
        for (octave, sum) in sums[..=last].iter_mut().enumerate() {
            area += height * ranks_from(1 << octave, n) as f64;
            *sum = area;
            height *= fall;
        }
        Ok(Self { n, exponent, sums, area })
    }

    /// The last rank.
    #[must_use]
    pub const fn n(&self) -> u64 {
        self.n
    }

    /// The power by which the weights fall, often written s.
    #[must_use]
    pub const fn exponent(&self) -> f64 {
        self.exponent
    }
}

impl Distribution for Zipf {
    type Output = u64;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> u64 {
        let last = self.n.ilog2() as usize;
        until_accepted(1, || {
            let place = self.area * open_unit(rng.next_u64());
            let octave = self.sums[..last].partition_point(|&sum| sum <= place);
            let first = 1 << octave;
            let ranks = ranks_from(first, self.n);
            let (low, offset) = rng.next_u64().carrying_mul(ranks, 0);
            // This is offset / first, exactly.
            let excess = float::unit(offset << 1 << (63 - octave));
            let is_kept = is_kept(self.exponent, excess, ziggurat::standard(Decay, rng));
            (is_kept && (low >= ranks || is_fair(low, ranks))).then_some(first + offset)
        })
    }
}

impl fmt::Debug for Zipf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Zipf")
            .field("n", &self.n)
            .field("exponent", &self.exponent)
            .finish_non_exhaustive()
    }
}

/// How many ranks the octave that starts at `first` has. The last one may be cut short.
#[inline]
fn ranks_from(first: u64, n: u64) -> u64 {
    first.min(n - first + 1)
}
