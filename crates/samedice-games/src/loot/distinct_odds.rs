//! The odds of drops without repeats.
//!
//! An entry that finishes the race at time t is drawn if fewer than `count` others are home by
//! then. The others are independent, so the chance that c of them are home is the coefficient of
//! z^c in the product of their polynomials `running + home * z`. It remains to integrate over t.
//!
//! With t = exp(s - exp(-s)) the integrand is smooth and dies away doubly exponentially at both
//! ends, where the trapezium rule in s is exact to rounding (Takahasi and Mori, 1974).

use alloc::vec;
use alloc::vec::Vec;
use core::f64::consts::TAU;

use samedice_dist::math::{exp, exp_m1, ln, sqrt};

use crate::OddsError;
use crate::budget::Budget;

/// At this s, t is below 1e-16.
const START: f64 = -3.6;

/// What an entry's two exponentials cost.
const STEPS_PER_ENTRY: usize = 24;

/// An entry that may give a certain item, and the chance that it does once it is drawn.
pub(super) struct Hit {
    pub(super) entry: usize,
    pub(super) chance: f64,
}

pub(super) struct Odds {
    /// The chance that each entry is drawn.
    pub(super) entries: Vec<f64>,
    /// The chance of at least one, for each item that several entries give.
    pub(super) shared: Vec<f64>,
}

/// An entry at one time: its chances of being on either side of it, and of finishing just then.
#[derive(Clone, Copy)]
struct Progress {
    running: f64,
    home: f64,
    finishing: f64,
}

/// `weights` add up to 1, and there are at least as many as the greatest of `counts`. Each list in
/// `shared` is in the order of the entries.
pub(super) fn odds(
    weights: &[f64],
    counts: &[(i64, f64)],
    shared: &[Vec<Hit>],
    budget: &mut Budget,
) -> Result<Odds, OddsError> {
    let most = counts.last().map_or(1, |&(count, _)| count as usize);
    let mut sharers: Vec<usize> = shared.iter().flatten().map(|hit| hit.entry).collect();
    sharers.sort_unstable();
    sharers.dedup();

    // The more that are drawn, the more sharply the last place fills.
    let step = TAU / (24.0 + 9.0 * sqrt(most as f64));
    let lightest = weights.iter().copied().fold(1.0, f64::min);
    let times = ((ln(50.0 / lightest) - START) / step) as usize + 1;
    budget.spend([times, weights.len(), 3 * most + STEPS_PER_ENTRY])?;
    budget.spend([times, shared.len(), sharers.len(), 2 * most + 4])?;

    // The chance that there is still room, after each number of entries.
    let mut room = vec![0.0; most];
    for &(count, chance) in counts {
        room[..count as usize].iter_mut().for_each(|room| *room += chance);
    }

    let mut odds = Odds { entries: vec![0.0; weights.len()], shared: vec![0.0; shared.len()] };
    for s in (0..times).map(|place| START + place as f64 * step) {
        let time = exp(s - exp(-s));
        let width = time * (1.0 + exp(-s)) * step;
        let progress = |weight: &f64| {
            let running = exp(-weight * time);
            Progress { running, home: -exp_m1(-weight * time), finishing: weight * running * width }
        };
        let field: Vec<Progress> = weights.iter().map(progress).collect();
        add_entries(&field, &room, &mut odds.entries);
        add_shared(&field, &room, &sharers, shared, &mut odds.shared);
    }
    odds.entries.iter_mut().chain(&mut odds.shared).for_each(|chance| *chance = chance.min(1.0));
    Ok(odds)
}

/// Leaves each entry out in turn, by joining those before it to those after it.
fn add_entries(field: &[Progress], room: &[f64], chances: &mut [f64]) {
    let mut rooms = Vec::with_capacity(field.len() * room.len());
    let mut room = room.to_vec();
    for entry in field.iter().rev() {
        rooms.extend_from_slice(&room);
        make_room_for(entry, &mut room);
    }
    let mut home = none_home(room.len());
    for ((entry, room), chance) in field.iter().zip(rooms.rchunks(room.len())).zip(chances) {
        *chance += entry.finishing * dot(&home, room);
        multiply(&mut home, entry.running, entry.home);
    }
}

/// Counts each outcome once, at the first entry to finish that gives the item.
fn add_shared(
    field: &[Progress],
    room: &[f64],
    sharers: &[usize],
    shared: &[Vec<Hit>],
    chances: &mut [f64],
) {
    if shared.is_empty() {
        return;
    }
    let mut room = room.to_vec();
    let others = field.iter().enumerate().filter(|(it, _)| sharers.binary_search(it).is_err());
    others.for_each(|(_, entry)| make_room_for(entry, &mut room));

    let (mut missed, mut first_hit) = (none_home(room.len()), none_home(room.len()));
    for (hits, chance) in shared.iter().zip(chances) {
        missed.fill(0.0);
        missed[0] = 1.0;
        first_hit.fill(0.0);
        let mut hits = hits.iter().peekable();
        for &sharer in sharers {
            let hit = hits.next_if(|hit| hit.entry == sharer).map_or(0.0, |hit| hit.chance);
            let Progress { running, home, finishing } = field[sharer];
            multiply(&mut first_hit, running, home * (1.0 - hit));
            first_hit.iter_mut().zip(&missed).for_each(|(sum, it)| *sum += it * (finishing * hit));
            multiply(&mut missed, running, home * (1.0 - hit));
        }
        *chance += dot(&first_hit, &room);
    }
}

fn none_home(length: usize) -> Vec<f64> {
    let mut polynomial = vec![0.0; length];
    polynomial[0] = 1.0;
    polynomial
}

/// By `constant + linear * z`, dropping the highest term.
fn multiply(polynomial: &mut [f64], constant: f64, linear: f64) {
    let mut lower = 0.0;
    for term in polynomial {
        (*term, lower) = (*term * constant + lower * linear, *term);
    }
}

/// Allows for one more entry, which takes a place if it is home.
fn make_room_for(entry: &Progress, room: &mut [f64]) {
    let mut higher = 0.0;
    for term in room.iter_mut().rev() {
        (*term, higher) = (*term * entry.running + higher * entry.home, *term);
    }
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
