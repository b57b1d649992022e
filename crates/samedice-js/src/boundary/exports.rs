//! What the small and the full module export. `cargo xtask js --write` reads the two lists here.

use core::mem::MaybeUninit;

use super::seats;
use crate::crossing::Buffer;
#[cfg(feature = "full")]
use crate::full::replies::Status;
#[cfg(feature = "full")]
use crate::full::{
    distributions, games, generators, int_noise, loot, noise, position, streams, traces, tree,
};
use crate::machine::{self, Machine};
use crate::seeds::Reading;
use crate::source::Source;
use crate::{draws, seeds};

static mut MACHINE: MaybeUninit<Machine> = MaybeUninit::uninit();

/// Must be the first call.
// SAFETY: nothing else in the module exports this name.
#[unsafe(no_mangle)]
extern "C" fn start() {
    // SAFETY: the module has one thread and no imports, so no other call is under way.
    unsafe { (&raw mut MACHINE).write(MaybeUninit::new(Machine::new())) }
}

/// Exports each function, and hands it the machine as its first argument.
macro_rules! exports {
    ($($module:ident::$name:ident($($argument:ident: $type:ty),*) $(-> $output:ty)?;)+) => {$(
        // SAFETY: nothing else in the module exports this name.
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: $type),*) $(-> $output)? {
            // SAFETY: `start` has run. The module has one thread and no imports, so no other call
            // is under way.
            let machine = unsafe { &mut *(&raw mut MACHINE).cast::<Machine>() };
            $module::$name(machine, $($argument),*)
        }
    )+};
}

exports! {
    machine::registers() -> *mut u64;
    machine::reserve(bytes: usize) -> *mut u64;

    seeds::seed_new(number: u64);
    seeds::seed_from_wide();
    seeds::seed_from_data();
    seeds::seed_from_input() -> Reading;
    seeds::seed_from_strict_input() -> Reading;
    seeds::seed_parse() -> Reading;
    seeds::seed_fork();
    seeds::seed_index(index: u64);
    seeds::seed_at();
    seeds::seed_rng();

    seats::swap(number: usize) -> *mut Source;
    machine::peek(rng: &mut Source);

    draws::next_u32(rng: &mut Source) -> u32;
    draws::next_u64(rng: &mut Source) -> u64;
    draws::fill_bytes(rng: &mut Source);
    draws::advance(rng: &mut Source, low: u64, high: u64);
    draws::unit(rng: &mut Source) -> f64;
    draws::unit_f32(rng: &mut Source) -> f32;
    draws::up_to_u24(rng: &mut Source, max: u32) -> i32;
    draws::up_to_u32(rng: &mut Source, max: u32) -> u32;
    draws::up_to_f64(rng: &mut Source, max: f64) -> f64;
    draws::up_to(rng: &mut Source, max: u64) -> u64;
    draws::float(rng: &mut Source, start: f64, end: f64) -> f64;
    draws::float_f32(rng: &mut Source, start: f32, end: f32) -> f32;
    draws::chance(rng: &mut Source, probability: f64) -> bool;
    draws::shuffle(rng: &mut Source, count: usize);
}

#[cfg(feature = "full")]
exports! {
    machine::reply() -> *const u8;
    machine::discard(slot: usize);

    generators::self_test() -> Status;
    generators::generator_new() -> Status;
    generators::generator_parse() -> Status;
    generators::generator_text() -> Status;
    generators::any_next_u32(rng: &mut Source) -> u32;
    generators::any_unit(rng: &mut Source) -> f64;
    generators::any_unit_f32(rng: &mut Source) -> f32;
    generators::any_chance(rng: &mut Source, probability: f64) -> bool;
    generators::indexed_rng(index: u64);
    generators::indexed_shader_key();
    generators::distinct_indices(rng: &mut Source, length: usize) -> Status;

    distributions::distribution_new(slot: usize, row: usize, by_quantile: bool, is_antithetic: bool) -> Status;
    distributions::dimensions(slot: usize) -> usize;
    distributions::quantile(slot: usize, method: u32, x: f64) -> f64;
    distributions::check_quantiles(slot: usize) -> Status;
    distributions::draw_float(rng: &mut Source, slot: usize) -> f64;
    distributions::draw_whole(rng: &mut Source, slot: usize) -> f64;
    distributions::draw_bool(rng: &mut Source, slot: usize) -> bool;
    distributions::draw_indexed(slot: usize, index: u64) -> f64;
    distributions::is_normal(mean: f64, std_dev: f64) -> bool;
    distributions::draw_normal(rng: &mut Source, mean: f64, std_dev: f64) -> f64;
    distributions::draw_text(rng: &mut Source, slot: usize) -> Status;
    distributions::fill(rng: &mut Source, slot: usize, as_floats: bool) -> Status;
    distributions::fill_indexed(slot: usize, as_floats: bool, first: u64, count: usize) -> Status;
    distributions::fill_for(slot: usize, as_floats: bool, count: usize) -> Status;
    distributions::fill_seeded(slot: usize, as_floats: bool, count: usize) -> Status;

    position::keyed_seeds(rows: usize, columns: usize);
    position::permutation_new(slot: usize, length: u64);
    position::permutation_get(slot: usize, index: u64, is_inverse: bool) -> u64;
    position::sobol_new(slot: usize, dimensions: usize, is_scrambled: bool) -> Status;
    position::sobol_coordinate(slot: usize, index: u32, dimension: usize) -> f64;
    position::sobol_points(slot: usize, first: u32) -> Status;
    position::latin_hypercube(rng: &mut Source, dimensions: usize) -> Status;

    tree::tree_new(slot: usize) -> Status;
    tree::tree_set(slot: usize, index: usize, weight: f64) -> Status;
    tree::tree_push(slot: usize, weight: f64) -> Status;
    tree::tree_total(slot: usize) -> f64;
    tree::tree_draw(rng: &mut Source, slot: usize) -> isize;

    streams::streams_new(slot: usize) -> Status;
    streams::streams_from_snapshot(slot: usize, is_binary: bool) -> Status;
    streams::streams_origin(slot: usize) -> Status;
    streams::streams_count(slot: usize) -> usize;
    streams::stream_get(slot: usize) -> Status;
    streams::stream_set(slot: usize) -> Status;
    streams::stream_restart(slot: usize) -> Status;
    streams::streams_reseed(slot: usize);
    streams::streams_checksum(slot: usize) -> u64;
    streams::streams_snapshot(slot: usize, as_binary: bool) -> Status;
    streams::streams_load(slot: usize, is_binary: bool) -> Status;
    streams::snapshot_convert(is_binary: bool, as_binary: bool) -> Status;
    streams::snapshot_checksum() -> Status;

    traces::tracer_start(slot: usize, capacity: usize);
    traces::tracer_stop(slot: usize);
    traces::tracer_mark_rollback(slot: usize);
    traces::tracer_at(slot: usize, line: u32, column: u32);
    traces::tracer_trace(slot: usize) -> Status;
    traces::begin_tick(slot: usize, tick: u64);
    traces::note_int(slot: usize, low: u64, high: i64);
    traces::note_uint(slot: usize, low: u64, high: u64);
    traces::note_duration(slot: usize, seconds: u64, nanos: u32);
    traces::note_bytes(slot: usize);
    traces::note_float(slot: usize, value: f64);
    traces::note_text(slot: usize, name_bytes: usize);
    traces::checkpoint_new(slot: usize, streams: usize);
    traces::checkpoint_restore(slot: usize, streams: usize) -> Status;
    traces::trace_parse() -> Status;
    traces::trace_compare(left_bytes: usize, ignores_sites: bool, is_strict: bool) -> Status;

    int_noise::int_noise_new(slot: usize) -> Status;
    int_noise::int_noise_json(slot: usize) -> Status;
    int_noise::int_noise_at(slot: usize, axes: usize, x: i32, y: i32, z: i32) -> i32;
    int_noise::int_noise_fill(slot: usize, axes: usize, step: u32) -> Status;
    int_noise::int_noise_shader_key(slot: usize);

    noise::noise_new(slot: usize) -> Status;
    noise::noise_json(slot: usize) -> Status;
    noise::cellular_json(slot: usize) -> Status;
    noise::noise_at(slot: usize, axes: usize, x: f64, y: f64, z: f64, w: f64) -> f64;
    noise::noise_slope(slot: usize, axes: usize, x: f64, y: f64, z: f64, w: f64) -> f64;
    noise::noise_fill(slot: usize, axes: usize, step: f64) -> Status;
    noise::cellular_new(slot: usize) -> Status;
    noise::cellular_at(slot: usize, axes: usize, x: f64, y: f64, z: f64, w: f64);
    noise::scatter(gap: f64, min_x: f64, min_y: f64, max_x: f64, max_y: f64) -> Status;
    noise::layers_json() -> Status;
    noise::layer_points(layer: usize, min_x: f64, min_y: f64, max_x: f64, max_y: f64) -> Status;

    games::dice_new(slot: usize) -> Status;
    games::dice_template() -> Status;
    games::dice_given() -> Status;
    games::dice_draw(rng: &mut Source, slot: usize) -> f64;
    games::dice_roll(rng: &mut Source, slot: usize) -> Status;
    games::dice_mean(slot: usize) -> Status;
    games::dice_odds(slot: usize) -> Status;
    loot::loot_new(slot: usize, is_stored: bool) -> Status;
    loot::loot_json(slot: usize) -> Status;
    loot::loot_fingerprint(slot: usize) -> Status;
    loot::loot_needs(slot: usize) -> Status;
    loot::loot_check(slot: usize, version: u32) -> Status;
    loot::loot_draw(rng: &mut Source, slot: usize, version: u32) -> Status;
    loot::loot_odds(slot: usize, version: u32) -> Status;
    games::pity_new(slot: usize) -> Status;
    games::pity_chance(slot: usize, misses: f64) -> f64;
    games::pity_roll(rng: &mut Source, slot: usize, misses: f64) -> f64;
    games::pity_json(slot: usize, misses: f64) -> Status;
    games::stable_shuffle(rng: &mut Source) -> Status;
    games::seed_box() -> Status;
    games::code_draw(rng: &mut Source) -> Status;
    games::code_parse() -> Status;
    games::code_resembles() -> bool;
}

impl Buffer {
    /// For the exports that take a text. Checking it again would add 4% to the small bundle.
    pub(crate) fn text(&mut self) -> &str {
        // SAFETY: `sendText` comes just before each of those exports, and writes only UTF-8.
        unsafe { str::from_utf8_unchecked(self.bytes()) }
    }
}
