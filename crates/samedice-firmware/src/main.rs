//! A radio sensor on a Cortex-M0, with 16 KB of RAM and no allocator.

#![no_std]
#![no_main]

use cortex_m_rt::entry;
use samedice::{Draw, Seed};
use semihosting::println;

#[entry]
fn main() -> ! {
    samedice::self_test().unwrap();

    let seed = Seed::from_data(&device_id());
    println!("this device is {seed}");
    let mut rng = seed.fork("radio.backoff").rng();
    for attempt in 0..6 {
        let ceiling_ms = 100u32 << attempt;
        println!("retry in {} ms", rng.int(ceiling_ms / 2..=ceiling_ms));
    }
    semihosting::process::exit(0)
}

/// The number that the factory burnt into this chip.
fn device_id() -> [u8; 8] {
    let chip = nrf51_pac::Peripherals::take().expect("this is their only user");
    let [low, high] = chip.FICR.deviceid.each_ref().map(|word| u64::from(word.read().bits()));
    (high << 32 | low).to_le_bytes()
}
