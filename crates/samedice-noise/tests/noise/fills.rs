//! Grids, against the loop of points.

use samedice_noise::{Grid, Noise, NoiseSettings, Seed};

use crate::support::{Cases, in_each_dimension, noise};

fn filled<const N: usize>(noise: &Noise, grid: Grid<N>) -> Vec<u64> {
    let mut values = vec![f64::NAN; grid.size.iter().product()];
    noise.fill(grid, &mut values);
    values.into_iter().map(f64::to_bits).collect()
}

fn random_grid<const N: usize>(cases: &mut Cases) -> Grid<N> {
    let reach = cases.pick(&[0.0, 20.0, 1e4, 1e13, 9e18]);
    let mut size = [(); N].map(|()| 1 + cases.below([0, 9, 14, 6, 3][N]));
    // Past one block along some axis.
    size[cases.below(N)] *= cases.pick(&[1, 1, 16]);
    let step = cases.pick(&[0.01, 0.1, 0.125, 0.37, 1.0, 2.5, -0.2, 0.0, 1e300]);
    Grid::new(cases.point(reach).map(|x| x as i64), size, step)
}

#[test]
fn a_fill_equals_the_loop_of_points() {
    fn check<const N: usize>() {
        let mut cases = Cases::new("fills");
        for _ in 0..if matches!(N, 2 | 3) { 400 } else { 30 } {
            let (noise, grid) = (cases.noise(), random_grid::<N>(&mut cases));
            let looped = grid.points().unwrap().map(|point| noise.at(point).to_bits());
            assert!(looped.eq(filled(&noise, grid)), "{noise:?} over {grid:?}");
        }
    }
    in_each_dimension!(check);
}

#[test]
fn a_fill_of_several_blocks_along_every_axis_has_the_stated_order() {
    let noise = noise(NoiseSettings::new().octaves(2));
    let values = filled(&noise, Grid::new([-70, 5, -3], [66, 65, 67], 0.07));
    for (place, bits) in (0..).zip(values).step_by(7) {
        let sample = [place % 66 - 70, place / 66 % 65 + 5, place / (66 * 65) - 3];
        assert_eq!(bits, noise.at(sample.map(|i| f64::from(i) * 0.07)).to_bits());
    }
}

#[test]
fn any_cut_of_a_region_gives_the_same_noise() {
    let mut cases = Cases::new("cuts");
    for _ in 0..100 {
        let (noise, whole) = (cases.noise(), random_grid::<2>(&mut cases));
        let ([x, y], [width, height]) = (whole.start, whole.size);
        let cut = cases.below(width + 1);
        let west = filled(&noise, Grid::new([x, y], [cut, height], whole.step));
        let east =
            filled(&noise, Grid::new([x + cut as i64, y], [width - cut, height], whole.step));
        for (row, values) in filled(&noise, whole).chunks(width).enumerate() {
            assert_eq!(values[..cut], west[row * cut..][..cut]);
            assert_eq!(values[cut..], east[row * (width - cut)..][..width - cut]);
        }
    }
}

#[test]
fn a_bad_grid_is_refused_and_writes_nothing() {
    let (noise, mut out) = (Noise::new(Seed::new(1)), [7.0; 4]);
    for (grid, name) in [
        (Grid::new([0, 0], [2, 3], 1.0), "out"),
        (Grid::new([0, 0], [2, 2], f64::NAN), "step"),
        (Grid::new([0, 0], [usize::MAX, 2], 1.0), "size"),
        (Grid::new([0, i64::MAX], [2, 2], 1.0), "start"),
    ] {
        assert_eq!(noise.try_fill(grid, &mut out).unwrap_err().parameter(), name);
        assert_eq!(out, [7.0; 4]);
    }
    assert_eq!(noise.try_fill(Grid::new([i64::MIN, i64::MAX - 1], [2, 2], 1.0), &mut out), Ok(()));
    assert_eq!(noise.try_fill(Grid::new([0; 3], [usize::MAX, 2, 0], 1.0), &mut []), Ok(()));
}

#[test]
#[should_panic = "out must be as long as the product of the grid's size"]
fn a_fill_of_the_wrong_length_panics() {
    Noise::new(Seed::new(1)).fill(Grid::new([0, 0], [2, 3], 1.0), &mut [0.0; 5]);
}
