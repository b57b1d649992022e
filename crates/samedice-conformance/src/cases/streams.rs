//! `streams.txt`: named streams, both snapshot forms, checksums and traces.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use samedice::__private::for_each_generator;
use samedice::generators::SplitMix64;
use samedice::{Advance, DefaultRng, FixedStreams, Note, Snapshot, Streams};

use crate::value::{Hex, Shown};
use crate::writer::{SEED, Writer};

pub(super) fn write(out: &mut Writer<'_>) -> fmt::Result {
    out.comment(
        "Each registry starts from Seed::new(42). In a played one, \"weather\" gave a next_u32,",
    )?;
    out.comment(
        "\"idle\" was only looked up, \"loot\" gave two next_u64 and filled 5 bytes, and \"é\\n\"",
    )?;
    out.comment("advanced by 2^64 + 2^63 + 1 steps.")?;
    let mut streams = Streams::new(SEED);
    out.table("stream loot next_u64", 100, |_| streams.stream("loot").next_u64())?;
    out.value("stream loot position", streams.stream("loot").position())?;
    forms(out, "fresh", &Streams::new(SEED).snapshot())?;

    for_each_generator!(G => played::<G>(out)?);
    reloading(out)?;
    escapes(out)?;
    refusals(out)?;
    trace(out)?;
    notes(out)
}

fn play<G: Advance>() -> Streams<G> {
    let mut streams = Streams::<G>::with_generator(SEED);
    streams.stream("weather").next_u32();
    streams.id("idle");
    let loot = streams.stream("loot");
    loot.next_u64();
    loot.next_u64();
    loot.fill_bytes(&mut [0; 5]);
    streams.stream("é\n").advance((3 << 63) + 1);
    streams
}

fn played<G: Advance>(out: &mut Writer<'_>) -> fmt::Result {
    forms(out, G::NAME, &play::<G>().snapshot())
}

fn forms(out: &mut Writer<'_>, name: &str, snapshot: &Snapshot) -> fmt::Result {
    out.value(format_args!("{name} checksum"), snapshot.checksum())?;
    out.value(format_args!("{name} bytes"), Hex(snapshot.to_bytes()))?;
    out.value(format_args!("{name} json"), snapshot.to_json())
}

/// A played registry's snapshot, read back into a fixed one.
fn reloading(out: &mut Writer<'_>) -> fmt::Result {
    out.comment("The played xoshiro256starstar registry, saved and loaded. It had no \"new\".")?;
    let json = play::<DefaultRng>().snapshot().to_json();
    let bytes = Snapshot::from_json(&json).expect("it was just written").to_bytes();
    let mut fixed = FixedStreams::new(SEED.fork("other"), ["weather", "é\n", "loot", "new"]);
    fixed.load_bytes(&bytes).expect("it was just written");
    out.value("reloaded checksum", fixed.checksum())?;
    let mut buffer = [0; 256];
    let length = fixed.write_snapshot(&mut buffer).expect("there is room");
    out.value("reloaded bytes", Hex(&buffer[..length]))?;
    for name in ["loot", "new"] {
        out.table(format_args!("reloaded {name} next_u64"), 10, |_| fixed.stream(name).next_u64())?;
    }
    Ok(())
}

fn escapes(out: &mut Writer<'_>) -> fmt::Result {
    let json = concat!(
        r#"{"streams":[{"position":"5","state":"splitmix64:00000000000000AB","#,
        r#""name":"\u0022\\\/\u0009\u001F\u00e9\ud83c\udfb2"}],"generator":"splitmix64","#,
        r#""seed":"seed:00000000000000010000000000000002","version":1,"format":"samedice-snapshot"}"#,
    );
    let snapshot = Snapshot::from_json(json).expect("only its order and spelling are unusual");
    out.value(format_args!("from_json {json}"), snapshot.to_json())
}

fn refusals(out: &mut Writer<'_>) -> fmt::Result {
    let mut streams = Streams::<SplitMix64>::with_generator(SEED);
    streams.stream("a").next_u64();
    let (bytes, json) = (streams.snapshot().to_bytes(), streams.snapshot().to_json());

    let damages: [fn(&mut Vec<u8>); 4] = [
        |bytes| bytes[4] = 2,
        |bytes| bytes[20] ^= 1,
        |bytes| _ = bytes.pop(),
        |bytes| bytes.push(0),
    ];
    for damage in damages {
        let mut bytes = bytes.clone();
        damage(&mut bytes);
        out.rejects(
            format_args!("from_bytes {}", Shown(Hex(&bytes))),
            Snapshot::from_bytes(&bytes),
        )?;
    }
    for (sound, damaged) in [
        (r#""version":1"#, r#""version":2"#),
        (r#""position":"1""#, r#""position":1"#),
        (r#""name":"a""#, r#""name":"""#),
        (r#""name":"a""#, r#""name":"a","note":"b""#),
        (r#""generator":"splitmix64""#, r#""generator":"pcg32""#),
    ] {
        let json: String = json.replace(sound, damaged);
        out.rejects(format_args!("from_json {json}"), Snapshot::from_json(&json))?;
    }
    Ok(())
}

fn trace(out: &mut Writer<'_>) -> fmt::Result {
    out.comment("A trace of up to 2 entries, in which \"loot\" gave a next_u64 in ticks 7 to 9.")?;
    out.comment("The entries' files and lines are left out.")?;
    let mut streams = Streams::new(SEED);
    streams.tracer().start(2);
    for tick in 7..=9 {
        streams.tracer().begin_tick(tick);
        streams.stream("loot").next_u64();
    }
    for (number, line) in streams.tracer().trace().to_json_lines().lines().enumerate() {
        let mut line = String::from(line);
        if let (Some(start), Some(end)) = (line.find(r#""file""#), line.find(r#""steps""#)) {
            line.replace_range(start..end, "");
        }
        out.value(format_args!("trace line {number}"), line)?;
    }
    Ok(())
}

fn notes(out: &mut Writer<'_>) -> fmt::Result {
    out.comment(
        "Notes named \"n\", from a.rs:1, of u64::MAX, -7, 0.1 as an f32, a NaN and a text.",
    )?;
    let mut streams = Streams::new(SEED);
    streams.tracer().start(5);
    let notes: [Note<'_>; 5] =
        [u64::MAX.into(), (-7).into(), 0.1_f32.into(), (-f64::NAN).into(), "é\n".into()];
    for note in notes {
        streams.tracer().attribute_next("a.rs", 1);
        streams.note("n", note);
    }
    for (number, line) in streams.tracer().trace().to_json_lines().lines().enumerate() {
        out.value(format_args!("notes line {number}"), String::from(line))?;
    }
    Ok(())
}
