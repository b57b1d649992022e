//! Every random choice that the sensor makes, and how they outlive a reset.

use core::fmt;

use samedice::generators::Xoshiro128StarStar;
use samedice::{Draw, FixedStreams, Seed, SnapshotError};

const BACKOFF: &str = "radio.backoff";
const SLEEP: &str = "sleep.jitter";
const NAMES: [&str; 2] = [BACKOFF, SLEEP];

/// This generator has 16 bytes of state, and needs only 32-bit arithmetic.
type Dice = FixedStreams<{ NAMES.len() }, Xoshiro128StarStar>;

pub const PAGE_BYTES: usize = Dice::max_snapshot_len(&NAMES);

/// Memory that a reset spares: flash, an EEPROM or backup RAM.
pub type Page = [u8; PAGE_BYTES];

#[derive(PartialEq)]
pub struct Sensor {
    dice: Dice,
}

impl Sensor {
    pub fn new(seed: Seed) -> Self {
        Self { dice: Dice::with_generator(seed, NAMES) }
    }

    /// The wait before a retry, counted from 0. Its ceiling doubles from 100 ms to 6.4 s, and the
    /// jitter parts two sensors whose packets collided.
    pub fn backoff_ms(&mut self, retry: u32) -> u32 {
        let ceiling = 100 << retry.min(6);
        self.dice.stream(BACKOFF).int(ceiling / 2..=ceiling)
    }

    /// About a minute, so that sensors which were switched on together drift apart.
    pub fn sleep_ms(&mut self) -> u32 {
        self.dice.stream(SLEEP).int(55_000..=65_000)
    }

    pub fn save(&self, page: &mut Page) {
        self.dice.write_snapshot(page).expect("a page holds any snapshot of these streams");
    }

    /// Carries on from a saved page. If it is refused, the sensor stays as it was, ready for use.
    pub fn resume(&mut self, page: &Page) -> Result<(), Refusal> {
        let mut saved = self.dice.clone();
        saved.load_prefix(page).map_err(Refusal::Unreadable)?;
        // A load adopts the snapshot's seed, so a copied page would put two sensors in step.
        if saved.seed() != self.dice.seed() {
            return Err(Refusal::AnotherDevice);
        }
        self.dice = saved;
        Ok(())
    }
}

#[derive(Debug)]
pub enum Refusal {
    Unreadable(SnapshotError),
    AnotherDevice,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable(cause) => write!(f, "nothing to resume ({cause})"),
            Self::AnotherDevice => f.write_str("nothing to resume (another device's page)"),
        }
    }
}
