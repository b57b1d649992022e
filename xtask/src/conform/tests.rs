//! The reference files, and the verdicts on files that are wrong.

use serde_json::json;

use super::*;
use crate::workspace;

fn reference(name: &str) -> PathBuf {
    workspace::root().join("vectors/reference").join(name)
}

fn report(paths: &[PathBuf]) -> ([usize; 3], String) {
    let mut out = Vec::new();
    let Tally { passed, failed, skipped } = run_files(paths, &mut out).unwrap();
    ([passed, failed, skipped], String::from_utf8(out).unwrap())
}

fn report_on_bytes(bytes: impl AsRef<[u8]>) -> ([usize; 3], String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    let (counts, text) = report(&[file.path().into()]);
    (counts, text.replace(file.path().to_str().unwrap(), "FILE"))
}

fn report_on_case(system: &str, case: Value) -> ([usize; 3], String) {
    let (system, _) = SYSTEMS.iter().find(|(name, _)| name.starts_with(system)).unwrap();
    report_on_bytes(json!({"system": system, "cases": [case]}).to_string())
}

fn reference_files() -> Vec<PathBuf> {
    fs::read_dir(reference("")).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn every_reference_file_conforms() {
    let ([passed, failed, skipped], text) = report(&reference_files());
    assert_eq!([failed, skipped], [0, 3], "{text}");
    assert!(passed > 400, "{text}");
    assert!(text.ends_with(&format!("\n{passed} passed, 0 failed, 3 skipped\n")), "{text}");
}

/// Otherwise a runner might pass a case without looking at it.
#[test]
fn no_reference_case_passes_with_a_wrong_result_or_op() {
    for path in reference_files() {
        let (runner, cases) = read(&path).unwrap();
        for case in cases {
            let last_entry = case["out"].as_array().unwrap().len().saturating_sub(1);
            let last_entry = format!("/out/{last_entry}");
            let is_refused_at_once = case["after"].is_null() && case["error"].is_string();
            for place in ["/after", "/error", &last_entry, "/op"] {
                let mut case = case.clone();
                match case.pointer_mut(place) {
                    Some(_) if place == "/op" && is_refused_at_once => continue,
                    Some(value) => *value = "wrong".into(),
                    None => continue,
                }
                let verdict = Case::read(&case).and_then(|case| runner(&case));
                assert!(verdict.is_err(), "{} passes with {place} changed", case["name"]);
            }
        }
    }
}

#[test]
fn a_mismatch_names_the_case_the_entry_and_both_values() {
    let init = json!({"variant": "plain", "state": ["1", "2"]});
    let case = json!({"name": "one", "init": init, "op": "next_u64", "out": ["8388677", "5"]});
    assert_eq!(
        report_on_case("V8", case).1,
        "failed: FILE: case 1 \"one\": out[1]: expected \"5\", got \"33554692\"\n\
         0 passed, 1 failed, 0 skipped\n"
    );
}

#[test]
fn an_unknown_op_fails_even_where_an_error_is_expected() {
    for seed in ["0000000000000000", "7ff8000000000000"] {
        let case = json!({"name": "quirk/x", "init": {"seed": seed}, "op": "x", "out": ["error"]});
        let (counts, text) = report_on_case("Luau", case);
        assert_eq!(counts, [0, 1, 0]);
        assert!(text.contains("unknown op \"x\""), "{text}");
    }
}

#[test]
fn only_a_quirk_is_excused_a_deliberate_difference() {
    let init = json!({"gen": "Xoshiro256", "state": "0:0:0:0"});
    let case = |name| json!({"name": name, "init": init, "op": "nextU64", "out": ["0"]});
    assert_eq!(report_on_case("substrate", case("quirk/zeros")).0, [0, 0, 1]);
    assert_eq!(report_on_case("substrate", case("zeros")).0, [0, 1, 0]);
}

#[test]
fn calls_after_an_inexpressible_one_are_still_checked() {
    let args = json!([["nextNumber", "4045000000000000"], ["nextNumber"]]);
    let init = json!({"seed": "4045000000000000"});
    let case = |second| json!({"init": init, "op": "seq", "args": args, "out": ["error", second]});
    assert_eq!(report_on_case("Luau", case("3fe99bbc8f0f3142")).0, [0, 0, 1]);
    assert_eq!(report_on_case("Luau", case("3fe99bbc8f0f3143")).0, [0, 1, 0]);
}

#[test]
fn any_nan_matches_but_nothing_else_does() {
    let args = ["7ff0000000000000", "7ff0000000000000"];
    let case = |out| json!({"init": {"seed": 1}, "op": "range", "args": args, "out": [out]});
    assert_eq!(report_on_case("tecs", case("fff8000000000000")).0, [1, 0, 0]);
    assert_eq!(report_on_case("tecs", case("7ff0000000000000")).0, [0, 1, 0]);
}

#[test]
fn a_whole_number_may_have_a_point() {
    let init = json!({"variant": "plain", "state": ["1", "2"], "skip": 1.0});
    let case = json!({"init": init, "op": "next_u64", "out": ["33554692"]});
    assert_eq!(report_on_case("V8", case).0, [1, 0, 0]);

    let (args, out) =
        (json!([["seed", 9.0], ["save"]]), json!([null, {"seed": 9.0, "streams": {}}]));
    let case = json!({"init": {}, "op": "world", "args": args, "out": out});
    assert_eq!(report_on_case("tecs", case).0, [1, 0, 0]);
}

#[test]
fn files_saved_on_windows_give_the_same_verdicts() {
    let text = fs::read_to_string(reference("tecs.json")).unwrap().replace("\\u00e9", "é");
    let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    let little_endian: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big_endian: Vec<u8> = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let expected = report_on_bytes(text);
    for bytes in [windows.into_bytes(), little_endian, big_endian] {
        assert_eq!(report_on_bytes(bytes), expected);
    }
}

#[test]
fn a_file_that_cannot_be_run_gets_one_line() {
    for (bytes, cause) in [
        (&br#"{"system": "substrate-rng", "cases": []}"#[..], "it has no cases"),
        (br#"{"system": "dice", "cases": []}"#, "unknown system \"dice\""),
        (br#"{"system": "substrate-rng", "cas"#, "at line 1 column 32"),
        (br#"{"cases": []}"#, "missing field `system`"),
        (b"\"caf\xE9\"", "not valid UTF-8"),
    ] {
        let (counts, text) = report_on_bytes(bytes);
        assert_eq!((counts, text.lines().count()), ([0, 1, 0], 2), "{text}");
        assert!(text.starts_with("failed: FILE: ") && text.contains(cause), "{text}");
    }

    let ([passed, failed, _], text) = report(&[reference("absent.json"), reference("v8.json")]);
    assert!(passed > 0 && failed == 1 && text.contains("absent.json: cannot read it"), "{text}");
}
