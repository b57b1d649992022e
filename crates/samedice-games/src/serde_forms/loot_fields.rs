//! The fields of a loot entry.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::scalar::{Checked, Scalar};
use crate::loot::count::Count;
use crate::loot::entry::{DROPS, Link, Role, is_nothing};
use crate::loot::error::clipped;
use crate::loot::misreading::{
    FIELDS, looks_like_range_to_value, plain_count, range_ends, resembled_name,
};
use crate::loot::property::NamedProperty;
use crate::{DiceTemplate, LootEntry};

/// Who wrote the tables. A program means exactly what it writes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Author {
    Person,
    Program,
}

/// A weight or a chance. The number beside a formula only holds its place.
type Amount = (f64, Option<String>);

#[derive(Default)]
pub(super) struct Fields {
    weight: Option<Amount>,
    chance: Option<Amount>,
    when: Option<String>,
    repeats: Option<bool>,
    item: Option<String>,
    literal: Option<bool>,
    pub(super) table: Option<Link>,
    count: Option<Count>,
    pub(super) properties: Option<Vec<NamedProperty>>,
    since: Option<u32>,
    until: Option<u32>,
}

impl Fields {
    /// `coin = 70`, or `drops = 3`.
    pub(super) fn short(name: &str, value: Scalar, author: Author) -> Checked<Self> {
        let is_flag = matches!(value, Scalar::Flag(_));
        let mut fields = Self::default();
        let outcome = fields.set(if name == DROPS { "count" } else { "weight" }, value, author);
        fields.check_name(name, author)?;
        if is_flag {
            return Err(format!(
                "a weight must be a number; for drops without repeats, give {DROPS} the fields count and repeats"
            ));
        }
        outcome.map(|()| fields)
    }

    pub(super) fn set(&mut self, field: &str, value: Scalar, author: Author) -> Checked<()> {
        let stored = match field {
            "weight" | "weight_formula" => store(&mut self.weight, value, amount),
            "chance" | "chance_formula" => store(&mut self.chance, value, amount),
            "when" => store(&mut self.when, value, condition),
            "repeats" => store(&mut self.repeats, value, Scalar::flag),
            "item" => store(&mut self.item, value, Scalar::name),
            "literal" => store(&mut self.literal, value, Scalar::flag),
            "count" => store(&mut self.count, value, |value| count(value, author)),
            "since" => store(&mut self.since, value, Scalar::version),
            "until" => store(&mut self.until, value, Scalar::version),
            "comment" => Ok(()),
            _ => Err(format!(
                "no such field; there are {}, when, with, literal and comment",
                FIELDS.join(", ")
            )),
        };
        stored.map_err(|problem| in_field(field, &problem))
    }

    pub(super) fn into_entry(self, name: &str, author: Author) -> Checked<LootEntry> {
        self.check_name(name, author)?;
        let (role, formula) = match (self.weight, self.chance) {
            (None, None) if name == DROPS && self.count.is_none() => Err("it needs a count"),
            (None, None) if name == DROPS => {
                Ok((Role::Drops { repeats: self.repeats.unwrap_or(true) }, None))
            }
            _ if self.repeats.is_some() => Err("repeats is a field of the table's drops"),
            (Some((weight, formula)), None) => Ok((Role::Weight(weight), formula)),
            (None, Some((chance, formula))) => Ok((Role::Chance(chance), formula)),
            (Some(_), Some(_)) => Err("it has both a weight and a chance; keep one"),
            (None, None) => Err("it needs either a weight or a chance"),
        }?;
        // A stored form that lacks `literal` is from a release in which every item was literal.
        let was_literal = author == Author::Program && self.item.as_deref().is_some_and(is_nothing);
        Ok(LootEntry {
            literal: self.literal.unwrap_or(was_literal),
            item: self.item.map(String::into),
            formula: formula.map(String::into),
            when: self.when.map(String::into),
            table: self.table.map(Box::new),
            properties: self.properties.unwrap_or_default(),
            count: self.count.map(Box::new),
            since: self.since.unwrap_or(0),
            until: self.until,
            ..LootEntry::new(name.into(), role)
        })
    }

    /// Refuses a name that would become an item's, but was probably meant as something else.
    fn check_name(&self, name: &str, author: Author) -> Checked<()> {
        let is_doubtful = author == Author::Person && self.item.is_none() && self.table.is_none();
        let Some(meant) = resembled_name(name).filter(|_| is_doubtful) else { return Ok(()) };
        let advice = if FIELDS.contains(&meant) {
            format!("{meant} is a field, which belongs inside an entry or inside {DROPS}")
        } else {
            format!("for the special name, write exactly {meant:?}")
        };
        let keep = format!("item = {:?}", clipped(name));
        let weight = self.weight.as_ref().filter(|it| it.1.is_none());
        let example = weight.map(|(it, _)| format!(", as in {{ weight = {it}, {keep} }}"));
        Err(format!(
            "{advice}; to keep an item of this name and its rolls, add the field {keep}{}",
            example.unwrap_or_default()
        ))
    }
}

pub(super) fn in_field(field: &str, problem: &str) -> String {
    format!("field {:?}: {problem}", clipped(field))
}

/// What a field holds, unless it is null.
pub(super) fn present<T>(value: Scalar, read: impl Fn(Scalar) -> Checked<T>) -> Checked<Option<T>> {
    match value {
        Scalar::Absent => Ok(None),
        Scalar::BareWord => Err(
            "a word needs quotes; to keep the rolls that it had without them, leave the field out"
                .into(),
        ),
        value => read(value).map(Some),
    }
}

pub(super) fn store_once<T>(slot: &mut Option<T>, value: Option<T>) -> Checked<()> {
    value.and_then(|it| slot.replace(it)).map_or(Ok(()), |_| Err("it is given twice".into()))
}

fn store<T>(
    slot: &mut Option<T>,
    value: Scalar,
    read: impl Fn(Scalar) -> Checked<T>,
) -> Checked<()> {
    store_once(slot, present(value, read)?)
}

fn amount(value: Scalar) -> Checked<Amount> {
    let text = match value.unquoted() {
        Scalar::Text(text) => text,
        number => return Ok((number.number()?, None)),
    };
    // Without a value, a subtraction or two divisions are far more likely a range or a date.
    let subtracts = text.trim_start().chars().skip(1).any(|it| "-\u{2013}\u{2212}".contains(it));
    if !text.contains('@') && (subtracts || text.matches('/').count() > 1) {
        return Scalar::Text(text).refuse("a number, or a formula with a value such as @luck");
    }
    Ok((1.0, Some(text)))
}

fn condition(value: Scalar) -> Checked<String> {
    match value {
        Scalar::Text(text) => Ok(text),
        Scalar::Flag(flag) => Ok(flag.to_string()),
        other => other.refuse("a condition such as \"@level >= 10\""),
    }
}

pub(super) fn count(value: Scalar, author: Author) -> Checked<Count> {
    let text = value.notation("a whole number, dice, or a range such as \"2-5\"")?;
    if text.contains("..") && !text.contains('[') {
        return Err(format!("{:?} is no range; write one as \"1-3\"", clipped(&text)));
    }
    let ends = range_ends(&text).map(|ends| ends.map(i128::from));
    // As dice, `10-50` would be a subtraction that is never above 0, so it can only mean a range.
    if let Some([least, most]) = ends.filter(|[least, most]| least <= most) {
        return parse_dice(&format!("d{}{:+}", most - least + 1, least - 1));
    }
    let count = parse_dice(&text)?;
    if author == Author::Program {
        return Ok(count);
    } else if looks_like_range_to_value(&text) {
        return Err(format!(
            "{:?} is ambiguous: write d@n for 1 to @n, d(@n+1)-1 for 0 to @n, or d(@b-@a+1)+@a-1 for @a to @b; to subtract, put spaces round the minus sign",
            clipped(&text)
        ));
    }
    let Some(plain) = plain_count(&count) else { return Ok(count) };
    let advice = match ends {
        Some([most, least]) => format!("a range starts with its lower end, as in \"{least}-{most}\""),
        None => "it looks like a date, or a sum with a range in it; write a range alone, such as \"1-3\", or dice, such as \"d4+11\"".into(),
    };
    let can_drop = count.fixed().is_none_or(|dice| dice.max() > 0);
    let keep = can_drop.then(|| format!("; to keep its rolls, write {plain:?}"));
    Err(format!("{:?} is ambiguous: {advice}{}", clipped(&text), keep.unwrap_or_default()))
}

fn parse_dice(text: &str) -> Checked<Count> {
    let refuse = |error| format!("dice {:?}, {error}", clipped(text));
    let template: DiceTemplate = text.parse().map_err(refuse)?;
    Ok(template.into())
}
