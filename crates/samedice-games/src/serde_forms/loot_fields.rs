//! The fields of a loot entry, from values of whatever type a file gives them.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use core::fmt;

use serde::Deserializer;
use serde::de::{DeserializeSeed, Error, Visitor};

use crate::loot::entry::{DROPS, Role};
use crate::loot::error::clipped;
use crate::{Dice, LootEntry};

/// The error says what is wrong. The caller adds where.
type Checked<T> = Result<T, String>;

#[derive(Default)]
pub(super) struct Fields {
    weight: Option<f64>,
    chance: Option<f64>,
    repeats: Option<bool>,
    item: Option<String>,
    table: Option<String>,
    count: Option<Dice>,
    since: Option<u32>,
    until: Option<u32>,
}

impl Fields {
    /// `coin = 70`, or `drops = 3`.
    pub(super) fn short(name: &str, value: Scalar) -> Checked<Self> {
        if let Scalar::Flag(_) = value {
            return Err(format!(
                "a weight must be a number; for drops without repeats, give {DROPS} the fields count and repeats"
            ));
        }
        let mut fields = Self::default();
        fields.set(if name == DROPS { "count" } else { "weight" }, value).map(|()| fields)
    }

    pub(super) fn set(&mut self, field: &str, value: Scalar) -> Checked<()> {
        fn store<T>(
            slot: &mut Option<T>,
            value: Scalar,
            read: fn(Scalar) -> Checked<T>,
        ) -> Checked<()> {
            match value {
                Scalar::Absent => Ok(()),
                value => {
                    slot.replace(read(value)?).map_or(Ok(()), |_| Err("it is given twice".into()))
                }
            }
        }
        let stored = match field {
            "weight" => store(&mut self.weight, value, Scalar::number),
            "chance" => store(&mut self.chance, value, Scalar::number),
            "repeats" => store(&mut self.repeats, value, Scalar::flag),
            "item" => store(&mut self.item, value, Scalar::name),
            "table" => store(&mut self.table, value, Scalar::name),
            "count" => store(&mut self.count, value, Scalar::count),
            "since" => store(&mut self.since, value, Scalar::version),
            "until" => store(&mut self.until, value, Scalar::version),
            _ => Err("no such field; there are weight, chance, item, table, count, repeats, since and until"
                .into()),
        };
        stored.map_err(|problem| format!("field {:?}: {problem}", clipped(field)))
    }

    pub(super) fn into_entry(self, name: &str) -> Result<LootEntry, &'static str> {
        let role = match (self.weight, self.chance) {
            (None, None) if name == DROPS && self.count.is_none() => {
                return Err("it needs a count");
            }
            (None, None) if name == DROPS => Role::Drops { repeats: self.repeats.unwrap_or(true) },
            _ if self.repeats.is_some() => return Err("repeats is a field of the table's drops"),
            (Some(weight), None) => Role::Weight(weight),
            (None, Some(chance)) => Role::Chance(chance),
            _ => return Err("it needs either a weight or a chance"),
        };
        Ok(LootEntry {
            item: self.item.map(String::into),
            table: self.table.map(String::into),
            count: self.count.map(Box::new),
            since: self.since.unwrap_or(0),
            until: self.until,
            ..LootEntry::new(name.into(), role)
        })
    }
}

pub(super) enum Scalar {
    Absent,
    Flag(bool),
    Whole(i128),
    Number(f64),
    Text(String),
}

impl Scalar {
    /// A spreadsheet's export may put every number in quotes.
    fn unquoted(self) -> Self {
        let Self::Text(text) = &self else { return self };
        text.trim().parse().map_or(self, Self::Number)
    }

    fn number(self) -> Checked<f64> {
        match self.unquoted() {
            Self::Whole(number) => Ok(number as f64),
            Self::Number(number) => Ok(number),
            other => other.refuse("a number"),
        }
    }

    fn flag(self) -> Checked<bool> {
        if let Self::Flag(flag) = self { Ok(flag) } else { self.refuse("true or false") }
    }

    /// Games that number their items write those numbers bare.
    pub(super) fn name(self) -> Checked<String> {
        match self {
            Self::Text(name) => Ok(name),
            Self::Whole(number) => Ok(number.to_string()),
            other => other.refuse("a name"),
        }
    }

    fn version(self) -> Checked<u32> {
        match self.unquoted() {
            Self::Whole(number) if number == (number as u32).into() => Ok(number as u32),
            Self::Number(number) if number == (number as u32).into() => Ok(number as u32),
            other => other.refuse("a whole number from 0 to 4294967295"),
        }
    }

    fn count(self) -> Checked<Dice> {
        let text = match self {
            Self::Text(text) => range_as_dice(&text).unwrap_or(text),
            Self::Whole(number) => number.to_string(),
            Self::Number(number) if number == (number as i64) as f64 => number.to_string(),
            other => return other.refuse("a whole number, dice, or a range such as \"2-5\""),
        };
        text.parse().map_err(|error| format!("dice {:?}, {error}", clipped(&text)))
    }

    fn refuse<T>(self, wanted: &str) -> Checked<T> {
        let found = match self {
            Self::Absent => "null".into(),
            Self::Flag(flag) => flag.to_string(),
            Self::Whole(number) => number.to_string(),
            Self::Number(number) => format!("{number:?}"),
            Self::Text(text) => format!("the text {:?}", clipped(&text)),
        };
        Err(format!("expected {wanted}, not {found}"))
    }
}

/// As dice, `10-50` would be a subtraction that is never above 0, so it can only mean a range.
fn range_as_dice(text: &str) -> Option<String> {
    let (least, most) = text.split_once(['-', '\u{2013}'])?;
    let [least, most] = [least, most].map(|end| end.trim().parse::<u64>().ok());
    let (least, most) = (i128::from(least?), i128::from(most?));
    (least <= most).then(|| format!("d{}{:+}", most - least + 1, least - 1))
}

/// Reads any [`Scalar`]. A format that does not describe itself is told which type to expect.
pub(super) struct ScalarSeed<'a> {
    field: &'a str,
    expecting: &'a dyn fmt::Display,
}

impl<'a> ScalarSeed<'a> {
    pub(super) const fn text(expecting: &'a dyn fmt::Display) -> Self {
        Self::for_field("", expecting)
    }

    pub(super) const fn for_field(field: &'a str, expecting: &'a dyn fmt::Display) -> Self {
        Self { field, expecting }
    }
}

impl<'de> DeserializeSeed<'de> for ScalarSeed<'_> {
    type Value = Scalar;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Scalar, D::Error> {
        match self.field {
            _ if deserializer.is_human_readable() => deserializer.deserialize_any(self),
            "weight" | "chance" => deserializer.deserialize_f64(self),
            "repeats" => deserializer.deserialize_bool(self),
            "since" | "until" => deserializer.deserialize_u32(self),
            _ => deserializer.deserialize_string(self),
        }
    }
}

impl<'de> Visitor<'de> for ScalarSeed<'_> {
    type Value = Scalar;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.expecting.fmt(f)
    }

    fn visit_bool<E: Error>(self, flag: bool) -> Result<Scalar, E> {
        Ok(Scalar::Flag(flag))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Scalar, E> {
        Ok(Scalar::Whole(number.into()))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Scalar, E> {
        Ok(Scalar::Whole(number.into()))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Scalar, E> {
        Ok(Scalar::Number(number))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Scalar, E> {
        Ok(Scalar::Text(text.into()))
    }

    fn visit_unit<E: Error>(self) -> Result<Scalar, E> {
        Ok(Scalar::Absent)
    }

    fn visit_none<E: Error>(self) -> Result<Scalar, E> {
        Ok(Scalar::Absent)
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<Scalar, D::Error> {
        self.deserialize(deserializer)
    }
}
