//! Start-up on Cortex-M and RISC-V. The text and the exit status reach QEMU by semihosting.

#![expect(unsafe_code, reason = "an allocator must be handed its memory")]

use embedded_alloc::LlffHeap;

// The first crate of each pair supplies the allocator's lock.
#[cfg(target_arch = "arm")]
use {cortex_m as _, cortex_m_rt::entry};
#[cfg(target_arch = "riscv32")]
use {riscv as _, riscv_rt::entry};

use crate::Report;

/// What the smallest board has left beside its stack.
const HEAP_BYTES: usize = (7 << 10) - 128;

#[global_allocator]
static HEAP: LlffHeap = LlffHeap::empty();

#[entry]
fn main() -> ! {
    // SAFETY: this runs once, before the first allocation, and the size is not zero.
    unsafe {
        embedded_alloc::init!(HEAP, HEAP_BYTES);
    }
    semihosting::print!("{Report}");
    semihosting::process::exit(0)
}
