//! Dice notation.

/// A roll in the notation that players type, such as `2d20kh1 + 5`. Threads may share it.
pub(crate) struct Dice(pub(crate) samedice::games::Dice);

/// One die of a roll.
#[repr(C)]
pub(crate) struct Die {
    /// Which group it is of, from 0: in `2d6 + d4`, the d4 is of group 1.
    group: u64,
    /// How many sides it has. A Fudge die has 3.
    sides: u64,
    /// The sum of its faces, explosions included, or how many of them are successes.
    value: i64,
    /// Whether it counts towards the total.
    kept: bool,
    /// Room for later fields. It is written as 0.
    reserved: [u64; 2],
}

impl From<samedice::games::Die> for Die {
    fn from(die: samedice::games::Die) -> Self {
        Self {
            group: die.group as u64,
            sides: die.sides,
            value: die.value,
            kept: die.kept,
            reserved: [0; 2],
        }
    }
}

/// One total that some dice can give.
#[repr(C)]
pub(crate) struct TotalOdds {
    /// The total.
    total: i64,
    /// Its chance.
    chance: f64,
}

impl From<(i64, f64)> for TotalOdds {
    fn from((total, chance): (i64, f64)) -> Self {
        Self { total, chance }
    }
}
