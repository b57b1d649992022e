//! The heights and slopes that a corner can have.

/// 64 times the quantiles of the half-normal distribution, rounded, with signs. Their order came
/// from a search that made any five in a row look independent, and the slopes point every way alike.
const HALF: [i16; 128] = [
    -62, -38, 84, 50, -22, 58, -8, -41, 57, -59, 32, 17, -16, -149, -101, 88, -48, 12, 9, 15, 10,
    7, 52, -73, 21, 81, 27, -40, 90, -40, 30, -97, 78, 14, -56, -79, 19, -49, -95, -27, -121, -74,
    -85, -19, 65, 104, 26, 35, -31, -7, 37, 5, 20, -5, -44, 42, -185, 43, 0, -25, 53, -23, 2, 39,
    1, -135, 48, -54, 106, 2, -87, -60, -92, 14, -30, -130, 161, 45, 46, 32, 18, -64, -12, 63, 77,
    -25, -33, -67, 51, 72, 28, -21, -117, -114, -29, 111, -75, -54, 36, 93, -44, 61, 109, -10, 99,
    -6, 125, -11, -24, -3, -82, 3, 4, 13, 71, -37, 47, 16, 55, 34, 34, -8, 17, -70, 68, -66, -141,
    -23,
];

/// [`HALF`], its negation, and its start again. A corner takes up to five numbers in a row, from any
/// of the first 256 places.
pub(crate) static NORMALS: [f64; 260] = {
    let mut normals = [0.0; 260];
    let mut place = 0;
    while place < normals.len() {
        let sign = if place / 128 == 1 { -1 } else { 1 };
        normals[place] = (sign * HALF[place % 128]) as f64;
        place += 1;
    }
    normals
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_numbers_of_a_corner_are_centred_and_uncorrelated() {
        let product = |lag: usize| (0..256).map(|i| NORMALS[i] * NORMALS[i + lag]).sum::<f64>();
        assert_eq!(NORMALS[..256].iter().sum::<f64>(), 0.0);
        assert_eq!(NORMALS[256..], NORMALS[..4]);
        assert!((1..=4).all(|lag| product(lag).abs() < 0.001 * product(0)));
    }
}
