//! Times a piece of our work beside a peer's. `cargo xtask bench` turns the output into ratios.
//!
//! The same code can run at very different speeds in two programs, so a row may be timed from two
//! callers. It is then judged by the one that gives the lower ratio.

#![forbid(unsafe_code)]

mod callers;

use std::env;
use std::hint::black_box;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode};
use samedice::{Distribution, Draw, FillPath, Generator, Seed};
use samedice_core::__private::simd;

pub use self::callers::{Alone, Caller, Stores, Summand, Sums};

/// The two sides take turns this many times, so that a drift in the machine's speed hits both.
const ROUNDS: u32 = 11;

/// The values of one call, in a row of single draws.
const DRAWS: usize = 2048;

/// The values of one call, in a row of bulk draws. Floats then fit in a level 2 cache.
pub const BULK: usize = 32 * 1024;

/// Fills a list.
pub type Fill<'a, T> = &'a mut dyn FnMut(&mut [T]);

/// A run of benchmarks.
#[expect(missing_debug_implementations, reason = "Criterion has none")]
pub struct Suite(Criterion);

/// What one call of a contender gets done.
#[derive(Clone, Copy, Debug)]
pub enum Amount {
    /// Draws, items shuffled, and so on. The table shows the time for each.
    Items(usize),
    /// Bytes filled. The table shows the rate.
    Bytes(usize),
}

/// `SAMEDICE_BENCH_PATH` may name the [`FillPath`] to take.
impl Default for Suite {
    fn default() -> Self {
        if let Ok(name) = env::var("SAMEDICE_BENCH_PATH") {
            let path = FillPath::ALL.iter().find(|path| path.to_string() == name);
            assert!(path.is_some_and(|&path| simd::prefer(path)), "this processor has no {name}");
        }
        let criterion = Criterion::default()
            .warm_up_time(Duration::from_millis(4))
            .measurement_time(Duration::from_millis(15))
            .sample_size(20)
            .nresamples(1001);
        Self(criterion.configure_from_args())
    }
}

impl Suite {
    /// One row of the table. Neither name may hold a `/`.
    pub fn compare<A, B>(
        &mut self,
        work: &str,
        amount: Amount,
        ours: impl FnMut() -> A,
        peer_name: &str,
        peer: impl FnMut() -> B,
    ) {
        self.time([work, peer_name, "a"], amount, &mut opaque(ours), &mut opaque(peer));
    }

    /// A row for single draws: each side is called in a loop, on its own generator.
    pub fn compare_draws<G, R, A, B>(
        &mut self,
        work: &str,
        ours: (G, impl Fn(&mut G) -> A),
        peer_name: &str,
        peer: (R, impl Fn(&mut R) -> B),
    ) {
        let (ours, peer) = (&mut callers::storing(ours), &mut callers::storing(peer));
        self.time([work, peer_name, Stores::NAME], Amount::Items(DRAWS), ours, peer);
    }

    /// One caller's share of such a row. Give each side a generator that is [`Alone`].
    pub fn compare_inlined<C: Caller, G, R, A: Summand, B: Summand>(
        &mut self,
        work: &str,
        ours: (G, impl Fn(&mut G) -> A),
        peer_name: &str,
        peer: (R, impl Fn(&mut R) -> B),
    ) {
        let (ours, peer) = (&mut C::repeating(ours), &mut C::repeating(peer));
        self.time([work, peer_name, C::NAME], Amount::Items(DRAWS), ours, peer);
    }

    /// A row for `draw_into` on the default generator.
    pub fn compare_bulk<D: Distribution<Output: Clone + Default>, T: Clone + Default>(
        &mut self,
        work: &str,
        ours: D,
        peer_name: &str,
        peer: impl FnMut(&mut [T]),
    ) {
        let (ours, mut a, mut b) = (black_box(ours), Seed::new(1).rng(), Seed::new(1).rng());
        let b: &mut dyn Generator = black_box(&mut b);
        let fills: [Fill<'_, D::Output>; 2] =
            [&mut |out| a.draw_into(&ours, out), &mut |out| b.draw_into(&ours, out)];
        self.compare_fills(work, fills, peer_name, peer);
    }

    /// A row for filling a list. Our first caller knows its generator's type, and its list starts on
    /// a line of the cache. The second has a `dyn Generator`, and a list where `malloc` might put it.
    pub fn compare_fills<A: Clone + Default, B: Clone + Default>(
        &mut self,
        work: &str,
        ours: [Fill<'_, A>; 2],
        peer_name: &str,
        mut peer: impl FnMut(&mut [B]),
    ) {
        let (mut a, mut b) = (vec![A::default(); BULK + 128], vec![B::default(); BULK + 128]);
        for (ours, (caller, past_line)) in ours.into_iter().zip([("a", 0), ("b", 16)]) {
            let (a, b) = (placed(&mut a, past_line), placed(&mut b, past_line));
            let (ours, peer) = (&mut || ours(black_box(a)), &mut || peer(black_box(b)));
            self.time([work, peer_name, caller], Amount::Items(BULK), ours, peer);
        }
    }

    fn time(
        &mut self,
        [work, peer_name, caller]: [&str; 3],
        amount: Amount,
        ours: &mut dyn FnMut(),
        peer: &mut dyn FnMut(),
    ) {
        let amount = match amount {
            Amount::Items(count) => format!("{count} items"),
            Amount::Bytes(count) => format!("{count} bytes"),
        };
        let mut group = self.0.benchmark_group(format!("{work}/{peer_name}/{amount}/{caller}"));
        group.sampling_mode(SamplingMode::Flat);
        for round in 0..ROUNDS {
            group.bench_function(BenchmarkId::new("ours", round), |timer| timer.iter(&mut *ours));
            group.bench_function(BenchmarkId::new("peer", round), |timer| timer.iter(&mut *peer));
        }
    }
}

/// Keeps the compiler from dropping work whose result is unused.
fn opaque<T>(mut work: impl FnMut() -> T) -> impl FnMut() {
    move || drop(black_box(work()))
}

/// [`BULK`] items that start this many bytes into a line of the cache.
fn placed<T>(room: &mut [T], past_line: usize) -> &mut [T] {
    let first = (0..128).find(|&place| room[place..].as_ptr().addr() % 64 == past_line);
    &mut room[first.expect("an item is at most 16 bytes")..][..BULK]
}
