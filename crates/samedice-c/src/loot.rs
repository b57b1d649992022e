//! Loot files and their drops.

use std::collections::BTreeSet;
use std::ffi::c_char;

use samedice::games::__private::loot_texts;
use samedice::games::{GivenTable, LootFormat, LootOdds, LootStack, Property, Values};

use crate::error::Result;

/// The tables of a loot file. Threads may share it.
pub(crate) struct Loot {
    pub(crate) tables: samedice::games::Loot,
    /// Each text that a call can give, with a NUL after it, in order.
    terminated: Vec<String>,
}

/// A stack of one item. A roll may give several stacks of the same item.
#[repr(C)]
pub(crate) struct LootDrop {
    /// The item's name. It ends with a NUL, and lasts until the loot is freed.
    item: *const c_char,
    /// The name's length in bytes, without that NUL.
    item_length: usize,
    /// How many: at least 1.
    count: u64,
    /// Room for later fields. It is written as 0.
    reserved: [u64; 2],
}

/// Which field of a property has its value.
#[repr(i32)]
pub(crate) enum PropertyKind {
    /// `integer`.
    Integer = 1,
    /// `number`.
    Float = 2,
    /// `integer`, which is 0 or 1.
    Bool = 3,
    /// `text` and `text_length`.
    Text = 4,
}

/// A property of one drop. Its texts end with a NUL, and last until the loot is freed.
#[repr(C)]
pub(crate) struct LootProperty {
    /// The place of its drop among the roll's, from 0.
    drop: usize,
    /// Its name.
    name: *const c_char,
    /// The name's length in bytes, without the NUL.
    name_length: usize,
    /// A text, or else null.
    text: *const c_char,
    /// The text's length in bytes, without the NUL.
    text_length: usize,
    /// Which field has the value.
    kind: PropertyKind,
    /// A whole number or a boolean, or else 0.
    integer: i64,
    /// A float, or the nearest to `integer`.
    number: f64,
    /// Room for later fields. It is written as 0.
    reserved: [u64; 2],
}

/// How one item fares in one roll of a table.
#[repr(C)]
pub(crate) struct ItemOdds {
    /// The item's name. It ends with a NUL, and lasts until the loot is freed.
    item: *const c_char,
    /// The name's length in bytes, without that NUL.
    item_length: usize,
    /// The chance of at least one.
    chance: f64,
    /// How many there are on average.
    mean: f64,
    /// Room for later fields. It is written as 0.
    reserved: [u64; 2],
}

impl Loot {
    pub(crate) fn read(contents: &[u8], format: LootFormat) -> Result<Self> {
        let tables = samedice::games::Loot::from_bytes(contents, format)?;
        let names = BTreeSet::from_iter(loot_texts(&tables));
        Ok(Self { terminated: names.iter().map(|name| format!("{name}\0")).collect(), tables })
    }

    pub(crate) fn value_names(&self, table: &str) -> Result<impl Iterator<Item = *const c_char>> {
        Ok(self.tables.template(table)?.value_names().into_iter().map(|name| self.c_text(name)))
    }

    pub(crate) fn given(
        &self,
        table: &str,
        version: u32,
        values: &Values<'_>,
    ) -> Result<GivenTable<'_>> {
        Ok(self.tables.template(table)?.at_version(version).given(values)?)
    }

    pub(crate) fn c_drop(&self, item: &str, count: u64) -> LootDrop {
        LootDrop { item: self.c_text(item), item_length: item.len(), count, reserved: [0; 2] }
    }

    pub(crate) fn c_properties(
        &self,
        stacks: &[LootStack<'_>],
    ) -> impl Iterator<Item = LootProperty> {
        stacks.iter().enumerate().flat_map(move |(drop, stack)| {
            stack.properties.iter().map(move |&(name, value)| self.c_property(drop, name, value))
        })
    }

    fn c_property(&self, drop: usize, name: &str, value: Property<'_>) -> LootProperty {
        let (kind, integer, number, text) = match value {
            Property::Integer(it) => (PropertyKind::Integer, it, it as f64, None),
            Property::Float(it) => (PropertyKind::Float, 0, it, None),
            Property::Bool(it) => (PropertyKind::Bool, it.into(), it.into(), None),
            Property::Text(it) => (PropertyKind::Text, 0, 0.0, Some(it)),
            _ => unreachable!("every kind of property is listed"),
        };
        LootProperty {
            drop,
            name: self.c_text(name),
            name_length: name.len(),
            text: text.map_or(std::ptr::null(), |text| self.c_text(text)),
            text_length: text.map_or(0, str::len),
            kind,
            integer,
            number,
            reserved: [0; 2],
        }
    }

    pub(crate) fn c_odds(&self, LootOdds { item, chance, mean, .. }: LootOdds<'_>) -> ItemOdds {
        ItemOdds {
            item: self.c_text(item),
            item_length: item.len(),
            chance,
            mean,
            reserved: [0; 2],
        }
    }

    fn c_text(&self, text: &str) -> *const c_char {
        let found = self.terminated.binary_search_by_key(&text, |it| &it[..it.len() - 1]);
        self.terminated[found.expect("every text is listed")].as_ptr().cast()
    }
}
