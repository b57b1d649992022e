//! A page's code is tested only if `src/manual.rs` lists the page.

use std::fs;

#[test]
fn every_page_that_holds_rust_is_listed() {
    let listed = include_str!("../src/manual.rs");
    for page in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs")).unwrap() {
        let path = page.unwrap().path();
        if path.is_file() && fs::read_to_string(&path).unwrap().contains("```rust") {
            let name = path.file_name().unwrap().display();
            assert!(listed.contains(&format!("docs/{name}")), "{name}");
        }
    }
}
