//! Prints what this target computes. `cargo xtask cross` builds it, runs it and judges the text.
//!
//! A line `== NAME` starts a section. There is one for each vector file; then `self_test`, with a
//! line for each part that differs; and then `end`, which shows that nothing was cut off.

#![cfg_attr(any(target_os = "none", target_os = "unknown"), no_std, no_main)]

#[cfg(target_os = "none")]
mod bare_metal;
#[cfg(target_os = "unknown")]
mod wasm;

use core::fmt::{self, Display};

/// Computed while it is printed, because a small chip could not hold it.
struct Report;

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for file in samedice_conformance::FILES {
            write!(f, "== {}\n{file}", file.name)?;
        }
        writeln!(f, "== self_test")?;
        if let Err(error) = samedice::self_test() {
            error.parts().try_for_each(|part| writeln!(f, "{part}"))?;
        }
        writeln!(f, "== end")
    }
}

#[cfg(not(any(target_os = "none", target_os = "unknown")))]
fn main() {
    print!("{Report}");
}
