//! Times a piece of our work beside a peer's. `cargo xtask bench` turns the output into ratios.

#![forbid(unsafe_code)]

use std::hint::black_box;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode};

/// The two sides take turns this many times, so that a drift in the machine's speed hits both.
const ROUNDS: u32 = 11;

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

impl Default for Suite {
    fn default() -> Self {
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
        mut ours: impl FnMut() -> A,
        peer_name: &str,
        mut peer: impl FnMut() -> B,
    ) {
        let amount = match amount {
            Amount::Items(count) => format!("{count} items"),
            Amount::Bytes(count) => format!("{count} bytes"),
        };
        let mut group = self.0.benchmark_group(format!("{work}/{peer_name}/{amount}"));
        group.sampling_mode(SamplingMode::Flat);
        for round in 0..ROUNDS {
            group.bench_function(BenchmarkId::new("ours", round), |timer| timer.iter(&mut ours));
            group.bench_function(BenchmarkId::new("peer", round), |timer| timer.iter(&mut peer));
        }
    }

    /// A row for single draws: each side is called in a loop, on its own generator.
    pub fn compare_draws<G, R, A, B>(
        &mut self,
        work: &str,
        (mut our_rng, ours): (G, impl Fn(&mut G) -> A),
        peer_name: &str,
        (mut peer_rng, peer): (R, impl Fn(&mut R) -> B),
    ) {
        let mut our_out: Vec<A> = (0..DRAWS).map(|_| ours(&mut our_rng)).collect();
        let mut peer_out: Vec<B> = (0..DRAWS).map(|_| peer(&mut peer_rng)).collect();
        let ours = || draw_many(&mut our_rng, &ours, black_box(&mut our_out));
        self.compare(work, Amount::Items(DRAWS), ours, peer_name, || {
            draw_many(&mut peer_rng, &peer, black_box(&mut peer_out));
        });
    }
}

const DRAWS: usize = 2048;

/// Not inlined, so that each side's loop is compiled alone and in the same setting.
///
/// The values go to a list. A `black_box` on each would act as a barrier, and force a generator
/// out of its registers on every draw.
#[inline(never)]
fn draw_many<G, T>(rng: &mut G, draw: &impl Fn(&mut G) -> T, out: &mut [T]) {
    for slot in out {
        *slot = draw(rng);
    }
}
