//! Where `inspect` and `diff` find their input, and what they show of it.

use std::io::Write;

use super::*;

fn noted(last_target: u32) -> String {
    let mut dice = Streams::new(Seed::new(42));
    dice.tracer().start(100);
    for tick in 0..4 {
        dice.begin_tick(tick);
        dice.stream("goblin 1").next_u64();
        dice.stream("o'clock").next_u64();
        dice.tracer().attribute_next("fight.rs", 12);
        dice.note("target", if tick == 3 { last_target } else { 7 });
    }
    dice.tracer().trace().to_json_lines()
}

#[test]
fn diff_shows_both_values_of_a_note() {
    let desk = Desk::with(&[("host", noted(17).as_bytes()), ("guest", noted(23).as_bytes())]);
    assert_eq!(
        desk.expect(1, "diff host guest"),
        "the traces part in tick 3, at the note target\n  \
         left:  noted 17 at fight.rs:12\n  right: noted 23 at fight.rs:12\n"
    );
    let report: Value = desk.expect(1, "diff host guest --json").parse().unwrap();
    assert_eq!(report["parting"]["right"], json!({"file": "fight.rs", "line": 12, "int": "23"}));
}

#[test]
fn diff_names_the_system_if_the_trace_does() {
    let in_system = |target| noted(target).replace(r#""line":12"#, r#""line":12,"system":"hit""#);
    let [host, guest] = [17, 23].map(in_system);
    let desk = Desk::with(&[("host", host.as_bytes()), ("guest", guest.as_bytes())]);
    assert!(desk.expect(1, "diff host guest").ends_with("noted 23 at fight.rs:12 in hit\n"));
    let report: Value = desk.expect(1, "diff host guest --json").parse().unwrap();
    assert_eq!(report["parting"]["right"]["system"], "hit");
}

#[test]
fn diff_names_the_ticks_that_one_side_lacks_and_fails_on_them_if_strict() {
    let whole = noted(17);
    let part =
        samedice::trace::Trace::from_json_lines(&whole).unwrap().select(Some(0..=1), |_| true);
    let desk =
        Desk::with(&[("whole", whole.as_bytes()), ("part", part.to_json_lines().as_bytes())]);
    for (status, flag) in [(0, ""), (1, " --strict")] {
        let text = desk.expect(status, &format!("diff part whole{flag}"));
        assert!(text.ends_with("only the right trace holds ticks 2 to 3\n"), "{text}");
        let report: Value =
            desk.expect(status, &format!("diff part whole --json{flag}")).parse().unwrap();
        assert_eq!(
            (&report["equal"], &report["only-right"]),
            (&json!(status == 0), &json!([["2", "3"]]))
        );
    }
    desk.expect(0, "diff whole whole --strict");
}

#[test]
fn inspect_filters_by_tick_and_name() {
    let save = game(41).snapshot().to_bytes();
    let desk = Desk::with(&[("trace", noted(17).as_bytes()), ("save", &save)]);
    let shown = |filters| {
        let text = desk.expect(0, &format!("inspect trace {filters}"));
        let entries = text.lines().skip(3).map(|line| line.split_once(':').unwrap().0);
        entries.map(|entry| entry.replace("  in tick ", "")).collect::<Vec<_>>()
    };
    assert_eq!(shown("--tick 2"), ["2, goblin 1", "2, o'clock", "2, target"]);
    assert_eq!(shown("--tick 2- --stream target"), ["2, target", "3, target"]);
    assert_eq!(shown("--tick 0-0 --stream gob* --stream target"), ["0, goblin 1", "0, target"]);
    let none = desk.run("inspect trace --stream gob");
    assert!(none.out.ends_with("entries  0\n") && none.err.contains("no stream or note"));
    let part = desk.expect(0, "inspect trace --tick 1-2 --json");
    assert_eq!(samedice::trace::Trace::from_json_lines(&part).unwrap().ticks(), Some(1..=2));
    assert_eq!(desk.run("inspect trace --tick 2-1").status, 2);
    assert_eq!(shown("--tick 2..2"), shown("--tick 2"));

    let loot = desk.expect(0, "inspect save --stream game.*");
    assert!(loot.starts_with("game.loot: 41 steps") && loot.lines().count() == 1, "{loot}");
    desk.assert_refuses("inspect save --stream loot", "save: no such stream has moved");
    desk.assert_refuses("inspect save --tick 1", "save: a snapshot has no ticks");
    desk.assert_refuses("inspect save --stream game.loot --json", "save: --json prints a snapshot");
}

#[test]
fn a_dash_is_standard_input() {
    let desk = Desk::with(&[("guest", &game(42).snapshot().to_bytes())]);
    let piped = |line| {
        let mut command = desk.command(line);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(&game(41).snapshot().to_bytes()).unwrap();
        String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
    };
    assert!(piped("inspect -").contains("game.loot: 41 steps"));
    assert_eq!(piped("diff - guest"), "game.loot: 41 steps against 42\n");
    desk.assert_refuses("inspect -", "standard input: the file is empty");
    desk.assert_refuses("diff - -", "only one of the two files can be standard input");
}

#[test]
fn a_snapshot_is_found_inside_a_users_json() {
    let (old, new) = (game(41).snapshot(), game(42).snapshot());
    let one = json!({"format": ["samedice-snapshot"], "gold": -1.5, "dice": old}).to_string();
    let two = json!([{"a/b": old}, null, {"text": new.to_json()}]).to_string();
    let desk = Desk::with(&[
        ("one", one.as_bytes()),
        ("two", two.as_bytes()),
        ("none", br#"{"gold": 7}"#),
        ("bad", one.replace("\"position\"", "\"where\"").as_bytes()),
        ("new", &new.to_bytes()),
    ]);
    assert_eq!(
        desk.expect(0, "inspect one --json"),
        desk.expect(0, "inspect two --inside /0/a~1b --json")
    );
    assert_eq!(desk.expect(1, "diff one new"), "game.loot: 41 steps against 42\n");
    desk.expect(0, "diff two new --inside /2/text");
    desk.assert_refuses("inspect two", "two: it holds 2 snapshots (/0/a~1b, /2/text); choose one");
    desk.assert_refuses("inspect two --inside /1", "two: there is no snapshot at /1");
    desk.assert_refuses("inspect none", "none: not a samedice snapshot or trace");
    desk.assert_refuses("inspect bad", "bad: at /dice: in the snapshot's streams[0], \"position\"");
}

#[test]
fn what_pythons_json_dump_writes_is_read() {
    let mut dice = Streams::new(Seed::new(42));
    dice.stream("\"NaN\\").next_u64();
    let (json, trace) = (dice.snapshot().to_json(), noted(17));
    let save = format!(r#"{{"best": Infinity, "\\": [NaN, -Infinity], "dice": {json}}}"#);
    let desk = Desk::with(&[
        ("save", save.as_bytes()),
        ("string", json!(json).to_string().as_bytes()),
        ("trace", json!(trace).to_string().as_bytes()),
        ("repr", save.replace("Infinity,", "inf,").as_bytes()),
        ("words", br#""some words""#),
    ]);
    for (file, text) in [("save", &json), ("string", &json), ("trace", &trace)] {
        assert_eq!(desk.expect(0, &format!("inspect {file} --json")).trim_end(), text.trim_end());
    }
    let cause = "repr: the file is not valid JSON: expected value at line 1 column 10";
    desk.assert_refuses("inspect repr", cause);
    desk.assert_refuses("inspect words", "words: not a samedice snapshot or trace");
}

#[test]
fn a_refusal_says_what_is_cut_and_which_field_is_bad() {
    let (json, trace) = (game(41).snapshot().to_json(), noted(17));
    let utf16: Vec<u8> =
        format!("\u{FEFF}{json}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, cause) in [
        (&trace.as_bytes()[..40], "the trace is cut short"),
        (
            format!("// saved\n{json}").as_bytes(),
            "the file is not valid JSON: expected value at line 1",
        ),
        (&trace.as_bytes()[..15], "the file is cut short"),
        (&json.as_bytes()[..=json.find('é').unwrap()], "the snapshot is cut short"),
        (&utf16[..utf16.len() - 1], "the snapshot is cut short"),
        (json.replacen('{', "{\"x\":1,", 1).as_bytes(), "the snapshot has an unknown field, \"x\""),
        (trace.replace("\"7\"", "7").as_bytes(), "in the trace's line 4, \"int\" is missing"),
    ] {
        Desk::with(&[("file", bytes)]).assert_refuses("inspect file", &format!("file: {cause}"));
    }
}

#[test]
fn a_name_cannot_reorder_the_line() {
    let mut dice = Streams::new(Seed::new(42));
    dice.stream("a\u{202E}b").next_u64();
    let desk = Desk::with(&[("save", &dice.snapshot().to_bytes())]);
    assert!(desk.expect(0, "inspect save").contains("a\\u{202e}b"));
    assert!(desk.expect(0, "inspect save --json").contains("a\\u202eb"));
    assert_eq!(output("draw 42 stable-table a\u{202E}b=1"), "a\\u{202e}b\n");
}

#[test]
#[cfg(target_os = "linux")]
fn under_a_cap_on_memory_only_work_that_may_not_fit_is_refused() {
    let [left, right] = [1, 2].map(|steps| {
        let mut streams = Streams::new(Seed::new(42));
        (0..2000).for_each(|name| streams.stream(&name.to_string()).advance(steps));
        streams.snapshot().to_bytes()
    });
    let desk = Desk::with(&[("left", &left), ("right", &right), ("quoted", b"\"")]);
    let quoted = std::fs::File::options().append(true).open(desk.0.path().join("quoted"));
    quoted.unwrap().set_len(30 << 20).unwrap();
    for (line, status, error) in [
        ("diff left right", 1, ""),
        ("inspect quoted", 2, "samedice: quoted: there is not enough memory\n"),
    ] {
        let script = format!("ulimit -v 120000; exec \"$0\" {line}");
        let mut shell = Command::new("sh");
        shell.current_dir(desk.0.path()).args(["-c", &script, env!("CARGO_BIN_EXE_samedice")]);
        let run = shell.output().unwrap();
        assert_eq!((run.status.code(), str::from_utf8(&run.stderr)), (Some(status), Ok(error)));
    }
}
