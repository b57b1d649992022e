//! Entries that name the system that made them.

use super::*;

fn drawn_by(system: Option<&'static str>) -> Trace {
    let mut streams = Streams::new(SEED);
    streams.tracer().start(100);
    match system {
        Some(system) => streams.tracer().attribute_next_in(system, "roll.rs", 3),
        None => streams.tracer().attribute_next("roll.rs", 3),
    }
    streams.stream("loot").next_u64();
    streams.tracer().trace().clone()
}

#[test]
fn two_systems_that_share_a_line_are_told_apart() {
    let (chests, shops) = (drawn_by(Some("chests")), drawn_by(Some("shops")));
    assert_eq!(
        parting(&chests, &shops).to_string(),
        "the traces part before the first tick, at loot\n  \
         left:  1 step at roll.rs:3 in chests\n  \
         right: 1 step at roll.rs:3 in shops\n\
         the same line was run by different systems"
    );
    assert!(matches!(chests.compare_ignoring_sites(&shops), Comparison::Agreed { .. }));
    assert!(matches!(chests.compare(&drawn_by(None)), Comparison::Agreed { .. }));
}

#[test]
fn a_system_is_stored_in_version_2_only() {
    let trace = drawn_by(Some("a\"b"));
    let text = trace.to_json_lines();
    assert!(text.contains(r#""line":3,"system":"a\"b","steps""#), "{text}");
    assert_eq!(Trace::from_json_lines(&text), Ok(trace));

    for (sound, damaged, message) in [
        (r#""version":2"#, r#""version":1"#, r#"has an unknown field, "system""#),
        (r#""a\"b""#, "7", r#""system" is missing, repeated or malformed"#),
    ] {
        let text = text.replace(sound, damaged);
        let said = Trace::from_json_lines(&text).unwrap_err().explain(&text);
        assert!(said.contains(message), "{said}");
    }
}
