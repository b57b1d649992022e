//! A radio sensor on a Cortex-M0, with 16 KB of RAM and no allocator.
//!
//! `sensor.rs` is the part to copy. This file takes it through a reset and a power cut, and panics
//! if it misbehaves. Run it with `cargo xtask cross firmware`, or with `cargo run --release` here.

#![no_std]
#![no_main]

mod sensor;

use cortex_m_rt::entry;
use samedice::Seed;
use semihosting::println;

use sensor::{PAGE_BYTES, Page, Sensor};

/// Flash reads as all ones until it is written.
const ERASED: Page = [0xFF; PAGE_BYTES];

#[entry]
fn main() -> ! {
    samedice::self_test().unwrap();

    // No entropy is needed: no two chips have one ID, so no two sensors retry in step.
    let seed = Seed::from_data(&device_id());
    println!("this device is {seed}");

    let page = survive_a_reset(seed);
    refuse_a_half_written_page(seed, &page);
    refuse_another_devices_page(&page);
    semihosting::process::exit(0)
}

/// The number that the factory burnt into this chip.
fn device_id() -> [u8; 8] {
    let chip = nrf51_pac::Peripherals::take().expect("this is their only user");
    let [low, high] = chip.FICR.deviceid.each_ref().map(|word| u64::from(word.read().bits()));
    (high << 32 | low).to_le_bytes()
}

/// Gives the page that was saved on the way.
fn survive_a_reset(seed: Seed) -> Page {
    let mut page = ERASED;

    let mut sensor = Sensor::new(seed);
    println!("first boot: {}", sensor.resume(&page).expect_err("the page is erased"));
    let first_delays = retry_delays(&mut sensor);
    println!("  retries after {first_delays:?} ms");
    println!("  sleeps for {} ms", sensor.sleep_ms());

    sensor.save(&mut page);
    let delays_without_reset = retry_delays(&mut sensor);

    // The reset: only the page and the device's ID are left.
    let mut sensor = Sensor::new(seed);
    sensor.resume(&page).expect("the page is whole");
    println!("second boot: resumed from {PAGE_BYTES} bytes");

    // One sleep more than in the first life. It has its own stream, so it moves no retry.
    println!("  sleeps for {} ms", sensor.sleep_ms());
    let delays = retry_delays(&mut sensor);
    println!("  retries after {delays:?} ms, as it would have without the reset");
    assert_eq!(delays, delays_without_reset);
    assert_ne!(delays, first_delays);
    page
}

/// The power fails while the page is written, after each of its bytes in turn.
fn refuse_a_half_written_page(seed: Seed, page: &Page) {
    let mut sensor = Sensor::new(seed);
    let (mut torn, mut written) = (ERASED, 0);
    while torn != *page {
        assert!(sensor.resume(&torn).is_err(), "resumed from {written} bytes");
        assert!(sensor == Sensor::new(seed), "{written} bytes left a trace");
        torn[written] = page[written];
        written += 1;
    }
    println!("power cuts: all {written} unfinished pages were refused");
}

/// A factory may copy one unit's flash, page and all, to the next.
fn refuse_another_devices_page(page: &Page) {
    let mut other = Sensor::new(Seed::from_data(b"another chip"));
    println!("a copy of the flash: {}", other.resume(page).expect_err("the page is not its own"));
}

/// The waits of a sensor whose packet is lost five times in a row.
fn retry_delays(sensor: &mut Sensor) -> [u32; 5] {
    [0, 1, 2, 3, 4].map(|retry| sensor.backoff_ms(retry))
}
