//! Prints what this target computes. `cargo xtask cross` builds it, runs it and judges the text.
//!
//! A line `== NAME` starts a section. There is one for each vector file; then `self_test`, with a
//! line for each part that differs; and then `end`, which shows that nothing was cut off.
//!
//! For a chip too small to hold it all, set `SECTION` at build time to a section's number, from 0.

#![cfg_attr(any(target_os = "none", target_os = "unknown"), no_std, no_main)]

#[cfg(target_os = "none")]
mod bare_metal;
#[cfg(target_os = "unknown")]
mod wasm;

use core::fmt::{self, Display};

use samedice_conformance::{FILES, VectorFile};

const SECTION: Option<usize> = match option_env!("SECTION") {
    Some(digits) => match usize::from_str_radix(digits, 10) {
        Ok(number) if number <= FILES.len() => Some(number),
        _ => panic!("there is no such section"),
    },
    None => None,
};

const RUNS_SELF_TEST: bool = !matches!(SECTION, Some(number) if number < FILES.len());

/// The file is copied out, because a slice of `FILES` would link every file's cases.
const CHOSEN_FILES: &[VectorFile] = match SECTION {
    None => FILES,
    Some(_) if RUNS_SELF_TEST => &[],
    Some(number) => &[FILES[number]],
};

/// Computed while it is printed, because a small chip could not hold it.
struct Report;

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for file in CHOSEN_FILES {
            write!(f, "== {}\n{file}", file.name)?;
        }
        if RUNS_SELF_TEST {
            writeln!(f, "== self_test")?;
            if let Err(error) = samedice::self_test() {
                error.parts().try_for_each(|part| writeln!(f, "{part}"))?;
            }
        }
        writeln!(f, "== end")
    }
}

#[cfg(not(any(target_os = "none", target_os = "unknown")))]
fn main() {
    print!("{Report}");
}
