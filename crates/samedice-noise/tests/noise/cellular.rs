//! Cellular noise.

use std::collections::BTreeSet;

use samedice_noise::{Cellular, CellularSettings, Grid, Metric, Seed, Warp};

use crate::support::{Cases, along, in_each_dimension, plus};

const METRICS: [Metric; 3] = [Metric::Euclidean, Metric::Manhattan, Metric::Chebyshev];
const PLAIN: CellularSettings = CellularSettings::new();

fn cellular(settings: CellularSettings) -> Cellular {
    Cellular::with_settings(Seed::new(42), settings).unwrap()
}

fn distance<const N: usize>(metric: Metric, from: [f64; N], to: [f64; N]) -> f64 {
    let parts = (0..N).map(|axis| (from[axis] - to[axis]).abs());
    match metric {
        Metric::Manhattan => parts.sum(),
        Metric::Chebyshev => parts.fold(0.0, f64::max),
        _ => parts.map(|part| part * part).sum::<f64>().sqrt(),
    }
}

#[test]
fn the_two_distances_are_the_least_of_all() {
    fn check<const N: usize>() {
        // With little jitter a square's middle is in its own cell, which gives away its site.
        let calm = cellular(PLAIN.jitter(0.125));
        let middles = Grid::new([-3; N], [7; N], 1.0).points().unwrap().map(|p| plus(p, [0.5; N]));
        let site = |middle: [f64; N]| {
            let near = calm.at(middle).site;
            std::array::from_fn(|axis| middle[axis] + 8.0 * (near[axis] - middle[axis]))
        };
        let sites: Vec<[f64; N]> = middles.map(site).collect();

        let mut cases = Cases::new("brute force");
        for metric in METRICS {
            let cells = cellular(PLAIN.metric(metric));
            for _ in 0..100 {
                let point = plus(cases.point(0.5), [0.5; N]);
                let mut all: Vec<f64> = sites.iter().map(|&s| distance(metric, point, s)).collect();
                let (first, second, _) = all.select_nth_unstable_by(1, f64::total_cmp);
                let cell = cells.at(point);
                assert!((cell.distance - first[0]).abs() < 1e-12, "{point:?}");
                assert!((cell.second_distance - *second).abs() < 1e-12, "{point:?}");
                assert!((distance(metric, point, cell.site) - first[0]).abs() < 1e-12);
            }
        }
    }
    in_each_dimension!(check);
}

/// A search that misses a far site makes a jump, wherever that site takes over.
#[test]
fn neither_distance_changes_faster_than_the_point_moves() {
    fn check<const N: usize>() {
        let mut cases = Cases::new("walks");
        for metric in METRICS {
            let cells = cellular(PLAIN.metric(metric));
            // Along the edges of the squares, where far sites matter most.
            let mut point = cases.point::<N>(1e12).map(f64::round);
            let mut last = cells.at(point);
            for _ in 0..30_000 / N {
                point[0] += 1.0 / 32.0;
                let cell = cells.at(point);
                assert!((cell.distance - last.distance).abs() <= 1.0001 / 32.0);
                assert!((cell.second_distance - last.second_distance).abs() <= 1.0001 / 32.0);
                last = cell;
            }
        }
    }
    in_each_dimension!(check);
}

#[test]
fn any_settings_and_any_coordinates_stay_in_range() {
    fn check<const N: usize>() {
        let mut cases = Cases::new("range");
        for _ in 0..2000 {
            let (like, metric) = (cases.settings(), cases.pick(&METRICS));
            let mut settings = PLAIN.frequency(like.frequency).period(like.period).metric(metric);
            (settings.warp, settings.jitter) = (like.warp, cases.pick(&[0.0, 0.4, 1.0]));
            let cell = cellular(settings).at(cases.wild_point::<N>());
            assert!((0.0..=distance(metric, [0.0; N], [1.0; N])).contains(&cell.distance));
            let stretched = distance(metric, along(0, -0.5), [1.0; N]);
            assert!((cell.distance..=stretched).contains(&cell.second_distance));
            assert!(cell.site.iter().all(|x| x.is_finite()));
        }
    }
    in_each_dimension!(check);
}

#[test]
fn a_cell_has_one_site_and_one_seed_of_its_own() {
    let cells = cellular(PLAIN.frequency(0.1));
    let (mut indices, mut seeds) = (BTreeSet::new(), BTreeSet::new());
    for point in Grid::new([-50; 2], [100; 2], 1.0).points().unwrap() {
        let cell = cells.at(point);
        let at_site = cells.at(cell.site);
        assert_eq!((at_site.site, at_site.seed()), (cell.site, cell.seed()));
        assert!(at_site.distance < 1e-12);
        indices.insert(cell.index);
        seeds.insert(cell.seed());
    }
    assert!((100..144).contains(&indices.len()) && seeds.len() == indices.len());
    let [ours, other] = [42, 43].map(|seed| Cellular::new(Seed::new(seed)).at([0.5; 2]));
    assert!(ours.site != other.site && !seeds.contains(&other.seed()));
}

#[test]
fn without_jitter_the_cells_are_half_open_squares() {
    let cells = cellular(PLAIN.jitter(0.0));
    for point in Grid::new([-12; 2], [24; 2], 0.25).points().unwrap() {
        assert_eq!(cells.at(point).site, point.map(|x| x.floor() + 0.5));
    }
}

#[test]
fn tiles_repeat_with_their_seeds_and_have_no_seam() {
    let mut cases = Cases::new("tiles");
    let tiled = PLAIN.frequency(0.4).period([12.0, 7.0]);
    for cells in [tiled, tiled.warp(Warp::new(1.5, 0.3))].map(cellular) {
        for _ in 0..500 {
            let [x, y] = cases.point(1e4).map(|x| x.round() / 64.0);
            assert_eq!(cells.at([x, y]), cells.at([x - 36.0, y + 700.0]));
            assert!((cells.at([-1e-9, y]).distance - cells.at([0.0, y]).distance).abs() < 1e-8);
        }
    }
}

#[test]
fn a_coordinate_that_is_not_finite_or_out_of_reach_counts_as_zero() {
    let cells = cellular(PLAIN);
    for x in [f64::NAN, f64::INFINITY, -1e300, 3e15] {
        assert_eq!(cells.at([x, 3.3]), cells.at([0.0, 3.3]));
    }
}

#[test]
fn each_bad_setting_is_refused_by_name() {
    for (settings, name) in [
        (PLAIN.frequency(-1.0), "frequency"),
        (PLAIN.jitter(1.01), "jitter"),
        (PLAIN.jitter(f64::NAN), "jitter"),
        (PLAIN.period([f64::INFINITY]), "period"),
        (PLAIN.warp(Warp::new(f64::NAN, 1.0)), "warp.distance"),
    ] {
        assert_eq!(Cellular::with_settings(Seed::new(1), settings).unwrap_err().parameter(), name);
    }
}
