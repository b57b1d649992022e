//! Reads loot as designers write it.
//!
//! Each visitor knows its place, so that an error names the table and the entry, and is raised
//! where the format can add a line number.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::loot_fields::{Fields, Scalar, ScalarSeed};
use crate::loot::error::Place;
use crate::{Loot, LootEntry};

impl<'de> Deserialize<'de> for Loot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(read_map(deserializer, Tables)?).map_err(Error::custom)
    }
}

/// In RON a map may also be written as a struct, which only `deserialize_any` takes.
fn read_map<'de, D, V>(deserializer: D, visitor: V) -> Result<V::Value, D::Error>
where
    D: Deserializer<'de>,
    V: Visitor<'de>,
{
    if deserializer.is_human_readable() {
        deserializer.deserialize_any(visitor)
    } else {
        deserializer.deserialize_map(visitor)
    }
}

fn next_name<'de, A: MapAccess<'de>>(map: &mut A) -> Result<Option<String>, A::Error> {
    let key = map.next_key_seed(ScalarSeed::text(&"a name"))?;
    key.map(|key| key.name().map_err(Error::custom)).transpose()
}

struct Tables;

impl<'de> Visitor<'de> for Tables {
    type Value = Vec<(String, Vec<LootEntry>)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map from names to loot tables")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut tables = Vec::new();
        while let Some(name) = next_name(&mut map)? {
            let entries = map.next_value_seed(Table(&name))?;
            tables.push((name, entries));
        }
        Ok(tables)
    }
}

struct Table<'a>(&'a str);

impl<'de> DeserializeSeed<'de> for Table<'_> {
    type Value = Vec<LootEntry>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        read_map(deserializer, self)
    }
}

impl<'de> Visitor<'de> for Table<'_> {
    type Value = Vec<LootEntry>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a map from names to entries, for {}", Place { table: self.0, entry: None })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut entries = Vec::new();
        while let Some(name) = next_name(&mut map)? {
            let (table, name) = (self.0, name.as_str());
            map.next_value_seed(Entry { table, name, is_listed: false, entries: &mut entries })?;
        }
        entries.shrink_to_fit();
        Ok(entries)
    }
}

/// Adds what stands after a name to `entries`: a short form, a map of fields, or a list of maps.
struct Entry<'a> {
    table: &'a str,
    name: &'a str,
    is_listed: bool,
    entries: &'a mut Vec<LootEntry>,
}

impl Entry<'_> {
    const fn place(&self) -> Place<'_> {
        Place { table: self.table, entry: Some(self.name) }
    }

    fn error<E: Error>(&self, problem: impl fmt::Display) -> E {
        E::custom(format_args!("{}: {problem}", self.place()))
    }

    fn add<E: Error>(self, fields: Fields) -> Result<(), E> {
        let entry = fields.into_entry(self.name).map_err(|problem| self.error(problem))?;
        entry.check().map_err(|problem| self.error(problem))?;
        self.entries.push(entry);
        Ok(())
    }

    fn add_short<E: Error>(self, value: Scalar) -> Result<(), E> {
        if self.is_listed {
            return Err(self.error("each item of a list is a map, with since or until"));
        }
        let fields = Fields::short(self.name, value).map_err(|problem| self.error(problem))?;
        self.add(fields)
    }
}

impl<'de> DeserializeSeed<'de> for Entry<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        if self.is_listed || deserializer.is_human_readable() {
            read_map(deserializer, self)
        } else {
            deserializer.deserialize_seq(self)
        }
    }
}

impl<'de> Visitor<'de> for Entry<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a weight or a map of fields, for {}", self.place())
    }

    fn visit_bool<E: Error>(self, flag: bool) -> Result<(), E> {
        self.add_short(Scalar::Flag(flag))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<(), E> {
        self.add_short(Scalar::Whole(number.into()))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<(), E> {
        self.add_short(Scalar::Whole(number.into()))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<(), E> {
        self.add_short(Scalar::Number(number))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        self.add_short(Scalar::Text(text.into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let mut fields = Fields::default();
        while let Some(name) = next_name(&mut map)? {
            let expecting = format_args!("a single value, for {}", self.place());
            let seed = ScalarSeed::for_field(&name, &expecting);
            fields.set(&name, map.next_value_seed(seed)?).map_err(|problem| self.error(problem))?;
        }
        self.add(fields)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        if self.is_listed {
            return Err(self.error("a list cannot hold a list"));
        }
        let (table, name, before) = (self.table, self.name, self.entries.len());
        while list
            .next_element_seed(Entry { table, name, is_listed: true, entries: self.entries })?
            .is_some()
        {}
        if self.entries.len() == before { Err(self.error("the list is empty")) } else { Ok(()) }
    }
}
