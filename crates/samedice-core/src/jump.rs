//! Skipping ahead in a generator whose step is linear over GF(2).
//!
//! The step is a matrix T with a characteristic polynomial P, so P(T) = 0, and n steps equal
//! (x^n mod P)(T): an XOR of some of the next few states. See Haramoto, Matsumoto, Nishimura,
//! Panneton and L'Ecuyer, "Efficient jump ahead for F2-linear random number generators" (2008).

use core::hint::select_unpredictable;
use core::ops::BitXorAssign;

/// A polynomial over GF(2). Bit i of word w is the coefficient of x^(64w + i).
pub(crate) type Polynomial<const N: usize> = [u64; N];

/// A characteristic polynomial of degree 64N, without its leading term.
#[derive(Clone, Copy)]
pub(crate) struct Modulus<const N: usize>(pub(crate) Polynomial<N>);

impl<const N: usize> Modulus<N> {
    /// x^exponent, by squaring and multiplying. `squares` makes it faster.
    #[inline]
    pub(crate) const fn power_of_x(
        &self,
        exponent: u128,
        squares: Option<&Squares<N>>,
    ) -> Polynomial<N> {
        // The exponent's first few bits give a power that needs no reducing.
        let mut bit = (u128::BITS - exponent.leading_zeros()).saturating_sub((64 * N).ilog2());
        let mut power = monomial((exponent >> bit) as usize);
        while bit > 0 {
            bit -= 1;
            power = match squares {
                Some(squares) => squares.of(&power),
                None => self.product(&power, &power),
            };
            if exponent >> bit & 1 == 1 {
                power = self.times_x(power);
            }
        }
        power
    }

    #[inline]
    const fn times_x(&self, mut a: Polynomial<N>) -> Polynomial<N> {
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

/// The square of each hex digit at each place in the upper half of a polynomial.
///
/// Over GF(2) the square of a sum is the sum of the squares. The lower half needs no table, as its
/// square needs no reducing.
#[repr(align(32))]
pub(crate) struct Squares<const N: usize>([[[Polynomial<N>; 16]; 8]; N]);

impl<const N: usize> Squares<N> {
    /// `None` on small processors, where up to 16 KB of flash is worth more than the time.
    pub(crate) const fn new(modulus: &Modulus<N>) -> Option<Self> {
        if !cfg!(target_pointer_width = "64") {
            return None;
        }
        let mut squares = [[[[0; N]; 16]; 8]; N];
        let mut square = modulus.0;
        let mut degree = 0;
        while degree < 32 * N {
            let (place, bit) = (&mut squares[degree / 32][degree / 4 % 8], 1 << (degree % 4));
            let mut lower = 0;
            while lower < bit {
                place[bit | lower] = sum(place[lower], &square);
                lower += 1;
            }
            square = modulus.times_x(modulus.times_x(square));
            degree += 1;
        }
        Some(Self(squares))
    }

    #[inline]
    const fn of(&self, a: &Polynomial<N>) -> Polynomial<N> {
        let mut square = [0; N];
        let mut half_word = 0;
        while half_word < N {
            square[half_word] = spread((a[half_word / 2] >> (half_word % 2 * 32)) as u32);
            half_word += 1;
        }
        let mut word = 0;
        while word < N / 2 {
            let upper = a[N / 2 + word];
            let mut place = 0;
            while place < 16 {
                let squares = &self.0[2 * word + place / 8][place % 8];
                square = sum(square, &squares[(upper >> (4 * place) & 15) as usize]);
                place += 1;
            }
            word += 1;
        }
        square
    }
}

/// Moves bit i to bit 2i.
#[inline]
const fn spread(bits: u32) -> u64 {
    let bits = bits as u64;
    let bits = (bits | bits << 16) & 0x0000_FFFF_0000_FFFF;
    let bits = (bits | bits << 8) & 0x00FF_00FF_00FF_00FF;
    let bits = (bits | bits << 4) & 0x0F0F_0F0F_0F0F_0F0F;
    let bits = (bits | bits << 2) & 0x3333_3333_3333_3333;
    (bits | bits << 1) & 0x5555_5555_5555_5555
}

const fn monomial<const N: usize>(degree: usize) -> Polynomial<N> {
    let mut polynomial = [0; N];
    polynomial[degree / 64] = 1 << (degree % 64);
    polynomial
}

#[inline]
pub(crate) const fn sum<const N: usize>(mut a: Polynomial<N>, b: &Polynomial<N>) -> Polynomial<N> {
    let mut word = 0;
    while word < N {
        a[word] ^= b[word];
        word += 1;
    }
    a
}

/// The sum of the states whose distances from `state` are the terms of `jump`.
#[inline]
pub(crate) fn apply<Word, const WORDS: usize, const N: usize>(
    jump: &Polynomial<N>,
    mut state: [Word; WORDS],
    step: impl Fn(&mut [Word; WORDS]),
) -> [Word; WORDS]
where
    Word: Copy + Default + BitXorAssign,
{
    let mut jumped = [Word::default(); WORDS];
    for mut terms in *jump {
        for _ in 0..64 {
            for (sum, word) in jumped.iter_mut().zip(state) {
                *sum ^= select_unpredictable(terms & 1 == 1, word, Word::default());
            }
            step(&mut state);
            terms >>= 1;
        }
    }
    jumped
}
