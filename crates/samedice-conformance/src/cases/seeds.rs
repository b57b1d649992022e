//! `seeds.txt`: the seed tree, the seed box and the classic derivations.

use core::fmt;

use samedice::{Seed, classic};

use crate::value::{Hex, Shown};
use crate::writer::{SEED, Writer};

const NAMES: [&str; 7] = ["", "a", "loot", "7 bytes", "8 bytes!", "game.spawns.north", "é日🎲"];

pub(super) fn write(out: &mut Writer<'_>) -> fmt::Result {
    out.comment(
        "Children are those of Seed::new(42). Texts in quotes are UTF-8, with JSON's escapes.",
    )?;
    tree(out)?;
    input(out)?;
    classics(out)
}

fn tree(out: &mut Writer<'_>) -> fmt::Result {
    for number in [0, 1, 42, 1 << 32, u64::MAX] {
        out.value(format_args!("new {number}"), Seed::new(number))?;
        out.value(format_args!("index {number}"), SEED.index(number))?;
    }
    for name in NAMES {
        out.value(format_args!("from_text \"{name}\""), Seed::from_text(name))?;
        out.value(format_args!("fork \"{name}\""), SEED.fork(name))?;
    }
    out.value("at []", SEED.at([]))?;
    out.value("at [1]", SEED.at([1]))?;
    out.value("at [-3,12]", SEED.at([-3, 12]))?;
    let far = [i64::MIN, 0, i64::MAX];
    out.value(format_args!("at {}", Shown(far)), SEED.at(far))?;
    out.value("bytes", Hex(SEED.to_bytes()))?;

    let data: [u8; 300] = core::array::from_fn(|position| position as u8);
    out.table("from_data of the n bytes 0,1,..,255,0,..", 300, |length| {
        Seed::from_data(&data[..length as usize])
    })?;
    out.table("index n", 1000, |n| SEED.index(n.into()))?;
    out.run("fork \"next\" of the last", SEED, 1000, |seed| {
        *seed = seed.fork("next");
        *seed
    })
}

fn input(out: &mut Writer<'_>) -> fmt::Result {
    for text in [
        "42",
        " 007\r\n",
        "+7",
        "-7",
        "-0",
        "18446744073709551615",
        "18446744073709551616",
        "-9223372036854775808",
        "-9223372036854775809",
        "4.0",
        "-",
        " misty isles ",
        "SEED:39A000F7C96E133928D8134E6FC31BB1",
    ] {
        let seed = Seed::from_input(text).expect("valid input");
        out.value(format_args!("from_input {text:?}"), seed)?;
    }
    let spaced = Seed::from_input("\u{a0}7\u{3000}").expect("valid input");
    out.value(r#"from_input "\u00a07\u3000""#, spaced)?;
    for text in ["", " \t", "seed:", "Seed:42", "seed:+9a000f7c96e133928d8134e6fc31bb1"] {
        out.rejects(format_args!("from_input {text:?}"), Seed::from_input(text))?;
    }
    out.rejects("parse \"42\"", "42".parse::<Seed>())
}

fn classics(out: &mut Writer<'_>) -> fmt::Result {
    out.comment("The rest are of samedice::classic, on which checksums and compat also build.")?;
    out.table("fmix32 n", 1000, classic::fmix32)?;
    for name in NAMES {
        let bytes = name.as_bytes();
        out.value(format_args!("fnv1a_32 \"{name}\""), classic::fnv1a_32(bytes))?;
        out.value(format_args!("fnv1a_64 \"{name}\""), classic::fnv1a_64(bytes))?;
        out.value(format_args!("fnv_fold \"{name}\""), classic::fnv_fold(bytes))?;
    }
    for seed in [0.0, -0.0, 42.0, -1.5, 3_968_183_531.0, 1.7e12, f64::MAX] {
        let state = classic::fmix32_expand(seed).expect("a finite seed");
        out.value(format_args!("fmix32_expand {}", Shown(seed)), state)?;
        let child = classic::fnv_fold_fork(seed, b"npc0");
        out.value(format_args!("fnv_fold_fork {} \"npc0\"", Shown(seed)), child)?;
    }
    for seed in [f64::INFINITY, f64::NAN] {
        let state = classic::fmix32_expand(seed).ok_or(());
        out.rejects(format_args!("fmix32_expand {}", Shown(seed)), state)?;
    }
    Ok(())
}
