//! The stored vectors are what the code computes.

use std::fs;
use std::path::Path;

use samedice_conformance::{FILES, differences};

#[test]
fn the_code_computes_the_stored_vectors() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../vectors");
    for file in FILES {
        let stored = fs::read_to_string(folder.join(file.name)).unwrap_or_default();
        let computed = file.to_string();
        if let Some(first) = differences(&stored, &computed).first() {
            panic!("{}: {first}\nrun `cargo xtask vectors --check` for the rest", file.name);
        }
    }
}
