use samedice_dist::{Seed, Sobol};
use samedice_seed::classic::fnv1a_64;

use crate::is_even_over_seeds;

fn points(sobol: &Sobol, first: u32, count: usize) -> Vec<f64> {
    let mut out = vec![0.0; count * sobol.dimensions()];
    sobol.points_into(first, &mut out);
    out
}

/// `xtask/scipy/sobol.py` prints this digest from the points of `scipy.stats.qmc.Sobol`.
#[test]
fn unscrambled_points_agree_with_scipy() {
    let sobol = Sobol::unscrambled(Sobol::MAX_DIMENSIONS).unwrap();
    let mut values = points(&sobol, 0, 1024);
    (0..32).rev().for_each(|zeros| values.extend(points(&sobol, u32::MAX >> zeros, 1)));
    let bytes: Vec<u8> = values.into_iter().flat_map(f64::to_le_bytes).collect();
    assert_eq!(fnv1a_64(&bytes), 0x33C7F5A3AAEA6F94);
}

/// Whether the numbers below `count` each come once.
fn is_each_once(cells: impl Iterator<Item = usize>, count: usize) -> bool {
    let mut cells: Vec<usize> = cells.collect();
    cells.sort_unstable();
    cells.into_iter().eq(0..count)
}

#[test]
fn every_dimension_is_balanced_at_each_power_of_two() {
    let sobol = Sobol::new(Seed::new(1), Sobol::MAX_DIMENSIONS).unwrap();
    for first in [0, 256, u32::MAX - 255] {
        let values = points(&sobol, first, 256);
        assert!(values.iter().all(|&value| 0.0 < value && value < 1.0));
        for dimension in 0..sobol.dimensions() {
            for count in (1..=8).map(|bits| 1 << bits) {
                let column = values[dimension..].iter().step_by(sobol.dimensions()).take(count);
                assert!(is_each_once(column.map(|value| (value * count as f64) as usize), count));
            }
        }
    }
}

#[test]
fn the_first_two_dimensions_fill_boxes_of_every_shape() {
    let values = points(&Sobol::new(Seed::new(2), 2).unwrap(), 0, 1024);
    for (across, down) in (0..=10).map(|bits| (1 << bits, 1024 >> bits)) {
        let boxes = values.chunks(2).map(|point| {
            (point[0] * across as f64) as usize * down + (point[1] * down as f64) as usize
        });
        assert!(is_each_once(boxes, 1024), "{across} by {down}");
    }
}

#[test]
fn a_point_alone_is_uniform() {
    assert!(is_even_over_seeds(5000, 256, |seed| {
        let point = points(&Sobol::new(seed, 2).unwrap(), 0, 1);
        (point[0] * 16.0) as usize * 16 + (point[1] * 16.0) as usize
    }));
}

/// A shift or a linear scramble reaches only some of the 128.
#[test]
fn every_nested_scramble_of_three_digits_is_equally_likely() {
    let plain = points(&Sobol::unscrambled(1).unwrap(), 0, 8);
    assert!(is_even_over_seeds(10_000, 128, |seed| {
        let scrambled = points(&Sobol::new(seed, 1).unwrap(), 0, 8);
        plain.iter().zip(scrambled).fold(0, |tree, (before, after)| {
            let before = (before * 8.0) as usize;
            let flips = before ^ (after * 8.0) as usize;
            tree | flips >> 2
                | (flips >> 1 & 1) << (1 + before / 4)
                | (flips & 1) << (3 + before / 2)
        })
    }));
}

/// Owen's scrambling puts a point independently into each of n intervals. The error of their mean is
/// then nearly normal, with a variance of 1 / (12 n^3). A linear scramble has that variance too, but
/// a kurtosis near 100.
#[test]
fn the_error_of_a_mean_is_as_with_owens_scrambling() {
    const N: f64 = 256.0;
    let errors = (0..4000).map(|number| {
        let values = points(&Sobol::new(Seed::new(number), 1).unwrap(), 0, N as usize);
        (values.iter().sum::<f64>() / N - 0.5) * (12.0 * N * N * N).sqrt()
    });
    let errors: Vec<f64> = errors.collect();
    let moment = |power| errors.iter().map(|error| error.powi(power)).sum::<f64>() / 4000.0;
    let (mean, variance, kurtosis) = (moment(1), moment(2), moment(4) / moment(2).powi(2));
    assert!(mean.abs() < 0.07 && (variance - 1.0).abs() < 0.1, "{mean}, {variance}");
    assert!((kurtosis - 3.0).abs() < 0.4, "{kurtosis}");
}

#[test]
fn more_dimensions_leave_the_first_ones_alone() {
    let [few, many] = [3, 50].map(|dimensions| Sobol::new(Seed::new(3), dimensions).unwrap());
    assert_eq!(points(&few, 77, 1), points(&many, 77, 1)[..3]);
}

#[test]
fn bad_sizes_are_refused_and_write_nothing() {
    for dimensions in [0, Sobol::MAX_DIMENSIONS + 1, usize::MAX] {
        let error = Sobol::new(Seed::new(1), dimensions).unwrap_err();
        assert_eq!(
            error.to_string(),
            format!("dimensions must be from 1 to {}", Sobol::MAX_DIMENSIONS)
        );
    }
    let (sobol, mut out) = (Sobol::unscrambled(2).unwrap(), [7.0; 4]);
    assert_eq!(sobol.try_coordinate(0, 2).unwrap_err().parameter(), "dimension");
    assert_eq!(sobol.try_points_into(0, &mut out[..3]).unwrap_err().parameter(), "out");
    assert_eq!(sobol.try_points_into(u32::MAX, &mut out).unwrap_err().parameter(), "first");
    assert_eq!(out, [7.0; 4]);
}
