//! The functions that have lanes, on a whole array.

use samedice_core::__private::simd::{self, Floats, Kernel, Mask, Vector};

use super::Real;

/// A function of `math` that is quicker on an array than in a loop.
#[derive(Clone, Copy, Debug)]
pub struct ArrayFunction(Function);

#[derive(Clone, Copy, Debug)]
enum Function {
    Exp,
    Ln,
    Ln1p,
    Sqrt,
}

impl Function {
    #[inline(always)]
    fn of<R: Real>(self, x: R) -> R {
        match self {
            Self::Exp => x.exp(),
            Self::Ln => x.ln(),
            Self::Ln1p => x.ln_1p(),
            Self::Sqrt => x.sqrt(),
        }
    }

    #[inline]
    fn fill_plainly(self, numbers: &[f64], out: &mut [f64]) {
        out.iter_mut().zip(numbers).for_each(|(slot, &x)| *slot = self.of(x));
    }
}

impl ArrayFunction {
    /// By its name in `math`.
    #[inline]
    #[must_use]
    pub fn named(name: &str) -> Option<Self> {
        Some(Self(match name {
            "exp" => Function::Exp,
            "ln" => Function::Ln,
            "ln_1p" => Function::Ln1p,
            "sqrt" => Function::Sqrt,
            _ => return None,
        }))
    }

    /// Writes its value at each number. The two must be of one length.
    #[inline]
    pub fn fill(self, numbers: &[f64], out: &mut [f64]) {
        if let Err(Fill { out, .. }) = simd::run_native(Fill { function: self.0, numbers, out }) {
            self.0.fill_plainly(numbers, out);
        }
    }
}

struct Fill<'a> {
    function: Function,
    numbers: &'a [f64],
    out: &'a mut [f64],
}

impl Kernel for Fill<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { function, numbers, out } = self;
        let width = V::Paired::LANES_64;
        let (mut numbers, mut out) = (numbers.chunks_exact(width), out.chunks_exact_mut(width));
        for (numbers, slots) in numbers.by_ref().zip(&mut out) {
            let values = function.of(Floats::<V::Paired>::load(numbers));
            values.store(slots);
            // The lanes give NaN for a number that they do not know.
            if !values.eq(values).all() {
                function.fill_plainly(numbers, slots);
            }
        }
        function.fill_plainly(numbers.remainder(), out.into_remainder());
    }
}

#[cfg(test)]
mod tests {
    use samedice_core::__private::simd::Backend;

    use super::*;
    use crate::math::{exp, ln, ln_1p, sqrt};
    use crate::{Draw, Seed};

    #[test]
    fn every_back_end_gives_the_bits_of_a_loop() {
        let rng = &mut Seed::new(1).rng();
        let odd = [0.0, -0.0, 1.0, -1.0, -2.5, 5e-324, 800.0, f64::INFINITY, -f64::NAN];
        let numbers = [(); 1003].map(|()| match rng.int(0..30) {
            0 => *rng.pick(&odd).unwrap(),
            _ => rng.float(0.0..9.0),
        });
        let plain: [fn(f64) -> f64; 4] = [exp, ln, ln_1p, sqrt];
        for (name, plain) in ["exp", "ln", "ln_1p", "sqrt"].into_iter().zip(plain) {
            let ArrayFunction(function) = ArrayFunction::named(name).unwrap();
            let expected = numbers.map(|x| plain(x).to_bits());
            for backend in Backend::all() {
                let mut out = [7.0; 1003];
                backend.run(Fill { function, numbers: &numbers, out: &mut out });
                assert!(out.map(f64::to_bits) == expected, "{name} on {backend}");
            }
        }
    }
}
