//! Uniform points in and on the unit circle and sphere. None needs a sine or a cosine.

use core::array::from_fn;

use samedice_core::Generator;

use crate::Distribution;
use crate::math::sqrt;
use crate::open_unit::signed_open_unit;
use crate::rejection::until_accepted;

#[inline]
fn squared_norm(point: &[f64]) -> f64 {
    point.iter().map(|x| x * x).sum()
}

/// A point of the square or cube that lies within 1 of the origin. It is never the origin itself.
#[inline]
fn inside<const N: usize, G: Generator + ?Sized>(rng: &mut G) -> [f64; N] {
    until_accepted([0.5; N], || {
        let point = if crate::SPARES_FLASH {
            from_fn(|_| signed_open_unit(rng.next_u64()))
        } else {
            let words: [u64; N] = from_fn(|_| rng.next_u64());
            if is_clearly_outside(words) {
                return None;
            }
            from_fn(|axis| signed_open_unit(words[axis]))
        };
        (squared_norm(&point) < 1.0).then_some(point)
    })
}

/// A rejection is a mispredicted branch, and integers find it out sooner than floats.
#[inline]
fn is_clearly_outside<const N: usize>(words: [u64; N]) -> bool {
    // The radius is 2^30 here, and the dropped bits move each square by about 2^31 at most.
    let squares = words.iter().map(|word| (word.cast_signed() >> 33).pow(2));
    squares.sum::<i64>() > (1 << 60) + (1 << 34)
}

/// A point inside the circle of radius 1. Draws two `next_u64` an attempt, and keeps 79% of them.
///
/// ```
/// use samedice_dist::{Draw, Seed, UnitDisc};
///
/// let [x, y] = Seed::new(1).rng().draw(&UnitDisc);
/// assert!(x * x + y * y < 1.0);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct UnitDisc;

row! {
    /// A point inside the circle of radius 1.
    UnitDisc "unit-disc" {}
    new: Ok::<_, crate::ParameterError>(Self),
    gives: |_, point| squared_norm(point) < 1.0,
    draws: [()],
    refuses: [],
    own_serde_form,
}

impl Distribution for UnitDisc {
    type Output = [f64; 2];

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> [f64; 2] {
        inside(rng)
    }
}

/// A point inside the sphere of radius 1. Draws three `next_u64` an attempt, and keeps 52% of them.
///
/// ```
/// use samedice_dist::{Draw, Seed, UnitBall};
///
/// let [x, y, z] = Seed::new(1).rng().draw(&UnitBall);
/// assert!(x * x + y * y + z * z < 1.0);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct UnitBall;

row! {
    /// A point inside the sphere of radius 1.
    UnitBall "unit-ball" {}
    new: Ok::<_, crate::ParameterError>(Self),
    gives: |_, point| squared_norm(point) < 1.0,
    draws: [()],
    refuses: [],
    own_serde_form,
}

impl Distribution for UnitBall {
    type Output = [f64; 3];

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> [f64; 3] {
        inside(rng)
    }
}

/// A point on the circle of radius 1: a direction in the plane. Draws what [`UnitDisc`] draws.
///
/// ```
/// use samedice_dist::{Draw, Seed, UnitCircle};
///
/// let [x, y] = Seed::new(1).rng().draw(&UnitCircle);
/// assert!((x * x + y * y - 1.0).abs() < 1e-15);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct UnitCircle;

row! {
    /// A point on the circle of radius 1.
    UnitCircle "unit-circle" {}
    new: Ok::<_, crate::ParameterError>(Self),
    gives: |_, point| (squared_norm(point) - 1.0).abs() < 1e-14,
    draws: [()],
    refuses: [],
    own_serde_form,
}

impl Distribution for UnitCircle {
    type Output = [f64; 2];

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> [f64; 2] {
        // Von Neumann (1951): squaring x + iy doubles its angle, and spares a square root.
        let [x, y] = inside(rng);
        let norm = x * x + y * y;
        [(x * x - y * y) / norm, 2.0 * x * y / norm]
    }
}

/// A point on the sphere of radius 1: a direction in space. Draws what [`UnitDisc`] draws.
///
/// ```
/// use samedice_dist::{Draw, Seed, UnitSphere};
///
/// let [x, y, z] = Seed::new(1).rng().draw(&UnitSphere);
/// assert!((x * x + y * y + z * z - 1.0).abs() < 1e-15);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct UnitSphere;

row! {
    /// A point on the sphere of radius 1.
    UnitSphere "unit-sphere" {}
    new: Ok::<_, crate::ParameterError>(Self),
    gives: |_, point| (squared_norm(point) - 1.0).abs() < 1e-14,
    draws: [()],
    refuses: [],
    own_serde_form,
}

impl Distribution for UnitSphere {
    type Output = [f64; 3];

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> [f64; 3] {
        // Marsaglia, "Choosing a point from the surface of a sphere" (1972).
        let [x, y] = inside(rng);
        let norm = x * x + y * y;
        let stretch = 2.0 * sqrt(1.0 - norm);
        [x * stretch, y * stretch, 1.0 - 2.0 * norm]
    }
}
