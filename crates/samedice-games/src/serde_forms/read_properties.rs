//! Reads an entry's `with`.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::de::{Error, MapAccess};

use super::loot_fields::{Author, count, in_field, present};
use super::read_loot::{At, next_target};
use super::scalar::{Checked, Reader, Scalar, ScalarOrMap, ScalarSeed, next_name};
use crate::loot::error::clipped;
use crate::loot::property::{NamedProperty, Source};
use crate::{PropertyRule, Value};

const FORMS: &str = r#"dice, a range such as "1-30" or "0.15-0.8", a number, true or false, or a map with one field: table, or value for a fixed text"#;

pub(super) struct Properties<'a>(pub(super) At<'a>);

impl Reader for Properties<'_> {
    type Value = Option<Vec<NamedProperty>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a map from names to properties, for {}", self.0.place())
    }

    fn scalar<E: Error>(self, value: Scalar) -> Result<Self::Value, E> {
        present(value, |value| value.refuse("a map from names to properties"))
            .map_err(|problem| self.0.error(in_field("with", &problem)))
    }

    fn map<'de, A: MapAccess<'de>>(
        self,
        mut next: Option<String>,
        mut map: A,
    ) -> Result<Self::Value, A::Error> {
        let mut properties = Vec::new();
        while let Some(name) = next {
            self.0.table.take_room()?;
            let source = map.next_value_seed(ScalarOrMap(Property { at: self.0, name: &name }))?;
            properties.push(NamedProperty::new(name, PropertyRule(source)));
            next = next_name(&mut map)?;
        }
        Ok(Some(properties))
    }
}

struct Property<'a> {
    at: At<'a>,
    name: &'a str,
}

impl Property<'_> {
    fn error<E: Error>(&self, problem: impl fmt::Display) -> E {
        self.at.error(format_args!("property {:?}: {problem}", clipped(self.name)))
    }
}

impl Reader for Property<'_> {
    type Value = Source;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{FORMS}, for {}, property {:?}", self.at.place(), clipped(self.name))
    }

    fn scalar<E: Error>(self, value: Scalar) -> Result<Source, E> {
        rolled(value, self.at.table.author).map_err(|problem| self.error(problem))
    }

    fn map<'de, A: MapAccess<'de>>(
        self,
        first: Option<String>,
        mut map: A,
    ) -> Result<Source, A::Error> {
        let wrong_form = || self.error(format_args!("expected {FORMS}"));
        let source = match first.as_deref() {
            Some(field @ ("table" | "group")) => {
                let link = next_target(field, self.at, Some(self.name), &mut map)?;
                Source::Table(link.ok_or_else(wrong_form)?)
            }
            // All but the first are for binary forms, whose fields must each have one type.
            Some(field @ ("value" | "float" | "bool" | "roll")) => {
                let expecting = format_args!("a single value, for {}", self.at.place());
                let value = map.next_value_seed(ScalarSeed::for_field(field, &expecting))?;
                let author = self.at.table.author;
                let source = if field == "roll" { rolled(value, author) } else { fixed(value) };
                source.map_err(|problem| self.error(problem))?
            }
            _ => return Err(wrong_form()),
        };
        next_name(&mut map)?.map_or(Ok(source), |_| Err(wrong_form()))
    }
}

fn fixed(value: Scalar) -> Checked<Source> {
    let value: Value<'_> = match value {
        Scalar::Whole(number) if number.unsigned_abs() <= i64::MAX as u128 => {
            return count(value, Author::Program).map(Source::Dice);
        }
        Scalar::Whole(number) if number == (number as f64) as i128 => (number as f64).into(),
        Scalar::Whole(_) => return value.refuse("a number that fits a signed 64-bit integer"),
        Scalar::Number(number) => number.into(),
        Scalar::Flag(flag) => flag.into(),
        Scalar::Text(text) => text.into(),
        Scalar::Absent | Scalar::BareWord => return value.refuse(FORMS),
    };
    Ok(PropertyRule::fixed(value).0)
}

fn rolled(value: Scalar, author: Author) -> Checked<Source> {
    let text = match value.unquoted() {
        Scalar::Text(text) => text,
        other => return fixed(other),
    };
    if let Some([min, max]) = float_ends(&text) {
        return Ok(Source::Floats(min, max));
    }
    let is_word = !text.contains(|it: char| it.is_ascii_digit() || it == '@');
    let advice =
        is_word.then(|| format!("; a fixed text is written {{ value = {:?} }}", clipped(&text)));
    let dice = count(Scalar::Text(text), author);
    dice.map(Source::Dice).map_err(|problem| problem + &advice.unwrap_or_default())
}

/// The ends of `A-B`, if either has a point or an exponent.
fn float_ends(text: &str) -> Option<[f64; 2]> {
    let text = text.replace(['\u{2013}', '\u{2212}'], "-");
    // No float has more than two minus signs, so the one between the ends is among the first three.
    let mut dashes = text.match_indices('-').take(3).filter(|_| text.contains(['.', 'e', 'E']));
    dashes.find_map(|(place, _)| {
        Some([text[..place].trim().parse().ok()?, text[place + 1..].trim().parse().ok()?])
    })
}
