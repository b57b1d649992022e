//! Skipping ahead in a generator whose step is linear over GF(2).
//!
//! The step is a matrix T with a characteristic polynomial P, so P(T) = 0, and n steps equal
//! (x^n mod P)(T): an XOR of some of the next few states. See Haramoto, Matsumoto, Nishimura,
//! Panneton and L'Ecuyer, "Efficient jump ahead for F2-linear random number generators" (2008).

use core::ops::BitXorAssign;

/// A polynomial over GF(2). Bit i of word w is the coefficient of x^(64w + i).
pub(crate) type Polynomial<const N: usize> = [u64; N];

/// A characteristic polynomial of degree 64N, without its leading term.
#[derive(Clone, Copy)]
pub(crate) struct Modulus<const N: usize>(pub(crate) Polynomial<N>);

impl<const N: usize> Modulus<N> {
    /// x^exponent, by squaring and multiplying.
    #[inline]
    pub(crate) fn power_of_x(
        &self,
        exponent: u128,
        square: impl Fn(&Polynomial<N>) -> Polynomial<N>,
    ) -> Polynomial<N> {
        // The exponent's first few bits give a power that needs no reducing.
        let remaining_bits =
            (u128::BITS - exponent.leading_zeros()).saturating_sub((64 * N).ilog2());
        let mut power = monomial((exponent >> remaining_bits) as usize);
        for bit in (0..remaining_bits).rev() {
            power = square(&power);
            if exponent >> bit & 1 == 1 {
                power = self.times_x(power);
            }
        }
        power
    }

    #[inline]
    pub(crate) const fn times_x(&self, mut a: Polynomial<N>) -> Polynomial<N> {
        let overflow = (a[N - 1] >> 63).wrapping_neg();
        let mut carry = 0;
        let mut word = 0;
        while word < N {
            (a[word], carry) = ((a[word] << 1 | carry) ^ self.0[word] & overflow, a[word] >> 63);
            word += 1;
        }
        a
    }

    /// a times b, by Horner's rule.
    pub(crate) const fn product(&self, a: &Polynomial<N>, b: &Polynomial<N>) -> Polynomial<N> {
        let mut product = [0; N];
        let mut degree = 64 * N;
        while degree > 0 {
            degree -= 1;
            product = self.times_x(product);
            if b[degree / 64] >> (degree % 64) & 1 == 1 {
                product = sum(product, a);
            }
        }
        product
    }
}

pub(crate) const fn monomial<const N: usize>(degree: usize) -> Polynomial<N> {
    let mut polynomial = [0; N];
    polynomial[degree / 64] = 1 << (degree % 64);
    polynomial
}

#[inline]
const fn sum<const N: usize>(mut a: Polynomial<N>, b: &Polynomial<N>) -> Polynomial<N> {
    let mut word = 0;
    while word < N {
        a[word] ^= b[word];
        word += 1;
    }
    a
}

/// The state `steps` steps after `state`.
#[inline]
pub(crate) fn advance<Word: Copy + Default + BitXorAssign, const WORDS: usize, const N: usize>(
    mut state: [Word; WORDS],
    step: impl Fn(&mut [Word; WORDS]),
    modulus: &Modulus<N>,
    steps: u128,
) -> [Word; WORDS] {
    let jump = modulus.power_of_x(steps, |a| modulus.product(a, a));
    let mut jumped = [Word::default(); WORDS];
    for degree in 0..64 * N {
        if jump[degree / 64] >> (degree % 64) & 1 == 1 {
            jumped.iter_mut().zip(state).for_each(|(sum, word)| *sum ^= word);
        }
        step(&mut state);
    }
    jumped
}
