//! A radio sensor on a Cortex-M0, with 16 KB of RAM and no allocator.
//!
//! `sensor.rs` and `storage/` are the parts to copy. This file boots the sensor twice on the
//! chip's flash, and `checks/` then takes it through power cuts, an update and a rollback. Run it
//! with `cargo xtask cross firmware`, or with `cargo run --release` here.

#![no_std]
#![no_main]

mod checks;
mod chip_flash;
mod sensor;
mod storage;

use cortex_m_rt::entry;
use embassy_futures::block_on;
use embedded_storage_async::nor_flash::NorFlashErrorKind;
use nrf51_pac::{FICR, Peripherals};
use samedice::Seed;
use semihosting::println;

use chip_flash::{ChipFlash, SAVE_PAGES};
use sensor::Sensor;
use storage::{Failure, Storage};

#[entry]
fn main() -> ! {
    // For bring-up only: it takes over 100 KB of flash, so leave it out of a product.
    samedice::self_test().unwrap();

    let chip = Peripherals::take().expect("this is their only user");
    // No entropy is needed: no two chips have one ID, so no two sensors retry in step.
    let seed = Seed::from_data(&device_id(&chip.FICR));
    println!("this device is {seed}");

    // Only the flash and the device's ID pass from one boot to the next.
    let mut flash = ChipFlash(chip.NVMC);
    let mut saved = block_on(boot(seed, &mut flash)).unwrap();
    let resumed = block_on(boot(seed, &mut flash)).unwrap();
    work(&mut saved);
    assert_eq!(resumed, saved, "the second boot must go on where the first one saved");

    checks::run();
    semihosting::process::exit(0)
}

/// The number that the factory burnt into this chip.
fn device_id(factory: &FICR) -> [u8; 8] {
    let [low, high] = factory.deviceid.each_ref().map(|word| u64::from(word.read().bits()));
    (high << 32 | low).to_le_bytes()
}

/// One life of the sensor, from power-on to its save.
async fn boot(seed: Seed, flash: &mut ChipFlash) -> Result<Sensor, Failure<NorFlashErrorKind>> {
    let mut storage = Storage::open(flash, SAVE_PAGES).await?;
    let boot = storage.count_boot().await?;
    let mut sensor = Sensor::new(seed);
    match storage.resume(&mut sensor.dice).await {
        Ok(skipped) => skipped.for_each(|name| println!("this version has no stream {name}")),
        Err(failure) => println!("the streams start afresh: {failure:?}"),
    }

    let channel = sensor.first_channel(boot);
    let (retries, sleep) = work(&mut sensor);
    println!("boot {boot}: channel {channel}, retries after {retries:?} ms, sleeps {sleep} ms");

    storage.save(&sensor.dice).await?;
    Ok(sensor)
}

/// The waits of a sensor whose packet is lost three times in a row, and which then sleeps.
fn work(sensor: &mut Sensor) -> ([u32; 3], u32) {
    ([0, 1, 2].map(|retry| sensor.backoff_ms(retry)), sensor.sleep_ms())
}
