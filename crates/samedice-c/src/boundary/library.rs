//! The library as a whole.

use std::ffi::c_char;

use crate::error::{Status, guard, last_message};

/// # The library
///
/// Why this thread's last failed call failed, in UTF-8, or "" if none has. The text lasts until the
/// thread's next failure. Its wording may change.
#[unsafe(no_mangle)]
extern "C" fn samedice_last_error() -> *const c_char {
    last_message()
}

/// The version of the library that is running, such as "0.1.2".
#[unsafe(no_mangle)]
extern "C" fn samedice_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Checks that this machine, with this thread's floating-point mode, gives the frozen numbers.
#[unsafe(no_mangle)]
extern "C" fn samedice_self_test() -> Status {
    guard(|| Ok(samedice::self_test()?))
}
