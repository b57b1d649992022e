//! astro-float at one precision: over twice the digits that a table keeps, alike on every machine.

use std::cell::RefCell;

use astro_float_num::{BigFloat, Consts, RoundingMode, WORD_BIT_SIZE};

const BITS: usize = 128;
const NEAREST: RoundingMode = RoundingMode::ToEven;

thread_local! {
    static CONSTANTS: RefCell<Consts> = RefCell::new(Consts::new().expect("they fit in memory"));
}

pub(super) fn exact(x: f64) -> BigFloat {
    BigFloat::from_f64(x, BITS)
}

/// The nearest float to a number that is not negative.
pub(super) fn rounded(x: &BigFloat) -> f64 {
    let (words, _, _, exponent, _) = x.as_raw_parts().expect("the number is finite");
    let mantissa = words.iter().rfold(0, |high, &word| high << WORD_BIT_SIZE | u128::from(word));
    mantissa as f64 * 2f64.powi(exponent - BITS as i32)
}

pub(super) fn add(x: &BigFloat, y: &BigFloat) -> BigFloat {
    x.add(y, BITS, NEAREST)
}

pub(super) fn sub(x: &BigFloat, y: &BigFloat) -> BigFloat {
    x.sub(y, BITS, NEAREST)
}

pub(super) fn mul(x: &BigFloat, y: &BigFloat) -> BigFloat {
    x.mul(y, BITS, NEAREST)
}

pub(super) fn div(x: &BigFloat, y: &BigFloat) -> BigFloat {
    x.div(y, BITS, NEAREST)
}

pub(super) fn exp(x: &BigFloat) -> BigFloat {
    CONSTANTS.with_borrow_mut(|constants| x.exp(BITS, NEAREST, constants))
}

pub(super) fn root_of_half_pi() -> BigFloat {
    let pi = CONSTANTS.with_borrow_mut(|constants| constants.pi(BITS, NEAREST));
    div(&pi, &exact(2.0)).sqrt(BITS, NEAREST)
}
