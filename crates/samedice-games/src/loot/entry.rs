//! One line of a loot table, as it is written.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use samedice_dist::generators::SplitMix64;

use super::count::Count;
use super::property::{NamedProperty, Source};
use super::{Loot, PropertyRule};
use crate::{Dice, DiceTemplate, Seed};

/// The name of the entry that says how many drops a table gives.
pub(crate) const DROPS: &str = "drops";

/// In any letter case, the item that is none.
pub(crate) const NOTHING: &str = "nothing";

/// What stands for a name in every roll.
pub(super) fn key_of(name: &str) -> u64 {
    Seed::from_text(name).generator::<SplitMix64>().state()[0]
}

#[inline]
pub(crate) const fn is_nothing(item: &str) -> bool {
    item.eq_ignore_ascii_case(NOTHING)
}

/// One line of a table, for [`Loot::new`]. A file has a field for each method.
///
/// An entry drops the item with its own name, or nothing if that name is `nothing`. The name is
/// also what keys its luck: to rename an item and move no drop, keep the name and set
/// [`item`](Self::item). Of several entries with one name, the first that applies takes part.
///
/// ```
/// use samedice_games::LootEntry;
///
/// // sword = [{ weight = 5, until = 3 }, { weight = 8, since = 3 }]
/// let sword = [
///     LootEntry::with_weight("sword", 5.0).until(3),
///     LootEntry::with_weight("sword", 8.0).since(3),
/// ];
/// # samedice_games::Loot::new([("chest", sword)]).unwrap();
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct LootEntry {
    pub(crate) name: String,
    pub(crate) role: Role,
    /// If there is one, it takes the place of the role's number.
    pub(crate) formula: Option<Box<str>>,
    pub(crate) when: Option<Box<str>>,
    pub(crate) item: Option<Box<str>>,
    pub(crate) literal: bool,
    pub(crate) table: Option<Box<Link>>,
    pub(crate) count: Option<Box<Count>>,
    pub(crate) properties: Vec<NamedProperty>,
    pub(crate) since: u32,
    pub(crate) until: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    Weight(f64),
    Chance(f64),
    Drops { repeats: bool },
}

impl Role {
    pub(crate) const fn repeats(self) -> bool {
        !matches!(self, Self::Drops { repeats: false })
    }
}

/// A table that an entry or a property rolls.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Link {
    /// A group has none.
    pub(crate) name: Option<Box<str>>,
    /// A group's entries, until linking makes them a table.
    pub(super) entries: Vec<LootEntry>,
    /// Its place among the tables, once linked.
    pub(crate) index: usize,
}

impl Link {
    pub(crate) fn named(name: String) -> Self {
        Self { name: Some(name.into()), entries: Vec::new(), index: 0 }
    }

    pub(crate) fn group(entries: impl IntoIterator<Item = LootEntry>) -> Self {
        let entries = entries.into_iter().take(Loot::MAX_ENTRIES + 1).collect();
        Self { name: None, entries, index: 0 }
    }
}

impl LootEntry {
    /// An entry that competes with the table's others for each drop. The weight is 0, or from
    /// 1e-100 to 1e100. In a file: `coin = 70`, or `coin = { weight = 70 }`.
    pub fn with_weight(name: impl Into<String>, weight: f64) -> Self {
        Self::new(name.into(), Role::Weight(weight))
    }

    /// An entry that comes on top of those drops, with a chance of its own from 0 to 1 each time
    /// that the table is rolled. In a file: `key = { chance = 0.05 }`.
    pub fn with_chance(name: impl Into<String>, chance: f64) -> Self {
        Self::new(name.into(), Role::Chance(chance))
    }

    /// As [`with_weight`](Self::with_weight), for a formula such as `5 + 2 * @luck`. Its result
    /// stops at 0.
    pub fn with_weight_formula(name: impl Into<String>, formula: impl Into<String>) -> Self {
        Self { formula: Some(formula.into().into()), ..Self::with_weight(name, 1.0) }
    }

    /// As [`with_chance`](Self::with_chance), for a formula such as `1 / @radius`. Its result stops
    /// at 0 and at 1.
    pub fn with_chance_formula(name: impl Into<String>, formula: impl Into<String>) -> Self {
        Self { formula: Some(formula.into().into()), ..Self::with_chance(name, 1.0) }
    }

    /// How many times the table draws among its weights, if not once. In a file: `drops = "1d3"`.
    pub fn drops(count: Dice) -> Self {
        Self::new(DROPS.into(), Role::Drops { repeats: true }).count(count)
    }

    /// As [`drops`](Self::drops), but no entry comes twice. In a file:
    /// `drops = { count = 3, repeats = false }`.
    pub fn drops_without_repeats(count: Dice) -> Self {
        Self::new(DROPS.into(), Role::Drops { repeats: false }).count(count)
    }

    pub(crate) const fn new(name: String, role: Role) -> Self {
        Self {
            name,
            role,
            formula: None,
            when: None,
            item: None,
            literal: false,
            table: None,
            count: None,
            properties: Vec::new(),
            since: 0,
            until: None,
        }
    }

    /// Drops this item, whatever the entry's name. The item `nothing` is none.
    pub fn item(self, item: impl Into<String>) -> Self {
        Self { item: Some(item.into().into()), ..self }
    }

    /// Drops the item even if it is called `nothing`. In a file: `literal = true`.
    pub fn literal(self) -> Self {
        Self { literal: true, ..self }
    }

    /// Rolls this table, in place of dropping an item.
    pub fn table(self, table: impl Into<String>) -> Self {
        Self { table: Some(Box::new(Link::named(table.into()))), ..self }
    }

    /// Rolls a table of these entries, which needs no name. In a file:
    /// `table = { bread = 10, apple = 5 }`.
    pub fn group(self, entries: impl IntoIterator<Item = Self>) -> Self {
        Self { table: Some(Box::new(Link::group(entries))), ..self }
    }

    /// How many of the item, or how many rolls of the table. A total below 1 gives none. A file may
    /// have a number, dice, or a range such as `"10-50"`.
    pub fn count(self, count: Dice) -> Self {
        Self { count: Some(Box::new(Count::Fixed(count))), ..self }
    }

    /// As [`count`](Self::count), for dice with values, such as `1d3 + @looting`. It also replaces
    /// the count of [`drops`](Self::drops).
    pub fn count_template(self, count: DiceTemplate) -> Self {
        Self { count: Some(Box::new(count.into())), ..self }
    }

    /// The entry is absent unless this holds, as in `@level >= 10 and not @has_crown`.
    pub fn when(self, condition: impl Into<String>) -> Self {
        Self { when: Some(condition.into().into()), ..self }
    }

    /// Gives each stack that the entry drops this property, unless an entry nearer to the stack
    /// has one of the same name. In a file: `with = { edge = "2d6" }`.
    pub fn property(mut self, name: impl Into<String>, property: PropertyRule) -> Self {
        self.properties.push(NamedProperty::new(name.into(), property));
        self
    }

    /// The first version in which the entry holds.
    pub fn since(self, version: u32) -> Self {
        Self { since: version, ..self }
    }

    /// The first version in which it no longer holds.
    pub fn until(self, version: u32) -> Self {
        Self { until: Some(version), ..self }
    }

    /// Whether its weight or chance is always 0.
    pub(super) fn is_idle(&self) -> bool {
        matches!(self.role, Role::Weight(0.0) | Role::Chance(0.0))
    }

    /// Its count, and the dice of its properties.
    pub(super) fn dice_mut(&mut self) -> impl Iterator<Item = &mut Count> {
        let dice = self.properties.iter_mut().filter_map(|property| match &mut property.source {
            Source::Dice(dice) => Some(dice),
            _ => None,
        });
        dice.chain(self.count.as_deref_mut())
    }

    pub(super) const fn holds_in(&self, version: u32) -> bool {
        self.since <= version && version <= self.last_version()
    }

    pub(super) const fn last_version(&self) -> u32 {
        if let Some(until) = self.until { until - 1 } else { u32::MAX }
    }

    /// What it drops, unless that is a table or nothing.
    #[inline]
    pub(super) fn dropped_item(&self) -> Option<&str> {
        let item = self.item.as_deref().unwrap_or(&self.name);
        let is_item = self.table.is_none() && !matches!(self.role, Role::Drops { .. });
        (is_item && (self.literal || !is_nothing(item))).then_some(item)
    }
}
