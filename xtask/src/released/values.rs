//! The released vectors and self-test digests, against those that are stored now.
//!
//! `cargo xtask vectors --check` ties the stored ones to the code.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::Result;
use samedice_conformance::{Difference, differences};

use crate::vectors::SELF_TEST_DIGESTS;
use crate::workspace::read_generated;

/// The values of Python's `default_rng`, which its own tests tie to the code.
pub(super) const PYTHON_VALUES: &str = "crates/samedice-python/tests/default_rng.txt";

/// A line for each case that changed or is gone. It holds the new result, so that an exception
/// excuses that result and no other.
pub(super) fn breaks(old: &Path, new: &Path) -> Result<BTreeSet<String>> {
    let mut files = vec![SELF_TEST_DIGESTS.to_owned()];
    if old.join(PYTHON_VALUES).exists() {
        files.push(PYTHON_VALUES.to_owned());
    }
    for entry in fs::read_dir(old.join("vectors"))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".txt") {
            files.push(format!("vectors/{name}"));
        }
    }

    let mut breaks = BTreeSet::new();
    for file in files {
        let (released, now) =
            (read_generated(&old.join(&file))?, read_generated(&new.join(&file))?);
        for Difference { case, stored, computed } in differences(&released, &now) {
            match (stored, computed) {
                // A case may be added, and a refusal may loosen.
                (None | Some("rejected"), _) => continue,
                (Some(_), Some(result)) => breaks.insert(format!("{file}: {case} => {result}")),
                (Some(_), None) => breaks.insert(format!("{file}: {case} is gone")),
            };
        }
    }
    Ok(breaks)
}
