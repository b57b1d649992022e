//! No code in the manual escapes the tests.

use std::fs;
use std::path::Path;

/// A page's Rust is tested only if `src/manual.rs` lists the page, or the Bevy crate does.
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

/// Each language's command runs its page, so the README may only quote from there.
#[test]
fn the_roll_in_each_language_is_quoted_from_its_page() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let readme = include_str!("../../../README.md");
    for page in ["docs/guide.md", "docs/python.md", "docs/javascript.md", "docs/c.md"] {
        let link = format!("]({page}) | `");
        let (_, rest) = readme.split_once(&link).expect(page);
        let (quotes, _) = rest.split_once("` |").expect(page);
        let text = fs::read_to_string(root.join(page)).unwrap();
        for quote in quotes.split("`<br>`") {
            assert!(text.contains(quote), "{page} lacks {quote}");
        }
    }
}
