//! Bins with round edges, for a histogram of numbers.
//!
//! `cargo xtask gallery` compiles this file too.

use samedice::dist::math;

/// A tail is left outside the bins if it is thinner than 1 in this many samples, and long.
const THIN_TAIL: usize = 50;

/// Rising edges of about `most` bins or fewer, each of which holds its lower edge. `samples` must
/// not be empty.
pub(crate) fn edges(samples: &mut [f64], most: u32, are_whole: bool) -> Vec<f64> {
    samples.sort_unstable_by(f64::total_cmp);
    let [low, high] = extent(samples);
    if low == high {
        return vec![low, low.next_up().max(if are_whole { low + 1.0 } else { low })];
    }
    // Dividing first keeps the widest ranges finite.
    let width = high / f64::from(most) - low / f64::from(most);
    let width = width.max(if are_whole { 1.0 } else { 1e-300 }).max(high.abs() * f64::EPSILON);
    let exponent = math::floor(math::log10(width));
    // Parsing gives the float that prints as this decimal.
    let decimal = |digits: f64| format!("{digits}e{exponent}").parse().expect("it is a number");
    let step = [1.0, 2.0, 5.0].into_iter().find(|&it| decimal(it) >= width).unwrap_or(10.0);

    let first = math::floor(low / decimal(step)) + 1.0;
    let mut edges: Vec<f64> =
        (-2..most.cast_signed() + 3).map(|bin| decimal((first + f64::from(bin)) * step)).collect();
    edges.dedup();
    edges.truncate(edges.partition_point(|&edge| edge <= high) + 1);
    edges.split_off(edges.partition_point(|&edge| edge <= low).saturating_sub(1))
}

/// The least and the greatest value to show, so that a few far ones do not squeeze the rest.
fn extent(sorted: &[f64]) -> [f64; 2] {
    let ends = |skipped: usize| [sorted[skipped], sorted[sorted.len() - 1 - skipped]];
    let ([least, greatest], [low, high]) = (ends(0), ends(sorted.len() / THIN_TAIL));
    let reach = if low < high { (high - low) / 2.0 } else { f64::INFINITY };
    [least.max(low - reach), greatest.min(high + reach)]
}

/// How many samples lie below the first edge, in each bin, and from the last edge on.
pub(crate) fn tally(edges: &[f64], samples: impl Iterator<Item = f64>) -> Vec<u64> {
    let mut counts = vec![0; edges.len() + 1];
    samples.for_each(|sample| counts[edges.partition_point(|&edge| edge <= sample)] += 1);
    counts
}
