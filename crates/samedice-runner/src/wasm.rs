//! Start-up in WebAssembly. `run-wasm.mjs` is the other side.

#![expect(unsafe_code, reason = "imports and exports cannot be checked")]

extern crate alloc;

use alloc::string::ToString;
use core::panic::PanicInfo;

use crate::Report;

#[global_allocator]
static HEAP: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

// SAFETY: the host's functions have these signatures, and only read memory, with bounds checks.
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn stdout(text: *const u8, length: usize);
    safe fn stderr(text: *const u8, length: usize);
}

// SAFETY: nothing else in the program exports this name.
#[unsafe(no_mangle)]
extern "C" fn print_report() {
    let report = Report.to_string();
    stdout(report.as_ptr(), report.len());
}

#[panic_handler]
fn panic(info: &PanicInfo<'_>) -> ! {
    let message = info.to_string();
    stderr(message.as_ptr(), message.len());
    core::arch::wasm32::unreachable()
}
