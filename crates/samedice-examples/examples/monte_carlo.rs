//! A parallel simulation whose result has the same bits however the work is spread.
//!
//! ```text
//! cargo run --release --example monte_carlo
//! ```
//!
//! It prices a call option. Two rules make the result reproducible: each block of work has its own
//! seed, so it does not matter who runs it; and the blocks' results are added in block order, as
//! the sum of floats depends on their order.

use std::error::Error;
use std::ops::Range;
use std::process::{Command, Stdio};

use rayon::prelude::*;
use samedice::dist::LogNormal;
use samedice::{Draw, Seed};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SEED: Seed = Seed::new(2026).fork("option paths");
const BLOCKS: u64 = 200;
const PATHS_PER_BLOCK: usize = 10_000;

/// A share worth 100, in a year, at 20% volatility and no interest.
const SPOT: f64 = 100.0;
const STRIKE: f64 = 100.0;
const VOLATILITY: f64 = 0.2;

/// Tells a child process which blocks are its own, as `START..END`.
const WORKER_BLOCKS: &str = "MONTE_CARLO_BLOCKS";

fn main() -> Result<()> {
    if work_for_parent()? {
        return Ok(());
    }
    let mut prices = Vec::new();
    for threads in [1, 2, 7] {
        prices.push((format!("{threads} thread(s)"), on_threads(threads)?));
    }
    prices.push(("2 processes".to_owned(), in_two_processes(&[])?));

    for (setting, price) in &prices {
        println!("{setting:>12}: {price} (bits {:016x})", price.to_bits());
    }
    if prices.iter().any(|(_, price)| price.to_bits() != prices[0].1.to_bits()) {
        return Err("the results differ".into());
    }
    println!("Every result has the same bits.");
    Ok(())
}

/// The summed payoffs of one block.
fn run_block(block: u64) -> f64 {
    let growth =
        LogNormal::new(-VOLATILITY * VOLATILITY / 2.0, VOLATILITY).expect("valid constants");
    let mut rng = SEED.index(block).rng();
    (0..PATHS_PER_BLOCK).map(|_| (SPOT * rng.draw(&growth) - STRIKE).max(0.0)).sum()
}

/// `collect` keeps the order. Rayon's `sum` would group the terms by who happened to run them.
fn run_blocks(blocks: Range<u64>) -> Vec<f64> {
    blocks.into_par_iter().map(run_block).collect()
}

fn price(block_sums: &[f64]) -> f64 {
    block_sums.iter().sum::<f64>() / (block_sums.len() * PATHS_PER_BLOCK) as f64
}

fn on_threads(threads: usize) -> Result<f64> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    Ok(price(&pool.install(|| run_blocks(0..BLOCKS))))
}

/// Each process reports every block's sum, not a subtotal, so the additions stay the same.
fn in_two_processes(arguments: &[&str]) -> Result<f64> {
    let start_worker = |blocks: Range<u64>| {
        Command::new(std::env::current_exe()?)
            .args(arguments)
            .env(WORKER_BLOCKS, format!("{blocks:?}"))
            .stdout(Stdio::piped())
            .spawn()
    };
    let mut block_sums = Vec::new();
    for worker in [start_worker(0..73)?, start_worker(73..BLOCKS)?] {
        let output = String::from_utf8(worker.wait_with_output()?.stdout)?;
        for (_, sum) in output.lines().filter_map(|line| line.split_once("block sum ")) {
            block_sums.push(sum.parse()?);
        }
    }
    if block_sums.len() as u64 != BLOCKS {
        return Err("a worker did not finish".into());
    }
    Ok(price(&block_sums))
}

/// If this is a child process, prints the sums of its blocks. Rust's floats parse back exactly.
fn work_for_parent() -> Result<bool> {
    let Ok(blocks) = std::env::var(WORKER_BLOCKS) else { return Ok(false) };
    let (start, end) = blocks.split_once("..").ok_or("the blocks must read START..END")?;
    for sum in run_blocks(start.parse()?..end.parse()?) {
        println!("block sum {sum}");
    }
    Ok(true)
}

#[test]
fn the_price_is_right_and_has_the_same_bits_however_the_work_is_spread() -> Result<()> {
    if work_for_parent()? {
        return Ok(());
    }
    let alone = on_threads(1)?;
    // The Black-Scholes price, give or take four standard errors.
    assert!((alone - 7.9656).abs() < 0.04, "{alone}");
    for spread in [on_threads(2)?, on_threads(7)?, in_two_processes(&["--nocapture"])?] {
        assert_eq!(spread.to_bits(), alone.to_bits());
    }
    Ok(())
}
