//! Strict comparisons, and those between two languages.

use samedice_streams::trace::{Comparison, Rules, Trace, compare_texts};
use samedice_streams::{AnyStreams, Streams};
use serde_json::{Value, json};

use crate::support::SEED;
use crate::{record, traced};

fn strict() -> Rules {
    Rules::new().strict(true)
}

#[test]
fn ticks_that_one_side_lacks_are_named_and_fail_a_strict_comparison() {
    let [short, long] = [10, 100].map(|ticks| record(ticks, 1000, |_, _| ()));
    let Comparison::Agreed { only_left, only_right, .. } = short.compare(&long) else { panic!() };
    assert_eq!((only_left, only_right), (vec![], vec![10..=99]));
    let report = long.compare_with(&short, strict());
    assert!(!report.agrees() && long.compare_with(&long, strict()).agrees());
    assert!(report.to_string().ends_with("only the left trace holds ticks 10 to 99"), "{report}");
    let report: Value = serde_json::from_str(&report.to_json()).unwrap();
    assert_eq!((&report["equal"], &report["only-left"]), (&json!(false), &json!([["10", "99"]])));

    let tail = record(100, 20, |_, _| ());
    assert!(!tail.compare_with(&tail, strict()).agrees());
}

#[test]
fn names_that_change_places_fail_a_strict_comparison() {
    let [left, right] = [["a", "a", "b", "a"], ["a", "b", "a", "a"]]
        .map(|names| traced(SEED, |dice| names.into_iter().for_each(|name| dice.note(name, 1))));
    assert!(left.compare_with(&right, Rules::new()).agrees());
    let report = left.compare_with(&right, strict());
    let Comparison::Parted(found) = report.comparison() else { panic!("{report}") };
    assert_eq!([found.left, found.right].map(|entry| entry.unwrap().stream()), ["a", "b"]);
    assert!(!report.agrees() && report.to_string().ends_with("came in another order"));
}

/// Draws three times through one borrow.
fn server() -> Trace {
    traced(SEED, |dice| {
        for tick in 0..10 {
            dice.begin_tick(tick);
            let combat = dice.stream("combat");
            let last = [(); 3].map(|()| combat.next_u32())[2];
            dice.note("last", f64::from(last));
        }
    })
}

/// Draws from a copy, and hands that back after each draw, as a binding does. In tick 7 it makes a
/// stray draw at line 99, of these many steps, after that many others.
fn client(stray: Option<(usize, u128)>) -> Trace {
    let mut dice = AnyStreams::from(Streams::new(SEED));
    let combat = dice.id("combat");
    let mut copy = dice[combat].to_boxed();
    dice.tracer().start(1000);
    for tick in 0..10 {
        dice.begin_tick(tick);
        let (mut lines, mut last) = (vec![(11, 0), (12, 0), (13, 0)], 0);
        if let Some((place, steps)) = stray.filter(|_| tick == 7) {
            lines.insert(place, (99, steps - 1));
        }
        for (line, skipped) in lines {
            copy.advance(skipped);
            last = copy.next_u32();
            let stream = &mut dice.at("file:///home/ann/game/client.js", line, Some(5))[combat];
            stream.set(&copy.to_generator(), copy.position()).unwrap();
        }
        dice.at("client.js", 14, None).note("last", last);
    }
    dice.tracer().trace().clone()
}

#[test]
fn another_language_agrees_however_it_splits_its_uses() {
    let (server, client) = (server(), client(None));
    assert!(server.compare_with(&client, strict().ignore_sites(true)).agrees());
    assert!(client.compare_with(&server, strict().ignore_sites(true)).agrees());
    assert!(!server.compare_with(&client, Rules::new()).agrees());
}

#[test]
fn the_line_of_a_stray_draw_in_another_language_is_named() {
    let server = server().to_json_lines();
    for stray in (0..=3).flat_map(|place| [1, 2, 3, 9].map(|steps| (place, steps))) {
        let client = client(Some(stray)).to_json_lines();
        assert!(client.contains(r#""version":3"#) && !client.contains("ann"));
        for (side, [left, right]) in [("right", [&server, &client]), ("left", [&client, &server])] {
            let found = compare_texts(left, right, Rules::new().ignore_sites(true)).unwrap();
            assert!(!found.agrees && found.text.contains("client.js:99:5"), "{}", found.text);
            let parting = &serde_json::from_str::<Value>(&found.json).unwrap()["parting"];
            let named = (&parting["tick"], &parting[side]["line"], &parting["inherited"]);
            assert_eq!(named, (&json!("7"), &json!(99), &json!(false)), "{}", found.text);
        }
    }
}

#[test]
fn steps_that_move_between_two_uses_are_a_difference_without_sites_too() {
    let [left, right] = [[1, 2], [2, 1]].map(|uses| {
        traced(SEED, |dice| uses.into_iter().for_each(|it| dice.stream("a").advance(it)))
    });
    assert!(matches!(left.compare_ignoring_sites(&right), Comparison::Parted(_)));
}

#[test]
fn a_text_that_is_no_trace_is_refused_with_its_side() {
    let error = compare_texts(&server().to_json_lines(), "[]", Rules::new()).unwrap_err();
    assert_eq!(error.to_string(), "on the right: not a samedice trace");
}

#[test]
fn a_use_that_is_continued_is_one_entry() {
    let mut dice = AnyStreams::from(Streams::new(SEED));
    let (a, b) = (dice.id("a"), dice.id("b"));
    dice.tracer().start(10);
    [a, a, a, b, a].into_iter().for_each(|id| _ = dice.continue_use(id).next_u64());
    assert!(dice.tracer().trace().entries().map(|entry| entry.steps()).eq([3, 1, 1]));
}
