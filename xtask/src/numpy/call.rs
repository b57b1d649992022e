//! A call as `record.py` prints it, and the numbers that it gives.

use std::str::FromStr;

use anyhow::{Context, Result};

pub(super) struct Call<'a> {
    pub(super) name: &'a str,
    pub(super) arguments: Vec<&'a str>,
}

impl<'a> Call<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut words = text.split(' ');
        Self { name: words.next().unwrap_or_default(), arguments: words.collect() }
    }

    pub(super) fn get<T: FromStr>(&self, place: usize) -> Result<T> {
        let argument = self.arguments.get(place).and_then(|word| word.parse().ok());
        argument.with_context(|| format!("argument {place} is missing or malformed"))
    }

    /// The arguments from `first` on.
    pub(super) fn list<T: FromStr>(&self, first: usize) -> Result<Vec<T>> {
        (first..self.arguments.len()).map(|place| self.get(place)).collect()
    }
}

#[derive(Debug)]
pub(super) enum Number {
    /// In decimal, as neither `i128` nor `u128` holds them all.
    Integer(String),
    Float(f64),
}

impl Number {
    pub(super) fn integer(value: impl ToString) -> Self {
        Self::Integer(value.to_string())
    }

    /// Python prints enough digits for each float to be read back exactly.
    pub(super) fn is(&self, printed: &str) -> bool {
        match self {
            Self::Integer(digits) => digits == printed,
            Self::Float(ours) => printed.parse().map(f64::to_bits) == Ok(ours.to_bits()),
        }
    }

    /// Within a few last bits, of the value or of the mean that was added to it, which is below 10.
    pub(super) fn is_near(&self, printed: &str) -> bool {
        let (Self::Float(ours), Ok(theirs)) = (self, printed.parse::<f64>()) else { return false };
        (ours - theirs).abs() <= 4.0 * f64::EPSILON * (ours.abs() + 10.0)
    }
}
