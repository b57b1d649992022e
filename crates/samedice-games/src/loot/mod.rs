//! Loot tables that survive patches.

pub(crate) mod changes;
mod check;
pub(crate) mod comparison;
pub(crate) mod count;
mod distinct_odds;
pub(crate) mod entry;
pub(crate) mod error;
mod fingerprint;
mod formula;
mod given;
mod link;
pub(crate) mod misreading;
mod needs;
mod nesting;
mod odds;
pub(crate) mod property;
pub(crate) mod roll;
mod table;
mod view;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

pub use entry::LootEntry;
pub use error::LootError;
use error::Problem;
pub use given::{GivenTable, LootTemplate};
use needs::{Need, Slots};
pub use odds::LootOdds;
pub use property::{LootStack, Property, PropertyRule};
use table::Table;
use view::View;

use crate::values::Kind;
use crate::{Distribution, Generator, OddsError};

/// Named loot tables that can roll each other, and that you can patch.
///
/// Adding, removing or reweighting an entry changes only the drops that move to or from that entry,
/// however deep it lies. The order of tables and entries does not matter.
///
/// With the `serde` feature it is read from a designer's file, in any format:
///
/// ```
/// # #[cfg(feature = "serde")] {
/// use samedice_games::{Draw, Loot, Seed};
///
/// let loot: Loot = toml::from_str(r#"
///     [chest]
///     drops = "1d3"
///     nothing = 10
///     coin = { weight = 70, count = "3d6" }
///     gem = { weight = 20, table = "gems" }
///
///     [gems]
///     ruby = 3
///     opal = { weight = 1, since = 2 }
/// "#).unwrap();
///
/// let mut rng = Seed::new(42).fork("chests").at([3, -7]).rng();
/// for drop in rng.draw(&loot.table("chest").unwrap()) {
///     println!("{} {}", drop.count, drop.item);
/// }
/// # }
/// ```
///
/// An entry is a weight, or the fields that [`LootEntry`] describes, or a list of those, of which the
/// first that applies takes part. For tables that use values from the game, see [`LootTemplate`].
#[derive(Clone)]
pub struct Loot {
    /// Those with names, sorted, and then the groups.
    tables: Box<[Table]>,
    named: usize,
    /// By slot.
    needs: Box<[Need]>,
    latest_version: u32,
}

impl Loot {
    /// The most entries and properties in all the tables together.
    pub const MAX_ENTRIES: usize = 1_000_000;
    /// The longest name of a table, an entry, an item or a property, in bytes.
    pub const MAX_NAME_BYTES: usize = 255;
    /// The most tables in a chain of references.
    pub const MAX_DEPTH: u32 = 64;
    /// The most drops that a roll could give, were every count at its greatest.
    pub const MAX_DROPS: u64 = 100_000;
    /// The most entries that such a roll could race and dice that it could throw, together.
    pub const MAX_STEPS: u64 = 100_000_000;
    /// The most properties that such a roll could give.
    pub const MAX_ROLLED_PROPERTIES: u64 = 1_000_000;
    /// The most properties of one entry.
    pub const MAX_PROPERTIES: usize = 100;
    /// The most groups that may be written one inside another.
    pub const MAX_GROUP_DEPTH: u32 = 16;
    /// The most different values in all the tables together.
    pub const MAX_VALUES: usize = 4096;
    /// The longest formula or condition, in bytes.
    pub const MAX_FORMULA_BYTES: usize = 4000;
    /// How deep its brackets may nest.
    pub const MAX_FORMULA_NESTING: u32 = 32;

    /// From each table's name and entries.
    ///
    /// ```
    /// use samedice_games::{Loot, LootEntry};
    ///
    /// let loot = Loot::new([
    ///     ("boss", vec![
    ///         LootEntry::with_chance("gold", 1.0).count("10d10".parse()?),
    ///         LootEntry::with_weight("weapon", 3.0).table("weapons"),
    ///         LootEntry::with_weight("nothing", 1.0),
    ///     ]),
    ///     ("weapons", vec![LootEntry::with_weight("axe", 1.0)]),
    /// ])?;
    /// assert!(loot.table_names().eq(["boss", "weapons"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// For a bad weight or formula, an unknown table, a cycle, a name that is given twice for one version, or
    /// anything past a limit. The error names the table and the entry.
    pub fn new<Name, Entries>(
        tables: impl IntoIterator<Item = (Name, Entries)>,
    ) -> Result<Self, LootError>
    where
        Name: Into<String>,
        Entries: IntoIterator<Item = LootEntry>,
    {
        let (mut written, mut room) = (Vec::new(), Self::MAX_ENTRIES);
        for (name, entries) in tables {
            let (name, entries) = (name.into(), Vec::from_iter(entries.into_iter().take(room + 1)));
            room =
                room.checked_sub(entries.len()).ok_or_else(|| Problem::TooMany.in_table(&name))?;
            written.push((name, entries));
        }
        written.sort_by(|a, b| a.0.cmp(&b.0));
        if let Some([(name, _), _]) = written.array_windows().find(|[a, b]| a.0 == b.0) {
            return Err(Problem::TableTwice.in_table(name));
        }
        let (names, entries): (Vec<_>, Vec<_>) = written.into_iter().unzip();
        let (mut tables, needs) = link::link(&names, entries, room)?;
        nesting::check(&mut tables)?;
        let entries = tables.iter().flat_map(|table| &table.entries);
        let latest_version = entries.map(|it| it.until.unwrap_or(it.since)).max().unwrap_or(0);
        Ok(Self { tables, named: names.len(), needs, latest_version })
    }

    /// The table with this name, at the latest version.
    ///
    /// # Errors
    /// If there is none, or if it needs values: [`template`](Self::template) gives such a table.
    pub fn table(&self, name: &str) -> Result<LootTable<'_>, LootError> {
        self.template(name)?.without_values()
    }

    /// The table with this name, at the latest version, ready to be given its values.
    ///
    /// # Errors
    /// If there is none.
    pub fn template(&self, name: &str) -> Result<LootTemplate<'_>, LootError> {
        let named = &self.tables[..self.named];
        let index = named.binary_search_by(|table| table.name.as_str().cmp(name));
        let index = index.map_err(|_| Problem::NoSuchTable.in_table(name))?;
        Ok(LootTemplate { loot: self, table: &named[index], version: u32::MAX })
    }

    /// The tables' names, sorted by their bytes.
    #[must_use]
    pub fn table_names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.written().take(self.named).map(|(name, _)| name)
    }

    /// The greatest `since` or `until` of any entry, or 0. Store it with a new world, and pass it
    /// to [`LootTable::at_version`] ever after.
    #[must_use]
    pub const fn latest_version(&self) -> u32 {
        self.latest_version
    }

    /// The item of each entry that has one, in any version. A name may come more than once.
    pub fn item_names(&self) -> impl Iterator<Item = &str> {
        self.written().flat_map(|(_, entries)| entries).filter_map(LootEntry::dropped_item)
    }

    /// A number for the handshake of a client and a server, which differs if any roll could.
    ///
    /// It is the same in every language and release. The file's format, order, spacing and comments
    /// do not change it. It guards against a stale file, not against a forged one.
    ///
    /// ```
    /// # use samedice_games::{Loot, LootEntry};
    /// let loot = |weight| Loot::new([("chest", [LootEntry::with_weight("coin", weight)])]);
    /// assert_ne!(loot(70.0)?.fingerprint(), loot(71.0)?.fingerprint());
    /// # Ok::<(), samedice_games::LootError>(())
    /// ```
    #[must_use]
    pub fn fingerprint(&self) -> u64 {
        fingerprint::fingerprint(self)
    }

    /// The entries of the table or group at this place.
    #[cfg(feature = "serde")]
    pub(crate) fn entries_at(&self, index: usize) -> &[LootEntry] {
        &self.tables[index].entries
    }

    /// The entries of each table, and then of each group.
    pub(crate) fn written(&self) -> impl ExactSizeIterator<Item = (&str, &[LootEntry])> {
        self.tables.iter().map(|table| (table.name.as_str(), &*table.entries))
    }
}

/// Every text that a roll can give, and every value's name, for a binding that must copy them. One may come more than once.
pub fn loot_texts(loot: &Loot) -> impl Iterator<Item = &str> {
    let properties = loot.written().flat_map(|it| it.1).flat_map(|entry| &entry.properties);
    let texts = properties.flat_map(|property| match &property.source {
        property::Source::Text(text) => [Some(&*property.name), Some(text)],
        _ => [Some(&*property.name), None],
    });
    loot.item_names().chain(texts.flatten()).chain(loot.needs.iter().map(|need| &*need.name))
}

/// Each value that the file uses, with its type and the texts that it is compared with.
pub fn loot_values(loot: &Loot) -> impl Iterator<Item = (&str, Kind, Vec<&str>)> {
    loot.needs.iter().map(Need::describe)
}

impl PartialEq for Loot {
    fn eq(&self, other: &Self) -> bool {
        self.named == other.named && self.written().eq(other.written())
    }
}

impl fmt::Debug for Loot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.written()).finish()
    }
}

/// One table of a [`Loot`], at one version. Drawing gives a list of drops.
///
/// A roll draws one `next_u64`, however deep it goes. A table of plain weights gives just what a
/// `StableTable` of those weights gives.
///
/// ```
/// use samedice_games::{Draw, Loot, LootEntry, Seed};
///
/// let entries = [LootEntry::with_weight("coin", 1.0), LootEntry::with_weight("crown", 9.0).since(2)];
/// let loot = Loot::new([("chest", entries)])?;
/// let old_world = loot.table("chest")?.at_version(1);
/// assert_eq!(Seed::new(42).rng().draw(&old_world)[0].item, "coin");
/// # Ok::<(), samedice_games::LootError>(())
/// ```
#[derive(Clone, Copy)]
pub struct LootTable<'a> {
    tables: &'a [Table],
    table: &'a Table,
    version: u32,
}

impl<'a> LootTable<'a> {
    /// The table as it is in this version: here and in the tables below, only the entries that hold
    /// in it take part.
    #[must_use]
    pub const fn at_version(self, version: u32) -> Self {
        Self { version, ..self }
    }

    /// Rolls as [`Draw::draw`](crate::Draw::draw) does, and adds the drops to a list of your own.
    pub fn append_to<G: Generator + ?Sized>(&self, rng: &mut G, drops: &mut Vec<LootDrop<'a>>) {
        roll::roll(&self.view(), self.table, rng.next_u64(), drops);
    }

    /// The drops with their properties. Draws just what [`Draw::draw`](crate::Draw::draw) does.
    pub fn roll<G: Generator + ?Sized>(&self, rng: &mut G) -> Vec<LootStack<'a>> {
        roll::stacks(&self.view(), self.table, rng.next_u64()).0
    }

    /// The odds of each item that can drop, sorted by name. They are calculated, not sampled.
    ///
    /// ```
    /// # use samedice_games::{Loot, LootEntry};
    /// let coin = LootEntry::with_weight("coin", 1.0).count(10.into());
    /// let entries = [coin, LootEntry::with_weight("nothing", 1.0), LootEntry::drops(2.into())];
    /// let loot = Loot::new([("purse", entries)])?;
    /// let coins = loot.table("purse")?.odds()?[0];
    /// assert!((coins.chance - 0.75).abs() < 1e-12 && (coins.mean - 10.0).abs() < 1e-12);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the work would take more than a second or two.
    pub fn odds(&self) -> Result<Vec<LootOdds<'a>>, OddsError> {
        odds::odds(self.view(), self.table)
    }

    /// No [`LootDrop::count`] from this table is larger, in any version.
    #[must_use]
    pub const fn max_count(&self) -> u64 {
        self.table.bounds.max_count()
    }

    const fn view(&self) -> View<'a, 'static> {
        View { tables: self.tables, version: self.version, slots: Slots::NONE }
    }
}

impl<'a> Distribution for LootTable<'a> {
    type Output = Vec<LootDrop<'a>>;

    fn draw<G: Generator + ?Sized>(&self, rng: &mut G) -> Self::Output {
        let mut drops = Vec::new();
        self.append_to(rng, &mut drops);
        drops
    }
}

impl fmt::Debug for LootTable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut f = f.debug_struct("LootTable");
        f.field("name", &self.table.name).field("version", &self.version).finish_non_exhaustive()
    }
}

/// A stack of one item. A roll may give several stacks of the same item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct LootDrop<'a> {
    /// The item's name.
    pub item: &'a str,
    /// How many: at least 1.
    pub count: u64,
}
