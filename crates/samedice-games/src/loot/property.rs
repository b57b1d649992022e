//! What a drop has besides its item and count.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::count::Count;
use super::entry::{Link, key_of};
use super::{LootDrop, LootEntry};
use crate::values::whole;
use crate::{DiceTemplate, Value};

/// How a property gets its value, for [`LootEntry::property`].
///
/// ```
/// use samedice_games::{Loot, LootEntry, PropertyRule, Property, Seed};
///
/// let sword = LootEntry::with_weight("sword", 4.0)
///     .property("wear", PropertyRule::floats(0.15, 0.8))
///     .property("metal", PropertyRule::fixed("iron"));
/// let loot = Loot::new([("chest", [sword])])?;
/// let stacks = loot.table("chest")?.roll(&mut Seed::new(42).rng());
/// assert_eq!(stacks[0].property("metal"), Some(Property::Text("iron")));
/// assert!(stacks[0].property("wear").and_then(Property::as_f64).is_some_and(|it| it < 0.8));
/// assert_eq!([Property::Integer(3), Property::Bool(true)].map(Property::as_f64), [Some(3.0), None]);
/// # Ok::<(), samedice_games::LootError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct PropertyRule(pub(crate) Source);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Source {
    Dice(Count),
    Floats(f64, f64),
    Table(Link),
    Float(f64),
    Bool(bool),
    Text(Box<str>),
}

impl PropertyRule {
    /// The total of these dice, which may have values in them. In a file: `edge = "2d6"`, or
    /// `charges = "1-30"`.
    pub fn dice(dice: DiceTemplate) -> Self {
        Self(Source::Dice(dice.into()))
    }

    /// A float from `min` up to `max`, which is left out. In a file: `wear = "0.15-0.8"`.
    pub const fn floats(min: f64, max: f64) -> Self {
        Self(Source::Floats(min, max))
    }

    /// The item that this table drops, as a text. If it drops nothing, the property is left out.
    /// In a file: `rune = { table = "runes" }`.
    pub fn table(table: impl Into<String>) -> Self {
        Self(Source::Table(Link::named(table.into())))
    }

    /// As [`table`](Self::table), for one without a name. In a file:
    /// `rune = { table = { fire = 3, frost = 1 } }`.
    pub fn group(entries: impl IntoIterator<Item = LootEntry>) -> Self {
        Self(Source::Table(Link::group(entries)))
    }

    /// Always this value. A whole number gives an integer. In a file: `level = 3`, `cursed = true`
    /// or `kind = { value = "healing" }`.
    pub fn fixed<'a>(value: impl Into<Value<'a>>) -> Self {
        match value.into() {
            Value::Number(number) => whole(number).map_or(Self(Source::Float(number)), Self::whole),
            Value::Bool(flag) => Self(Source::Bool(flag)),
            Value::Text(text) => Self(Source::Text(text.into())),
        }
    }

    fn whole(number: i64) -> Self {
        Self::dice(alloc::format!("{number}").parse().expect("a small number is valid dice"))
    }
}

/// A property of an entry.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NamedProperty {
    pub(crate) name: Box<str>,
    pub(super) key: u64,
    pub(crate) source: Source,
}

impl NamedProperty {
    pub(crate) fn new(name: String, property: PropertyRule) -> Self {
        Self { key: key_of(&name), name: name.into(), source: property.0 }
    }

    pub(super) const fn table(&self) -> Option<usize> {
        if let Source::Table(link) = &self.source { Some(link.index) } else { None }
    }
}

/// The value that a property rolled.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Property<'a> {
    /// From dice, or a fixed whole number.
    Integer(i64),
    /// From a range of floats, or a fixed number with a fraction.
    Float(f64),
    /// A fixed boolean.
    Bool(bool),
    /// From a table, or a fixed text.
    Text(&'a str),
}

impl Property<'_> {
    /// The number, whole or not. So a designer may change `2.5` to `3` without your code missing it.
    #[must_use]
    pub const fn as_f64(self) -> Option<f64> {
        match self {
            Self::Integer(number) => Some(number as f64),
            Self::Float(number) => Some(number),
            Self::Bool(_) | Self::Text(_) => None,
        }
    }
}

/// A text is not quoted, and a float has the fewest digits that read back.
impl fmt::Display for Property<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(number) => number.fmt(f),
            Self::Float(number) => fmt::Debug::fmt(number, f),
            Self::Bool(flag) => flag.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

/// A [`LootDrop`] with its properties. [`LootTable::roll`](crate::LootTable::roll) gives them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LootStack<'a> {
    /// The item's name.
    pub item: &'a str,
    /// How many: at least 1.
    pub count: u64,
    /// Each property's name and value, sorted by name. The whole stack shares them.
    pub properties: Vec<(&'a str, Property<'a>)>,
}

impl<'a> LootStack<'a> {
    /// The value of this property, if the stack has it.
    #[must_use]
    pub fn property(&self, name: &str) -> Option<Property<'a>> {
        self.properties.iter().find(|it| it.0 == name).map(|it| it.1)
    }
}

impl<'a> From<LootDrop<'a>> for LootStack<'a> {
    fn from(LootDrop { item, count }: LootDrop<'a>) -> Self {
        Self { item, count, properties: Vec::new() }
    }
}
