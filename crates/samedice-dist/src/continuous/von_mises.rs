//! The von Mises distribution, by rejection from a flat or a normal hat.
//!
//! The density falls from its peak by e^(-concentration * (1 - cos x)). Jordan's inequality,
//! 1 - cos x >= 2 x² / π², puts a normal curve above it. Unlike the usual method, Best and Fisher's
//! (1979), this needs no inverse cosine, which is slow and loses the digits of a small angle.

use core::f64::consts::{FRAC_PI_2, PI, TAU};

use samedice_core::__private::simd::{Floats, Vector};
use samedice_core::Generator;

use crate::bulk::{self, InLanes, Outcomes, Source, Words};
use crate::math::{Real, sin, sqrt};
use crate::open_unit::{signed_open_unit, signed_open_units};
use crate::rejection::until_accepted;
use crate::ziggurat::{self, Bell, Decay};
use crate::{Distribution, ParameterError, limits};

/// From about here on, the normal hat has the smaller area.
const MIN_BELL_CONCENTRATION: f64 = 0.4;

/// The von Mises distribution: a bell around a circle. It gives an angle from -π to π.
///
/// An attempt mostly draws two `next_u64`, and over 63% of attempts are kept.
///
/// ```
/// use samedice_dist::{Draw, Seed, VonMises};
///
/// let wind = VonMises::new(1.2, 4.0)?;
/// let radians = Seed::new(1).rng().draw(&wind);
/// assert!(radians.abs() <= std::f64::consts::PI);
/// # Ok::<(), samedice_dist::ParameterError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct VonMises {
    mean: f64,
    concentration: f64,
    /// The mean, from -π to π.
    centre: f64,
    /// The standard deviation of the hat, unless it is flat.
    bell_width: Option<f64>,
}

row! {
    /// A bell around a circle: an angle from -π to π.
    VonMises "von-mises" {
        /// The most likely angle, in radians.
        mean: f64 where limits::LOCATION,
        /// How closely the angles gather, often written κ.
        concentration: f64 where limits::SPREAD,
    }
    new: Self::new(mean, concentration),
    gives: |_, x| x.abs() <= PI,
    draws: [(0.0, 2.0), (3.0, 0.0), (-100.0, 0.39), (0.0, 1e15)],
    refuses: [(0.0, -1.0), (f64::INFINITY, 1.0)],
}

impl VonMises {
    /// The distribution that peaks at `mean` radians. A `concentration` of 0 is uniform, and a large
    /// one is nearly normal, with a variance of `1 / concentration`.
    ///
    /// # Errors
    /// Unless `mean` is from -1e100 to 1e100, and `concentration` from 0 to 1e100.
    #[inline]
    pub fn new(mean: f64, concentration: f64) -> Result<Self, ParameterError> {
        Self::check_limits(mean, concentration)?;
        let bell_width =
            (concentration >= MIN_BELL_CONCENTRATION).then(|| FRAC_PI_2 / sqrt(concentration));
        Ok(Self { mean, concentration, centre: wrap(mean % TAU), bell_width })
    }

    /// The most likely angle, in radians.
    #[must_use]
    pub const fn mean(&self) -> f64 {
        self.mean
    }

    /// How closely the angles gather, often written κ.
    #[must_use]
    pub const fn concentration(&self) -> f64 {
        self.concentration
    }

    /// Whether `concentration * (1 - cos(angle))` is at most `allowance`.
    #[inline]
    fn falls_within(&self, angle: f64, allowance: f64) -> bool {
        let [least, most] = self.fall_bounds(angle);
        least <= allowance && (most <= allowance || self.fall(angle) <= allowance)
    }

    #[inline(always)]
    fn fall_bounds<R: Real>(&self, angle: R) -> [R; 2] {
        // The sums of Taylor's series lie below and above 1 - cos x by turns.
        const SERIES: [f64; 4] = [1.0 / 2.0, -1.0 / 24.0, 1.0 / 720.0, -1.0 / 40_320.0];
        let square = angle * angle;
        let fourth = square * square;
        let below = square.polynomial(SERIES);
        let above = below + fourth * fourth * (1.0 / 3_628_800.0);
        let factor = square * self.concentration;
        [factor * below, factor * above]
    }

    #[cold]
    fn fall(&self, angle: f64) -> f64 {
        let sine = sin(0.5 * angle);
        2.0 * self.concentration * (sine * sine)
    }
}

impl Distribution for VonMises {
    type Output = f64;

    #[inline]
    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> f64 {
        let angle = until_accepted(0.0, || {
            let (angle, hat_fall) = match self.bell_width {
                None => (PI * signed_open_unit(rng.next_u64()), 0.0),
                Some(width) => {
                    let z = ziggurat::standard(Bell, rng);
                    (width * z, 0.5 * z * z)
                }
            };
            let allowance = hat_fall + ziggurat::standard(Decay, rng);
            (angle.abs() <= PI && self.falls_within(angle, allowance)).then_some(angle)
        });
        wrap(self.centre + angle)
    }

    fn draw_into<G: Generator + ?Sized>(&self, rng: &mut G, out: &mut [f64]) {
        if self.concentration == 0.0 && bulk::is_worthwhile(out.len()) {
            bulk::fill_with::<2, _, _>(&AnyAngle { centre: self.centre }, self, rng, out);
        } else {
            bulk::fill::<2, _, _>(self, rng, out);
        }
    }
}

impl InLanes for VonMises {
    const REJECTS: bool = true;

    #[inline(always)]
    fn attempt<V: Vector, const WORDS: usize>(
        &self,
        words: &mut Words<'_, V, WORDS>,
    ) -> Outcomes<V> {
        let (angle, hat_fall) = match self.bell_width {
            None => (PI * signed_open_units(words.next()), Floats::splat(0.0)),
            Some(width) => {
                let z = words.normal();
                (width * z, 0.5 * z * z)
            }
        };
        // It is NaN if either ziggurat needs more words, and then nothing is decided.
        let allowance = hat_fall + words.wait();
        let [least, most] = self.fall_bounds(angle);
        let is_possible = angle.abs().le(PI) & least.le(allowance);
        Outcomes {
            values: wrap_lanes(self.centre + angle).0,
            is_kept: is_possible & most.le(allowance),
            is_rejected: !is_possible & allowance.eq(allowance),
        }
    }
}

/// With no concentration every attempt is kept, so its allowance matters only for the words it takes.
struct AnyAngle {
    centre: f64,
}

impl InLanes for AnyAngle {
    #[inline(always)]
    fn attempt<V: Vector, const WORDS: usize>(
        &self,
        words: &mut Words<'_, V, WORDS>,
    ) -> Outcomes<V> {
        let (angle, allowance) = (PI * signed_open_units(words.next()), words.wait());
        Outcomes::kept_where(allowance.eq(allowance), wrap_lanes(self.centre + angle).0)
    }
}

/// The same direction from -π to π, for an angle within a turn of 0.
#[inline]
fn wrap(angle: f64) -> f64 {
    if angle.abs() > PI { angle - TAU.copysign(angle) } else { angle }
}

/// [`wrap`] of each lane.
#[inline(always)]
fn wrap_lanes<V: Vector>(angle: Floats<V>) -> Floats<V> {
    Floats::select(angle.abs().gt(PI), angle - Floats::select(angle.lt(0.0), -TAU, TAU), angle)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_squeezes_agree_with_the_cosine() {
        let von_mises = VonMises::new(0.0, 3.0).unwrap();
        for angle in (1..=314).map(|step| f64::from(step) / 100.0) {
            let fall = 3.0 * (1.0 - libm::cos(angle));
            assert!(von_mises.falls_within(angle, fall + 1e-14), "{angle}");
            assert!(!von_mises.falls_within(-angle, fall - 1e-14), "{angle}");
        }
    }
}
