//! That smooth noise shows no lattice, no direction and no period.

use std::f64::consts::TAU;

use samedice_noise::{Grid, Noise, NoiseSettings, Seed};

use crate::support::{Cases, along, in_each_dimension, mean, noise, plus, spread};

const PLAIN: NoiseSettings = NoiseSettings::new();
const VARIANCE: f64 = 0.35 * 0.35;

#[test]
fn it_changes_as_fast_along_each_axis_as_along_each_diagonal() {
    fn check<const N: usize>() {
        let noise = noise(PLAIN);
        for length in [0.1, 0.7] {
            let changes: Vec<f64> = (1..1u32 << N)
                .map(|axes| {
                    let part = length / f64::from(axes.count_ones()).sqrt();
                    let step = std::array::from_fn(|axis| f64::from(axes >> axis & 1) * part);
                    let mut cases = Cases::new("directions");
                    let squares = mean(10_000, |_| {
                        let point = cases.point::<N>(1e6);
                        (noise.at(plus(point, step)) - noise.at(point)).powi(2)
                    });
                    squares.sqrt()
                })
                .collect();
            assert!(spread(&changes) < 1.05, "{changes:?}");
        }
    }
    check::<2>();
    check::<3>();
    check::<4>();
}

#[test]
fn hillsides_face_every_way_alike() {
    let (mut cases, noise) = (Cases::new("hillsides"), noise(PLAIN));
    let mut counts = [0.0; 16];
    for _ in 0..160_000 {
        let point = cases.point::<2>(1e5);
        let [x, y] = [0, 1].map(|axis| noise.at(plus(point, along(axis, 1e-4))) - noise.at(point));
        counts[(y.atan2(x) / TAU * 16.0 + 16.5) as usize % 16] += 1.0;
    }
    assert!(spread(&counts) < 1.1, "{counts:?}");
}

#[test]
fn every_place_in_a_cell_has_about_the_same_contrast() {
    fn check<const N: usize>() {
        let (mut cases, noise) = (Cases::new("places"), noise(PLAIN));
        // Whole numbers are the middles of cells, and halves are their corners.
        for fraction in [0.0, 0.25, 0.5] {
            for axes in 1..=N {
                let place = std::array::from_fn(|axis| if axis < axes { fraction } else { 0.0 });
                let squares = mean(3000, |_| {
                    noise.at(plus(cases.point::<N>(1e6).map(f64::round), place)).powi(2)
                });
                let least = if N < 4 { 0.28 } else { 0.24 };
                assert!((least..0.41).contains(&squares.sqrt()), "{squares} at {place:?}");
            }
        }
    }
    in_each_dimension!(check);
}

#[test]
fn the_octaves_make_no_cross_at_the_origin() {
    let worlds: Vec<Noise> = (0..4000)
        .map(|world| Noise::with_settings(Seed::new(world), PLAIN.octaves(5)).unwrap())
        .collect();
    let slopes = [[0.0, 0.0], [0.5, 0.5], [0.0, 7.3], [7.3, 0.0], [3.1, 7.3]].map(|point| {
        assert!(
            (mean(4000, |i| worlds[i as usize].at(point).powi(2)) / VARIANCE - 1.0).abs() < 0.2
        );
        let rise = |noise: &Noise| noise.at(plus(point, [1e-3; 2])) - noise.at(point);
        mean(4000, |i| rise(&worlds[i as usize]).powi(2)).sqrt()
    });
    assert!(spread(&slopes) < 1.2, "{slopes:?}");
}

#[test]
fn the_corners_around_the_origin_depend_on_the_seed() {
    fn check<const N: usize>() {
        let worlds: Vec<Noise> = (0..500).map(|world| Noise::new(Seed::new(world))).collect();
        for corner in Grid::new([-1; N], [2; N], 1.0).points().unwrap() {
            let value = |i: u32| worlds[i as usize].at(plus(corner, [0.5; N]));
            let variance = mean(500, |i| value(i).powi(2)) - mean(500, value).powi(2);
            assert!(variance > 0.7 * VARIANCE, "{variance} at {corner:?}");
        }
    }
    in_each_dimension!(check);
}

/// Its standard error is 0.03.
fn correlation<const N: usize>(a: &Noise, b: &Noise, shift: [f64; N]) -> f64 {
    let mut cases = Cases::new("correlation");
    let products = mean(1100, |_| {
        let point = cases.point(1e5).map(f64::round);
        a.at(point) * b.at(plus(point, shift))
    });
    products / VARIANCE
}

#[test]
fn no_power_of_two_is_a_period() {
    fn check<const N: usize>() {
        let noise = noise(PLAIN);
        assert!(correlation(&noise, &noise, [0.0; N]) > 0.5);
        for shift in (1..=50).map(|power| 2f64.powi(power)) {
            for shift in [along(0, shift), along(N - 1, shift), [shift; N]] {
                assert!(correlation(&noise, &noise, shift).abs() < 0.15, "{shift:?}");
            }
        }
    }
    in_each_dimension!(check);
}

#[test]
fn neighbouring_seeds_give_unrelated_maps_however_they_are_shifted() {
    let [first, second] = [7, 8].map(|seed| Noise::new(Seed::new(seed)));
    for x in -3..=3 {
        for y in -3..=3 {
            assert!(correlation(&first, &second, [x, y].map(f64::from)).abs() < 0.15);
        }
    }
}
