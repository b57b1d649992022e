//! What loot tables refuse.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::Loot;
use super::formula::FormulaError;
use super::needs::Refusal;
use crate::DiceError;
use crate::values::Misfit;

/// How many of a table's values a message lists.
const VALUES_LISTED: usize = 12;

/// Why loot tables, or the values given to them, were refused, and where.
///
/// ```
/// use samedice_games::{Loot, LootEntry};
///
/// let error = Loot::new([("chest", [LootEntry::with_weight("gem", 5.0).table("gems")])]).unwrap_err();
/// assert_eq!((error.table(), error.entry()), ("chest", Some("gem")));
/// assert_eq!(error.to_string(), r#"table "chest", entry "gem": there is no table "gems""#);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct LootError {
    table: String,
    entry: Option<String>,
    problem: Box<Problem>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Problem {
    BadName,
    BadWeight(f64),
    BadChance(f64),
    Reserved,
    ItemAndTable,
    NoVersions,
    NoCount,
    EntryTwice,
    TableTwice,
    NoSuchTable,
    UnknownTable(String),
    NamedAsTable,
    NeverDrops,
    NoWeights,
    TooFewEntries {
        wanted: i64,
        found: i64,
        version: u32,
    },
    Cycle(Vec<String>),
    TooMany,
    TooDeep,
    TooManyDrops,
    TooManySteps,
    TooManyProperties,
    TooManyRolledProperties,
    GroupsTooDeep,
    InField(&'static str, Box<Problem>),
    InProperty(String, Box<Problem>),
    Formula(FormulaError),
    Value(Refusal),
    PropertyTwice,
    BadFloats,
    NoStackForProperties,
    NotOneName,
    NeedsValues(Vec<String>),
    /// The value, and all that the table needs.
    Missing(String, Vec<String>),
    Misfit(String, Misfit),
    BrokenDice {
        dice: String,
        values: Vec<(String, f64)>,
        error: DiceError,
    },
    /// A limit that only these values pass.
    WithValues(Vec<(String, f64)>, Box<Problem>),
}

impl Problem {
    pub(super) fn in_field(self, field: &'static str) -> Self {
        Self::InField(field, Box::new(self))
    }

    pub(super) fn in_property(self, name: &str) -> Self {
        Self::InProperty(name.into(), Box::new(self))
    }

    pub(crate) fn in_table(self, table: &str) -> LootError {
        LootError { table: table.into(), entry: None, problem: Box::new(self) }
    }

    pub(super) fn in_entry(self, table: &str, entry: &str) -> LootError {
        LootError { entry: Some(entry.into()), ..self.in_table(table) }
    }
}

impl LootError {
    /// Blames these values, if the trouble is a limit on a whole roll.
    pub(super) fn with_values(self, values: impl FnOnce() -> Vec<(String, f64)>) -> Self {
        match self.entry {
            None => Self { problem: Box::new(Problem::WithValues(values(), self.problem)), ..self },
            Some(_) => self,
        }
    }

    /// The table with the trouble. A group is named by the way to it, as in `chest.food`.
    #[must_use]
    pub fn table(&self) -> &str {
        &self.table
    }

    /// Its entry, if one is to blame.
    #[must_use]
    pub fn entry(&self) -> Option<&str> {
        self.entry.as_deref()
    }
}

/// A place in the tables, as messages name it.
#[derive(Clone, Copy)]
pub(crate) struct Place<'a> {
    pub(crate) table: &'a str,
    pub(crate) entry: Option<&'a str>,
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "table {:?}", clipped(self.table))?;
        self.entry.map_or(Ok(()), |entry| write!(f, ", entry {:?}", clipped(entry)))
    }
}

/// Keeps a message short, whatever a file holds.
pub(crate) fn clipped(text: &str) -> &str {
    &text[..text.floor_char_boundary(Loot::MAX_NAME_BYTES)]
}

impl fmt::Display for LootError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", Place { table: &self.table, entry: self.entry() }, self.problem)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadName => write!(f, "a name must have 1 to {} bytes", Loot::MAX_NAME_BYTES),
            Self::BadWeight(it) => write!(f, "a weight must be 0, or from 1e-100 to 1e100, not {it:?}"),
            Self::BadChance(it) => write!(f, "a chance must be from 0 to 1, not {it:?}"),
            Self::Reserved => f.write_str(
                "this name is kept for the number of drops, which has only count, repeats, when, since and until",
            ),
            Self::ItemAndTable => f.write_str("an entry has an item or a table, not both"),
            Self::NoVersions => {
                f.write_str("until is the first version without the entry, so it must be above since")
            }
            Self::NoCount => f.write_str("the count is never above 0"),
            Self::EntryTwice => f.write_str(
                "it is listed twice, and both would hold at once; give the earlier one an until or a when, or give each a name of its own and the same item",
            ),
            Self::TableTwice | Self::PropertyTwice => f.write_str("it is listed twice"),
            Self::NoSuchTable => f.write_str("there is no such table"),
            Self::UnknownTable(name) => write!(f, "there is no table {name:?}"),
            Self::NamedAsTable => f.write_str(
                "a table has this name too: give the entry a table field to roll it, or an item field to drop an item",
            ),
            Self::NeverDrops => f.write_str(
                "no weight or chance is above 0; for an empty table, leave out its entries",
            ),
            Self::NoWeights => f.write_str(
                "drops are drawn among weights, and none is above 0; a chance is tried only once",
            ),
            Self::TooFewEntries { wanted, found, version } => {
                write!(f, "{wanted} drops without repeats need as many weights above 0, but it has {found}")?;
                if *version > 0 { write!(f, " in version {version}") } else { Ok(()) }
            }
            Self::Cycle(names) => {
                f.write_str("the tables roll each other without end: ")?;
                names.iter().try_for_each(|name| write!(f, "{name:?} -> "))?;
                names.first().map_or(Ok(()), |name| write!(f, "{name:?}"))
            }
            Self::TooMany => write!(f, "the limit is {} entries in all", Loot::MAX_ENTRIES),
            Self::TooDeep => write!(f, "the limit is {} nested tables", Loot::MAX_DEPTH),
            Self::TooManyDrops => write!(f, "a roll could pass the limit of {} drops", Loot::MAX_DROPS),
            Self::TooManySteps => write!(
                f,
                "a roll could pass the limit of {} entries raced and dice thrown",
                Loot::MAX_STEPS
            ),
            Self::TooManyProperties => write!(f, "the limit is {} properties", Loot::MAX_PROPERTIES),
            Self::TooManyRolledProperties => {
                write!(f, "a roll could pass the limit of {} properties", Loot::MAX_ROLLED_PROPERTIES)
            }
            Self::GroupsTooDeep => write!(
                f,
                "the limit is {} tables written inside each other; give one a name",
                Loot::MAX_GROUP_DEPTH
            ),
            Self::InField(field, problem) => write!(f, "field {field:?}: {problem}"),
            Self::InProperty(name, problem) => write!(f, "property {:?}: {problem}", clipped(name)),
            Self::Formula(error) => error.fmt(f),
            Self::Value(refusal) => refusal.fmt(f),
            Self::BadFloats => f.write_str("floats must be finite, and a range must start below its end"),
            Self::NoStackForProperties => f.write_str("it drops nothing, so it can have no properties"),
            Self::NotOneName => f.write_str(
                "its table must give one item at most, with a count of 1 and no properties",
            ),
            Self::NeedsValues(names) => {
                f.write_str("it needs values, so get it with Loot::template and call given: ")?;
                list(f, names, |f, name| write!(f, "@{name}"))
            }
            Self::Missing(name, all) => {
                write!(f, "@{name} {}; the table needs ", Misfit::Missing)?;
                list(f, all, |f, name| write!(f, "@{name}"))
            }
            Self::Misfit(name, misfit) => write!(f, "@{name} {misfit}"),
            Self::BrokenDice { dice, values, error } => {
                write!(f, "dice {:?} with ", clipped(dice))?;
                list(f, values, |f, (name, number)| write!(f, "@{name} = {number}"))?;
                write!(f, ", {error}")
            }
            Self::WithValues(values, problem) => {
                f.write_str("with ")?;
                list(f, values, |f, (name, number)| write!(f, "@{name} = {number}"))?;
                write!(f, ", {problem}")
            }
        }
    }
}

fn list<T>(
    f: &mut fmt::Formatter<'_>,
    items: &[T],
    write: fn(&mut fmt::Formatter<'_>, &T) -> fmt::Result,
) -> fmt::Result {
    for (place, item) in items.iter().take(VALUES_LISTED).enumerate() {
        f.write_str(if place > 0 { ", " } else { "" })?;
        write(f, item)?;
    }
    f.write_str(if items.len() > VALUES_LISTED { " and more" } else { "" })
}

impl core::error::Error for LootError {}
