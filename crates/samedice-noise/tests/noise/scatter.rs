//! Scattered points.

use std::collections::BTreeSet;
use std::f64::consts::TAU;
use std::sync::LazyLock;

use samedice_noise::{Point, Scatter, Seed};

use crate::support::{Cases, mean, plus};

fn points(scatter: &Scatter, min: [f64; 2], max: [f64; 2]) -> Vec<Point> {
    scatter.points(min, max).unwrap().collect()
}

/// The side of the hidden squares, for a gap of 1.
const SIDE: f64 = 257.0 / 256.0;
/// A whole number of each wave that is measured, or the edges would show in the spectrum.
const WIDTH: f64 = 192.0 * SIDE;

static FIELD: LazyLock<Vec<Point>> =
    LazyLock::new(|| points(&Scatter::new(Seed::new(42), 1.0).unwrap(), [0.0; 2], [WIDTH; 2]));

#[test]
fn any_cut_of_a_region_gives_the_same_points_and_keeps_the_gap() {
    let mut cases = Cases::new("cuts");
    for _ in 0..40 {
        let gap = cases.pick(&[1.0, 5.0, 0.3, 1e-12, 1e12]);
        let scatter = Scatter::new(cases.seed(), gap).unwrap();
        let reach = cases.pick(&[10.0, 1e6, 3.9e12]);
        let min = cases.point(reach * gap);
        let max = plus(min, [19.0 * gap, 11.0 * gap]);
        let whole = points(&scatter, min, max);

        // Right through a point, which must then be in one piece only.
        let cut = cases.pick(&whole).position;
        let mut found = 0;
        for [left, right] in [[cut[0], max[0]], [min[0], cut[0]]] {
            for [bottom, top] in [[cut[1], max[1]], [min[1], cut[1]]] {
                let inside = |&&Point { position: [x, y], .. }: &&Point| {
                    (left..right).contains(&x) && (bottom..top).contains(&y)
                };
                let piece = points(&scatter, [left, bottom], [right, top]);
                assert!(piece.iter().eq(whole.iter().filter(inside)));
                found += piece.len();
            }
        }
        assert_eq!(found, whole.len());

        for (i, &Point { position: a, .. }) in whole.iter().enumerate() {
            let apart = |b: &Point| (a[0] - b.position[0]).hypot(a[1] - b.position[1]) >= gap;
            assert!(whole[..i].iter().all(apart), "{a:?}");
        }
    }
}

#[test]
fn the_density_is_over_the_promised_one() {
    let density = FIELD.len() as f64 / (WIDTH * WIDTH);
    assert!((0.57..0.59).contains(&density), "{density}");
}

#[test]
fn a_room_of_30_by_20_with_a_gap_of_5_is_never_bare() {
    for seed in 0..200 {
        let count =
            points(&Scatter::new(Seed::new(seed), 5.0).unwrap(), [0.0; 2], [30.0, 20.0]).len();
        assert!((8..=21).contains(&count), "{count}");
    }
}

/// 1 on average for unrelated points. At a lattice's own waves it is the number of points.
fn power(wave: [f64; 2]) -> f64 {
    let phases = FIELD.iter().map(|p| TAU * (wave[0] * p.position[0] + wave[1] * p.position[1]));
    let (sin, cos) = phases.fold((0.0, 0.0), |(s, c), phase| (s + phase.sin(), c + phase.cos()));
    (sin * sin + cos * cos) / FIELD.len() as f64
}

#[test]
fn the_spectrum_has_no_peak_at_the_squares_or_the_strips() {
    for [x, y] in [[1, 0], [0, 1], [1, 1], [1, -1], [2, 0], [0, 2], [2, 1], [1, 2], [3, 0]] {
        for squares in [1.0, 2.0, 8.0, 16.0] {
            let wave = [x, y].map(|turns| f64::from(turns) / (SIDE * squares));
            assert!(power(wave) < 10.0, "{} at {wave:?}", power(wave));
        }
    }
}

#[test]
fn the_spectrum_is_that_of_blue_noise() {
    let ring = |radius: f64| {
        mean(40, |i| {
            let (sin, cos) = (f64::from(i) * TAU / 80.0).sin_cos();
            power([cos, sin].map(|part| (part * radius * WIDTH).round() / WIDTH))
        })
    };
    assert!(ring(0.1) < 0.2, "clumps: {}", ring(0.1));
    assert!(ring(0.9) > 1.2, "no typical spacing: {}", ring(0.9));
}

#[test]
fn each_point_has_a_seed_of_its_own() {
    assert_eq!(FIELD.iter().map(|point| point.seed).collect::<BTreeSet<_>>().len(), FIELD.len());
}

#[test]
fn thinning_keeps_the_share_that_is_asked_for_and_moves_nothing() {
    let scatter = Scatter::new(Seed::new(42), 1.0).unwrap();
    let thinned = |density: fn([f64; 2]) -> f64| -> BTreeSet<Seed> {
        let all = scatter.points([0.0; 2], [50.0; 2]).unwrap();
        all.thinned(density).map(|point| point.seed).collect()
    };
    let (all, some, few) =
        (thinned(|_| 1.0), thinned(|[x, _]| x / 50.0), thinned(|[x, _]| x / 250.0));
    assert_eq!(all.len(), points(&scatter, [0.0; 2], [50.0; 2]).len());
    assert!(few.is_subset(&some) && some.is_subset(&all));
    assert!((some.len() as f64 / all.len() as f64 - 0.5).abs() < 0.04);
    assert!((few.len() as f64 / all.len() as f64 - 0.1).abs() < 0.03);
    assert!(thinned(|_| 0.0).is_empty() && thinned(|_| f64::NAN).is_empty());
}

#[test]
fn bad_arguments_are_refused_by_name() {
    for gap in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        assert_eq!(Scatter::new(Seed::new(1), gap).unwrap_err().parameter(), "gap");
    }
    let scatter = Scatter::new(Seed::new(1), 2.0).unwrap();
    for (min, max, name) in [
        ([f64::NAN, 0.0], [1.0, 1.0], "min"),
        ([0.0, -9e12], [1.0, 1.0], "min"),
        ([0.0, 0.0], [1.0, f64::INFINITY], "max"),
        ([0.0, 2.0], [1.0, 1.0], "max"),
        ([0.0, 0.0], [2e4, 2.1e4], "area"),
        ([0.0, 0.0], [1e12, 0.0], "area"),
    ] {
        assert_eq!(scatter.points(min, max).unwrap_err().parameter(), name);
    }
    assert_eq!(points(&scatter, [3.0, 0.0], [3.0, 50.0]), []);
    assert!(scatter.points([0.0; 2], [2e4; 2]).unwrap().next().is_some());
}
