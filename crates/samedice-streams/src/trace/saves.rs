//! When a registry was saved. A snapshot that has been stored has lost its bookmark, but its
//! checksum shows which saves it may be. Each reseed and the start of each tick count as saves,
//! since another machine may have saved there.

use super::ring::Ring;
use super::rollback::Replayed;

/// The latest saves, oldest first.
#[derive(Clone, Debug, Default)]
pub(super) struct Saves {
    latest: Ring<Save>,
    capacity: usize,
    /// How many there have been in all.
    count: u64,
}

#[derive(Clone, Copy, Debug)]
struct Save {
    checksum: u64,
    /// That of the next entry.
    serial: u64,
    /// The tick that began next, and the serial number at which it did.
    next: Option<(u64, u64)>,
}

/// A stored snapshot that has been loaded.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stored {
    checksum: u64,
    /// How many saves there had been by then.
    count: u64,
}

impl Saves {
    pub(super) fn new(capacity: usize) -> Self {
        Self { latest: Ring::new(capacity), capacity, count: 0 }
    }

    pub(super) fn push(&mut self, checksum: u64, serial: u64) {
        self.latest.push_with(|_| Save { checksum, serial, next: None });
        self.count += 1;
        if self.latest.len() > self.capacity {
            self.latest.remove_oldest();
        }
    }

    pub(super) fn tick_began(&mut self, tick: u64, serial: u64) {
        let waiting = self.latest.iter().rev().take_while(|save| save.next.is_none()).count();
        for index in self.latest.len() - waiting..self.latest.len() {
            self.latest.get_mut(index).next = Some((tick, serial));
        }
    }

    pub(super) fn loaded(&self, checksum: u64) -> Stored {
        Stored { checksum, count: self.count }
    }

    /// The serial number of the last save that the snapshot may be: one that the replayed tick
    /// followed, or else any. The last, so that an entry in doubt is kept.
    ///
    /// `None` if it can be no save after the entry `undone`. A server's snapshot is often no save at
    /// all, and to search them all would slow each rollback as the trace grows.
    pub(super) fn last_possible(
        &self,
        stored: Stored,
        replayed: Replayed,
        undone: u64,
    ) -> Option<u64> {
        let earlier = (self.latest.len() as u64).saturating_sub(self.count - stored.count);
        let mut saves = self.latest.range(0..earlier as usize).rev();
        let is_equal = |save: &&Save| save.checksum == stored.checksum;
        let last = saves.clone().take_while(|save| save.serial > undone).find(is_equal)?;
        let is_replayed = |(tick, serial)| tick == replayed.tick && serial < replayed.until;
        let save = saves.find(|save| is_equal(save) && save.next.is_some_and(is_replayed));
        Some(save.unwrap_or(last).serial)
    }
}
