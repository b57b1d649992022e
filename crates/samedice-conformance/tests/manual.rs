//! A page's code is tested only if `src/manual.rs` lists the page, or the Bevy crate does.

use std::fs;
use std::path::Path;

#[test]
fn every_page_that_holds_rust_is_listed() {
    let listed =
        concat!(include_str!("../src/manual.rs"), include_str!("../../bevy_samedice/src/lib.rs"));
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for folder in ["docs", "docs/algorithms"] {
        for page in fs::read_dir(root.join(folder)).unwrap() {
            let path = page.unwrap().path();
            if path.is_file() && fs::read_to_string(&path).unwrap().contains("```rust") {
                let name = format!("{folder}/{}", path.file_name().unwrap().display());
                assert!(listed.contains(&name), "{name}");
            }
        }
    }
}
