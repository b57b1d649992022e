//! Dice are stored as their notation. A whole number is read too.

use alloc::string::ToString;
use core::fmt;

use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Dice;
use crate::loot::error::clipped;

impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Dice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(DiceVisitor)
        } else {
            deserializer.deserialize_string(DiceVisitor)
        }
    }
}

struct DiceVisitor;

impl Visitor<'_> for DiceVisitor {
    type Value = Dice;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("dice such as \"3d6+2\", or a whole number")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Dice, E> {
        text.parse().map_err(|error| E::custom(format_args!("dice {:?}, {error}", clipped(text))))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Dice, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Dice, E> {
        self.visit_str(&number.to_string())
    }

    /// Engines with one number type save 3 as 3.0, which prints as 3.
    fn visit_f64<E: Error>(self, number: f64) -> Result<Dice, E> {
        self.visit_str(&number.to_string())
    }
}
