//! The generators that drew lately. Any other is parked in its JavaScript object.
//!
//! An export that draws takes the address of a seat. `ts/parking.ts` passes only what [`swap`] gave it,
//! and no export takes two, so that is a sound `&mut Source`.

use crate::machine::Machine;
use crate::source::Source;

/// `ts/parking.ts` has the same number.
const COUNT: usize = 1024;

// SAFETY: the compiler checks that a static's value is valid. Zeros take no room in the module.
static mut SEATS: [Source; COUNT] = unsafe { core::mem::zeroed() };

/// Exchanges the generator in a seat for the one in the registers, and gives that seat's address.
pub(super) fn swap(machine: &mut Machine, number: usize) -> *mut Source {
    // SAFETY: the module has one thread and no imports, so no other call is under way.
    let seat = unsafe { &mut SEATS[number % COUNT] };
    seat.swap(&mut machine.registers);
    seat
}
