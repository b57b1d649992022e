//! What the release c842978 wrote to `files/` still opens, and plays on as it did there.
//!
//! Those files never change, and no command rewrites them.

mod formats;
mod values;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use samedice::Snapshot;
use samedice::trace::{Comparison, Trace};

use crate::values::{Stored, Visitor, traced_run};

fn read(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/files").join(name)).unwrap()
}

fn read_text(name: &str) -> String {
    String::from_utf8(read(name)).unwrap()
}

/// The lines of `serde.txt` that were not checked yet.
struct Checker<'a>(BTreeMap<&'a str, &'a str>);

impl<'a> Checker<'a> {
    fn take(&mut self, name: &str, form: &str) -> &'a str {
        let key = format!("{name} {form}");
        self.0.remove(key.as_str()).unwrap_or_else(|| panic!("no line for {key}"))
    }
}

impl Visitor for Checker<'_> {
    fn value<T: Stored>(&mut self, name: &str, value: T, play: impl Fn(T) -> String) {
        let played = self.take(name, "plays");
        for format in formats::formats::<T>() {
            println!("{name} in {}", format.name);
            let stored = self.take(name, format.name);
            let loaded = (format.read)(stored);
            assert_eq!(loaded, value);
            assert_eq!(play(loaded), played);
            assert_eq!((format.write)(&value), stored);
        }
    }

    fn snapshot(&mut self, name: &str, snapshot: Snapshot, play: impl Fn(Snapshot) -> String) {
        let (json, bytes) = (read_text(&format!("{name}.json")), read(&format!("{name}.bin")));
        let played = play(snapshot.clone());
        for loaded in [Snapshot::from_json(&json).unwrap(), Snapshot::from_bytes(&bytes).unwrap()] {
            assert_eq!(loaded, snapshot);
            assert_eq!(play(loaded), played);
        }
        assert_eq!(snapshot.to_bytes(), bytes);
    }
}

#[test]
fn every_stored_value_opens_and_plays_on() {
    let lines = read_text("serde.txt");
    let mut checker = Checker(lines.lines().map(|line| line.split_once(" => ").unwrap()).collect());
    values::visit_all(&mut checker);
    assert_eq!(checker.0, BTreeMap::new());
}

#[test]
fn a_stored_trace_is_compared_with_a_new_run() {
    let stored = Trace::from_json_lines(&read_text("trace.jsonl")).unwrap();
    let (same, other) = (traced_run(None), traced_run(Some(3)));
    let uses = |trace: &Trace| {
        Vec::from_iter(trace.entries().map(|it| (it.tick(), it.stream().to_owned(), it.steps())))
    };
    assert_eq!(uses(&stored), uses(&same));
    assert!(stored.entries().all(|entry| entry.file().ends_with("values.rs") && entry.line() > 0));

    assert!(matches!(stored.compare_ignoring_sites(&same), Comparison::Agreed { .. }));
    let Comparison::Parted(parting) = stored.compare_ignoring_sites(&other) else { panic!() };
    assert_eq!((parting.tick, parting.stream), (Some(3), "loot"));
}
