//! `loot --given`, and `--fingerprint`.

use samedice::games::{Loot, Values};

use super::games::rows;
use super::{Desk, Seed};

const OLD: &str = "[chest]
    coin = 3
    gem = { weight = '@luck', with = { cut = 'd6', kind = { value = 'ruby' } } }
    wool = { chance = 1, count = 2, when = \"@tool == '5' and not @wet\" }";

fn desk() -> Desk {
    let (lucky, cut) = (OLD.replace("'@luck'", "'@luck * @luck'"), OLD.replace("d6", "d6+6"));
    Desk::with(&[
        ("a.toml", OLD.as_bytes()),
        ("lucky.toml", lucky.as_bytes()),
        ("cut.toml", cut.as_bytes()),
    ])
}

const REST: &str = "--given tool=axe --given wet=false";

#[test]
fn a_roll_is_the_librarys_with_its_properties() {
    let loot = Loot::from_toml(OLD).unwrap();
    let values = Values::new().with("luck", 1e9).with("tool", "5").with("wet", false);
    let table = loot.template("chest").unwrap().given(&values).unwrap();
    let cut = table.roll(&mut Seed::new(7).rng())[1].property("cut").unwrap();
    assert_eq!(
        desk()
            .expect(0, "loot a.toml chest 7 --given luck=1e9 --given tool='5' --given @wet=False"),
        format!("wool x2, gem (cut={cut} kind=ruby)\n")
    );
}

#[test]
fn odds_are_exact_for_one_value_or_a_range() {
    let odds = |luck| {
        rows(&desk().expect(0, &format!("loot a.toml chest --odds {REST} --given luck={luck}")))
    };
    assert_eq!(odds("1")[1..], ["75% 0.75 coin", "25% 0.25 gem"]);
    let expected = [
        "luck chance mean item",
        "-1 100% 1 coin",
        "0 100% 1 coin",
        "1 75% 0.75 coin",
        "-1 0% 0 gem",
        "0 0% 0 gem",
        "1 25% 0.25 gem",
    ];
    assert_eq!(odds("-1..1"), expected);
    assert_eq!(odds("0..0.3:0.1")[8], "0.3 9.09091% 0.0909091 gem");
    // Three steps end just below 0.
    assert_eq!(odds("-0.9..0:0.3")[4], "0 100% 1 coin");
}

#[test]
fn a_check_is_for_the_given_values_or_else_for_any() {
    let desk = desk();
    let change = "table \"chest\", entry \"gem\": its weight changes\n";
    for table in ["", " chest -n 10"] {
        let line = format!("loot a.toml{table} --compare lucky.toml --check");
        assert_eq!(desk.expect(1, &line), change);
        assert!(desk.expect(1, &format!("{line} {REST} --given luck=2")).ends_with(change));
        assert!(desk.expect(0, &format!("{line} {REST} --given luck=1")).contains("ok: "));
    }
}

#[test]
fn a_comparison_sees_a_changed_property() {
    let line = format!("loot a.toml chest --compare cut.toml -n 10 {REST} --given luck=1e9");
    assert!(desk().expect(0, &line).starts_with("rolls that change: 10 of 10"));
}

#[test]
fn a_bad_value_is_named() {
    let desk = desk();
    for (given, cause) in [
        ("", "a.toml: table \"chest\": @luck is not given; the table needs @luck, @tool, @wet"),
        (" --given luck=high", "a.toml: table \"chest\": @luck must be a number, not a text"),
        (" --given luck=1 --given luck=2", "--given has luck twice"),
        (" --given luck=0..3", "--given takes a range only for loot --odds"),
        (" --odds --given luck=0..3 --given x=0..3", "only one value can be a range"),
        (" --odds --given luck=1 --given lcuk=0..3", "the table does not use @lcuk"),
    ] {
        desk.assert_refuses(&format!("loot a.toml chest {REST}{given}"), cause);
    }
    for (given, cause) in
        [("luck", "NAME=VALUE"), ("luck=3..0", "upwards"), ("luck=0..1e300", "1001")]
    {
        let run = desk.run(&format!("loot a.toml chest --odds --given {given}"));
        assert!(run.status == 2 && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn the_fingerprint_is_the_librarys() {
    let expected = Loot::from_toml(OLD).unwrap().fingerprint();
    assert_eq!(desk().expect(0, "loot a.toml --fingerprint"), format!("{expected}\n"));
}
