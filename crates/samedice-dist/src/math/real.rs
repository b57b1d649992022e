//! One float or a vector of them, so that a formula is written once for both.

use core::ops::{Add, Div, Mul, Neg, Sub};

use samedice_core::__private::simd::{Floats, Vector};

/// Each lane gets the bits that `f64` gives. In lanes `exp` and the logarithms know only their
/// common case, and give NaN elsewhere. Every method passes a NaN on.
pub(crate) trait Real:
    Copy
    + From<f64>
    + Neg<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Add<f64, Output = Self>
    + Sub<f64, Output = Self>
    + Mul<f64, Output = Self>
    + Div<f64, Output = Self>
{
    type Truth: Copy;

    fn is_below(self, other: impl Into<Self>) -> Self::Truth;
    /// Without a branch, for a choice that is a coin toss.
    fn select(truth: Self::Truth, if_true: impl Into<Self>, if_false: impl Into<Self>) -> Self;
    fn at_least(self, min: impl Into<Self>) -> Self;
    fn at_most(self, max: impl Into<Self>) -> Self;
    fn abs(self) -> Self;
    fn sqrt(self) -> Self;
    fn exp(self) -> Self;
    fn ln(self) -> Self;
    fn ln_1p(self) -> Self;
    fn polynomial<const N: usize>(self, coefficients: [f64; N]) -> Self;
}

impl Real for f64 {
    type Truth = bool;

    #[inline(always)]
    fn is_below(self, other: impl Into<Self>) -> bool {
        self < other.into()
    }

    #[inline(always)]
    fn select(truth: bool, if_true: impl Into<Self>, if_false: impl Into<Self>) -> Self {
        core::hint::select_unpredictable(truth, if_true.into(), if_false.into())
    }

    #[inline(always)]
    fn at_least(self, min: impl Into<Self>) -> Self {
        let min = min.into();
        if self < min { min } else { self }
    }

    #[inline(always)]
    fn at_most(self, max: impl Into<Self>) -> Self {
        let max = max.into();
        if self > max { max } else { self }
    }

    #[inline(always)]
    fn abs(self) -> Self {
        self.abs()
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        super::sqrt(self)
    }

    #[inline(always)]
    fn exp(self) -> Self {
        super::exp(self)
    }

    #[inline(always)]
    fn ln(self) -> Self {
        super::ln(self)
    }

    #[inline(always)]
    fn ln_1p(self) -> Self {
        super::ln_1p(self)
    }

    #[inline(always)]
    fn polynomial<const N: usize>(self, coefficients: [f64; N]) -> Self {
        super::polynomial(self, coefficients)
    }
}

impl<V: Vector> Real for Floats<V> {
    type Truth = V::Mask;

    #[inline(always)]
    fn is_below(self, other: impl Into<Self>) -> V::Mask {
        self.lt(other)
    }

    #[inline(always)]
    fn select(truth: V::Mask, if_true: impl Into<Self>, if_false: impl Into<Self>) -> Self {
        Self::select(truth, if_true, if_false)
    }

    #[inline(always)]
    fn at_least(self, min: impl Into<Self>) -> Self {
        min.into().greater(self)
    }

    #[inline(always)]
    fn at_most(self, max: impl Into<Self>) -> Self {
        max.into().lesser(self)
    }

    #[inline(always)]
    fn abs(self) -> Self {
        self.abs()
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        self.sqrt()
    }

    #[inline(always)]
    fn exp(self) -> Self {
        super::exp::in_lanes(self)
    }

    #[inline(always)]
    fn ln(self) -> Self {
        super::log::in_lanes(self)
    }

    #[inline(always)]
    fn ln_1p(self) -> Self {
        super::log::ln_1p_in_lanes(self)
    }

    #[inline(always)]
    fn polynomial<const N: usize>(self, coefficients: [f64; N]) -> Self {
        let mut sum = Self::splat(coefficients[N - 1]);
        for power in (0..N - 1).rev() {
            sum = self * sum + coefficients[power];
        }
        sum
    }
}

#[cfg(test)]
mod tests {
    use core::f64::consts::LN_2;

    use samedice_core::__private::simd::{Backend, Kernel, MAX_LANES_64};
    use samedice_seed::Seed;

    use super::*;
    use crate::Draw;
    use crate::math::{exp, exp::exp_anywhere, ln, ln_1p};

    /// Says how many of the first lane's three results the lanes gave.
    struct Check([f64; MAX_LANES_64]);

    impl Kernel for Check {
        type Output = usize;

        #[inline(always)]
        fn run<V: Vector>(self) -> usize {
            let lanes = Floats::<V>::load(&self.0);
            let (exps, lns) = (Real::exp(lanes).0.lanes_64(), Real::ln(lanes).0.lanes_64());
            let ln_1ps = Real::ln_1p(lanes).0.lanes_64();
            for (lane, &x) in self.0[..V::LANES_64].iter().enumerate() {
                assert_eq!(exp(x).to_bits(), exp_anywhere(x).to_bits(), "at {x:e}");
                for (found, expected) in
                    [(exps[lane], exp(x)), (lns[lane], ln(x)), (ln_1ps[lane], ln_1p(x))]
                {
                    assert!(
                        found == expected.to_bits() || f64::from_bits(found).is_nan(),
                        "at {x:e}"
                    );
                }
            }
            [exps[0], lns[0], ln_1ps[0]]
                .into_iter()
                .filter(|&bits| !f64::from_bits(bits).is_nan())
                .count()
        }
    }

    #[test]
    fn exp_and_ln_in_lanes_give_the_same_bits_or_nothing() {
        let switches =
            [0x3e30_0001, 0x3fd6_2e43, 0x3fe6_a09c, 0x3ff6_147a, 0x3ff6_b852, 0x3fef_fffe];
        let ends = [0, 0x0010_0000, 0x3ff0_0001, 0x4086_0000, 0x4087_5000, 0x7ff0_0000];
        for backend in Backend::all() {
            let rng = &mut Seed::new(1).rng();
            for _ in 0..20_000 {
                backend.run(Check([(); _].map(|()| {
                    let near = match rng.int(0..4) {
                        0 => rng.next_u64(),
                        1 => ((f64::from(rng.int(0..1080)) + 0.5) * LN_2).to_bits(),
                        2 => rng.pick::<u64>(&switches).unwrap() << 32,
                        _ => rng.pick::<u64>(&ends).unwrap() << 32,
                    };
                    let offset = rng.next_u64().cast_signed() >> rng.int(20..64);
                    f64::from_bits(near.wrapping_add_signed(offset) ^ rng.next_u64() << 63)
                })));
            }
            for power in [-1022, -1, 0, 1, 1023] {
                let x = crate::math::power_of_two(power);
                let expected =
                    1 + usize::from(power >= -1) + usize::from((-1..=1).contains(&power));
                assert_eq!(backend.run(Check([x; _])), expected, "{backend}: 2^{power}");
            }
            let usual =
                (0..5000).map(|_| backend.run(Check([(); _].map(|()| rng.float(0.0..700.0)))));
            assert!(usual.sum::<usize>() > 14_990, "{backend}");
        }
    }
}
