//! `roll` and `loot`.

use samedice::Draw;
use samedice::games::{Dice, Loot};

use super::{Desk, Seed, output};

const TOML: &str = "[chest]\ncoin = { weight = 3, count = 5 }\ngem = { weight = 1, table = 'gems' }\n\
                    [gems]\nruby = 1\n\"é\\u001b\" = { weight = 1, since = 2 }\n";
const JSON: &str = r#"{"chest": {"coin": {"weight": 3, "count": 5}, "gem": {"weight": 1, "table": "gems"}},
                       "gems": {"ruby": 1, "é\u001b": {"weight": 1, "since": 2}}}"#;
const RON: &str = r#"{"chest": {"coin": (weight: 3, count: 5), "gem": (weight: 1, table: "gems")},
                      "gems": {"ruby": 1, "é\u{1b}": (weight: 1, since: 2)}}"#;

/// The lines, with one space between their columns.
pub(super) fn rows(text: &str) -> Vec<String> {
    text.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" ")).collect()
}

#[test]
fn roll_gives_the_librarys_totals_and_dice() {
    let dice: Dice = "2d20kh1-3".parse().unwrap();
    let mut rng = Seed::new(42).fork("combat").rng();
    let totals: String = rng.draw_iter(&dice).take(20).map(|total| format!("{total}\n")).collect();
    for typed in ["2d20kh1-3", "2D20 KH1 - 3", "2d20kh1 -3"] {
        assert_eq!(output(&format!("roll 42 --fork combat {typed} -n 2e1")), totals);
    }
    assert_eq!(output("roll -7 3d1kl2+d1 --each"), "3 [1 1 (1)] [1]\n");
}

#[test]
fn roll_takes_values_and_shows_labels() {
    let each = output("roll 1 max((@n)d1[fire],d1[ice])+@n --given n=2 --each");
    assert_eq!(each, "4 [1 1] [(1)], fire 2, ice (1)\n");
    assert_eq!(output("roll --odds d4 + @n --given n=2"), output("roll --odds d4+2"));
    let missing = "the dice \"d4+@n\" with the values of --given: at character 4: @n is not given";
    Desk::with(&[]).assert_refuses("roll 1 d4+@n", missing);
}

#[test]
fn odds_of_dice_need_no_seed() {
    let expected = [
        "2d2+1: from 3 to 5, mean 4",
        "total chance at least",
        "3 25% 100%",
        "4 50% 75%",
        "5 25% 25%",
    ];
    for line in
        ["roll 42 2d2+1 --odds", "roll --odds 2d2+1", "roll --odds 2d2 + 1", "roll 2d2 +1 --odds"]
    {
        assert_eq!(rows(&output(line)), expected, "{line}");
    }
}

#[test]
fn a_number_before_the_dice_of_odds_is_never_dropped_in_silence() {
    let desk = Desk::with(&[]);
    let choice = "write --odds 2d6 or --odds d6";
    desk.assert_refuses(
        "roll --odds 2 d6",
        &format!("2 may be a seed or part of the dice; {choice}"),
    );
    let seeded = desk.run("roll 2 d6 --odds");
    assert_eq!(seeded.out, output("roll --odds d6"));
    assert_eq!(seeded.err, format!("samedice: 2 was taken for a seed; to be sure, {choice}\n"));
    assert_eq!(output("roll --odds 4d6 dl1"), output("roll --odds 4d6dl1"));
}

#[test]
fn a_count_of_successes_that_cannot_vary_gets_a_note() {
    for line in ["roll 1 2d6>=7", "roll --odds 2d6>=7", "roll 1 d4+2d6<7", "roll 1 2d6r1>=2"] {
        let run = Desk::with(&[]).run(line);
        assert!(run.status == 0 && run.err.contains("each die is compared"), "{line}");
    }
    output("roll 1 2d6>=6+d1");
}

#[test]
fn a_seed_code_in_another_spelling_needs_the_code_flag() {
    let (desk, world) = (Desk::with(&[]), output("seed 7K3QM-X9D2M --fork a"));
    assert_eq!(output("seed 7k3qmx9d2m --code --fork a"), world);
    assert_eq!(output("roll --code 7k3qm-x9d2m d1000"), output("roll 7K3QM-X9D2M d1000"));

    let text = desk.run("seed 7k3qmx9d2m");
    assert_eq!(text.out, format!("{}\n", Seed::from_text("7k3qmx9d2m")));
    for err in [text.err, desk.run("draw 7k3qmx9d2m unit").err] {
        let note = r#"samedice: "7k3qmx9d2m" is not read as the seed code 7K3QM-X9D2M; for that world, add --code"#;
        assert_eq!(Vec::from_iter(err.lines()), [note]);
    }
    let run = desk.run("seed 7K3QN-X9D2M");
    assert!(run.status == 0 && run.err.contains("the seed code is mistyped"), "{}", run.err);
    for (typed, cause) in [("7K3QN-X9D2M", "mistyped"), ("42", "ten letters and digits")] {
        let run = desk.run(&format!("seed --code {typed}"));
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn a_wide_integer_is_text_with_a_note_of_its_seed_in_python() {
    output("seed 18446744073709551615");
    let highest = "+6277101735386680763495507056286727952638980837032266301440";
    for (typed, words) in [("18446744073709551621", &[5, 1][..]), (highest, &[0, 0, u64::MAX])] {
        let run = Desk::with(&[]).run(&format!("seed {typed}"));
        assert_eq!(run.out, format!("{}\n", Seed::from_text(typed)));
        assert!(run.err.ends_with(&format!("give {}\n", Seed::from_wide(words))), "{}", run.err);
    }
}

#[test]
fn roll_refuses_with_the_cause() {
    let desk = Desk::with(&[]);
    desk.assert_refuses("roll 3d6", "give a seed and then the dice");
    desk.assert_refuses("roll 3d6 + 2", "give a seed and then the dice");
    desk.assert_refuses("roll 42 d1!", r#"the dice "d1!": at character 1: every face explodes"#);
    desk.assert_refuses(
        "roll 42 d9999999 --odds",
        "d9999999: from 1 to 9999999, mean 5000000: there are too many",
    );
}

#[test]
fn loot_gives_the_librarys_drops_from_a_file_however_it_was_saved() {
    let loot: Loot = serde_json::from_str(JSON).unwrap();
    let (chest, mut rng) = (loot.table("chest").unwrap(), Seed::new(7).at([3, -7]).rng());
    let shown = |_| match rng.draw(&chest)[0].item {
        "coin" => "coin x5\n",
        "ruby" => "ruby\n",
        _ => "é\\u{1b}\n",
    };
    let expected: String = (0..50).map(shown).collect();
    for (name, text) in [("a.toml", TOML), ("a.JSON", JSON), ("a.ron", RON)] {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), windows.as_bytes(), &wide] {
            let line = format!("loot {name} chest 7 --at 3,-7 -n 50");
            assert_eq!(Desk::with(&[(name, bytes)]).expect(0, &line), expected);
        }
    }
}

#[test]
fn loot_prints_the_odds_of_a_version() {
    let desk = Desk::with(&[("tables", TOML.as_bytes())]);
    let odds = desk.expect(0, "loot tables chest --format toml --odds --at-version 1");
    assert_eq!(rows(&odds), ["chance mean item", "75% 3.75 coin", "25% 0.25 ruby"]);
}

#[test]
fn a_comparison_counts_the_drops_that_a_patch_moves() {
    let launch = TOML.replace("weight = 1, since = 2", "weight = 0");
    let desk = Desk::with(&[("old.toml", launch.as_bytes()), ("new.ron", RON.as_bytes())]);
    let moved = desk.expect(0, "loot new.ron chest -n 1000").matches('é').count();
    let share = format!("{moved} of 1000 ({:.2}%)", moved as f64 / 10.0);
    for line in
        ["old.toml chest --compare new.ron", "new.ron chest --at-version 1 --compare-version 2"]
    {
        let report = rows(&desk.expect(0, &format!("loot {line} -n 1000 --odds")));
        assert!(report[..3].iter().all(|row| row.ends_with(&share)), "{report:?}");
        assert_eq!(report[5..7], [format!("{moved} 0 ruby"), format!("0 {moved} é\\u{{1b}}")]);
        assert_eq!(report[10], "25% 12.5% 0.25 0.125 ruby");
    }
    let spared = desk.expect(0, "loot old.toml chest --at-version 0 --compare new.ron");
    assert!(spared.starts_with("rolls that change: 0 of 100000 (0.00%)\n"), "{spared}");
}

#[test]
fn a_check_fails_on_a_change_too_rare_to_sample() {
    let desk = Desk::with(&[
        ("old.toml", b"chest = { coin = 7, gem = 1 }"),
        ("good.toml", b"chest = { coin = 7, gem = 1, pet = { chance = 1e-9, since = 1 } }"),
        ("rare.toml", b"chest = { coin = 7, gem = 1, pet = { chance = 1e-9 } }"),
        ("renamed.toml", b"chest = { coin = 7, jewel = { weight = 1, item = 'gem' } }"),
    ]);
    let check =
        |patch| format!("loot old.toml chest -n 100 --at-version 0 --compare {patch} --check");
    desk.expect(0, &check("good.toml"));
    assert!(desk.expect(1, &check("rare.toml")).starts_with("rolls that change: 0 of 100"));
    desk.expect(1, &check("renamed.toml"));
    assert_eq!(desk.run("loot old.toml chest --check").status, 2);
}

#[test]
fn a_check_without_a_table_compares_every_table_exactly() {
    let old = "a.x = 1\nb = { y = 1, pet = { chance = 1e-6, count = '1-3' } }\nc.z = 1";
    let desk = Desk::with(&[
        ("old.toml", old.as_bytes()),
        ("grown.toml", format!("{old}\nd.w = 1").as_bytes()),
        ("new.toml", old.replace("'1-3'", "2").replace("c.z", "d.z").as_bytes()),
    ]);
    assert!(desk.expect(0, "loot old.toml --compare grown.toml --check").starts_with("ok: "));
    let pet = "table \"b\", entry \"pet\": its count changes\n";
    let report = desk.expect(1, "loot old.toml --compare new.toml --check");
    assert_eq!(report, format!("table \"c\": it is removed\n{pet}"));
    assert!(desk.expect(1, "loot old.toml b -n 9 --compare new.toml --check").ends_with(pet));
    desk.expect(0, "loot old.toml a -n 9 --compare new.toml --check");
    assert_eq!(desk.run("loot old.toml --compare new.toml").status, 2);
}

#[test]
fn a_comparison_of_costly_rolls_stops_at_its_budget_and_says_so() {
    // The budget counts the 21 throws that each die could take, so these rolls are quick.
    let desk = Desk::with(&[("a.toml", b"t.gold = { weight = 1, count = '100000d1000!' }")]);
    let report = desk.expect(0, "loot a.toml t --compare a.toml");
    assert!(report.starts_with("rolls that change: 0 of 239 "), "{report}");
    assert!(report.ends_with("ran out after 239 rolls; --count asks for more\n"), "{report}");
}

#[test]
fn a_bad_loot_file_is_refused_with_the_place() {
    let bad =
        r#"table "t", entry "a": a weight must be 0, or from 1e-100 to 1e100, not -1.0 at line 2"#;
    let unknown = "table \"t\", entry \"a\": there is no table \"u\"\n";
    for (name, text, cause) in [
        ("a.toml", "[t]\na = -1\n", bad),
        ("a.json", "{\"t\":\n{\"a\": -1}}", bad),
        ("a.ron", "{\"t\":\n{\"a\": -1}}", bad),
        ("a.toml", "[t]\na = { weight = 1, table = 'u' }\n", unknown),
        ("a.json", "{\"t\":\n{\"a\": {\"weight\": 1, \"table\": \"u\"}}}", unknown),
        ("a.ron", "{\"t\":\n{\"a\": (weight: 1, table: \"u\")}}", unknown),
        (
            "a.toml",
            "[t]\ncoin = 1\ncoin = 2\n",
            r#"duplicate key (found "coin") at line 3 column 1"#,
        ),
        ("a.toml", TOML, r#"table "t": there is no such table; the file has ["chest", "gems"]"#),
        ("a.toml", "\n", "the file is empty"),
        ("a.txt", TOML, "give its --format"),
    ] {
        let desk = Desk::with(&[(name, text.as_bytes())]);
        desk.assert_refuses(&format!("loot {name} t"), &format!("{name}: {cause}"));
    }
}

#[test]
fn a_missing_table_is_told_the_first_twenty() {
    for (tables, end) in [(20, "\"t29\"]\n"), (21, "\"t29\"] and more\n")] {
        let file = String::from_iter((10..10 + tables).map(|it| format!("t{it}.coin = 1\n")));
        let error = Desk::with(&[("a.toml", file.as_bytes())]).run("loot a.toml chest").err;
        assert!(error.ends_with(end), "{error}");
    }
}
