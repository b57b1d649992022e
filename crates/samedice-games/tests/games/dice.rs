//! The notation, and the order of draws.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use samedice_games::{Dice, DiceTemplate, Draw, Seed, Values};

use crate::support::mutated;

pub(crate) fn dice(text: &str) -> Dice {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[test]
fn what_players_type_has_the_right_least_and_greatest_total() {
    for (text, printed, least, greatest) in [
        ("3d6+2", "3d6+2", 5, 20),
        (" 2 D 20 KH 1\t+ 5\r\n", "2d20kh1+5", 6, 25),
        ("d%", "d%", 1, 100),
        ("4df", "4dF", -4, 4),
        ("4d6DL", "4d6dl", 3, 18),
        ("4d6k3", "4d6k3", 3, 18),
        ("3d6 × 10", "3d6*10", 30, 180),
        ("3d6x10", "3d6*10", 30, 180),
        ("1d8\u{a0}−\u{a0}1", "1d8-1", 0, 7),
        ("1d8 + -1", "1d8+-1", 0, 7),
        ("(2d6+6)*5", "(2d6+6)*5", 40, 90),
        ("2+3*d4", "2+3*d4", 5, 14),
        ("10-d4-d4", "10-d4-d4", 2, 8),
        ("-d7/2", "-d7/2", -4, -1),
        ("d6!", "d6!", 1, 126),
        ("d6!1", "d6!1", 2, 26),
        ("2d6r1r2", "2d6r1r2", 6, 12),
        ("2d6r<=2", "2d6r<=2", 6, 12),
        ("d6r>4", "d6r>4", 1, 4),
        ("d6ro<7", "d6ro<7", 1, 6),
        ("5d10>=8", "5d10>=8", 0, 5),
        ("d6>6", "d6>6", 0, 0),
        ("{ 1d8!, 1D6! } KH", "{1d8!,1d6!}kh", 1, 168),
        ("MAX(1d8, 1d6) x 2", "max(1d8,1d6)*2", 2, 16),
        ("min(2d6, 10)", "min(2d6,10)", 2, 10),
        ("{d4, 7, d20 - 9}dh", "{d4,7,d20-9}dh", -7, 11),
        ("{d4, d6}", "{d4,d6}", 2, 10),
        ("2d6 [ Fire, ×2 @x ] + 1[é]", "2d6[Fire, ×2 @x]+1[é]", 3, 13),
        ("2d6MIN3", "2d6min3", 6, 12),
        ("2d6ma5mi2", "2d6ma5mi2", 4, 10),
        ("d6min9", "d6min9", 9, 9),
        ("8d6dh2dl2", "8d6dh2dl2", 4, 24),
        ("5d10>=8F1", "5d10>=8f1", -5, 5),
        ("4df>0f(-1)", "4dF>0f(-1)", -4, 4),
        ("(1d4)d6", "(1d4)d6", 1, 24),
        ("(d4-2)d6kh3", "(d4-2)d6kh3", 0, 12),
        ("d(2*3)", "d(2*3)", 1, 6),
        ("0d6+1", "0d6+1", 1, 1),
        ("d9223372036854775807", "d9223372036854775807", 1, i64::MAX),
    ] {
        let parsed = dice(text);
        assert_eq!((&*parsed.to_string(), parsed.min(), parsed.max()), (printed, least, greatest));
    }
    assert_eq!(Dice::from(7), dice("7"));
}

#[test]
fn rr_rerolls_until_another_face_shows_as_r_does() {
    for rule in ["2", "<3", "", " 6"] {
        let [double, single] = ["rr", "r"].map(|it| dice(&format!("9d6{it}{rule}")));
        assert_eq!(double.roll(&mut Seed::new(1).rng()), single.roll(&mut Seed::new(1).rng()));
    }
    assert!((dice("1d6rr2").mean().unwrap() - 3.8).abs() < 1e-12);
}

#[test]
fn a_refusal_says_what_is_wrong_and_where() {
    let nested = |depth| "(".repeat(depth) + "1" + &")".repeat(depth);
    for (text, message) in [
        ("", "1: expected a number or dice, such as 3d6, but the text ends"),
        ("3d", "3: expected the number of sides, % or F, but the text ends"),
        ("1 2d6", "3: expected +, -, * or /, not '2'"),
        ("8d6 d4", "6: expected dl or dh to drop dice, or + before more dice, not '4'"),
        ("2×(d6", "6: expected a closing bracket, but the text ends"),
        ("d6\u{1b}", "3: expected +, -, * or /, not '\\u{1b}'"),
        ("1.5d6", "2: dice take whole numbers only, so write *3/2 for *1.5"),
        ("1;d6", "2: expected +, -, * or /, not ';'"),
        ("d0", "2: a die must have at least one side"),
        ("d1!", "1: every face explodes"),
        ("d6r<6!", "1: every face explodes"),
        ("1d6r<7", "1: every face is rerolled"),
        ("d6r<1", "3: the die has no such face"),
        ("d6r1r3", "5: these dice already have a rule of this kind"),
        ("4d6kh1kl1", "7: these dice already have a rule of this kind"),
        ("2d6kh3", "4: this must keep at least one die, and no more than are rolled"),
        ("2d6dl2", "4: this must keep at least one die, and no more than are rolled"),
        ("4d6kh3>3", "7: successes cannot be counted on dice that are kept, dropped or have !!"),
        ("6/(d2-1)", "3: a divisor must always be above 0"),
        ("99999999d99999999", "1: the limit is 100000 dice"),
        ("100000d6+d6", "10: the limit is 100000 dice"),
        ("2d9223372036854775807", "1: this can be too large for a signed 64-bit number"),
        ("d9223372036854775807!", "1: this can be too large for a signed 64-bit number"),
        ("d9223372036854775808", "2: this can be too large for a signed 64-bit number"),
        ("4d6dl1dl1", "7: these dice already have a rule of this kind"),
        ("4d6dl1kh2", "7: these dice already have a rule of this kind"),
        ("4d6dl2dh2", "7: this must keep at least one die, and no more than are rolled"),
        ("{d4,d6}kh3", "8: this must keep at least one die, and no more than are rolled"),
        ("{d4+d6}kh", "1: put commas between the totals to choose from, as in {d8, d6}kh"),
        ("max(d4;d6)", "7: expected a comma or a closing bracket, not ';'"),
        ("d6min4max3", "7: a die's min must not be above its max"),
        ("d6min", "6: expected the least that a die counts for, but the text ends"),
        ("5d10!>=8f1", "9: failures must follow successes, as in 5d10>=8f1 or 5d10!10>=8f1"),
        ("5d10>=8f11", "8: the die has no such face"),
        ("2d(d6)", "3: only the number of dice may be rolled"),
        ("(d100000)d6", "1: the limit is 100000 dice"),
        ("d6[fire", "8: expected ] to end the label, but the text ends"),
        ("d6[a\u{1b}]", "5: expected ] to end the label, not '\\u{1b}'"),
        ("d6[ ]", "3: a label must have from 1 to 100 bytes"),
        ("{9223372036854775807,d2}", "1: this can be too large for a signed 64-bit number"),
        ("d8 + @str", "6: this needs a value, so parse it as a DiceTemplate and call given"),
        (&format!("max({})", ["1"; 33].join(",")), "69: the limit is 32 in one list"),
        (&nested(33), "33: the limit is 32 nested brackets"),
        (&nested(20_000), "1001: the limit is 1000 bytes"),
    ] {
        let error = text.parse::<Dice>().unwrap_err();
        assert_eq!(error.to_string(), format!("at character {message}"), "{text}");
    }
    assert_eq!(dice(&nested(32)).max(), 1);
    assert_eq!(dice(&["1"; 500].join("+")).max(), 500);
}

#[test]
fn an_offset_counts_bytes() {
    assert_eq!("2×(d6".parse::<Dice>().unwrap_err().offset(), 6);
    let template: DiceTemplate = "2×@n".parse().unwrap();
    assert_eq!(template.given(&Values::new()).unwrap_err().offset(), 3);
}

#[test]
fn dice_are_thrown_from_left_to_right_with_one_int_each() {
    let mut rng = Seed::new(1).rng();
    let mut by_hand = rng.clone();
    let parsed = dice("d20 - d1 * (dF + d6r3) + d6ro1 + d9007199254740991 + d3!");
    for _ in 0..500 {
        let mut int = |first: i64, last| by_hand.int(first..=last);
        let mut total = int(1, 20) - int(1, 1) * (int(-1, 1) + [1, 2, 4, 5, 6][int(0, 4) as usize]);
        total += Some(int(1, 6)).filter(|&face| face != 1).unwrap_or_else(|| int(1, 6));
        total += int(1, (1 << 53) - 1);
        let mut face = 3;
        while face == 3 {
            face = int(1, 3);
            total += face;
        }
        assert_eq!(rng.draw(&parsed), total);
    }
    assert_eq!(rng, by_hand);
}

#[test]
fn a_fill_gives_the_totals_of_a_loop() {
    let in_bulk = "d20; 2d6+3; 7-(2-4d6dl1[x]); 4dF; 20d9kh3-1; d1+1; 2d9007199254740991; 9000d2";
    let others = "5; 0d6; (0-2)d6; -2d6; d6+d8; 2d6*2; 2d6!; 3d6r1; (d4)d6; max(d4,d6); 17000d2";
    for text in in_bulk.split(';').chain(others.split(';')) {
        let parsed = dice(text);
        for length in [0, 63, 64, if text.contains("000d") { 65 } else { 9000 }] {
            let [mut rng, mut looped] = [1; 2].map(|seed| Seed::new(seed).rng());
            let mut totals = vec![0; length];
            rng.draw_into(&parsed, &mut totals);
            assert!(totals.iter().all(|&total| total == looped.draw(&parsed)), "{text}");
            assert_eq!(rng, looped, "{text}");
        }
    }
}

#[test]
fn explosions_stop_at_the_limit() {
    let roll = dice("d1000000!>1").roll(&mut Seed::new(1).rng());
    assert_eq!(roll.dice[0].faces.len(), 1 + Dice::MAX_EXPLOSIONS as usize);
    assert_eq!(roll.total, roll.dice[0].faces.iter().sum::<i64>());
}

#[test]
fn a_roll_lists_its_dice_and_keeps_the_earlier_of_equals() {
    let roll = dice("3d1kl2 + 2d1dl1").roll(&mut Seed::new(1).rng());
    let dice: Vec<_> = roll.dice.iter().map(|die| (die.group, die.sides, die.kept)).collect();
    assert_eq!(dice, [(0, 1, true), (0, 1, true), (0, 1, false), (1, 1, true), (1, 1, false)]);
}

#[test]
fn dropping_from_both_ends_drops_the_later_of_equals() {
    let roll = dice("5d1dh1dl2").roll(&mut Seed::new(1).rng());
    assert!(roll.dice.iter().map(|die| die.kept).eq([true, true, false, false, false]));
}

#[test]
fn a_roll_keeps_labels_and_drops_the_whole_of_a_losing_total() {
    let roll = dice("((d1+1)d1[fire] + d1)[all] - 4[armour] + max(d1[a], 2d1[b], 2[c])")
        .roll(&mut Seed::new(1).rng());
    let dice = roll.dice.iter().map(|die| (die.group, die.label.as_deref().unwrap(), die.kept));
    let (fire, b) = ((1, "fire", true), (4, "b", true));
    assert!(dice.eq([(0, "fire", true), fire, fire, (2, "all", true), (3, "a", false), b, b]));
    let parts = Vec::from_iter(roll.parts.iter().map(|it| (&*it.label, it.total, it.kept)));
    assert_eq!(parts[..3], [("fire", 2, true), ("all", 3, true), ("armour", 4, true)]);
    assert_eq!(parts[3..], [("a", 1, false), ("b", 2, true), ("c", 2, false)]);
    assert!(roll.parts.into_iter().map(|it| it.dice).eq([0..3, 0..4, 4..4, 4..5, 5..7, 7..7]));
    assert_eq!(roll.total, 1);
}

#[test]
fn a_floor_changes_what_a_throw_is_worth_and_not_what_explodes() {
    let [plain, floored] =
        ["99d6!1", "99d6!1min3"].map(|it| dice(it).roll(&mut Seed::new(1).rng()));
    for (plain, floored) in plain.dice.iter().zip(&floored.dice) {
        assert_eq!(plain.faces, floored.faces);
        assert_eq!(floored.value, plain.faces.iter().map(|face| face.max(&3)).sum::<i64>());
    }
}

#[test]
fn values_are_bound_as_numbers() {
    let values =
        Values::new().with("dex", -2).with("n", 3).with("max.Fx", 8).with("unused", "text");
    for (text, printed, bound) in [
        ("1D8 + @dex", "1d8+@dex", "1d8+(-2)"),
        ("-@dex x @n - 1", "-@dex*@n-1", "-(-2)*3-1"),
        ("(@dex)d6 + (@n)d@max.Fx![@n]", "(@dex)d6+(@n)d@max.Fx![@n]", "(-2)d6+(3)d8![@n]"),
        ("5d(@n+1)kh(@n)min@n", "5d(@n+1)kh(@n)min@n", "5d(3+1)kh(3)min3"),
        ("(3+@n)d100<=(50+@dex)", "(3+@n)d100<=(50+@dex)", "(3+3)d100<=(50+(-2))"),
    ] {
        let template: DiceTemplate = text.parse().unwrap();
        let (given, typed) = (template.given(&values).unwrap(), dice(bound));
        assert_eq!((&*template.to_string(), &*given.to_string()), (printed, bound));
        assert_eq!(given.roll(&mut Seed::new(1).rng()), typed.roll(&mut Seed::new(1).rng()));
    }
    assert!("@b + @a * @b".parse::<DiceTemplate>().unwrap().value_names().eq(["b", "a"]));
}

#[test]
fn a_template_is_refused_as_early_as_can_be() {
    for (text, message) in [
        ("d6 + @ str", "7: expected a value's name, not ' '"),
        ("@n d6", "1: a value needs brackets when a letter follows it, as in (@n)d6"),
        ("@n + (@n)d0", "11: a die must have at least one side"),
        ("max(@n, @n / 0)", "14: a divisor must always be above 0"),
        (&["@a"; 51].join("+"), "148: the limit is 1000 bytes, and a value counts as at least 19"),
    ] {
        let error = text.parse::<DiceTemplate>().unwrap_err();
        assert_eq!(error.to_string(), format!("at character {message}"), "{text}");
    }
    let values = Values::new().with("n", 0).with("big", 1e6).with("half", 0.5).with("on", true);
    for (text, message) in [
        ("d6 + @str", "6: @str is not given"),
        ("@on", "1: @on must be a number, not true or false"),
        ("@half", "1: @half is used in dice, so it must be a whole number below 2^53 in size"),
        ("d6 / @n", "6: a divisor must always be above 0, given @n = 0"),
        ("@n + (@big)d6", "6: the limit is 100000 dice, given @n = 0, @big = 1000000"),
    ] {
        let error = text.parse::<DiceTemplate>().unwrap().given(&values).unwrap_err();
        assert_eq!(error.to_string(), format!("at character {message}"), "{text}");
    }
}

#[test]
fn integer_values_give_the_dice_and_errors_that_any_values_give() {
    let limit = 1 << 53;
    for text in ["d8 + @n", "(@n)d6", "d@n", "@n + @missing"] {
        let template: DiceTemplate = text.parse().unwrap();
        for n in [0, 3, -3, limit - 1, 1 - limit, limit, -limit, i64::MAX, i64::MIN] {
            let pairs = [("n", 1), ("unused", i64::MAX), ("n", n)];
            assert_eq!(template.given_ints(&pairs), template.given(&Values::from_iter(pairs)));
        }
    }
}

#[test]
fn mutated_text_is_refused_or_rolls_soundly() {
    let texts = [
        "2d20kh1 + 5",
        "(4d6r1!dl1 - 4dF) * 3 / d2",
        "40d10!10>=8f1",
        "20d6ro<3kl7 - d%",
        "{d8![a], 2d6min2, @a}dl + max(d4, @b)[b]",
        "(d4+@a)d(@b)dh1dl(@a)max@b",
    ];
    let big = ["9223372036854775807", "4611686018427387904", "(-9223372036854775807-1)", "99999"];
    let small = "d k h l r o ! < > = + - * / ( ) F % 0 1 2 6 é × { } , [ ] @ @a (@b) min max f";
    let pieces: Vec<&str> = small.split(' ').chain(big).chain([" "]).collect();
    let numbers = [0, 1, 2, 3, 6, -1, (1_i64 << 53) - 1, 1 - (1 << 53)];
    let (mut rng, mut accepted) = (Seed::new(2).rng(), 0);
    for _ in 0..40_000 {
        let text = mutated(rng.pick(&texts).unwrap(), &pieces, &mut rng);
        let values = Values::from_iter(["a", "b"].map(|it| (it, *rng.pick(&numbers).unwrap())));
        let parsed = text.parse::<DiceTemplate>().map_err(|it| it.offset()).and_then(|template| {
            assert_eq!(template.to_string().parse().as_ref(), Ok(&template), "{text}");
            template.given(&values).map_err(|it| it.offset())
        });
        let parsed = match parsed {
            Ok(parsed) => parsed,
            Err(offset) => {
                assert!(text.is_char_boundary(offset) && text.parse::<Dice>().is_err(), "{text}");
                continue;
            }
        };
        accepted += 1;
        let (mut listed, mut reread) = (rng.clone(), rng.clone());
        let total = rng.draw(&parsed);
        assert!((parsed.min()..=parsed.max()).contains(&total), "{text}");
        assert_eq!(parsed.roll(&mut listed).total, total, "{text}");
        assert_eq!(reread.draw(&dice(&parsed.to_string())), total, "{text}");
        assert!(listed == rng && reread == rng, "{text}");
    }
    assert!(accepted > 3000, "{accepted}");
}

#[test]
fn dice_hash_as_they_compare() {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    assert_eq!(hasher.hash_one(dice("2d6 + 1")), hasher.hash_one(dice("2D6+1")));
    assert_ne!(hasher.hash_one(dice("2d6+1")), hasher.hash_one(dice("2d6+2")));
}
